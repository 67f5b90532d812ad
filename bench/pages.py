"""How long each page takes to become usable in Chromium, against a running server.

python bench/pages.py http://127.0.0.1:8000/NAME/ "A question?" --token EDITORS_TOKEN
"""

import argparse
import shutil
import statistics
from typing import Any
from urllib.parse import urlencode

from playwright.sync_api import BrowserContext, sync_playwright

RUNS = 3
AIM_MILLISECONDS = 1000
# The page's own clock, from the start of navigation until the frame after the content is there.
WATCH = """window.usable = new Promise((resolve) => {
  const done = () => resolve({
    usable: performance.now(),
    server: Math.max(0, ...performance.getEntriesByType("resource")
      .filter(({ name }) => name.includes("/v1/")).map((call) => call.responseStart - call.requestStart)),
  });
  const watcher = new MutationObserver(() => {
    if (document.querySelector("[role=alert], .sign-in")) resolve({ failed: document.body.innerText });
    if (document.querySelector("[aria-busy]") || !document.querySelector(%r)) return;
    watcher.disconnect();
    requestAnimationFrame(() => setTimeout(done));
  });
  watcher.observe(document, { childList: true, subtree: true, attributes: true });
});"""
DESK = {
    "desk": ("desk", ".item, .empty"),
    "desk verify": ("desk/verify", "textarea"),
    "desk names": ("desk/names", ".pair, .empty"),
    "desk switches": ("desk/switches", "select"),
    "desk log": ("desk/log", ".log, .empty"),
    "desk decisions": ("desk/shares", ".shares, .empty"),
}


def readers_pages(context: BrowserContext, home: str, question: str) -> dict[str, tuple[str, str]]:
    """By name: the path, and what shows that the page is usable. Each is about the answer's first source."""
    server, archive = home.rstrip("/").rsplit("/", 1)

    def post(route: str, **body: str) -> dict[str, Any]:
        url = f"{server}/v1/{archive}/{route}"
        return context.request.post(url, data=body, fail_on_status_code=True, timeout=0).json()

    answer = post("ask", question=question)
    if not answer["sources"]:
        raise SystemExit("The archive has no answer to that question. Give one that it can answer.")
    source = answer["sources"][0]
    check = post("check", claim=f"{source['speaker']} said “{source['text']}”")
    speaker = source["speaker_id"]
    return {
        "ask": ("", ".question"),
        "answer": ("?" + urlencode({"q": question}), ".narrative"),
        "permanent link": (f"answers/{answer['receipt_id']}", ".narrative"),
        "embed": ("embed?" + urlencode({"answer": answer["receipt_id"]}), ".narrative"),
        "positions": ("positions", ".chips button"),
        "one's remarks": ("positions?" + urlencode({"speaker": speaker}), ".remark"),
        "graph": ("graph", "[data-drawn]"),
        "neighbours": ("graph?" + urlencode({"entity": speaker}), "[data-drawn]"),
        "entity": ("entity?" + urlencode({"id": speaker}), ".chart"),
        "article": ("article?" + urlencode({"id": source["article_id"]}), ".annotated, .remark"),
        "check": ("check", "textarea"),
        "a check's link": (f"checks/{check['receipt_id']}", ".headline"),
    }


def timed(context: BrowserContext, address: str, usable: str) -> dict[str, float]:
    """Milliseconds, in a new tab with an empty cache."""
    with context.new_page() as page:
        tab = context.new_cdp_session(page)
        tab.send("Network.clearBrowserCache")
        tab.send("Performance.enable")
        page.add_init_script(WATCH % usable)
        page.goto(address, wait_until="commit")
        times = page.evaluate("window.usable")
        # Processor time, which other work on the machine hardly changes.
        metrics = {each["name"]: each["value"] for each in tab.send("Performance.getMetrics")["metrics"]}
    if "failed" in times:
        raise SystemExit(f"{address.partition('#')[0]} failed:\n{times['failed']}")
    return times | {"cpu": metrics["ThreadTime"] * 1000}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("home")
    parser.add_argument("question")
    parser.add_argument("--token", required=True, help="an editor's, for the desk")
    given = parser.parse_args()
    with sync_playwright() as playwright:
        context = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_context()
        pages = readers_pages(context, given.home, given.question)
        pages |= {name: (f"{path}#token={given.token}", usable) for name, (path, usable) in DESK.items()}
        print(f"{'milliseconds':16}{'first':>7}{'median':>8}{'slowest call':>14}{'main thread':>13}")
        for name, (path, usable) in pages.items():
            runs = [timed(context, given.home + path, usable) for _ in range(RUNS)]
            median, call, cpu = (statistics.median(run[part] for run in runs) for part in ("usable", "server", "cpu"))
            verdict = "  over the aim" if median > AIM_MILLISECONDS else ""
            print(f"{name:16}{runs[0]['usable']:7.0f}{median:8.0f}{call:14.0f}{cpu:13.0f}{verdict}", flush=True)


if __name__ == "__main__":
    main()
