"""Each quote and each reported clause of a news story, tied to its voice."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from ...core.articles import Span, StatementKind
from .cues import REPORTING_FORMS, Cue
from .quotes import Quote
from .reported import is_trailing, reported_span
from .speakers import Discourse, Voice
from .subjects import BREAKS, PEOPLE_PLURAL, has_verb, is_adverb, main_subject, opens_clause
from .tokens import NAME, Sentence, Token, within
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
        if _is_label(sentence, at, quote, cue) or (cue and not cue.real and tokens[cue.verb - 1].key != "will"):
            continue
        speech = Speech("direct", (quote.start, quote.end), (sentence.start, sentence.end), Voice(None), index, cue)
        speech.fragment = _leans(tokens, at, quote, cue)
        if cue:
            speech.voice = _voice_of(discourse, index, cue, at)
            if quote.continues and last and speech.voice.is_same(last.voice):
                speech.follows = last
        elif quote.continues or all(_is_link(each) for each in tokens[1:at]):
            _from_context(discourse, speech, quote, last)
            speech.voice = speech.voice.by(speech.voice.method, sure=quote.continues or all(map(_is_link, tokens[at:])))
        elif not _without_verb(discourse, speech, at, last):
            continue
        has_unread_tag = not cue and not REPORTING_FORMS.isdisjoint(each.key for each in tokens[at:])
        if has_unread_tag or (speech.voice.method not in ("name", "none") and _names_own_speaker(sentence, speech)):
            speech.voice = replace(speech.voice, sure=False)
        last = speech
        yield speech


def _cue_for(tokens: list[Token], at: int, cues: list[Cue]) -> Cue | None:
    quote = tokens[at].quote
    assert quote
    before = [cue for cue in cues if cue.verb < at]
    after = next((cue for cue in cues if cue.verb > at and not cue.shared and not cue.relative), None)
    introduced = before and (before[-1].stem in VERBS["naming"] or _adjoins(tokens, before[-1].after, at))
    if after and (quote.is_tagged or tokens[at + 1].key in (",", "—")) and _is_tag(tokens, at, after):
        if not before or (after.reports and not introduced and after.stem != "according"):
            return after
    if before:
        nearest = before[-1]
        outer = next((cue for cue in reversed(before) if cue.reports), None)
        governs = nearest.stem in VERBS["naming"] or _adjoins(tokens, nearest.after, at)
        return nearest if not outer or (governs and nearest.stem not in VERBS["thinking"]) else outer
    trailing = (
        cue
        for cue in cues
        if (cue.reports or tokens[cue.first - 1].quote) and not cue.shared and tokens[cue.first - 1].key in BREAKS
    )
    return next((cue for cue in trailing if not cue.relative and is_trailing(tokens, cue)), None)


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
        if other is cue or not other.reports or other.subject == cue.subject:
            continue
        between = tokens[other.verb : cue.first]
        wraps = bool(between) and not other.inverted and not other.relative
        wraps = wraps and not any(token.key in (";", "but", "while") or token.quote for token in between)
        trails = other.verb > max(at, cue.verb) and not other.shared and is_trailing(tokens, other)
        if wraps or trails:
            teller = discourse.voice(index, other.subject)
            is_record = not teller.is_human and other.subject.head not in PEOPLE_PLURAL
            if not teller.is_same(voice) and not (is_record and (trails or teller.entity)):
                voice = voice.by("hearsay", sure=False)
    voice = voice.by(voice.method, sure=cue.real and cue.stem not in VERBS["thinking"])
    return replace(voice, span=cue.relative or voice.span)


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
            before.key
            in ("on", "'s", "of", "the", "in", "to", "for", "his", "her", NAME, "told", "with", "from", "hosts")
            and tokens[at - 1] is before
        )
        is_name_given = cue and cue.stem in VERBS["naming"] and cue.subject.reference and cue.verb == at - 2
        if not is_name_given and (
            named_by or (not quote.is_tagged and words[-1][-1] not in ".!?") or not (cue or sentence.is_all_quote)
        ):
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
    handed = words.endswith(":") or bool(_HANDS_OVER.search(words))
    if last and last.index >= index - 1 and (quote.continues or not handed or last.index == index):
        speech.follows = last
        sure = quote.continues or _goes_on(discourse, speech, last, same_paragraph)
        speech.voice = last.voice.by("continued", sure=sure)
    elif not previous.is_all_quote:
        cue = next((cue for cue in reversed(discourse.cues(index - 1)) if cue.real), None)
        topic = discourse.topic(index - 1)
        if cue and words.endswith(":") and (cue.reports or previous.tokens[cue.after].key == ":"):
            speech.voice = _voice_of(discourse, index - 1, cue, cue.verb)
            speech.voice = speech.voice.by(
                "introduced", sure=speech.voice.is_human or len(previous.tokens) - cue.after < 9
            )
        elif topic and topic.is_human:
            clear = bool(_HANDS_OVER.search(words)) or not _names_another(previous, topic, anywhere=not handed)
            sure = clear and (handed or same_paragraph) and not _is_signed(discourse, index)
            if handed or same_paragraph:
                speech.voice = topic.by("introduced" if handed else "context", sure=sure)


def _without_verb(discourse: Discourse, speech: Speech, at: int, last: Speech | None) -> bool:
    """Okafor was blunt: "No." False if the marks are unlikely to hold speech at all."""
    sentence = discourse.sentences[speech.index]
    tokens = sentence.tokens
    subject = main_subject(tokens, at)
    voice = subject and discourse.voice(speech.index, subject)
    after_colon = tokens[at - 1].key == ":"
    goes_on = (
        last and last.index == speech.index - 1 and discourse.sentences[last.index].paragraph == sentence.paragraph
    )
    if voice and voice.is_human and (after_colon or not goes_on):
        speech.voice = voice.by("introduced", sure=after_colon and not _names_another(sentence, voice))
    elif subject and subject.owner and subject.words[-2:-1] == ("'s",) and subject.head in GRAMMAR["utterances"]:
        speech.voice = Voice(subject.span, subject.owner.entity, "document", subject.owner.sure and after_colon)
    elif voice and after_colon:
        speech.voice = voice.by("introduced", sure=False)
    elif last and goes_on and not speech.fragment:
        speech.voice = last.voice.by("continued", sure=False)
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
            can_speak = (
                voice.is_human or cue.subject.head in PEOPLE_PLURAL or (voice.entity and cue.stem != "according")
            )
            if can_speak or (cue.stem in ("say", "tell") and not cue.shared):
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


def _is_link(token: Token) -> bool:
    """What may stand beside a quote without bringing in a voice: But, "we tried."."""
    return token.key in GRAMMAR["coordinators"] or is_adverb(token) or not (token.key[0].isalnum() or token.reference)


def _names_another(sentence: Sentence, voice: Voice, *, anywhere: bool = False) -> bool:
    """Whether someone else is named who could be the speaker: one who acts, or whose words are referred to."""
    tokens = sentence.tokens
    for at, token in enumerate(tokens):
        if token.reference and token.is_person and token.reference.entity is not voice.entity:
            if (
                anywhere
                or opens_clause(tokens, at)
                or tokens[at + 1].key in ("'s", ",")
                or tokens[at - 1].key in ("from", "by", "quoted")
            ):
                return True
    return False


def _goes_on(discourse: Discourse, speech: Speech, last: Speech, same_paragraph: bool) -> bool:
    """Whether a quote with no cue is surely more of the last speaker's, and not an answer or the next of a list."""
    sentence, before = discourse.sentences[speech.index], discourse.sentences[last.index]
    voices = {discourse.voice(last.index, cue.subject).entity for cue in discourse.cues(last.index) if cue.reports}
    if _is_signed(discourse, speech.index) or (len(voices) > 1 and (last.kind == "indirect" or last.fragment)):
        return False
    if same_paragraph:
        return (
            bool(last.cue) or last.index == speech.index or not before.is_all_quote or last.voice.method != "continued"
        )
    is_question = (
        "?" in sentence.text[last.span[1] - 2 : last.span[1]]
        or "?" in sentence.text[speech.span[1] - 2 : speech.span[1]]
    )
    is_long = min(each.span[1] - each.span[0] for each in (speech, last)) > 40
    return last.kind == "direct" and not last.fragment and is_long and not is_question


def _is_signed(discourse: Discourse, index: int) -> bool:
    """Whether a name or a dash comes after a quote as its signature."""
    if index + 1 == len(discourse.sentences):
        return False
    sentence, following = discourse.sentences[index : index + 2]
    tokens = following.tokens
    is_bare = (
        following.paragraph == sentence.paragraph and not following.quotes and not has_verb(tokens, 1, len(tokens))
    )
    return tokens[1].key == "—" or (is_bare and tokens[1].capital)


def _names_own_speaker(sentence: Sentence, speech: Speech) -> bool:
    """People seldom speak of themselves by name, so a guess that has them do so is likely wrong."""
    return any(each.entity is speech.voice.entity for each in within(sentence.references, speech.span))
