from dataclasses import dataclass
from datetime import date

import pytest

from saidwhen.core.articles import Article, Extraction
from saidwhen.ingest.statements import extract


@dataclass
class Read:
    body: str
    found: Extraction

    def words(self, statement):
        return self.body[statement.start : statement.end]

    def at(self, words):
        """The one statement that holds these words."""
        [statement] = [each for each in self.found.statements if words in self.words(each)]
        return statement

    def quotes(self):
        return [(each.speaker, self.words(each)) for each in self.found.statements if each.kind == "direct"]

    def names(self, kind="person"):
        return {mention.name: mention for mention in self.found.mentions if mention.kind == kind}


@pytest.fixture
def read():
    """Extract from paragraphs that were published on Thursday, June 15, 2017."""

    def run(*paragraphs, patterns=(), **fields):
        body = "\n\n".join(paragraphs)
        article = Article(**{"id": "a", "body": body, "published": date(2017, 6, 15), **fields})
        return Read(body, extract([article], patterns)[0])

    return run
