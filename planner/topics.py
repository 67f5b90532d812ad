"""From the reader's words to the terms that speakers use for the same subject.

The sample's remarks that best match the reader's words, in meaning and in wording, are the *seeds*. Every remark then
has a *likeness* to the seeds, and a term is worth the mean likeness of the remarks that say it.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from ..core.evidence import Topic
from ..core.terms import stem, stems
from ..language.embeddings import Vectors, embed, unit
from . import wording
from .lexicon import Lexicon, best, grams
from .search import Search, any_of

_SEEDS = 8
_SEED_SPREAD = 0.1
_FOR_EACH_WORD = 0.17
_FOR_A_PAIR = 0.1
_BY_MEANING = 0.3
_REMARKS_READ = 60
_FEWEST_USES = 3
_LEAST_LIKENESS = 0.3
_MOST_RELATED = 20
_CLOSE = 0.7
_NAMES_IT = 0.75
_NO_SUBJECT = frozenset(map(stem, wording.SPEECH | wording.OFFICES | set(wording.HONORIFICS)))


@dataclass(frozen=True, eq=False)
class Subject:
    label: str
    meaning: Vectors
    """Of the label, drawn towards the remarks that are most like it."""
    shares: dict[str, float]
    """The stems of the reader's words, each with its share of what the question is about."""
    weights: dict[str, float]
    """The terms that mark the subject, with how surely, from 0 to 1. The surest come first."""

    @cached_property
    def pairs(self) -> list[str]:
        """The reader's words that follow one another, or the only one."""
        return _pairs(list(self.shares)) or list(self.shares)

    @cached_property
    def named(self) -> dict[str, float]:
        """The terms made of the reader's own words that name the subject by themselves."""
        own = {*grams(list(self.shares)), whole := " + ".join(self.shares)}
        return {t: weight for t, weight in self.weights.items() if t == whole or (t in own and weight >= _NAMES_IT)}

    @cached_property
    def matching(self) -> str:
        """Lucene for the remarks on the subject. A loose term counts only in the speaker's own words."""
        boosts = {term: weight**3 for term, weight in self.weights.items()}
        close = {term: boost for term, boost in boosts.items() if self.weights[term] >= _CLOSE}
        return f"{any_of(boosts, {'terms': 10})} {any_of(close, {'context': 1})}"

    @property
    def topic(self) -> Topic:
        return Topic(label=self.label, terms=tuple(self.weights))


def widen(search: Search, label: str, synonyms: Sequence[str] = ()) -> Subject:
    lexicon, (meaning,) = search.lexicon, embed([label])
    rarities = {term: lexicon.rarity(term) + 0.1 for term in stems(label)}
    shares = {term: rarity / sum(rarities.values()) for term, rarity in rarities.items()}
    weights: dict[str, float] = {}
    if len(lexicon) and shares:
        likeness = _likeness(search, meaning, shares)
        meaning = unit(meaning + 0.8 * unit(lexicon.meanings[best(likeness, _SEEDS)].mean(axis=0) - lexicon.usual))
        own = [lexicon.numbers[term] for term in grams(list(shares)) if term in lexicon.numbers]
        found = _related(lexicon, likeness) | _worth(lexicon, likeness, np.array(own, np.intp), unsure=1)
        surest = max([0.5, *found.values()])
        weights = {t: worth / surest for t, worth in found.items() if worth > _LEAST_LIKENESS}
    # The sample cannot show what a rare word or pair is worth. It is as telling as its share of the question.
    for term in grams(list(shares)):
        if len(lexicon.holding(term)) < _FEWEST_USES:
            weights[term] = max(weights.get(term, 0), min(0.9, 1.5 * sum(map(shares.__getitem__, term.split()))))
    weights |= {term: _CLOSE for each in synonyms if (term := " ".join(stems(each))) and weights.get(term, 0) < _CLOSE}
    whole = " + ".join(shares)
    weights[whole] = max(weights.get(whole, 0), 0.7 if len(shares) == 2 else 0.9)
    ordered = sorted(weights.items(), key=lambda item: (-item[1], item[0]))
    return Subject(label, meaning, shares, {term: round(weight, 2) for term, weight in ordered})


