"""The voice of a quote that has no verb of speech of its own."""

from itertools import pairwise

from .borrowed import is_another
from .clauses import PASSES_ON
from .cues import owner_of
from .discourse import Discourse
from .handovers import hands_over, is_owners_own, issuer_of, only_hears, owner_in_lead
from .hearsay import voice_of
from .owners import SAYS_I
from .quotes import Quote
from .reported import is_tag
from .rivals import closes_report, has_unnamed_person, owns_words
from .speech import Speech, Voice
from .subjects import BREAKS, NOUNS, PEOPLE, Subject, has_verb, is_person_noun, main_subject, opens_clause, phrase_at
from .tokens import EDGE, Sentence, Token
from .verbs import FORMS, Cue
from .words import GRAMMAR, NAMES, VERBS

_OPENS_FOOTNOTE = GRAMMAR["prepositions"] | {"this", "30", "#"}
_SOURCES = NOUNS | GRAMMAR["utterances"] | GRAMMAR["labels"] | GRAMMAR["occasions"] | {"they", "we", "i", "you"}
_TEXTS = _SOURCES - PEOPLE - NAMES["organisations"] - {"they", "we"}
_SHORTEST_SPEECH = 40
"""Shorter quotes in paragraphs of their own are often the two sides of an exchange."""
_PRESENTS = frozenset({"here", "here's", "'s", "this", "is", "was", "and", "but", ","})


def carried_on(discourse: Discourse, speech: Speech, quote: Quote, last: Speech | None) -> Voice | None:
    """The voice of the speech just before, if a quote that stands alone is more of it."""
    if not last:
        return None
    if last.index < speech.index - 1:
        return _after_aside(discourse, speech, last)
    if last.index < speech.index and not quote.continues and hands_over(discourse.sentences[last.index]):
        return None
    return last.voice.by("continued", sure=quote.continues or _surely_goes_on(discourse, speech, last))


def _after_aside(discourse: Discourse, speech: Speech, last: Speech) -> Voice | None:
    """The speaker goes on in the same paragraph, after a sentence of the reporter's about no one else."""
    before, aside = discourse.sentences[speech.index - 2 : speech.index]
    if last.index != speech.index - 2 or before.paragraph != discourse.sentences[speech.index].paragraph:
        return None
    topic = discourse.topic(speech.index - 1)
    if aside.quotes or hands_over(aside) or discourse.cues(speech.index - 1) or (topic and topic.is_human):
        return None
    names_nobody = not any(token.is_person or is_person_noun(token.key.removesuffix("s")) for token in aside.tokens)
    is_plain = last.kind == "direct" and not last.fragment and last.voice.is_human and not _is_retort(aside)
    return last.voice.by("continued", sure=names_nobody and is_plain and not _is_signed(discourse, speech.index))


def _is_retort(aside: Sentence) -> bool:
    """ "The council disagreed.", "The reply came at once."."""
    keys = [token.key for token in aside.tokens]
    subject = main_subject(aside.tokens)
    is_short = len(keys) < 10
    is_body = subject and (subject.reference or subject.head in GRAMMAR["bodies"] | GRAMMAR["retorts"])
    is_body = is_body and keys[1] not in ("his", "her")
    return is_short and (bool(is_body) or any(FORMS.get(key, ("",))[0] in ("agree", "disagree") for key in keys))


