"""What a reader has been told so far, which decides what "she", "Reyes" and "later" would mean to them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import Literal, NamedTuple

from ..core.answers import Citation
from ..core.articles import Span, Statement
from ..core.dates import Period
from ..core.evidence import Source, Speaker
from .lexicon import BODIES, NAME_PARTICLES, NAME_SUFFIXES, NOT_NAMES, TITLE_SPELLINGS
from .passages import Passage
from .times import OTHER_TIMES, YEAR
from .verdicts import Form, Ground, Unproved

_LONGEST_CUE = 120
_QUESTION = re.compile(r"\?|\b(?:Asked|Pressed|Questioned)\b")
_NAME_PAIR = re.compile(r"\b([A-Z][\w'’-]++) (?=([A-Z][\w-]++))")


class Reach(NamedTuple):
    """How a frame is laid out, and so what it would also seem to say of the clauses and sentences beside it."""

    opens_with: Literal["frame", "words", "no_frame"]
    is_introduced: bool = False
    """It opens with an occasion, outlet or topic, which would also govern a second clause."""
    label: Literal["date", "other"] | None = None
    """It opens with a label, as in "2014: ...", which governs the rest of the paragraph."""
    tail: Literal["date", "bracketed_date", "other"] | None = None
    """What follows a quote that follows its verb. It would also govern an earlier clause."""
    is_sequenced: bool = False


NO_FRAME = Reach("no_frame")


@dataclass(frozen=True, slots=True, kw_only=True)
class Proof:
    form: Form
    citations: tuple[Citation, ...] = ()
    evidence: tuple[Ground, ...] = ()
    narration: str = ""
    """Words outside the frame and the quotes, which may name other people."""
    passage: Passage | None = None
    span: Span = (0, 0)
    """The words of `passage` that were used, so that the next sentence can go on from them."""
    statement: Statement | None = None
    """The last statement used, when the sentence has a speaker."""
    when: Period | None = None
    shown: Period | None = None
    """The date that the frame gives."""
    reach: Reach = NO_FRAME
    runs_on: bool = False
    """An extract without quotation marks, which the next sentence may continue."""


def is_body(name: str) -> bool:
    return any(word.lower().rstrip(".") in BODIES for word in name.split()[-1:]) or " of " in name


@lru_cache(maxsize=4096)
def surname(name: str) -> str:
    """The name by which a person is called on second mention. Other names stay whole."""
    words = [word for word in name.replace(",", " ").split() if word.lower() not in NAME_SUFFIXES]
    if len(words) < 2 or is_body(name):
        return name
    first = len(words) - 1
    while first > 1 and words[first - 1].lower() in NAME_PARTICLES:
        first -= 1
    return " ".join(words[first:])


def title_of(role: str) -> str:
    """ "senator", for "Ohio Sen."."""
    title = role.lower().rpartition(" ")[2]
    return TITLE_SPELLINGS.get(title, title)


def names(text: str, name: str) -> bool:
    return name in text and bool(re.search(rf"(?<!\w){re.escape(name)}(?!\w)", text))


class Cast:
    """The people of all the sources."""

    def __init__(self, sources: Sequence[Source]) -> None:
        self._sources = sources

    @cached_property
    def speaking(self) -> set[str]:
        return {each.speaker for source in self._sources for each in source.statements if each.speaker}

    @cached_property
    def by_surname(self) -> dict[str, list[Speaker]]:
        people = {(each.name, each.id): each for source in self._sources for each in source.speakers}
        people |= {(name, ""): Speaker(id="", name=name) for name in self.speaking - {name for name, _ in people}}
        found: dict[str, list[Speaker]] = {}
        for key in sorted(people):
            found.setdefault(surname(key[0]), []).append(people[key])
        return found


@dataclass(slots=True)
class Reader:
    """Only sentences that will be published are heard, so pruning leaves nothing that leans on a removed one."""

    cast: Cast
    last: Proof | None = None
    """The sentence just before, if it is in the same paragraph."""
    spoken: Proof | None = None
    """The latest sentence that rests on a source."""
    date: Period | None = None
    """The date last given, for as long as it is true of the sentences since."""
    label: Proof | None = None
    """The sentence whose label governs this paragraph."""
    after_fact: bool = False
    named: set[tuple[str, str]] = field(default_factory=set[tuple[str, str]])
    recent: list[list[Speaker]] = field(default_factory=list[list[Speaker]])
    """For each sentence since the last that could have named a stranger: whom it named."""
    forenames: dict[str, set[str]] = field(default_factory=dict[str, set[str]])
    roles: set[tuple[str, str]] = field(default_factory=set[tuple[str, str]])
    """The last word of each role that a speaker has had, and their name."""

    def copy(self) -> "Reader":
        forenames = {family: set(words) for family, words in self.forenames.items()}
        return replace(
            self, named=set(self.named), recent=list(self.recent), forenames=forenames, roles=set(self.roles)
        )

    def hear(self, proof: Proof) -> None:
        people = self._people_in(proof.narration)
        if proof.passage and proof.statement and proof.statement.speaker:
            people.append(proof.passage.speaker(proof.statement.speaker))
            self.roles.add((title_of(proof.statement.role or ""), proof.statement.speaker))
        if proof.form in ("extract", "paraphrase"):
            self.recent.clear()
        self.named.update((person.name, person.id) for person in people)
        for forename, family in _NAME_PAIR.findall(proof.narration):
            self.forenames.setdefault(family, set()).add(forename)
            if not proof.statement and not any(family in person.name for person in people):
                people.append(Speaker(id="", name=f"{forename} {family}"))  # "she" could be this stranger
        self.label = proof if proof.reach.label else self.label
        self.recent.append(people)
        self.last, self.after_fact = proof, proof.form == "fact"
        if not self.after_fact:
            self.spoken = proof
            still_holds = self.date and proof.when and self.date.covers(proof.when)
            self.date = proof.shown or (self.date if still_holds else None)

    def comes_from_elsewhere(self, passage: Passage, span: Span) -> bool:
        """Whether the latest sentence from a source is not what the article has before this span."""
        if not (self.spoken and self.spoken.passage):
            return False
        gap = passage.in_body(span)[0] - self.spoken.passage.in_body(self.spoken.span)[1]
        if self.spoken.passage.source.article_id != passage.source.article_id or not 0 <= gap <= _LONGEST_CUE:
            return True
        return bool(_QUESTION.search(passage.text, max(0, span[0] - gap), span[0]))

    def times(self, unit: str | None) -> list[Period]:
        """Each time from which a reader might count "later" or "that year"; none if there is no telling."""
        last = self.spoken
        # A fact may name a year of its own, which "that year" would then mean.
        if not (last and last.when) or self.after_fact or (unit and OTHER_TIMES[unit].search(last.narration.lower())):
            return []
        published = [last.shown] if last.shown and not last.shown.covers(last.when) else []
        words = last.passage.words(last.span) if last.passage and last.form == "quote" and unit == "year" else ""
        told = [Period.of(year) for year in YEAR.findall(words or last.narration) if int(year) != last.when.last.year]
        return [last.when, *published, *(each for each in told if unit or each.last < last.when.first)]

    def has_met(self, speaker: Speaker) -> bool:
        return (speaker.name, speaker.id) in self.named

    def has_met_namesake(self, speaker: Speaker) -> bool:
        family = surname(speaker.name)
        return any(surname(name) == family and (name, key) != (speaker.name, speaker.id) for name, key in self.named)

    def _people_in(self, text: str) -> list[Speaker]:
        found: list[Speaker] = []
        for family, people in self.cast.by_surname.items() if text else ():
            if names(text, family):
                found += [person for person in people if person.name in text] or [
                    person for person in people if (person.name, person.id) in self.named
                ]
        return found

    def knows_by_surname(self, speaker: Speaker, roles: Sequence[str], *, as_the_article_does: bool) -> bool:
        """Whether the surname alone can mean nobody else."""
        family = surname(speaker.name)
        own = " ".join([speaker.name, *speaker.aliases, *roles, *TITLE_SPELLINGS.values()]).lower().split()
        if any(word.lower() not in own for word in self.forenames.get(family, ())):
            return False
        if self.has_met_namesake(speaker):
            return False
        if self.has_met(speaker):
            return True
        others = {(each.name, each.id) for each in self.cast.by_surname.get(family, ())} - {(speaker.name, speaker.id)}
        is_only_speaker = as_the_article_does and not any(name in self.cast.speaking for name, _ in others)
        return not others or is_only_speaker

    def check_surnames(self, proof: Proof, quoted: str, source: Source) -> None:
        """An article's "Reyes" must not pass for another Reyes whom the reader has met, or has just heard."""
        just_heard = self.last and self.last.statement and self.last.statement.speaker
        if (
            just_heard
            and just_heard not in source.text
            and not (proof.statement and proof.statement.speaker == just_heard)
        ):
            _check_surname(just_heard, quoted, source)
            family, forename = surname(just_heard), just_heard.partition(" ")[0]
            namesakes = [each.name for each in source.speakers if each.name.startswith(f"{forename} ")]
            if namesakes and just_heard not in namesakes and _names_alone(quoted, forename):
                raise Unproved("speaker_unclear", f"“{forename}” is not {just_heard}.")
            if names(proof.narration, family) and not any(each.name == just_heard for each in source.speakers):
                for pair in _NAME_PAIR.findall(source.text):
                    if (
                        family in pair
                        and NOT_NAMES.isdisjoint(map(str.lower, pair))
                        and " ".join(pair) not in proof.narration
                    ):
                        raise Unproved("speaker_unclear", f"“{family}” is not {just_heard}.")
        for name, _ in sorted(self.named) if proof.narration else ():
            _check_surname(name, proof.narration, source)

    def has_in_mind(self, speaker: Speaker, gender: str | None) -> bool:
        """Whether a pronoun of this gender, or a bare role, can mean nobody else."""
        for people in reversed(self.recent):
            if meant := {(each.name, each.id) for each in people if not gender or each.gender in (gender, None)}:
                return meant == {(speaker.name, speaker.id)}
        return False


def _check_surname(name: str, words: str, source: Source) -> None:
    family = surname(name)
    if _names_alone(words, family):
        meant = {each.name for each in source.speakers if surname(each.name) == family}
        if meant and name not in meant and not any(map(words.__contains__, meant)):
            raise Unproved("speaker_unclear", f"“{family}” is not {name}.")


def _names_alone(text: str, name: str) -> bool:
    """Not as the start of a longer name."""
    return name in text and bool(re.search(rf"(?<!\w){re.escape(name)}(?!\w| [A-Z][a-z])", text))