def _likeness(search: Search, asked: Vectors, shares: Mapping[str, float]) -> Vectors:
    """Of each remark in the sample. A seed has about 1, and a remark on something else about 0."""
    lexicon = search.lexicon
    meaning = lexicon.meanings @ asked
    covered, scores = np.zeros_like(meaning), meaning.copy()
    for term, share in shares.items():
        if (number := lexicon.numbers.get(term)) is not None:
            covered[lexicon.near.of(number)] += share
            scores[lexicon.saying.of(number)] += _FOR_EACH_WORD * share
    scores += _FOR_EACH_WORD * covered
    for pair in _pairs(list(shares)) or shares:
        scores[lexicon.holding(pair)] += _FOR_A_PAIR
    seeds = best(scores, min(_SEEDS, len(lexicon) // 10 + 1))
    pull = np.exp((scores[seeds] - scores[seeds[0]]) / _SEED_SPREAD)
    pull /= pull.sum()
    centre, near, has_words = pull @ lexicon.places[seeds], float(pull @ meaning[seeds]), float(pull @ covered[seeds])
    if has_words < 0.8 and (outside := _rare_passages(search, shares, has_words)):
        centre = (centre + 2 * np.mean([lexicon.place(each) for each in outside], axis=0)) / 3
    usual = float(lexicon.usual @ asked)
    by_meaning = (meaning - usual) / max(near - usual, 0.2)
    by_place = lexicon.places @ (centre / max(float(centre @ centre), 0.1))
    return _BY_MEANING * by_meaning + (1 - _BY_MEANING) * by_place


def _rare_passages(search: Search, shares: Mapping[str, float], has_words: float) -> list[set[str]]:
    """Where the sample holds too little of one of the words: the archive's passages that have more of them."""
    if min(len(search.lexicon.holding(term)) for term in shares) >= _SEEDS:
        return []
    matching = any_of({**shares, **dict.fromkeys(_pairs(list(shares)), 0.3)}, {"context": 1})
    rows = search.run("seed_passages", lucene=search.lucene(matching), limit=2 * _SEEDS)
    passages = (set(row["stems"].split()) for row in rows)
    found = [each for each in passages if sum(shares[term] for term in shares.keys() & each) > has_words + 0.15]
    return found if len(found) >= _FEWEST_USES else []


def _related(lexicon: Lexicon, likeness: Vectors) -> dict[str, float]:
    """The terms that the likeliest remarks often say, and that others seldom do."""
    remarks = best(likeness, _REMARKS_READ)
    pull = likeness[remarks].clip(1e-3, 1) ** 4
    said, by = lexicon.said.joined(remarks)
    numbers, at = np.unique(said, return_inverse=True)
    often, uses = np.bincount(at, pull[by]) / pull.sum(), lexicon.saying.sizes(numbers)
    kept = (often > 0.03) & (uses >= _FEWEST_USES) & (uses < max(len(lexicon) / 8, _REMARKS_READ))
    worth = _worth(lexicon, likeness, numbers[kept], unsure=1.5)
    useful = dict(zip(worth, (often[kept] ** 0.5 * np.maximum([*worth.values()], 0) ** 2).tolist(), strict=True))
    related: dict[str, float] = {}
    for term in sorted(worth, key=lambda term: -useful[term])[: _MOST_RELATED * 4]:
        parts = term.split()
        adds_nothing = worth[term] <= max(_LEAST_LIKENESS, *(related.get(part, 0) + 0.1 for part in parts))
        if not (adds_nothing or any(part in _NO_SUBJECT or _is_name(part, lexicon) for part in parts)):
            related[term] = worth[term]
        if len(related) == _MOST_RELATED:
            break
    return related


def _worth(lexicon: Lexicon, likeness: Vectors, numbers: NDArray[np.integer], unsure: float) -> dict[str, float]:
    """`unsure` is a number of imagined uses on other subjects, which holds back a term that is seldom used."""
    remarks, term = lexicon.saying.joined(numbers)
    worth = np.bincount(term, np.minimum(likeness[remarks], 1), len(numbers)) / (lexicon.saying.sizes(numbers) + unsure)
    return dict(zip(map(lexicon.vocabulary.terms.__getitem__, numbers.tolist()), worth.tolist(), strict=True))


def _pairs(asked: Sequence[str]) -> list[str]:
    return list(map(" ".join, pairwise(asked)))


def _is_name(term: str, lexicon: Lexicon) -> bool:
    """A person goes with a subject, but does not stand for it."""
    spellings = (term, term + term[-1], term + "e", term + "s", term[:-1] + "y")
    return any(map(lexicon.is_someone, spellings)) and not any(map(lexicon.is_ordinary, spellings))
