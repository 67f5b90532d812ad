import pytest
from axe_playwright_python.sync_playwright import Axe
from harbour import harbour
from newsroom import AGAINST, FALSE_DRAFT, QUESTION
from playwright.sync_api import expect

from saidwhen.desk import Desk

PAGES = {
    "": None,
    f"?q={QUESTION}": ".marker",
    f"embed?theme=auto&q={QUESTION}": ".actions button",
    "?q=What has Lindqvist said?": None,
    "positions?speaker=nora-quill&speaker=tomas-brandt&proposition=The+ferry+should+run": "[role=combobox]",
    "graph?entity=tomas-brandt": ".lines button",
    "entity?id=nora-quill": "summary",
    "article?id=markup": None,
    "desk": ".source summary",
    "desk/verify": None,
    "desk/names": None,
    "desk/switches": None,
    "desk/log": None,
    "desk/shares": None,
}
"""Each with something to click first, so that what it opens is judged too."""


@pytest.mark.parametrize(("width", "scheme"), [(1280, "light"), (360, "dark")])
def test_axe_finds_nothing_serious_and_no_page_scrolls_sideways(new_visitor, store, width, scheme):
    desk = Desk(harbour(store))
    desk.verify(FALSE_DRAFT)
    pages = PAGES | {f"checks/{desk.claims.check(f'Tomas Brandt said “{AGAINST}”').receipt_id}": None}
    visit = new_visitor(viewport={"width": width, "height": 800}, color_scheme=scheme, reduced_motion="reduce")
    page, axe, faults = visit.page, Axe(), []
    for at, (path, opener) in enumerate([("desk", None), *pages.items()]):
        visit(store, path, role="editor" if at == 1 else None)  # the first is the sign-in form
        visit.settle()
        if opener:
            page.locator(opener).first.click()
            visit.settle()
        expect(page.get_by_role("alert")).to_have_count(0)
        violations = axe.run(page).response["violations"]
        faults += [(path, each["id"]) for each in violations if each["impact"] in ("serious", "critical")]
        faults += [(path, "too wide")] * page.evaluate("document.documentElement.scrollWidth > innerWidth")
    assert faults == []
