"""The voice of a quote that has no verb of speech of its own."""

import re
from itertools import pairwise

from .discourse import Discourse
from .hearsay import voice_of
from .quotes import Quote
from .speech import Speech, Voice
from .subjects import BREAKS, NOUNS, Subject, has_verb, is_person_noun, main_subject, opens_clause, phrase_at
from .tokens import QUOTE, Sentence, Token
from .verbs import Cue
from .words import GRAMMAR, VERBS, any_of

_ISSUES = re.compile(
    rf"\b{any_of(VERBS['issuing'])} (?:the following|this|these|a) "
    r"(?:(?!joint)\w+ ){0,2}(?:statement|remarks|comments?)\b"
)
_FIRST_PERSON = re.compile(r"\bI\b")
_SHORTEST_SPEECH = 40
"""Shorter quotes in paragraphs of their own are often the two sides of an exchange."""


def carried_on(discourse: Discourse, speech: Speech, quote: Quote, last: Speech | None) -> Voice | None:
    """The voice of the speech just before, if a quote that stands alone is more of it."""
    if not last or last.index < speech.index - 1:
        return None
    if last.index < speech.index and not quote.continues and _hands_over(discourse.sentences[last.index]):
        return None
    return last.voice.by("continued", sure=quote.continues or _surely_goes_on(discourse, speech, last))


def _surely_goes_on(discourse: Discourse, speech: Speech, last: Speech) -> bool:
    """Not if it may be an answer, the next of a list, or the words of another speaker in the last sentence."""
    sentence, before = discourse.sentences[speech.index], discourse.sentences[last.index]
    is_whole = last.kind == "direct" and not last.fragment
    speakers = {discourse.voice(last.index, cue.subject).entity for cue in discourse.cues(last.index) if cue.reports}
    if _is_signed(discourse, speech.index) or _is_interrupted(before, last) or (len(speakers) > 1 and not is_whole):
        return False
    if before.paragraph == sentence.paragraph:
        return before is sentence or not before.is_all_quote or last.voice.method != "continued"
    spans = (speech.span, last.span)
    return is_whole and all(end - start > _SHORTEST_SPEECH and sentence.text[end - 1] != "?" for start, end in spans)


def signature(discourse: Discourse, index: int) -> Voice | None:
    """A dash and a name on the line under a quote."""
    for following in discourse.sentences[index + 1 : index + 2]:
        tokens = following.tokens
        subject = phrase_at(tokens, 2) if tokens[1].key == "—" and not following.quotes else None
        if subject and subject.reference and tokens[subject.after].key in BREAKS | {"in", "on"}:
            return discourse.voice(index + 1, subject).by("signature", sure=_stands_alone(discourse, index))
    return None


def introduced(discourse: Discourse, index: int, last: Speech | None) -> Voice:
    """The voice that the sentence before a quote leads up to."""
    if index == 0 or (previous := discourse.sentences[index - 1]).is_all_quote:
        return Voice(None)
    if (issuer := _issuer(discourse, index)) and issuer.is_human:
        return issuer.by("introduced", sure=not _is_signed(discourse, index))
    cue = next((cue for cue in reversed(discourse.cues(index - 1)) if cue.real), None)
    if cue and _leads_to_colon(previous, cue):
        voice = voice_of(discourse, index - 1, cue, cue.verb)
        return voice.by("introduced", sure=voice.is_human or len(previous.tokens) - cue.after < 9)
    topic = discourse.topic(index - 1)
    if not (topic and topic.is_human) and (owner := _owner_in_lead(discourse, index - 1)):
        topic = owner
    if not topic or _only_hears(previous):
        return Voice(None)
    handed = _hands_over(previous)
    clear = (
        topic.is_human and not _names_another(previous, topic, anywhere=not handed) and not _is_signed(discourse, index)
    )
    if handed and (topic.is_human or topic.entity):
        return topic.by("introduced", sure=clear)
    if topic.is_human and previous.paragraph == discourse.sentences[index].paragraph:
        rival = (
            last and discourse.sentences[last.index].paragraph == previous.paragraph and not last.voice.is_same(topic)
        )
        return topic.by("context", sure=clear and not rival)
    if topic.entity and topic.entity is discourse.owner and not last:  # the first quote of the owner's own release
        sentence = discourse.sentences[index]
        is_own_view = not previous.quotes and _FIRST_PERSON.search(sentence.text, sentence.start, sentence.end)
        return topic.by("context", sure=clear and bool(is_own_view) and not _mentions_others(previous, topic))
    has_floor = topic.is_human and any(token.key in VERBS["speaking"] for token in previous.tokens)
    return topic.by("context", sure=False) if has_floor else Voice(None)


