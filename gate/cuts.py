"""Cuts between whole sentences that still change the sense, such as a set-up without its rebuttal."""

import re
from collections.abc import Sequence
from itertools import islice

from ..core.articles import Span
from ..core.sentences import sentences
from . import turns
from .passages import Passage
from .prose import QUOTE, fold
from .verdicts import Unproved

_INTERRUPTION = re.compile(r""",['"’”][^"“”\n]{1,100}, *['"‘“]""")
_BARE_CUE = re.compile(rf"{QUOTE} (?:s?he|[A-Z][a-z]++) said\.")
_NEAR = 200
"""Characters between two sentences, such as a cue, past which one no longer leans on the other."""


def check_cues(passage: Passage, span: Span, cue: Span | None, frame: str) -> None:
    """A quote cannot go without what the article says against it, as in: she joked; if it fails, she said."""
    own = passage.sentence_at(span[0])
    for sentence in dict.fromkeys([cue or own, own, passage.sentence_at(span[1] - 1)]):
        check_unqualified(passage.narration(sentence), frame, passage.words(span))
    check_not_staged(passage, min(own, cue or own)[0])


def check_unqualified(left_out: str, frame: str, words: str = "") -> None:
    if not left_out.strip(f"{QUOTE} .") or _BARE_CUE.fullmatch(left_out):
        return
    told = turns.ASKED_IF.sub("asked whether", left_out.lower())
    if "asked whether" in told and _stands_without_its_question(fold(words).lower()):
        told = turns.CONDITION_IN_QUESTION.sub(r"\1", told)
    for qualifier in turns.QUALIFIED.finditer(told):
        if not (qualifier[0] == "joked" and "joked" in frame):
            raise Unproved("quote_needs_context", f"“{qualifier[0].replace(QUOTE, '…').strip()}”")


def _stands_without_its_question(words: str) -> bool:
    """ "Yes" and "We will lose" hold only in the case that was put to the speaker."""
    return not _is_brief(words) and not turns.ANSWER.match(words) and not turns.HYPOTHETICAL.search(words)


def _is_brief(words: str) -> bool:
    return len(words.split()) <= 4


def check_not_staged(passage: Passage, start: int) -> None:
    """The sentence before may say that these words were read out, acted or made up."""
    if turns.STAGED.search(passage.text[max(0, start - _NEAR) : start].lower()):
        before = passage.sentence_before(start)
        if turns.STAGED.search(passage.narration(before).lower()):
            raise Unproved("quote_needs_context", f"It follows: “{passage.words(before)[:120]}”")


def check_not_a_reply(words: str, heard: str) -> None:
    """ "Yes" after a question from elsewhere, or "That is a lie" after any quote, would seem to answer it."""
    words = fold(words).lower()
    is_answer = heard.endswith("?") and (turns.ANSWER.match(words) or _is_brief(words))
    if is_answer or turns.REBUTTAL.match(words) or turns.ASSENT.match(words):
        raise Unproved("left_hanging", "It would seem to answer the sentence before: give its date.")


def check_speech(passage: Passage, span: Span) -> None:
    """Refuses speech that the speaker's neighbouring sentences, or the reporter's next, take back."""
    used = passage.overlapping(span)
    if quoted := [each for each in used if each.kind == "direct"]:
        nearby = passage.overlapping((span[0] - _NEAR, span[1] + _NEAR))
        own = [passage.span_of(each) for each in nearby if each.kind == "direct" and each.speaker == quoted[-1].speaker]
        if own[0][0] < span[0] or own[-1][1] > span[1]:
            _check_neighbours(passage, span, _spoken_sentences(passage.text, own))
    if used:
        _check_not_disowned(passage, passage.sentence_at(span[1] - 1)[1])


