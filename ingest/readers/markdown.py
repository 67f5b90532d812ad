"""Markdown with YAML or TOML front matter, as Jekyll, Hugo and Eleventy keep it."""

import re
import tomllib
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import yaml
from markdown_it import MarkdownIt

from .columns import row_item
from .files import File
from .items import Document, Found, NoArticles, Unreadable, as_document, label
from .markup import paragraphs
from .options import MOST_RECORD_BYTES, ReadOptions

_FRONT_MATTER = re.compile(r"\s*(---|\+\+\+)[ \t]*\n(.*?)^\1[ \t]*$", re.DOTALL | re.MULTILINE)
_DATED_NAME = re.compile(r"\d{4}-\d\d-\d\d")
_TEMPLATE_TAG = re.compile(r"\{\{[<%][^{}]*[>%]\}\}|\{%[^{}]*%\}")
_MOST_FRONT_MATTER = 100_000
_RENDERER = MarkdownIt("commonmark").enable(["table", "strikethrough"])


def read(file: File, options: ReadOptions) -> Iterator[Found]:
    text = file.whole(MOST_RECORD_BYTES // 10).decode(options.encoding or file.encoding())
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    front = _FRONT_MATTER.match(text, endpos=_MOST_FRONT_MATTER)
    if not front:
        raise NoArticles("The file has no front matter. Open it with a title and a date between two lines of ---")
    row = _parsed(front[1], front[2])
    row["body"] = paragraphs(_RENDERER.render(_TEMPLATE_TAG.sub("", text[front.end() :])))
    item = row_item(row, replace(options, body_format="text"))
    name = file.path.parent.name if file.path.stem in ("index", "_index") else file.path.stem
    dated = _DATED_NAME.match(name)
    item.published = item.published or (dated and dated[0])
    # A file keeps its id when it is corrected or made a draft, and wherever its folder is.
    if not (item.id or item.url):
        item.id = name if dated else f"{label(item.published)[:10]}-{name}"
    if "_drafts" in file.path.parts:
        item.status = ["draft"]
    item.row = None
    yield item


class _PlainLoader(yaml.BaseLoader):
    """Every value stays text, and aliases, which can multiply a file's size, are refused."""

    def compose_node(self, parent: Any, index: Any) -> Any:
        if self.check_event(yaml.AliasEvent):  # pyright: ignore[reportUnknownMemberType]
            raise yaml.YAMLError("aliases are not read")
        return super().compose_node(parent, index)


def _parsed(fence: str, text: str) -> Document:
    try:
        return as_document(tomllib.loads(text) if fence == "+++" else yaml.load(text, _PlainLoader))
    except (yaml.YAMLError, tomllib.TOMLDecodeError, RecursionError) as error:
        raise Unreadable(f"The front matter cannot be read ({label(str(error))[:200]}). Mend it", "line 2") from None
