"""Mend words that the archive never uses, where one that it does use is plainly meant."""

from collections.abc import Sequence
from dataclasses import replace

from rapidfuzz import process
from rapidfuzz.distance import OSA

from ..core.terms import stem
from . import wording
from .lexicon import Lexicon
from .question import Token
from .search import Search

_LEAST_LIKENESS = 0.7
_PARTICLES = ("out", "down", "up", "off", "over")
_SHORTEST_TYPO = 5
_SHORTEST_WITH_TWO_SLIPS = 10


def mend(search: Search, tokens: Sequence[Token]) -> tuple[list[Token], set[str]]:
    """The tokens with typos put right, and the words that still occur nowhere in the archive."""
    vocabulary = search.lexicon.vocabulary
    tokens = [_as_a_name(search.lexicon, token) for token in tokens]
    doubtful = {
        token.word: stem(token.word)
        for token in tokens
        if not (token.asks or token.word in wording.OFFICES or token.word in wording.HONORIFICS)
        and not (stem(token.word) in search.lexicon.numbers or token.word in vocabulary.names)
    }
    if not doubtful:
        return list(tokens), set()
    probes = {word: search.lucene(f'terms:"{term}"') for word, term in doubtful.items()}
    used = {row["lucene"] for row in search.run("words_in_use", probes=list(probes.values()))}
    absent = [word for word, probe in probes.items() if probe not in used]
    proper = {token.word for token in tokens if token.capitalised}
    mended = {
        word: _typo(search, word) or (None if word in proper else _apart(search, word) or _synonym(search, word))
        for word in absent
    }
    return (
        [replace(token, word=word) for token in tokens for word in (mended.get(token.word) or token.word).split()],
        {word for word, meant in mended.items() if not meant},
    )


def _as_a_name(lexicon: Lexicon, token: Token) -> Token:
    """ "Kowalsky" and "kowalskis" have the stem of "Kowalski", so the index would not show them to be slips."""
    vocabulary, word, root = lexicon.vocabulary, token.word, stem(token.word)
    if token.asks or word in vocabulary.ordinary:
        return token
    uses = vocabulary.spellings.get(word, 0) + vocabulary.names.get(word, 0)
    for name in (word.removesuffix("s"), root, root + "e", root + "s", root[:-1] + "y"):
        is_meant = vocabulary.names.get(name, 0) > 200 * uses and not lexicon.is_ordinary(name)
        if is_meant and OSA.distance(name, word) == 1:
            return replace(token, word=name, possessive=token.possessive or word == name + "s")
    return token


def _apart(search: Search, word: str) -> str | None:
    """ "daycare" is "day care" where the archive has that phrase, and "pullout" is "pull out"."""
    lexicon = search.lexicon
    for first, second in ((word[:at], word[at:]) for at in range(3, len(word) - 1)):
        phrase = stem(first) if second in _PARTICLES else f"{stem(first)} {stem(second)}"
        if lexicon.is_ordinary(first) and len(lexicon.holding(phrase)):
            return f"{first} {second}"
    return None


def _typo(search: Search, word: str) -> str | None:
    if len(word) < _SHORTEST_TYPO or not word.isalpha():
        return None
    vocabulary = search.lexicon.vocabulary
    known = [*vocabulary.spellings, *vocabulary.names, *wording.ASKING]
    slips = 1 + (len(word) >= _SHORTEST_WITH_TWO_SLIPS)
    near = [
        (distance, -vocabulary.spellings.get(other, 0) - vocabulary.names.get(other, 0), other)
        for other, distance, _ in process.extract(word, known, scorer=OSA.distance, score_cutoff=slips, limit=20)
        if other != word and (other[0] == word[0] or (len(word) > 6 and not search.lexicon.is_ordinary(other)))
    ]
    return min(near)[2] if near else None


def _synonym(search: Search, word: str) -> str | None:
    """A small archive may say "guns" and never "firearms"."""
    alike = search.lexicon.stand_ins(word)
    return max((other for other in alike if alike[other] >= _LEAST_LIKENESS), key=alike.__getitem__, default=None)
