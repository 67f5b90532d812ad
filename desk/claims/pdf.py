"""A check or an answer as a signed PDF: the chain of sources, the timeline, and claim against source."""

from typing import TYPE_CHECKING

from ..orders import Orders
from .dossier import Comparison, Dossier, Link, dossier
from .signing import sign, signer_of
from .typesetting import GREY, Colour, Sheet

if TYPE_CHECKING:
    from ..desk import Desk

_RED, _GREEN, _AMBER = (165, 28, 28), (14, 105, 55), (140, 85, 0)
_DECISIONS: dict[str, Colour] = {"TRUE": _GREEN, "PUBLISHED": _GREEN, "FALSE": _RED}


def signed_pdf(desk: "Desk", receipt_id: str, *, orders: Orders | None = None) -> bytes:
    content = dossier(desk, receipt_id, orders or desk.orders())
    settings, home = desk.claim_settings, desk.store.settings.home
    publisher = settings.publisher or desk.store.archive
    sheet = Sheet(f"Receipt {content.receipt_id}", [home / file for file in settings.pdf_fonts])
    sheet.set_title(f"{content.title} {content.receipt_id}")
    sheet.set_lang("en")
    _opening(sheet, content, publisher)

    _heading(sheet, "1. Chain of sources", "" if content.chain else "No source was found.")
    for link in content.chain:
        _link(sheet, link)

    _heading(sheet, "2. Timeline", "By day of publication." if content.timeline else "There is nothing to date.")
    for moment in content.timeline:
        sheet.run(f"{moment.when} ", style="B")
        sheet.paragraph(moment.what, gap=1)

    _heading(sheet, "3. Claim against source", "" if content.comparisons else "There is nothing to compare.")
    if content.comparisons:
        sheet.run("Struck out: only in the claim.", size=9, style="S", colour=_RED)
        sheet.run(" ", size=9)
        sheet.paragraph("Underlined: only in the source.", size=9, style="U", colour=_GREEN)
    for comparison in content.comparisons:
        _comparison(sheet, comparison)
    return sign(bytes(sheet.output()), signer_of(desk), f"Receipt {content.receipt_id}")


def _opening(sheet: Sheet, content: Dossier, publisher: str) -> None:
    sheet.paragraph(content.title, size=22, style="B", gap=0)
    made = f"{content.made[:10]} at {content.made[11:16]} UTC"
    sheet.paragraph(f"From the archive of {publisher}, {made}. Digitally signed.", size=9, colour=GREY, gap=5)
    if content.asked:
        sheet.paragraph("AS IT WAS SENT IN; NOT THE PUBLISHER’S WORDS", size=8, style="B", colour=GREY, gap=0.5)
        sheet.paragraph(content.asked, size=12, gap=5)
    sheet.paragraph("ACCORDING TO THIS ARCHIVE", size=8, style="B", colour=GREY, gap=0.5)
    sheet.paragraph(content.decision, size=17, style="B", colour=_DECISIONS.get(content.decision, _AMBER), gap=1)
    for paragraph in content.text.split("\n\n"):
        sheet.paragraph(paragraph)
    for notice in content.notices:
        sheet.paragraph(notice, style="B", colour=_AMBER)


def _heading(sheet: Sheet, title: str, note: str) -> None:
    sheet.ln(4)
    sheet.keep(32)
    sheet.paragraph(title, size=14, style="B", gap=0.5)
    sheet.set_draw_color(190)
    sheet.line(sheet.l_margin + 1, sheet.y, sheet.w - sheet.r_margin, sheet.y)
    sheet.ln(2.5)
    if note:
        sheet.paragraph(note, size=9, colour=GREY)


def _link(sheet: Sheet, link: Link) -> None:
    source = link.source
    sheet.keep(28)
    sheet.paragraph(f"[{source.marker}] {source.title or source.article_id}", style="B", gap=0)
    facts = [source.outlet, f"published {source.published}", source.speaker, link.notes]
    sheet.paragraph(" · ".join(filter(None, facts)), size=9, colour=GREY, gap=1)
    sheet.paragraph(source.passage, gap=1)
    lines = [
        source.url,
        f"Article {source.article_id}, characters {source.start} to {source.end}",
        f"Hash {source.version}",
    ]
    for line in filter(None, lines):
        sheet.paragraph(line, size=8, colour=GREY, gap=0)
    sheet.ln(4)


def _comparison(sheet: Sheet, comparison: Comparison) -> None:
    sheet.keep(20)
    sheet.paragraph(comparison.label, size=9, style="B", colour=GREY, gap=0.5)
    for stretch in comparison.stretches:
        if stretch.side == "both":
            sheet.run(stretch.text)
        else:
            style, colour = ("S", _RED) if stretch.side == "claim" else ("U", _GREEN)
            sheet.run(stretch.text, style=style, colour=colour)
        sheet.run(" ")
    sheet.ln(9)
