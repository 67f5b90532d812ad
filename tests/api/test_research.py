"""The same research through the command line, HTTP and MCP."""

import asyncio
import csv
import io
import json
import runpy
import sys
from pathlib import Path

import council
import networkx as nx
import pytest
from claude_server import stances
from click.testing import CliRunner
from council import ADA, NORA, PROPOSITION, TOMAS
from mcp import Client, StdioServerParameters
from newsroom import bearer, client_of
from stories import Says, load, story

from saidwhen.api.cli import cli
from saidwhen.api.mcp import create_server
from saidwhen.desk import Desk
from saidwhen.desk.research import Research
from saidwhen.desk.switches import switch_off

INTENT = {"op": "share", "by": "year", "speaker": NORA, "topic": "ferry"}
ROUTES = [
    "suggest?q=tom",
    "positions?speaker=Brandt&topic=ferry&widen=false",
    "positions?speaker=Brandt&format=csv",
    "graph/profile?entity=tomas-brandt",
    "graph/neighbours?entity=nora-quill&from=2015&to=2021-12",
    "graph/path?start=nora-quill&end=ada-lindqvist",
    "graph/edge?source=nora-quill&target=tomas-brandt",
    "graph/network?format=gexf",
    "graph/changes?before=2015&after=2021",
    "article?id=a1",
]


@pytest.fixture
def run(store, cli_environment):
    council.stock(store)

    def invoke(*arguments, status=0, **options):
        given = [*map(str, arguments), "--archive", store.archive]
        done = CliRunner().invoke(cli, given, env=cli_environment, catch_exceptions=False, **options)
        assert done.exit_code == status, done.output
        return done.stdout

    return invoke


def called(server, *calls):
    async def talk():
        async with Client(server) as client:
            tools = (await client.list_tools()).tools
            return tools, [await client.call_tool(*call) for call in calls]

    return asyncio.run(talk())


def test_every_interface_gives_one_hash(store, run, cli_environment):
    expected = Research(store).query(INTENT)
    intent = json.dumps(INTENT)
    printed = json.loads(run("query", "-", "--json", input=intent))
    assert {"status": "ok", "rows": expected.rows, "rows_matched": 4, "truncated": False}.items() <= printed.items()
    with client_of(store.settings) as client:
        served = client.post(f"/v1/{store.archive}/query", content=intent).json()
    command = str(Path(sys.executable).with_name("saidwhen"))
    server = StdioServerParameters(command=command, args=["mcp", "--archive", store.archive], env=cli_environment)
    tools, (reply,) = called(server, ("query", {"intent": json.loads(intent)}))
    assert {tool.name: tool.annotations.read_only_hint for tool in tools} == dict.fromkeys(
        ("ask", "verify", "check", "query", "positions", "explore"), True
    )
    assert printed["hash"] == served["hash"] == reply.structured_content["hash"] == expected.hash


def test_the_commands(run, tmp_path):
    refused = json.loads(run("query", "-", "--json", input='{"op": "drop"}', status=1))
    assert (refused["status"], refused["code"], refused["rows"]) == ("denied", "policy_denied_function", [])
    assert "2015" in run("query", "-", input=json.dumps(INTENT))
    assert len(run("query", "-", "--all", input='{"op": "list", "limit": 1}').splitlines()) == 8
    assert "'=1+1 is all" in run("query", "-", "--csv", input='{"op": "list"}')
    nothing = '{"op": "count", "topic": "moon", "by": "year"}'
    assert run("query", "-", "--csv", input=nothing).split() == ["\ufeffyear,count"]
    assert run("query", "-", "--csv", "--all", input=nothing).split() == ["\ufeffyear,count"]
    assert run("positions", NORA, "moon", "--exact", "--csv").startswith("\ufeffid,speaker,")
    assert TOMAS in run("positions", NORA, "ferry", "--exact", "--with", TOMAS).splitlines()[0]

    asked = "positions", NORA, "ferry", "--exact", "--proposition", PROPOSITION
    rows = list(csv.DictReader(io.StringIO(run(*asked, "--csv").lstrip("\ufeff"))))
    (file := tmp_path / "coded.csv").write_text(f"id,proposition,code\n{rows[0]['id']},{PROPOSITION},opposes\n")
    run("labels", "load", file, "--coder", "Cal")
    run("labels", "confirm", rows[3]["id"], "supports", PROPOSITION, "--editor", "Ida")
    assert "Turning point for Nora Quill, not confirmed" in run(*asked)
    file.write_text("name,party\nNora Quill,Tide\nNobody Known,Oak\n")
    assert json.loads(run("attributes", file, "--json", status=1))["speakers"] == 1

    for view in (["suggest", "tom"], ["profile", "Brandt"], ["neighbours", NORA], ["path", NORA, ADA], ["network"]):
        assert TOMAS in run("explore", *view)
    assert council.AGAINST in run("explore", "edge", NORA, TOMAS)
    assert ADA in run("explore", "changes", "2015", "2021")
    run("explore", "network", "--all", "--to", "2015", "--output", tmp_path / "all.graphml")
    assert nx.read_graphml(tmp_path / "all.graphml").number_of_edges() == 3


