"""Opaque keys, for uniqueness constraints and for filters inside a text index."""

import hashlib
import json
from base64 import b32encode


def key(archive: str, *parts: object) -> str:
    """25 lower-case letters and digits: one Lucene token that needs no escaping. Keys are stored, so never change."""
    digest = hashlib.sha256(json.dumps([archive, *map(str, parts)]).encode()).digest()
    return b32encode(digest[:20])[:25].decode().lower()