def _spoken_sentences(text: str, parts: Sequence[Span]) -> list[Span]:
    """A sentence that a cue interrupts counts as one, so that its "If …," is not taken for an afterthought."""
    found: list[Span] = []
    for start, end in (each for part in parts for each in sentences(text, *part)):
        if found and _INTERRUPTION.fullmatch(text, found[-1][1] - 1, start):
            found[-1] = found[-1][0], end
        else:
            found.append((start, end))
    return found


def _check_not_disowned(passage: Passage, end: int) -> None:
    ahead = fold(passage.text[end : end + 2 * _NEAR]).lower().lstrip()
    if not turns.CONDITION.match(ahead.partition(".")[0]) and not turns.DISOWNED.search(ahead):
        return  # as nearly always, and the next paragraph need not be read
    for count, following in enumerate(islice(passage.sentences_from(end), 2)):
        told = fold(passage.narration(following)).lower()
        if following[0] - end < _NEAR and (turns.DISOWNED.search(told) or (not count and turns.CONDITION.match(told))):
            raise Unproved("quote_needs_context", f"It goes on: “{passage.words(following)[:120]}”")


def check_report(passage: Passage, span: Span) -> None:
    """The same for the reporter's own sentences."""
    paragraphs = range(passage.paragraph_at(span[0] - _NEAR), passage.paragraph_at(span[1] + _NEAR) + 1)
    spans = [each for paragraph in paragraphs for each in passage.sentences(paragraph)]
    _check_neighbours(passage, span, spans)
    if any(map(passage.attribution, passage.overlapping(span))):
        return
    # A reporter may set out someone's account in plain sentences, and say only beside them whose it is.
    before = [each for each in passage.sentences(passage.paragraph_at(span[0])) if each[1] <= span[0]]
    before = before or [each for each in spans if each[1] <= span[0]][-1:]
    after = [each for each in spans if each[0] >= span[1]][:1]
    for neighbours, turn in ((before, turns.ACCOUNT_FOLLOWS), (after, turns.ACCOUNT_ENDS)):
        for each in neighbours:
            if turn.search(fold(passage.narration(each)).lower()):
                raise Unproved("not_outlets_words", f"Beside it stands: “{passage.words(each)[:120]}”")


def _check_neighbours(passage: Passage, span: Span, spans: Sequence[Span]) -> None:
    def read(first: int, last: int) -> list[str]:
        return [fold(passage.words(each)).lower() for each in spans if each[0] < last and first < each[1]]

    before, used, after = read(span[0] - _NEAR, span[0])[-3:], read(*span), read(span[1], span[1] + _NEAR)[:3]
    if not used:
        return
    if before and _hands_over(before[-1], used[0]):
        raise Unproved("cut_changes_sense", f"It follows: “{before[-1][:120]}”")
    if after and _takes_back(after[0], used[-1]):
        raise Unproved("cut_changes_sense", f"It goes on: “{after[0][:120]}”")
    if (turn := next(filter(_turns, after), None)) and _is_set_up([*before, *used]):
        raise Unproved("cut_changes_sense", f"It goes on: “{turn[:120]}”")


def _hands_over(before: str, first: str) -> bool:
    is_retold = turns.UNMARKED_INNER_QUOTE.search(before) and turns.FIRST_PERSON.search(first)
    return bool(is_retold or turns.HANDS_OVER.match(before))


def _takes_back(after: str, last: str) -> bool:
    is_answer = last.endswith("?") and turns.ANSWER.match(after)
    return bool(is_answer or turns.REBUTTAL.match(after) or turns.CONDITION.match(after))


def _turns(sentence: str) -> bool:
    return bool(turns.TURN.match(sentence) or turns.REBUTTAL.match(sentence))


def _is_set_up(said: Sequence[str]) -> bool:
    """Whether the speaker has begun to give another's view, and has not yet turned on it."""
    for sentence in reversed(said):
        if turns.SET_UP.match(sentence) or turns.HANDS_OVER.match(sentence):
            return True
        if _turns(sentence):
            break
    return False
