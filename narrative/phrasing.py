"""One sentence around an excerpt: who, in what role and when, worded for what the reader has just read."""

import re
from dataclasses import dataclass, field

from ..core.articles import Statement
from ..core.dates import spell
from ..core.evidence import Source
from ..core.terms import stems
from ..gate.reader import is_body, surname
from ..planner.recollections import is_undated, looks_back
from ..planner.wording import OFFICES
from .excerpts import Excerpt

_OPENING_MARK = re.compile(r'“|(?<![^\s(\[—])"')
_DAY_NAMED = re.compile(r"day\b|\b(?:last|next|this) (?:week|month|year|night)\b")
_LONGEST_TITLE = 5
_LONGEST_QUOTE_BEFORE_CUE = 30


@dataclass
class Phrasing:
    roles: dict[str, list[str]] = field(default_factory=dict[str, list[str]])
    """By speaker who has been named: the roles given so far."""
    _last: tuple[Source, Statement] | None = None
    _sentences: int = 0
    _varies: bool = False

    def new_paragraph(self, length: int) -> None:
        # Two remarks side by side are easier to compare in one form, with their dates first.
        self._last, self._sentences, self._varies = None, 0, length > 2

    def sentence(self, source: Source, excerpt: Excerpt, *, plainly: bool) -> str:
        """`plainly` gives the full name and date and nothing else, which leans on no other sentence."""
        marker, statement = f"[{source.marker}]", excerpt.statement
        if not statement:
            self._last = None
            return f"{_outlet_frame(source)} “{_nested(excerpt.words)}” {marker}"
        goes_on = not plainly and self._last is not None and self._last[0] is source
        who = statement.speaker if plainly else self._who(source, statement)
        when = self._when(source, statement, exactly=plainly or bool(_DAY_NAMED.search(excerpt.words)))
        self._last, self._sentences = (source, statement), self._sentences + 1
        opening = f"{when[0].upper()}{when[1:]}, {who}"
        if excerpt.form == "reported":
            return f"{opening} {excerpt.words} {marker}"
        words = _nested(excerpt.words)
        is_short = words.endswith(".") and ". " not in words and len(words.split()) <= _LONGEST_QUOTE_BEFORE_CUE
        if goes_on:
            return f"“{words[:-1]},” {who} said. {marker}" if is_short else f"{_capital(who)} said: “{words}” {marker}"
        if (
            is_short
            and self._varies
            and not plainly
            and self._sentences % 2 == 0
            and statement.said_on
            and "," not in str(who)
        ):
            return f"“{words[:-1]},” {who} said {when}. {marker}"
        return f"{opening} said: “{words}” {marker}"

    def _who(self, source: Source, statement: Statement) -> str:
        name, role = statement.speaker or "", statement.role
        if (statement.said_on or "")[:4] != str(source.published.year):
            role = None  # it is the role at publication, which may not have been the role then
        if role and len(role.split()) > _LONGEST_TITLE:
            role = None  # a description, which would read as this answer's own
        if role and role[0].isdigit():
            role = None  # "2012 nominee" is of another time
        if role and role.isalpha() and role.islower() and role not in OFFICES:
            role = None  # one plain word is too often a scrap of a longer description
        is_new = name not in self.roles
        if statement.on_behalf_of and not self._follows(name):
            self.roles.setdefault(name, [])
            return f"{name}, speaking for {statement.on_behalf_of},"
        if role and not any(_same_role(role, given) for given in self.roles.get(name, ())):
            self.roles.setdefault(name, []).append(role)
            return _with_role(name, role)
        if is_body(name) and _takes_the(source, name):
            return f"the {name}"
        if is_new:
            self.roles[name] = []
            return name
        gender = next((speaker.gender for speaker in source.speakers if speaker.name == name), None)
        if gender and self._follows(name) and self._sentences % 3:
            return "she" if gender == "female" else "he"
        shared = sum(surname(other) == surname(name) for other in self.roles) > 1
        return name if shared else surname(name)

    def _follows(self, name: str) -> bool:
        return self._last is not None and self._last[1].speaker == name

    def _when(self, source: Source, statement: Statement, *, exactly: bool) -> str:
        said = statement.said_on
        if not said:
            return f"in remarks published on {spell(source.published.isoformat())}"
        if is_undated(statement.date_basis, statement.method) and _looks_back(source, statement):
            return f"in remarks reported {'on' if exactly else 'in'} {spell(said if exactly else said[:7])}"
        if self._last and self._last[1].said_on == said and len(said) == 10 and not exactly:
            return "that same day"
        same_month = self._last is not None and (self._last[1].said_on or "")[:7] == said[:7]
        # A day assumed from publication may be a day or two late, so the month is the honest precision.
        if len(said) == 10 and (exactly or same_month or statement.date_basis == "stated"):
            return f"on {spell(said)}"
        return f"in {spell(said[:7])}"


def _takes_the(source: Source, name: str) -> bool:
    aliases = next((speaker.aliases for speaker in source.speakers if speaker.name == name), ())
    return any(f"he {each} " in source.text for each in (name, *aliases))


def _looks_back(source: Source, statement: Statement) -> bool:
    own = (source.words((part.start, part.end)) for part in source.statements if part.remark == statement.remark)
    narration = set(stems(source.text)).difference(*map(stems, own))
    return looks_back(source.published, narration, statement.start, source.genre)


def _with_role(name: str, role: str) -> str:
    words = role.split()
    if words[0] == "former" or (words[0][0].isupper() and words[-1][0].isupper()):
        return f"{role} {name}"
    return f"{name}, then {role},"


def _same_role(role: str, earlier: str) -> bool:
    """ "Sen." after "Florida Senator" is no news to the reader."""
    now, then = (each.lower().replace(".", "").split() for each in (role, earlier))
    return ("former" in now) == ("former" in then) and now[-1][:3] in {word[:3] for word in then}


def _outlet_frame(source: Source) -> str:
    day, outlet = spell(source.published.isoformat()), source.outlet or "an article"
    if source.genre == "opinion":
        return f"In an opinion piece published on {day}, {outlet} wrote:"
    if source.genre == "release":
        return f"In a release published on {day}, {outlet} said:"
    return f"On {day}, {outlet} reported:"


def _nested(words: str) -> str:
    """Marks within a quote become single."""
    return _OPENING_MARK.sub("‘", words).replace("”", "’").replace('"', "’")


def _capital(words: str | None) -> str:
    return f"{words[0].upper()}{words[1:]}" if words else ""
