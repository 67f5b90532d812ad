"""The ways in which a frame may name a speaker, and whether a reader would understand each."""

import re
from functools import lru_cache

from ..core.articles import Statement
from ..core.evidence import Speaker
from .frames import plain_name
from .lexicon import HONORIFICS, NAME_SUFFIXES, OFFICE_QUALIFIERS, PRONOUN_GENDERS, SHORT_TITLES, TITLE_SPELLINGS
from .links import role_points_back
from .passages import Passage
from .reader import Reader, is_body, names, surname, title_of

_ROLE_FORMS = (
    "{role} {name}", "the {role} {name}", "the {role}, {name}", "{name}, {role}", "{name}, the {role}",
    "{name}, a {role}", "{name}, an {role}", "{name} ({role})",
)  # fmt: skip
_ROLE_THEN_FORMS = (
    "then-{role} {name}", "then {role} {name}", "{name}, then {role}", "{name}, then the {role}",
    "{name}, then a {role}", "{name}, then an {role}", "{name}, the then {role}", "{name}, who was then {role}",
    "{name}, {role} at the time", "{name}, the {role} at the time",
)  # fmt: skip
_QUALIFIER = re.compile(r"(?i)\b(?:acting|assistant|associate|deputy|ex|former|interim|retired|shadow|vice)[ -]$")
_SHORT_SPELLINGS = {long: short for short, long in TITLE_SPELLINGS.items()}


def subjects_of(passage: Passage, statement: Statement, own_words: str, frame: str, reader: Reader) -> dict[str, bool]:
    """Leaves out the ways that this frame cannot hold."""
    speaker = passage.speaker(statement.speaker or "")
    full, family, own = plain_name(speaker.name), plain_name(surname(speaker.name)), plain_name(own_words)
    roles = [*_spellings(statement.role)] if statement.role else []
    if statement.on_behalf_of:
        principal = plain_name(statement.on_behalf_of)
        roles += [f"{role} for {principal}" for role in roles] + [f"speaking for {principal}"]
    gender = speaker.gender or PRONOUN_GENDERS.get(own)
    is_whole = full != family and full in frame
    is_unrivalled = is_whole or not reader.has_met_namesake(speaker)
    understood = (
        not is_whole
        and reader.knows_by_surname(speaker, roles, as_the_article_does=own == family)
        and (reader.has_met(speaker) or _goes_by_surname(passage, speaker))
    )
    subjects = {alias: understood or full in alias for alias in map(plain_name, speaker.aliases)} | {family: understood}
    subjects |= {f"{title} {family}": understood for title in HONORIFICS.get(gender or "", ())}
    is_other_story = reader.spoken and reader.spoken.passage is not passage
    if (
        names(own, family)
        and not own.startswith(("the ", "a "))
        and not (is_other_story and role_points_back(own, frame))
    ):
        subjects[own] = understood or (full in own and is_unrivalled)
    if gender:
        subjects["she" if gender == "female" else "he"] = reader.has_in_mind(speaker, gender)
    # The article gives the role of its own day, which may not have been the role in the year that it recalls.
    is_recalled = statement.said_on and int(statement.said_on[:4]) < passage.source.published.year
    for role in filter(frame.__contains__, roles):
        if _is_qualified(passage, statement) or (is_other_story and role_points_back(role, frame)):
            break
        is_shared = any(title == title_of(role) and name != speaker.name for title, name in reader.roles)
        subjects[f"the {role}"] = not is_shared and reader.has_in_mind(speaker, None)
        says_then = ("then" in frame or "at the time" in frame) and (not is_recalled or f"then-{role}" in own)
        forms = _ROLE_FORMS + _ROLE_THEN_FORMS if says_then else _ROLE_FORMS
        subjects |= {form.format(role=role, name=full if is_whole else family): is_unrivalled for form in forms}
    if is_body(speaker.name) or own == f"the {full}":
        subjects[f"the {full}"] = True
    return subjects | {full: is_unrivalled}


def _is_qualified(passage: Passage, statement: Statement) -> bool:
    """Whether the article has "deputy" or "former" before a role that was stored without it."""
    at = passage.text.find(f"{statement.role} {statement.speaker}")
    return at > 0 and bool(_QUALIFIER.search(passage.text, max(0, at - 12), at))


def _goes_by_surname(passage: Passage, speaker: Speaker) -> bool:
    """Not so for a son with "Jr.", or for the wife of the article's "President Reyes"."""
    family = surname(speaker.name)
    cues = (passage.attribution(each) for each in passage.statements if each.speaker == speaker.name)
    if any(passage.words(cue) == family for cue in cues if cue):
        return True
    if speaker.name.lower().rpartition(" ")[2] in NAME_SUFFIXES:
        return False
    roles = (each.role for each in passage.statements if each.role and each.speaker == speaker.name)
    own = {*" ".join([speaker.name, *speaker.aliases, *roles]).split(), "Mr", "Ms", "Mrs", "But", "And"}
    return own.issuperset(re.findall(rf"\b([A-Z][a-z]++) {re.escape(family)}\b", passage.text))


@lru_cache(maxsize=1024)
def _spellings(role: str) -> tuple[str, ...]:
    words = plain_name(role).removeprefix("the ").removeprefix("a ").removeprefix("an ").split()
    spelt = (" ".join(table.get(word, word) for word in words) for table in (TITLE_SPELLINGS, _SHORT_SPELLINGS))
    found = list(dict.fromkeys([" ".join(words), *spelt]))
    if len(words) > 1 and TITLE_SPELLINGS.get(words[-1], words[-1]) in SHORT_TITLES:
        # Only a place or a party may go. A "candidate for governor" is no governor.
        is_proper = all(word[0].isupper() for word in role.split()[-len(words) : -1])
        if is_proper and OFFICE_QUALIFIERS.isdisjoint(" ".join(words).replace("-", " ").split()):
            found += _spellings(words[-1])
    return tuple(found)
