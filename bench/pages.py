"""How long each page takes to become usable in Chromium, against a running server.

python bench/pages.py http://127.0.0.1:8000/NAME/ "A question?" [--token EDITORS_TOKEN]
"""

import argparse
import shutil
import statistics
from urllib.parse import urlencode

from playwright.sync_api import Browser, sync_playwright

RUNS = 3
# The page's own clock, from the start of navigation until the content is there.
WATCH = """new MutationObserver(() => {
  if (document.querySelector(%r)) window.usableAt ??= performance.now();
}).observe(document, { childList: true, subtree: true, attributes: true });"""


def pages(browser: Browser, home: str, question: str) -> dict[str, tuple[str, str]]:
    """By name: the path, and what shows that the page is usable. Each is about the answer's first source."""
    server, archive = home.rstrip("/").rsplit("/", 1)
    with browser.new_context() as context:
        source = context.request.post(f"{server}/v1/{archive}/ask", data={"question": question}).json()["sources"][0]
    speaker = source["speaker_id"]
    return {
        "ask": ("", ".questions"),
        "answer": ("?" + urlencode({"q": question}), ".narrative"),
        "positions": ("positions?" + urlencode({"speaker": speaker}), ".remark"),
        "graph": ("graph", "[data-drawn]"),
        "neighbours": ("graph?" + urlencode({"entity": speaker}), "[data-drawn]"),
        "entity": ("entity?" + urlencode({"id": speaker}), ".chart"),
        "article": ("article?" + urlencode({"id": source["article_id"]}), ".annotated"),
        "check": ("check", "textarea"),
    }


def milliseconds(browser: Browser, address: str, usable: str) -> float:
    """With an empty browser cache."""
    with browser.new_context() as context:
        page = context.new_page()
        page.add_init_script(WATCH % usable)
        page.goto(address)
        page.wait_for_selector(usable, state="attached", timeout=120_000)
        return page.evaluate("() => window.usableAt")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("home")
    parser.add_argument("question")
    parser.add_argument("--token")
    given = parser.parse_args()
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        timed = pages(browser, given.home, given.question)
        if given.token:
            timed["desk"] = (f"desk#token={given.token}", ".queue, .empty")
            timed["desk names"] = (f"desk/names#token={given.token}", ".pair, .empty")
        for name, (path, usable) in timed.items():
            times = [milliseconds(browser, given.home + path, usable) for _ in range(RUNS)]
            print(f"{name:12} first {times[0]:6.0f} ms   median {statistics.median(times):6.0f} ms", flush=True)


if __name__ == "__main__":
    main()