def within_sentence(discourse: Discourse, speech: Speech, at: int, last: Speech | None) -> Voice:
    """Okafor was blunt: "No."."""
    sentence = discourse.sentences[speech.index]
    tokens = sentence.tokens
    after_colon = tokens[at - 1].key == ":"
    if after_colon and (label := _label_before(tokens, at - 1)):
        return discourse.voice(speech.index, label).by("introduced", sure=tokens[label.first - 1].key == "—")
    subject = main_subject(tokens, at)
    voice = subject and discourse.voice(speech.index, subject)
    if _only_hears(sentence) or (
        subject and not after_colon and any(opens_clause(tokens, index) for index in range(subject.after, at))
    ):
        return Voice(None)
    if last and (last.index != speech.index - 1 or discourse.sentences[last.index].paragraph != sentence.paragraph):
        last = None
    if voice and voice.is_human and (after_colon or not last or voice.is_same(last.voice)):
        return voice.by("introduced", sure=after_colon and not _names_another(sentence, voice, anywhere=False))
    if subject and subject.owner and subject.words[-2:-1] == ("'s",) and subject.head in GRAMMAR["utterances"]:
        return Voice(subject.span, subject.owner.entity, "document", subject.owner.sure and after_colon)
    if subject and voice and after_colon and (voice.entity or subject.head in NOUNS or subject.after == at - 1):
        return voice.by("introduced", sure=False)
    is_long = sentence.text.count(" ", *speech.span) > 5  # too long for a term held at arm's length
    return last.voice.by("continued", sure=False) if last and (is_long or not speech.fragment) else Voice(None)


def _owner_in_lead(discourse: Discourse, index: int) -> Voice | None:
    sentence = discourse.sentences[index]
    subject = _after_dateline(sentence.tokens, len(sentence.tokens) - 1) if discourse.owner else None
    voice = subject and discourse.voice(index, subject)
    return voice if voice and voice.entity is discourse.owner else None


def _mentions_others(sentence: Sentence, voice: Voice) -> bool:
    """Whether there is anyone unnamed whom a quote could be from: "met a nurse", "heard from veterans"."""
    first = voice.span[1] if voice.span else sentence.start
    return any(is_person_noun(token.key.removesuffix("s")) for token in sentence.tokens if token.start >= first)


def _hands_over(sentence: Sentence) -> bool:
    is_formula = not sentence.quotes and _ISSUES.search(sentence.text, sentence.start, sentence.end)
    return sentence.text[sentence.end - 1] == ":" or bool(is_formula)


def _leads_to_colon(sentence: Sentence, cue: Cue) -> bool:
    return sentence.tokens[-2].key == ":" and (cue.reports or sentence.tokens[cue.after].key == ":")


def _names_another(sentence: Sentence, voice: Voice, *, anywhere: bool) -> bool:
    """Whether someone else is named who could be the speaker: one who acts, or whose words are referred to."""
    tokens = sentence.tokens
    return any(
        anywhere
        or opens_clause(tokens, at)
        or tokens[at + 1].key in ("'s", ",", ":")
        or tokens[at - 1].key in ("from", "by", "quoted", "and")
        for at, token in enumerate(tokens)
        if token.reference and token.is_person and token.reference.entity is not voice.entity
    )


