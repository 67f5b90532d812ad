"""A page on which any text can be set. Text is never read as markup, and no character vanishes."""

import unicodedata
from collections.abc import Sequence
from importlib.resources import files
from pathlib import Path

from fpdf import FPDF

from ...core.errors import InputError

Colour = tuple[int, int, int]
INK, GREY = (20, 20, 20), (95, 95, 95)

_SHIPPED = Path(str(files("weblate_fonts"))) / "static" / "weblate_fonts"
_REGULAR, _BOLD = (_SHIPPED / f"source-sans/ttf/SourceSans3-{weight}.ttf" for weight in ("Regular", "Bold"))
_WIDER = tuple(_SHIPPED / f"kurinto/ttf/KurintoSans{script}-Rg.ttf" for script in ("", "SC", "JP", "KR", "TC"))
_LEADING = 0.48
"""Millimetres of a line for each point of its type."""


class Sheet(FPDF):
    def __init__(self, foot: str, own_fonts: Sequence[Path]) -> None:
        super().__init__(format="A4")
        self._foot = foot
        self._unopened = [*own_fonts, *_WIDER]
        self._fallbacks: list[str] = []
        self._drawable: set[int] = set()
        self.alias_nb_pages("")  # or "{nb}" in a claim would turn into a number
        self.set_margins(20, 18)
        self.set_auto_page_break(True, 20)
        self._open("text", _REGULAR)
        self.add_font("text", "B", _BOLD)
        self.add_page()

    def footer(self) -> None:
        self.set_y(-14)
        self.set_font("text", "", 8)
        self.set_text_color(*GREY)
        self.cell(0, 5, f"{self._foot}  ·  page {self.page_no()}")

    def paragraph(
        self, text: str, *, size: float = 10.5, style: str = "", colour: Colour = INK, gap: float = 2
    ) -> None:
        self.run(text, size=size, style=style, colour=colour)
        self.ln(size * _LEADING + gap)

    def run(self, text: str, *, size: float = 10.5, style: str = "", colour: Colour = INK) -> None:
        """Go on in the same line."""
        text = "".join(map(self._visible, " ".join(text.split()) + " " * text.endswith(" ")))
        self.set_font("text", style, size)
        self.set_text_color(*colour)
        self.write(size * _LEADING, text)

    def keep(self, millimetres: float) -> None:
        """Start a page unless this much room is left."""
        if self.will_page_break(millimetres):
            self.add_page()

    def _visible(self, character: str) -> str:
        """A control character could hide or reorder text, so it is spelt out, like one that no font has."""
        code = ord(character)
        if unicodedata.category(character).startswith("C") and character not in "\u200c\u200d":
            return f"[U+{code:04X}]"
        # A wide font takes a second to open, so each waits until it is needed.
        while code not in self._drawable and self._unopened:
            self._fallbacks.append(f"wider{len(self._fallbacks)}")
            self._open(self._fallbacks[-1], self._unopened.pop(0))
            self.set_fallback_fonts(self._fallbacks, exact_match=False)
            self.set_text_shaping(True)
        return character if code in self._drawable else f"[U+{code:04X}]"

    def _open(self, family: str, file: Path) -> None:
        from fontTools.ttLib import TTLibError

        try:
            self.add_font(family, "", file)
        except (OSError, ValueError, TTLibError) as error:
            message = f"{file} cannot be used as a font ({error}). Mend `pdf_fonts` in [claims]."
            raise InputError(message, code="bad_setting") from error
        self._drawable.update(getattr(self.fonts[family], "cmap", ()))
