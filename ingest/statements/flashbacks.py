"""Where a story has gone back in time, so that a remark with no date of its own is not of the day of publication."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import pairwise

from ...core.articles import Span
from ...core.dates import Period
from .discourse import Discourse
from .handovers import hands_over
from .people import Entity
from .speech import Speech
from .subjects import NOUNS, PREPOSITIONS, main_subject
from .timing import Time, heads_entry, times
from .tokens import NAME, Sentence
from .verbs import FORMS, REPORTING_FORMS
from .words import GRAMMAR, VERBS

SUBCLAUSE = GRAMMAR["relatives"] | (GRAMMAR["subordinators"] - {"when"}) | {"after", "before", "about"}
LONG_AGO = date.min

_NOW = frozenset({"now", "today", "nowadays", "latest", "recalled", "recalls", "remembered", "remembers"})
_PRESENT_TENSE = frozenset({"is", "are", "has", "have", "will", "says", "say"})
_TALK = GRAMMAR["occasions"] | {
    form
    for form, (stem, tense) in FORMS.items()
    if tense == "past" and stem not in VERBS["thinking"] | {"go", "put", "shoot", "begin", "fire", "follow", "push"}
}
_LEADS_ELSEWHERE = frozenset({"after", "since", "despite", "while", "although", "though", "if"})
_REMINISCES = re.compile(r"\b(?:was|were|had|did|didn['’]t|wasn['’]t|remember|used to|thought|felt|knew)\b")
_TO_THE_REPORTER = re.compile(r"told (?:me|us)\b|in an? (?:recent |phone |telephone )?(?:interview|e-?mail)[.,]")
_IN_A = (["in", "a"], ["in", "an"], ["during", "a"], ["during", "an"], ["at", "a"])
_NEWS = timedelta(7)
"""What is no older than this is part of the day's story."""
_FARTHEST = 24
_REACH = 8
"""The reporter's sentences for which a flashback may last."""


def told_times(sentence: Sentence, today: date, span: Span | None = None, *, later: bool = False) -> Iterator[Time]:
    """The dates in the reporter's own words. Those after today count only if `later` is set."""
    if sentence.is_all_quote:
        return
    for time in times(sentence.text, *(span or (sentence.start, sentence.end)), today):
        is_later = time.said_on and Period.of(time.said_on).first - today > timedelta(1)
        is_this_year = time.said_on == str(today.year) and sentence.text[time.start].isdigit()  # "the 2020 race"
        is_this_year = is_this_year and not sentence.text.endswith((" a ", "n his ", "n her "), 0, time.start)
        if not (sentence.is_quoted(time.start) or is_this_year or (is_later and not later)):
            yield time


@dataclass(frozen=True, slots=True)
class _Past:
    """A time before the day's story, and how its sentence uses it."""

    index: int
    first_day: date
    token: int
    is_fronted: bool
    """It comes before the subject, as in "In 2013, Okafor left"."""
    is_main: bool
    """It is the time of the sentence's own event: not in an aside, nor in what someone is reported to have said."""
    is_of_talk: bool
    is_habit: bool
    """ "Previously" and "in the past" open no scene."""
    is_entry: bool
    """It heads an entry of a chronology, which is all of that time, in whatever tense."""
    is_cause: bool
    """ "After the 2013 vote, Okafor struck back": what follows is no earlier, and likely not much later."""


@dataclass(frozen=True, slots=True)
class _Setting:
    """What one sentence says about when it is."""

    is_today: bool
    in_present_tense: bool
    past: tuple[_Past, ...]


