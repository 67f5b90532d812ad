"""From the reader's words to the terms that speakers use for the same subject."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from ..core.evidence import Topic
from ..core.terms import stem, stems
from ..language.embeddings import Vectors
from . import wording
from .lexicon import Lexicon, grams
from .search import Search, any_of

_ENOUGH_SEEDS = 15
_MOST_RELATED = 12
_FEWEST_USES = 4
_LEAST_LIKENESS = 0.72
_LEAST_SHARE = 0.55
_NO_SUBJECT = frozenset(map(stem, wording.SPEECH | set(wording.HONORIFICS)))


@dataclass(frozen=True, slots=True)
class Subject:
    """A topic, with what ranking needs besides."""

    label: str
    asked: dict[str, float]
    """The reader's stems, each with its share of what the question is about."""
    named: dict[str, float]
    """Terms made of the reader's own words that name the subject by themselves, with how surely."""
    related: dict[str, float]
    """The archive's other terms for it."""
    direction: Vectors

    @property
    def weights(self) -> dict[str, float]:
        return self.named | self.related

    @property
    def topic(self) -> Topic:
        return Topic(label=self.label, terms=tuple(self.weights))


def widen(search: Search, label: str, synonyms: Sequence[str] = ()) -> Subject:
    lexicon, asked = search.lexicon, stems(label)
    direction = _direction(search, asked)
    length = max(float(np.linalg.norm(direction)), 1e-6)
    # About the share of a term's uses that are on this subject.
    shares = lexicon.profiles @ (direction / length**2)

    def share(term: str) -> float:
        return float(shares[lexicon.numbers[term]]) if term in lexicon.numbers else 1.0

    named = _naming_terms(asked, {term: share(term) for term in grams(asked)}, lexicon)
    related = _related_terms(lexicon, shares, length, set(asked), named)
    related |= {term: 0.7 for synonym in synonyms if (term := " ".join(stems(synonym))) and term not in named}
    weights = {term: lexicon.rarity(term) * max(share(term), 0.1) for term in asked}
    total = sum(weights.values()) or 1.0
    return Subject(
        label, {term: weight / total for term, weight in weights.items()}, named, related, direction / length
    )


def _direction(search: Search, asked: list[str]) -> Vectors:
    """The mean of the passages that match the reader's words best."""
    lexicon = search.lexicon
    worth = {term: lexicon.rarity(term) ** 2 for term in asked}
    worth |= {f"{a} {b}": min(worth[a], worth[b]) for a, b in pairwise(asked)}
    scores = np.zeros(len(lexicon.passages))
    for term, value in worth.items():
        scores[lexicon.holding(term)] += value
    seeds = _best(scores)
    rarest = min(len(lexicon.holding(term)) for term in asked)
    if min(len(seeds), rarest) >= _ENOUGH_SEEDS:
        return lexicon.passages[seeds[:: len(seeds) // 200 + 1]].mean(axis=0, dtype=np.float32)

    # The sample holds too little of a rare subject, so look in the whole archive.
    matching = any_of({term: value / max(worth.values()) for term, value in worth.items()}, {"terms": 1, "context": 1})
    found = [row["stems"].split() for row in search.run("seed_passages", lucene=search.lucene(matching), limit=60)]
    scores = np.array([sum(worth[term] for term in worth.keys() & grams(passage)) for passage in found])
    return np.mean([lexicon.place(found[n]) for n in _best(scores)] or [lexicon.place(asked)], axis=0, dtype=np.float32)


def _best(scores: np.ndarray[tuple[int, ...], np.dtype[np.float64]]) -> list[int]:
    """Those near the fifth best, so that a chance match or two does not set the bar."""
    matched = np.sort(scores[scores > 0])
    return np.flatnonzero(scores >= 0.7 * matched[-5:][0]).tolist() if len(matched) else []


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


def _related_terms(
    lexicon: Lexicon, shares: Vectors, length: float, asked: set[str], named: dict[str, float]
) -> dict[str, float]:
    near = np.flatnonzero((shares > _LEAST_SHARE) & (lexicon.uses >= _FEWEST_USES))
    likeness = shares[near] * length / np.linalg.norm(lexicon.profiles[near], axis=1)
    sureness = np.minimum(shares[near], 1) * likeness**2
    usefulness = np.where(likeness >= _LEAST_LIKENESS, lexicon.uses[near] ** 0.4 * sureness**3, 0)
    related: dict[str, float] = {}
    for rank in np.argsort(-usefulness, kind="stable")[: _MOST_RELATED * 5]:
        term = lexicon.vocabulary.terms[near[rank]]
        parts = term.split()
        if not usefulness[rank] or len(related) == _MOST_RELATED:
            break
        covered = any(part in named or part in related for part in parts) or asked.issuperset(parts)
        if not (covered or any(part in _NO_SUBJECT or _is_name(part, lexicon) for part in parts)):
            related[term] = round(0.8 * float(sureness[rank]), 2)
    return related


def _is_name(term: str, lexicon: Lexicon) -> bool:
    """A person goes with a subject, but does not stand for it."""
    spellings = (term, term + term[-1], term + "e", term + "s", term[:-1] + "y")
    return any(word in lexicon.vocabulary.names for word in spellings) and not any(map(lexicon.is_ordinary, spellings))
