"""Remarks as people read them: always inside the article's own sentences, so that none can pass for a direct quote."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from ...core.articles import DateBasis, Span, StatementKind
from ...core.dates import PartialDate
from ...core.evidence import Source
from ...graph.columns import Ints, Statements
from ...graph.sources import sources_by_lead
from ...narrative.briefing import clean_text
from ...narrative.opinions import Said
from ...planner.research.stances import Label
from .visits import Visit

_BATCH = 500


@dataclass(frozen=True, slots=True, kw_only=True)
class Remark:
    id: str
    speaker: str | None
    speaker_id: str | None
    role: str | None
    said_on: PartialDate | None
    date_basis: DateBasis
    kind: StatementKind
    """Direct only if all of it is in quotation marks."""
    fragment: bool
    text: str
    """The article's whole sentences that carry the remark, without noise."""
    spans: tuple[Span, ...]
    """Where its statements lie in `text`, in code points."""
    article_id: str
    start: int
    end: int
    """With `start`: from its first statement to its last, in the article's body."""
    title: str
    outlet: str | None
    published: date
    url: str | None
    stance: Label | None = None

    @property
    def said(self) -> Said:
        """For a model: a whole quote by itself, and anything else with the reporter's words that it leans on."""
        if self.kind == "direct" and not self.fragment:
            return Said(" ".join(self.text[start:end] for start, end in self.spans))
        return Said(self.text, self.speaker)


def keys_of(table: Statements, leads: Ints) -> list[str]:
    return [each.decode() for each in table.key[leads].tolist()]


def read_remarks(visit: Visit, keys: Sequence[str]) -> list[Remark]:
    """Those that this visitor may see, in the order of the keys."""
    found: list[Remark] = []
    for at in range(0, len(keys), _BATCH):
        for key, source in sources_by_lead(visit.store, keys[at : at + _BATCH]).items():
            remark = remark_of(key, source, source.remark)
            if remark and not visit.holds_back(remark.text, source):
                found.append(remark)
    return visit.shown(found)


def remark_of(key: str, source: Source, number: int | None) -> Remark | None:
    parts = [each for each in source.statements if each.remark == number]
    if not parts:
        return None
    # The speaker of one part may be in doubt. Such words are shown, but not marked as the speaker's.
    lead = next((part for part in parts if part.speaker), parts[0])
    first = min(min(part.sentence[0], part.start) for part in parts)
    last = max(max(part.sentence[1], part.end) for part in parts)

    def place(offset: int) -> int:
        return len(clean_text(source, (first, offset)))

    return Remark(
        id=key,
        speaker=lead.speaker,
        speaker_id=next((each.id for each in source.speakers if each.name == lead.speaker), None),
        role=lead.role,
        said_on=lead.said_on,
        date_basis=lead.date_basis,
        kind="direct" if all(part.kind == "direct" for part in parts) else "indirect",
        fragment=any(part.fragment for part in parts),
        text=clean_text(source, (first, last)),
        spans=tuple((place(part.start), place(part.end)) for part in parts if part.speaker == lead.speaker),
        article_id=source.article_id,
        start=parts[0].start,
        end=parts[-1].end,
        title=source.title,
        outlet=source.outlet,
        published=source.published,
        url=source.url,
    )
