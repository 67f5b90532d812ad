"""The ways in which a sentence may divide into who spoke, in what setting, and the words. It needs no archive."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date

from ...core.errors import InputError
from ...core.terms import words
from ...gate.lexicon import OCCASIONS
from ...gate.prose import quotations
from ...gate.times import WEEKDAY
from ...planner.periods import Dated, find_period
from .vocabulary import ALSO_NOUNS, FINITE, PREPOSITIONS, SUBJECTS, TAKES_LISTENER, VERBS

_HIDDEN = "\x00"
_QUOTATION = re.compile(f"{_HIDDEN}+")
_VERB = re.compile(rf"\b(?:{'|'.join(sorted(VERBS))})\b", re.IGNORECASE)
_ACCORDING = re.compile(r"(?:^|,? )(?:according to|in the words of|to quote) ", re.IGNORECASE)
_DASH = re.compile(r" ?[–—―~] ?| --? ?")
_THAT = re.compile(r",? that\b,? |: ", re.IGNORECASE)
_LISTENER = re.compile(r" ?(?:(?:the|an?|his|her) )?\S+(?: [A-Z]\w+)*(?= |,)")
_OPENS_SETTING = PREPOSITIONS | {"back", "last", "this", "earlier", "publicly", "recently", "once", "yesterday"}
_DATE_LEAD = re.compile(r"[ ,(]*(?:back |sometime )?", re.IGNORECASE)
_PASSIVE = re.compile(r"\b(?:is|are|was|were|been|being|got)(?: \w+ly| once)? $", re.IGNORECASE)
_SAID_BY = re.compile(r"(?:was|were) (?:said|written|tweeted) by (.+)", re.IGNORECASE)
_EVENT = rf"(?:in|at|during) (?:an?|the|his|her) (?:\S+ ){{0,2}}?(?:{'|'.join(sorted(OCCASIONS))})"
_OCCASION = re.compile(rf"(?:(?:(?:on )?{WEEKDAY}|{_EVENT}),? )*", re.IGNORECASE)
_MOST_SUBJECT_WORDS = 30
_MOST_SETTING_WORDS = 16
_MOST_VERBS = 4


@dataclass(frozen=True, slots=True, kw_only=True)
class Frame:
    subject: str = ""
    """All that stands with the speaker's name, such as a title or a date."""
    verb: str = "said"
    setting: str = ""
    what: str
    quoted: bool = False


def frames(text: str, today: date) -> list[Frame]:
    """The likeliest first. The last has no speaker: the sentence states a fact, or is a bare quote."""
    masked = _masked(text)
    found = [*_around_quotes(text, masked), *_cue_last(text, masked), *_cue_first(text, masked, today)]
    bare = _QUOTATION.fullmatch(masked.rstrip(".?! "))
    setting, what = _opening_date(text, today)
    whole = Frame(what=_quotes(text, masked), quoted=True) if bare else Frame(setting=setting, what=what)
    return [*(each for each in found if 0 < len(each.subject.split()) <= _MOST_SUBJECT_WORDS), whole]


def with_closing_date(frame: Frame, today: date) -> Frame | None:
    """In "she said taxes would rise in 2016", the year may date the saying."""
    what = frame.what.rstrip(".?!) ")
    rest = find_date(what, today).rest
    kept = len(rest.rstrip())
    if frame.quoted or not 0 < kept < len(what):
        return None
    said = what[:kept].removesuffix(" back").rstrip(" ,(")
    return replace(frame, what=said, setting=f"{frame.setting} {what[kept:]}")


def find_date(text: str, today: date) -> Dated:
    """A day that no calendar has is only words, which no source will bear out."""
    try:
        return find_period(text, today)
    except InputError:
        return Dated(None, text)


def _verbs(text: str) -> list[re.Match[str]]:
    """Not those of "Secretary of State" or "the Post", nor a passive, whose subject does not speak."""

    def is_verb(verb: re.Match[str]) -> bool:
        word, before = verb[0].lower(), text[: verb.start()]
        if _PASSIVE.search(before) and not word.endswith("ing"):
            return False
        if word.removesuffix("s") not in ALSO_NOUNS:
            return True
        return not verb[0].istitle() and (word.endswith("s") or "did" in before.lower())

    return list(filter(is_verb, _VERB.finditer(text)))


def _masked(text: str) -> str:
    """The text at its own length, with each quotation hidden."""
    masked = text.replace(_HIDDEN, " ")
    for quotation in quotations(text, 0, len(text)):
        if quotation.closed or quotation.inner[0] > quotation.start:
            masked = masked[: quotation.start] + _HIDDEN * (quotation.end - quotation.start) + masked[quotation.end :]
    return masked


def _quotes(text: str, masked: str) -> str:
    parts = [text[slice(*each.span())] for each in _QUOTATION.finditer(masked)]
    return " ".join(part[slice(*found[0].inner)] for part in parts if (found := quotations(part, 0, len(part))))


