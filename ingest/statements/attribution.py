"""Each quote and each reported clause of a news story, tied to its voice."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from ...core.articles import Span, StatementKind
from .cues import REPORTING_FORMS, Cue
from .quotes import Quote
from .reported import reported_span
from .speakers import Discourse, Voice
from .subjects import BREAKS, is_adverb, main_subject
from .tokens import NAME, Sentence, Token
from .words import GRAMMAR, VERBS

_WORD = re.compile(r"[a-z]+")
_HANDS_OVER = re.compile(r"\b(?:following|this|these|below)\b[^.]{0,40}\b(?:statements?|remarks|comments?|response)\b")
_LONGEST_REMARK = 700
"""Characters after which a quote that runs on starts a new remark at its next paragraph."""


@dataclass(slots=True)
class Speech:
    kind: StatementKind
    span: Span
    sentence: Span
    voice: Voice
    index: int = -1
    """Its sentence's place in the discourse."""
    cue: Cue | None = None
    fragment: bool = False
    follows: "Speech | None" = None
    """The speech whose occasion it shares."""
    joins: bool = False
    """It is part of the same remark as the speech before it."""


def attribute(discourse: Discourse) -> list[Speech]:
    speeches: list[Speech] = []
    length = 0
    for index, sentence in enumerate(discourse.sentences):
        if not sentence.quotes and REPORTING_FORMS.isdisjoint(
            _WORD.findall(sentence.text[sentence.start : sentence.end].lower())
        ):
            continue
        found = list(_quoted(discourse, index, speeches))
        found += _reported(discourse, index, found)
        for speech in sorted(found, key=lambda speech: speech.span):
            last = speeches[-1] if speeches else None
            if last and speech.voice.is_same(last.voice) and speech.kind == last.kind == "direct":
                same_paragraph = discourse.sentences[last.index].paragraph == sentence.paragraph
                runs_on = speech.follows is last and (
                    same_paragraph or (sentence.quotes[0].continues and length < _LONGEST_REMARK)
                )
                speech.joins = last.index == index or runs_on
            length = length * speech.joins + speech.span[1] - speech.span[0]
            speeches.append(speech)
    _carry_back(discourse, speeches)
    return speeches


def _quoted(discourse: Discourse, index: int, earlier: list[Speech]) -> Iterator[Speech]:
    sentence, cues = discourse.sentences[index], discourse.cues(index)
    tokens = sentence.tokens
    last = earlier[-1] if earlier else None
    for at, token in enumerate(tokens):
        quote = token.quote
        if not quote:
            continue
        cue = _cue_for(tokens, at, cues)
        if _is_label(sentence, at, quote, cue) or (cue and not cue.real):
            continue
        speech = Speech("direct", (quote.start, quote.end), (sentence.start, sentence.end), Voice(None), index, cue)
        speech.fragment = _leans(tokens, at, quote, cue)
        if cue:
            speech.voice = _voice_of(discourse, index, cue, at)
            if quote.continues and last and speech.voice.is_same(last.voice):
                speech.follows = last
        elif sentence.is_all_quote or quote.continues:
            _from_context(discourse, speech, quote, last)
        elif not _without_verb(discourse, speech, at):
            continue
        last = speech
        yield speech


def _cue_for(tokens: list[Token], at: int, cues: list[Cue]) -> Cue | None:
    quote = tokens[at].quote
    assert quote
    before = [cue for cue in cues if cue.verb < at]
    after = next((cue for cue in cues if cue.verb > at and not cue.shared), None)
    introduced = before and before[-1].reports and not quote.is_fragment and _adjoins(tokens, before[-1].after, at)
    if after and not introduced and (quote.is_tagged or tokens[at + 1].key in (",", "—")):
        if _is_tag(tokens, at, after) and (not before or not quote.is_fragment or after.reports):
            return after
    if before:
        nearest = before[-1]
        outer = next((cue for cue in reversed(before) if cue.reports), None)
        governs = nearest.stem in VERBS["naming"] or _adjoins(tokens, nearest.after, at)
        return nearest if governs or not outer else outer
    trailing = (cue for cue in cues if cue.reports and not cue.shared and tokens[cue.first - 1].key in BREAKS)
    return next(
        (
            cue
            for cue in trailing
            if cue.inverted or tokens[cue.after].key in BREAKS | {"in", "on"} or cue.stem == "tell"
        ),
        None,
    )


def _adjoins(tokens: list[Token], start: int, end: int) -> bool:
    return all(token.key in (",", ":", "that") for token in tokens[start:end])


def _is_tag(tokens: list[Token], at: int, cue: Cue) -> bool:
    between = tokens[at + 1 : cue.first]
    if any(
        token.quote or token.key in GRAMMAR["coordinators"] or token.key in GRAMMAR["relatives"] for token in between
    ):
        return False
    return len(between) < 8


def _voice_of(discourse: Discourse, index: int, cue: Cue, at: int) -> Voice:
    """Words that one person puts in another's mouth are hearsay, and never sure."""
    voice = discourse.voice(index, cue.subject)
    tokens = discourse.sentences[index].tokens
    for other in discourse.cues(index):
        if other is cue or not other.reports or other.shared:
            continue
        wraps = other.verb < cue.first and not other.inverted and not any(
            token.key in (";", "but", "while") or token.quote for token in tokens[other.verb : cue.first]
        )  # fmt: skip
        trails = other.verb > max(at, cue.verb) and (other.stem == "according" or tokens[other.after].key == "<edge>")
        if wraps or trails:
            teller = discourse.voice(index, other.subject)
            is_record = (
                trails and (not teller.is_human) and other.subject.head not in ("sources", "people", "officials")
            )
            if not teller.is_same(voice) and not is_record:
                return voice.by("hearsay", sure=False)
    weak = not cue.reports and cue.stem in VERBS["thinking"]
    return voice.by(voice.method, sure=not weak)


