"""What an article's own attribution says of a statement, and so what a frame may say of it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from ..core.articles import Span, Statement
from ..core.dates import Period
from ..core.evidence import Speaker
from ..core.terms import STOP_WORDS
from .frames import Setting, outlet_names, plain
from .lexicon import (
    CONTINUING_VERBS,
    HONORIFICS,
    NEUTRAL_VERBS,
    OCCASIONS,
    OFFICE_QUALIFIERS,
    PRONOUN_GENDERS,
    SHORT_TITLES,
    SPEECH_VERBS,
    TITLE_SPELLINGS,
)
from .passages import Passage
from .prose import QUOTE, fold
from .reader import Proof, Reader, is_body, names, surname
from .times import DAY_OF_YEAR, MONTH, RELATIVE, WEEKDAY
from .verdicts import Unproved

CUE_TIME = (
    rf"(?:(?:on |late |early |earlier |later )?(?:{WEEKDAY}|{RELATIVE})(?: (?:night|morning|afternoon|evening))?"
    rf"|on {DAY_OF_YEAR}(?:, [0-9]{{4}})?|in (?:{MONTH}(?: [0-9]{{4}})?|[0-9]{{4}}))"
)
_APPOSITION = re.compile(
    rf" ?(?:\([^()]{{1,30}}\),?|, (?:(?:the|an?|who|whose|one of) [^{QUOTE}]{{1,120}}?|[0-9]{{1,3}}"
    rf"|[DRI]-[\w. ]{{1,20}}),) (?=(?:also )?(?:{'|'.join(sorted(SPEECH_VERBS))})\b)"
)
_CUE_TIME = re.compile(rf"(?:^| ){CUE_TIME}\b")
_CUE_END = re.compile(
    rf"[,:;{QUOTE}]|\.$|\. {QUOTE}| (?:after|before|that|when|while|who|which|as|but|and|because|if)\b"
)
_PHRASE_START = re.compile(r" (?=(?:in|at|during|on|of|about) )")
_OCCASION = re.compile(
    rf"(?:in|at|during) (?:an?|the|his|her) (?:[\w-]+ ){{0,3}}?((?:\w+ )?({'|'.join(sorted(OCCASIONS))}))\b"
)
_ROLE_FORMS = (
    "{role} {name}", "the {role} {name}", "the {role}, {name}", "then-{role} {name}", "then {role} {name}",
    "{name}, {role}", "{name}, the {role}", "{name}, a {role}", "{name}, an {role}", "{name} ({role})",
    "{name}, then {role}", "{name}, then the {role}", "{name}, then a {role}", "{name}, then an {role}",
    "{name}, the then {role}", "{name}, who was then {role}", "{name}, {role} at the time",
    "{name}, the {role} at the time",
)  # fmt: skip


@dataclass(frozen=True, slots=True)
class Cue:
    """The sentence that attributes a statement, divided at the words that name the speaker."""

    sentence: Span
    subject: Span
    predicate: int
    """Where the sentence goes on after the speaker and any description of them."""


def cue_of(passage: Passage, statement: Statement) -> Cue | None:
    parts = (statement, *passage.remarks[statement.remark][:1])
    if not (subject := next(filter(None, map(passage.attribution, parts)), None)):
        return None
    sentence = passage.sentence_at(subject[0])
    at = subject[1]
    while passage.text.startswith("  ", at):  # where noise was
        at += 1
    apposition = _APPOSITION.match(passage.text, at, sentence[1])
    if apposition and not re.search('[“”"]', apposition[0]):
        at = apposition.end()
    return Cue(sentence, subject, at)


def setting_of(
    passage: Passage, statements: Sequence[Statement], cue: Cue | None, span: Span, frame: str, reader: Reader
) -> Setting:
    """What a frame may say about the words in `span`, which belong to these statements."""
    first = statements[0]
    if not first.speaker or any(each.speaker != first.speaker for each in statements):
        raise Unproved("speaker_unsure")
    verbs, phrases = _own_words(passage, cue) if cue else (set[str](), list[str]())
    verbs = (verbs - CONTINUING_VERBS) | _continuing_verbs(passage, first, span, reader.spoken)
    dates = {each.said_on for each in statements}
    return Setting(
        source=passage.source,
        when=Period.of(first.said_on) if first.said_on and len(dates) == 1 else None,
        who=first.speaker,
        subjects=_subjects(
            passage.speaker(first.speaker), first, passage.words(cue.subject) if cue else "", plain(frame), reader
        ),
        verbs=verbs | NEUTRAL_VERBS | {f"was quoted by {name} as saying" for name in outlet_names(passage.source)},
        phrases=phrases,
        occasions={name for phrase in phrases if (match := _OCCASION.match(phrase)) for name in match.groups()},
        is_about=lambda topic: _is_about(passage, span, topic),
    )


def _continuing_verbs(passage: Passage, statement: Statement, span: Span, before: Proof | None) -> frozenset[str]:
    """ "She added" tells a reader that she went on from the quote before, if that was hers."""
    if not (before and before.passage and before.statement and before.statement.speaker == statement.speaker):
        return frozenset({"added"})
    goes_on = (
        before.passage.source.article_id == passage.source.article_id
        and before.statement.said_on == statement.said_on
        and before.passage.in_body(before.span)[1] <= passage.in_body(span)[0]
    )
    return CONTINUING_VERBS if goes_on else frozenset({"also said"})


def _own_words(passage: Passage, cue: Cue) -> tuple[set[str], list[str]]:
    """The article's verb, with its listener if it has one, and its phrases for the occasion."""
    lead, rest = (
        fold(passage.narration(span)).lower()
        for span in ((cue.sentence[0], cue.subject[0]), (cue.predicate, cue.sentence[1]))
    )
    head, *phrases = _PHRASE_START.split(_CUE_END.split(_CUE_TIME.sub("", rest), maxsplit=1)[0].strip())
    verb = head.partition(" ")[0]
    if verb not in SPEECH_VERBS:
        return set(lead.split()[-1:]) & SPEECH_VERBS, []
    takes_listener = verb in ("told", "tells")
    if not takes_listener and head != verb:
        phrases = []  # they belong to what was said
    # Later phrases may depend on earlier ones: "said of the mayor's remarks in an interview".
    phrases = [" ".join(phrases[: count + 1]) for count in range(min(len(phrases), 4))]
    if _OCCASION.match(lead):
        phrases.append(_CUE_END.split(_CUE_TIME.sub("", lead), maxsplit=1)[0].strip())
    if takes_listener:
        listener = head.partition(" ")[2].removeprefix("the ")
        return {f"{verb} {listener}", f"{verb} the {listener}"}, phrases
    return {verb}, phrases


