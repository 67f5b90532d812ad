"""IPTC's NITF, with or without its namespace, one document or many to a file."""

from collections.abc import Iterator

from lxml import etree

from .files import File
from .items import Found, Item, Unreadable, labels
from .markup import paragraphs
from .options import ReadOptions
from .vocabulary import NOT_PUBLIC, plain
from .xml_stream import Element, elements, find, text_at


def read(file: File, options: ReadOptions) -> Iterator[Found]:
    for document in elements(file, ["nitf"], options):
        place = f"line {document.sourceline}"
        try:
            yield from _items(document, place)
        except Unreadable as error:
            yield Unreadable(str(error), place)


def _items(document: Element, place: str) -> Iterator[Item]:
    def attribute(path: str, name: str) -> str:
        element = find(document, path)
        return "" if element is None else element.get(name, "").strip()

    issued = attribute("head/docdata/date.issue", "norm")
    release = attribute("head/docdata/date.release", "norm")
    other = attribute("head/docdata", "management-doc-idref")
    other_status = attribute("head/docdata", "management-idref-status")
    if other and plain(other_status) in NOT_PUBLIC | {"embargoed"}:
        # The rest of such a document is a notice to editors, which may repeat the words that it kills.
        yield Item(place=place, id=other, status=[other_status], updated=issued)
        return
    head = find(document, "body/body.head")
    contents = document.iterfind("{*}body/{*}body.content")
    markup = "".join(etree.tostring(content, encoding="unicode", method="html") for content in contents)
    yield Item(
        place=place,
        id=attribute("head/docdata/doc-id", "id-string") or document.get("uno", ""),
        # Wires use <br/> to wrap lines.
        body=paragraphs(markup, line_break=" "),
        published=attribute("head/pubdata", "date.publication")
        or release
        or issued
        or attribute("body/body.head/dateline/story.date", "norm"),
        title=text_at(head, "hedline/hl1") or text_at(document, "head/title"),
        url=attribute("head/pubdata", "ex-ref"),
        author=text_at(head, "byline"),
        source=text_at(head, "distributor")
        or attribute("head/pubdata", "name")
        or attribute("head/docdata/doc.copyright", "holder"),
        genre=labels(
            attribute("head/tobject", "tobject.type"),
            attribute("head/tobject/tobject.property", "tobject.property.type"),
            attribute("head/pubdata", "position.section"),
        ),
        updated=issued,
        embargo_until=release,
        status=labels(attribute("head/docdata", "management-status")),
        language=document.get("baselang", ""),
    )