def _around_quotes(text: str, masked: str) -> Iterator[Frame]:
    """All the words are in quotation marks, and the rest is the frame."""
    pieces = _QUOTATION.split(masked)
    if len(pieces) == 1:
        return
    what, outside = _quotes(text, masked), ", ".join(filter(None, (piece.strip(" ,.?!") for piece in pieces)))
    verbs = _verbs(outside)
    if passive := _SAID_BY.fullmatch(outside):
        yield Frame(subject=passive[1], what=what, quoted=True)
    elif not verbs and FINITE.isdisjoint(re.findall(r"\w+", outside)):
        yield Frame(subject=_ACCORDING.sub(" ", _DASH.sub(", ", outside)).strip(" ,:"), what=what, quoted=True)
    for verb in verbs[:1]:
        before, after = outside[: verb.start()], outside[verb.end() :]
        if not words(before):
            yield Frame(subject=after, verb=verb[0].lower(), what=what, quoted=True)
        elif _is_setting(
            re.sub(r"(?i)\b(?:that|this|and i quote|quote|the following)\b|,.*\badding\b", "", after), verb[0]
        ):
            yield Frame(subject=before, verb=verb[0].lower(), setting=after, what=what, quoted=True)


def _cue_last(text: str, masked: str) -> Iterator[Frame]:
    """ "Taxes will rise, Quill said in 2016", or the same with "according to" or a dash."""
    for verb in _verbs(masked)[-1:]:
        before, after = masked[: verb.start()].rstrip(), masked[verb.end() :]
        comma = before.rfind(",")
        if comma > 0 and _HIDDEN not in masked[comma:]:
            what, subject = text[:comma], before[comma + 1 :]
            if not subject:
                yield Frame(subject=after, verb=verb[0].lower(), what=what)
            elif _is_setting(after, verb[0]) and not _is_setting(what, "said") and len(words(after)) <= 8:
                yield Frame(subject=subject, verb=verb[0].lower(), setting=after, what=what)
    for link in [*_ACCORDING.finditer(masked), *list(_DASH.finditer(masked))[-1:]]:
        subject = masked[link.end() :]
        has_verb = _verbs(subject if link.re is _ACCORDING else masked)
        if link.start() and _HIDDEN not in subject and not has_verb:
            yield Frame(subject=subject, what=text[: link.start()])


def _cue_first(text: str, masked: str, today: date) -> Iterator[Frame]:
    opening = masked.partition(_HIDDEN)[0]
    if according := _ACCORDING.search(opening):
        comma = re.search(r"[,:](?! \d{4}\b)", opening[according.end() :])
        if comma and _is_setting(opening[: according.start()], "said"):
            end = according.end() + comma.start()
            setting, what = _opening_date(text[end + 1 :].strip(), today)
            yield Frame(
                subject=opening[according.end() : end], setting=f"{text[: according.start()]} {setting}", what=what
            )
    colon = opening.find(": ")
    if colon > 0 and not _verbs(opening[:colon]):
        yield Frame(subject=text[:colon], what=text[colon + 2 :])
    for verb in _verbs(opening)[:_MOST_VERBS]:
        setting, what = _after_verb(text[verb.end() :], opening[verb.end() :], verb[0].lower(), today)
        yield Frame(subject=text[: verb.start()], verb=verb[0].lower(), setting=setting, what=what)


def _after_verb(rest: str, unquoted: str, verb: str, today: date) -> tuple[str, str]:
    """The setting, and the words."""
    for link in _THAT.finditer(unquoted):
        if _is_setting(rest[: link.start()], verb):
            return rest[: link.start()], rest[link.end() :]
    listener = found[0] if verb in TAKES_LISTENER and (found := _LISTENER.match(unquoted)) else ""
    rest = rest[len(listener) :].strip(" ,")
    occasion = found[0] if (found := _OCCASION.match(rest)) else ""
    setting, what = _opening_date(rest[len(occasion) :], today)
    return f"{listener} {occasion} {setting}", what


def _opening_date(text: str, today: date) -> tuple[str, str]:
    lead = found.end() if (found := _DATE_LEAD.match(text)) else 0
    rest = find_date(text, today).rest[lead:]
    end = len(text) - len(rest.lstrip())
    is_frame = words(text[lead:end])[:1] and (words(text[lead:end])[0] in _OPENS_SETTING or text[end : end + 1] == ",")
    if not is_frame:
        return "", text
    return text[:end], text[end:].lstrip(" ,:)")


def _is_setting(text: str, verb: str) -> bool:
    """Whether these words can only say when, where or to whom."""
    found = words(text)
    if len(found) > _MOST_SETTING_WORDS or not (FINITE | SUBJECTS - {"this"}).isdisjoint(found):
        return False
    if not found or found[0].isdecimal() or found[0].endswith("day") or found[0] in _OPENS_SETTING:
        return True
    return verb.lower() in TAKES_LISTENER
