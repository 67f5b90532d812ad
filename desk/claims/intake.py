"""Stage 1: who is said to have said what, when and where."""

import re
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property
from typing import Literal

from ...core.dates import Period
from ...core.terms import STOP_WORDS, stem, words
from ...planner import offices, wording
from ...planner.people import Candidate, Naming, find_names, role_stems
from ...planner.question import Token, tokenise
from ...planner.search import Search
from .frames import Frame, find_date, frames, with_closing_date
from .hype import calm
from .records import Reading
from .settings import ClaimSettings
from .vocabulary import ASSERTING, FRAME_FILLER, HYPOTHETICAL, NEGATIONS, PREPOSITIONS
from .wording import Word, read_words

_NEGATED = re.compile(
    r"\b(?:never|(?:did|has|had)(?: not|n['’]?t))(?: (?:ever|once|actually|really))? *$", re.IGNORECASE
)
_DATED_OCCASION = re.compile(r"\b(?:an?|the|his|her) (?=(?:[A-Z][a-z]+\.? (?:\d\d?,? )?)?(?:19|20)\d\d\b(?!['’]?s))")
_PLACE = re.compile(r"\b(?:in|at) (?:the )?([A-Z][\w'’.-]*(?: [A-Z][\w'’.-]*)*)")
_TOPIC = re.compile(r"\b(?:about|of|regarding|on(?! [A-Z]))\b([^,:]+)")
_SEGMENT = re.compile(r"[,;:()]")
_NOT_THE_SPEAKER = PREPOSITIONS | {"and", "or", "quoting", "said", "says", "that", "which", "whom"}


@dataclass(frozen=True, slots=True)
class Named:
    """Whom the claim's subject may mean, likeliest first."""

    candidates: tuple[Candidate, ...] = ()
    by: Literal["full_name", "surname", "office"] = "full_name"
    words: frozenset[str] = frozenset()
    """The subject's words that this accounts for."""


@dataclass(frozen=True, kw_only=True)
class Claim:
    what: str
    verb: str | None = None
    """None if the claim states a fact, and attributes nothing."""
    named: Named = field(default_factory=Named)
    has_subject: bool = False
    quoted: bool = False
    negated: bool = False
    hedged: bool = False
    """The sentence only supposes, or doubts, that the words were said."""
    period: Period | None = None
    place: str | None = None
    places: tuple[str, ...] = ()
    """The place, and those within it."""
    setting: frozenset[str] = frozenset()
    """The stems of all else that the claim says of the speaker and the occasion."""
    topic: frozenset[str] = frozenset()
    """Those that must stand near the words, such as their subject. A name may stand anywhere in the article."""
    hype: tuple[str, ...] = ()

    @cached_property
    def words(self) -> list[Word]:
        return read_words(self.what)

    @property
    def asserts(self) -> bool:
        return self.verb in ASSERTING

    def has_verb_of(self, narration: str) -> bool:
        """Any verb that asserts stands for any other, but "denied" only for itself."""
        return self.asserts or self.verb in words(narration)

    def reading(self, who: str | None = None) -> Reading:
        lacks: dict[Literal["who", "what", "when"], bool] = {
            "who": not self.named.candidates,
            "what": not self.words,
            "when": not self.period,
        }
        return Reading(
            who=who or next((each.speaker.name for each in self.named.candidates), None),
            what=self.what,
            when=self.period,
            where=self.place,
            quoted=self.quoted,
            negated=self.negated,
            hype=self.hype,
            missing=tuple(part for part, lacking in lacks.items() if lacking),
        )


@dataclass(frozen=True, slots=True)
class Intake:
    readings: tuple[Claim, ...]
    """One; or two, where a closing date may belong to the words or to their saying."""
    as_fact: Claim
    """The whole sentence, cue and all, which a reporter may have written."""


def take_in(search: Search, settings: ClaimSettings, text: str, today: date) -> Intake:
    text, hype = calm(text)
    options = frames(text, today)
    frame, named = options[-1], Named()
    for option in options[:-1] if search.coverage.articles else ():
        period = _dated(option, today)[0]
        if (found := _named(search, _undated(option.subject, today)[1], period)).candidates:
            frame, named = option, found
            break
    else:
        frame = next((option for option in options[:-1] if option.verb in ASSERTING and _is_cue(option, text)), frame)
    other = None if _dated(frame, today)[0] else with_closing_date(frame, today)
    readings = tuple(_claim(each, named, settings, hype, today) for each in (frame, other) if each)
    return Intake(readings, _claim(options[-1], Named(), settings, hype, today))


