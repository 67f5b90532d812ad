"""Every query, as a whole, named, parameterised file."""

from functools import cache
from pathlib import Path

FOLDER = Path(__file__).parent


@cache
def load(name: str) -> str:
    """The text of a query. Its name is its path without the suffix, such as "archive/epoch"."""
    return (FOLDER / f"{name}.cypher").read_text("utf-8")


def names(folder: str = "") -> list[str]:
    """The names of all queries under a folder, in order."""
    files = (FOLDER / folder).rglob("*.cypher")
    return sorted(file.relative_to(FOLDER).with_suffix("").as_posix() for file in files)
