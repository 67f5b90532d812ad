"""The people, organisations and places of one article, and which of them each name means."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache
from typing import Literal

from nicknames import NickNamer

from ...core.articles import EntityKind, Mention
from ...core.terms import words
from .names import GIVEN_NAMES, JOBS, Name, recased
from .words import GRAMMAR, NAMES, ROLES

Gender = Literal["female", "male"]

_LONG_FORMS = dict(pair.split(":") for pair in ROLES["short"])
_APPOSITION = re.compile(
    r"(?: ?\([^()\n]{1,25}\)|, \d\d|, [DRI]-[\w. ]{2,15})?, (?:who (?:is|serves as) )?(?:an? |the )?"
    r"((?:[^,.;:\n()\"“”—–]|(?<=[A-Z])\.){3,110}+)(?=[,.;:\n(—–]|$)"
)
_ROLE_BEFORE = re.compile(r"(?:\b[Tt]he |\b(?=[A-Z]\w+['’]s ))((?:[\w'’.-]+ ){0,5}[\w-]+), (?:the )?$")
_ROLE_ENDS = re.compile(r" (?:who|whose|which|that|said|says|told|when|since|until|has|had|was|is|and (?:an?|the)) .*")
_OWN_PRONOUN = re.compile(r" (?:\w+ )?(?:said|says|added|wrote|told \w+|and) (?:that )?(she|he|his|her)\b")
_ACTS = re.compile(r"(?:,[^.\n]{1,90},| \([^()]{1,25}\))? (?!and |in |on |of |to |for |at |as |with )[a-z]|[.,]")
_OBJECT_OF = re.compile(r"\b(?:of|to|for|with|by|about|against|from|on|and|like|at|over|an?) $")
_SPEAKS_FOR = re.compile(
    r", (?:an?|the) (?:[\w-]+ ){0,2}(?:spokes\w+|press secretary|lawyer|attorney) (?:for|to) (?:the )?"
)
_STANDS_ALONE = re.compile(r"[,.:;]|['’]s| (?:said|says|writes|wrote|notes|reported|reports|on|in|that|and|[A-Z])\b")
_PARTY = re.compile(r"\b(?:(R)(?:epublican|-[A-Z]|\))|(D)(?:emocrat|-[A-Z]|\)))")
_ALSO_VERBS = frozenset({"bill", "mark", "sue", "rob", "drew", "pat", "frank", "rich", "max", "guy", "don", "ed"})
_NAMESAKES = 12
_RECENT = 900
"""Characters for which a second person of the same surname keeps the bare surname in doubt."""


@dataclass(slots=True, eq=False)
class Entity:
    name: str
    kind: EntityKind
    aliases: set[str] = field(default_factory=set[str])
    roles: Counter[str] = field(default_factory=Counter[str])
    offices: set[str] = field(default_factory=set[str])
    """The nouns of its roles, spelt out: "senator" for "Sen."."""
    gender: Gender | None = None
    count: int = 0
    first_seen: int | None = None
    last_seen: int | None = None
    """Where the reporter's own words first and last named it."""
    last_acted: int | None = None
    """Where it was last the subject of a verb."""
    by_surname: int = 0
    """How often the bare surname has surely meant it."""
    titled_only: bool = False
    """The story says "Ms. Okafor", so a bare "Okafor" may be another."""
    party: str = ""
    """The initial of a party that stands beside the name."""
    past_offices: set[str] = field(default_factory=set[str])
    principal: "Entity | None" = None
    """Whom a spokesperson speaks for."""

    @property
    def likely_gender(self) -> Gender | None:
        return self.gender or (_gender(words(self.name)[0], NAMES) if " " in self.name else None)

    def may_be(self, gender: Gender | None) -> bool:
        return self.kind == "person" and (gender is None or self.likely_gender in (None, gender))

    @property
    def role(self) -> str | None:
        return self.roles.most_common(1)[0][0] if self.roles else None

    def mention(self) -> Mention:
        return Mention(
            name=self.name,
            kind=self.kind,
            aliases=tuple(sorted(self.aliases - {self.name})),
            roles=tuple(role for role, _ in self.roles.most_common()),
            gender=self.gender,
            count=max(1, self.count),
        )


@dataclass(slots=True)
class Reference:
    """A name in the text and whom it means. Not `sure` when it could mean a namesake."""

    name: Name
    entity: Entity
    sure: bool = True


def gender_of(word: str) -> Gender | None:
    """The gender that a pronoun, an honorific or a noun such as "spokeswoman" shows."""
    return _gender(word, ROLES)


def _gender(word: str, lists: dict[str, frozenset[str]]) -> Gender | None:
    return "female" if word in lists["female"] else "male" if word in lists["male"] else None