def test_routes_obey_roles_and_switches(store):
    reader, editor = (bearer(council.stock(store), role) for role in ("reader", "editor"))
    base = f"/v1/{store.archive}"
    with client_of(store.settings) as client:

        def replies():
            return [client.get(f"{base}/{route}", headers=reader) for route in ROUTES]

        assert [(reply.status_code, "Brandt" in reply.text) for reply in replies()] == [(200, True)] * len(ROUTES)
        assert client.get(f"{base}/article?id=a1", headers=reader).json()["body"] is None
        assert client.get(f"{base}/article?id=a1").json()["body"]
        assert client.get(f"{base}/graph/network?form=2015").status_code == 422
        assert client.post(f"{base}/query", json=INTENT, headers=reader).status_code == 403
        assert client.post(f"{base}/query", json={"op": "drop"}).json()["error"]["code"] == "policy_denied_function"
        assert len(client.post(f"{base}/query/export", json={"op": "list"}).text.splitlines()) == 8

        remark = client.get(f"{base}/positions?speaker=Quill").json()["remarks"][1]["id"]
        label = {"remark": remark, "proposition": PROPOSITION, "label": "opposes"}
        assert client.post(f"{base}/desk/labels", json=label).status_code == 401
        assert client.post(f"{base}/desk/labels", json=label, headers=editor).json()["by"] == "Ida Editor"
        assert client.get(f"{base}/positions/propositions", headers=reader).json()[0]["proposition"] == PROPOSITION

        switch_off(store, "entity", TOMAS, editor="Ida")
        assert not [reply.url for reply in replies() if "brandt" in reply.text.lower() or reply.status_code > 403]
        switch_off(store, "archive", editor="Ida")
        assert {reply.status_code for reply in replies()} == {403}


def test_mcp_tools_keep_to_the_caps_and_the_switches(store):
    sayings = [
        Says(NORA, f"Ferry number {number} {'is slow and ' * 150}late.", on=f"{1980 + number}") for number in range(40)
    ]
    load(council.stock(store), story("long", "2023-01-01", *sayings))
    server = create_server(Desk(store))
    views = ("find", "profile", "neighbours", "path", "edge", "network", "changes")
    explored = {"entity": NORA, "other": TOMAS, "before": "2015", "after": "2021"}
    calls = [
        ("query", {"intent": {"op": "count", "by": "year"}}),
        ("query", {"intent": {"op": "list", "limit": 1000}}),
        ("positions", {"speakers": [NORA], "topic": "ferry, pier"}),
        ("ask", {"question": "What did Tomas Brandt say about the library?"}),
        ("verify", {"text": "Nora Quill said: “I sold the zeppelin.” [S1]", "sources": {"S1": "a1"}}),
        *(("explore", {"view": view} | explored) for view in views),
    ]
    _, replies = called(server, *calls)
    for reply in replies:
        content = reply.structured_content
        rows = [row for value in content.values() if isinstance(value, list) for row in value if isinstance(row, dict)]
        assert not reply.is_error
        assert (len(rows) <= 25, sum(map(len, rows)) <= 250, len(reply.content[0].text.encode()) <= 32_000) == (
            True,
        ) * 3
    years, listed, positions, answer, verified = (reply.structured_content for reply in replies[:5])
    assert "rows: 25 of 42" in years["cut"]
    assert all(row["text"].endswith("late.") for row in listed["rows"])
    assert Research(store).query(listed["intent"]).hash == listed["hash"]
    assert positions["remarks_matched"] == 44
    assert positions["cut"]
    assert (answer["decision"], verified["decision"]) == ("published", "held")
    assert "zeppelin" not in replies[4].content[0].text

    switch_off(store, "archive", editor="Ida")
    for reply in called(server, *calls)[1]:
        content = reply.structured_content
        assert (content["error"]["code"] if reply.is_error else content["reason"]) == "switched_off"


def test_the_example_plots_a_position(
    demo_store, cli_environment, configure, claude_server, monkeypatch, tmp_path, capsys
):
    configure(claude_server.toml("auditor"))
    claude_server.reply("stance", stances(lambda text: "opposes" if "oppos" in text else "supports"))
    for name, value in cli_environment.items():
        monkeypatch.setenv(name, value)
    monkeypatch.setattr(sys, "argv", ["example", str(tmp_path / "chart.svg"), "--archive", demo_store.archive])
    runpy.run_path(str(Path(__file__).parents[2] / "examples/position_over_time.py"))
    chart = (tmp_path / "chart.svg").read_text("utf-8")
    assert all(part in chart for part in ("Elena Reyes", "labels: model", "#c0392b", "#2471a3"))
    assert "remarks on the terms" in capsys.readouterr().out
