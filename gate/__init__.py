"""Pure functions: a draft and its sources in; verdicts, a decision and a receipt out."""

from .extracts import stands_alone
from .lexicon import FORMS
from .quotable import quotable
from .reports import reported_words
from .ruling import check
from .verdicts import REASONS, VERSION, Allowance, Claim, Ground, Nearest, Review, Ruling

__all__ = [
    "FORMS", "REASONS", "VERSION", "Allowance", "Claim", "Ground", "Nearest", "Review", "Ruling", "check",
    "quotable", "reported_words", "stands_alone",
]  # fmt: skip
