"""Generated requests cause no 500, and input past a stated limit is refused quickly under a memory cap."""

import gzip
import json
import subprocess
import sys
from pathlib import Path

import psutil
import pytest
from own_server import finish, spawn

from saidwhen import data
from saidwhen.desk import policy, tokens
from saidwhen.ingest.readers import options

MEMORY_CAP = 2 << 30
ARTICLE = {"id": "a", "published": "2020-01-02", "body": "The tide came in."}


@pytest.fixture(scope="module")
def archive(database, environment, new_archive_name):
    name = new_archive_name()
    finish(
        spawn(
            environment,
            "ingest",
            Path(data.__file__).with_name("riverbend") / "2015.jsonl",
            "--archive",
            name,
            "--json",
        )
    )
    return name


@pytest.fixture(scope="module")
def client(serving, environment, limited, database, archive):
    token = tokens.create(database.store(archive), "editor", "fuzzer", editor="test")
    with serving(environment, **limited(DATA=MEMORY_CAP)) as client:
        client.headers["Authorization"] = f"Bearer {token.secret}"
        yield client


def test_requests_past_each_limit_are_refused(client, archive):
    server = psutil.Process(client.pid)
    client.ask(archive)
    memory, cpu = server.memory_info().rss, server.cpu_times().user
    sources = {f"S{number}": "a" for number in range(policy.MOST_DRAFT_SOURCES + 1)}
    requests = [
        ("ask", {"json": {"question": "x" * (policy.MOST_QUESTION_CHARACTERS + 1)}}),
        ("ask", {"content": b"[" * 900_000}),
        ("ask", {"content": b'{"question": ' + b"9" * 900_000 + b"}"}),
        ("ask", {"content": b" " * 1_000_001}),
        ("verify", {"json": {"text": "x" * (policy.MOST_DRAFT_CHARACTERS + 1)}}),
        ("verify", {"json": {"text": "x", "sources": sources}}),
        ("verify", {"json": {"text": "x", "sources": {"S1": "x" * (policy.MOST_ID_CHARACTERS + 1)}}}),
        ("answers/a/report", {"json": {"note": "x" * (policy.MOST_NOTE_CHARACTERS + 1)}}),
        ("desk/tokens", {"json": {"role": "reader", "name": "x" * (policy.MOST_NAME_CHARACTERS + 1)}}),
        ("query", {"content": b'{"op": ' + b"[" * 90_000}),
        ("ask", {"content": (b" " * (1 << 20) for _ in range(300))}),
    ]
    for route, body in requests:
        reply = client.post(f"/v1/{archive}/{route}", headers={"Content-Type": "application/json"}, **body)
        assert reply.status_code in (400, 413, 422), (route, reply.text[:200])
        assert len(reply.content) < 2000
    assert server.cpu_times().user - cpu < 5
    assert server.memory_info().rss - memory < 150 << 20
    assert client.ask(archive).json()["decision"] == "published"


def test_generated_requests_cause_no_server_error(client, archive, tmp_path):
    (tmp_path / "schemathesis.toml").write_text(f'[parameters]\n"path.archive" = "{archive}"')
    command = [Path(sys.executable).with_name("schemathesis"), "run", f"{client.base_url}/openapi.json"]
    command += ["--checks=not_a_server_error", "--phases=coverage,fuzzing", "--max-examples=12", "--seed=1"]
    command += ["--no-shrink", "--suppress-health-check=all", "-H", f"Authorization: {client.headers['Authorization']}"]
    # These would switch off the archive, or revoke the token, for all that came after them.
    last = "/desk/(switches|tokens/)"
    for choice in ("--exclude-path-regex", "--include-path-regex"):
        ran = subprocess.run([*command, choice, last], cwd=tmp_path, capture_output=True, text=True)
        assert ran.returncode == 0, ran.stdout[-6000:] + ran.stderr + client.log.read_text()[-4000:]
    measured = client.get("/metrics").text
    assert 'route="/v1/{archive}/verify",status="200"' in measured
    assert 'status="500"' not in measured


def one_endless_line(file):
    with file.open("wb") as sparse:
        sparse.write(b'{"text": "' + b"x" * 100_000)
        sparse.truncate(MEMORY_CAP + 1)


def bomb(file):
    file.write_bytes(gzip.compress(b'{"body": "') + gzip.compress(b"x" * (1 << 24)) * (2 * MEMORY_CAP >> 24))


def article(**fields):
    return lambda file: file.write_text(json.dumps(ARTICLE | fields))


def nested(file):
    file.write_text('{"body": ' + "[" * 40_000 + "]" * 40_000 + "}")


def laughs(file):
    entities = "".join(f'<!ENTITY e{level} "{f"&e{level - 1};" * 10}">' for level in range(1, 11))
    file.write_text(
        f'<?xml version="1.0"?><!DOCTYPE nitf [<!ENTITY e0 "ha">{entities}]><nitf><body>&e10;</body></nitf>'
    )


@pytest.mark.parametrize(
    ("command", "name", "make"),
    [
        ("ingest", "bomb.jsonl.gz", bomb),
        ("ingest", "line.jsonl", one_endless_line),
        ("ingest", "body.jsonl", article(body="word " * (options.MOST_BODY_CHARACTERS // 5 + 1))),
        ("ingest", "id.jsonl", article(id="x" * (options.MOST_ID_CHARACTERS + 1))),
        ("ingest", "nested.jsonl", nested),
        ("ingest", "laughs.xml", laughs),
        *((command, "line.json", one_endless_line) for command in ("verify", "replay", "query")),
        *((command, "nested.json", nested) for command in ("verify", "replay", "query")),
        ("restore", "bomb.backup", bomb),
    ],
)
def test_a_file_past_a_limit_is_refused(command, name, make, archive, database, environment, limited, tmp_path):
    make(tmp_path / name)
    epoch, cpu = database.store(archive).epoch(), sum(psutil.Process().cpu_times()[2:4])
    process = spawn(environment, command, name, "--archive", archive, cwd=tmp_path, **limited(DATA=MEMORY_CAP))
    output, errors = process.communicate(timeout=120)
    (tmp_path / name).unlink()
    assert (process.returncode, "Traceback" in errors) == (1, False), errors[-2000:]
    assert 0 < len(output + errors) < 2000
    assert sum(psutil.Process().cpu_times()[2:4]) - cpu < 20
    assert database.store(archive).epoch() == epoch
