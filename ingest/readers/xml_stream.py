"""XML as a stream of finished elements. No entity, DTD or address that a file names is ever loaded."""

import codecs
import re
from collections.abc import Collection, Iterator
from functools import partial

from lxml import etree

from .files import File
from .items import Unreadable, label
from .options import MOST_RECORD_BYTES, ReadOptions

Element = etree._Element  # pyright: ignore[reportPrivateUsage]

_CHUNK = 1 << 16
# XML forbids them, and WordPress exports them all the same.
_CONTROL_BYTES = bytes(byte for byte in range(32) if byte not in b"\t\n\r")


def elements(file: File, names: Collection[str], options: ReadOptions) -> Iterator[Element]:
    """The outermost ones with these local names. Each is emptied when the next is asked for."""
    parser = etree.XMLPullParser(
        tag=[f"{{*}}{name}" for name in names],
        resolve_entities=False,
        load_dtd=False,
        no_network=True,
        remove_comments=True,
        remove_pis=True,
        encoding=options.encoding and codecs.lookup(options.encoding).name,
    )
    # Fed a record at a time, so that a fault spoils only the record that holds it.
    record_end = re.compile(rf"(</(?:\w+:)?(?:{'|'.join(names)})>)".encode())
    in_record = 0
    try:
        for piece in (piece for chunk in _chunks(file) for piece in record_end.split(chunk) if piece):
            in_record += len(piece)
            if in_record > MOST_RECORD_BYTES:
                raise Unreadable(
                    f"A record is over the limit of {MOST_RECORD_BYTES:,} bytes. Nothing after it was read"
                )
            parser.feed(piece)
            # After some faults lxml goes on, and hands over the record without the rest of its text.
            for fault in parser.feed_error_log.filter_from_fatals():
                raise _invalid(fault.message, fault.line)
            for element in _finished(parser, names):
                in_record = 0
                yield element
        parser.close()
        yield from _finished(parser, names)
    except etree.XMLSyntaxError as error:
        raise _invalid(error.msg, error.lineno) from None


def _invalid(cause: str, line: int | None) -> Unreadable:
    reason = f"This is not valid XML ({label(cause)}), and nothing after it was read. Mend it, or export it again"
    return Unreadable(reason, f"line {line}")


def _chunks(file: File) -> Iterator[bytes]:
    with file.open() as stream:
        first = stream.read(_CHUNK)
        is_wide = first.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
        unwanted = b"" if is_wide else _CONTROL_BYTES
        yield first.lstrip().translate(None, unwanted)
        yield from (chunk.translate(None, unwanted) for chunk in iter(partial(stream.read, _CHUNK), b""))


def _finished(parser: "etree.XMLPullParser[Element]", names: Collection[str]) -> Iterator[Element]:
    for _, element in parser.read_events():
        assert isinstance(element, Element)
        if any(etree.QName(outer).localname in names for outer in element.iterancestors()):
            continue
        dtd = element.getroottree().docinfo.internalDTD
        if dtd is not None and dtd.entities():
            raise declares_entities()
        yield element
        element.clear()
        if (parent := element.getparent()) is not None:
            while element.getprevious() is not None:
                del parent[0]


def declares_entities() -> Unreadable:
    return Unreadable("The file declares entities of its own, which are never expanded. Write their text in place")


def text_at(element: Element | None, path: str) -> str:
    """`path` has local names with slashes between them."""
    found = find(element, path)
    return "" if found is None else label(" ".join(found.itertext()))


def find(element: Element | None, path: str) -> Element | None:
    return None if element is None else element.find("/".join(f"{{*}}{name}" for name in path.split("/")))