def _is_signed(discourse: Discourse, index: int) -> bool:
    """Whether a name or a dash comes after a quote as its signature."""
    if index + 1 == len(discourse.sentences):
        return False
    sentence, following = discourse.sentences[index : index + 2]
    tokens = following.tokens
    is_beside = following.paragraph == sentence.paragraph and not following.quotes
    return tokens[1].key == "—" or (is_beside and tokens[1].capital and not has_verb(tokens, 1, len(tokens)))


def _issuer(discourse: Discourse, index: int) -> Voice | None:
    """Who "released the following statement" in the paragraph that leads up to a quote."""
    for at in range(index - 1, max(-1, index - 4), -1):
        sentence = discourse.sentences[at]
        if sentence.paragraph != discourse.sentences[index - 1].paragraph or any(
            cue.reports and not cue.relative for cue in discourse.cues(at)
        ):
            break
        if formula := _ISSUES.search(sentence.text, sentence.start, sentence.end):
            subject = main_subject(sentence.tokens)
            before = [token for token in sentence.tokens if token.end <= formula.start()]
            is_joint = any(one.key == "and" and other.is_person for one, other in pairwise(before))
            if not (subject and discourse.voice(at, subject).is_human):
                subject = _after_dateline(sentence.tokens, len(before)) or subject
            return subject and discourse.voice(at, subject).sure_if(not is_joint)
    return None


def _after_dateline(tokens: list[Token], verb: int) -> Subject | None:
    """ "Dayton, OH Today Rep. Ana Okafor released": a dateline that has lost its dash holds no word in lower case."""
    at = next((at for at in range(1, verb) if tokens[at].is_person), 0)
    is_dateline = all(each.capital or not each.key.isalpha() or each.key == "today" for each in tokens[1:at])
    if not at or not is_dateline or tokens[at + 1].key == "'s" or any(each.is_person for each in tokens[at + 1 : verb]):
        return None
    return phrase_at(tokens, at, at + 1)


def _only_hears(sentence: Sentence) -> bool:
    """In "Okafor was asked:" and "Okafor read out a note:", the words that follow are not hers."""
    keys = [token.key for token in sentence.tokens]
    is_addressed = any(one in GRAMMAR["be"] and other in ("asked", "told", "warned") for one, other in pairwise(keys))
    return (is_addressed and keys[-2] in (":", QUOTE)) or not VERBS["hearing"].isdisjoint(keys)


def _is_interrupted(sentence: Sentence, speech: Speech) -> bool:
    """ "...," Okafor said, and her husband cut in."""
    tokens = sentence.tokens[speech.cue.after :] if speech.cue and speech.kind == "direct" else []
    return any(
        one.key in ("and", "when", "before", "but")
        and any(each.is_person or is_person_noun(each.key) for each in tokens[at + 1 : at + 3])
        and tokens[at - 1].key == ","
        for at, one in enumerate(tokens)
    )


def _stands_alone(discourse: Discourse, index: int) -> bool:
    """Whether a quote has a paragraph to itself, so that a dash after it is not the next item of a list."""
    sentence, following = discourse.sentences[index : index + 2]
    is_first = index == 0 or discourse.sentences[index - 1].paragraph != sentence.paragraph
    return is_first and not has_verb(following.tokens, 2, min(9, len(following.tokens)))


def _label_before(tokens: list[Token], colon: int) -> Subject | None:
    """The name in a digest's "Fares rise - Ana Okafor:" or "More from Okafor:"."""
    first = next((at + 1 for at in range(colon - 1, max(0, colon - 6), -1) if tokens[at].key in ("—", "from", "by")), 0)
    return phrase_at(tokens, first, colon) if first and not has_verb(tokens, first, colon) else None
