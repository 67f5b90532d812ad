"""Publishers' files, read as a stream of articles, withdrawals and rejections."""

import gzip
import os
from collections.abc import Iterable, Iterator
from datetime import date, datetime
from pathlib import Path

import msgspec

from ...core.articles import Article, Rejection, Withdrawal
from ...core.errors import InputError
from .options import ReadOptions

__all__ = ["ReadOptions", "Record", "read"]

Record = Article | Withdrawal | Rejection


def read(paths: Iterable[str | os.PathLike[str]], options: ReadOptions | None = None) -> Iterator[Record]:
    """The records of these files and folders, in a stable order. A missing path is an error before any is read."""
    files: list[Path] = []
    for path in map(Path, paths):
        if not path.exists():
            raise InputError(f"{path} does not exist. Check the path.", code="missing_file")
        files += sorted(path.rglob("*.jsonl*")) if path.is_dir() else [path]
    return (record for file in files for record in _lines(file))


def _lines(file: Path) -> Iterator[Record]:
    with gzip.open(file) if file.suffix == ".gz" else file.open("rb") as stream:
        for number, line in enumerate(stream, 1):
            if not line.strip():
                continue
            try:
                row = msgspec.json.decode(line)
                yield Article(
                    id=str(row["id"]),
                    body=row["body"],
                    published=date.fromisoformat(row["published"][:10]),
                    title=row.get("title") or "",
                    updated=datetime.fromisoformat(row["updated"]) if row.get("updated") else None,
                    **{name: row.get(name) for name in ("url", "author", "source", "genre", "speaker")},
                )
            except (ValueError, KeyError, TypeError) as error:
                text = line.decode(errors="replace")
                yield Rejection(file=str(file), place=f"line {number}", reason=f"not an article: {error}", record=text)