def office_of(role: str) -> str | None:
    """The noun that heads a role, with any word that makes it another office: "vice president"."""
    head = words(re.split(r" (?:of|for|at|to|with|in|from|on) ", role.replace("-elect", ""))[0])
    for index in range(len(head) - 1, -1, -1):
        if head[index] in JOBS or head[index] in ROLES["titles"]:
            rank = head[index - 1 : index] if head[index - 1] in ("vice", "deputy", "lieutenant", "attorney") else []
            return " ".join([*rank, _LONG_FORMS.get(head[index], head[index])])
    return None


@dataclass(frozen=True, slots=True)
class _Parts:
    given: tuple[str, ...]
    surname: str
    suffix: str


@lru_cache(maxsize=20_000)
def _parts(name: str) -> _Parts:
    keys = ["".join(words(word)) for word in name.split()]
    suffix = keys.pop() if len(keys) > 1 and keys[-1] in NAMES["suffixes"] else ""
    surname = keys.pop()
    while keys and name.split()[len(keys) - 1].lower() in NAMES["particles"] - GIVEN_NAMES:
        keys.pop()
    return _Parts(tuple(keys), re.sub(r"^[ae]l(?=.{4})", "", surname) if "l-" in name else surname, suffix)


@cache
def _nicknames() -> NickNamer:
    return NickNamer()


def _same_person(one: _Parts, other: _Parts) -> bool:
    first, second = one.given[0], other.given[0]
    nicknames = _nicknames().nicknames_of
    if one.suffix != other.suffix or not (first == second or first in nicknames(second) or second in nicknames(first)):
        return False
    middles = ["".join(word if len(word) < 3 else word[0] for word in parts.given[1:]) for parts in (one, other)]
    return not all(middles) or middles[0] == middles[1]