def _subjects(speaker: Speaker, statement: Statement, own_words: str, frame: str, reader: Reader) -> dict[str, bool]:
    """Ways to name the speaker, leaving out those that this frame cannot hold."""
    full, family, own = plain(speaker.name), plain(surname(speaker.name)), plain(own_words)
    roles = _spellings(plain(statement.role)) if statement.role else []
    if statement.on_behalf_of:
        principal = plain(statement.on_behalf_of)
        roles += [f"{role} for {principal}" for role in roles] + [f"speaking for {principal}"]
    gender = speaker.gender or PRONOUN_GENDERS.get(own)
    understood = full not in frame and reader.knows_by_surname(speaker, roles, as_the_article_does=own == family)
    subjects = {alias: understood or full in alias for alias in map(plain, speaker.aliases)} | {family: understood}
    subjects |= {f"{title} {family}": understood for title in HONORIFICS.get(gender or "", ())}
    if names(own, family) and not own.startswith(("the ", "a ")):
        subjects[own] = understood or full in own
    if gender:
        subjects["she" if gender == "female" else "he"] = reader.has_in_mind(speaker, gender)
    for role in filter(frame.__contains__, roles):
        subjects[f"the {role}"] = reader.has_in_mind(speaker, None)
        subjects |= {form.format(role=role, name=full if full in frame else family): True for form in _ROLE_FORMS}
    if is_body(speaker.name) or own == f"the {full}":
        subjects[f"the {full}"] = True
    return subjects | {full: True}


def _spellings(role: str) -> list[str]:
    words = role.removeprefix("the ").removeprefix("a ").removeprefix("an ").split()
    short = {long: short for short, long in TITLE_SPELLINGS.items()}
    spelt = (" ".join(table.get(word, word) for word in words) for table in (TITLE_SPELLINGS, short))
    found = list(dict.fromkeys([" ".join(words), *spelt]))
    is_short_title = words and TITLE_SPELLINGS.get(words[-1], words[-1]) in SHORT_TITLES
    if is_short_title and len(words) > 1 and OFFICE_QUALIFIERS.isdisjoint(" ".join(words).replace("-", " ").split()):
        found += _spellings(words[-1])
    return found


def _is_about(passage: Passage, span: Span, topic: str) -> bool:
    """Whether the words themselves name the topic, or the reporter's cue says that they are about it."""
    topic = topic.removeprefix("the ")
    words = topic.split()
    if not 0 < len(words) <= 5 or {words[0], words[-1]} & STOP_WORDS or set(words) & STOP_WORDS - {"of", "and", "for"}:
        return False
    if names(plain(passage.words(span)), topic):
        return True
    cue = fold(passage.narration(passage.sentence_at(span[0]))).lower()
    return bool(
        re.search(
            rf"\b(?:asked about|referring to|(?:said|speaking) (?:of|about)) (?:the )?{re.escape(topic)}[,:.]", cue
        )
    )
