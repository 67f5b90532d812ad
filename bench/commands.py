"""Times commands and routes on a loaded archive, in CPU time of Python and of the local Neo4j.

    python bench/commands.py HOME ARCHIVE PERSON OTHER_PERSON TOPIC [--only WORD...]

It makes and undoes corrections, so use a copy of the home. Each thing is done twice, and the second time is shown.
"""

import argparse
import json
import resource
import time
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlencode
from uuid import uuid4

from running import Home, cpu_seconds, request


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
        ["export"],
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
            "backup": lambda: run("backup", scratch / uuid4().hex),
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


def show(name: str, work: Callable[[], object], python_cpu: Callable[[], float], home: Home) -> None:
    work()
    began, python, neo4j = time.perf_counter(), python_cpu(), home.neo4j_cpu()
    work()
    python, neo4j, clock = python_cpu() - python, home.neo4j_cpu() - neo4j, time.perf_counter() - began
    print(f"{name:30} Python {python:7.3f} s, Neo4j {neo4j:7.3f} s, on the clock {clock:7.3f} s", flush=True)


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


if __name__ == "__main__":
    main()
