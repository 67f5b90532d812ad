import json
import re
from datetime import datetime
from pathlib import Path

from harbour import MARKUP, PUBLIC
from newsroom import AGAINST, FALSE_DRAFT, INVENTED, QUESTION, ferry_story, stock
from playwright.sync_api import expect
from stories import load

from saidwhen.desk import Desk
from saidwhen.gate.receipts import replay


def ask(page, question):
    page.get_by_label("Your question").fill(question)
    page.keyboard.press("Enter")
    expect(page.locator(".headline")).to_be_visible()
    return page


def test_an_answer_is_the_published_text_on_a_timeline_with_its_gaps(visit, town):
    page = ask(visit(town), QUESTION)
    answer = Desk(town).answer(page.url.rpartition("/")[2])
    expect(page.locator(".status")).to_contain_text("Checked.")
    shown = ["".join(each.locator(".prose").all_text_contents()) for each in page.locator(".paragraph").all()]
    expected = re.sub(r" \[F\d+\]", "†", re.sub(r" \[S(\d+)\]", r"\1", answer.text))
    assert "\n\n".join(shown).replace("\u2060", "") == expected

    for source in answer.sources:
        row = page.locator(".dated", has=page.get_by_label(f"Source {source.marker[1:]}", exact=True))
        expect(row.first.locator(".when")).to_have_text(re.compile(rf"^\w{{3}} {str(source.said_on)[:4]}$"))

    gaps = [window for window in answer.windows if not window.found]
    assert gaps
    expect(page.get_by_role("img", name="nothing found")).to_have_count(len(gaps))
    pins = {pin.text_content(): pin.bounding_box()["x"] for pin in page.locator(".pin").all()}
    by_date = [source.marker[1:] for source in sorted(answer.sources, key=lambda source: source.said_on)]
    assert sorted(pins, key=pins.get) == by_date
    assert pins[by_date[0]] < page.locator(".window.gap").first.bounding_box()["x"] < pins[by_date[-1]]


def test_hover_focus_and_tap_each_show_the_passage(new_visitor, town):
    page = ask(new_visitor(has_touch=True)(town), "What did Nora Quill say about fares in 2016?")
    marker, card = page.locator(".narrative").get_by_label("Source 1"), page.locator(".passage")
    for show in (marker.hover, marker.focus, marker.tap):
        show()
        expect(card.locator("mark")).to_have_text("Tomas Brandt has never paid a ferry fare in his life.")
        expect(card).to_be_visible()
        page.keyboard.press("Escape")
        expect(card).to_be_hidden()
    marker.tap()
    expect(card).to_contain_text(re.compile("SaidApril 5, 2016.*PublishedApril 5, 2016OutletHarbour Post"))
    page.keyboard.press("Tab")
    expect(card.get_by_role("link")).to_be_focused()
    expect(card.get_by_role("link")).to_have_attribute("href", "https://post.example/fares")


def test_a_held_draft_never_reaches_the_readers_browser(new_visitor, serve_with, claude_server, store, tmp_path):
    for task in ("write", "mend"):
        claude_server.reply(task, {"text": FALSE_DRAFT.text})
    address = serve_with(claude_server.toml("writer") + f'\n{PUBLIC}[access]\nopen_routes = ["*"]')
    routes = f"{address}/v1/{store.archive}"
    reader, editor = (new_visitor(address, record_har_path=tmp_path / name) for name in ("reader.har", "editor.har"))

    def traffic(visitor, name):
        visitor.page.context.close()
        entries = json.loads((tmp_path / name).read_text("utf-8"))["log"]["entries"]
        return [(entry["request"]["url"], json.dumps(entry["response"])) for entry in entries]

    page = ask(reader(stock(store)), QUESTION)
    expect(page.locator(".headline")).to_have_text("Waiting for an editor")
    expect(page.locator(".timeline, .sources")).to_have_count(0)
    receipt, (item,) = page.url.rpartition("/")[2], Desk(store).queue.items()
    tried = [f"answers/{receipt}", f"receipts/{receipt}", f"desk/receipts/{receipt}", f"desk/queue/{item.id}"]
    for path in tried:
        page.evaluate("url => fetch(url).then((reply) => reply.text())", f"{routes}/{path}")

    received = traffic(reader, "reader.har")
    assert all(receipt in dict(received)[f"{routes}/{path}"] for path in ("ask", *tried[:2]))
    assert [url for url, reply in received if "zeppelin" in reply] == []
    # The same watch does see the draft in an editor's browser.
    expect(editor(store, "desk", role="editor").locator(".claims")).to_contain_text(INVENTED)
    assert f"{routes}/{tried[3]}" in [url for url, reply in traffic(editor, "editor.har") if "zeppelin" in reply]


