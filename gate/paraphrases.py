"""What code can still check in a sentence that it cannot prove: its speakers, dates and numbers."""

import re
from collections.abc import Iterator, Sequence

from ..core.articles import Span
from ..core.dates import MONTHS, Period
from ..core.evidence import Fact
from .lexicon import NUMBER_WORDS, SPEECH_VERBS
from .nearest import closest
from .passages import Passage
from .prose import fold
from .reader import Proof, names, surname
from .times import DATE, DAY_OF_YEAR, RELATIVE, WEEKDAY, period_of
from .verdicts import Ground, Unproved

_VERB = "|".join(sorted(SPEECH_VERBS))
_NAME = r"[A-Z][\w'-]++(?: [A-Z][\w'-]++){0,5}+"
_ATTRIBUTION = re.compile(
    rf"(?<![\w'-])({_NAME})(?:, [^,]{{1,80}},)?(?: (?:has|had|also|later|then|once|\w+ly))? (?:{_VERB})\b"
    rf"|(?:, said|[Aa]ccording to(?: the)?) ({_NAME})"
)
_NOBODY = frozenset({"He", "She", "They", "It", "We", "I"})
_UNMARKED_QUOTE = re.compile(rf"\b(?:{_VERB})\b[^:]{{0,60}}(?::| ?[—―] ?[A-Z])|^[—―]")
_TIME = re.compile(rf"(?<![\w$£€.,])(?:(?P<date>{DATE})|{DAY_OF_YEAR}|{WEEKDAY}|{RELATIVE})(?!\w)")
_MONTH = re.compile(rf"(?<= )(?:{'|'.join(MONTHS)})\b")
_NUMBER = re.compile(
    rf"([$£€]?)(\d++(?:[.,]\d++)*+|[¼-¾⅐-ↂ²³¹]|\b(?:{'|'.join(sorted(NUMBER_WORDS))})\b)"
    r"(?: ?(%|percent|per cent|million|billion|trillion|thousand|hundred))?"
)


def is_unmarked_quote(text: str) -> bool:
    """ "Reyes said: I quit" reads as her very words."""
    return bool(_UNMARKED_QUOTE.search(text))


def check_paraphrase(text: str, passages: Sequence[Passage], facts: Sequence[Fact], *, cite: bool) -> Proof:
    """Raises on a speaker, date or number that no source has. Passing proves nothing about the sense."""
    text = fold(text)
    known = fold(" ".join(fact.sentence for fact in facts)).lower()
    grounds = [*_speakers(text, passages), *_times(text, passages, known), *_numbers(text, passages, known)]
    near = [
        (each, closest(text, each, list(each.sentences_from(0)))[1]) for each in passages if cite and each.paragraphs
    ]
    return Proof(
        form="paraphrase",
        citations=tuple(passage.cite(span) for passage, span in near),
        evidence=tuple(dict.fromkeys(Ground(each.source.marker, each.in_body(span)) for each, span in near + grounds)),
        narration=text,
    )


def _speakers(text: str, passages: Sequence[Passage]) -> Iterator[tuple[Passage, Span]]:
    for match in _ATTRIBUTION.finditer(text):
        name = match[1] or match[2]
        if name.split()[-1] in _NOBODY or any(
            name.removeprefix("The ") in (each.source.outlet or "") for each in passages
        ):
            continue
        found = (
            (passage, passage.span_of(statement))
            for passage in passages
            for statement in passage.statements
            if statement.speaker and _could_name(name, statement.speaker, statement.role or "")
        )
        if ground := next(found, None):
            yield ground
        elif match.start() or " " in name or not name.endswith("s"):  # "Critics said" names nobody
            raise Unproved("wrong_speaker", f"It has no sure statement by {name}.")


def _could_name(name: str, speaker: str, role: str) -> bool:
    speaker = fold(speaker)
    own = {*f"{speaker} {role} the then later but in".lower().split()}
    return names(name, surname(speaker)) and own.issuperset(name.lower().split())


def _times(text: str, passages: Sequence[Passage], known: str) -> Iterator[tuple[Passage, Span]]:
    lower = text.lower()
    for match in _TIME.finditer(lower):
        if match[0] not in known:
            period = period_of(match["date"]) if match["date"] else None
            found = (
                (passage, span)
                for passage in passages
                for spans in (_dated(passage, period) if period else (), _spelt(passage, match[0]))
                for span in spans
            )
            yield _first(found, Unproved("wrong_date", f"“{match[0]}”"))
    for month in _MONTH.findall(text):
        if not re.search(rf"{month.lower()}(?:,| of)? [0-9]", lower) and month.lower() not in known:
            found = ((passage, span) for passage in passages for span in _in_month(passage, month))
            yield _first(found, Unproved("wrong_date", f"“{month}”"))


def _dated(passage: Passage, period: Period) -> Iterator[Span]:
    if period.first <= passage.source.published <= period.last:
        yield 0, 0
    for statement in passage.statements:
        if statement.said_on and period.covers(Period.of(statement.said_on)):
            yield passage.span_of(statement)


def _in_month(passage: Passage, month: str) -> Iterator[Span]:
    if MONTHS[passage.source.published.month - 1] == month:
        yield 0, 0
    yield from _spelt(passage, month)


def _spelt(passage: Passage, words: str) -> Iterator[Span]:
    return (match.span() for match in re.finditer(rf"(?i)\b{re.escape(words)}(?!\w)", passage.text))


def _numbers(text: str, passages: Sequence[Passage], known: str) -> Iterator[tuple[Passage, Span]]:
    sought = dict.fromkeys(map(_amount, _NUMBER.finditer(_TIME.sub(" ", text.lower()))))
    for amount in map(_amount, _NUMBER.finditer(known)):
        sought.pop(amount, None)
    given: dict[str, tuple[Passage, Span]] = {}
    for passage in passages if sought else ():
        for number in _NUMBER.finditer(passage.text.lower()):
            given.setdefault(_amount(number), (passage, number.span()))
    for amount in sought:
        if amount not in given:
            raise Unproved("wrong_number", f"“{amount}”")
        yield given[amount]


def _amount(number: re.Match[str]) -> str:
    currency, digits, unit = number.groups(default="")
    unit = "%" if unit.startswith("per") else unit
    return f"{currency}{NUMBER_WORDS.get(digits, digits).replace(',', '')} {unit}".strip()


def _first(found: Iterator[tuple[Passage, Span]], fault: Unproved) -> tuple[Passage, Span]:
    if ground := next(found, None):
        return ground
    raise fault
