"""Reporters' own words: the articles that may hold a wanted sentence, and the passage around one."""

from collections.abc import Sequence
from dataclasses import replace

from ..core.articles import NEVER_EVIDENCE, Span
from ..core.dates import Period
from ..core.evidence import Source
from ..core.sentences import paragraphs
from ..core.wrapping import unwrapped
from ..graph.sources import article_sources
from .search import Row, Search

LONGEST_SENTENCE = 420


def bodies(search: Search, matching: str, period: Period | None, most: int, headline: Sequence[str] = ()) -> list[Row]:
    """Text alone, since few articles are worth fetching with their statements. `headline` is stems to prefer in it."""
    lucene = search.lucene(matching, period=period)
    rows = search.run("bodies_matching", lucene=lucene, headline=list(headline), as_of=search.as_of, limit=most)
    return [row | {"body": unwrapped(row["body"])} for row in rows]


def standing(search: Search, ids: Sequence[str]) -> Sequence[Source]:
    sources = article_sources(search.store, {f"S{number}": each for number, each in enumerate(ids, 1)}) if ids else []
    return [source for source in sources if source.standing == "current" and source.genre not in NEVER_EVIDENCE]


def around(article: Source, sentence: Span) -> Source:
    """Readers get a passage, never the article."""
    start, end = next(span for span in paragraphs(unwrapped(article.text)) if span[0] <= sentence[0] < span[1])
    return replace(
        article,
        text=article.text[start:end],
        offset=start,
        focus=sentence,
        statements=tuple(s for s in article.statements if start <= s.start and s.end <= end),
        noise=tuple(span for span in article.noise if start <= span[0] and span[1] <= end),
    )
