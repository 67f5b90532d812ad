"""The key that signs an archive's PDFs: the publisher's own, or else one derived from the key of its receipts."""

import os
import warnings
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from datetime import UTC, datetime
from io import BytesIO
from typing import TYPE_CHECKING

from cryptography import x509
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, pkcs12

from ...core.errors import InputError

if TYPE_CHECKING:
    from ..desk import Desk

_PASSPHRASE = "SAIDWHEN_PDF_PASSPHRASE"


@dataclass(frozen=True, slots=True)
class Signer:
    bundle: bytes
    """Key and certificates, as PKCS #12."""
    passphrase: bytes | None
    certificate: x509.Certificate

    @property
    def pem(self) -> str:
        return self.certificate.public_bytes(Encoding.PEM).decode()


def signer_of(desk: "Desk") -> Signer:
    if not (name := desk.claim_settings.pdf_key):
        return _derived(desk.ledger.signing_key, desk.store.archive)
    file, passphrase = desk.store.settings.home / name, os.environ.get(_PASSPHRASE, "").encode() or None
    try:
        bundle = file.read_bytes()
        key, certificate, _ = pkcs12.load_key_and_certificates(bundle, passphrase)
        if not (key and certificate):
            raise ValueError("it lacks a key or a certificate")
    except (OSError, ValueError) as error:
        message = f"`pdf_key` in [claims] cannot be used ({type(error).__name__}). Check the file, and {_PASSPHRASE}."
        raise InputError(message, code="bad_setting") from error
    return Signer(bundle, passphrase, certificate)


def sign(pdf: bytes, signer: Signer, reason: str) -> bytes:
    """A certifying signature over the whole file, which allows no later change."""
    warnings.filterwarnings("ignore", "DSA is deprecated", module="pyhanko")  # of its imports; no DSA key is used
    from pyhanko.pdf_utils.incremental_writer import IncrementalPdfFileWriter
    from pyhanko.sign import fields, signers

    key = signers.SimpleSigner.load_pkcs12_data(signer.bundle, other_certs=(), passphrase=signer.passphrase)
    about = signers.PdfSignatureMetadata(
        field_name="Publisher",
        reason=reason,
        subfilter=fields.SigSeedSubFilter.PADES,
        certify=True,
        docmdp_permissions=fields.MDPPerm.NO_CHANGES,
    )
    signed = BytesIO()

    def write() -> None:
        signers.sign_pdf(IncrementalPdfFileWriter(BytesIO(pdf)), about, key, output=signed)  # pyright: ignore[reportUnknownMemberType]

    # pyHanko starts an event loop, which it cannot do in a thread that has one, such as a notebook's.
    with ThreadPoolExecutor(1) as apart:
        apart.submit(write).result()
    return signed.getvalue()


def _derived(secret: bytes, archive: str) -> Signer:
    """The same in every worker and after a restore. P-256, since PDF viewers do not know Ed25519."""
    seed = HKDF(hashes.SHA256(), 31, None, b"saidwhen PDF signing key").derive(secret)
    key = ec.derive_private_key(int.from_bytes(seed) + 1, ec.SECP256R1())
    name = x509.Name(
        [
            x509.NameAttribute(x509.NameOID.ORGANIZATION_NAME, "saidwhen"),
            x509.NameAttribute(x509.NameOID.COMMON_NAME, archive),
        ]
    )
    identifier = x509.SubjectKeyIdentifier.from_public_key(key.public_key())
    usage = x509.KeyUsage(
        digital_signature=True, content_commitment=True, key_encipherment=False, data_encipherment=False,
        key_agreement=False, key_cert_sign=False, crl_sign=False, encipher_only=False, decipher_only=False,
    )  # fmt: skip
    certificate = (
        x509.CertificateBuilder(name, name, key.public_key(), int.from_bytes(identifier.digest[:16]) + 1)
        .not_valid_before(datetime(2000, 1, 1, tzinfo=UTC))
        .not_valid_after(datetime(9999, 12, 31, 23, 59, 59, tzinfo=UTC))  # RFC 5280's "no set expiry"
        .add_extension(usage, critical=True)
        .add_extension(identifier, critical=False)
        .sign(key, hashes.SHA256(), ecdsa_deterministic=True)
    )
    return Signer(
        pkcs12.serialize_key_and_certificates(None, key, certificate, None, NoEncryption()), None, certificate
    )
