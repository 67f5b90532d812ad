"""A reader's and an editor's day, over HTTP."""

from itertools import product

import pytest
from newsroom import AGAINST, FALSE_DRAFT, FOR, QUESTION, TRUE_DRAFT, bearer, client_of, stock

from saidwhen.gate import receipts


@pytest.fixture
def client(store, configure):
    with client_of(configure(f"[archives.{stock(store).archive}.desk]\nsample_rate = 0")) as client:
        client.base_url = f"http://localhost/v1/{store.archive}"
        yield client


def ask(client, question=QUESTION, **more):
    return client.post("ask", json={"question": question, **more})


def test_a_reader_asks_follows_up_and_checks_the_receipt(client):
    reply = ask(client)
    answer = reply.json()
    assert (answer["decision"], reply.headers["cache-control"]) == ("published", "no-store")
    assert ask(client).json() == client.get(f"answers/{answer['receipt_id']}").json() == answer
    receipt = client.get(f"receipts/{answer['receipt_id']}").content
    assert receipts.replay(receipt, client.get("key").json()["public_key"]).identical

    earlier, later = ask(client, as_of="2016").json(), ask(client, "And in 2021?", follows=answer["receipt_id"]).json()
    assert (AGAINST in earlier["text"], FOR in earlier["text"]) == (True, False)
    assert (AGAINST in later["text"], FOR in later["text"]) == (False, True)


def test_a_held_draft_reaches_the_editor_alone_and_the_reader_collects_the_edit(client, store, caplog):
    editor = bearer(store, "editor", "Ida Editor")
    caplog.set_level("DEBUG", "saidwhen")
    held = client.post("verify", json={"id": 7, "text": FALSE_DRAFT.text, "sources": FALSE_DRAFT.sources})
    link = f"answers/{held.json()['receipt_id']}"
    assert (held.json()["id"], held.json()["decision"]) == (7, "held")
    seen = [
        held,
        client.get(link),
        client.get(link.replace("answers", "receipts")),
        client.post(f"{link}/report", json={}),
    ]
    seen += [client.get("desk/queue"), client.post("verify", json={"text": [FALSE_DRAFT.text]})]
    assert "zeppelin" not in "".join(reply.text for reply in seen) + caplog.text

    (item,) = client.get("desk/queue", headers=editor).json()["items"]
    path = f"desk/queue/{item['id']}"
    assert client.get(path, headers=editor).json()["check"]["claims"][0]["reason"] == "quote_not_in_source"
    assert client.post(f"{path}/approve", headers=editor).json()["error"]["code"] == "gate_refused"
    assert client.post(f"{path}/check", headers=editor, json={"text": TRUE_DRAFT.text}).json()["signable"]
    assert client.get(link).json()["decision"] == "held"
    edits = [client.post(f"{path}/edit", headers=editor, json={"text": TRUE_DRAFT.text}) for _ in range(2)]
    assert [reply.status_code for reply in edits] == [200, 409]
    assert client.get(link).json()["text"] == TRUE_DRAFT.text
    assert client.get("desk/log", headers=editor).json()[0]["editor"] == "Ida Editor"


def test_a_switch_thrown_in_one_worker_stops_the_cached_answer_in_another(client, store, settings):
    editor, answer = bearer(store, "editor"), ask(client).json()
    with client_of(settings) as other:
        switches = f"/v1/{store.archive}/desk/switches"
        switch = other.post(switches, headers=editor, json={"scope": "entity", "target": "Nora Quill"}).json()
        assert ask(client).json()["reason"] == "switched_off"
        assert client.get(f"receipts/{answer['receipt_id']}").status_code == 403
        other.delete(f"{switches}/{switch['id']}", headers=editor)
    assert ask(client).json()["text"] == answer["text"]


def test_an_editor_sees_reports_and_shares_and_erases(client, store):
    editor, answer = bearer(store, "editor"), ask(client).json()
    assert client.post(f"answers/{answer['receipt_id']}/report", json={"note": "Wrong year."}).status_code == 202
    assert client.get("desk/queue?kind=report", headers=editor).json()["items"][0]["notes"] == ["Wrong year."]
    assert client.get("desk/shares?since=2020", headers=editor).json()[0]["share"] == 1
    erased = client.post("desk/erase", headers=editor, json={"article_id": "ferry-1"}).json()
    assert erased["receipts"] == [answer["receipt_id"]]
    assert client.get("desk/changed", headers=editor).json()[0]["articles"] == ["ferry-1"]
    assert AGAINST not in ask(client).text + client.get(f"desk/receipts/{answer['receipt_id']}", headers=editor).text


def test_bad_requests_get_a_stable_code(client):
    replies = [
        ask(client, "zeppelin " * 200),
        ask(client, asof="2016"),
        ask(client, as_of="last spring"),
        ask(client, follows="nothing"),
        client.post("ask", content="[" * 100_000, headers={"content-type": "application/json"}),
        client.post("ask", content=b"x" * 1_000_001),
        client.post("ask", content=iter([b"x" * 600_000] * 2)),
        client.post("http://localhost/v1/no-such-archive/ask", json={"question": QUESTION}),
    ]
    assert [(reply.status_code, reply.json()["error"]["code"]) for reply in replies] == [
        (422, "bad_input"), (422, "bad_input"), (422, "bad_date"), (404, "not_found"), (400, "bad_request"),
        (413, "body_too_large"), (413, "body_too_large"), (404, "unknown_archive"),
    ]  # fmt: skip
    assert "zeppelin" not in replies[0].text


def test_the_shortcut_answers_as_the_route_does(client):
    bodies = [{"question": QUESTION}, {"question": QUESTION, "as_of": "soon"}, {"question": ""}, {"question": 7}, []]
    for body, caller in product(bodies, [{}, {"Authorization": "Bearer mistyped"}]):
        short, long = (
            client.post("ask", json=body, headers=caller | {"Content-Type": kind})
            for kind in ("application/json", "application/json; charset=utf-8")
        )
        assert (short.status_code, short.headers, short.json()) == (long.status_code, long.headers, long.json())
