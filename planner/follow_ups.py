"""What a question takes over from the one before it."""

import re
from collections.abc import Sequence
from dataclasses import replace
from datetime import date, timedelta
from itertools import pairwise

from ..core.dates import Period
from ..core.evidence import Plan, Speaker
from . import wording
from .lexicon import Lexicon
from .question import Question, Token

_RELATIVE = re.compile(
    r"\b(?:(?P<year>(?:the|a) year (?:before|earlier|after|later)|the (?:next|following|previous) year)"
    r"|(?:before|after|since) (?:that|then)|afterwards?|earlier|later|more recent(?:ly)?)$"
)


def carried_on(question: Question, previous: Plan, lexicon: Lexicon) -> Question:
    # "What about Quill?" asks for his words, unless the last question was about a person too.
    last_word = previous.topic.label.split()[-1] if previous.topic else ""
    rest = [token for token in question.tokens[2:] if token.word != "the"]
    is_someone = bool(rest) and (lexicon.is_someone(rest[-1].word) or rest[-1].word in wording.OFFICES)
    if question.continues and is_someone and question.tokens[1].word == "about" and not lexicon.is_someone(last_word):
        question = replace(question, tokens=(Token("and"), *question.tokens[2:]))
    relative = _RELATIVE.search(" ".join(token.word for token in question.tokens))
    if (
        relative
        and not question.continues
        and not all(token.asks for token in question.tokens[: -len(relative[0].split())])
    ):
        relative = None  # "what did Quill say about retiring later?"
    if (relative or question.continues) and question.kind in ("fact", "position"):
        question = replace(question, kind=previous.kind)
    if question.period or question.anchor:
        return question
    if relative:
        period = _beside(previous.period, relative[0], by_a_year=bool(relative["year"]))
        return replace(question, period=period, tokens=question.tokens[: -len(relative[0].split())])
    return replace(question, period=previous.period) if question.continues or compares_with_it(question) else question


def compares_with_it(question: Question) -> bool:
    """ "How does that compare with Quill?" keeps the earlier speakers."""
    pairs = pairwise(token.word for token in question.tokens)
    return any(wording.COMPARISON & {a, b} and {"that", "this", "it", "he", "she"} & {a, b} for a, b in pairs)


def means_another(question: Question, speakers: Sequence[Speaker]) -> bool:
    """ "What did she say?" after an answer about a man."""
    meant = {wording.PRONOUNS[token.word] for token in question.tokens if token.word in ("he", "she")}
    return bool(meant and speakers) and all(each.gender and each.gender not in meant for each in speakers)


def _beside(period: Period, words: str, *, by_a_year: bool) -> Period:
    """The period itself, if it is open on that side."""
    if re.search("before|earlier|previous", words):
        if period.first == date.min:
            return period
        return Period.of(str(period.first.year - 1)) if by_a_year else Period(last=period.first - timedelta(1))
    if period.last == date.max:
        return period
    return Period.of(str(period.last.year + 1)) if by_a_year else Period(first=period.last + timedelta(1))
