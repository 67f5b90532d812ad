"""Words for topics: what a speaker talks about more than others do, and the archive's other words for a subject."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from math import log

from ...core.evidence import Topic
from ...core.terms import STOP_WORDS, stem, words
from ...language.embeddings import embed
from .. import wording
from ..lexicon import Lexicon
from ..search import Search
from ..topics import widen
from .intents import topic_of

_LEAST_WEIGHT = 0.7
_LEAST_WEIGHT_OF_A_PART = 0.8
_LEAST_LIKENESS = 0.5
_FEWEST_USES = 3
_LONGEST_PHRASE = 4
_NEARLY_ALWAYS = 0.7
# A small archive shows no word to be topical beyond chance. Use and rarity then decide alone.
_LEAST_TOPICALITY = 0.001
# Transcripts are full of these, and since they go together, they look like a subject.
_CHAT = (
    "afternoon alright bye cheers evening good hello indeed mate morning okay pleasure sorry thank well yeah yep yes"
)
_NO_SUBJECT = frozenset(map(stem, wording.SPEECH | wording.ASKING | {*wording.HONORIFICS, *_CHAT.split()}))


def widened(search: Search, text: str) -> Topic:
    """The user's words, and the terms that this archive surely uses for the same subject.

    Alternatives and phrases are the user's own choice of terms, and stay as they are.
    """
    own = topic_of(text)
    if len(own.terms) > 1 or any(mark in text for mark in '"“”') or not search.coverage.articles:
        return own
    subject = widen(search, own.label)
    least = dict.fromkeys(subject.shares, _LEAST_WEIGHT_OF_A_PART)
    likely = [term for term, weight in subject.weights.items() if weight >= least.get(term, _LEAST_WEIGHT)]
    # Nothing ranks what these terms count, so each must mean the subject and not only go with it.
    meaning, *meanings = embed([own.label, *map(search.lexicon.spelt, likely)])
    sure = [term for term, each in zip(likely, meanings, strict=True) if each @ meaning >= _LEAST_LIKENESS]
    terms = {*own.terms, *(" + ".join(sorted(term.split(" + "))) for term in sure)}
    return topic_of(Topic(label=own.label, terms=tuple(terms)))


def distinctive(remarks: Sequence[str], lexicon: Lexicon, most: int, leave_out: Sequence[str] = ()) -> list[str]:
    """The words and phrases that these remarks use far more than the archive does, the most telling first."""
    uses: Counter[str] = Counter()
    spellings: Counter[tuple[str, str]] = Counter()
    unwanted = _NO_SUBJECT | {stem(word) for name in leave_out for word in words(name)}
    texts = [[word if _is_subject(word, unwanted) else "" for word in words(remark)] for remark in remarks]
    for spelt in texts:
        found = {stem(word): word for word in spelt if word}
        found |= {f"{stem(a)} {stem(b)}": f"{a} {b}" for a, b in pairwise(spelt) if a and b}
        uses.update(found.keys())
        spellings.update(found.items())

    def telling(term: str) -> float:
        # A pair says more than either word, and topicality keeps a speaker's favourite fillers out.
        rarity = lexicon.rarity(term)
        return (
            uses[term] ** 0.7
            * (log(uses[term] / len(remarks)) + rarity + 1)
            * max(lexicon.topicality(term), _LEAST_TOPICALITY)
            * (1.5 if " " in term else 1)
        )

    scores = {term: telling(term) for term, count in uses.items() if count >= _FEWEST_USES and term in lexicon.numbers}
    usual = {term: spelling for (term, spelling), _ in sorted(spellings.items(), key=lambda item: (item[1], item[0]))}
    text, chosen, taken = "  ".join(["", *map(" ".join, texts), ""]), list[str](), set[str]()
    for term in sorted(scores, key=lambda term: (-scores[term], term)):
        if len(chosen) < most and scores[term] > 0 and taken.isdisjoint(term.split()):
            chosen.append(_whole(usual[term], text))
            taken.update(map(stem, chosen[-1].split()))
    return chosen


def _whole(phrase: str, text: str) -> str:
    """With the words that nearly always go with it: "affordable care act" for "care act"."""
    while len(phrase.split()) < _LONGEST_PHRASE:
        pieces = text.split(f" {phrase} ")
        longer = Counter(f"{word} {phrase}" for piece in pieces[:-1] if (word := piece.rpartition(" ")[2]))
        longer.update(f"{phrase} {word}" for piece in pieces[1:] if (word := piece.partition(" ")[0]))
        best, uses = max(longer.items(), key=lambda item: (item[1], item[0]), default=("", 0))
        if uses < max(_FEWEST_USES, _NEARLY_ALWAYS * (len(pieces) - 1)):
            break
        phrase = best
    return phrase


def _is_subject(word: str, unwanted: frozenset[str]) -> bool:
    empty = len(word) < 3 or word in STOP_WORDS or word.isdigit() or word.endswith(("self", "selves"))
    return not empty and stem(word) not in unwanted