def _is_cue(frame: Frame, text: str) -> bool:
    """A dash or a colon before words that name nobody is only punctuation."""
    return frame.quoted or frame.verb in words(text) or "according" in words(text)


def _undated(text: str, today: date) -> tuple[Period | None, str]:
    dated = find_date(" ".join(_DATED_OCCASION.sub("", text).split()), today)
    return dated.period, re.sub(r"  +", ", ", dated.rest)


def _dated(frame: Frame, today: date) -> tuple[Period | None, str]:
    return _undated(f"{_NEGATED.sub('', frame.subject)}, {frame.setting}", today)


def _claim(frame: Frame, named: Named, settings: ClaimSettings, hype: tuple[str, ...], today: date) -> Claim:
    period, rest = _dated(frame, today)
    place = settings.region_in(f"{rest} {frame.what}") or next(iter(_PLACE.findall(rest)), None)
    others = set(words(rest.replace("n't", " not").replace("n’t", " not"))) - named.words
    setting = {stem(word) for word in others - STOP_WORDS - FRAME_FILLER if len(word) > 1}
    topic = {stem(word) for phrase in _TOPIC.findall(frame.setting) for word in words(phrase)}
    topic.update(stem(word) for word in words(" ".join(filter(str.islower, rest.split()))))
    return Claim(
        what=frame.what.strip(" ,:"),
        verb=frame.verb if frame.subject or frame.quoted else None,
        named=named,
        has_subject=bool(frame.subject),
        quoted=frame.quoted,
        negated=bool(_NEGATED.search(frame.subject)),
        hedged=not others.isdisjoint(HYPOTHETICAL | NEGATIONS),
        period=period,
        place=place,
        places=tuple(settings.places_in(place)) if place else (),
        setting=frozenset(setting),
        topic=frozenset(topic & setting),
        hype=hype,
    )


def _named(search: Search, subject: str, period: Period | None) -> Named:
    """Nobody, unless exactly one name or office stands where a speaker would."""
    subject = _NEGATED.sub("", subject)
    segments = [found for part in _SEGMENT.split(subject) if (found := _tokens(part))]
    segments = [tokens for tokens in segments if tokens[0].word not in PREPOSITIONS] or segments
    speakers = [
        (tokens, naming)
        for tokens in segments[:4]
        for naming in find_names(search, [*tokens, Token("said")])
        if naming.end <= len(tokens) and _speaks(tokens, naming)
    ]
    people = [pair for pair in speakers if pair[1].candidates[0].is_person] or speakers
    if len(people) == 1 and not people[0][1].stranger:
        tokens, naming = people[0]
        by = "full_name" if naming.in_full or not naming.candidates[0].is_person else "surname"
        return Named(naming.candidates, by, frozenset(token.word for token in tokens[naming.start : naming.end]))
    return _office(search, segments[0], period) if segments and not people else Named()


def _tokens(segment: str) -> list[Token]:
    """In a frame, a name has its capital even as the first word, and may lack it in text of one case."""
    cased = segment != segment.lower() and segment != segment.upper()
    tokens = tokenise(f"x {segment}")[1:]
    return [Token(each.word, each.capitalised if cased else not each.asks, each.possessive) for each in tokens]


def _speaks(tokens: list[Token], naming: Naming) -> bool:
    """Not in "a spokesman for Quill", "Quill's lawyer", "the Quill campaign" or "Quill and Brandt"."""
    before = [token.word for token in tokens[: naming.start] if token.word != "the"][-1:]
    after = [token.word for token in tokens[naming.end : naming.end + 1]]
    if tokens[naming.end - 1].possessive or _NOT_THE_SPEAKER.intersection(before):
        return False
    return all(word in STOP_WORDS | FRAME_FILLER | HYPOTHETICAL and word not in ("and", "or") for word in after)


def _office(search: Search, tokens: list[Token], period: Period | None) -> Named:
    title = [token.word for token in tokens if token.word not in STOP_WORDS | FRAME_FILLER]
    if not wording.OFFICES.intersection(title) or any(token.possessive for token in tokens):
        return Named()
    holders = offices.holders(search, " ".join(title), period or Period())
    fitting = [tenure.holder for tenure in holders if all(tenure.holder.called(role_stems(word)) for word in title)]
    return Named(tuple(fitting), "office", frozenset(title))
