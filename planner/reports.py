"""Find reporters' own sentences: those that answer a factual question, and those that note a change of position."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from ..core.articles import NEVER_EVIDENCE, Span
from ..core.dates import MONTHS, WEEKDAYS, Period
from ..core.evidence import Source, Speaker
from ..core.sentences import paragraphs, sentences
from ..core.terms import stem, stems, words
from ..gate import stands_alone
from ..graph.sources import article_sources
from . import wording
from .question import Question
from .search import Search, any_of, holds
from .topics import Subject

_ARTICLES_READ = 8
_LONGEST_SENTENCE = 420
_LEAST_COVERED = 0.8
_FIGURE = re.compile(r"\d|\b(?:two|three|four|five|six|seven|eight|nine|ten|dozen|hundred|thousand|[mb]illion)\b")
_TIME = re.compile(rf"\b(?:(?:19|20)\d\d|{'|'.join(MONTHS + WEEKDAYS)})\b")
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


def answering_sentences(search: Search, question: Question, most: int = 3) -> list[Source]:
    """Sentences that hold nearly all of the question's weight, and a figure if it asks for one."""
    asked = [token.word for token in question.tokens]
    weights = {stem(token.word): 0.0 for token in question.tokens if not token.asks}
    weights = {term: search.lexicon.rarity(term) + 0.5 for term in weights}
    if not weights:
        return []
    wants_figure = asked[0] == "how"
    scored: list[tuple[float, Source, Span]] = []
    for source in _articles(search, any_of(dict.fromkeys(weights, 1), {"terms": 1}), question.period):
        headline = set(stems(source.title))
        for span in _reporters_sentences(source):
            text = source.words(span)
            own = set(stems(text))
            # A sentence leaves unsaid what its headline has said, and the first one says it in other words.
            implied = 0.8 if span[0] == 0 and own & weights.keys() else 0.5
            held = sum(
                weight * (1 if term in own else implied * (term in headline)) for term, weight in weights.items()
            )
            covered = held / sum(weights.values())
            if covered >= _LEAST_COVERED and (_FIGURE.search(text) or not wants_figure):
                dated = asked[0] == "when" and bool(_TIME.search(text))
                scored.append((covered + 0.1 * dated + 0.1 * (span[0] == 0) - len(text) / 5000, source, span))
    scored.sort(key=lambda found: (-found[0], found[1].published, found[1].article_id))
    chosen: dict[str, Source] = {}
    for score, source, span in scored:
        fresh = all(other.words(other.focus or span) != source.words(span) for other in chosen.values())
        if len(chosen) < most and score > scored[0][0] - 0.15 and fresh and stands_alone(source, span):
            chosen.setdefault(source.article_id, _around(source, span))
    return sorted(chosen.values(), key=lambda source: source.published)


def noted_turn(search: Search, speaker: Speaker, subject: Subject, period: Period) -> Source | None:
    """A news sentence whose subject is the speaker, that names the topic and says that the position changed."""
    surname = words(speaker.name)[-1]
    turn = " ".join(f'"{stem(surname)} {term}"~{_TURN_REACH}' for term in _TURN_STEMS)
    lucene = search.lucene(f"+terms:({turn}) +({any_of(subject.named, {'terms': 1})})", period=period)
    rows = search.run("bodies_matching", lucene=lucene, as_of=search.as_of, limit=_ARTICLES_READ)
    # Few articles hold such a sentence, and only those are worth fetching with their statements.
    likely = [row["article_id"] for row in rows if any(_turns(row["body"], surname, subject))]
    for source in sorted(_standing(search, likely), key=lambda source: source.published):
        namesakes = {other.id for other in source.speakers if words(other.name)[-1] == surname}
        if source.genre != "opinion" and namesakes == {speaker.id}:
            for span in _turns(source.text, surname, subject):
                if stands_alone(source, span):
                    return _around(source, span)
    return None


def _turns(body: str, surname: str, subject: Subject) -> Iterator[Span]:
    for first, last in paragraphs(body):
        if surname in body[first:last].lower() and _TURN.search(body, first, last):
            for start, end in sentences(body, first, last):
                text = body[start:end]
                if (turned := _TURN.search(text)) and not _QUOTES.search(text) and _is_own_turn(turned, surname):
                    padded = f" {' '.join(stems(text))} "
                    if len(text) <= _LONGEST_SENTENCE and any(holds(padded, term) for term in subject.named):
                        yield start, end


def _is_own_turn(turned: re.Match[str], surname: str) -> bool:
    """As in "Voss, who once opposed" and "a reversal for Voss"; not in "Voss said that Quill had changed course"."""
    before, after = words(turned.string[: turned.start()]), words(turned.string[turned.end() :])
    if after[:1] in (["for"], ["by"]):
        return surname in after[:5]
    return surname in before[-5:] and wording.SPEECH.isdisjoint(before[before.index(surname) :])


def _articles(search: Search, matching: str, period: Period | None) -> Sequence[Source]:
    lucene = search.lucene(matching, period=period)
    rows = search.run("articles_matching", lucene=lucene, as_of=search.as_of, limit=_ARTICLES_READ)
    return _standing(search, [row["article_id"] for row in rows])


def _standing(search: Search, ids: Sequence[str]) -> Sequence[Source]:
    sources = article_sources(search.store, {f"S{number}": each for number, each in enumerate(ids, 1)}) if ids else []
    return [source for source in sources if source.standing == "current" and source.genre not in NEVER_EVIDENCE]


def _reporters_sentences(source: Source) -> Iterator[Span]:
    for start, end in sentences(source.text):
        if end - start <= _LONGEST_SENTENCE and not any(a < end and start < b for a, b in source.noise):
            yield start, end


def _around(article: Source, sentence: Span) -> Source:
    """Readers get a passage, never the article."""
    start, end = next(span for span in paragraphs(article.text) if span[0] <= sentence[0] < span[1])
    return replace(
        article,
        text=article.text[start:end],
        offset=start,
        focus=sentence,
        statements=tuple(s for s in article.statements if start <= s.start and s.end <= end),
        noise=tuple(span for span in article.noise if start <= span[0] and span[1] <= end),
    )
