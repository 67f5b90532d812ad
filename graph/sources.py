"""Stored text and counts, as the planner, the desk and the exports read them."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any

import msgspec

from ..core.evidence import Source, Standing
from .keys import key
from .store import Row, Store

_CONTRACT_FIELDS = ("article_id", "kind", "start", "end", "source_span", "speaker", "said_on")
_OF_A_PASSAGE = (
    "article_id", "version", "published", "text", "offset", "remark", "noise", "title", "outlet", "url", "genre",
    "standing",
)  # fmt: skip
_OF_A_STATEMENT = (
    "kind", "start", "end", "remark", "sentence", "fragment", "source_span", "speaker", "role", "on_behalf_of",
    "method", "confidence", "said_on", "date_basis", "about",
)  # fmt: skip
_OF_A_SPEAKER = ("id", "name", "aliases", "gender")


@dataclass(frozen=True, slots=True)
class Coverage:
    articles: int
    first: date | None
    last: date | None
    erasures: int


@dataclass(frozen=True, slots=True)
class Stats:
    articles: int
    statements: int
    entities: int


def coverage(store: Store) -> Coverage:
    return Coverage(**store.read("sources/coverage")[0])


def stats(store: Store) -> Stats:
    """What readers can see now. Statements include repeats, as the export does."""
    return Stats(**store.read("sources/stats")[0])


def export(store: Store) -> Iterator[dict[str, Any]]:
    """Every statement that stands, repeats included, by article id and then by place."""
    for row in store.stream("sources/export"):
        for statement in row["statements"]:
            yield dict.fromkeys(_CONTRACT_FIELDS) | dict(sorted(statement.items()))


def article_sources(store: Store, articles: Mapping[str, str]) -> list[Source]:
    """Whole articles, from markers to article ids. An id that the archive lacks gives no source."""
    keys = [key(store.archive, article_id) for article_id in set(articles.values())]
    rows = {row["source"]["article_id"]: row for row in store.read("sources/articles", keys=keys)}
    return [_source(marker, rows[article_id]) for marker, article_id in articles.items() if article_id in rows]


def remark_sources(store: Store, statement_keys: Sequence[str]) -> list[Source]:
    """The passages around these leads, marked S1, S2 and so on by their place in the list."""
    return list(sources_by_lead(store, statement_keys).values())


def sources_by_lead(store: Store, statement_keys: Sequence[str]) -> dict[str, Source]:
    """As `remark_sources`, for a caller that must know which of the leads were found."""
    rows = {
        lead: {
            "source": dict(zip(_OF_A_PASSAGE, passage, strict=True)),
            "statements": [dict(zip(_OF_A_STATEMENT, cells, strict=True)) for cells in statements],
            "speakers": [dict(zip(_OF_A_SPEAKER, cells, strict=True)) for cells in speakers],
        }
        for lead, statements, speakers, *passage in store.read("sources/remarks", keys=list(statement_keys))[0]["found"]
    }
    return {lead: _source(f"S{number}", rows[lead]) for number, lead in enumerate(statement_keys, 1) if lead in rows}


def changed_sources(store: Store, cited: Iterable[tuple[str, str]]) -> dict[tuple[str, str], Standing]:
    """Of these pairs of article id and version, those that no longer stand. Erased text counts as retracted."""
    cited = list(cited)
    keys = [key(store.archive, article_id) for article_id, _ in cited]
    standing = {row["id"]: row["version"] for row in store.read("sources/standing", keys=keys)}
    return {
        (article_id, version): "corrected" if article_id in standing else "retracted"
        for article_id, version in cited
        if standing.get(article_id) != version
    }


def _source(marker: str, row: Row) -> Source:
    source, statements = row["source"], row["statements"]
    first = source.get("offset", 0)
    noise = zip(source["noise"][::2], source["noise"][1::2], strict=True)
    source["noise"] = [(start, end) for start, end in noise if end > first and start < first + len(source["text"])]
    roles = {statement["speaker"]: statement["role"] for statement in reversed(statements) if statement["role"]}
    for statement in statements:
        statement["about"].sort()
    speakers = [speaker | {"role": roles.get(speaker["name"])} for speaker in row["speakers"]]
    return msgspec.convert(source | {"marker": marker, "statements": statements, "speakers": speakers}, Source)