def _surely_goes_on(discourse: Discourse, speech: Speech, last: Speech) -> bool:
    """Not if it may be an answer, the next of a list, or the words of another speaker in the last sentence."""
    sentence, before = discourse.sentences[speech.index], discourse.sentences[last.index]
    is_whole = last.kind == "direct" and not last.fragment
    speakers = {discourse.voice(last.index, cue.subject).entity for cue in discourse.cues(last.index) if cue.reports}
    if _is_interrupted(before, last):
        return False
    is_tagged = (
        last.cue and last.cue.reports and last.cue is discourse.cues(last.index)[-1] and _is_tagged(before, last.cue)
    )
    if is_tagged and before.paragraph == sentence.paragraph and before is not sentence and sentence.is_all_quote:
        return True  # the second half of: "We tried," Okafor said. "We failed."
    if _is_signed(discourse, speech.index) or (len(speakers) > 1 and not is_whole):
        return False
    if is_whole and last.voice.entity is discourse.owner and before.is_all_quote and sentence.is_all_quote:
        return speech.span[1] - speech.span[0] > _SHORTEST_SPEECH  # more of the statement in someone's own release
    if before.paragraph == sentence.paragraph:
        return before is sentence or not before.is_all_quote or last.voice.method != "continued"
    is_led = is_whole or is_tagged or (len(speakers) == 1 and _is_led_by_report(before, last))
    # A quote that runs on into the next paragraph is no retort.
    runs_on = not sentence.quotes[0].closed and is_tagged and last.cue and last.cue.stem in ("say", "add")
    return is_led and bool(runs_on or not _may_be_exchange(sentence.text, last, speech))


def _is_tagged(sentence: Sentence, cue: Cue) -> bool:
    return bool(sentence.tokens[cue.first - 1].quote) or closes_report(sentence.tokens, cue)


def _may_be_exchange(text: str, last: Speech, speech: Speech) -> bool:
    """Short turns and questions. A long quote after "Okafor said" is neither."""
    first = last.follows if last.follows and "\n" not in text[last.follows.span[1] : last.span[0]] else last
    first = first if first.cue and first.cue.stem in ("say", "add", "write") else last  # "insisted" is for a quarrel
    earlier, length = last.span[1] - first.span[0], speech.span[1] - speech.span[0]
    is_asked, asks = (text[each.span[1] - 1] == "?" for each in (last, speech))
    is_said, is_long = bool(first.cue and first.cue.stem == "say"), length > 3 * _SHORTEST_SPEECH
    is_short = earlier <= _SHORTEST_SPEECH and last.kind == "direct"
    if is_asked and (is_short or not (is_said or (first.cue and first.cue.stem == "add"))):
        return True
    return length <= _SHORTEST_SPEECH or (asks and not is_long) or (is_short and not (is_said and is_long))


def _is_led_by_report(before: Sentence, last: Speech) -> bool:
    """ "Okafor said the pier was late.", and then a quote."""
    is_plain = last.voice.is_human and last.cue and last.cue.reports and not last.cue.relative
    others = [at for at, each in enumerate(before.tokens) if is_another(each, last.voice)]
    are_spoken_of = all(
        last.span[0] <= before.tokens[at].start < last.span[1]
        and not owns_words(before.tokens, at)
        and FORMS.keys().isdisjoint(each.key for each in before.tokens[at:])
        for at in others
    )
    return bool(is_plain) and (are_spoken_of or not _names_another(before, last.voice, anywhere=False))


def signature(discourse: Discourse, index: int) -> Voice | None:
    """A dash and a name on the line under a quote."""
    for following in discourse.sentences[index + 1 : index + 2]:
        tokens = following.tokens
        only_titles = all(tokens[at - 1].key in ("on", "in", "'s") for at, token in enumerate(tokens) if token.quote)
        subject = phrase_at(tokens, 2) if tokens[1].key == "—" and only_titles else None
        is_name = subject and subject.reference and tokens[2].key not in GRAMMAR["openers"]  # not "Watch Okafor on"
        if subject and is_name and _may_follow_signature(tokens[subject.after].key):
            return discourse.voice(index + 1, subject).by("signature", sure=_stands_alone(discourse, index))
    return None