def _is_label(sentence: Sentence, at: int, quote: Quote, cue: Cue | None) -> bool:
    """A title, a nickname, a sign or a word held at arm's length."""
    tokens = sentence.tokens
    words = sentence.text[quote.start : quote.end].split()
    before = tokens[at - 1 - (tokens[at - 1].key in (",", ":"))]
    if before.key in GRAMMAR["labels"]:
        return True
    if before.key in ("called", "reading", "read", "reads") and not (
        cue and cue.verb >= at - 2 and cue.subject.reference
    ):
        return not cue or cue.subject.head not in GRAMMAR["documents"]
    if cue and cue.subject.head in GRAMMAR["labels"]:
        return True
    is_title = len(words) < 12 and all(word[0].isupper() or word[0].isdigit() or len(word) < 4 for word in words)
    if is_title and words[0][0].isupper() and not (len(words) > 3 and all(map(str.isupper, words))):
        named_by = (
            before.key in ("on", "'s", "of", "the", "in", "to", "for", "his", "her", NAME, "told")
            and tokens[at - 1] is before
        )
        if named_by or (not quote.is_tagged and words[-1][-1] not in ".!?") or not (cue or sentence.is_all_quote):
            return True
    return quote.is_fragment and len(words) < 3 and not (cue and cue.stem in VERBS["naming"] and cue.verb < at)


def _leans(tokens: list[Token], at: int, quote: Quote, cue: Cue | None) -> bool:
    """Whether the quote needs the reporter's words around it to make a sentence."""
    before, after = tokens[at - 1], tokens[at + 1]
    if quote.is_fragment:
        return not (before.key == "," and any(token.quote and token.quote.is_tagged for token in tokens[:at]))
    if before.key not in BREAKS and not (
        cue and cue.verb < at and (cue.after == at or is_adverb(before) or before.key in GRAMMAR["times"])
    ):
        return True
    return after.key not in BREAKS and not quote.is_tagged and quote.last not in ".…"


def _from_context(discourse: Discourse, speech: Speech, quote: Quote, last: Speech | None) -> None:
    """A quote that stands alone takes its voice from what comes before it."""
    index = speech.index
    if index == 0:
        return
    previous = discourse.sentences[index - 1]
    same_paragraph = previous.paragraph == discourse.sentences[index].paragraph
    words = previous.text[previous.start : previous.end]
    if last and last.index >= index - 1 and (quote.continues or not words.endswith(":")):
        speech.follows = last
        alone = last.kind == "direct" or len({id(cue.subject) for cue in discourse.cues(last.index)}) == 1
        speech.voice = last.voice.by("continued", sure=quote.continues or (same_paragraph and alone))
    elif (topic := discourse.topic(index - 1)) and not previous.is_all_quote:
        handed = words.endswith(":") or bool(_HANDS_OVER.search(words))
        others = any(
            token.is_person and token.reference and token.reference.entity is not topic.entity
            for token in previous.tokens
        )
        cues = [cue for cue in discourse.cues(index - 1) if cue.real]
        if handed and cues and previous.tokens[-2].key == ":" and cues[-1].reports:
            speech.voice = discourse.voice(index - 1, cues[-1].subject).by("introduced")
        elif handed and (topic.is_human or topic.entity):
            speech.voice = topic.by(
                "introduced", sure=topic.is_human and (not others or bool(_HANDS_OVER.search(words)))
            )
        elif topic.is_human:
            speech.voice = topic.by("context", sure=same_paragraph and not others)


def _without_verb(discourse: Discourse, speech: Speech, at: int) -> bool:
    """Okafor was blunt: "No." False if the marks are unlikely to hold speech at all."""
    tokens = discourse.sentences[speech.index].tokens
    subject = main_subject(tokens, at) if at > 1 else None
    voice = subject and discourse.voice(speech.index, subject)
    if voice and (voice.is_human or tokens[at - 1].key == ":"):
        others = any(
            token.is_person and token.reference and token.reference.entity is not voice.entity for token in tokens
        )
        speech.voice = voice.by("introduced", sure=voice.is_human and tokens[at - 1].key == ":" and not others)
    return not speech.fragment or speech.voice.span is not None


def _reported(discourse: Discourse, index: int, quoted: list[Speech]) -> list[Speech]:
    sentence = discourse.sentences[index]
    found: list[Speech] = []
    for cue in discourse.cues(index):
        if not (cue.reports and cue.real) or any(speech.cue is cue for speech in quoted):
            continue
        span = reported_span(sentence.tokens, cue, discourse.cues(index))
        if span and not any(each.span[0] < span[1] and span[0] < each.span[1] for each in (*quoted, *found)):
            voice = _voice_of(discourse, index, cue, cue.verb)
            found.append(Speech("indirect", span, (sentence.start, sentence.end), voice, index, cue))
    return found


def _carry_back(discourse: Discourse, speeches: list[Speech]) -> None:
    """A quote over several paragraphs may name its speaker only in a later one."""
    for earlier, later in zip(speeches[-2::-1], speeches[:0:-1], strict=False):
        quotes = discourse.sentences[later.index].quotes
        runs_on = (
            later.index == earlier.index + 1 and quotes and quotes[0].continues and quotes[0].start == later.span[0]
        )
        if (
            runs_on
            and not earlier.cue
            and not earlier.voice.sure
            and later.voice.span
            and later.voice.span[0] > earlier.span[0]
        ):
            earlier.voice = later.voice.by("continued")
            earlier.follows = None
