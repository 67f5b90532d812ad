"""Copies of an extracted archive that differ in dates, names and wording, and so never fold into reprints.

Every word keeps its length, so the extraction's offsets stay true.
"""

import re
from dataclasses import replace
from datetime import timedelta

import msgspec

from saidwhen.core.articles import Article, Extraction, Statement
from saidwhen.core.dates import Period

Record = tuple[Article, Extraction]

_CAPITALISED = re.compile(r"[A-Z][a-z]{2,}")
_SMALL_WORD = re.compile(r"(?<= )[a-z]{2,3}(?= )")
_SWAPPED = ("of to in on at by as or if so is it up", "the and but for was are has had our its all any own")
_LETTERS = ("aeiou", "bcdfghjklmnpqrstvwxz")


class Copy:
    """Copy 0 is the archive itself. Places and organisations stay, so their nodes grow with every copy."""

    def __init__(self, number: int) -> None:
        self._number = number
        self._earlier = timedelta(weeks=5 * number)
        self._words = {word: to for group in _SWAPPED for word, to in _rotated(group.split(), number).items()}
        self._letters = str.maketrans(
            {one: to for group in _LETTERS for one, to in _rotated(list(group), number).items()}
        )

    def of(self, record: Record) -> Record:
        original = record[0]
        people = (mention.name for mention in record[1].mentions if mention.kind == "person")
        surnames = {word for name in people for word in _CAPITALISED.findall(name)[-1:]}
        others = {name: name[0] + name[1:].translate(self._letters) for name in surnames}
        renamed = _CAPITALISED.sub(lambda word: others.get(word[0], word[0]), msgspec.json.encode(record).decode())
        article, extraction = msgspec.json.decode(renamed, type=Record)
        body = _SMALL_WORD.sub(lambda word: self._words.get(word[0], word[0]), article.body)
        day = article.published - self._earlier
        return (
            replace(article, id=f"{original.id}~{self._number}", body=body, published=day),
            replace(extraction, statements=tuple(map(self._moved, extraction.statements))),
        )

    def _moved(self, statement: Statement) -> Statement:
        if not statement.said_on:
            return statement
        day = Period.of(statement.said_on).first - self._earlier
        return replace(statement, said_on=day.isoformat()[: len(statement.said_on)])


def _rotated(items: list[str], steps: int) -> dict[str, str]:
    return {item: items[(at + steps) % len(items)] for at, item in enumerate(items)}
