"""One archive, from Python. Imports wait until they are needed, so that a quick command stays quick."""

import os
import warnings
from collections.abc import Callable, Iterator, Mapping
from datetime import date
from functools import cached_property
from itertools import chain
from typing import TYPE_CHECKING, Any, Self

from ..core.answers import Answer, Draft
from ..core.dates import PartialDate, Period
from ..core.errors import InputError
from ..core.settings import Settings
from ..graph import sources
from ..graph.database import Database

if TYPE_CHECKING:
    from pandas import DataFrame

    from ..core.articles import Rejection
    from ..desk import Desk
    from ..desk.claims.records import Check
    from ..desk.evaluation import Evaluation
    from ..desk.research import Research
    from ..gate.receipts import Receipt
    from ..ingest.corrections import Retraction
    from ..ingest.editing import Editing
    from ..ingest.pipeline import IngestReport


class Archive:
    """A named archive in the Neo4j of a home folder, or of `NEO4J_URI`.

    Pass `database` to share one connection pool between archives; it then stays open when the archive closes.
    """

    def __init__(
        self, name: str = "default", *, home: str | os.PathLike[str] | None = None, database: Database | None = None
    ) -> None:
        self.name = name
        self._owns_database = database is None
        self._database = database or Database(Settings.load(home))
        self.store = self._database.store(name)

    @cached_property
    def desk(self) -> "Desk":
        """The queue, switches and log that an editor works with."""
        from ..desk import Desk

        return Desk(self.store)

    @cached_property
    def research(self) -> "Research":
        """Typed queries, positions and exploration."""
        from ..desk.research import Research

        return Research(self.desk)

    def ingest(
        self,
        *given: "str | os.PathLike[str] | DataFrame",
        on_rejection: "Callable[[Rejection], None] | None" = None,
        workers: int | None = None,
        **reading: Any,
    ) -> "IngestReport":
        """Load files, folders and DataFrames. Other keywords are the reading options of docs/formats.md.

        Each rejected record goes to `on_rejection`, or else becomes a warning.
        """
        from ..ingest import pipeline, readers

        if any(isinstance(each, list | tuple) for each in given):
            raise InputError("Give each path as an argument of its own: archive.ingest(*paths).", code="bad_option")
        options = readers.ReadOptions.of(self.store.settings, self.name, **reading)
        streams = [
            readers.read([each], options) if isinstance(each, str | os.PathLike) else readers.read_frame(each, options)
            for each in given
        ]
        report = pipeline.ingest(self.store, chain(*streams), on_rejection=on_rejection or _warn, workers=workers)
        if report.added or report.updated:
            self.warm()
        return report

    def warm(self) -> None:
        """Build the caches now, so that the next question need not wait for them."""
        from ..graph.views import view_of
        from ..planner.lexicon_cache import lexicon_for

        lexicon_for(self.store, sources.coverage(self.store), fresh=True)
        view_of(self.store).statements()

    def ask(
        self, question: str, *, as_of: date | PartialDate | None = None, after: Answer | str | None = None
    ) -> Answer:
        """`after` is the answer, or its receipt id, that a question such as "and in 2019?" follows up."""
        self._lift_embargoes()
        earlier = self.desk.answer(after) if isinstance(after, str) else after
        day = Period.of(as_of).last if isinstance(as_of, str) else as_of
        return self.desk.ask(question, as_of=day, previous=earlier.plan if earlier else None)

    def explain(self, answer: Answer) -> dict[str, Any]:
        """The `queries` behind an answer, and `why` each source was chosen, from the reader's receipt."""
        from ..gate.receipts import values

        parts = values(self.receipt(answer.receipt_id))
        return {"queries": parts.get("queries", []), "why": parts.get("plan", {}).get("why", {})}

    def verify(self, text: str, sources: Mapping[str, str]) -> Answer:
        """Put any writer's prose through the gate. `sources` leads from its markers ("S1") to article ids."""
        self._lift_embargoes()
        return self.desk.verify(Draft(text=text, sources=dict(sources)))

    def check(self, claim: str) -> "Check":
        """TRUE, FALSE, UNVERIFIABLE or CONFLICTING_EVIDENCE, according to this archive."""
        self._lift_embargoes()
        return self.desk.claims.check(claim)

    def pdf(self, receipt_id: str) -> bytes:
        """A check or an answer as a signed PDF."""
        from ..desk.claims.pdf import signed_pdf

        return signed_pdf(self.desk, receipt_id)

    def claim_review(self, receipt_id: str) -> dict[str, Any]:
        """A check as schema.org ClaimReview."""
        from ..desk.claims.review import claim_review

        return claim_review(self.desk, receipt_id)

    def receipt(self, receipt_id: str, *, full: bool = False) -> "Receipt":
        """The reader's copy. The `full` one holds drafts and whole articles, and is for editors alone."""
        return self.desk.receipt(receipt_id, full=full)

    def retract(self, article_id: str, *, reason: str = "", editor: str = "") -> "Retraction":
        from ..ingest.corrections import retract

        return retract(self.store, article_id, reason=reason, editor=editor)

    def editing(self, editor: str, reason: str = "") -> "Editing":
        """Merge, split and rename entities, and reassign statements, under an editor's name."""
        from ..ingest.editing import Editing

        return Editing(self.store, editor, reason)

    def evaluate(self, questions: str | os.PathLike[str]) -> "Evaluation":
        """Measure the archive on a file of labelled questions and drafts."""
        from ..desk.cases import read_cases
        from ..desk.evaluation import evaluate

        return evaluate(self.desk, read_cases(questions))

    def stats(self) -> sources.Stats:
        self._lift_embargoes()
        return sources.stats(self.store)

    def export(self) -> Iterator[dict[str, Any]]:
        """Every statement that stands, repeats included."""
        self._lift_embargoes()
        return sources.export(self.store)

    def close(self) -> None:
        if self._owns_database:
            self._database.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _lift_embargoes(self) -> None:
        from ..ingest.embargoes import release_due

        release_due(self.store)


def _warn(rejection: "Rejection") -> None:
    warnings.warn(", ".join(filter(None, [rejection.file, f"{rejection.place}: {rejection.reason}"])), stacklevel=1)
