"""Sources that are no person: whose a report is, and which organisation "the fund" or "the Courier" means."""

from collections.abc import Sequence

from .people import Entity, Reference
from .speech import Voice
from .subjects import NOUNS, Subject
from .tokens import Token, within
from .words import GRAMMAR, NAMES

TEXTS = GRAMMAR["documents"] | GRAMMAR["works"]

_MANY_VOICES = ("House", "Senate", "Congress", "Parliament", "GOP")
"""A "Senate report" is that of one committee, or of one side."""
_PRIVATE = ("email", "e-mail", "message", "note")
_NEARBY = 1200
"""Characters within which a common noun can stand for an organisation."""


def author_of(tokens: list[Token], noun: int) -> Voice | None:
    """ "Okafor's letter", "a Harbour Trust report", "a study by the Harbour Trust"."""
    named = noun + 2 + (tokens[noun + 2].key == "the") if tokens[noun + 1].key in ("from", "by") else 0
    if author := tokens[named].reference:
        following = tokens[named + 1]
        if following.key in ("and", "'s", "of") or following.key in NOUNS or following.reference:
            return None
    elif owner := next((at for at in (noun - 1, noun - 2) if at > 1 and tokens[at].key == "'s"), 0):
        author = tokens[owner - 1].reference if owner == noun - 1 or not tokens[noun - 1].capital else None
    elif (author := tokens[noun - 1].reference) and (
        author.entity.kind != "organisation" or tokens[noun].key in _PRIVATE
    ):
        return None  # "the Okafor letter" may be about her
    is_joint = any(each.key in ("joint", "and") for each in tokens[max(0, noun - 3) : noun])
    if not author or is_joint or author.entity.kind == "place" or author.entity.name in _MANY_VOICES:
        return None
    return Voice(None, author.entity, "document", author.sure)


def body_called(references: Sequence[Reference], subject: Subject, *, is_proper: bool) -> Entity | None:
    """The story's one organisation with this noun in its name, if it has been named before."""
    nouns = NAMES["newspapers"] if subject.head == "newspaper" else {subject.head}
    if not (is_proper or subject.head in GRAMMAR["bodies"] or subject.head in NAMES["organisations"]):
        return None
    bodies = {each.entity for each in references if each.entity.kind == "organisation"}
    fitting = [each for each in bodies if not nouns.isdisjoint(each.name.lower().split())]
    before = within(references, (0 if is_proper else subject.span[0] - _NEARBY, subject.span[0]))
    return fitting[0] if len(fitting) == 1 and any(each.entity is fitting[0] for each in before) else None
