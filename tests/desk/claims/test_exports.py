import io
import json
import random

import pytest
from asn1crypto import pem, x509
from cryptography.hazmat.primitives.serialization import BestAvailableEncryption, pkcs12
from newsroom import AGAINST, FALSE_DRAFT, QUESTION, stock
from pyhanko.pdf_utils.misc import PdfError
from pyhanko.pdf_utils.reader import PdfFileReader
from pyhanko.sign.validation import validate_pdf_signature
from pyhanko_certvalidator import ValidationContext
from pypdf import PdfReader

from saidwhen.core.errors import Denied, InputError
from saidwhen.desk import Desk
from saidwhen.desk.claims.pdf import signed_pdf
from saidwhen.desk.claims.review import claim_review, json_ld
from saidwhen.desk.claims.signing import signer_of

PARTS = ("1. Chain of sources", "2. Timeline", "3. Claim against source")


@pytest.fixture(scope="module")
def desk(database, new_archive_name):
    return Desk(stock(database.store(new_archive_name())))


def text_of(pdf):
    return " ".join(" ".join(page.extract_text() for page in PdfReader(io.BytesIO(pdf)).pages).split())


def validates(pdf, certificate):
    trust = ValidationContext(trust_roots=[x509.Certificate.load(pem.unarmor(certificate.encode())[2])])
    try:
        status = validate_pdf_signature(PdfFileReader(io.BytesIO(pdf)).embedded_signatures[0], trust)
    except (PdfError, ValueError, LookupError):
        return False
    return status.bottom_line and status.coverage.name == "ENTIRE_FILE"


def test_the_signature_validates_and_fails_once_a_byte_changes(desk, store):
    check = desk.claims.check(f"Tomas Brandt said in 2015 that {AGAINST}")
    pdf, certificate = signed_pdf(desk, check.receipt_id), signer_of(Desk(desk.store)).pem
    assert all(each in text_of(pdf) for each in (*PARTS, "FALSE", AGAINST, check.sources[0].version, check.receipt_id))
    assert validates(pdf, certificate)
    assert not validates(pdf, signer_of(Desk(store)).pem)
    assert not validates(pdf + b" ", certificate)
    first, signed, _, _ = PdfFileReader(io.BytesIO(pdf)).embedded_signatures[0].byte_range
    for at in [*random.Random(1).sample(range(first, signed), 5), len(pdf) - 1]:
        assert not validates(pdf[:at] + bytes([pdf[at] ^ 1]) + pdf[at + 1 :], certificate)


def test_an_answer_exports_and_a_held_draft_does_not(desk):
    text = text_of(signed_pdf(desk, desk.ask(QUESTION).receipt_id))
    assert all(each in text for each in (*PARTS, QUESTION, AGAINST, "Against S1"))
    with pytest.raises(Denied):
        signed_pdf(desk, desk.verify(FALSE_DRAFT).receipt_id)


def test_any_text_stays_text(desk):
    claim = "<b>Ferry</b> **x** {nb} ) Tj \\ Паром Ελλάδα 渡轮 \u202eevil\x00 \U0010fffd " + "w" * 400
    text = text_of(signed_pdf(desk, desk.claims.check(claim).receipt_id))
    for each in ("<b>Ferry</b> **x** {nb} ) Tj \\", "Паром", "Ελλάδα", "渡轮", "[U+202E]evil[U+0000]", "[U+10FFFD]"):
        assert each in text


def test_a_publisher_can_sign_with_a_key_of_its_own(desk, store, configure, monkeypatch):
    other = signer_of(desk)
    key, certificate, _ = pkcs12.load_key_and_certificates(other.bundle, None)
    bundle = pkcs12.serialize_key_and_certificates(None, key, certificate, None, BestAvailableEncryption(b"tide"))
    (store.settings.home / "press.p12").write_bytes(bundle)
    configure('[claims]\npdf_key = "press.p12"')
    own = Desk(store)
    receipt_id = own.claims.check("The ferry sank").receipt_id
    with pytest.raises(InputError, match="SAIDWHEN_PDF_PASSPHRASE"):
        signed_pdf(own, receipt_id)
    monkeypatch.setenv("SAIDWHEN_PDF_PASSPHRASE", "tide")
    assert validates(signed_pdf(own, receipt_id), other.pem)


def test_claim_review_rates_only_what_was_proved_and_is_safe_in_a_page(desk):
    false = claim_review(desk, desk.claims.check(f"Tomas Brandt said “{AGAINST}”").receipt_id)
    assert (false["@type"], false["reviewRating"]["ratingValue"]) == ("ClaimReview", 1)
    assert false["citation"][0]["identifier"] == "ferry-1"
    unproved = claim_review(desk, desk.claims.check("</script><script>alert(1)").receipt_id)
    assert "ratingValue" not in unproved["reviewRating"]
    assert b"<" not in json_ld(unproved)
    assert json.loads(json_ld(unproved)) == unproved
