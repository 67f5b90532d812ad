"""Times commands, routes and MCP tools on a loaded archive, in CPU time of Python and of the local Neo4j.

    python bench/commands.py HOME ARCHIVE PERSON OTHER_PERSON TOPIC [--only WORD...]

It makes and undoes corrections, so use a copy of the home. Each thing is done twice: the first time fills caches.
"""

import argparse
import json
import resource
import time
from collections.abc import Callable
from functools import partial
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlencode
from uuid import uuid4

import psutil
from anyio.from_thread import start_blocking_portal
from mcp import Client, StdioServerParameters
from running import SAIDWHEN, Home, cpu_seconds, request


def commands(home: Home, archive: str, person: str, other: str, topic: str, scratch: Path) -> dict[str, Callable]:
    def run(*words: object) -> str:
        return home.run(*words, "--archive", archive, "--json")

    question = f"How has {person}'s position on {topic} changed?"
    answer = json.loads(run("ask", question))
    receipt, source = answer["receipt_id"], answer["sources"][0]
    (scratch / "receipt").write_text(run("receipt", receipt))
    (scratch / "intent").write_text(json.dumps({"op": "count", "of": "statements", "speaker": person, "by": "year"}))
    cited = {one["marker"]: one["article_id"] for one in answer["sources"]}
    (scratch / "drafts").write_text(json.dumps({"id": 1, "text": answer["text"], "sources": cited}))
    plain = [
        *(line.split() for line in ("stats", "doctor", "key", "guardrails", "db status", "tokens list")),
        *(["desk", word] for word in ("queue", "log", "shares", "changed", "switches")),
        ["ask", question],
        ["answer", receipt],
        ["receipt", receipt],
        ["replay", scratch / "receipt"],
        ["verify", scratch / "drafts", "--dry-run"],
        ["check", f"{person} said that {topic} is a disaster."],
        ["query", scratch / "intent"],
        ["positions", person, topic],
        ["entities", "find", person],
        ["entities", "show", source["speaker_id"]],
        ["entities", "doubtful"],
        ["explore", "suggest", person[:3]],
        ["explore", "profile", person],
        ["explore", "neighbours", person],
        ["explore", "path", person, other],
        ["explore", "network"],
    ]

    def name(words: list) -> str:
        return " ".join(words[:2]) if words[0] in ("db", "tokens", "desk", "entities", "explore") else words[0]

    def undone(*words: str) -> None:
        run("entities", "undo", json.loads(run("entities", *words))["id"])

    return (
        {"--help": lambda: home.run("--help")}
        | {name(words): lambda words=words: run(*words) for words in plain}
        | {
            "pdf": lambda: run("pdf", receipt, scratch / f"{uuid4()}.pdf"),
            "retract and undo": lambda: [run("retract", source["article_id"], *more) for more in ([], ["--undo"])],
            "entities alias and undo": lambda: undone("alias", source["speaker_id"], "Benchmark"),
        }
    )


def routes(person: str, other: str, topic: str) -> dict[str, dict[str, str]]:
    unasked = "me key ask/about ask/examples graph/network desk/queue desk/shares desk/changed desk/entities/doubtful"
    return {route: {} for route in unasked.split()} | {
        "suggest": {"q": person[:3]},
        "graph/profile": {"entity": person},
        "graph/neighbours": {"entity": person},
        "graph/path": {"start": person, "end": other},
        "positions": {"speaker": person, "topic": topic},
        "positions/topic": {"words": topic},
        "desk/entities": {"name": person},
    }


def tools(person: str, other: str, topic: str) -> dict[str, tuple[str, dict]]:
    views = {
        "find": {"entity": person[:3]},
        **{view: {"entity": person, "other": other} for view in ("profile", "neighbours", "path", "edge")},
        "network": {},
        "changes": {"before": "2014..2016", "after": "2017..2019"},
    }
    plain = {
        "ask": {"question": f"What has {other} said about {topic}?"},
        "check": {"claim": f"{person} said that {topic} is a disaster."},
        "query": {"intent": {"op": "count", "topic": topic, "by": "speaker"}},
        "positions": {"speakers": [person], "topic": topic},
    }
    calls = {name: (name, arguments) for name, arguments in plain.items()}
    return calls | {f"explore {view}": ("explore", {"view": view} | more) for view, more in views.items()}


def time_tools(home: Home, archive: str, calls: dict[str, tuple[str, dict]], wanted: tuple[str, ...]) -> None:
    server = StdioServerParameters(command=SAIDWHEN[0], args=["mcp", "--archive", archive], env=home.environment)
    with start_blocking_portal() as portal, portal.wrap_async_context_manager(Client(server)) as client:
        (process,) = (child for child in psutil.Process().children() if "mcp" in child.cmdline())

        def call(tool: str, arguments: dict) -> dict:
            result = portal.call(client.call_tool, tool, arguments)
            assert not result.is_error, result.content
            return result.structured_content

        answer = call(*calls["ask"])
        cited = {source["marker"]: source["article_id"] for source in answer["sources"]}
        calls["verify"] = "verify", {"text": answer["text"], "sources": cited}
        # A longer question each time, so that none comes from the cache.
        longer = (calls["ask"][1]["question"] + " " * spaces for spaces in count(1))
        for name, (tool, arguments) in calls.items():
            if f"MCP {name}".startswith(wanted):
                work = (
                    (lambda: call("ask", {"question": next(longer)}))
                    if tool == "ask"
                    else partial(call, tool, arguments)
                )
                show(f"MCP {name}", work, lambda: cpu_seconds(process.pid), home)
        print(f"The MCP server holds {process.memory_info().rss >> 20} MB")


def show(name: str, work: Callable[[], object], python_cpu: Callable[[], float], home: Home) -> None:
    before = python_cpu() + home.neo4j_cpu()
    work()
    began, python, neo4j = time.perf_counter(), python_cpu(), home.neo4j_cpu()
    first = python + neo4j - before
    work()
    python, neo4j, clock = python_cpu() - python, home.neo4j_cpu() - neo4j, time.perf_counter() - began
    figures = f"Python {python:7.3f} s, Neo4j {neo4j:7.3f} s, on the clock {clock:7.3f} s"
    print(f"{name:30} {figures}; at first, both {first:7.3f} s", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    for name in ("home", "archive", "person", "other", "topic"):
        parser.add_argument(name)
    parser.add_argument("--only", nargs="+", default=[""], help="Time only what starts with one of these.")
    options = parser.parse_args()
    home, archive, wanted = Home(Path(options.home)), options.archive, tuple(options.only)
    subjects = (options.person, options.other, options.topic)
    with TemporaryDirectory() as scratch:
        for name, work in commands(home, archive, *subjects, Path(scratch)).items():
            if name.startswith(wanted):
                show(name, work, lambda: sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]), home)
    token = home.run("tokens", "create", "editor", "Benchmark", "--archive", archive).strip()
    with home.serving() as server:
        for route, query in routes(*subjects).items():
            if f"GET {route}".startswith(wanted):
                asking = [request(f"/v1/{archive}/{route}?{urlencode(query)}", token=token)]
                show(f"GET {route}", lambda asking=asking: server.send(asking), lambda: cpu_seconds(server.pid), home)
    time_tools(home, archive, tools(*subjects), wanted)


if __name__ == "__main__":
    main()
