"""Setting up the demo archive."""

from .. import data
from ..core.articles import Article
from ..core.errors import InputError
from ..desk.cases import read_cases
from ..graph.sources import article_sources
from ..ingest.readers import read
from .archive import Archive

_DESCRIPTION = (
    "Twelve years of a city newspaper, all of it fiction. "
    "Every quote in an answer is checked, word for word, against the article that printed it."
)
_EXAMPLES = 6
_HELD_DRAFTS = 5


def prepare(archive: Archive) -> str:
    """Load the articles, leave held drafts at the desk, and give the question to open with."""
    ids = {record.id for record in read([data.ARTICLES]) if isinstance(record, Article)}
    if archive.stats().articles > len(article_sources(archive.store, {each: each for each in ids})):
        raise InputError(
            f"The archive {archive.name!r} holds other articles, and the demo's are fiction. Choose another --archive.",
            code="archive_in_use",
        )
    archive.ingest(data.ARTICLES)
    cases = read_cases(data.QUESTIONS)
    for held in [case for case in cases if case.text and case.expect == "held"][:_HELD_DRAFTS]:
        archive.verify(held.text or "", held.sources)
    questions = [case.question for case in cases if case.question and case.expect == "published"]
    _introduce(archive, [question for question in questions if question[0].isupper() and question.endswith("?")])
    return questions[0]


def _introduce(archive: Archive, questions: list[str]) -> None:
    """The `[pages]` table, for this process alone. What saidwhen.toml says for the archive comes first."""
    own = archive.store.settings.tables.setdefault("archives", {}).setdefault(archive.name, {})
    pages = {"title": "The Riverbend Ledger", "description": _DESCRIPTION, "examples": questions[:_EXAMPLES]}
    own["pages"] = pages | own.get("pages", {})
