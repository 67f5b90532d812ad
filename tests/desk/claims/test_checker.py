"""A check under the desk's rules: receipts, guardrails, switches, the queue, corrections and erasure."""

import json

import pytest
from claude_server import audits
from newsroom import AGAINST, ferry_story, stock
from stories import Says, load, story

from saidwhen.core.errors import Denied, InputError
from saidwhen.desk import Desk
from saidwhen.desk.claims.pdf import signed_pdf
from saidwhen.desk.claims.review import claim_review
from saidwhen.desk.switches import switch_off, switch_on
from saidwhen.gate import receipts
from saidwhen.ingest.editing import Editing

TRUE = f"Nora Quill said in 2015 that {AGAINST}"
FALSE = f"Tomas Brandt said in 2015 that {AGAINST}"
NEAR = "Nora Quill said “The ferry costs too much and I will fund it.”"
ROOF = "The library roof will cost {} million to mend."


@pytest.fixture
def desk(store):
    return Desk(stock(store))


def is_kept_back(desk, check, reason):
    """Through every door: the link, the answer's link, the reader's receipt and both exports."""
    shown = desk.claims.recorded(check.receipt_id)
    assert (shown.withheld, shown.reason, shown.sources, shown.claim) == (True, reason, (), "")
    assert "costs" not in desk.answer(check.receipt_id).text
    for export in (signed_pdf, claim_review):
        with pytest.raises(Denied):
            export(desk, check.receipt_id)
    try:
        parts = receipts.values(desk.receipt(check.receipt_id))
    except Denied:
        return True
    return not any(name.startswith(("finding/", "excerpt/")) for name in parts)


@pytest.mark.parametrize("claim", [TRUE, FALSE, "Zeppelins are back"])
def test_the_receipt_times_each_stage_and_replays(desk, claim):
    check = desk.claims.check(claim)
    assert desk.claims.recorded(check.receipt_id) == check
    for receipt in (desk.receipt(check.receipt_id), desk.receipt(check.receipt_id, full=True)):
        parts = receipts.values(receipt)
        assert [each["stage"] for each in parts["stages"]] == ["intake", "evidence", "context", "verifier", "impact"]
        assert parts["check"]["verdict"] == check.verdict
        result = receipts.replay(json.dumps(receipt), desk.public_key())
        assert result.identical, result.message
        assert (result.replayed != "nothing") == (claim == TRUE)


def test_readers_get_a_passage_and_never_the_article(desk):
    check = desk.claims.check(TRUE)
    assert "council met" in json.dumps(desk.receipt(check.receipt_id, full=True))
    assert "council met" not in json.dumps(desk.receipt(check.receipt_id)) + repr(check)


@pytest.mark.parametrize("claim", ["Nora Quill's home address is 12 Tern Row", "Quill said her number is 123-45-6789"])
def test_private_data_is_refused_and_not_stored(desk, console, claim):
    check = desk.claims.check(claim)
    assert (check.verdict, check.reason, check.claim) == ("UNVERIFIABLE", "private_data", "")
    stored = console("MATCH (n:Receipt|QueueItem {archive: $archive}) RETURN properties(n)", archive=desk.store.archive)
    assert len(stored) == 1
    assert not any(secret in str(stored).lower() for secret in ("tern row", "123-45"))


@pytest.mark.parametrize(("scope", "target"), [("archive", ""), ("entity", "Nora Quill"), ("topic", "ferry")])
def test_a_switch_stops_new_checks_and_old_ones(desk, scope, target):
    before = [desk.claims.check(claim) for claim in (TRUE, FALSE)]
    switch = switch_off(desk.store, scope, target, editor="Ida")
    assert [desk.claims.check(claim).reason for claim in (TRUE, FALSE)] == ["switched_off"] * 2
    assert all(is_kept_back(desk, check, "switched_off") for check in before)
    switch_on(desk.store, switch.id, editor="Ida")
    assert desk.claims.recorded(before[1].receipt_id) == before[1]


def test_shadow_mode_holds_a_check_until_an_editor_clears_it(desk):
    before = desk.claims.check(FALSE)
    switch_off(desk.store, "shadow", editor="Ida")
    held = desk.claims.check(TRUE)
    assert all(is_kept_back(desk, check, "shadow_mode") for check in (before, held))
    assert desk.claims.recorded(held.receipt_id, for_editor=True).verdict == "TRUE"
    (item,) = desk.queue.items()
    desk.editing.approve(item.id, editor="Ida")
    assert desk.claims.recorded(held.receipt_id).verdict == desk.claims.check(TRUE).verdict == "TRUE"