def test_the_receipt_opens_in_one_click_and_its_file_replays(visit, town):
    page = ask(visit(town), QUESTION)
    page.get_by_role("button", name="Receipt").click()
    expect(page.get_by_role("region", name="Receipt")).to_contain_text(page.url.rpartition("/")[2])
    with page.expect_download() as saved:
        page.get_by_role("button", name="Download the receipt").click()
    assert replay(Path(saved.value.path()).read_bytes(), Desk(town).public_key()).identical


def test_the_permanent_link_shows_a_later_correction_and_takes_a_report(visit, store):
    page = ask(visit(stock(store)), QUESTION)
    assert "ferry" not in page.url
    load(store, ferry_story("The ferry costs a lot.", updated=datetime.fromisoformat("2024-01-01T00:00Z")))
    page.get_by_role("link", name="Permanent link").click()
    expect(page.locator(".notice")).to_contain_text("has been corrected since")
    expect(page.locator(".status")).to_contain_text("Out of date")
    expect(page.locator(".narrative")).to_contain_text(AGAINST.rstrip("."))

    page.get_by_role("button", name="Report a wrong quote").click()
    page.get_by_label("Which quote is wrong").fill("She never said the first one.")
    page.get_by_role("button", name="Send to the editors").click()
    expect(page.locator(".notice.good")).to_be_visible()
    assert [item.notes for item in Desk(store).queue.items(kind="report")] == [("She never said the first one.",)]


def test_an_ambiguous_name_offers_choices_and_back_returns_to_them(visit, town):
    page = ask(visit(town), "What has lindqvist said about the pier?")
    page.get_by_role("button", name="Oskar Lindqvist").click()
    expect(page.locator(".narrative")).to_contain_text("left to the gulls")
    expect(page.get_by_label("Your question")).to_have_value("What has Oskar Lindqvist said about the pier?")
    page.go_back()
    expect(page.get_by_role("button", name="Petra Lindqvist")).to_be_visible()


def test_a_follow_up_keeps_the_speaker_and_the_topic(visit, town):
    page = ask(visit(town), QUESTION)
    page.get_by_label("Ask a follow-up").fill("And in 2021?")
    page.keyboard.press("Enter")
    expect(page.locator(".sources li")).to_have_count(1)
    expect(page.locator(".narrative")).to_contain_text("earned its place")


def test_markup_in_articles_and_questions_stays_text(visit, town):
    page = ask(visit(town), "What has Ines Varga said about the lighthouse?")
    page.locator(".narrative").get_by_label("Source 1").click()
    expect(page.locator(".passage mark")).to_have_text(f"The lighthouse 🌊 sign reads {MARKUP} and nobody knows why.")
    expect(page.locator(".sources")).to_contain_text(f"A sign reads {MARKUP}<b>Post</b>")
    expect(page.locator("main img, .sources a, .sources b, .passage a")).to_have_count(0)

    ask(visit(town), f"What has Zed Nobody said about {MARKUP}?").get_by_role("button", name="Receipt").click()
    expect(page.get_by_role("region", name="Receipt")).to_contain_text(MARKUP)
    expect(page.locator("main img")).to_have_count(0)


def test_loading_and_a_failure_are_shown_and_can_be_retried(visit, town):
    page, waiting = visit(town), []
    page.route("**/ask", lambda route: waiting.append(route), times=1)
    page.get_by_label("Your question").fill(QUESTION)
    page.keyboard.press("Enter")
    expect(page.get_by_text("Searching the archive")).to_be_visible()
    waiting[0].fulfill(status=503, body=json.dumps({"error": {"code": "unavailable", "message": "Away for now."}}))
    expect(page.get_by_role("alert")).to_contain_text("Away for now.")
    page.get_by_role("button", name="Try again").click()
    expect(page.locator(".status")).to_contain_text("Checked.")


def test_a_private_archive_asks_for_a_token(new_visitor, serve_with, town):
    visit = new_visitor(serve_with(PUBLIC + '[pages]\ntitle = "Harbour Post"\nexamples = ["' + QUESTION + '"]'))
    page = visit(town)
    expect(page.get_by_role("heading", name="Sign in")).to_be_visible()
    expect(page.get_by_text("Harbour Post")).to_have_count(0)
    visit(town, role="reader").get_by_role("button", name=QUESTION).click()
    expect(page.locator(".status")).to_contain_text("Checked.")
    expect(page.locator(".nameplate")).to_have_text("Harbour Post")
