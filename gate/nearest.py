"""The real passage that is most like some words of a draft."""

from collections.abc import Sequence

from rapidfuzz.distance import Indel

from ..core.articles import Span
from ..core.terms import STOP_WORDS, words
from .passages import Passage
from .prose import fold
from .verdicts import Nearest

_MOST_WORDS = 300


def closest(text: str, passage: Passage, spans: Sequence[Span]) -> tuple[int, Span]:
    """The first of the spans that shares most words with the text, and a score for that."""
    sought = set(words(text))

    def score(span: Span) -> int:
        return sum(1 if word in STOP_WORDS else 3 for word in sought.intersection(words(passage.words(span))))

    best = max(spans, key=score, default=(0, 0))
    return score(best), best


def nearest(quote: str, passages: Sequence[Passage]) -> Nearest | None:
    found = [
        (*closest(quote, passage, [*map(passage.span_of, passage.statements), *passage.sentences_from(0)]), passage)
        for passage in passages
    ]
    if not any(score for score, _, _ in found):
        return None
    _, span, passage = max(found, key=lambda each: each[0])
    real = passage.words(span).split()[:_MOST_WORDS]
    return Nearest(
        marker=passage.source.marker,
        span=passage.in_body(span),
        text=" ".join(real),
        difference=_difference(real, quote.split()[:_MOST_WORDS]),
    )


def _difference(real: list[str], draft: list[str]) -> str:
    numbers: dict[str, int] = {}  # so that the alignment does not rest on hashes, which differ between runs
    left, right = (
        [numbers.setdefault(fold(word).rstrip(",."), len(numbers)) for word in each] for each in (real, draft)
    )
    marked: list[str] = []
    for step in Indel.opcodes(left, right):
        old, new = " ".join(real[step.src_start : step.src_end]), " ".join(draft[step.dest_start : step.dest_end])
        # An invisible character would otherwise look like no difference.
        new = "".join(each if each.isprintable() else f"<U+{ord(each):04X}>" for each in new)
        marked.append({"equal": old, "delete": f"[-{old}-]", "insert": f"{{+{new}+}}"}[step.tag])
    return " ".join(marked)
