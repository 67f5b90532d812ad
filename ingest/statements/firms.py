"""Firms that bear a person's name. Their words must not go to somebody who is called the same."""

import re
from collections import defaultdict
from collections.abc import Sequence

from .names import Name

_WORKS_AT = re.compile(
    r"(?:\b(?:analyst|economist|strategist|banker|trader|executive|director|manager|officer|partner)s? at"
    r"|\b(?:bank|brokerage|carmaker|drugmaker|firm|insurer|lender|retailer|giant|chain)|\b[Ss]hares (?:of|in)) $"
)
_OWNS = re.compile(
    r"(?:['’]s)? (?:analysts|shareholders|customers|CEO|chief executive"
    r"|(?:shares|stock|stores) (?:[a-z]+ed|rose|fell|is|are|was|were|has|have))\b"
)
_MOST_PLACES = 40


def find_firms(text: str, names: Sequence[Name]) -> None:
    """A person soon goes by surname, or has a title. A firm keeps its whole name, and has staff and shares."""
    same: defaultdict[str, list[Name]] = defaultdict(list)
    for name in names:
        same[name.text].append(name)
    for spelling, places in same.items():
        if places[0].kind != "person" or spelling.count(" ") != 1 or spelling.partition(" ")[2] in same:
            continue
        if not any(name.role for name in places) and any(_is_firm(text, name) for name in places[:_MOST_PLACES]):
            for name in places:
                name.kind = "organisation"


def _is_firm(text: str, name: Name) -> bool:
    is_owner = text.startswith(("'s", "’s"), name.end)  # "the firm Ana Okafor's husband runs"
    is_employer = not is_owner and _WORKS_AT.search(text, max(0, name.start - 20), name.start)
    return bool(is_employer or _OWNS.match(text, name.end))
