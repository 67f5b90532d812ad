"""Words as the index knows them. Neo4j only splits on spaces, so Python and Lucene always agree."""

import re
import unicodedata
from functools import lru_cache
from threading import Lock
from typing import Any, cast

import Stemmer

STOP_WORDS = frozenset(
    """a about after again all also am an and any are as at be because been before being both but by can could d did do
    does doing don down each for from had has have having he her here hers him his how i if in into is it its just ll m
    me more most my no nor not now of off on only or other our out over own re s same she should so some such t than
    that the their them then there these they this those through to too under until up us ve very was we were what when
    where which while who whom why will with would you your""".split()  # noqa: SIM905
)

_WORD = re.compile(r"[^\W_]+")
_ACCENT = re.compile(r"[\u0300-\u036f]")
_DOTTED_INITIALS = re.compile(r"\b(?:[a-z]\.){2,}")
_MAY_HAVE_INITIALS = re.compile(r"\.[a-z]\.")
_LONGEST_WORD = 60
_stemmer = cast(Any, Stemmer).Stemmer("english")
_stemmer_lock = Lock()


def words(text: str) -> list[str]:
    """Lower-case words without accents; "N.S.A." is "nsa"."""
    folded = text.casefold()
    if not folded.isascii():
        folded = _ACCENT.sub("", unicodedata.normalize("NFKD", folded))
    if _MAY_HAVE_INITIALS.search(folded):  # many times quicker than the full search
        folded = _DOTTED_INITIALS.sub(lambda match: match[0].replace(".", "") + " ", folded)
    return _WORD.findall(folded)


@lru_cache(maxsize=200_000)
def stem(word: str) -> str:
    with _stemmer_lock:
        return _stemmer.stemWord(word[:_LONGEST_WORD])


def stems(text: str) -> list[str]:
    """The stems of all but the stop words, in order."""
    return [stem(word) for word in words(text) if word not in STOP_WORDS]
