"""Plain top-k retrieval, to measure the planner against: no speakers, no windows, no abstention."""

from ..core.evidence import Source
from ..core.terms import stems
from ..graph.sources import remark_sources
from ..graph.store import Store
from .search import Search, any_of


def top_k(store: Store, question: str, k: int = 9) -> list[Source]:
    """The remarks whose passages match the question's words best, by BM25."""
    search, terms = Search(store), dict.fromkeys(stems(question), 1.0)
    if not terms:
        return []
    rows = search.run("top_k", lucene=search.lucene(any_of(terms, {"terms": 1, "context": 1})), limit=k)
    return remark_sources(store, [row["key"] for row in rows])
