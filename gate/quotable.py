"""What a writer may quote of a remark, so that it need not guess where the gate sees a sentence end."""

from collections.abc import Sequence

from ..core.evidence import Source
from .lexicon import SAFE_BREAKS
from .matching import Piece
from .passages import Passage
from .quotes import _runs  # pyright: ignore[reportPrivateUsage]


def quotable(source: Source, remark: int) -> list[list[str]]:
    """Each stretch of the remark's continuous speech, as whole sentences. Any consecutive ones make a quote."""
    passage = Passage(source)
    stretches: list[list[str]] = []
    for run in _runs(passage, passage.remarks[remark]) if remark in passage.remarks else ():
        ends = [at + 1 for at, piece in enumerate(run) if piece.ends_sentence]
        if ends:
            stretches.append([_sentence(passage, run[start:end]) for start, end in zip([0, *ends], ends, strict=False)])
    return stretches


def _sentence(passage: Passage, pieces: Sequence[Piece]) -> str:
    text = passage.words(pieces[0].span)
    for piece in pieces[1:]:
        needs_no_pause = piece.tokens[:1] and piece.tokens[0] in SAFE_BREAKS - {"and", "but"}
        text = f"{text.removesuffix(',')}{'' if needs_no_pause else ','} {passage.words(piece.span)}"
    return text if text.rstrip("'\"’”)]").endswith((".", "!", "?", "…")) else f"{text.removesuffix(',')}."
