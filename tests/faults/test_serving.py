"""A running server, while the graph changes, Neo4j goes away or too many ask."""

import json
import os
import signal
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest
from own_server import finish, spawn, wait_until

from saidwhen.gate import receipts

STORY = {"id": "ferry", "title": "Ferry fares to rise", "published": "2021-05-04", "source": "Saltmarsh Post"}
FARES = "How much did Odile Varga say the ferry fare will rise?"


def story(file, dollars, minute=0):
    body = (
        f'Harbor director Odile Varga spoke on Tuesday.\n\n"The ferry fare will rise by {dollars} dollars," Varga said.'
    )
    file.write_text(json.dumps(STORY | {"body": body, "updated": f"2021-05-04T12:{minute:02}:00Z"}))
    return file


def gated(client, archive, reply):
    """The answer, once it is known that the gate gave it and that its receipt is stored."""
    assert reply.status_code == 200, reply.text
    answer = reply.json()
    receipt = client.get(f"/v1/{archive}/receipts/{answer['receipt_id']}")
    assert receipts.replay(receipt.text).verified
    assert answer["decision"] != "held"
    return answer


@pytest.fixture(scope="module")
def client(serving, environment, tmp_path_factory):
    home = tmp_path_factory.mktemp("home")
    (home / "saidwhen.toml").write_text("[server]\nmax_requests = 3")
    with serving(environment | {"SAIDWHEN_HOME": str(home)}) as client:
        yield client
    assert '"ERROR"' not in client.log.read_text()


def test_questions_during_a_load(client, load, database, environment):
    process, store, asked = load.start(environment, workers=1), database.store(load.archive), 0
    wait_until(store.epoch)
    while process.poll() is None:
        gated(client, load.archive, client.ask(load.archive))
        asked += 1
    finish(process)
    assert asked > 1
    assert gated(client, load.archive, client.ask(load.archive))["decision"] == "published"
    load.check(database)


def test_questions_during_corrections_get_one_version_and_never_an_older_one(client, environment, store, tmp_path):
    def load(number):
        return spawn(
            environment,
            "ingest",
            story(tmp_path / "a.jsonl", 10 + number, number),
            "--archive",
            store.archive,
            "--json",
        )

    def quoted():
        text = gated(client, store.archive, client.ask(store.archive, question=FARES))["text"]
        return [dollars for dollars in range(10, 13) if f"{dollars} dollars" in text]

    finish(load(0))
    for number in (1, 2):
        process, seen = load(number), []
        while process.poll() is None:
            seen.append(quoted())
        finish(process)
        assert seen == sorted(seen)
        assert all(each in ([9 + number], [10 + number]) for each in seen)
        assert quoted() == [10 + number]


def test_overload_is_shed_and_never_skips_the_gate(client, environment, store, tmp_path):
    finish(spawn(environment, "ingest", story(tmp_path / "a.jsonl", 10), "--archive", store.archive, "--json"))
    questions = [
        f"What did Odile Varga say about the ferry fare from {1900 + number} to 2022?" for number in range(100)
    ]
    with ThreadPoolExecutor(32) as pool:
        replies = list(pool.map(lambda question: client.ask(store.archive, question=question), questions))
    statuses = Counter(reply.status_code for reply in replies)
    assert 200 in statuses
    assert set() < statuses.keys() - {200} <= {429, 503}
    for reply in replies:
        if reply.is_success:
            assert "10 dollars" in gated(client, store.archive, reply)["text"]
        else:
            assert reply.headers["retry-after"]
            assert reply.json().keys() == {"error"}
    assert client.ask(store.archive, question=FARES).is_success


def test_neo4j_away_and_back(serving, own_server, tmp_path):
    own_server.run("ingest", story(tmp_path / "a.jsonl", 10), "--archive", "ferry")
    # The second server knows this Neo4j only by its address, as it would a newsroom's own.
    address = {"NEO4J_URI": own_server.running().uri, "NEO4J_PASSWORD": own_server.local.password()}
    with serving(own_server.environment) as local, serving(own_server.environment | address) as remote:
        before = [gated(client, "ferry", client.ask("ferry", question=FARES)) for client in (local, remote)]
        os.kill(own_server.running().pid, signal.SIGKILL)
        wait_until(lambda: not own_server.local.status())
        for client in (remote, local):
            began = time.monotonic()
            assert client.ask("ferry", question=FARES).status_code == 503, "not even from the cache"
            assert client.get("/health").status_code == 503
            assert "saidwhen_neo4j_up 0" in client.get("/metrics").text
            assert time.monotonic() - began < 8
        for client, answer in zip((local, remote), before, strict=True):
            wait_until(lambda client=client: client.get("/health").is_success, 300)
            assert gated(client, "ferry", client.ask("ferry", question=FARES))["text"] == answer["text"]
            assert client.get(f"/v1/ferry/answers/{answer['receipt_id']}").is_success


def test_receipts_outlive_a_move_to_a_local_neo4j_and_back(client, environment, own_server, store, tmp_path):
    def run(where, *arguments):
        return finish(spawn(where, *arguments, "--archive", store.archive, "--json"))

    run(environment, "ingest", story(tmp_path / "a.jsonl", 10))
    first = gated(client, store.archive, client.ask(store.archive, question=FARES))
    key = client.get(f"/v1/{store.archive}/key").json()["public_key"]

    run(environment, "backup", tmp_path / "there")
    run(own_server.environment, "restore", tmp_path / "there")
    run(own_server.environment, "ingest", story(tmp_path / "a.jsonl", 12, minute=5))
    second = run(own_server.environment, "ask", FARES)
    run(own_server.environment, "backup", tmp_path / "back")
    run(environment, "restore", tmp_path / "back", "--replace")

    assert "12 dollars" in client.ask(store.archive, question=FARES).json()["text"]
    for answer in (first, second):
        assert receipts.replay(run(environment, "receipt", answer["receipt_id"]), key).identical
