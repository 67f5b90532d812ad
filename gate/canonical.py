"""RFC 8785 canonical JSON, at the speed of msgspec."""

import re

import msgspec
import rfc8785

_ENCODER = msgspec.json.Encoder(order="sorted")
_CANONICAL_FLOATS = msgspec.json.Decoder(float_hook=lambda spelt: msgspec.Raw(rfc8785.dumps(float(spelt))))
# Sorted JSON differs from the RFC only in how it spells floats, and in the order of keys with characters past U+FFFF.
_PAST_UFFFF = re.compile(rb"[\xf0-\xf4]")


def canonical(value: object) -> bytes:
    encoded = msgspec.json.encode(value)
    if not encoded.isascii() and _PAST_UFFFF.search(encoded):
        return rfc8785.dumps(msgspec.json.decode(encoded))
    return _ENCODER.encode(_CANONICAL_FLOATS.decode(encoded))
