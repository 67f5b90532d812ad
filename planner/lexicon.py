"""How an archive uses words, learnt from a sample of its remarks.

Each passage becomes a point, and a term's *profile* is the mean of the passages that hold it. Two terms lie close
together when the archive uses them for the same subject, as with a reader's "snooping" and a senator's "surveillance".
"""

import re
from collections import Counter
from collections.abc import Sequence, Set
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..core.terms import STOP_WORDS, stem
from ..language.embeddings import DIMENSIONS, Vectors, embed

Rows = NDArray[np.int32]

_AXES = 128
_LEAST_COMPANY = 0.45
_MOST_STAND_INS = 30
_LETTERS = re.compile(r"[^\W\d_]+")


@dataclass(frozen=True, slots=True)
class Passage:
    words: str
    terms: str
    context: str


@dataclass(slots=True)
class Vocabulary:
    terms: list[str]
    """Stems, the rarest first, then pairs of stems that follow one another, the rarest last."""
    trusted: tuple[int, int]
    """The start and end of the terms that are used enough for their profiles to be trusted."""
    spellings: dict[str, int]
    """How often speakers use each word, in any letter case."""
    ordinary: dict[str, int]
    """How often in lower case, which tells "banks" from a person called Banks."""
    names: dict[str, int]
    """The words of people's names, with how often their best-known bearer is quoted."""


@dataclass(slots=True)
class Lexicon:
    vocabulary: Vocabulary
    starts: Rows
    postings: Rows
    """The passages that hold term `n` are `postings[starts[n]:starts[n + 1]]`."""
    passages: NDArray[np.float16]
    profiles: Vectors
    meanings: NDArray[np.float16]
    """The general meaning of each stem that is not rare."""
    numbers: dict[str, int] = field(init=False)
    uses: Rows = field(init=False)
    lengths: Vectors = field(init=False)
    """Of the profiles."""
    _weights: Vectors = field(init=False)
    _word_vectors: tuple[list[str], Vectors] | None = field(default=None, init=False)

    def __post_init__(self) -> None:
        self.numbers = dict(zip(self.vocabulary.terms, range(len(self.profiles)), strict=True))
        self.uses = np.diff(self.starts)
        self.lengths = np.maximum(np.sqrt(np.einsum("ij,ij->i", self.profiles, self.profiles)), np.float32(1e-6))
        self._weights = _weights(self.uses, len(self.passages))

    def holding(self, term: str) -> Rows:
        number = self.numbers.get(term)
        return self.postings[:0] if number is None else self.postings[self.starts[number] : self.starts[number + 1]]

    def rarity(self, term: str) -> float:
        return float(np.log((len(self.passages) + 2) / (len(self.holding(term)) + 1)))

    def topicality(self, term: str) -> float:
        """From 0 to 1: how alike the passages that hold a term are, beyond chance. Filler turns up anywhere."""
        number = self.numbers[term]
        profile, uses = self.profiles[number], int(self.uses[number])
        # Neighbouring remarks share their passage, so about a third of the uses are independent.
        return max(0.0, float(profile @ profile) - 3 / (uses + 2))

    def stand_ins(self, word: str) -> dict[str, float]:
        """The stems that can take a word's place, with how well: "levy" for "tax". The word's own stem is worth 1.

        They must be alike both in general meaning and in the company that they keep here. Either alone misleads.
        """
        own, rare = stem(word), self.vocabulary.trusted[0]
        if own not in self.numbers:
            return {own: 1.0}
        common, number = slice(rare, rare + len(self.meanings)), self.numbers[own]
        company = self.profiles[common] @ self.profiles[number] / (self.lengths[common] * self.lengths[number])
        near = np.flatnonzero(company > _LEAST_COMPANY)
        meaning = np.maximum(self.meanings[near].astype(np.float32) @ embed([word])[0], 0.1)
        worth = company[near] ** 0.6 * meaning**0.4
        best = np.argsort(-worth, kind="stable")[:_MOST_STAND_INS].tolist()
        return {self.vocabulary.terms[rare + near[rank]]: float(worth[rank]) for rank in best} | {own: 1.0}

    def is_ordinary(self, word: str) -> bool:
        """Is it mostly a plain word here, not a name?"""
        return self.vocabulary.ordinary.get(word, 0) * 2 > self.vocabulary.spellings.get(word, 0)

    def is_someone(self, word: str) -> bool:
        """Is it a person's name? A word that is much spoken and hardly quoted, such as "Taliban", is a misreading."""
        return self.vocabulary.names.get(word, 0) * 5 > self.vocabulary.spellings.get(word, 0)

    def word_vectors(self) -> tuple[list[str], Vectors]:
        """The archive's plain words, with their general meaning. Few questions need them."""
        if self._word_vectors is None:
            plain = sorted(word for word in self.vocabulary.ordinary if len(word) > 2 and self.is_ordinary(word))
            self._word_vectors = plain, embed(plain)
        return self._word_vectors

    def places(self, passages: Sequence[Set[str]]) -> Vectors:
        """Where passages from outside the sample lie, at unit length. Each is given as its stems."""
        points = np.zeros((len(passages), self.profiles.shape[1]), np.float32)
        for point, stems in zip(points, passages, strict=True):
            numbers = np.array([number for number in map(self.numbers.get, stems) if number is not None], np.intp)
            numbers.sort()  # sums of floats depend on their order, and a set's order differs between processes
            np.dot(self._weights.take(numbers), self.profiles.take(numbers, axis=0), out=point)
        return _unit(points)


