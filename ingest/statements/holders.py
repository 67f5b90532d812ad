"""Who holds the office that labels a turn, where another label, the title or the opening words say so."""

import re
from collections.abc import Iterator, Sequence
from itertools import dropwhile, pairwise, permutations, takewhile

from ...core.articles import Article
from ...core.terms import words
from .cast import Cast
from .names import GIVEN_NAMES, TITLES, recased
from .words import NAMES, ROLES

_BEFORE_NAME = TITLES | {"the", "his", "her", "excellency", "vice"}
_NEXT_GUEST = re.compile(
    r"\n|; | with |(?<=[A-Z]{2}) and |,? and (?=[Tt]he |Senator |Deputy |Assistant |Vice |Minister )"
)
_OFFICE_THEN_NAME = re.compile(
    r"(?:with|and|,) (?:the )?((?:[A-Z][a-z]+ ){0,2}[A-Z][a-z]+ (?:for|of)(?: [A-Z][a-z]+){1,3}) "
    r"([A-Z][a-z]+ [A-Z][\w'’-]+)(?=,| and |\n)"
)
_RANKS = frozenset({"deputy", "assistant", "assisting", "shadow", "former", "vice", "opposition"})
_SMALL_WORDS = frozenset({"the", "of", "for", "and"})
_OPENING = 1200
"""Characters in which the first speaker introduces the others."""

Office = frozenset[str]


def named_holders(labels: Sequence[tuple[str, str]], start: int, article: Article, cast: Cast) -> dict[str, str]:
    """Names by label. `labels` are each one's words before and after a comma, and the turns begin at `start`."""
    offices = {label: office for label, _ in labels if not _name(label) and (office := _office(label))}
    if not offices:
        return {}
    heading = f"{article.title}\n{article.body[: min(start, _OPENING)]}"
    given = [*dict.fromkeys(labels), *(guest.split(", ") for guest in _NEXT_GUEST.split(heading))]
    given += [match.groups() for match in _OFFICE_THEN_NAME.finditer(heading)]
    stated = [pair for pieces in given for pair in _pair(pieces)]
    introduced = [
        (office, person.name)
        for person in cast.people()
        if person.has_full_name and person is not cast.owner and 0 <= (person.first_seen or -1) < start + _OPENING
        for role in person.roles
        if (office := _office(role))
    ]
    found: dict[str, str] = {}
    for label, office in offices.items():
        others = set(offices.values()) - {office}
        names = _holders(office, stated, others) or _holders(office, introduced, others)
        if len(names) == 1:
            found[label] = names.pop()
    return found


def _office(text: str) -> Office | None:
    """In any order: "Minister for Ports" is "PORTS MINISTER". A leading office alone is the owner's."""
    keys = words(text)
    is_office = keys and (
        keys[-1] in TITLES or any(one in TITLES and other in ("for", "of") for one, other in pairwise(keys))
    )
    if not is_office or " ".join(keys).removeprefix("the ") in ROLES["leading"]:
        return None
    return frozenset(keys) - _SMALL_WORDS if ROLES["interviewers"].isdisjoint(keys) else None


def _pair(pieces: Sequence[str]) -> Iterator[tuple[Office, str]]:
    """ "The Hon. Ana Okafor MP, Minister for Ports", in either order."""
    for one, other in permutations(pieces[:2], 2):
        if (name := _name(one)) and not _name(other) and (office := _office(other)):
            yield office, name


def _name(text: str) -> str | None:
    """Without the titles before it and the letters after it."""
    rest = dropwhile(lambda word: word.lower().rstrip(".") in _BEFORE_NAME, text.split())
    name = list(takewhile(lambda word: word[0].isupper() and word.lower() not in NAMES["postnominals"], rest))
    is_person = name and (name[0].lower() in GIVEN_NAMES or f"hon {name[0].lower()}" in " ".join(words(text)))
    return recased(" ".join(name)) if is_person and 1 < len(name) < 4 else None


def _holders(office: Office, pairs: list[tuple[Office, str]], others: set[Office]) -> set[str]:
    """A label may leave out words of the office, or add some, as long as no other label has it exactly."""
    return {name for held, name in pairs if held == office} or {
        name
        for held, name in pairs
        if held not in others
        and held & _RANKS == office & _RANKS
        and len(held & office) == min(len(held), len(office)) > 1
    }