def tag_after(discourse: Discourse, index: int) -> Voice | None:
    """A tag that a full stop has cut off from the quote that opens its paragraph: "We tried." Okafor said Monday."""
    sentence, *rest = discourse.sentences[index : index + 2]
    is_first = index == 0 or discourse.sentences[index - 1].paragraph != sentence.paragraph
    if not (is_first and sentence.is_all_quote and rest and rest[0].paragraph == sentence.paragraph):
        return None
    tokens, cues = rest[0].tokens, discourse.cues(index + 1)
    if not cues or cues[0].first != 1 or not cues[0].reports or any(each.quote for each in tokens[: cues[0].after + 2]):
        return None
    cue, keys = cues[0], {each.key for each in tokens}
    is_own = cue.stem not in ("reply", "respond", "counter") and keys.isdisjoint(("that", "response", "later", "also"))
    has_words = tokens[-2].key == ":" or any(each.quote and each.quote.last in ",.?!" for each in tokens)
    return voice_of(discourse, index + 1, cue, 1) if is_own and not has_words and is_tag(tokens, cue) else None


def _may_follow_signature(key: str) -> bool:
    return key in BREAKS or key in ("in", "on", "to", "at", "during") or key.endswith("ing")


def introduced(discourse: Discourse, index: int, last: Speech | None) -> Voice:
    """The voice that the sentence before a quote leads up to."""
    voice = _led_up_to(discourse, index, last)
    if (voice.sure and voice.entity) or _is_signed(discourse, index) or not is_owners_own(discourse, index, last):
        return voice
    span = voice.span if voice.entity is discourse.owner else None
    return Voice(span, discourse.owner, "author", True, is_human=True)


def _led_up_to(discourse: Discourse, index: int, last: Speech | None) -> Voice:
    if index == 0 or (previous := discourse.sentences[index - 1]).is_all_quote:
        return Voice(None)
    if (issuer := issuer_of(discourse, index)) and (issuer.is_human or issuer.entity):
        return issuer.by("introduced", sure=not _is_signed(discourse, index))
    cue = next((cue for cue in reversed(discourse.cues(index - 1)) if cue.real), None)
    if cue and cue.stem == "according" and any(token.is_person for token in previous.tokens[cue.after :]):
        return Voice(None)  # "According to Okafor, Vance wrote this:"
    if cue and _leads_to_colon(previous, cue):
        voice = voice_of(discourse, index - 1, cue, cue.verb)
        return voice.by("introduced", sure=voice.is_human or len(previous.tokens) - cue.after < 9)
    if previous.tokens[-2].key == ":" and (source := _source_before(previous.tokens, len(previous.tokens) - 2)):
        return discourse.voice(index - 1, source).by("introduced", sure=not _is_signed(discourse, index))
    topic = discourse.topic(index - 1)
    if not (topic and topic.is_human) and (owner := owner_in_lead(discourse, index - 1)):
        topic = owner
    if not topic or only_hears(previous):
        return Voice(None)
    handed = hands_over(previous)
    clear = (
        topic.is_human and not _names_another(previous, topic, anywhere=not handed) and not _is_signed(discourse, index)
    )
    if handed and (topic.is_human or topic.entity):
        return topic.by("introduced", sure=clear)
    if topic.is_human and previous.paragraph == discourse.sentences[index].paragraph:
        rival = (
            last and discourse.sentences[last.index].paragraph == previous.paragraph and not last.voice.is_same(topic)
        )
        return topic.by("context", sure=clear and not rival and not has_unnamed_person(previous, None))
    if topic.entity and topic.entity is discourse.owner and not last:  # the first quote of the owner's own release
        sentence = discourse.sentences[index]
        is_own_view = not previous.quotes and SAYS_I.search(sentence.text, sentence.start, sentence.end)
        return topic.by("context", sure=clear and bool(is_own_view) and not _mentions_others(previous, topic))
    if not topic.is_human:
        return Voice(None)
    if clear and discourse.spoke(index - 1, topic) and _is_own_paragraph(discourse, index, topic):
        return topic.by("context")
    has_floor = any(token.key in VERBS["speaking"] for token in previous.tokens)
    return topic.by("context", sure=False) if has_floor else Voice(None)


