"""Find a reporter's own sentence that notes a change of position."""

import re
from collections.abc import Iterator

from ..core.articles import Span
from ..core.dates import Period
from ..core.evidence import Source, Speaker
from ..core.sentences import paragraphs, sentences
from ..core.terms import stem, stems, words
from ..core.wrapping import unwrapped
from ..gate import stands_alone
from . import wording
from .reports import LONGEST_SENTENCE, around, bodies, standing
from .search import Search, any_of, terms_in
from .topics import Subject

_ARTICLES_READ = 8
_QUOTES = re.compile('[“”"]')
_TURN_STEMS = stems(
    "reversal shifted changed softened hardened abandoned flip switched backtracked turnabout once previously"
)
_TURN_REACH = 5
_TURN = re.compile(
    r"""\b(?:(?:reversed|reversing|shifted|changed|changing|switched|softened|hardened|abandoned)\s
            (?:course|herself|himself|(?:her|his)\s(?:\w+\s)?(?:position|stance|mind|views?|tune|opposition|support))
        |an?\s(?:\w+\s)?(?:reversal|about-face|u-turn|turnabout|turnaround)|flip-flopped|backtracked
        |(?:once|previously)\s(?:opposed|supported|backed|championed|fought|vetoed))\b""",
    re.IGNORECASE | re.VERBOSE,
)


def noted_turn(search: Search, speaker: Speaker, subject: Subject, period: Period) -> Source | None:
    """A news sentence whose subject is the speaker, that names the topic and says that the position changed."""
    surname = words(speaker.name)[-1]
    turn = " ".join(f'"{stem(surname)} {term}"~{_TURN_REACH}' for term in _TURN_STEMS)
    rows = bodies(search, f"+terms:({turn}) +({any_of(subject.named, {'terms': 1})})", period, _ARTICLES_READ)
    likely = [row["article_id"] for row in rows if any(_turns(row["body"], surname, subject))]
    for source in sorted(standing(search, likely), key=lambda source: source.published):
        namesakes = {other.id for other in source.speakers if words(other.name)[-1] == surname}
        if source.genre != "opinion" and namesakes == {speaker.id}:
            for span in _turns(unwrapped(source.text), surname, subject):
                if stands_alone(source, span):
                    return around(source, span)
    return None


def _turns(body: str, surname: str, subject: Subject) -> Iterator[Span]:
    for first, last in paragraphs(body):
        if surname in body[first:last].lower() and _TURN.search(body, first, last):
            for start, end in sentences(body, first, last):
                text = body[start:end]
                turned = _TURN.search(text) if len(text) <= LONGEST_SENTENCE and not _QUOTES.search(text) else None
                if turned and _is_own_turn(turned, surname) and terms_in(text, subject.named):
                    yield start, end


def _is_own_turn(turned: re.Match[str], surname: str) -> bool:
    """As in "Voss, who once opposed" and "a reversal for Voss"; not in "Voss said that Quill had changed course"."""
    before, after = words(turned.string[: turned.start()]), words(turned.string[turned.end() :])
    if after[:1] in (["for"], ["by"]):
        return surname in after[:5]
    return surname in before[-5:] and wording.SPEECH.isdisjoint(before[before.index(surname) :])
