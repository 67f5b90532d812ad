import re
from pathlib import Path

import httpx2
import pytest
from harbour import PUBLIC
from newsroom import QUESTION, bearer, client_of, stock
from stories import Says, load, story

from saidwhen import api
from saidwhen.core.errors import InputError
from saidwhen.desk import switches

WEB = Path(api.__file__).with_name("web")


def get(url):
    return httpx2.get(url, trust_env=False)


@pytest.mark.parametrize("path", ["", "answers/abc", "positions", "graph", "check", "desk", "desk/log"])
def test_pages_have_a_strict_policy_and_say_nothing_of_the_archive(address, town, path):
    reply = get(f"{address}/{town.archive}/{path}")
    policy = reply.headers["content-security-policy"]
    assert {"default-src 'none'", "script-src 'self'", "frame-ancestors 'none'"} <= set(policy.split("; "))
    assert "unsafe" not in policy
    assert reply.text == get(f"{address}/no-such-archive/{path}").text


@pytest.mark.parametrize("path", ["index.html", "missing.js", "%2e%2e/archive.py", "cytoscape-1.0.js", "%00.js"])
def test_only_the_pages_own_files_are_served(address, path):
    assert get(f"{address}/_/{path}").status_code == 404


@pytest.mark.parametrize("path", ["graph", "desk"])
def test_a_page_names_every_script_at_once_and_browsers_may_keep_them(visit, address, town, path):
    page = visit(town, path, role="editor" if path == "desk" else None)
    visit.settle()
    loaded = page.evaluate("performance.getEntriesByType('resource').map((entry) => entry.name)")
    named = page.locator("link[rel=modulepreload]").evaluate_all("links => links.map((link) => link.href)")
    assert {url for url in loaded if url.endswith(".js")} <= set(named)
    assert {get(url).headers["cache-control"] for url in named[:3]} == {"max-age=31536000, immutable"}
    assert get(f"{address}/_/embed.js").headers["cache-control"] == "no-cache"


def test_no_script_can_turn_text_into_markup():
    sinks = re.compile(r"innerHTML|outerHTML|insertAdjacentHTML|document\.write|DOMParser|\beval\(")
    scripts = list(WEB.rglob("*.js"))
    assert scripts
    assert [script.name for script in scripts if sinks.search(script.read_text("utf-8"))] == []


def test_the_front_door_names_only_archives_that_are_open(configure, town):
    private = PUBLIC + "[archives.private.access]\nopen_routes = []\n"
    with client_of(configure(private)) as client:
        assert client.get("/_/archives").json() == []
        assert client.get("/", follow_redirects=False).status_code == 200
        assert client.get(f"/{town.archive}").status_code == 404
    with client_of(configure(private + '[archives.ledger.access]\nopen_routes = ["ask"]')) as client:
        for path in ("/", "/ledger"):
            assert client.get(path, follow_redirects=False).headers["location"] == "/ledger/"


def test_a_local_caller_is_shown_every_archive(address, town):
    assert town.archive in get(f"{address}/_/archives").json()


def test_another_site_cannot_send_the_desk_a_form_even_if_it_may_embed(configure, store):
    with client_of(configure('[access]\norigins = ["https://post.example"]')) as client:
        headers = bearer(store, "editor") | {"Origin": "https://post.example"}
        reply = client.post(f"/v1/{store.archive}/desk/switches", json={"scope": "archive"}, headers=headers)
    assert reply.json()["error"]["code"] == "origin_not_allowed"


def test_default_examples_come_from_the_archive_and_are_answered(address, store):
    subjects = {"Nora Quill": "tram depot", "Ines Varga": "lighthouse lamp", "Tomas Brandt": "library roof"}
    said = [Says(name, f"The {subject} will take {n} years.") for name, subject in subjects.items() for n in range(9)]
    load(store, *(story(f"s{n}", f"{1990 + n}-01-05", each) for n, each in enumerate(said)))
    routes = f"{address}/v1/{store.archive}"
    examples = get(f"{routes}/ask/examples").json()
    assert len(examples) == len(subjects)
    for question in examples:
        assert any(name in question and subject in question for name, subject in subjects.items())
        assert httpx2.post(f"{routes}/ask", json={"question": question}, trust_env=False).json()["sources"]

    switches.switch_off(store, "entity", "Nora Quill", editor="Ida Editor")
    assert [question for question in get(f"{routes}/ask/examples").json() if "Quill" in question] == []


def test_a_publishers_examples_obey_the_kill_switch(configure, store):
    with client_of(configure(f'[pages]\nexamples = ["{QUESTION}", "Who spoke of the pier?"]')) as client:
        switches.switch_off(stock(store), "topic", "ferry", editor="Ida Editor")
        assert client.get(f"/v1/{store.archive}/ask/examples").json() == ["Who spoke of the pier?"]


def test_a_faulty_setting_stops_the_start(configure):
    with pytest.raises(InputError, match=r"\[pages\].*example"), client_of(configure('[pages]\nexample = ["Who?"]')):
        pass