def _is_own_paragraph(discourse: Discourse, index: int, speaker: Voice) -> bool:
    """Whether a quote is whole sentences with a paragraph to themselves, after a line that gives nobody else words."""
    previous, sentence, *rest = discourse.sentences[index - 1 : index + 2]
    quote = sentence.quotes[0]
    if not sentence.is_all_quote or any(each.paragraph == sentence.paragraph for each in rest):
        return False
    is_prose = quote.last in ".!" and not quote.is_fragment and quote.end - quote.start > 2 * _SHORTEST_SPEECH
    keys = [token.key for token in previous.tokens if speaker.span and token.start >= speaker.span[1]]
    has_source = any(
        key in PASSES_ON or key in GRAMMAR["labels"] or key in ("cited", "asked", "told", "heard") for key in keys[1:]
    )
    return is_prose and not has_source and previous.text[previous.end - 1] in '."”'


def within_sentence(discourse: Discourse, speech: Speech, at: int, last: Speech | None) -> Voice:
    """Okafor was blunt: "No."."""
    sentence = discourse.sentences[speech.index]
    tokens = sentence.tokens
    if tokens[at - 1].key == tokens[at + 1].key == "—" and tokens[at + 2].is_person and tokens[at + 3].key == EDGE:
        signer = phrase_at(tokens, at + 2)  # in a digest: Fares rise - "It is time." - Ana Okafor.
        return discourse.voice(speech.index, signer).by("signature") if signer else Voice(None)
    after_colon = tokens[at - 1].key == ":"
    if after_colon and (source := _source_before(tokens, at - 1)):
        return discourse.voice(speech.index, source).by("introduced")
    if after_colon and (label := _label_before(tokens, at - 1)):
        return discourse.voice(speech.index, label).by("introduced", sure=tokens[label.first - 1].key == "—")
    subject = main_subject(tokens, at)
    if after_colon and tokens[1].key == "here" and tokens[2].key in ("'s", "is") and tokens[3].is_person:
        subject = phrase_at(tokens, 3)  # "Here's Okafor in 2013:"
    voice = subject and discourse.voice(speech.index, subject)
    if only_hears(sentence) or (
        subject and not after_colon and any(opens_clause(tokens, index) for index in range(subject.after, at))
    ):
        return Voice(None)
    is_long = sentence.text.count(" ", *speech.span) > 5  # too long for a term held at arm's length
    if last and is_long and _is_paraphrase(discourse, speech, last, voice):
        return (voice if voice and voice.is_same(last.voice) else last.voice).by("continued", sure=last.voice.sure)
    if last and (last.index != speech.index - 1 or discourse.sentences[last.index].paragraph != sentence.paragraph):
        last = None
    is_described = subject and speech.fragment and not after_colon and tokens[subject.after].key in GRAMMAR["be"]
    if voice and voice.is_human and not is_described and (after_colon or not last or voice.is_same(last.voice)):
        is_clear = not _names_another(sentence, voice, anywhere=False) or _gives_words(tokens, subject, at)
        is_clear = is_clear and not _is_post(tokens, at)
        return voice.by("introduced", sure=after_colon and is_clear and not _ends_on_anothers(tokens, subject, at))
    if subject and subject.owner and subject.words[-2:-1] == ("'s",) and subject.head in GRAMMAR["utterances"]:
        return Voice(subject.span, subject.owner.entity, "document", subject.owner.sure and after_colon)
    if subject and voice and after_colon and (voice.entity or subject.head in NOUNS or subject.after == at - 1):
        is_label = subject.first == 1 and subject.after == at - 1 and sentence.text.count(" ", *speech.span) > 15
        return voice.by("introduced", sure=is_label and subject.kind == "name")
    if not last or (speech.fragment and not is_long):
        return Voice(None)
    # 'Since then, however, "..."': the reporter only leads in.
    leads_in = not subject and tokens[at - 1].key == "," and tokens[at + 1].key == EDGE and not has_verb(tokens, 1, at)
    names_nobody = not any(each.reference for each in tokens)
    return last.voice.by("continued", sure=leads_in and names_nobody and last.kind == "direct")


