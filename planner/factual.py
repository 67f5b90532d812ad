"""Answer a plain factual question with the articles' own sentences."""

import re
from collections.abc import Iterator, Set
from dataclasses import dataclass
from typing import NamedTuple

from ..core.articles import Span
from ..core.dates import MONTHS, WEEKDAYS
from ..core.evidence import Source
from ..core.sentences import sentences
from ..core.terms import stem, stems, words
from ..gate import stands_alone
from .question import Question
from .reports import LONGEST_SENTENCE, around, bodies, standing
from .search import Row, Search, any_of
from .signs import YEAR

_ARTICLES_SKIMMED = 30
_ARTICLES_READ = 6
_OPENING = 2500
"""Characters. A report gives its facts first."""
_WORDS_APART = 12
_GOOD_STAND_IN = 0.55
_LEAST_COVERED = 0.8
_LEAST_SCORE = 0.9
_MARGIN = 0.15
_FIGURE = re.compile(r"\d|\b(?:two|three|four|five|six|seven|eight|nine|ten|dozen|hundred|thousand|[mb]illion)\b")
_HOLDS_AN_ANSWER = {
    "when": re.compile(rf"{YEAR.pattern}|\b(?:{'|'.join(MONTHS + WEEKDAYS)})\b"),
    "where": re.compile(r"\b(?:in|at|near|outside) (?:an? |the )?[A-Z]"),
    "why": re.compile(r"\b(?:because|citing|amid|after|over|due to|reason)\b"),
}
_ASKS_OF_THE_PAST = re.compile(r"\b(?:did|was|were|had)\b|^(?:who|what|which|how many \w+) (?!is|are|has|have|do|will)")
_INFINITIVE = re.compile(r"\bto (\w+)")
_PAST = re.compile(r"\b[a-z]+ed\b")
_HAS_NOT_HAPPENED = re.compile(
    r"\b(?:w(?:ill|ould)|could|might|should|if|(?:un)?likely|expect(?:s|ed)?|plan(?:s|ned)|promised|needed|must)\b"
)


class _Facet(NamedTuple):
    """One of the reader's words."""

    stem: str
    share: float
    """Of what the question is about."""
    stand_ins: dict[str, float]

    def worth_in(self, sentence: Set[str]) -> float:
        return max(map(self.stand_ins.__getitem__, self.stand_ins.keys() & sentence), default=0)


def answering_sentences(search: Search, question: Question, most: int = 3) -> list[Source]:
    """Sentences that hold nearly all of the question's weight, and the kind of thing that it asks for."""
    tokens = question.tokens[2:] if question.tokens[0].word == "how" else question.tokens
    spelt = {stem(token.word): token.word for token in tokens if not token.asks}
    if not spelt:
        return []
    rarity = {term: (search.lexicon.rarity(term) + 0.5) ** 0.5 for term in spelt}
    facets: list[_Facet] = []
    for term, word in spelt.items():
        stand_ins = search.lexicon.stand_ins(word) if search.lexicon.is_ordinary(word) else {}
        good = {stem(other): worth for other, worth in stand_ins.items() if worth >= _GOOD_STAND_IN} | {term: 1.0}
        facets.append(_Facet(term, rarity[term] / sum(rarity.values()), good))
    matching = f'{any_of(dict.fromkeys(spelt, 1), {"terms": 1})} terms:"{" ".join(spelt)}"~{_WORDS_APART}'
    sought = _Sought(question, facets, set(spelt.values()))
    rows = bodies(search, matching, question.period, _ARTICLES_SKIMMED, list(spelt))
    scored = sorted((each for row in rows for each in sought.within(row)), key=lambda each: (-each[0], *each[1:]))
    likely = list(dict.fromkeys(article_id for _, article_id, _ in scored))[:_ARTICLES_READ]
    sources = {source.article_id: source for source in standing(search, likely)}
    chosen: dict[str, Source] = {}
    least = _LEAST_SCORE
    for score, article_id, span in scored:
        if len(chosen) == most or score < least:
            break
        if (source := sources.get(article_id)) and article_id not in chosen and stands_alone(source, span):
            is_noise = any(
                each[0] < span[1] and span[0] < each[1] and not source.is_blank(each) for each in source.noise
            )
            if not is_noise and all(each.words(each.focus or span) != source.words(span) for each in chosen.values()):
                chosen[article_id], least = around(source, span), max(least, score - _MARGIN)
    return sorted(chosen.values(), key=lambda source: source.published)


@dataclass(frozen=True, slots=True)
class _Sought:
    question: Question
    facets: list[_Facet]
    spellings: set[str]

    def within(self, row: Row) -> Iterator[tuple[float, str, Span]]:
        body, headline = row["body"], set(stems(row["title"] or ""))
        is_the_news = self._covered(headline, set(), 0)
        for span in sentences(body, 0, _OPENING):
            if span[1] - span[0] <= LONGEST_SENTENCE and span[1] < _OPENING:
                text, opens = body[span[0] : span[1]], span[0] == 0
                own = set(stems(text))
                # A sentence leaves unsaid what its headline has said, and the first one says it in other words.
                implied = 0.8 if opens and any(each.stem in own for each in self.facets) else 0.5
                if (covered := self._covered(own, headline, implied)) >= _LEAST_COVERED:
                    yield covered + 0.15 * is_the_news + 0.1 * opens + self._manner(text), row["article_id"], span

    def _covered(self, own: Set[str], headline: Set[str], implied: float) -> float:
        return sum(each.share * max(implied * (each.stem in headline), each.worth_in(own)) for each in self.facets)

    def _manner(self, text: str) -> float:
        """What the wording shows beyond its stems: "confirmed on Friday" answers, and "will confirm" does not."""
        asked, period = " ".join(token.word for token in self.question.tokens), self.question.period
        asks = asked.partition(" ")[0]
        years = [int(year) for year in YEAR.findall(text)]
        if asks == "how" and not _FIGURE.search(text):
            return -1
        if period and years and not any(period.first.year <= year <= period.last.year for year in years):
            return -1
        worth = 0.15 * len(self.spellings.intersection(words(text))) / len(self.spellings) - len(text) / 5000
        if pattern := _HOLDS_AN_ANSWER.get(asks):
            worth += 0.05 if pattern.search(text) else -0.15
        if _ASKS_OF_THE_PAST.search(asked):
            own = {each.stem for each in self.facets}
            is_aim = any(word.islower() and stem(word) in own for word in _INFINITIVE.findall(text))
            is_done = any(stem(word) in own for word in _PAST.findall(text))
            worth += 0.1 * is_done - 0.35 * bool(_HAS_NOT_HAPPENED.search(text) or (is_aim and " to " not in asked))
        return worth - 0.1 * ('"' in text or "“" in text)
