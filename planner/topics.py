"""From the reader's words to the terms that speakers use for the same subject."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..core.evidence import Topic
from ..core.terms import stem, stems
from ..language.embeddings import Vectors
from . import wording
from .facets import ABSENT, Facet, coverage_of_sample, covered_by, facets_of, in_other_words
from .lexicon import Lexicon, grams
from .search import Search, any_of

_ENOUGH_SEEDS = 15
_ENOUGH_PASSAGES = 2000
_MOST_RELATED = 14
_CLOSELY_RELATED = 0.65
_MOST_LIFT = 1.6
_LEAST_LIKENESS = 0.6
_LEAST_SHARE = 0.42
_WELL_COVERED = 0.9
_MAIN_WORD = 0.45
_NO_SUBJECT = frozenset(map(stem, wording.SPEECH | wording.OFFICES | set(wording.HONORIFICS)))


@dataclass(frozen=True)
class Subject:
    """A topic, with what ranking needs besides."""

    label: str
    facets: tuple[Facet, ...]
    named: dict[str, float]
    """Terms made of the reader's own words that name the subject by themselves, with how surely."""
    related: dict[str, float]
    """The archive's other terms for it."""
    direction: Vectors
    strength: float
    """How far a passage on the subject can be expected to lean that way. A small archive gives little to go by."""

    @cached_property
    def weights(self) -> dict[str, float]:
        return self.named | self.related

    @cached_property
    def matching(self) -> str:
        """Lucene for the remarks on the subject. A loose term counts only in the speaker's own words."""
        loose = {term: weight for term, weight in self.related.items() if weight < _CLOSELY_RELATED}
        close = {term: weight for term, weight in self.weights.items() if term not in loose}
        return f"{any_of(close, {'terms': 3, 'context': 1})} {any_of(loose, {'terms': 3})}"

    @property
    def topic(self) -> Topic:
        return Topic(label=self.label, terms=tuple(self.weights))


def widen(search: Search, label: str, synonyms: Sequence[str] = ()) -> Subject:
    lexicon, asked = search.lexicon, stems(label)
    facets = facets_of(label, lexicon)
    direction, covered = _direction(search, facets)
    length = max(float(np.linalg.norm(direction)), 1e-6)
    # A profile's product with this is about the share of the term's uses that are on the subject.
    measure = direction / length**2

    def share(term: str) -> float:
        return float(lexicon.profiles[lexicon.numbers[term]] @ measure) if term in lexicon.numbers else 1.0

    named = _naming_terms(asked, {term: share(term) for term in grams(asked)}, lexicon)
    related = _related_terms(lexicon, measure, length, named)
    # Where no passage has the whole subject, these are the terms of a part of it.
    doubt = min(1.0, covered / _WELL_COVERED)
    related = {term: round(weight * doubt**2, 2) for term, weight in related.items()}
    named = {
        term: weight if " " in term or len(facets) == 1 else round(weight * doubt, 2) for term, weight in named.items()
    }
    if covered < _WELL_COVERED:
        related |= {term: weight for term, weight in in_other_words(facets).items() if term not in named}
    if (main := max(facets, key=lambda facet: facet.share).stem) not in named:
        related[main] = max(related.get(main, 0), _MAIN_WORD)
    related |= {term: 0.7 for synonym in synonyms if (term := " ".join(stems(synonym))) and term not in named}
    strength = length * min(1.0, len(lexicon.passages) / _ENOUGH_PASSAGES)
    return Subject(label, facets, named, related, direction / length, strength)