def _is_paraphrase(discourse: Discourse, speech: Speech, last: Speech, subject: Voice | None) -> bool:
    """Whether the reporter goes on with the last speaker's thought, and has brought in no other source of words."""
    sentence = discourse.sentences[speech.index]
    is_theirs = bool(subject and subject.is_same(last.voice))
    is_beside = discourse.sentences[last.index].paragraph == sentence.paragraph
    if last.index != speech.index - 1 or not last.voice.is_human or not (is_beside or is_theirs):
        return False
    if discourse.cues(speech.index):
        return False
    if is_beside and last.cue and last.cue.reports and speech.fragment and _is_predicate(sentence, speech):
        return True
    if subject and (subject.is_human or subject.entity) and not is_theirs:
        return False
    return not any(
        (token.reference.entity is not last.voice.entity and token.reference.entity.kind != "place")
        if token.reference
        else token.key in _SOURCES or token.key.removesuffix("s") in _SOURCES or token.key in FORMS
        for token in sentence.tokens
    )


def _is_post(tokens: list[Token], quote: int) -> bool:
    """Under "Okafor (@okafor)", words in marks are those that she passes on."""
    return any(one.key == "(" and other.key == "@" for one, other in pairwise(tokens[:quote]))


def _is_predicate(sentence: Sentence, speech: Speech) -> bool:
    """The reporter only supplies a subject for the speaker's words: The club "has lost its way"."""
    lead = [token for token in sentence.tokens[1:] if token.end <= speech.span[0]]
    start = max((at + 1 for at, token in enumerate(lead) if token.key == ","), default=0)
    has_verb_before = has_verb(sentence.tokens, start + 1, len(lead)) or len(lead) - start > 8
    keys = {token.key for token in sentence.tokens}
    has_source = any(key in _TEXTS or key.removesuffix("s") in _TEXTS or key in FORMS for key in keys)
    return not (has_verb_before or has_source or ":" in keys or (lead[-1:] and lead[-1].key == "that"))


def _mentions_others(sentence: Sentence, voice: Voice) -> bool:
    """Whether there is anyone unnamed whom a quote could be from: "met a nurse", "heard from veterans"."""
    first = voice.span[1] if voice.span else sentence.start
    return any(is_person_noun(token.key.removesuffix("s")) for token in sentence.tokens if token.start >= first)


def _leads_to_colon(sentence: Sentence, cue: Cue) -> bool:
    return sentence.tokens[-2].key == ":" and (cue.reports or sentence.tokens[cue.after].key == ":")


def _names_another(sentence: Sentence, voice: Voice, *, anywhere: bool) -> bool:
    """Whether someone else is named who could be the speaker: one who acts, or whose words are referred to."""
    tokens = sentence.tokens
    return any(
        anywhere
        or opens_clause(tokens, at)
        or (tokens[at + 1].key in ("'s", ",", ":") and not _is_topic(tokens, at))
        or tokens[at - 1].key in ("from", "by", "quoted", "and")
        for at, token in enumerate(tokens)
        if is_another(token, voice)
    )


def _is_topic(tokens: list[Token], at: int) -> bool:
    """Someone who is only spoken of: "was blunt about Vance:", "turned to Vance's budget"."""
    if tokens[at + 1].key == "'s":
        return not owns_words(tokens, at) and ":" not in (each.key for each in tokens[at + 2 : at + 5])
    return tokens[at - 1].key in ("about", "on", "against", "at", "for") and tokens[at + 2].key != "who"


