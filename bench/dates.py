"""Whether recalled remarks get the day of publication, and whether remarks of the day lose it. It needs no labels.

python bench/dates.py ARCHIVE... [--articles 300] [--seed 1]

A quote is recalled if another source printed the same words over 60 days before. It is of the day if two sources
print it within a day of its first appearance. Some people repeat themselves, so a few "recalled" quotes are not.
A quote that a load would fold into its first printing counts with the date of that one.
"""

import argparse
import random
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from datetime import date
from typing import NamedTuple

import msgspec
from speakers import answer, articles_in

from saidwhen.core.articles import Article, Extraction
from saidwhen.core.dates import Period
from saidwhen.ingest.repeats import Remark
from saidwhen.ingest.rows import derive
from saidwhen.ingest.statements import extract

IN_MARKS = re.compile(r'(?<![^\s(])["“]([^\s"“”][^"“”\n]{39,})["”]')
FEWEST_WORDS, MOST_WORDS = 10, 18


class Printing(NamedTuple):
    article: Article
    start: int
    end: int
    first: "Printing | None"

    @property
    def first_seen(self) -> date:
        return (self.first or self).article.published


def printings(articles: Iterable[Article]) -> Iterator[list[Printing]]:
    """All the places of each quote, the earliest first."""
    found: defaultdict[str, list[Printing]] = defaultdict(list)
    for article in sorted(articles, key=lambda article: (article.published, article.id)):
        for quote in IN_MARKS.finditer(article.body):
            words = re.findall(r"[a-z]+", quote[1].lower())
            if len(words) >= FEWEST_WORDS and article.body.count(quote[1]) == 1:
                same = found[" ".join(words[:MOST_WORDS])]
                same.append(Printing(article, *quote.span(1), same[0] if same else None))
    return iter(found.values())


def age(printing: Printing) -> int:
    return (printing.article.published - printing.first_seen).days


def verdict_on_recalled(period: Period, first_seen: date) -> str:
    return "too late" if (period.first - first_seen).days > 7 else "in time"


def verdict_on_news(period: Period, first_seen: date) -> str:
    return "too early" if (first_seen - period.last).days > 14 else "in time"


def remark_of(quote: Printing, extraction: Extraction) -> tuple[str, Remark] | None:
    """The speaker's block of names, and the remark as a load compares it."""
    article, statement = quote.article, answer(quote._asdict(), extraction.statements)
    derived = derive("bench", article, extraction, "")
    for row in derived.statements:
        if statement and row["remark"] == statement.remark and "wording" in row:
            fields = row | {"key": "", "report": (article.published, article.id), "stands": True}
            remark = msgspec.convert([fields[name] for name in Remark.__struct_fields__], Remark)
            return derived.names[row["speaker_number"]].block, remark
    return None


def days_of(quote: Printing, found: Mapping[str, Extraction]) -> Period | None:
    if not (own := remark_of(quote, found[quote.article.id])):
        return None
    first = quote.first and remark_of(quote.first, found[quote.first.article.id])
    _, remark = first if first and first[0] == own[0] and own[1].repeats(first[1]) else own
    return Period(remark.day, remark.last_day)


def tally(quotes: list[Printing], verdict: Callable[[Period, date], str], count: int, seed: int) -> Counter[str]:
    """Over the quotes that get a speaker, in a sample of the articles."""
    ids = list(dict.fromkeys(quote.article.id for quote in quotes))
    chosen = set(random.Random(seed).sample(ids, min(count, len(ids))))
    quotes = [quote for quote in quotes if quote.article.id in chosen]
    articles = {each.article.id: each.article for quote in quotes for each in (quote, quote.first) if each}
    found = dict(zip(articles, extract(list(articles.values())), strict=True))
    counts = Counter[str]()
    for quote in quotes:
        statement = answer(quote._asdict(), found[quote.article.id].statements)
        if statement and statement.speaker:
            days = days_of(quote, found)
            counts[verdict(days, quote.first_seen) if days else "undated"] += 1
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
