from pathlib import Path

from newsroom import AGAINST
from playwright.sync_api import expect


def check(page, claim):
    page.get_by_label("The claim").fill(claim)
    page.get_by_role("button", name="Check").click()


def test_a_claim_gets_a_verdict_evidence_a_permanent_link_and_a_pdf(visit, town):
    page = visit(town, "check")
    check(page, f"Nora Quill said “{AGAINST}”")
    expect(page.locator(".status b")).to_have_text("True")
    check(page, f"Tomas Brandt said “{AGAINST}”")
    expect(page.locator(".status b")).to_have_text("False")
    page.reload()
    expect(page.locator(".finding mark")).to_have_text([AGAINST])
    expect(page.locator(".finding")).to_contain_text("SpeakerNora Quill")
    with page.expect_download() as saved:
        page.get_by_role("button", name="PDF").click()
    assert Path(saved.value.path()).read_bytes().startswith(b"%PDF")
