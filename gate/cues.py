"""What an article's own attribution says of a statement, and so what a frame may say of it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from ..core.articles import Span, Statement
from ..core.dates import Period
from ..core.terms import STOP_WORDS
from .frames import Setting, outlet_names, plain
from .lexicon import ANSWERING_VERBS, CONTINUING_VERBS, NEUTRAL_VERBS, OCCASIONS, OCCASIONS_OF_GENRE, SPEECH_VERBS
from .links import POINTS_BACK
from .naming import subjects_of
from .passages import Passage
from .prose import QUOTE, fold
from .reader import Proof, Reader, names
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
# The occasion must be the head of its phrase: not so in "in a response to the speech" or "at the post office".
_UNREAL = "mock|draft|fake|practice|unsent|planned|cancell?ed|imaginary|hypothetical"
_MODIFIER = rf"(?!(?:to|from|for|with|the|an?|his|her|ahead|following|{_UNREAL})\b)[\w-]+ "
_OCCASION = re.compile(
    r"(?:in|at|during) (?!the (?:\w+ ){0,3}post\b)(?:an?|the|his|her) "  # "the Post" is a paper
    rf"(?:{_MODIFIER}){{0,3}}?((?:{_MODIFIER})?({'|'.join(sorted(OCCASIONS))}))"
    rf"(?=$|[,.:]| (?:\w+(?:ed|ing)|with|to|from|for|in|at|on|of|about|sent|held|seen|here|outside|{WEEKDAY})\b)"
)
# "told police and fire unions", unlike "told police and then left"
_SHARED_NOUN = re.compile(r" and (?!the|s?he\b|other|said|\w+ed\b)\w+ \w+s\b")
_OTHER_SETTING = re.compile(
    r"(?:^,? ?|\b(?:said|wrote) )(?:in|on|at|during|speaking)\b|\b(?:told (?!us|me)|tweeted|posted)"
)
_LONGEST_WAIT = 31
"""Days from an interview or a speech to its publication."""
_ANOTHER_CLAUSE = re.compile(
    rf",[^,]* [^,]*,|[;{QUOTE}]|\b(?:but|and|while|though|although|whereas|before|after|when)\b"
)
_SOMEONE = re.compile(r"\b(?:s?he|him|they|th(?:e|is|at) (?:man|woman|guy|person))\b")
_PART_OF_PLACE = re.compile(r"\b(?:(?:north|south|east|west)(?:ern)?|new) $")
_THIRD_PERSON = re.compile(r"\b(?:he|she|him|her|they|them|it)\b|^(?:this|that)\b")
_LATER_VERB = re.compile(rf"\b(?:saying|adding|telling|writing|said|told|added|wrote)\b[^{QUOTE}]*{QUOTE}")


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
    is_placed = any(each.startswith("speaking to ") or _OCCASION.match(each) for each in phrases)
    verbs = (verbs - CONTINUING_VERBS) | _continuing_verbs(passage, first, span, reader.spoken, is_placed)
    borrowed = phrases
    if is_linked := reader.comes_from_elsewhere(passage, span):
        verbs = {each for each in verbs - ANSWERING_VERBS if not POINTS_BACK.search(each)}
        borrowed = [each for each in phrases if not POINTS_BACK.search(each)]
    occasions = {name for phrase in phrases if (match := _OCCASION.match(phrase)) for name in match.groups()}
    genre = passage.source.genre or ""
    if (own := OCCASIONS_OF_GENRE.get(genre)) and occasions <= own and _is_of_the_piece(passage, first, cue):
        occasions |= own
    dates = {each.said_on for each in statements}
    said = max(span[0], passage.span_of(first)[0]), span[1]
    return Setting(
        source=passage.source,
        when=Period.of(first.said_on) if first.said_on and len(dates) == 1 else None,
        is_assumed=first.date_basis == "assumed",
        who=first.speaker,
        subjects=subjects_of(passage, first, passage.words(cue.subject) if cue else "", plain(frame), reader),
        verbs=verbs | NEUTRAL_VERBS | {f"was quoted by {name} as saying" for name in outlet_names(passage.source)},
        phrases=borrowed,
        occasions=occasions,
        is_about=lambda topic: _is_about(passage, said, topic, is_linked),
    )


def _is_of_the_piece(passage: Passage, statement: Statement, cue: Cue | None) -> bool:
    """Someone who is only quoted in a column, a speech or an interview did not write or give it."""
    source, start = passage.source, passage.span_of(statement)[0]
    if cue and _OTHER_SETTING.search(_CUE_TIME.sub("", passage.narration(cue.sentence).lower())):
        return False
    if source.genre != "opinion" and statement.date_basis == "unknown":
        return False
    if statement.said_on and (source.published - Period.of(statement.said_on).last).days > _LONGEST_WAIT:
        return False
    if source.genre == "release" or not fold(passage.text[max(0, start - 1) : start]).endswith("'"):
        return True
    return source.genre == "interview" and all(each.speaker in (None, statement.speaker) for each in passage.statements)


def _continuing_verbs(
    passage: Passage, statement: Statement, span: Span, before: Proof | None, is_placed: bool
) -> frozenset[str]:
    """ "Added" tells a reader that this was said on the same occasion as the quote before.

    `is_placed`: the article gives these words an occasion or a listener of their own.
    """
    if not (before and before.passage):
        return frozenset({"added"})
    if not before.statement:
        return frozenset({"added"} if before.passage.source.article_id == passage.source.article_id else ())
    goes_on = (
        before.passage.source.article_id == passage.source.article_id
        and before.statement.said_on == statement.said_on
        and before.passage.in_body(before.span)[1] <= passage.in_body(span)[0]
    )
    if before.statement.speaker != statement.speaker:
        return frozenset({"added"} if goes_on else ())
    goes_on &= before.statement.remark == statement.remark or not is_placed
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
    if verb == "denied" or _LATER_VERB.search(rest.partition(QUOTE)[0].replace(verb, "", 1) + QUOTE * (QUOTE in rest)):
        return set(), _lead_phrases(lead) + (phrases[:1] if head == verb else [])  # the verb is that of other words
    takes_listener = verb in ("told", "tells")
    if not takes_listener and head != verb:
        phrases = []  # they belong to what was said
    # Later phrases may depend on earlier ones: "said of the mayor's remarks in an interview".
    places = [each for each in phrases[1:2] if each.startswith(("in ", "at ")) and _OCCASION.fullmatch(phrases[0])]
    phrases = [" ".join(phrases[: count + 1]) for count in range(min(len(phrases), 4))] + places + _lead_phrases(lead)
    if takes_listener:
        listener = head.partition(" ")[2].removeprefix("the ")
        is_cut = _SHARED_NOUN.match(rest.partition(head)[2])
        listeners = () if is_cut else (listener, f"the {listener}")
        return {f"{verb} {each}" for each in listeners}, phrases + [f"speaking to {each}" for each in listeners]
    return {verb}, phrases


def _lead_phrases(lead: str) -> list[str]:
    if not _OCCASION.match(lead):
        return []
    lead = _CUE_TIME.sub("", lead)
    phrase = _CUE_END.split(lead, maxsplit=1)[0]
    return [] if _ANOTHER_CLAUSE.search(lead, len(phrase)) else [phrase.strip()]


def _is_about(passage: Passage, span: Span, topic: str, is_linked: bool) -> bool:
    """Whether the words themselves name the topic, or the reporter's cue says that they are about it."""
    topic = topic.removeprefix("the ")
    terms = topic.split()
    if not 0 < len(terms) <= 5 or {terms[0], terms[-1]} & STOP_WORDS or set(terms) & STOP_WORDS - {"of", "and", "for"}:
        return False
    said = plain(passage.words(span))
    if names(said, topic):
        earlier, _, later = said.partition(topic)
        if _THIRD_PERSON.search(earlier.rpartition(". ")[0]) or _PART_OF_PLACE.search(earlier):
            return False
        if topic in (words := passage.words(span)):
            return True
        # Under a name, "The man is a crook. Bell told me so" and "Unlike Bell, he is a crook" would be about Bell.
        is_aside = _SOMEONE.search(earlier) or (later.startswith(",") and _SOMEONE.search(later))
        return not is_aside and not re.search(rf"(?i:{re.escape(topic)}) [A-Z][a-z]", words)
    if is_linked and POINTS_BACK.search(f"the {topic}"):
        return False
    cue, name = fold(passage.narration(passage.sentence_at(span[0]))).lower(), rf"(?:the )?{re.escape(topic)}"
    # Asked about one thing, a speaker may turn to another, so only a plain answer counts.
    answers = rf"asked about {name}(?:, (?:\S+ ){{1,4}}(?:said|replied|answered|responded)[,:]? {QUOTE}|\.)"
    return bool(re.search(rf"\b(?:(?:referring to|(?:said|speaking) (?:of|about)) {name}[,:.]|{answers})", cue))
