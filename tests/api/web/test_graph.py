from itertools import combinations

from harbour import MARKUP, ON_BRANDT, PUBLIC
from playwright.sync_api import expect
from stories import Says, load, story

MIDDLE_OF_EDGE = "surface => surface._cyreg.cy.edges('[source = \"nora-quill\"]').renderedMidpoint()"
BOXES = "surface => surface._cyreg.cy.nodes().map((node) => node.boundingBox())"
SURNAMES = ("Featherstone", "Oyelaran", "Vandermeulen", "Kowalczyk", "Ashworth")


def overlap(one, other, axis):
    return one[f"{axis}1"] < other[f"{axis}2"] and other[f"{axis}1"] < one[f"{axis}2"]


def drawn(page, nodes):
    expect(page.locator(".surface")).to_have_attribute("data-drawn", str(nodes))


def test_search_click_an_edge_and_expand(visit, town):
    page = visit(town, "graph")
    drawn(page, 3)
    page.get_by_label("Search", exact=True).fill("qui")
    page.get_by_role("option", name="Nora Quill").click()
    drawn(page, 2)
    surface, panel = page.locator(".surface"), page.get_by_label("Details", exact=True)
    surface.click(position=surface.evaluate(MIDDLE_OF_EDGE))
    expect(panel.locator(".spoken")).to_have_text([ON_BRANDT])

    panel.get_by_role("button", name="Everything shown").click()
    panel.get_by_role("button", name="Tomas Brandt Person").click()
    panel.get_by_role("button", name="Expand neighbours").click()
    drawn(page, 3)
    page.go_back()
    drawn(page, 2)


def test_a_path_is_found_and_dragging_the_time_range_breaks_it(visit, town):
    page = visit(town, "graph")
    drawn(page, 3)
    page.get_by_label("Search", exact=True).fill("Nora Quill")
    page.get_by_label("Find a path to").fill("Petra Lindqvist")
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="The shortest path")).to_be_visible()
    steps = page.locator(".lines").first.locator("span")
    expect(steps).to_have_text(["Nora Quill on Tomas Brandt", "Tomas Brandt on Petra Lindqvist"])

    track = page.locator(".track").bounding_box()
    level = track["y"] + track["height"] / 2
    page.mouse.move(track["x"] + 10, level)
    page.mouse.down()
    page.mouse.move(track["x"] + track["width"] / 2, level, steps=3)
    page.mouse.up()
    expect(page.get_by_text("No path", exact=True)).to_be_visible()
    assert "from=2018" in page.url
    page.get_by_role("slider", name="From").press("Home")
    expect(steps).to_have_count(2)


def test_the_lists_work_without_the_drawing_library(visit, town):
    visit.page.route("**/cytoscape-*", lambda route: route.abort())
    page = visit(town, "graph")
    expect(page.get_by_text("The drawing could not be loaded")).to_be_visible()
    page.get_by_role("button", name="Nora Quill on Tomas Brandt").click()
    expect(page.locator(".spoken")).to_have_text([ON_BRANDT])


def test_an_entity_page_has_titles_and_links(visit, town):
    page = visit(town, "entity?id=nora-quill")
    expect(page.get_by_role("group", name="Titles")).to_contain_text("Mayor")
    page.get_by_role("link", name="Tomas Brandt").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Tomas Brandt")


def test_researchers_get_the_article_highlighted_and_readers_only_passages(new_visitor, serve_with, town):
    words = f"The lighthouse 🌊 sign reads {MARKUP} and nobody knows why."
    visit = new_visitor(serve_with(PUBLIC + '[access]\nopen_routes = ["article"]'))
    with visit.page.expect_response("**/v1/*/article?*") as reply:
        page = visit(town, "article?id=markup")
    expect(page.locator(".spoken")).to_have_text([words])
    assert "paywalled" not in reply.value.text()

    visit(town, "article?id=markup", role="researcher")
    expect(page.locator(".annotated mark")).to_have_text([words])
    expect(page.locator("main")).to_contain_text("paywalled")
    expect(page.locator("main img, a[href^=javascript]")).to_have_count(0)


def test_no_label_covers_another_around_two_hubs(visit, store):
    names = [f"{first} {last}" for first in ("Agnes", "Bertil", "Cecily", "Dorian") for last in SURNAMES]
    hubs = {"Nora Quill": names[:12], "Tomas Brandt": names[8:]}
    said = [Says(hub, f"I thank {name} for the pier.", about=(name,)) for hub, own in hubs.items() for name in own]
    said += [Says(name, "The pier is open.") for name in names]
    load(store, story("thanks", "2020-01-05", *said))
    page = visit(store, "graph")
    drawn(page, len(names) + len(hubs))
    boxes = page.locator(".surface").evaluate(BOXES)
    assert [(a, b) for a, b in combinations(boxes, 2) if overlap(a, b, "x") and overlap(a, b, "y")] == []
