"""Tells text that extraction can read from text that it would mangle."""

from functools import cache
from typing import Any

from .vocabulary import words

# Common in English, and words of no other major language.
_ENGLISH = words(
    "the and that with this from have has said says were they their would which she his you are been not it"
)
_SAMPLE_CHARACTERS = 600
_SAMPLES = 8


def foreign_language(text: str, declared: str = "") -> str | None:
    """The language's code, unless a passage is English. The text outranks the label, which is often a site default."""
    enough = 2 if len(text) < _SAMPLE_CHARACTERS / 3 else 3
    step = max(_SAMPLE_CHARACTERS, len(text) // _SAMPLES)
    for start in range(0, len(text), step):
        if len(_ENGLISH.intersection(text[start : start + _SAMPLE_CHARACTERS].lower().split())) >= enough:
            return None
    language, probability = _identifier().classify(text[:5_000])
    declared = declared.lower()
    if language == "en":
        return None
    if declared and not declared.startswith(("en", "und")):
        return declared
    # A list of names, such as a page of results, looks foreign to the model and has few words in lower case.
    tokens = text[:5_000].split()
    is_prose = sum(token[0].isalpha() and not token[0].isupper() for token in tokens) >= len(tokens) / 2
    return language if is_prose and probability >= 0.5 and language != "zxx" else None


@cache
def _identifier() -> Any:
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    return LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)  # pyright: ignore[reportUnknownMemberType]
