"""An HTML body as clean paragraphs, with a blank line between them."""

import html
import re
from collections.abc import Mapping

from .items import Unreadable, label
from .options import MOST_NESTING
from .vocabulary import words

_BLOCKS = words(
    "p div section article main header blockquote h1 h2 h3 h4 h5 h6 ul ol li dl dt dd table tr pre hr address center "
    "details summary block bq hl1 hl2 credit note"
)
# Captions and promos are not the story, and struck words are no longer part of it.
_LEFT_OUT = words(
    "head title script style noscript template iframe object svg video audio button select textarea nav aside "
    "figcaption caption del s strike media body.head body.end byline-text attribution"
)
_LEFT_OUT_CLASS = re.compile(r"caption|pull-?quote|screen-reader|sr-only|sharedaddy|more-link|wp-block-embed")
_HIDDEN_STYLE = re.compile(r"display\s*:\s*none")
_OPENS_WITH_BLOCK = re.compile(
    r"\s*<(?:!--|!doctype|\?xml|(?:html|body|article|section|div|p|h[1-6]|figure|ul|ol|table|blockquote)[\s>])", re.I
)
_BREAK_IN_A_SENTENCE = re.compile(r"\n(?<=[\w,]\n)(?=[a-z])")
_TAG = re.compile(r"</(?:p|div|a|b|i|em|strong|span|h[1-6]|li|blockquote|q)>|<(?:br ?/?|p)>", re.IGNORECASE)
_BLANK_LINE = re.compile(r"\n\s*\n")
_CHARACTERS_A_TAG = 400


def is_html(body: str) -> bool:
    """Plain text with a stray tag or two, as scraped stories have, is still plain text."""
    if "<" not in body:
        return False
    tags = len(_TAG.findall(body))
    dense = tags * _CHARACTERS_A_TAG > len(body) or (tags > 0 and "\n" not in body) or body.count("</p>") > 1
    return dense or _OPENS_WITH_BLOCK.match(body) is not None


def paragraphs(markup: str, *, keep_lines: bool = False, line_break: str = "\n") -> str:
    """With `keep_lines`, line ends in the source count, as they do in WordPress."""
    from lxml import etree

    text = _Text(keep_lines, line_break)
    parser = etree.HTMLParser(target=text, no_network=True, huge_tree=True)  # pyright: ignore
    parser.feed("<body>" + markup.replace("\0", ""))
    parser.close()
    blocks = _BLANK_LINE.split("".join(text.parts))
    lines = ("\n".join(" ".join(line.split()) for line in block.strip().split("\n")) for block in blocks)
    return _BREAK_IN_A_SENTENCE.sub(" ", "\n\n".join(filter(None, lines)))


def one_line(markup: object) -> str:
    """A headline or name that may hold tags and character references."""
    text = label(markup)
    return label(paragraphs(text)) if "</" in text else html.unescape(text)


class _Text:
    """A parser target, which keeps the text and builds no tree."""

    def __init__(self, keep_lines: bool, line_break: str) -> None:
        self.parts: list[str] = []
        self._keep_lines = keep_lines
        self._line_break = line_break
        self._open: list[str] = []
        self._left_out_at: int | None = None

    def start(self, tag: str, attributes: Mapping[str, str]) -> None:
        if len(self._open) > 10 * MOST_NESTING:
            raise Unreadable(f"The HTML nests deeper than {10 * MOST_NESTING:,} levels. Close its tags")
        if self._left_out_at is None and _is_left_out(tag, attributes):
            self._left_out_at = len(self._open)
        self._open.append(tag)
        if tag == "br":
            self._add(self._line_break)
        self._mark(tag, "“")

    def end(self, tag: str) -> None:
        self._mark(tag, "”")
        del self._open[-1:]
        if self._left_out_at == len(self._open):
            self._left_out_at = None

    def data(self, text: str) -> None:
        if not (self._keep_lines or "pre" in self._open):
            text = text.replace("\n", " ")
        elif self.parts[-1:] == ["\n"]:
            text = text.removeprefix("\n")
        self._add(text)

    def close(self) -> None:
        pass

    def _mark(self, tag: str, quotation_mark: str) -> None:
        if tag in _BLOCKS:
            self._add("\n\n")
        elif tag in ("td", "th"):
            self._add(" ")
        elif tag == "q":
            self._add(quotation_mark)

    def _add(self, text: str) -> None:
        if self._left_out_at is None:
            self.parts.append(text)


def _is_left_out(tag: str, attributes: Mapping[str, str]) -> bool:
    return tag in _LEFT_OUT or bool(
        attributes
        and (
            "hidden" in attributes
            or _LEFT_OUT_CLASS.search(attributes.get("class", ""))
            or _HIDDEN_STYLE.search(attributes.get("style", ""))
        )
    )