class Cast:
    def __init__(self, text: str, names: Sequence[Name], quoted: Sequence[bool], known: Sequence[str] = ()) -> None:
        """`quoted` tells which names stand inside a quote; `known` are people named outside the text."""
        self._text = text
        self._families: defaultdict[str, list[Entity]] = defaultdict(list)
        self._others: dict[str, Entity] = {}
        self._given: defaultdict[str, list[Entity]] = defaultdict(list)
        self._known = set(map(self._full_name, known))
        full = {
            index: self._introduce(name, self._full_name(name.text))
            for index, name in enumerate(names)
            if name.kind == "person" and _parts(name.text).given
        }
        surnames = {_parts(name.text).surname for name in names if name.kind == "person"} | self._families.keys()
        for name in sorted(names, key=lambda name: -len(name.text)):
            if name.kind in ("organisation", "place") and not self._is_surname(name, surnames):
                self._add_other(name.text, name.kind)
        surnames_used = {_parts(name.text).surname for name in names if " " not in name.text}
        self.references: list[Reference] = []
        for index, name in enumerate(names):
            if index in full:
                reference = Reference(name, full[index], len(self._matches(_parts(name.text))) < 2)
            elif self._is_surname(name, surnames):
                reference = self._by_surname(name)
            elif name.text in self._given and name.kind != "place":
                reference = self._by_given_name(name, surnames_used)
            elif entity := self._others.get(name.text.lower()):
                reference = Reference(name, entity)
            else:
                continue
            reference.entity.count += 1
            if not quoted[index]:
                self._note(reference, self.references[-1] if self.references else None)
            self.references.append(reference)

    def people(self) -> Iterator[Entity]:
        return (person for family in self._families.values() for person in family)

    def mentions(self) -> tuple[Mention, ...]:
        by_name = {entity.name: entity for entity in (*self._others.values(), *self.people())}
        return tuple(entity.mention() for entity in by_name.values())

    def person(self, name: str) -> Entity | None:
        """The one person whom a name from outside the running text means, added if new."""
        parts = _parts(name)
        if parts.given:
            return self._full_name(name)
        family = self._families[parts.surname]
        if not family:
            family.append(Entity(name, "person"))
        return family[0] if len(family) == 1 else None

    def complete_from(self, title: str) -> None:
        """A headline may have the full name of someone whom the text calls only by surname."""
        for family in self._families.values():
            if len(family) == 1 and " " not in (person := family[0]).name and person.name in title:
                names = re.findall(rf"\b(\w+)( [A-Z]\.)? {re.escape(person.name)}\b(?!,? Jr)", title)
                if len(names) == 1 and names[0][0].istitle() and names[0][0].lower() in GIVEN_NAMES - _ALSO_VERBS:
                    person.name = f"{''.join(names[0])} {person.name}"

    def is_overshadowed(self, holder: Entity) -> bool:
        """Whether the story is more about someone whose office it takes as known."""
        return any(
            person.count > holder.count and not person.offices and " " not in person.name for person in self.people()
        )

    def holders(self, office: str | None, *, former: bool) -> list[Entity]:
        return [
            person for person in self.people() if office in person.offices and (office in person.past_offices) == former
        ]

    def labelled(self, name: str, role: str, *, before: int, may_add: bool) -> Entity | None:
        """The person whom a transcript's label names. Of namesakes, it is the one introduced `before` the first turn."""
        family = self._families[_parts(name).surname]
        if len(family) > 1 and " " not in name:
            family = [person for person in family if person.first_seen is not None and person.first_seen < before]
        if " " in name:
            person = self.person(name) if may_add or family else None
        else:
            person = family[0] if len(family) == 1 else self.person(name) if may_add and role and not family else None
        if person and (role := _without_honorifics(role)):
            person.roles[role] += 1
        return person

    def _is_surname(self, name: Name, surnames: set[str]) -> bool:
        parts = _parts(name.text)
        if parts.given or parts.surname not in surnames:
            return False
        # "the Marlowe" is a paper or a hotel, whoever else is called Marlowe.
        has_article = not name.role and self._text.endswith(("the ", "The "), 0, name.start)
        return not (has_article and _STANDS_ALONE.match(self._text, name.end))

    def _matches(self, parts: _Parts) -> list[Entity]:
        family = self._families[parts.surname][-_NAMESAKES:]
        return [person for person in family if _parts(person.name).given and _same_person(parts, _parts(person.name))]

    def _full_name(self, name: str) -> Entity:
        parts = _parts(name)
        longer = [person for person in self._families[parts.surname][-_NAMESAKES:] if person.name.endswith(f" {name}")]
        if matches := self._matches(parts) or longer:
            person = matches[0]
            person.aliases |= {name, person.name}
            if len(parts.given) > len(_parts(person.name).given):
                person.name = name
            return person
        person = Entity(name, "person")
        self._families[parts.surname].append(person)
        self._given[name.split()[0]].append(person)
        return person

    def _by_surname(self, name: Name) -> Reference:
        parts = _parts(name.text)
        family = self._families[parts.surname][-_NAMESAKES:]
        gender, office = _role_gender(name.role), office_of(name.role)
        fitting = [person for person in family if person.may_be(gender) and _has_suffix(person, parts.suffix)]
        holders = [person for person in fitting if office in person.offices and office not in person.past_offices]
        met = [person for person in fitting if person.last_seen is not None or person in self._known]
        if holders:
            met = [person for person in holders if person in met] or holders
        elif office:
            # "Governor Reyes" need not be the Elena Reyes of this story, unless she has just been brought in.
            met = [person for person in met if person in self._known or _may_hold(person, office)]
        elif not met and len(fitting) == 1 and not _is_relative(fitting[0]):
            met = fitting
        if not met:
            bare = next((person for person in family if person.name == recased(name.text)), None)
            if bare is None:
                self._families[parts.surname].append(bare := Entity(recased(name.text), "person"))
            return Reference(name, self._introduce(name, bare), bare.may_be(gender))
        if gender == "female":
            met = [person for person in met if " " in person.name or person.gender] or met
        person, sure = self._among_namesakes(name, met) if len(met) > 1 else (met[0], True)
        if not name.role and person.titled_only:
            sure = False
        if sure:
            person.titled_only = gender == "female" and not person.by_surname
            person.by_surname += gender != "female"
            self._introduce(name, person)
        return Reference(name, person, sure)

    def _among_namesakes(self, name: Name, met: list[Entity]) -> tuple[Entity, bool]:
        """Reporters keep the bare surname for their main subject, and name a relative in full."""
        pronoun = _OWN_PRONOUN.match(self._text, name.end)
        fitting = [person for person in met if pronoun and person.may_be(gender_of(pronoun[1]))] or met
        fitting = [person for person in fitting if not _is_relative(person)] or fitting
        main = max(fitting, key=lambda person: (person.by_surname, person.count))
        acted = [person for person in met if person.last_acted is not None and name.start - person.last_acted < _RECENT]
        latest = max(acted, key=lambda person: person.last_acted or 0, default=main)
        if len(fitting) == 1:
            return main, latest is main or pronoun is not None or (_is_relative(latest) and main.by_surname > 0)
        if latest is not main:
            return latest, False
        rivals = [person for person in fitting if person is not main]
        leads = all(main.by_surname > 2 * rival.by_surname + 1 or main.count >= 3 * rival.count for rival in rivals)
        just_named = any(name.start - (rival.last_seen or 0) < _RECENT and rival in acted for rival in rivals)
        just_acted = (
            main.last_acted == main.last_seen
            and main in acted
            and all((rival.last_seen or 0) < (main.last_seen or 0) for rival in rivals)
        )
        return main, just_acted or (leads and not just_named)

    def _by_given_name(self, name: Name, surnames_used: set[str]) -> Reference:
        """ "Yusuf said", of a child; and "Han said", where the family name comes first."""
        people = self._given[name.text]
        sure = (
            len(people) == 1 and people[0].last_seen is not None and _parts(people[0].name).surname not in surnames_used
        )
        return Reference(name, people[0], sure)

    def _note(self, reference: Reference, before: Reference | None) -> None:
        """Note a name in the reporter's own words."""
        name, entity = reference.name, reference.entity
        entity.last_seen = name.start
        if entity.first_seen is None:
            entity.first_seen = name.start
        if reference.sure and entity.kind == "person" and _ACTS.match(self._text, name.end):
            if not _OBJECT_OF.search(self._text, max(0, name.lead - 9), name.lead):
                entity.last_acted = name.start
        if (
            before
            and before.sure
            and before.name.start >= name.lead
            and name.role.lower().endswith(tuple(ROLES["mouthpieces"]))
        ):
            entity.principal = before.entity
        elif (
            before and before.entity.kind == "person" and _SPEAKS_FOR.fullmatch(self._text, before.name.end, name.lead)
        ):
            before.entity.principal = entity if reference.sure else None

    def _introduce(self, name: Name, person: Entity) -> Entity:
        """Note what the words around a name say of the person."""
        if name.role and (party := _PARTY.search(self._text, name.lead, name.end + 22)):
            person.party = person.party or party[1] or party[2]
        person.gender = person.gender or _role_gender(name.role)
        for role in (_without_honorifics(name.role), self._apposition(name)):
            if role and (office := office_of(role)):
                person.offices.add(office)
                if not ROLES["past"].isdisjoint(words(role)):
                    person.past_offices.add(office)
                if office not in ("republican", "democrat"):
                    person.roles[re.sub(r"^(Former|Then|Acting|Retired)\b", lambda word: word[0].lower(), role)] += 1
        return person

    def _apposition(self, name: Name) -> str:
        if after := _APPOSITION.match(self._text, name.end):
            role = _ROLE_ENDS.sub("", after[1]).strip()
            head = re.split(r" (?:of|for|at|to|with|in|from|on|and) ", role)[0].split()
            is_phrase = head[:1] and head[0].lower() not in _NO_ROLE_START and not head[0].endswith("ing")
            if is_phrase and len(head) < 8 and head[-1].lower() in JOBS | {"member", "general"}:
                return role
        if not name.role and self._text.startswith(",", name.end):
            before = _ROLE_BEFORE.search(self._text, max(0, name.start - 70), name.start)
            if before and before[1].split()[-1].lower() in JOBS and not _NO_ROLE_START & set(before[1].split()):
                return before[1]
        return ""

    def _add_other(self, name: str, kind: EntityKind) -> None:
        """Longer names come first, so that initials find the organisation that they stand for."""
        if known := self._others.get(name.lower()):
            if name.isupper() and name.lower() != known.name.lower():
                known.aliases.add(name)
            return
        entity = self._others[name.lower()] = Entity(name.title() if name.isupper() and len(name) > 6 else name, kind)
        capitals = "".join(word[0] for word in name.split() if word[0].isupper())
        for initials in (capitals, "".join(word[0] for word in name.split() if word != "the").upper()):
            if kind == "organisation" and len(initials) > 2 - (f"({initials})" in self._text[:5000]):
                self._others.setdefault(initials.lower(), entity)


_NO_ROLE_START = frozenset[str]().union(
    *(GRAMMAR[kind] for kind in ("prepositions", "relatives", "coordinators", "subordinators", "pronouns", "be")),
    {"said", "told", "says", "called", "asked", "the", "a"},
)


def _may_hold(person: Entity, office: str) -> bool:
    if not _parts(person.name).given or office not in ROLES["sole"] | {"representative"}:
        return True
    return not person.offices & ROLES["sole"] and not _is_relative(person) and office != "president"


def _role_gender(role: str) -> Gender | None:
    return next(filter(None, map(gender_of, words(role)[-1:])), None)


def _without_honorifics(role: str) -> str:
    kept = role.split()
    while kept and kept[-1].lower().rstrip(".") in ROLES["honorifics"] and kept[-2:] != ["First", "Lady"]:
        kept.pop()
    return " ".join(kept)


def _has_suffix(person: Entity, suffix: str) -> bool:
    return not suffix or suffix == _parts(person.name).suffix


def _is_relative(person: Entity) -> bool:
    """Someone whom the story brings in as another's son or wife, or as Jr."""
    return _parts(person.name).suffix == "jr" or not person.offices.isdisjoint(ROLES["kin"])
