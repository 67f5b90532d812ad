"""Terms can mislead: "ice" is a drug, and also melts. Where they leave a doubt, a remark's meaning settles it."""

from heapq import nlargest

from .lexicon import Lexicon
from .ranking import Ranked
from .topics import Subject

_BEYOND_DOUBT = 0.7
"""A relevance that takes the reader's own words as well as a sure term."""
_READ, _LEAST_READ_IN_A_WINDOW = 12, 2
# These are for a remark's relevance plus its closeness in meaning.
_TO_KEEP, _TO_ANSWER = 0.6, 0.82
# The more loose matches there are, the likelier that one of them looks good by chance.
_FOR_CHANCE, _MANY_MATCHES = 0.14, 100


def confirmed(ranked: Ranked, subject: Subject, lexicon: Lexicon, matches: int) -> Ranked:
    """Without the remarks that are only near the subject. Empty, unless one is surely on it."""
    most = max(_LEAST_READ_IN_A_WINDOW, _READ // max(len(ranked), 1))
    best = (each for own in ranked.values() for each in nlargest(most, own, key=lambda each: each.score))
    doubtful = [remark for remark in best if remark.relevance < _BEYOND_DOUBT]
    closeness = (lexicon.meanings_of([each.words for each in doubtful]) - lexicon.usual) @ subject.meaning
    chance = _FOR_CHANCE * min(1, matches / _MANY_MATCHES)
    sureness = {each: each.relevance + near - chance for each, near in zip(doubtful, closeness.tolist(), strict=True)}
    kept = {each for own in ranked.values() for each in own if each.relevance >= _BEYOND_DOUBT}
    if not kept and max(sureness.values(), default=0) < _TO_ANSWER:
        return {}
    kept.update(each for each in doubtful if sureness[each] >= _TO_KEEP)
    return {window: [each for each in own if each in kept] for window, own in ranked.items()}