class Flashbacks:
    """Asked about the speeches of one article, in their order."""

    def __init__(self, discourse: Discourse, published: date) -> None:
        self._discourse, self._published = discourse, published
        self._told: dict[int, list[Time]] = {}
        self._settings: dict[int, _Setting] = {}
        self._last_spoke: dict[Entity | None, tuple[int, date | None]] = {}
        """Each speaker's last sentence, and the first day that it may be of, if that is in the past."""
        self._heard_today: set[Entity | None] = set()

    def note(self, speech: Speech, earliest: date | None) -> None:
        """`earliest` is the first day on which the speech may have been made; None if nothing tells."""
        if not (speaker := speech.voice.entity) or (speech.cue and speech.cue.relative):
            return
        is_old = earliest is not None and self._published - earliest > _NEWS
        is_aside = earliest == LONG_AGO and speech.cue and speech.cue.perfect  # "has said" leaves the story in today
        self._last_spoke[speaker] = speech.index, earliest if is_old and not is_aside else None
        if (earliest and not is_old) or self._is_interview(speech):
            self._heard_today.add(speaker)

    def last_earliest(self, speech: Speech) -> date | None:
        return self._last_spoke.get(speech.voice.entity, (-1, None))[1]

    def earliest(self, speech: Speech) -> date | None:
        """The first day of the past that the story is in when it comes to a speech. None if it is in the present."""
        if self._is_interview(speech):
            return None
        spoke_at, spoke_on = self._last_spoke.get(speech.voice.entity, (-1, None))
        passed = in_present_tense = 0
        back = range(speech.index, max(-1, speech.index - _FARTHEST), -1)
        if not spoke_on and not any(self._is_past(time) for index in back[: _REACH + 1] for time in self._times(index)):
            return None
        for index in back:
            if index == spoke_at and (spoke_on or index == speech.index):
                return spoke_on
            if self._discourse.sentences[index].is_all_quote:
                continue
            setting = self._setting(index)
            if setting.is_today:
                return None
            for past in setting.past:
                distance = passed + 2 * in_present_tense
                if self._dates_own(speech, past) if index == speech.index else distance <= self._reach(speech, past):
                    return past.first_day
            passed += 1
            in_present_tense += index < speech.index and setting.in_present_tense
            if passed > _REACH or in_present_tense > 1 or (index <= spoke_at and passed > 1):
                return None
        return None

    def _reach(self, speech: Speech, past: _Past) -> int:
        """For how many sentences a past time stays that of this speech; 0 if it never is."""
        speaker, sentence = speech.voice.entity, self._discourse.sentences[past.index]
        spoke_at, spoke_on = self._last_spoke.get(speaker, (-1, LONG_AGO))
        if past.is_entry:
            return _REACH
        is_set = past.is_fronted or past.is_main or past.is_cause
        if past.is_habit or (not spoke_on and spoke_at >= past.index):
            return 0
        if not is_set:
            return 2 * (speaker not in self._heard_today and self._is_in_event(speech, past))
        topic = self._discourse.topic(past.index)
        takes_part = any(each.entity is speaker for each in sentence.references) or (
            topic and topic.is_same(speech.voice)
        )
        if takes_part and past.is_of_talk:
            return 2 if speaker in self._heard_today else 5
        looks_back = not (past.is_of_talk and past.is_fronted) and _REMINISCES.search(sentence.text, *speech.span)
        if speech.kind != "direct" or looks_back:
            return 0
        if speaker in self._heard_today:
            return int(bool(takes_part) and past.is_fronted and not self._setting(past.index).in_present_tense)
        if takes_part:
            goes_on = not spoke_on and spoke_at >= past.index - 2
            if goes_on or self._setting(past.index).in_present_tense:
                return 0
            return 3 if past.is_fronted else int(self._has_occasion(speech))
        # Someone who is first named after their words is commenting on the events, and was no part of them.
        comments = (not speaker or (speaker.first_seen or 0) > sentence.end) and _is_tagged(speech)
        if not past.is_fronted or past.first_day == LONG_AGO or comments:
            return 0
        return 3 if past.is_of_talk else int(bool(spoke_on))

    def _dates_own(self, speech: Speech, past: _Past) -> bool:
        """ "In 2011 the mill closed, and Okafor called it", "she said after the vote in 2011"."""
        cue = speech.cue
        if not cue or past.token < cue.subject.first:
            return (past.is_fronted or past.is_main or past.is_entry) and not (
                speech.kind == "indirect" and _is_tagged(speech)
            )
        between = {token.key for token in self._discourse.sentences[speech.index].tokens[cue.after : past.token]}
        is_whole = speech.kind == "direct" and not speech.fragment
        return is_whole and bool(between & {"after", "when"}) and between.isdisjoint((",", "asked", "about"))

    def _is_in_event(self, speech: Speech, past: _Past) -> bool:
        """ "It recalls 2017, when Okafor began a feud.", and then what she tweeted."""
        sentence = self._discourse.sentences[past.index]
        near = sentence.tokens[max(0, past.token - 10) : past.token + 6]
        is_named = any(each.reference and each.reference.entity is speech.voice.entity for each in near)
        is_background = any(each.key in ("who", "which") for each in near)
        is_dated = past.first_day != LONG_AGO and speech.kind == "direct"
        return is_dated and is_named and not is_background and self._has_occasion(speech)

    def _has_occasion(self, speech: Speech) -> bool:
        """ "She tweeted", "she said at a rally": words that a reporter has looked up, and was not told."""
        if not (cue := speech.cue):
            return hands_over(self._discourse.sentences[speech.index - 1])
        rest = [token.key for token in self._discourse.sentences[speech.index].tokens[cue.after : cue.after + 8]]
        is_placed = rest[0] in ("at", "during", "in", "on", "about") and {"statement", "email"}.isdisjoint(rest)
        return is_placed or cue.stem in VERBS["public"]

    def _is_interview(self, speech: Speech) -> bool:
        sentence = self._discourse.sentences[speech.index]
        found = not sentence.is_all_quote and _TO_THE_REPORTER.search(sentence.text, sentence.start, sentence.end)
        return bool((speech.cue and speech.cue.present) or (found and not sentence.is_quoted(found.start())))

    def _setting(self, index: int) -> _Setting:
        if index not in self._settings:
            sentence = self._discourse.sentences[index]
            self._settings[index] = _setting_of(sentence, index, self._times(index), self._published)
        return self._settings[index]

    def _is_past(self, time: Time) -> bool:
        return not time.said_on or self._published - Period.of(time.said_on).first > _NEWS

    def _times(self, index: int) -> list[Time]:
        if index not in self._told:
            self._told[index] = list(told_times(self._discourse.sentences[index], self._published))
        return self._told[index]


