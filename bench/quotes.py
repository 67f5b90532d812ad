"""Precision and recall of statements and their sources, against PolNeAR's annotations.

python bench/quotes.py POLNEAR.jsonl.gz

A line is an article with "attributions", each with "source", "cue" and "content" as lists of spans.
"""

import argparse
import gzip
import json
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from saidwhen.core.articles import Article, Span, Statement
from saidwhen.ingest.readers import read
from saidwhen.ingest.statements import extract

FEWEST_WORDS = 3
IN_MARKS = re.compile(r'["“]([^"“”\n]+)["”]')
SAY_OR_TELL = re.compile(r"\b(?:said|says?|saying|told|tells?)\b")


def shared(span: Span, others: Iterable[Sequence[int]]) -> int:
    """How many characters of a span lie in the others."""
    return sum(max(0, min(span[1], end) - max(span[0], start)) for start, end in others)


def tally(body: str, statements: Sequence[Statement], attributions: list[dict[str, Any]]) -> Counter[str]:
    """A statement is right when most of it is annotated content and its source overlaps the annotated one."""
    counts = Counter[str]()
    right: list[Span] = []
    for statement in statements:
        span = statement.start, statement.end
        if statement.source_span and len(body[slice(*span)].split()) >= FEWEST_WORDS:
            covering = (each for each in attributions if 2 * shared(span, each["content"]) > span[1] - span[0])
            is_right = any(shared(statement.source_span, each["source"]) for each in covering)
            counts.update({f"{statement.kind} given": 1, f"{statement.kind} right": is_right})
            right += [span] * is_right
    for quote in IN_MARKS.finditer(body):
        if len(quote[1].split()) >= FEWEST_WORDS and any(shared(quote.span(1), a["content"]) for a in attributions):
            counts.update({"direct wanted": 1, "direct found": bool(shared(quote.span(1), right))})
    for each in attributions:
        cue, content = (" ".join(body[start:end] for start, end in each[part]) for part in ("cue", "content"))
        if SAY_OR_TELL.search(cue) and len(content.split()) >= FEWEST_WORDS and not set(content) & set('"“”'):
            counts.update({"indirect wanted": 1, "indirect found": any(shared(s, each["content"]) for s in right)})
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("labelled", type=Path)
    path = parser.parse_args().labelled
    with gzip.open(path, "rt", encoding="utf-8") as lines:
        labels = {row["id"]: [a for a in row["attributions"] if a["source"]] for row in map(json.loads, lines)}
    articles = [record for record in read([path]) if isinstance(record, Article)]
    counts = Counter[str]()
    for article, found in zip(articles, extract(articles), strict=True):
        counts += tally(article.body, found.statements, labels[article.id])
    for kind in ("direct", "indirect"):
        given, wanted = counts[f"{kind} given"], counts[f"{kind} wanted"]
        precision, recall = counts[f"{kind} right"] / given, counts[f"{kind} found"] / wanted
        print(f"{kind}: precision {precision:.4f} of {given}, recall {recall:.4f} of {wanted}")


if __name__ == "__main__":
    main()
