"""Word lists, kept as text files beside this one: `[name]` opens a list, and `#` a comment."""

import re
from importlib.resources import files


def _read(file: str) -> dict[str, frozenset[str]]:
    text = re.sub(r"#.*", "", files(__name__).joinpath(file).read_text("utf-8"))
    return {
        name: frozenset(word.replace("_", " ") for word in words.split())
        for name, words in re.findall(r"^\[(\w+)\]([^\[]*)", text, re.MULTILINE)
    }


GRAMMAR = _read("grammar.txt")
VERBS = _read("verbs.txt")
ROLES = _read("roles.txt")
NAMES = _read("names.txt")


def any_of(words: frozenset[str]) -> str:
    """A pattern that matches one of the words, the longest first."""
    return "(?:" + "|".join(map(re.escape, sorted(words, key=lambda word: (-len(word), word)))) + ")"
