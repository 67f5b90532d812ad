"""Reported speech and quoted fragments: the article's own verb and words, to the end of its sentence."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from ..core.articles import Statement
from ..core.dates import Period
from ..core.evidence import Source
from .cues import CUE_TIME, Cue, cue_of, setting_of
from .cuts import check_not_staged, check_speech, check_unqualified
from .drafts import Clause
from .frames import Frame, plain
from .hanging import check_people, check_principal, check_times
from .lexicon import ANSWERING_VERBS, AUXILIARIES, NEUTRAL_VERBS, OCCASIONS, SPEECH_VERBS
from .links import check_links, check_nouns, check_opening, check_role_nouns
from .matching import MOST_MATCHES, holds, probe
from .passages import Passage
from .prose import QUOTE, outside, quotations, unstopped
from .reader import Proof, Reader, is_body
from .times import DATE, WEEKDAY, is_near
from .verdicts import Ground, Unproved

_VERB = "|".join(sorted(SPEECH_VERBS))
_OCCASION = rf"(?:in|at|during) (?:an?|the|his|her) (?:[\w-]+ ){{0,2}}?(?:{'|'.join(sorted(OCCASIONS))})"
_CIRCUMSTANCE = rf"(?i:{CUE_TIME}|{_OCCASION})"
# What may be left out before the speaker. Anything else could govern the sentence: "If", "Critics deny that".
_LEAD = re.compile(rf"(?:(?:but|and|yet|still|however|meanwhile|also|later|earlier|{_CIRCUMSTANCE}),? ?)*(?:the ?)?")
# Without "that", a time may belong to what was said: "said last year was the worst", "said in 2030 the fund runs dry".
_PLAIN_CIRCUMSTANCE = rf"(?i:(?:on )?{WEEKDAY}(?: (?:night|morning|afternoon|evening))?|yesterday|{_OCCASION})"
_SUBJECT = r"(?:[A-Z\"“‘']|(?:he|she|it|they|there|the|an?|his|her|its|their)\b)"
_SAYING = re.compile(
    rf"(?:also )?(?P<verb>(?:has |had )?(?:{_VERB}))"
    rf"(?:(?: {_CIRCUMSTANCE}){{0,2}}(?P<that> that)|(?: {_PLAIN_CIRCUMSTANCE}){{1,2}}(?= {_SUBJECT}))? (?P<words>.+)"
)
_OF_THE_SAYING = re.compile(rf"(?i)(?: on {DATE}| in an? (?:{DATE} )?(?:statement|interview|release)| \([^()]+\))*,?")
_OPENS_OBJECT = re.compile(r"(?:that|for|on|to)\b")
_ANOTHER_CUE = re.compile(rf"\b(?:according to|(?:and|but) (?:\w+ ){{0,2}}(?:say|{_VERB}))\b")
# Words that may be the reporter's answer to the speaker. With the cue moved, they would become the speaker's.
_REPORTERS_ASIDE = re.compile(
    r"(?i)(?:^|[,—–(] ?|-- ?)(?:although|though|despite|contrary|even though|whereas|an? (?:claim|charge|figure))\b"
    r"|[,—–] ?(?:but|yet|which|while|without)\b|;|\((?:it|he|she|they|in fact|that)\b"
)
_TRAILING_CUE = re.compile(rf"(?P<verb>{_VERB})?(?: ?{_CIRCUMSTANCE}){{0,2}} ?\.")
_WORDS_THEN_VERB = re.compile(rf"(?P<words>.+(?:,|,['\"’”]))(?: (?P<verb>{_VERB}))?(?: [Tt]he)?")
_ENDS = re.compile(r"""[.!?]['"’”)]*$""")
_WORD_START = re.compile(r"(?<= )\S")
_COMMA = re.compile(r""",['"’”]? """)


def reported_words(source: Source, statement: Statement) -> str | None:
    """What may follow the speaker's name to report a statement: 'said she would not sign it.'"""
    passage = Passage(source)
    cue = cue_of(passage, statement) if statement in passage.statements else None
    return next(_predicates(passage, statement, cue), None) if cue else None


def prove_report(clause: Clause, passage: Passage, reader: Reader) -> Proof | None:
    """None if the clause does not hold a reported sentence of the passage at all."""
    fault = None
    for frame, predicate, statement, cue in islice(_matches(clause, passage), MOST_MATCHES):
        try:
            return _prove_match(frame, predicate, passage, statement, cue, reader)
        except Unproved as unproved:
            fault = fault or unproved
    if fault:
        raise fault
    return None


def _matches(clause: Clause, passage: Passage) -> Iterator[tuple[str, str, Statement, Cue]]:
    for statement in passage.statements:
        start, end = passage.span_of(statement)
        if holds(clause.text, probe(passage.text[start:end])) and (cue := cue_of(passage, statement)):
            for predicate in _predicates(passage, statement, cue):
                yield from ((frame, predicate, statement, cue) for frame in _frames(clause.text, predicate))


def _prove_match(text: str, predicate: str, passage: Passage, statement: Statement, cue: Cue, reader: Reader) -> Proof:
    source = passage.source
    setting = setting_of(passage, [statement], cue, cue.sentence, text, reader)
    verb = predicate.partition(" ")[0]
    bare_verb = verb.rstrip(":,")
    if bare_verb in ("added", "adds", "continued") and reader.spoken and "added" not in setting.verbs:
        raise Unproved("left_hanging", f"“{bare_verb}”")
    frame = Frame(text, replace(setting, verbs={"said", verb}, is_verbatim=False), reader)
    narration = outside(predicate, (0, len(predicate)), quotations(predicate, 0, len(predicate)))
    before = passage.words(passage.sentence_before(cue.sentence[0]))
    check_people(narration, source.speakers, passage.speaker(setting.who), before)
    check_principal(narration, statement, text, passage.words((cue.sentence[0], cue.predicate)))
    if reader.comes_from_elsewhere(passage, cue.sentence):
        if bare_verb in ANSWERING_VERBS and not narration.startswith("agreed to "):
            raise Unproved("left_hanging", f"“{bare_verb}”")
        check_links(narration, is_dated=frame.is_placed)
        if bare_verb == "also" and not frame.is_placed and reader.spoken and reader.spoken.when != frame.when:
            raise Unproved("left_hanging", "“also”")
        if last := reader.last if frame.shown else reader.spoken:
            check_role_nouns(narration, passage.paragraph_text(cue.sentence[0]), last.statement)
            check_nouns(narration, passage, cue.sentence, last, is_dated=frame.is_placed)
            if last.passage and not is_body(setting.who):
                check_opening(narration)
    check_times(
        narration,
        day_is_shown=is_near(frame.shown, source.published),
        allow_relative=frame.shown == Period(source.published, source.published),
    )
    check_speech(passage, cue.sentence)
    check_unqualified(passage.words((cue.subject[1], cue.predicate)), text)
    check_not_staged(passage, cue.sentence[0])
    cited = [each for each in passage.overlapping(cue.sentence) if each.speaker == statement.speaker]
    return Proof(
        form="reported",
        citations=tuple(map(passage.cite, cited)),
        evidence=(Ground(source.marker, passage.in_body(cue.sentence)),),
        narration=narration,
        passage=passage,
        span=cue.sentence,
        statement=cited[-1],
        when=frame.when,
        shown=frame.shown,
        reach=frame.reach,
    )


def _predicates(passage: Passage, statement: Statement, cue: Cue) -> Iterator[str]:
    """Each faithful way to go on after the speaker's name, the plainest first."""
    start, end = passage.span_of(statement)
    quoted = passage.quoted(passage.paragraph_at(start))
    if not (cue.sentence[0] <= start and end <= cue.sentence[1]) or any(
        each.start <= cue.subject[0] < each.end or (not each.closed and each.start < cue.sentence[1]) for each in quoted
    ):
        return
    lead = passage.words((cue.sentence[0], cue.subject[0]))
    rest = passage.words((cue.predicate, cue.sentence[1]))
    if statement.role and lead.lower().endswith(statement.role.lower()):
        lead = lead[: -len(statement.role)].rstrip()
    if cue.subject[1] <= start:
        if _LEAD.fullmatch(plain(lead)) and rest[:1].islower() and _ENDS.search(rest):
            if saying := _SAYING.fullmatch(rest):
                yield from _with_and_without_that(saying["verb"], saying["words"], bool(saying["that"]))
            yield rest
    elif statement.kind == "indirect" or statement.fragment:
        before, after = _WORDS_THEN_VERB.fullmatch(lead), _TRAILING_CUE.fullmatch(rest)
        if before and after and (verb := before["verb"] or after["verb"]) and not _REPORTERS_ASIDE.search(lead):
            words = re.sub(r",(['\"’”]?)$", r".\1", before["words"])
            lowered = words[0].lower() + words[1:]
            is_name = f" {words.split()[0]}" in passage.text and f" {lowered.split()[0]} " not in passage.text
            for each in (words, lowered) if is_name or words[:2].isupper() else (lowered, words):
                yield from _with_and_without_that(verb, each, has_that=False)


def _with_and_without_that(verb: str, words: str, has_that: bool) -> Iterator[str]:
    if has_that:
        yield f"{verb} that {words}"
    if not has_that or words.split()[0] not in AUXILIARIES:  # in "said that was wrong", it is the subject
        yield f"{verb} {words}"
    if not has_that and verb in NEUTRAL_VERBS:
        yield f"{verb} that {words}"


def _frames(text: str, predicate: str) -> Iterator[str]:
    """What is left of a clause if it holds the predicate, with the cue before or after."""
    verb, _, words = predicate.partition(" ")
    draft, own = unstopped(text)[0], unstopped(words)[0]
    if own and draft[-len(own) :] == own:
        for start in _WORD_START.finditer(text, 0, 300):
            if text.startswith(f"{verb} ", start.start()):
                if unstopped(text[start.end() - 1 + len(verb) :])[0] == own:
                    yield f"{text[: start.start()]}said {QUOTE}"
                elif verb in SPEECH_VERBS:  # "said in March 2014 that ..."
                    at = text.find(f" {words.split()[0]}", start.start())
                    is_apart = _OPENS_OBJECT.match(words) or _OF_THE_SAYING.fullmatch(
                        text, start.start() + len(verb), at
                    )
                    if at > 0 and is_apart and unstopped(text[at:])[0] == own:
                        yield from _unswapped(f"{text[:at]} {QUOTE}", verb)
        for comma in _COMMA.finditer(text, 0, 300) if verb == "said" and _can_move_cue(verb, words) else ():
            if "according to " in text[: comma.start()].lower() and unstopped(text[comma.end() :])[0] == own:
                yield f"{text[: comma.end()]}{QUOTE}"
    elif own and draft[1 : len(own)] == own[1:] and draft[0].lower() == own[0].lower() and _can_move_cue(verb, words):
        for comma in _COMMA.finditer(text, max(0, len(text) - 300)):
            if len(unstopped(text[: comma.end()])[0]) == len(own):
                yield from _unswapped(f"{QUOTE} {text[comma.end() :]}", verb)


def _can_move_cue(verb: str, words: str) -> bool:
    """Moved, a cue may govern words that it did not, or "denied" may come too late."""
    takes_clause = verb in SPEECH_VERBS and verb not in ("denied", "accused", "called", "described", "told", "urged")
    return takes_clause and not _ANOTHER_CUE.search(words) and not _REPORTERS_ASIDE.search(words)


def _unswapped(frame: str, verb: str) -> Iterator[str]:
    """The frame, unless it has put "said" in place of a verb such as "denied"."""
    if verb == "said" or (verb in frame and "said" not in frame):
        yield frame
