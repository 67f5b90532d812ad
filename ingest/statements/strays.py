"""Words that were taken for part of a name: "Justices Ana Okafor", "Senior Okafor aides", "Ana Okafor Read more"."""

import re
from collections import Counter
from collections.abc import Sequence

from .names import GIVEN_NAMES, JOBS, TITLES, Name
from .people import is_nickname
from .words import GRAMMAR, NAMES, ROLES, any_of

_NO_FIRST_NAME = NAMES["organisations"] | NAMES["things"] | NAMES["outlets"] | NAMES["peoples"] | JOBS | TITLES
_NO_LAST_NAME = GRAMMAR["openers"] | NAMES["parties"] | NAMES["headline_verbs"] | {"saying", "calls"}
_TRADE = re.compile(r"\w{4,}(?:ologist|ician|sman)|editor-in-chief")
_THEIR_SIDE = re.compile(rf" (?:administration|backer|donor|movement|supporter|official|{any_of(ROLES['agents'])})s?\b")
_OFTEN = 3
"""Uses of a bare surname, beside which one odd full name does not say whose it is."""


def drop_stray_words(text: str, names: Sequence[Name]) -> None:
    counts = Counter(name.text for name in names)
    for name in names:
        *given, last = name.text.split(" ")
        if name.kind != "person" or not given or not text.startswith(name.text, name.start):
            continue
        keys = [word.lower() for word in given]
        if keys[0] in GIVEN_NAMES or is_nickname(keys[0]):
            if len(given) > 1 and counts[given[-1]] and not counts[last] and last.lower() in _NO_LAST_NAME:
                name.text, name.end = " ".join(given), name.end - len(last) - 1
        elif len(given) > 1 and keys[1] in GIVEN_NAMES and _is_common(keys[0], text):
            _shorten(name, given[:1], is_job=keys[0] in JOBS or bool(_TRADE.fullmatch(keys[0])))
        elif keys[-1] in NAMES["strays"] or (
            counts[name.text] < _OFTEN <= counts[last] and _is_no_first_name(name, keys, text)
        ):
            _shorten(name, given, is_job=False)


def _is_no_first_name(name: Name, keys: list[str], text: str) -> bool:
    if keys[-1].removesuffix("s") in _NO_FIRST_NAME or keys[-1] in _NO_FIRST_NAME:
        return True
    if name.role or not GIVEN_NAMES.isdisjoint(keys):
        return False
    return bool(_THEIR_SIDE.match(text, name.end)) or (len(keys[-1]) > 5 and _is_common(keys[-1], text))


def _is_common(key: str, text: str) -> bool:
    is_listed = key in _NO_FIRST_NAME or key.removesuffix("s") in _NO_FIRST_NAME or _TRADE.fullmatch(key)
    return bool(is_listed) or (key.isalpha() and len(key) > 3 and f" {key} " in text)


def _shorten(name: Name, dropped: list[str], *, is_job: bool) -> None:
    """The words stay part of the name's token, as its titles do."""
    length = sum(len(word) + 1 for word in dropped)
    name.role = f"{name.role} {dropped[0]}".strip() if is_job else name.role
    name.start, name.text = name.start + length, name.text[length:]
