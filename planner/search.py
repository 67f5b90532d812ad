"""One question's access to the archive: every query is named, and recorded for the receipt."""

from collections.abc import Collection, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property, lru_cache
from typing import Any

from ..core.dates import Period
from ..core.evidence import QueryRun
from ..core.terms import stems
from ..graph.keys import key
from ..graph.sources import Coverage, coverage
from ..graph.store import Store
from .lexicon import Lexicon
from .lexicon_cache import lexicon_for

Row = dict[str, Any]

WORD_FOR_WORD = 25_200
"""Far above any other score, so that a hit's score shows whether it has the reader's own words. 1 to 10 divide it."""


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
        return self._recorded(name, parameters, self.store.read(f"planner/{name}", **parameters))

    def recall(self, name: str, **parameters: Hashable) -> list[Row]:
        """For what many questions ask alike. The rows are shared within an epoch, so leave them as they are."""
        if self.epoch is None:
            return self.run(name, **parameters)
        return self._recorded(name, parameters, _read_at(self.store, self.epoch, name, **parameters))

    def _recorded(self, name: str, parameters: dict[str, Any], rows: list[Row]) -> list[Row]:
        self.queries.append(QueryRun(name=f"planner/{name}", parameters=parameters, rows=len(rows)))
        return rows

    def lucene(
        self, matching: str, *, speaker: str | None = None, period: Period | Sequence[Period] | None = None
    ) -> str:
        """Put the filters inside the text query, so that they apply before any limit."""
        scope = key(self.store.archive, speaker) if speaker else key(self.store.archive)
        clauses = [f"+scope:{scope}^0"]
        periods = [period] if isinstance(period, Period) else period
        if periods and Period() not in periods:
            clauses.append(f"+({' '.join(f'ymd:[{ymd(each.first)} TO {ymd(each.last)}]' for each in periods)})^0")
        if matching:
            clauses.append(f"+({matching})")
        return " ".join(clauses)


@lru_cache(maxsize=64)
def _coverage_at(store: Store, epoch: int) -> Coverage:
    return coverage(store)


@lru_cache(maxsize=512)
def _read_at(store: Store, epoch: int, name: str, **parameters: Hashable) -> list[Row]:
    return store.read(f"planner/{name}", **parameters)


def any_of(terms: Mapping[str, float], fields: Mapping[str, float]) -> str:
    """Lucene for "holds one of these topic terms". Stems are letters and digits alone, so none can be syntax."""
    return " ".join(_clause(term.split(" + "), weight, fields) for term, weight in terms.items())


def with_all(stems: Collection[str], bonus: int = WORD_FOR_WORD) -> str:
    """Lucene for "its passage has every one of these". A range scores the same for any match, here `bonus` in all."""
    return f"({' '.join(f'+context:[{each} TO {each}]^{bonus / len(stems):.0f}' for each in stems)})" if stems else ""


def _clause(parts: Sequence[str], weight: float, fields: Mapping[str, float]) -> str:
    parts = [part if part.isalnum() and part.islower() else f'"{part}"' for part in parts]  # quotes are slower
    either = [" ".join(f"{name}:{part}^{weight * boost:.2f}" for name, boost in fields.items()) for part in parts]
    return either[0] if len(parts) == 1 else f"({' '.join(f'+({clause})' for clause in either)})"


def holds(padded_stems: str, term: str) -> bool:
    """The same test in Python, on stems with a space at each end."""
    if " + " not in term:
        return f" {term} " in padded_stems
    return all(f" {part} " in padded_stems for part in term.split(" + "))


def terms_in(text: str, terms: Iterable[str]) -> list[str]:
    """The same test on plain text."""
    padded = f" {' '.join(stems(text))} "
    return [term for term in terms if holds(padded, term)]


def ymd(day: date) -> str:
    return day.isoformat().replace("-", "")
