"""One question's access to the archive: every query is named, and recorded for the receipt."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property, lru_cache
from typing import Any

from ..core.dates import Period
from ..core.evidence import QueryRun
from ..graph.keys import key
from ..graph.sources import Coverage, coverage
from ..graph.store import Store
from .lexicon import Lexicon
from .lexicon_cache import lexicon_for

Row = dict[str, Any]


@dataclass
class Search:
    store: Store
    as_of: date | None = None
    epoch: int | None = None
    """Given when the caller has just read it, so that the archive's extent need not be read again."""
    queries: list[QueryRun] = field(default_factory=list[QueryRun])

    @cached_property
    def coverage(self) -> Coverage:
        return coverage(self.store) if self.epoch is None else _coverage_at(self.store, self.epoch)

    @cached_property
    def lexicon(self) -> Lexicon:
        return lexicon_for(self.store, self.coverage)

    def run(self, name: str, **parameters: Any) -> list[Row]:
        rows = self.store.read(f"planner/{name}", **parameters)
        self.queries.append(QueryRun(name=f"planner/{name}", parameters=parameters, rows=len(rows)))
        return rows

    def lucene(self, matching: str, *, speaker: str | None = None, period: Period | None = None) -> str:
        """Put the filters inside the text query, so that they apply before any limit."""
        scope = key(self.store.archive, speaker) if speaker else key(self.store.archive)
        clauses = [f"+scope:{scope}^0"]
        if period:
            clauses.append(f"+ymd:[{_ymd(period.first)} TO {_ymd(period.last)}]^0")
        if matching:
            clauses.append(f"+({matching})")
        return " ".join(clauses)


@lru_cache(maxsize=64)
def _coverage_at(store: Store, epoch: int) -> Coverage:
    return coverage(store)


def any_of(terms: Mapping[str, float], fields: Mapping[str, float]) -> str:
    """Lucene for "holds one of these topic terms". Stems are letters and digits alone, so none can be syntax."""
    return " ".join(f"({_all_of(term.split(' + '), fields)})^{weight:.2f}" for term, weight in terms.items())


def _all_of(parts: Iterable[str], fields: Mapping[str, float]) -> str:
    either = (" ".join(f'{name}:"{part}"^{weight}' for name, weight in fields.items()) for part in parts)
    return " ".join(f"+({clause})" for clause in either)


def holds(padded_stems: str, term: str) -> bool:
    """The same test in Python, on stems with a space at each end."""
    if " + " not in term:
        return f" {term} " in padded_stems
    return all(f" {part} " in padded_stems for part in term.split(" + "))


def _ymd(day: date) -> str:
    return day.isoformat().replace("-", "")
