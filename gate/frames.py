"""The frame around a quote or an extract. Each of its words must belong to a phrase that the source bears out."""

import re
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from datetime import timedelta
from functools import lru_cache
from typing import Literal

from ..core.dates import Period
from ..core.evidence import Source
from .lexicon import ARTICLES, CONTINUING_VERBS, IDIOMS, OCCASIONS, OPINION_PIECES, PRONOUN_GENDERS, VENUES
from .placing import LABEL_END, check_placing
from .prose import LIST_MARK, QUOTE, fold, tidy
from .reader import Reach, Reader, surname
from .times import DATE, DAY_OF_YEAR, RELATIVE, SEQUENCE, WEEKDAY, in_sequence, period_of
from .verdicts import Unproved

LONGEST_FRAME = 600

_END = r"(?![\w'-])"
_OCCASION = "|".join(sorted(OCCASIONS | OPINION_PIECES | ARTICLES, key=lambda word: (-len(word), word)))
_PUNCTUATION = re.compile(rf"(?:^{LIST_MARK})?(?:[ ,:()—–]|\*\*|\.(?=[ *)]*(?:$|[({QUOTE}]))|(?<=[0-9])\.(?!\.))*")
_WORD_END = re.compile(_END)
_DATED = re.compile(
    rf"(?:(?:speaking |back )?(?:on|in|during) |^by |(?=[a-z])|(?<=[(,] )|(?<=\()|(?=[^:{QUOTE}]{{4,20}}:))"
    rf"(?P<date>{DATE})(?: remarks| comments)?{_END}"
)
_SAME_YEAR = re.compile(rf"on (?P<day>{DAY_OF_YEAR}){_END}")
_SEQUENCE = re.compile(SEQUENCE + _END)
_PIECE = re.compile(rf"(?:in|according to) (?:remarks|comments|(?:an?|the) (?:(?P<date>{DATE}),? )?)")
_PIECE_KIND = re.compile(rf" ?(?P<occasion>{_OCCASION})?(?P<published> (?:published|reported|quoted))?{_END}")
_BARE_REPORT = re.compile(rf"in (?:an?|the) (?:{DATE},? )?report")
_PIECE_OUTLET = re.compile(r" (?:by|in|from) ")
_PIECE_DATE = re.compile(rf" (?:on|in|from|dated) (?P<date>{DATE}){_END}")
_AT_OCCASION = re.compile(
    rf"(?:speaking )?(?:in|at|during) an? (?:(?P<date>{DATE}),? )?(?P<occasion>{_OCCASION}){_END}"
)
_REPORTED = re.compile(rf" (?:reported(?: (?:on|in) (?P<date>{DATE}))?(?: that)?|quoted(?= .* as saying)){_END}")
_CREDIT = re.compile(rf", (?P<date>{DATE})\)")
_AS_REPORTED = re.compile(rf"as reported (?:on|in) (?P<date>{DATE}){_END}")
_OUTLET_LEAD = re.compile(r"(?:according to|as reported (?:by|in)|as quoted (?:by|in)) ")
_TOPIC = re.compile(
    r"(?:(?:speaking|commenting) (?:of|about|on)|of|about|on|regarding) (?P<topic>[\w' -]{1,80}?)"
    rf"(?= ?[,:.{QUOTE}]|$| (?:on|in) {DATE})"
)
_TIME_WORDS = re.compile(rf"(?:\S+ ){{0,3}}?(?:{DATE}|{DAY_OF_YEAR}|{WEEKDAY}|{RELATIVE}){_END}")
# W who, V verb, Q quote, T "that", A "according to", S "as", + "adding", and the colon or dash that stands for a verb
_SHAPE = re.compile(r"S?WVT?Q(?:\+Q)?|W:Q|Q-WV?|AWQ|QAW|QS?(?:WV|VW)(?:\+?Q)?")
_JOINTS = {"that": "T", "adding": "+", "and added": "+", "according to": "A", "in the words of": "A", "as": "S"}
_VERY_WORDS = re.compile(rf"\bin the words of|'s words\b|: ?{QUOTE}|{QUOTE} [—–]")
_AT_ONCE = ("then", "afterward", "afterwards")
_SHORTEST_SURE_GAP = timedelta(days=3)
_LONGEST_DELAY = timedelta(days=31)


@dataclass(frozen=True, slots=True, kw_only=True)
class Setting:
    """All that a frame may say about some words. Phrases are in the form that `plain` gives."""

    source: Source
    when: Period | None
    is_assumed: bool = False
    """The date is only that of publication."""
    who: str
    subjects: Mapping[str, bool]
    """Each way to name who speaks, and whether a reader would understand it at this point."""
    verbs: Collection[str]
    phrases: Collection[str] = ()
    """The article's own words for the occasion."""
    occasions: Collection[str] = ()
    is_about: Callable[[str], bool] = lambda topic: False
    stranger: str = "wrong_speaker"
    """The fault of naming someone else."""
    is_verbatim: bool = True


