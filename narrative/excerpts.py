"""Which of a source's words to show: the few whole sentences that carry the speaker's point."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from .. import gate
from ..core.articles import Statement
from ..core.evidence import Source, Topic
from ..core.terms import stems
from ..planner.search import terms_in
from ..planner.showing import introduction, report_of, setting
from ..planner.signs import LEANS_ON_CONTEXT, POSITION, TURNS_AROUND

_ENOUGH_WORDS = 45
_MOST_WORDS = 70
_MOST_SENTENCES = 4


@dataclass(frozen=True, slots=True)
class Excerpt:
    form: Literal["quote", "reported", "extract"]
    words: str
    statement: Statement | None = None
    names_topic: bool = True


def excerpts(source: Source, topic: Topic | None) -> list[Excerpt]:
    """The ways to show a source, best first. The gate has the last word on each."""
    if source.focus:
        return [Excerpt("extract", " ".join(source.words(source.focus).split()))]
    parts = [statement for statement in source.statements if statement.remark == source.remark]
    if not (parts and parts[0].speaker):
        return []
    weighed = [each for stretch in gate.quotable(source, parts[0].remark) for each in _quotes(stretch, topic)]
    weighed.sort(key=lambda each: -each[0])
    found = [Excerpt("quote", words, parts[0], _mentions(words, topic) > 0) for _, words in weighed[:2]]
    if report := _report(source, parts[0], topic):
        # The reporter's words often name the subject that a quote leaves unsaid.
        leads = report.names_topic and not (found and found[0].names_topic) and parts[0].fragment
        found.insert(0 if leads else len(found), report)
    # Where the reporter's words govern the quote, only the whole sentence is faithful.
    return [*found, Excerpt("extract", " ".join(source.words(parts[0].sentence).split()))]


def lead_in(source: Source, excerpt: Excerpt, topic: Topic | None) -> Excerpt | None:
    """For a quote that never names its subject: words from just before it that do, the speaker's or the reporter's."""
    if excerpt.names_topic or not (topic and (quoted := excerpt.statement)):
        return None
    if reported := introduction(source, quoted, topic.terms):
        return Excerpt("reported", reported[1], reported[0])
    sentence = setting(source, quoted, topic.terms)
    return Excerpt("extract", " ".join(source.words(sentence).split())) if sentence else None


def _report(source: Source, statement: Statement, topic: Topic | None) -> Excerpt | None:
    words = report_of(source, statement)
    return Excerpt("reported", words, statement, _mentions(words, topic) > 0) if words else None


def _quotes(sentences: Sequence[str], topic: Topic | None) -> Iterator[tuple[float, str]]:
    """Each run of consecutive sentences that is short enough, with its worth."""
    lengths = [len(sentence.split()) for sentence in sentences]
    mentions = [_mentions(sentence, topic) for sentence in sentences]
    positions = [bool(POSITION.search(sentence)) for sentence in sentences]
    for start, opening in enumerate(sentences):
        for end in range(start + 1, min(len(sentences), start + _MOST_SENTENCES) + 1):
            length = sum(lengths[start:end])
            if length > _MOST_WORDS and end > start + 1:
                break
            worth = 3 * max(mentions[start:end]) + 0.3 * sum(mentions[start:end]) + 0.8 * any(positions[start:end])
            worth += min(length, 30) / 20 - max(0, length - _ENOUGH_WORDS) / 15
            worth -= 1.0 * bool(start and LEANS_ON_CONTEXT.match(opening))
            # Stopping just before a "but", or on a question, would leave the point unmade.
            if end < len(sentences) and (TURNS_AROUND.match(sentences[end]) or sentences[end - 1].endswith("?")):
                worth -= 2.5
            yield worth, " ".join(sentences[start:end])


def _mentions(text: str, topic: Topic | None) -> float:
    """1 for the reader's own words, less for the archive's other terms, 0 for none."""
    if not topic:
        return 1.0
    held, asked = terms_in(text, topic.terms), set(stems(topic.label))
    return max((1.0 if asked.issuperset(term.replace("+", " ").split()) else 0.7 for term in held), default=0.0)