def _direction(search: Search, facets: Sequence[Facet]) -> tuple[Vectors, float]:
    """The mean of the passages that match the reader's words best, and how much of the subject they cover."""
    lexicon = search.lexicon
    pairs = {f"{a.stem} {b.stem}": 0.5 * min(a.share, b.share) for a, b in pairwise(facets)}
    coverage = coverage_of_sample(facets, lexicon)
    scores = coverage.copy()
    for pair, bonus in pairs.items():
        scores[lexicon.holding(pair)] += bonus
    seeds = _best(scores)
    if min(len(lexicon.holding(facet.stem)) for facet in facets) >= _ENOUGH_SEEDS <= len(seeds):
        seeds = seeds[:: len(seeds) // 200 + 1]
        return lexicon.passages[seeds].mean(axis=0, dtype=np.float32), float(coverage[seeds].mean())

    # The sample holds too little of a rare subject, so look in the whole archive.
    matching = any_of({facet.stem: facet.share for facet in facets} | pairs, {"context": 1})
    found = [row["stems"].split() for row in search.run("seed_passages", lucene=search.lucene(matching), limit=60)]
    coverage = np.array([covered_by(facets, set(passage)) for passage in found])
    bonuses = [sum(pairs[pair] for pair in pairs.keys() & grams(passage)) for passage in found]
    if not len(seeds := _best(coverage + bonuses)):
        return lexicon.places([{facet.stem for facet in facets}])[0], 0.0
    return lexicon.places([set(found[n]) for n in seeds]).mean(axis=0), float(coverage[seeds].mean())


def _best(scores: NDArray[Any]) -> NDArray[np.intp]:
    """Those near the fifth best, so that a chance match or two does not set the bar."""
    matched = np.sort(scores[scores > ABSENT * 1.01])
    if not len(matched):
        return np.flatnonzero(matched)
    # Where enough passages hold every word, "flood" alone is not the subject "flood tax".
    near, whole = 0.85 * matched[-5:][0], 0.95 * matched[-_ENOUGH_SEEDS:][0]
    return np.flatnonzero(scores >= max(near, whole))


def _naming_terms(asked: list[str], shares: dict[str, float], lexicon: Lexicon) -> dict[str, float]:
    """In "raising the minimum wage", "minimum wage" names the subject, and "raising" and "wage" do not."""
    seen = {term: min(share, 1.0) for term, share in shares.items() if " " not in term or term in lexicon.numbers}
    best = max(0.01, *seen.values())
    named = {" + ".join(dict.fromkeys(asked)): 1.0}
    for term, share in seen.items():
        phrases = [phrase for phrase in seen if phrase != term and term in phrase.split()]
        bar = 0.8 if any(seen[phrase] > share * 1.15 for phrase in phrases) else 0.6
        if share >= best * bar and share >= 0.4:
            named.setdefault(term, round(min(share / best, 0.95), 2))
    # A pair too rare to have a profile is as telling as its better half.
    for first, second in pairwise(asked):
        if f"{first} {second}" not in seen and max(seen[first], seen[second]) >= best * 0.5:
            named[f"{first} {second}"] = 0.8
    return named


def _related_terms(lexicon: Lexicon, measure: Vectors, length: float, named: dict[str, float]) -> dict[str, float]:
    first, last = lexicon.vocabulary.trusted
    shares = lexicon.profiles[first:last] @ measure
    near = np.flatnonzero(shares > _LEAST_SHARE)
    shares, near = shares[near], near + first
    likeness = shares * length / lexicon.lengths[near]
    sureness = np.minimum(shares, 1) * likeness**2
    usefulness = np.where(likeness >= _LEAST_LIKENESS, lexicon.uses[near] ** 0.6 * sureness**2, 0)
    related: dict[str, float] = {}
    for rank in np.argsort(-usefulness, kind="stable")[: _MOST_RELATED * 5]:
        term = lexicon.vocabulary.terms[near[rank]]
        parts = term.split()
        if not usefulness[rank] or len(related) == _MOST_RELATED:
            break
        covered = term in named or any(part in named or part in related for part in parts)
        if not (covered or any(part in _NO_SUBJECT or _is_name(part, lexicon) for part in parts)):
            related[term] = 0.8 * float(sureness[rank]) ** 0.5
    # A broad subject has no sure term, but its best ones must still be able to find it.
    lift = max(1.0, _CLOSELY_RELATED / max(related.values(), default=1.0))
    return {term: round(weight * min(lift, _MOST_LIFT), 2) for term, weight in related.items()}


def _is_name(term: str, lexicon: Lexicon) -> bool:
    """A person goes with a subject, but does not stand for it."""
    spellings = (term, term + term[-1], term + "e", term + "s", term[:-1] + "y")
    return any(map(lexicon.is_someone, spellings)) and not any(map(lexicon.is_ordinary, spellings))
