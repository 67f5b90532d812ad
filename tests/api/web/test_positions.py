import csv
from pathlib import Path

from newsroom import AGAINST, FOR, stock
from playwright.sync_api import expect
from stories import Says, load, story


def pick(page, label, typed, name):
    page.get_by_label(label, exact=True).fill(typed)
    expect(page.get_by_role("option", name=name)).to_be_visible()
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")


def test_people_are_picked_by_keyboard_then_compared_filtered_and_downloaded(visit, town):
    page = visit(town, "positions")
    pick(page, "People", "nor", "Nora Quill")
    pick(page, "People", "bran", "Tomas Brandt")
    expect(page.locator(".remark")).to_have_count(5)
    page.get_by_label("Topic").fill("ferry")
    page.keyboard.press("Enter")
    expect(page.locator(".year h3")).to_have_text(["2015", "2016", "2020", "2021"])
    expect(page.locator(".cell:nth-of-type(2) .remark")).to_contain_text(["wrote the ferry budget"])
    expect(page.locator(".spoken").first).to_have_text(AGAINST)
    expect(page.locator(".bar")).to_have_count(4)

    page.get_by_text("Filters and stance").click()
    page.get_by_label("From").fill("2020")
    page.keyboard.press("Enter")
    expect(page.locator(".remark")).to_have_count(2)
    page.reload()
    with page.expect_download() as saved:
        page.get_by_role("button", name="Download CSV").click()
    rows = csv.DictReader(Path(saved.value.path()).read_text("utf-8-sig").splitlines())
    assert [row["article_id"] for row in rows] == ["roof", "ferry-2"]

    page.get_by_label("To", exact=True).fill("2020-01")
    page.keyboard.press("Enter")
    expect(page.get_by_text("No remarks match")).to_be_visible()


def test_an_unknown_name_is_explained_and_can_be_removed(visit, town):
    page = visit(town, "positions?speaker=Zed+Nobody")
    expect(page.get_by_role("alert")).to_contain_text("knows nobody of that name")
    page.get_by_role("button", name="Remove Zed Nobody").click()
    expect(page.get_by_role("heading", name="Often quoted")).to_be_visible()


def test_an_editors_labels_make_a_turning_point(visit, store):
    page = visit(stock(store), "positions?speaker=nora-quill&proposition=The+ferry+should+be+funded", role="editor")
    page.locator(".years .remark", has_text=AGAINST).get_by_role("button", name="Opposes").click()
    expect(page.get_by_text("Opposes, confirmed by an editor")).to_be_visible()
    page.locator(".years .remark", has_text=FOR).get_by_role("button", name="Supports").click()
    expect(page.locator(".turn h4")).to_have_text("Nora Quill: a change that an editor has confirmed")
    expect(page.locator(".turn .spoken")).to_have_text([AGAINST, f"{FOR}."])
    expect(page.locator(".bar .opposes, .bar .supports, .flag")).to_have_count(3)


def test_a_long_record_comes_in_pages_and_topics_are_suggested(visit, store):
    remarks = (Says("Nora Quill", f"The tram depot needs {number} more sheds.") for number in range(103))
    load(store, *(story(f"s{n}", f"{1900 + n}-01-05", said) for n, said in enumerate(remarks)))
    load(store, *(story(f"o{n}", "1950-01-05", Says("Ines Varga", f"Rain fell on day {n}.")) for n in range(20)))
    page = visit(store, "positions?speaker=nora-quill")
    expect(page.locator(".remark")).to_have_count(100)
    page.get_by_role("button", name="Show later remarks").click()
    expect(page.locator(".remark")).to_have_count(103)
    expect(page.get_by_role("button", name="Show later remarks")).to_have_count(0)
    page.get_by_label("Topic").fill("dep")
    expect(page.get_by_role("option").first).to_contain_text("depot")


def test_a_stray_early_remark_does_not_squeeze_the_chart_and_a_bar_leads_to_its_remarks(visit, store):
    def spoke(day, times):
        return story(day, day, *(Says("Nora Quill", f"On {day} we built {n} more sheds.") for n in range(times)))

    load(store, spoke("1961-01-05", 1), spoke("2019-03-05", 100), spoke("2020-06-05", 7))
    page = visit(store, "positions?speaker=nora-quill")
    expect(page.locator(".bar")).to_have_count(2)
    page.get_by_text("with 1 earlier remark not drawn").click()
    expect(page.get_by_role("link", name="Jan 1961")).to_be_visible()
    page.locator(".bar").last.click()
    expect(page.locator(".remark")).to_have_count(7)
