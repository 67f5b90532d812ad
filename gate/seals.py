"""The envelope of a receipt: named parts, a salted hash of each, and one signature over the hashes."""

import hashlib
import json
import secrets
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, Literal

import msgspec
from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey

from ..core.errors import InputError
from .canonical import canonical

FORMAT = 1

Receipt = dict[str, Any]
"""A receipt as JSON."""

Absence = Literal["withheld", "erased"]


@dataclass(frozen=True, slots=True)
class Part:
    name: str
    value: object
    """Anything that msgspec can write as JSON."""
    private: bool = True
    """Left out of a reader's copy."""
    articles: tuple[str, ...] = ()
    """The articles whose text it may hold. Erasing one of them removes it."""


class SealedPart(msgspec.Struct, forbid_unknown_fields=True):
    name: str
    private: bool
    articles: list[str]
    hash: str
    salt: str | None = None
    value: Any = None
    absent: Absence | None = None


class Envelope(msgspec.Struct, forbid_unknown_fields=True):
    format: int
    id: str
    public_key: str
    signature: str
    parts: list[SealedPart]


def new_key() -> bytes:
    """A secret signing key, as 32 bytes."""
    return Ed25519PrivateKey.generate().private_bytes_raw()


def public_key(key: bytes) -> str:
    return Ed25519PrivateKey.from_private_bytes(key).public_key().public_bytes_raw().hex()


def seal(parts: Iterable[Part], key: bytes) -> Receipt:
    sealed: list[dict[str, Any]] = []
    for part in parts:
        # The salt stops anyone from testing guesses at a withheld part against its hash.
        salt = secrets.token_hex(16)
        try:
            content = canonical(part.value)
        except UnicodeEncodeError:
            raise InputError(f"The {part.name} is not valid Unicode text. Save it as UTF-8.", code="bad_text") from None
        header = {"name": part.name, "private": part.private, "articles": list(part.articles)}
        sealed.append(header | {"hash": _hash(salt, content), "salt": salt, "value": msgspec.json.decode(content)})
    if len({part["name"] for part in sealed}) < len(sealed):
        raise ValueError("The parts of a receipt need distinct names.")
    signer = Ed25519PrivateKey.from_private_bytes(key)
    public = signer.public_key().public_bytes_raw().hex()
    signed = _signed_content(public, sealed)
    return {
        "format": FORMAT,
        "id": _id(signed),
        "public_key": public,
        "signature": signer.sign(signed).hex(),
        "parts": sealed,
    }


def without(receipt: Receipt, unwanted: Callable[[dict[str, Any]], bool], why: Absence) -> Receipt:
    """A copy that lacks some parts' values and salts. It verifies as before."""
    parts = [
        _header(part) | {"absent": why} if "salt" in part and unwanted(part) else part for part in receipt["parts"]
    ]
    return receipt | {"parts": parts}


def open_envelope(receipt: object) -> Envelope:
    """The receipt's parts, once their hashes, the signature and the id are known to hold."""
    try:
        data: Any = json.loads(receipt, object_pairs_hook=_unrepeated) if isinstance(receipt, str | bytes) else receipt
        if (found := msgspec.convert(data, _Versioned).format) != FORMAT:
            raise InputError(f"This receipt has format {found}; this release reads {FORMAT}.", code="unknown_format")
        envelope = msgspec.convert(data, Envelope)
        signed = _signed_content(envelope.public_key, data["parts"])
        signature = bytes.fromhex(envelope.signature)
        Ed25519PublicKey.from_public_bytes(bytes.fromhex(envelope.public_key)).verify(signature, signed)
        if envelope.id != _id(signed) or signature.hex() != envelope.signature:
            raise InvalidSignature
        for part in envelope.parts:
            if part.absent:
                intact = part.salt is None and part.value is None
            else:
                intact = len(part.salt or "") == 32 and _hash(part.salt or "", canonical(part.value)) == part.hash
            if not intact:
                raise InputError(f"The part {part.name!r} was changed after signing.", code="part_changed")
    except InvalidSignature:
        raise InputError("The signature does not match: the receipt was changed.", code="bad_signature") from None
    except (msgspec.MsgspecError, ValueError, TypeError, OverflowError, RecursionError) as error:
        raise InputError(f"This is not a receipt: {str(error)[:200]!r}.", code="malformed") from None
    return envelope


class _Versioned(msgspec.Struct):
    format: int


def _unrepeated(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """A repeated key would let a person read one value while the other is verified."""
    if len(found := dict(pairs)) < len(pairs):
        raise ValueError("a key is repeated")
    return found


def _header(part: dict[str, Any]) -> dict[str, Any]:
    return {field: part[field] for field in ("name", "private", "articles", "hash")}


def _signed_content(public: str, parts: Iterable[dict[str, Any]]) -> bytes:
    return canonical({"saidwhen_receipt": FORMAT, "public_key": public, "parts": list(map(_header, parts))})


def _hash(salt: str, content: bytes) -> str:
    return hashlib.sha256(salt.encode() + content).hexdigest()


def _id(signed: bytes) -> str:
    return hashlib.sha256(signed).hexdigest()[:32]
