from dataclasses import replace

from newsroom import AGAINST, FALSE_DRAFT, LOOSE_DRAFT, QUESTION, TRUE_DRAFT, stock
from playwright.sync_api import expect
from stories import Says, load, story

from saidwhen.desk import Desk, tokens
from saidwhen.graph.entities import find_entity

MISQUOTE = replace(TRUE_DRAFT, text=TRUE_DRAFT.text.replace("too much", "very little"))


def test_the_desk_needs_an_editors_token_and_keeps_it_out_of_cookies(visit, town):
    page = visit(town, "desk")

    def sign_in(secret):
        page.get_by_label("Token", exact=True).fill(secret)
        page.keyboard.press("Enter")

    sign_in("sw_wrong")
    expect(page.get_by_role("alert")).to_contain_text("unknown, revoked")
    sign_in(tokens.create(town, "reader", "A reader", editor="set-up").secret)
    expect(page.get_by_text("Your token is not an editor’s.")).to_be_visible()
    token = tokens.create(town, "editor", "Ida Editor", editor="set-up")
    sign_in(token.secret)
    expect(page.get_by_text("Signed in as Ida Editor")).to_be_visible()
    assert page.context.cookies() == []

    page.wait_for_load_state("networkidle")  # or a request under way meets the revocation before the reload does
    tokens.revoke(town, token.id, editor="set-up")
    page.reload()
    expect(page.get_by_text("Your token is no longer valid.")).to_be_visible()


def test_a_misquote_stands_beside_the_real_words_and_is_signed_only_once_mended(visit, store):
    desk = Desk(stock(store))
    held = desk.verify(MISQUOTE)
    page = visit(store, "desk", role="editor")
    expect(page.locator(".difference del")).to_have_text(["very little"])
    expect(page.locator(".difference ins")).to_have_text(["too much"])
    expect(page.locator(".difference .words").first).to_have_text(MISQUOTE.text)
    expect(page.get_by_role("button", name="Approve and sign")).to_be_disabled()

    page.get_by_role("button", name="Edit").click()
    page.get_by_role("button", name="Discard the edit").press("Enter")
    page.keyboard.press("Enter")  # the keyboard is back on Edit
    draft, sign = page.get_by_label("The draft, checked as you type"), page.get_by_role("button", name="Sign this text")
    draft.fill(TRUE_DRAFT.text.replace("Nora Quill", "Tomas Brandt"))
    expect(page.locator(".verdict")).to_contain_text("Wrong speaker")
    expect(sign).to_be_disabled()
    draft.fill(TRUE_DRAFT.text)
    sign.click()
    expect(page.get_by_text("Nothing is waiting")).to_be_visible()

    page.get_by_role("link", name="What readers see").click()
    expect(page.locator(".narrative")).to_contain_text(AGAINST)
    assert page.url.endswith(held.receipt_id)


def test_approve_reject_and_reopen_are_logged(visit, store):
    desk = Desk(stock(store))
    loose = desk.verify(LOOSE_DRAFT)
    desk.verify(FALSE_DRAFT)
    page = visit(store, "desk", role="editor")
    page.get_by_label("Note for the log").fill("A fair summary.")
    page.get_by_role("button", name="Approve and sign").click()
    expect(page.locator(".queue a")).to_have_count(1)
    expect(page.get_by_role("button", name="Withdraw the signature")).to_be_visible()
    assert desk.answer(loose.receipt_id).reason == "signed"

    page.locator(".queue a").click()
    page.get_by_role("button", name="Reject").click()
    page.get_by_role("button", name="Reopen").click()
    expect(page.locator(".notice.good")).to_have_text("Reopened.")
    page.get_by_role("link", name="Log").click()
    expect(page.locator("tbody td:nth-child(3)")).to_have_text(["Reopen", "Reject", "Approve", "Create token"])
    expect(page.get_by_role("row", name="Approve")).to_contain_text("A fair summary.")


def test_a_pasted_draft_is_verified_and_not_stored(visit, town):
    page = visit(town, "desk/verify", role="editor")
    page.get_by_label("Draft").fill(f"{TRUE_DRAFT.text} {FALSE_DRAFT.text}")
    page.get_by_label("Article for S1").fill(f"{visit.address}/{town.archive}/article?id=ferry-1")
    page.keyboard.press("Enter")
    expect(page.locator(".status")).to_contain_text("1 of 2 sentences pass")
    expect(page.locator(".claims > .wrong")).to_contain_text("Quote not in source")
    assert Desk(town).queue.items(kind="draft") == []


def test_the_kill_switch_stops_a_permanent_link_and_the_shares_count_answers(new_visitor, store):
    desk = Desk(stock(store))
    link = f"answers/{desk.ask(QUESTION).receipt_id}"
    desk.ask("What has Zed Nobody said?")
    page, reader = new_visitor()(store, "desk/switches", role="editor"), new_visitor()
    page.get_by_label("Name", exact=True).fill("nora")
    page.get_by_role("option", name="Nora Quill").click()
    page.get_by_role("button", name="Pause now").click()
    expect(page.get_by_role("cell", name="Nora Quill")).to_be_visible()
    expect(reader(store, link).locator(".answer")).to_contain_text("The editors have paused")
    page.get_by_role("button", name="Resume").click()
    expect(page.get_by_text("Nothing is paused.")).to_be_visible()
    expect(reader(store, link).locator(".status")).to_contain_text("Checked.")

    page.get_by_role("link", name="Decisions").click()
    expect(page.locator(".share h3")).to_have_text(["50%Published", "0%Pruned", "0%Held", "50%Abstained"])


def test_a_doubtful_pair_is_merged_and_the_merge_undone(visit, store):
    spellings = ["Petra Lindqvist", "Petra Lindqvist", "Petra Lindquist"]
    load(store, *(story(f"a{n}", "2019-05-06", Says(name, f"We need {n} piers.")) for n, name in enumerate(spellings)))
    page = visit(store, "desk/names", role="editor")
    page.get_by_role("button", name="Merge into Petra Lindqvist").click()
    expect(page.get_by_text("No doubtful pairs")).to_be_visible()
    assert find_entity(store, "petra-lindquist").id == "petra-lindqvist"
    page.get_by_role("button", name="Undo").click()
    expect(page.locator(".pair")).to_have_count(1)
