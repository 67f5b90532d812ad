"""Stage 2: the places in the archive that have the claim's words, or words like them."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby
from typing import Any

from ...core.articles import NEVER_EVIDENCE
from ...core.dates import Period
from ...core.evidence import QueryRun
from ...core.terms import stems
from ...graph.keys import key
from ...graph.sources import Coverage, article_sources
from ...graph.store import Store
from ...planner.search import Search
from .intake import Claim
from .sightings import Sighting, sightings
from .wording import FIGURE, content

_MOST_EXACT = 12
_MOST_SCANNED = 300
_MOST_PHRASES = 30
_MOST_CANDIDATES = 3
_LEAST_SCORE = 0.4
_STRAY = 0.02
"""Of the articles in the fullest year."""
NEAR = 0.6


@dataclass(frozen=True, slots=True)
class Found:
    sightings: tuple[Sighting, ...] = ()
    """The closest first."""
    complete: bool = True
    """Every article that may hold the words was read. Without that, nothing is traced to one remark."""
    outside: bool = False
    """The claim is dated outside the archive's coverage, so nothing was searched."""

    @property
    def has_the_words(self) -> bool:
        return any(each.match != "near" for each in self.sightings)


def find_evidence(search: Search, claim: Claim) -> Found:
    first, last = search.coverage.first, search.coverage.last
    if not (first and last):
        return Found()
    if claim.period and not claim.period.overlap(Period(first, last)):
        return Found(outside=True)
    if not stems(claim.what):
        return Found()
    in_articles, in_remarks, *others = _run(search, "claims/search", searches=_searches(search, claim))
    complete = max(in_articles["matched"], in_remarks["matched"]) <= _MOST_EXACT
    ids = [hit["article_id"] for row in (in_articles, in_remarks) for hit in row["hits"][: None if complete else 6]]
    for row in others:
        ids += [hit["article_id"] for hit in row["hits"] if hit["score"] >= _LEAST_SCORE * row["hits"][0]["score"]]
    articles = {f"S{number}": article for number, article in enumerate(sorted(set(ids)), 1)}
    keys = [key(search.store.archive, article) for article in articles.values()]
    history = {row["article_id"]: row for row in _run(search, "claims/history", keys=keys)} if keys else {}
    found: list[Sighting] = []
    for source in article_sources(search.store, articles) if articles else ():
        if source.standing != "current" or source.genre in NEVER_EVIDENCE or source.article_id not in history:
            continue
        past = history[source.article_id]
        for each in sightings(claim, source, corrected=past["corrected"]):
            start, end = each.passage.paragraphs[each.passage.paragraph_at(each.span[0])][0], each.sentences[1]
            if any(start < stop and begin < end for begin, stop in past["suppressed"]):
                complete = complete and each.match == "near"
            elif _bears_on(claim, each):
                found.append(each)
    found.sort(key=lambda each: (each.match != "exact", -each.likeness - each.shared, each.source.published))
    return Found(tuple(found), complete)


def main_years(search: Search) -> Period:
    """Without the years at either end that only a few stray articles reach, of which the archive can tell nothing."""
    return _main_years(search.store, search.coverage)


@lru_cache(maxsize=64)
def _main_years(store: Store, coverage: Coverage) -> Period:
    years = [(row["year"], row["articles"]) for row in store.read("claims/years")]
    least = _STRAY * max((articles for _, articles in years), default=0)
    kept = [str(year).zfill(4) for year, articles in years if articles >= least]
    return Period.between(kept[0], kept[-1]) if kept else Period()


def _run(search: Search, name: str, **parameters: Any) -> list[dict[str, Any]]:
    rows = search.store.read(name, **parameters)
    search.queries.append(QueryRun(name=name, parameters=parameters, rows=len(rows)))
    return rows


def _searches(search: Search, claim: Claim) -> list[dict[str, object]]:
    """First every article that has the words whatever their figures; then the likest, by anyone and by the speaker."""
    runs = [list(run) for is_figure, run in groupby(claim.words, lambda word: word.key == FIGURE) if not is_figure]
    phrases = [found for run in runs if (found := stems(claim.what[run[0].start : run[-1].end]))]
    terms = stems(claim.what)
    size = 3 if len(terms) > 6 else 2
    shingles = [terms[at : at + size] for at in range(max(1, len(terms) - size + 1))]
    shingles = shingles[:: len(shingles) // _MOST_PHRASES + 1]
    places = [found for place in claim.places[:_MOST_PHRASES] if (found := stems(place))]
    singles = [[term] for term in list(dict.fromkeys(terms))[:_MOST_PHRASES]]
    loose = _any([*shingles, *singles, *places])

    def one(index: str, lucene: str, limit: int, oldest: bool = False) -> dict[str, object]:
        scanned = _MOST_SCANNED if oldest else 8 * limit
        return {"index": index, "lucene": lucene, "limit": limit, "oldest": oldest, "scanned": scanned}

    exact = " ".join(f"+{_any([phrase])}" for phrase in (phrases or [terms])[:_MOST_PHRASES])
    searches = [
        one("article_text", search.lucene(exact), _MOST_EXACT, oldest=True),
        # A cue may interrupt the words in the article, but not in the remark.
        one("statement_text", search.lucene(exact), _MOST_EXACT, oldest=True),
        one("article_text", search.lucene(_any(shingles) if claim.named.candidates else loose), 4),
    ]
    for candidate in claim.named.candidates[:_MOST_CANDIDATES]:
        for period in dict.fromkeys([claim.period, None]):
            searches.append(one("statement_text", search.lucene(loose, speaker=candidate.speaker.id, period=period), 3))
    return searches


def _any(phrases: list[list[str]]) -> str:
    """Stems are letters and digits alone, so none can be syntax."""
    return " ".join(f'terms:"{" ".join(phrase)}"' for phrase in phrases)


def _bears_on(claim: Claim, sighting: Sighting) -> bool:
    if sighting.match != "near":
        return True
    if sighting.shared < 0.5 or sighting.shared * len(content(claim.words)) < 2:
        return False
    is_own = sighting.speaker and any(each.speaker.id == sighting.speaker.id for each in claim.named.candidates)
    return bool(is_own) or not claim.has_subject or sighting.likeness >= NEAR
