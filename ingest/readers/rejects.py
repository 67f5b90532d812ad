"""The rejects file: JSON Lines that can be mended and loaded again."""

import os
from contextlib import suppress
from pathlib import Path

import msgspec

from ...core.articles import Rejection
from ...core.errors import InputError
from .columns import REJECTED
from .items import Document, Unreadable, as_document
from .json_files import UNPARSED, decode


def keep(rejection: Rejection, file: Path) -> None:
    """Append one line. Only the owner can read the file, since a rejected story may not be public."""
    record: Document = {}
    with suppress(Unreadable):
        record = as_document(decode(rejection.record.encode()))
    if rejection.record and not record:
        record = {UNPARSED: rejection.record}
    record.pop(REJECTED, None)
    why = {"file": rejection.file, "place": rejection.place, "reason": rejection.reason}
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        with open(file, "ab", opener=lambda path, flags: os.open(path, flags, 0o600)) as stream:
            stream.write(msgspec.json.encode({REJECTED: why} | record) + b"\n")
    except OSError as error:
        message = f"{file} cannot be written ({error.strerror}). Name another file with --rejects."
        raise InputError(message, code="bad_option") from error