def test_an_accusation_goes_to_the_desk_in_news_and_nowhere_else(store, configure):
    words = "Tomas Brandt embezzled the harbour fund for years."
    load(stock(store), story("row", "2019-01-10", Says("Nora Quill", words)))
    desk, claim = Desk(store), f"Nora Quill said “{words}”"
    held = desk.claims.check(claim)
    assert is_kept_back(desk, held, "crime_accusation")
    assert receipts.values(desk.receipt(held.receipt_id))["guardrails"][0]["guardrail"] == "crime_accusation"
    assert [item.reason for item in desk.queue.items()] == ["crime_accusation"]
    configure('[guardrails]\nvertical = "sport"')
    assert Desk(store).claims.check(claim).verdict == "TRUE"


def test_a_near_miss_is_one_item_and_a_rejected_check_is_barred(desk):
    first, _ = desk.claims.check(NEAR), desk.claims.check(NEAR.upper())
    desk.claims.check(TRUE)
    (item,) = desk.queue.items()
    assert (item.kind, item.reason, item.times) == ("claim", "wording_differs", 2)
    desk.editing.reject(item.id, editor="Ida")
    assert is_kept_back(desk, first, "rejected")
    assert desk.claims.check(NEAR).reason == "rejected"
    assert desk.queue.items() == []


def test_authority_settles_what_equal_sources_leave_in_conflict(store, configure):
    load(
        store,
        story("post", "2018-09-10", Says("Tomas Brandt", ROOF.format(2)), "It was said in Eastmere.", source="Post"),
        story("wire", "2018-09-11", Says("Tomas Brandt", ROOF.format(9)), source="Wire"),
    )
    claims = [f"Tomas Brandt said “{ROOF.format(figure)}”" for figure in ("two", 9)]
    assert Desk(store).claims.check(claims[0]).verdict == "CONFLICTING_EVIDENCE"
    assert [item.reason for item in Desk(store).queue.items()] == ["figures_disagree"]
    in_region = claims[0].replace("said", "said in the North Coast")
    assert Desk(store).claims.check(in_region).reason == "setting_unproved"
    configure('[claims]\nauthority = {post = 3}\nregions = {"North Coast" = ["Bay"], Bay = ["Eastmere"]}')
    checks = [Desk(store).claims.check(claim) for claim in (*claims, in_region)]
    assert [(each.verdict, each.sources[0].authority) for each in checks] == [("TRUE", 3), ("FALSE", 3), ("TRUE", 3)]


def test_a_correction_changes_the_verdict_and_marks_the_old_check(desk):
    old = desk.claims.check(TRUE)
    load(desk.store, ferry_story("The ferry costs too much and I will not cut it."))
    new = desk.claims.check(TRUE)
    assert (new.verdict, "corrected" in new.sources[0].marks) == ("UNVERIFIABLE", True)
    assert "corrected since" in desk.claims.recorded(old.receipt_id).notices[0]
    with pytest.raises(Denied, match="changed"):
        claim_review(desk, old.receipt_id)


def test_erased_and_suppressed_words_are_gone(desk):
    editing = Editing(desk.store, "Ida", "")
    editing.suppress(editing.statements("library")[0].key)
    assert desk.claims.check("Tomas Brandt said the library needs a new roof before winter").sources == ()
    check = desk.claims.check(FALSE)
    desk.erase("ferry-1", editor="Ida")
    assert is_kept_back(desk, check, "erased")
    assert desk.claims.check(FALSE).verdict == "UNVERIFIABLE"


def test_a_forgotten_claim_leaves_none_of_the_readers_words(desk):
    check = desk.claims.check("Nora Quill said the zigzag ferry costs too much and I will not fund it")
    assert desk.forget_old_questions(0) == 1
    assert "zigzag" not in json.dumps(desk.receipt(check.receipt_id, full=True))
    assert desk.claims.recorded(check.receipt_id).verdict == check.verdict


def test_a_models_opinion_is_advice_and_no_verdict(store, configure, claude_server):
    configure(claude_server.toml("auditor"))
    claude_server.reply("audit", audits("supported", "S1", AGAINST))
    check = Desk(stock(store)).claims.check("Nora Quill said the ferry costs more than she can fund")
    assert (check.verdict, check.advice.opinion) == ("UNVERIFIABLE", "supported")


@pytest.mark.parametrize("claim", ["", " \n", "ferry " * 400, "\ud800"])
def test_a_claim_that_cannot_be_read_is_refused(store, claim):
    with pytest.raises(InputError):
        Desk(store).claims.check(claim)


def test_a_stray_old_article_does_not_make_its_years_covered(store):
    notices = [story(f"notice-{number}", "2015-01-05", "The pier is closed.") for number in range(60)]
    load(store, ferry_story(), story("stray", "2001-01-01", Says("Nora Quill", "The pier is sound.")), *notices)
    checks = Desk(store).claims
    assert checks.check(TRUE.replace("2015", "2008")).reason == "thin_coverage"
    assert checks.check("Nora Quill said in 2001 that the pier is sound").verdict == "TRUE"


def test_an_empty_archive_says_so(store):
    assert Desk(store).claims.check(TRUE).reason == "empty_archive"
