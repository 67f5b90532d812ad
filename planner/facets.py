"""The parts of a subject. "flood" alone is not the subject "flood tax", however often it is said."""

from collections.abc import Sequence, Set
from itertools import product
from math import log, prod
from operator import itemgetter
from typing import NamedTuple

import numpy as np

from ..core.terms import STOP_WORDS, stem, words
from ..language.embeddings import Vectors
from .lexicon import Lexicon

ABSENT = 0.2
"""The worth of a passage for a part that it lacks. Much goes unsaid, so it is not 0."""

_TOPICALITY_IF_RARE = 0.3
_FRAMING = 0.5
_PROPER_NAME = 1.5


class Facet(NamedTuple):
    """One of the reader's words. A passage on the subject holds each of them, or a stand-in for it."""

    stem: str
    share: float
    """Of what the question is about."""
    stand_ins: dict[str, float]

    def worth_in(self, passage: Set[str], if_absent: float) -> float:
        """That of its best stand-in among these stems."""
        return max(map(self.stand_ins.__getitem__, self.stand_ins.keys() & passage), default=if_absent)


def facets_of(label: str, lexicon: Lexicon) -> tuple[Facet, ...]:
    """A word counts by how rare it is, and by how closely it keeps to one subject, as "finish" and "new" do not."""

    def weight(term: str) -> float:
        topicality = lexicon.topicality(term) if term in lexicon.numbers else _TOPICALITY_IF_RARE
        part = _FRAMING if term in framing else 1 if lexicon.is_ordinary(spelt[term]) else _PROPER_NAME
        return (lexicon.rarity(term) + 0.1) * (topicality + 0.02) ** 0.5 * part

    spelt = {stem(word): word for word in words(label) if word not in STOP_WORDS}
    framing = _framing(spelt, lexicon)
    weights = {term: weight(term) for term in spelt}
    total = sum(weights.values())
    return tuple(Facet(term, weights[term] / total, lexicon.stand_ins(word)) for term, word in spelt.items())


def _framing(spelt: dict[str, str], lexicon: Lexicon) -> set[str]:
    """The verbs in "propping up car makers as they closed" are the reader's way to put it. "mining tax" is a name."""
    terms = list(spelt)
    ends = [(terms[0], terms[:2], "ing"), (terms[-1], terms[-2:], "ed")] if len(terms) > 1 else []
    return {
        term
        for term, pair, ending in ends
        if spelt[term].endswith(ending) and len(lexicon.holding(" ".join(pair))) * 20 <= len(lexicon.holding(term))
    }


def in_other_words(facets: Sequence[Facet]) -> dict[str, float]:
    """Terms that join the two main parts, or their best stand-ins."""
    main = sorted(facets, key=lambda facet: -facet.share)[:2]
    best = [sorted(facet.stand_ins.items(), key=lambda item: -item[1])[:3] for facet in main]
    pairs = product(*best) if len(best) == 2 else ()
    return {f"{a} + {b}": round(0.85 * (x * y) ** 0.5, 2) for (a, x), (b, y) in pairs if a != b and 1 in (x, y)}


def covered_by(facets: Sequence[Facet], passage: Set[str]) -> float:
    """From 0 to 1: the geometric mean of each part's best stand-in among these stems."""
    return prod(facet.worth_in(passage, ABSENT) ** facet.share for facet in facets)


def coverage_of_sample(facets: Sequence[Facet], lexicon: Lexicon) -> Vectors:
    """The same, for each passage of the lexicon's sample."""
    logs = np.zeros(len(lexicon.passages), np.float32)
    for facet in facets:
        held = np.full_like(logs, log(ABSENT) * facet.share)
        for term, worth in sorted(facet.stand_ins.items(), key=itemgetter(1)):
            held[lexicon.holding(term)] = log(worth) * facet.share
        logs += held
    return np.exp(logs)
