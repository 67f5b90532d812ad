import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from harbour import PUBLIC
from newsroom import QUESTION
from playwright.sync_api import expect


@pytest.fixture
def publisher(tmp_path):
    """The origin of another site, and a function that puts the script tag on its front page."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)) as site:
        threading.Thread(target=site.serve_forever, args=(0.01,)).start()

        def embed(address, store):
            tag = f'<script src="{address}/_/embed.js" data-archive="{store.archive}" async></script>'
            (tmp_path / "index.html").write_text(f"<!doctype html><title>News</title><h1>News</h1>{tag}")

        yield f"http://127.0.0.1:{site.server_port}", embed
        site.shutdown()


def test_one_script_tag_embeds_the_question_box_and_it_grows_with_the_answer(new_visitor, serve_with, publisher, town):
    origin, embed = publisher
    embed(serve_with(f'{PUBLIC}[access]\nopen_routes = ["ask"]\norigins = ["{origin}"]'), town)
    page = new_visitor().page
    page.goto(origin)
    frame = page.frame_locator("iframe")
    frame.get_by_label("Your question").fill(QUESTION)
    frame.get_by_role("button", name="Ask", exact=True).click()
    expect(frame.locator(".narrative")).to_contain_text("earned its place")
    height = frame.locator("body").evaluate("body => Math.ceil(body.getBoundingClientRect().height)")
    assert height > 400
    expect(page.locator("iframe")).to_have_css("height", f"{height}px")


def test_a_site_that_is_not_allowed_gets_an_empty_frame(browser, address, publisher, town):
    origin, embed = publisher
    embed(address, town)
    with browser.new_context() as context:
        page = context.new_page()
        with page.expect_console_message(lambda message: "frame-ancestors" in message.text):
            page.goto(origin)
        expect(page.frame_locator("iframe").get_by_label("Your question")).to_have_count(0)