def _setting_of(sentence: Sentence, index: int, told: list[Time], today: date) -> _Setting:
    keys = [token.key for token in sentence.tokens]
    is_new = "new" in keys and any(one == "new" and other in GRAMMAR["occasions"] for one, other in pairwise(keys))
    if is_new or not _NOW.isdisjoint(keys):
        return _Setting(True, True, ())
    past: list[_Past] = []
    for time in told:
        period = Period.of(time.said_on) if time.said_on else None
        if period and today - period.first <= _NEWS:
            return _Setting(True, True, ())
        if not period or period.last < today or sentence.text.endswith("arlier ", 0, time.start):
            at = next((at for at, token in enumerate(sentence.tokens) if token.end > time.start), 1)
            subject = main_subject(sentence.tokens)
            is_fronted = bool(subject and at < subject.first) and keys[1] not in _LEADS_ELSEWHERE
            is_of_talk = not _TALK.isdisjoint(keys if is_fronted else keys[max(0, at - 14) : at + 6])
            first_day = period.first if period else LONG_AGO
            is_habit = sentence.text[time.start : time.end].lower() in ("previously", "in the past", "recently")
            is_entry = heads_entry(sentence.text, time.start, time.end)
            is_cause = bool(period and subject and at < subject.first) and keys[1] == "after"
            is_main = _is_in_main_clause(keys, at) or _dates_occasion(sentence, keys, at)
            past.append(_Past(index, first_day, at, is_fronted, is_main, is_of_talk, is_habit, is_entry, is_cause))
    return _Setting(False, not _PRESENT_TENSE.isdisjoint(keys), tuple(past))


def _is_tagged(speech: Speech) -> bool:
    return bool(speech.cue and speech.voice.span and speech.span[0] < speech.voice.span[0])


def _is_in_main_clause(keys: list[str], at: int) -> bool:
    before = keys[2:at]
    if "who" in before and "," in before[(who := before.index("who")) :]:  # past "Okafor, who runs the mill,"
        before = before[:who] + before[before.index(",", who) :]
    in_apposition = keys[1:3] == [NAME, ","] and before.count(",") == 1 and "," in keys[at:]
    has_that = any(one == "that" and other not in GRAMMAR["utterances"] for one, other in pairwise(keys[4 : at + 1]))
    is_cleft = keys[1:3] == ["it", "was"]  # "It was this that led Okafor to"
    in_subclause = not (SUBCLAUSE - {"that"}).isdisjoint(before) or (has_that and not is_cleft)
    names_event = keys[at - 1] == "of" and keys[at - 2] not in GRAMMAR["times"] | {
        "end",
        "start",
    }  # "the flood of 2011"
    return not (in_apposition or in_subclause or names_event or _is_reported(keys, at))


def _dates_occasion(sentence: Sentence, keys: list[str], at: int) -> bool:
    """ "Okafor denied that the pier was late in an interview last month": the interview is hers."""
    start = next((each for each in range(at - 2, max(0, at - 6), -1) if keys[each : each + 2] in _IN_A), 0)
    if not start or GRAMMAR["occasions"].isdisjoint(keys[start : at + 4]):
        return False
    people = {each.reference.entity for each in sentence.tokens[:start] if each.reference and each.is_person}
    return len(people) < 2 and "who" not in keys[:start]


def _is_reported(keys: list[str], at: int) -> bool:
    verb = next((index for index in range(at) if keys[index] in REPORTING_FORMS and keys[index] not in NOUNS), at)
    is_setting = verb == at or keys[verb + 1] in PREPOSITIONS or keys[verb + 1] in GRAMMAR["times"]
    return at - verb > (8 if is_setting or keys[verb] not in ("said", "says") else 1)