def grams(stems: Sequence[str]) -> list[str]:
    return [*stems, *map(" ".join, pairwise(stems))]


def learn(sample: Sequence[Passage], names: dict[str, int]) -> Lexicon:
    from scipy import sparse

    cased = Counter(_LETTERS.findall(" ".join(passage.words for passage in sample)))
    spellings: Counter[str] = Counter()
    for word, count in cased.items():
        spellings[word.lower()] += count
    # Each passage's terms are listed twice, since keeping them all would take a gigabyte.
    uses = Counter(term for passage in sample for term in _terms(passage))
    enough = max(4, len(sample) // 6000)
    stems = sorted((term for term in uses if " " not in term), key=lambda term: (uses[term], term))
    pairs = sorted(
        (term for term in uses if uses[term] >= enough and " " in term), key=lambda term: (-uses[term], term)
    )
    terms = stems + pairs
    rare = sum(uses[term] < enough for term in stems)
    # One remark that is often quoted makes its pairs of words look like a subject's own.
    trusted = rare, len(stems) + sum(uses[term] >= enough + len(sample) // 3000 for term in pairs)
    numbers = {term: number for number, term in enumerate(terms)}
    rows = [sorted(numbers[term] for term in _terms(passage) if term in numbers) for passage in sample]
    ends = np.cumsum([0, *map(len, rows)])
    flat = np.fromiter((number for row in rows for number in row), np.int32, ends[-1])
    holds: Any = sparse.csr_array((np.ones(len(flat), np.float32), flat, ends), shape=(len(sample), len(terms)))

    spelt = {stem(word): word for word, _ in reversed(spellings.most_common()) if word not in STOP_WORDS}
    counts = np.array([uses[term] for term in terms], np.float32)
    meanings = embed([spelt.get(each, each) for each in stems])
    passages = _place_sample(holds[:, : len(stems)], meanings, counts[: len(stems)])
    by_term = holds.tocsc()
    return Lexicon(
        Vocabulary(terms, trusted, dict(spellings), {word: n for word, n in cased.items() if word.islower()}, names),
        starts=by_term.indptr.astype(np.int32),
        postings=by_term.indices.astype(np.int32),
        passages=passages.astype(np.float16),
        profiles=(by_term.T @ passages) / counts[:, None],
        meanings=meanings[rare:].astype(np.float16),
    )


def _place_sample(holds: Any, word_vectors: Vectors, uses: Vectors) -> Vectors:
    """Place passages by their words' general meaning, then again by the company those words keep in this archive."""
    size = holds.shape[0]
    if not size:
        return np.zeros((0, _AXES), np.float32)
    weights = _weights(uses, size)[:, None]
    first = _centred(holds @ (word_vectors * weights))
    second = _centred(holds @ ((holds.T @ first) / uses[:, None] * weights))
    variances, axes = np.linalg.eigh(second.T @ second / size + 1e-7 * np.eye(DIMENSIONS))
    # Partial whitening keeps the archive's loudest subjects from drowning the rest.
    return _unit((second @ axes[:, -_AXES:] / variances[-_AXES:] ** 0.3).astype(np.float32))


def _weights(uses: NDArray[Any], passages: int) -> Vectors:
    """Rare words say more, but a word seen only a few times has an unsure profile."""
    return (np.log((passages + 1) / uses) * uses / (uses + 8)).astype(np.float32)


def _terms(passage: Passage) -> set[str]:
    return {*grams(passage.terms.split()), *grams(passage.context.split())}


def _unit(points: Vectors) -> Vectors:
    return points / np.maximum(np.linalg.norm(points, axis=1, keepdims=True), np.float32(1e-9))


def _centred(points: Vectors) -> Vectors:
    points = _unit(points)
    return points - points.mean(axis=0)