def _is_signed(discourse: Discourse, index: int) -> bool:
    """Whether a name or a dash comes after a quote as its signature."""
    if index + 1 == len(discourse.sentences):
        return False
    sentence, following = discourse.sentences[index : index + 2]
    tokens = following.tokens
    is_beside = following.paragraph == sentence.paragraph and not following.quotes
    is_dashed = tokens[1].key == "—" and tokens[2].key not in _OPENS_FOOTNOTE
    is_name = tokens[1].capital and tokens[1].key not in GRAMMAR["pronouns"] | GRAMMAR["coordinators"]
    return is_dashed or (is_beside and is_name and not has_verb(tokens, 1, len(tokens)))


def _is_interrupted(sentence: Sentence, speech: Speech) -> bool:
    """ "...," Okafor said, and her husband cut in."""
    tokens = sentence.tokens[speech.cue.after :] if speech.cue and speech.kind == "direct" else []
    return any(
        one.key in ("and", "when", "before", "but")
        and any(each.is_person or is_person_noun(each.key) for each in tokens[at + 1 : at + 3])
        and tokens[at - 1].key == ","
        and has_verb(tokens, at + 1, len(tokens))
        for at, one in enumerate(tokens)
    )


def _stands_alone(discourse: Discourse, index: int) -> bool:
    """Whether a quote has a paragraph to itself, so that a dash after it is not the next item of a list."""
    sentence, following = discourse.sentences[index : index + 2]
    is_first = index == 0 or discourse.sentences[index - 1].paragraph != sentence.paragraph
    return is_first and not has_verb(following.tokens, 2, min(9, len(following.tokens)))


def _source_before(tokens: list[Token], colon: int) -> Subject | None:
    """Who is named in "Here's more from the Courier:", "Okafor's answer:" or "Okafor has more:"."""
    owner = owner_of(tokens, colon - 1) if tokens[colon - 1].key in GRAMMAR["utterances"] else None
    if owner and all(each.key in _PRESENTS for each in tokens[1 : owner.first]):
        return owner
    label = _label_before(tokens, colon)
    if label and label.after == colon and tokens[label.first - 1].key == "from":
        before = tokens[label.first - 2].key
        is_offered = before == "statement" and tokens[label.first - 3].key in ("this", "a", "the", "full", "following")
        is_drawn = before in GRAMMAR["retorts"] and not VERBS["drawing"].isdisjoint(each.key for each in tokens[:colon])
        return label if is_offered or is_drawn or before in ("more", "this") else None
    subject = phrase_at(tokens, 1, colon)
    has_more = subject and [each.key for each in tokens[subject.after : subject.after + 2]] == ["has", "more"]
    return subject if subject and has_more and not any(each.is_person for each in tokens[subject.after :]) else None


def _gives_words(tokens: list[Token], subject: Subject | None, at: int) -> bool:
    """ "Okafor sent a message to her critics:", whoever was named before her."""
    rest = tokens[subject.after : at] if subject else []
    keys = [each.key for each in rest]
    is_given = len(keys) > 3 and (keys[0] in VERBS["issuing"] or keys[0] == "had") and keys[1] in ("a", "an", "this")
    return is_given and not GRAMMAR["utterances"].isdisjoint(keys[2:4]) and {"from", "by", "'s"}.isdisjoint(keys)


def _ends_on_anothers(tokens: list[Token], subject: Subject | None, quote: int) -> bool:
    """ "Okafor points to a line in Monday's speech:", "which is the mayor's position:"."""
    keys = [each.key for each in tokens[max(subject.after + 1 if subject else 1, quote - 5) : quote - 1]]
    return "'s" in keys and keys[-1] in GRAMMAR["utterances"] | GRAMMAR["occasions"] | {"position"}


def _label_before(tokens: list[Token], colon: int) -> Subject | None:
    """The name in a digest's "Fares rise - Ana Okafor:" or "More from Okafor:"."""
    first = next((at + 1 for at in range(colon - 1, max(0, colon - 6), -1) if tokens[at].key in ("—", "from", "by")), 0)
    return phrase_at(tokens, first, colon) if first and not has_verb(tokens, first, colon) else None
