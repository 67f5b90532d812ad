"""Whether recalled remarks get the day of publication, and whether remarks of the day lose it. It needs no labels.

python bench/dates.py ARCHIVE... [--articles 300] [--seed 1]

A quote is recalled if another source printed the same words over 60 days before. It is of the day if two sources
print it within a day of its first appearance. Some people repeat themselves, so a few "recalled" quotes are not.
"""

import argparse
import random
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from datetime import date
from typing import NamedTuple

from speakers import answer, articles_in

from saidwhen.core.articles import Article
from saidwhen.core.dates import Period
from saidwhen.ingest.statements import extract

IN_MARKS = re.compile(r'(?<![^\s(])["“]([^\s"“”][^"“”\n]{39,})["”]')
FEWEST_WORDS, MOST_WORDS = 10, 18


class Printing(NamedTuple):
    article: Article
    start: int
    end: int
    first_seen: date


def printings(articles: Iterable[Article]) -> Iterator[list[Printing]]:
    """All the places of each quote, the earliest first."""
    found: defaultdict[str, list[Printing]] = defaultdict(list)
    for article in sorted(articles, key=lambda article: (article.published, article.id)):
        for quote in IN_MARKS.finditer(article.body):
            words = re.findall(r"[a-z]+", quote[1].lower())
            if len(words) >= FEWEST_WORDS and article.body.count(quote[1]) == 1:
                same = found[" ".join(words[:MOST_WORDS])]
                same.append(Printing(article, *quote.span(1), same[0].first_seen if same else article.published))
    return iter(found.values())


def age(printing: Printing) -> int:
    return (printing.article.published - printing.first_seen).days


def verdict_on_recalled(period: Period, first_seen: date) -> str:
    return "too late" if (period.first - first_seen).days > 7 else "in time"


def verdict_on_news(period: Period, first_seen: date) -> str:
    return "too early" if (first_seen - period.last).days > 14 else "in time"


def tally(quotes: list[Printing], verdict: Callable[[Period, date], str], count: int, seed: int) -> Counter[str]:
    """Over the quotes that get a speaker, in a sample of the articles."""
    articles = list({quote.article.id: quote.article for quote in quotes}.values())
    articles = random.Random(seed).sample(articles, min(count, len(articles)))
    found = {article.id: each.statements for article, each in zip(articles, extract(articles), strict=True)}
    counts = Counter[str]()
    for quote in quotes:
        statement = answer(quote._asdict(), found.get(quote.article.id, ()))
        if statement and statement.speaker:
            counts[verdict(Period.of(statement.said_on), quote.first_seen) if statement.said_on else "undated"] += 1
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("archives", nargs="+")
    parser.add_argument("--articles", type=int, default=300)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    recalled: list[Printing] = []
    news: list[Printing] = []
    for same in printings(articles_in(arguments.archives)):
        recalled += [each for each in same if age(each) > 60 and each.article.source != same[0].article.source]
        fresh = [each for each in same if age(each) <= 1]
        news += fresh if len({each.article.source for each in fresh}) > 1 else []
    for name, quotes, verdict in (("Recalled", recalled, verdict_on_recalled), ("Of the day", news, verdict_on_news)):
        counts = tally(quotes, verdict, arguments.articles, arguments.seed)
        print(
            f"{name}: {counts.total()} quotes;", ", ".join(f"{count} {kind}" for kind, count in sorted(counts.items()))
        )


if __name__ == "__main__":
    main()
