"""When each statement was said: from its own cue, from the occasion that it carries on, or else from publication."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date, timedelta

from ...core.articles import DateBasis, Span
from ...core.dates import PartialDate, Period
from .cues import REPORTING_FORMS, Cue
from .discourse import Discourse
from .speech import Speech
from .subjects import main_subject
from .timing import Time, covering, times
from .tokens import EDGE, QUOTE, Sentence
from .words import GRAMMAR, VERBS, any_of

_UPDATE = re.compile(r"^\W*update[d]?\b[^\n]{0,50}", re.IGNORECASE | re.MULTILINE)
_OTHER_CLAUSE = GRAMMAR["relatives"] | GRAMMAR["subordinators"] | {"after", "before", "about", "of", "referring"}
_SUBCLAUSE = GRAMMAR["relatives"] | (GRAMMAR["subordinators"] - {"when"}) | {"after", "before", "about"}
_THE_OCCASION = re.compile(
    rf"\b(?:[Ii]n|[Dd]uring|[Aa]t) th(?:e|at) (?:[a-z]+ )?({any_of(GRAMMAR['occasions'])})\b(?! [a-z]+ (?:[A-Z]|the))"
)
_NEW_OCCASION = frozenset({"now", "today", "recently", "recent", "interview", "statement", "email", "told"})
_SAME_OCCASION = 3
"""Sentences within which the same speaker is taken to be still speaking on the same occasion."""


@dataclass(frozen=True, slots=True)
class Dated:
    said_on: PartialDate | None
    basis: DateBasis


_UNDATED = Dated(None, "unknown")


def date_speeches(speeches: Sequence[Speech], discourse: Discourse, published: date) -> Iterator[Dated]:
    last: tuple[Speech, Dated] | None = None
    updates = _updates(discourse.sentences[0].text, published) if discourse.sentences else []
    latest = published  # the last day on which the story has someone speak
    for speech in speeches:
        day = max([published, *(day for at, day in updates if at < speech.span[0])])
        if speech.index < 0:
            dated = None
        elif last and (speech.joins or speech.follows is last[0]) and (not speech.cue or speech.index == last[0].index):
            dated = last[1]
        else:
            dated = _own(speech, discourse, day) or (last and _carried(speech, *last, discourse, day))
            dated = dated or _same_occasion(speech, discourse, day) or _from_scene(speech, discourse, day)
        if dated is None:
            said_on = covering(day, max(day, latest))
            dated = Dated(said_on, "assumed") if said_on else _UNDATED
        elif dated.said_on and Period.of(dated.said_on).first > published + timedelta(1):
            latest = max(latest, Period.of(dated.said_on).first)
        if not (last and last[0].index == speech.index and speech.kind == "indirect"):  # an aside in the same sentence
            last = speech, dated
        yield dated


def _updates(text: str, published: date) -> list[tuple[int, date]]:
    """Where "Update, May 4, 2023:" opens a later addition, and its day."""
    found: list[tuple[int, date]] = []
    for note in _UPDATE.finditer(text):
        for time in times(text, *note.span(), published):
            if time.said_on and len(time.said_on) == 10 and note.start() > 0:
                found.append((note.start(), date.fromisoformat(time.said_on)))
    return found[:20]


def _own(speech: Speech, discourse: Discourse, published: date) -> Dated | None:
    sentence, cue = discourse.sentences[speech.index], speech.cue
    if not cue:
        return None
    found = [time for span in _cue_spans(sentence, cue, speech) for time in _times(sentence, span, published)]
    if stated := _most_exact(found):
        return stated
    if any(time.points_back for time in found) or sentence.tokens[cue.after].key == "then":
        return _earlier_date(speech.index, discourse, published) or _UNDATED
    return _UNDATED if found or (cue.perfect and _is_habit(sentence, cue)) else None


def _is_habit(sentence: Sentence, cue: Cue) -> bool:
    """ "Has said" recalls older words, except in the opening line of a story, where it is the news."""
    return sentence.paragraph > 1 or any(token.key in ("long", "often", "had") for token in sentence.tokens[: cue.verb])


def _times(sentence: Sentence, span: Span, published: date) -> Iterator[Time]:
    for time in times(sentence.text, *span, published):
        if any(quote.outer[0] <= time.start < quote.outer[1] for quote in sentence.quotes):
            continue
        if time.said_on and len(time.said_on) == 4 and int(time.said_on) >= published.year:
            if sentence.text[time.start].isdigit() and not sentence.text.endswith("n ", 0, time.start):
                continue  # "the 2020 candidate"
        yield time


def _most_exact(found: Sequence[Time]) -> Dated | None:
    dates = [time.said_on for time in found if time.said_on]
    if not dates:
        return None
    # "on Monday" beside "in 2013" is a Monday in 2013 only if the weekday's own date agrees.
    return Dated(max((each for each in dates if each.startswith(dates[0])), key=len), "stated")


def _cue_spans(sentence: Sentence, cue: Cue, speech: Speech) -> Iterator[Span]:
    """The stretches in which a date belongs to the verb, the nearest first."""
    tokens = sentence.tokens
    end = cue.after
    if cue.inverted and tokens[end].key == ",":  # past the speaker's job: 'said Okafor, a nurse, on Monday'
        end = next((at for at in range(end + 1, len(tokens) - 1) if tokens[at].key == ","), end) + 1
        if tokens[end].key not in ("in", "on", "at", "during", "last"):
            end = len(tokens) - 1
    start = end
    while tokens[end].key not in (EDGE, ";", ":") and not (speech.span[0] <= tokens[end].end <= speech.span[1] + 2):
        key = tokens[end].key
        if key in _OTHER_CLAUSE and not (key == "of" and tokens[end - 1].key not in VERBS["past"]):
            if key not in ("of", "about"):
                break
            start = next((at for at in range(end, len(tokens)) if tokens[at].key in ("in", "on", "during", EDGE)), end)
        is_place = tokens[end + 1].capital and tokens[min(end + 2, len(tokens) - 1)].key == ","
        if (
            key == ","
            and not is_place
            and not tokens[end + 1].key.isdigit()
            and tokens[end + 1].key not in ("in", "on", "during")
        ):
            break
        if speech.fragment and speech.span[0] > tokens[end].start and cue.reports and key in GRAMMAR["pronouns"]:
            break
        end += 1
    if start < end:
        stop = tokens[end].start
        if speech.fragment and speech.span[0] > tokens[cue.verb].start and not _opens_with_setting(sentence, cue):
            stop = tokens[start].start
        yield tokens[start].start, stop
    before = cue.verb
    while before > 1 and tokens[before - 1].key not in (",", QUOTE) and before > cue.subject.after and not cue.shared:
        before -= 1
    yield tokens[before].start, tokens[cue.verb].start
    if cue.shared and cue.subject.after < cue.verb:
        stop = next(
            (at for at in range(cue.subject.after, cue.verb) if tokens[at].key in _OTHER_CLAUSE - {"of"}), cue.verb
        )
        yield tokens[cue.subject.after].start, tokens[stop].start
    if not cue.inverted and (speech.span[0] > tokens[cue.verb].start or speech.kind == "direct"):
        lead = cue.subject.first
        quoted = max((at + 1 for at in range(lead) if tokens[at].quote and not tokens[at].quote.is_fragment), default=1)
        subject = main_subject(tokens)
        if subject is None or subject.first >= lead or quoted > 1 or tokens[lead - 1].key == "when":
            stop = next(
                (at for at in range(quoted + 1, lead) if tokens[at].key in _OTHER_CLAUSE - {"of", "when"}), lead
            )
            if tokens[quoted].key not in ("after", "though", "although", "while", "despite", "since", "asked"):
                yield tokens[quoted].start, tokens[stop].start


def _opens_with_setting(sentence: Sentence, cue: Cue) -> bool:
    key = sentence.tokens[min(cue.after, len(sentence.tokens) - 1)].key
    return (
        not cue.reports or cue.stem == "tell" or key in GRAMMAR["times"] or key in ("in", "on", "at", "during", "this")
    )


def _carried(speech: Speech, last: Speech, dated: Dated, discourse: Discourse, published: date) -> Dated | None:
    """A speaker who goes on is on the same occasion, unless the sentence sets another."""
    gap = speech.index - last.index
    if last.index < 0 or not speech.voice.is_same(last.voice) or gap > _SAME_OCCASION or dated.basis == "assumed":
        return None
    if speech.joins or speech.follows is last:
        return dated
    if (speech.cue and speech.cue.present) or (dated.basis == "unknown" and last.cue and last.cue.perfect and gap > 1):
        return None
    tokens = discourse.sentences[speech.index].tokens
    earlier = {token.key for token in discourse.sentences[last.index].tokens}
    if any(token.key in _NEW_OCCASION and token.key not in earlier for token in tokens):
        return None
    is_old = not dated.said_on or (published - Period.of(dated.said_on).last).days > 30
    return (
        None
        if is_old and tokens[1].key in ("but", "on", "at", "in", "yet", "since", "asked") and tokens[2].key != "the"
        else dated
    )


def _from_scene(speech: Speech, discourse: Discourse, published: date) -> Dated | None:
    """The sentence before may set the occasion: "In a 2013 interview, Okafor was blunt."."""
    if speech.kind != "direct" or (speech.cue and (speech.cue.present or speech.cue.stem in ("recall", "remember"))):
        return None
    if speech.cue and not _NEW_OCCASION.isdisjoint(token.key for token in discourse.sentences[speech.index].tokens):
        return None
    for index in (speech.index,) * (speech.cue is None) + (speech.index - 1,):
        if index < 0 or discourse.sentences[index].is_all_quote:
            continue
        sentence, topic = discourse.sentences[index], discourse.topic(index)
        is_theirs = (
            topic.is_same(speech.voice)
            if topic and topic.is_human
            else any(each.entity is speech.voice.entity for each in sentence.references)
        )
        if is_theirs and (
            stated := _most_exact(
                [time for time in _all_times(sentence, published) if _sets_scene(sentence, time, speech)]
            )
        ):
            return stated
    return None


def _earlier_date(index: int, discourse: Discourse, published: date) -> Dated | None:
    for sentence in reversed(discourse.sentences[max(0, index - 4) : index + 1]):
        found = [time.said_on for time in _all_times(sentence, published) if time.said_on]
        if found:
            return Dated(found[0], "stated") if len({each[:4] for each in found}) == 1 else None
    return None


def _sets_scene(sentence: Sentence, time: Time, speech: Speech) -> bool:
    """Whether a date is that of an occasion for speaking, in the sentence's main clause."""
    tokens = sentence.tokens
    at = next((index for index, token in enumerate(tokens) if token.end > time.start), 1)
    keys = [token.key for token in tokens]
    first = next((index for index in range(at - 1, 0, -1) if keys[index] in _SUBCLAUSE), 0)
    if first > 1 or "following" in keys[:at] or not REPORTING_FORMS.isdisjoint(keys[: max(0, at - 4)]):
        return False
    handed = not speech.cue and (keys[-2] == ":" or bool(sentence.quotes))
    return handed or any(
        key in GRAMMAR["occasions"] or key in VERBS["speaking"] for key in keys[max(0, at - 9) : at + 9]
    )


def _all_times(sentence: Sentence, published: date) -> list[Time]:
    return list(_times(sentence, (sentence.start, sentence.end), published))


def _same_occasion(speech: Speech, discourse: Discourse, published: date) -> Dated | None:
    """ "In the interview": the one that an earlier sentence dates."""
    sentence = discourse.sentences[speech.index]
    named = _THE_OCCASION.search(sentence.text, sentence.start, sentence.end)
    if not named or any(quote.outer[0] <= named.start() < quote.outer[1] for quote in sentence.quotes):
        return None
    noun = named[1]
    for earlier in discourse.sentences[max(0, speech.index - 60) : speech.index]:
        at = earlier.text.find(noun, earlier.start, earlier.end)
        if at >= 0 and any(each.entity is speech.voice.entity for each in earlier.references):
            near = [time for time in _all_times(earlier, published) if -25 < time.start - at < 45]
            if stated := _most_exact(near):
                return stated
    return None