def plain(text: str) -> str:
    return fold(tidy(text)).lower()


plain_name = lru_cache(maxsize=4096)(plain)
"""For names and roles, which come up again and again."""


def outlet_names(source: Source) -> list[str]:
    name = plain_name(source.outlet or "").removeprefix("the ")
    return [name, f"the {name}"] if name else []


def _true_date(spelt: str, truth: Period) -> Period:
    shown = period_of(spelt)
    if not shown.covers(truth):
        known = f"{truth.first}" if truth.first == truth.last else f"only {truth.first} to {truth.last}"
        raise Unproved("wrong_date", f"It gives {known}.")
    return shown


class Frame:
    """Reads a frame, with `QUOTE` where the words stand, and raises `Unproved` at the first phrase that fails."""

    def __init__(self, text: str, setting: Setting, reader: Reader) -> None:
        self.when = setting.when
        self.shown: Period | None = None
        """The date that the frame gives."""
        self.marks_genre = self._is_introduced = False
        self._tail: Literal["date", "bracketed_date", "other"] | None = None
        self._label: Literal["date", "other"] | None = None
        self._text, self._setting, self._reader = fold(text).lower(), setting, reader
        self._published = Period(setting.source.published, setting.source.published)
        self._shape = ""
        self._gives_said = self._leans_back = self._outlet_speaks = False
        self._sequence: list[re.Match[str]] = []
        self._circumstances: list[tuple[int, int, int]] = []
        """Each bare time or place: its index in the shape, and its span."""
        if len(text) > LONGEST_FRAME:
            raise Unproved("frame_not_proved")
        at = self._skip(0)
        while at < len(self._text):
            at = self._skip(self._read(at))
        if "W" not in self._shape:
            raise Unproved(setting.stranger, f"The words are those of {setting.who}.")
        # "According to Reyes, the Ledger reported" gives the words to the outlet.
        if not _SHAPE.fullmatch(self._shape) or (self._outlet_speaks and "V" not in self._shape):
            raise Unproved("frame_not_proved")
        if not setting.is_verbatim and ("S" in self._shape or _VERY_WORDS.search(self._text)):
            raise Unproved(
                "frame_not_proved", "Reported speech is not the speaker's very words, nor the outlet's view."
            )
        check_placing(self._text, self._shape, self._circumstances)
        self.is_placed = bool(self.shown or self._sequence)
        opens_with = "words" if self._shape[0] == "Q" else "frame"
        is_introduced = self._is_introduced or (self._shape[0] == "A" and not setting.is_verbatim)
        self.reach = Reach(opens_with, is_introduced, self._label, self._tail, bool(self._sequence))
        self._check_sequence()
        self._check_recalled()
        self._check_implied_date()

    def _skip(self, at: int) -> int:
        punctuation = _PUNCTUATION.match(self._text, at)
        return punctuation.end() if punctuation else at

    def _longest(self, phrases: Collection[str], at: int) -> str:
        rest, longest = self._text[at:], ""
        for each in filter(rest.startswith, phrases):
            if len(each) > len(longest) and _WORD_END.match(rest, len(each)):
                longest = each
        return longest

    def _read(self, at: int) -> int:
        if self._text[at] == QUOTE:
            self._shape += ":Q" if self._shape == "W" and self._text.endswith(": ", 0, at) else "Q"
            return at + 1
        if self._shape.endswith("T"):  # "said that in 2014 ..." would make the rest a part of what was said
            raise self._fault(at)
        if end := self._subject(at):
            return end
        if end := self._date(at):
            return self._note("date", at, end, is_bare=True)
        if end := self._verb(at):
            return end
        if end := self._piece(at):
            return self._note("other", at, end, is_bare=False)
        if end := self._occasion(at):
            return self._note("other", at, end, is_bare=True)
        if end := self._outlet(at):
            return self._note("other", at, end, is_bare=self._shape in ("Q", "AW"))
        if end := self._link(at):
            return end
        if end := self._topic(at):
            completes = self._shape == "Q" or (self._shape.endswith("Q") and self._text.startswith("about ", at))
            return self._note("other", at, end, is_bare=completes)
        raise self._fault(at)

    def _note(self, kind: Literal["date", "other"], start: int, end: int, *, is_bare: bool) -> int:
        """Records where a circumstance stands. A bare one does not itself say that it is about the speaking."""
        if is_bare:
            self._circumstances.append((len(self._shape), start, end))
        if not self._shape:
            self._is_introduced |= kind == "other"
            self._label = kind if LABEL_END.match(self._text, end) else self._label
        elif self._shape.endswith("VQ") and self._tail != "other":
            self._tail = "bracketed_date" if kind == "date" and "(" in self._text[:start] else kind
        return end

    def _subject(self, at: int) -> int | None:
        if "W" in self._shape or not (subject := self._longest(self._setting.subjects, at)):
            return None
        if not self._setting.subjects[subject]:
            raise Unproved("speaker_unclear")
        self._shape += "-W" if self._shape == "Q" and re.fullmatch(f"{QUOTE} [—–] ?", self._text[:at]) else "W"
        self._leans_back |= subject in PRONOUN_GENDERS or (
            subject.startswith("the ") and surname(self._setting.who).lower() not in subject
        )
        self.marks_genre |= any(piece in subject for piece in OPINION_PIECES)
        return at + len(subject)

    def _verb(self, at: int) -> int | None:
        if "V" in self._shape or not (verb := self._longest(self._setting.verbs, at)):
            return None
        if " quoted " in verb:
            self._check_time_of_outlet()
        self._shape += "V"
        self._leans_back |= verb in CONTINUING_VERBS
        return at + len(verb)

    def _date(self, at: int) -> int | None:
        if dated := _DATED.match(self._text, at):
            self._check_said(dated["date"])
            return dated.end()
        if (day := _SAME_YEAR.match(self._text, at)) and (times := self._reader.times("year")):
            for time in times:
                self._check_said(f"{day['day']} {time.last.year}")
            return day.end()
        return None

    def _check_said(self, spelt: str) -> None:
        if not self.when:
            raise Unproved("wrong_date", "The statement has no known date: give the day of publication as such.")
        self.shown, self._gives_said = _true_date(spelt, self.when), True

    def _check_published(self, spelt: str | None) -> None:
        if spelt:
            shown = _true_date(spelt, self._published)
            self.shown = self.shown or shown

    def _check_recalled(self) -> None:
        """An old remark under only the date of the article that recalls it would pass for a new one."""
        if not self._gives_said and self.when and self.shown and self.shown.first - self.when.last > _LONGEST_DELAY:
            raise Unproved("wrong_date", f"The article recalls a remark of {self.when.last.year}: give its date.")

    def _check_time_of_outlet(self) -> None:
        """In "In 2009, the Ledger reported that Reyes said", the year is the article's too."""
        is_recalled = self.when and self._published.first - self.when.last > _LONGEST_DELAY
        if is_recalled and (self._sequence or (self.shown and not self.shown.covers(self._published))):
            raise Unproved("wrong_date", "Beside the outlet, a date is that of publication.")

    def _check_implied_date(self) -> None:
        """A bare "she said" or "Reyes also said" stays at the date of the sentence before."""
        last, date, label = self._reader.spoken, self._reader.date, self._reader.label
        if label and label.shown and not self.is_placed and not (self.when and label.shown.covers(self.when)):
            raise Unproved("wrong_date", "Without a date of its own, it takes that of its paragraph's label.")
        if not (self._leans_back and last and date) or self.is_placed or self.when == last.when:
            return
        if not (self.when and date.covers(self.when)):
            raise Unproved("wrong_date", "Without a date of its own, it takes that of the sentence before.")

    def _piece(self, at: int) -> int | None:
        """The article itself: "in remarks published on DATE", "in a 2014 Ledger story", "according to a report"."""
        text = self._text
        if not (piece := _PIECE.match(text, at)):
            return None
        outlets = outlet_names(self._setting.source)
        kind = _PIECE_KIND.match(text, piece.end() + len(self._longest(outlets, piece.end())))
        if not kind or not (kind["published"] or kind["occasion"] in ARTICLES):
            return None
        if kind["occasion"] and kind["occasion"] not in ARTICLES:
            self._check_occasion(kind["occasion"])
        self._check_published(piece["date"])
        at = kind.end()
        if (link := _PIECE_OUTLET.match(text, at)) and (outlet := self._longest(outlets, link.end())):
            at = link.end() + len(outlet)
        if _BARE_REPORT.fullmatch(text, piece.start(), at):
            raise Unproved("wrong_outlet", "It would pass for the speaker's own report: name the outlet.")
        if dated := _PIECE_DATE.match(text, at):
            self._check_published(dated["date"])
        return dated.end() if dated else at

    def _occasion(self, at: int) -> int | None:
        if self._shape.endswith("W") and self._text.startswith("of ", at):
            return None  # "Reyes of Acme" works there
        for start in (at, at + len("speaking ")) if self._text.startswith("speaking ", at) else (at,):
            if phrase := self._longest(self._setting.phrases, start):
                return start + len(phrase)
        if not (match := _AT_OCCASION.match(self._text, at)):
            return None
        self._check_occasion(match["occasion"])
        if match["date"]:
            self._check_said(match["date"])
        return match.end()

    def _check_occasion(self, occasion: str) -> None:
        if occasion not in self._setting.occasions:
            raise Unproved("wrong_outlet")
        self.marks_genre = True

    def _outlet(self, at: int) -> int | None:
        if dated := _AS_REPORTED.match(self._text, at):
            self._check_published(dated["date"])
            return dated.end()
        lead = _OUTLET_LEAD.match(self._text, at)
        start = lead.end() if lead else at
        name = self._longest(outlet_names(self._setting.source), start)
        if not name or name in self._setting.subjects:
            return None
        if self._shape.endswith("WV") and "Q" not in self._shape and not self._text.endswith(", ", 0, at):
            return None  # "Reyes said the Ledger reported ..." gives the words to the outlet
        if lead:
            dated = _PIECE_DATE.match(self._text, start + len(name))
            self._check_published(dated["date"] if dated else None)
            return dated.end() if dated else start + len(name)
        if self._text.endswith("(", 0, at) and (credit := _CREDIT.match(self._text, start + len(name))):
            self._check_published(credit["date"])
            return credit.end()
        if not (reported := _REPORTED.match(self._text, start + len(name))):
            return None
        if not self._shape and not reported["date"]:
            self._check_time_of_outlet()
        self._check_published(reported["date"])
        self._outlet_speaks = True
        return reported.end()

    def _link(self, at: int) -> int | None:
        sequence = _SEQUENCE.match(self._text, at)
        if sequence and (sequence["unit"] or sequence["order"]):
            self._sequence.append(sequence)
            self._circumstances.append((len(self._shape), *sequence.span()))
            return sequence.end()
        if not self._shape and self._text.startswith("in ", at):  # "In Reyes's words"
            for name, is_clear in self._setting.subjects.items():
                if is_clear and self._text.startswith(phrase := f"in {name}'s words", at):
                    self._shape = "AW"
                    return at + len(phrase)
        joint = self._longest(_JOINTS, at)
        if not joint or (_JOINTS[joint] in "AS" and not self._longest(self._setting.subjects, at + len(joint) + 1)):
            return None
        self._shape += _JOINTS[joint]
        return at + len(joint)

    def _topic(self, at: int) -> int | None:
        topic = _TOPIC.match(self._text, at)
        # Straight after the name, "of the Harbour Board" would be a role.
        if not topic or self._shape.endswith("W") or _TIME_WORDS.match(self._text, at):
            return None
        words = topic["topic"].split() or [""]
        is_venue = "on" in self._text[at : topic.start("topic")].split() and words[-1] in VENUES
        if is_venue or "behalf" in words or topic["topic"] in IDIOMS or not self._setting.is_about(topic["topic"]):
            raise Unproved("topic_not_proved")
        return topic.end()

    def _check_sequence(self) -> None:
        before, when = self._reader.spoken, self.when
        for words in self._sequence:
            times = self._reader.times(words["unit"])
            is_clear = before and when and times and all(in_sequence(words, time, when) for time in times)
            if is_clear and before and when and (words["order"] or words["next"]):
                # A day assumed from publication may be a little late, so it cannot order two close remarks.
                is_assumed = self._setting.is_assumed or (before.statement and before.statement.date_basis == "assumed")
                is_clear = not (is_assumed and abs(times[0].last - when.last) < _SHORTEST_SURE_GAP)
                if words[0] in _AT_ONCE and not self.shown:
                    is_clear = is_clear and when.last - times[0].first < _LONGEST_DELAY
            if not is_clear:
                raise Unproved("wrong_date", f"“{words[0]}” does not follow from the sentence before.")

    def _fault(self, at: int) -> Unproved:
        """The likeliest reason why the words at this point are no part of a frame."""
        setting, rest = self._setting, self._text[at:]
        stray = f"Not proved: “{rest.split(QUOTE)[0].strip(' ,:.')[:80]}”."
        if _TIME_WORDS.match(rest):
            return Unproved("wrong_date", stray)
        if rest.startswith(("told ", "according to ")) and "W" in self._shape:
            return Unproved("wrong_outlet", stray)
        if "W" in self._shape:
            is_role = self._shape.endswith("W") and re.match(r"(?:the|an?|then|former|of)\b", rest)
            return Unproved("wrong_role" if is_role else "frame_not_proved", stray)
        starts = [word.start() + at for word in re.finditer(r"(?<![\w'-])\w", rest)]
        for count, start in enumerate(starts):
            if subject := self._longest(setting.subjects, start):
                if (
                    count > 3
                    or "," in self._text[at:start]
                    or subject in PRONOUN_GENDERS
                    or rest.startswith(("but ", "and ", "yet "))
                ):
                    return Unproved("frame_not_proved", stray)
                if setting.stranger == "wrong_speaker" and plain(setting.who) in subject:
                    return Unproved("wrong_role", stray)
                break
        return Unproved(setting.stranger, f"The words are those of {setting.who}.")
