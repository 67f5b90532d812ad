"""Setting up the demo archive."""

from .. import data
from ..core.articles import Article
from ..core.errors import InputError
from ..desk.cases import read_cases
from ..graph.sources import article_sources
from ..ingest.readers import read
from .archive import Archive


def prepare(archive: Archive) -> str:
    """Load the articles, leave a held draft at the desk, and give the question to open with."""
    ids = {record.id for record in read([data.ARTICLES]) if isinstance(record, Article)}
    if archive.stats().articles > len(article_sources(archive.store, {each: each for each in ids})):
        raise InputError(
            f"The archive {archive.name!r} holds other articles, and the demo's are fiction. Choose another --archive.",
            code="archive_in_use",
        )
    archive.ingest(data.ARTICLES)
    cases = read_cases(data.QUESTIONS)
    held = next(case for case in cases if case.text and case.expect == "held")
    archive.verify(held.text or "", held.sources)
    return next(case.question for case in cases if case.question)
