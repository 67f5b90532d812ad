"""Two archives with the same people and article ids, in one busy service: nothing may cross.

Each archive has a word of its own in every text. The routes and tools are listed from the application, so a new one
fails this test until it is walked.
"""

import asyncio
import io
import re
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

from claude_server import stances
from fastapi.routing import iter_route_contexts
from mcp import Client
from newsroom import bearer, client_of
from pypdf import PdfReader
from stories import Says, load, picture, story

from saidwhen.api.mcp import create_server
from saidwhen.desk import Desk

NORA, TOMAS, ADA = "Nora Quill", "Tomas Brandt", "Ada Lindqvist"
SECRETS = ("marzipan", "zeppelin")
PROPOSITION = "The ferry should be funded"


class Newsroom:
    """One archive's caller. Every reply is searched for the other's word, and every request is tried with its token."""

    def __init__(self, store, secret):
        self.store, self.secret = store, secret
        self.words = f"The ferry carries {secret} and I will not fund it."
        self.draft = {"text": f"{NORA} said: “{self.words}” [S1]", "sources": {"S1": "a1"}}
        self.walked, self.leaks, self.own = set(), [], 0
        fields = {"source": f"The {secret} Post", "title": f"On {secret}"}
        load(
            store,
            story(
                "a1",
                "2015-03-02",
                Says(NORA, self.words, f"{secret} mayor", about=(TOMAS,)),
                Says(TOMAS, "No."),
                **fields,
            ),
            story("a2", "2021-06-07", Says(TOMAS, f"The ferry needs more {secret} this winter."), **fields),
            story(
                "a3",
                "2021-07-07",
                Says(f"Ada {secret.title()}", "The pier needs lamps."),
                Says(ADA, "So it does."),
                **fields,
            ),
            story("a4", "2021-08-07", Says(NORA, f"The {secret} library is closing."), **fields),
        )
        self.token = bearer(store, "editor", f"Editor of {secret}")

    def inspect(self, where, text):
        self.own += self.secret in text.lower()
        if self.other.secret in text.lower() or self.other.store.archive in text:
            self.leaks.append(where)

    def send(self, *arguments, **request):
        """A busy machine may answer 503, which asks for another try."""
        replies = (self.client.request(*arguments, **request) for _ in range(5))
        return next(reply for reply in replies if reply.status_code != 503)

    def call(self, route, json=None, *, status=200, **values):
        method, template = route.split()
        named = re.findall(r"\{(\w+)\}", template)
        url = f"/v1/{self.store.archive}{template.format(**values)}"
        request = {"json": json, "params": {name: value for name, value in values.items() if name not in named}}
        if (method, f"/v1/{{archive}}{template}") not in self.walked:
            assert self.send(method, url, headers=self.other.token, **request).status_code == 401, route
        reply = self.send(method, url, headers=self.token, **request)
        assert reply.status_code == status, (route, reply.text)
        is_pdf = reply.content.startswith(b"%PDF")
        pages = PdfReader(io.BytesIO(reply.content)).pages if is_pdf else []
        self.inspect(route, " ".join(page.extract_text() for page in pages) if is_pdf else reply.text)
        if reply.is_success:
            self.walked.add((method, f"/v1/{{archive}}{template}"))
        return reply.json() if reply.headers["content-type"] == "application/json" else None

    def read(self):
        """Every route that changes nothing but receipts and the queue."""
        call = self.call
        answer = call("POST /ask", {"question": "What has Nora Quill said about the ferry?"})
        check = call("POST /check", {"claim": f"{NORA} said the ferry carries cargo and I will not fund it"})
        assert self.secret in answer["text"]
        assert self.secret in check["sources"][0]["text"]
        self.receipts = answer["receipt_id"], check["receipt_id"]
        self.open(*self.receipts)
        assert call("POST /verify", self.draft)["decision"] == "published"
        call("POST /desk/check", self.draft)
        for route in ("POST /query", "POST /query/export"):
            call(route, {"op": "list", "speaker": NORA})
        for path, values in {
            "suggest": {"q": "ada"},
            "positions": {"speaker": NORA},
            "positions/topic": {"words": "ferry"},
            "graph/profile": {"entity": "nora-quill"},
            "graph/neighbours": {"entity": "nora-quill"},
            "graph/path": {"start": "nora-quill", "end": "tomas-brandt"},
            "graph/edge": {"source": "nora-quill", "target": "tomas-brandt"},
            "graph/changes": {"before": "2015", "after": "2021"},
            "article": {"id": "a1"},
            "desk/entities/show": {"entity": "nora-quill"},
            "desk/entities/statements": {"article_id": "a1"},
        }.items():
            call(f"GET /{path}", **values)
        for path in self.plain_paths:
            call(f"GET {path}")

    def open(self, answer_id, check_id, status=200):
        for path in ("/answers/{receipt_id}", "/receipts/{receipt_id}", "/desk/receipts/{receipt_id}"):
            self.call(f"GET {path}", receipt_id=answer_id, status=status)
        for path in ("/checks/{receipt_id}", "/checks/{receipt_id}/claimreview", "/desk/checks/{receipt_id}"):
            self.call(f"GET {path}", receipt_id=check_id, status=status)
        self.call("GET /receipts/{receipt_id}/pdf", receipt_id=check_id, status=status)
        self.call(
            "POST /answers/{receipt_id}/report", {}, receipt_id=answer_id, status=202 if status == 200 else status
        )

    def edit(self):
        """Every route that changes the archive."""
        call, other = self.call, self.other
        call("POST /verify", self.draft | {"text": f"{NORA} said: “I sold the {self.secret}.” [S1]"})
        item = call("GET /desk/queue", kind="draft")["items"][0]["id"]
        report = call("GET /desk/queue", kind="report")["items"][0]["id"]
        for action, item_id, body in [
            ("check", item, self.draft), ("edit", item, self.draft), ("reject", item, {}), ("reopen", item, {}),
            ("approve", report, {}),
        ]:  # fmt: skip
            other.call(f"POST /desk/queue/{{item_id}}/{action}", body, item_id=item_id, status=404)
            call(f"POST /desk/queue/{{item_id}}/{action}", body, item_id=item_id)
        other.call("GET /desk/queue/{item_id}", item_id=item, status=404)
        call("GET /desk/queue/{item_id}", item_id=item)

        token = call("POST /desk/tokens", {"role": "reader", "name": self.secret})
        switch = call("POST /desk/switches", {"scope": "entity", "target": NORA})
        assert other.call("POST /check", {"claim": f"{NORA} said {other.words}"})["verdict"] == "TRUE"
        for route, values in [
            ("DELETE /desk/tokens/{token_id}", {"token_id": token["id"]}),
            ("DELETE /desk/switches/{switch_id}", {"switch_id": switch["id"]}),
        ]:
            other.call(route, status=404, **values)
            call(route, **values)

        statement = call("GET /desk/entities/statements", article_id="a2")[0]["key"]
        call("POST /positions/label", {"speaker": [TOMAS], "topic": "ferry", "proposition": PROPOSITION})
        label = {"remark": statement, "proposition": PROPOSITION, "label": "supports"}
        other.call("POST /desk/labels", label, status=404)
        call("POST /desk/labels", label)
        other.call("POST /desk/entities/suppress", {"statement": statement}, status=404)
        for action, body in {
            "alias": {"entity": "nora-quill", "name": f"Nora {self.secret.title()}"},
            "rename": {"entity": "tomas-brandt", "name": f"Tomas {self.secret.title()}"},
            "dismiss": {"entity": "ada-lindqvist", "other": "nora-quill"},
            "merge": {"entity": f"ada-{self.secret}", "other": "ada-lindqvist"},
            "split": {"entity": "nora-quill", "articles": ["a4"]},
            "reassign": {"statement": statement, "entity": "ada-lindqvist"},
            "suppress": {"statement": statement},
            "undo": {"decision": 1},
        }.items():
            call(f"POST /desk/entities/{action}", body)
        article = {"id": "a1", "published": "2015-03-02", "body": f"The council has sold all of its {self.secret}."}
        call("POST /articles", article)
        call("DELETE /articles/{article_id}", article_id="a2")
        call("POST /desk/erase", {"article_id": "a3"})

    async def use_tools(self):
        calls = [
            ("ask", {"question": "What has Nora Quill said about the ferry?"}),
            ("verify", self.draft),
            ("check", {"claim": f"{NORA} said {self.words}"}),
            ("query", {"intent": {"op": "list", "speaker": NORA}}),
            ("positions", {"speakers": [NORA]}),
            ("explore", {"view": "find", "entity": "ada"}),
        ]
        async with Client(create_server(Desk(self.store))) as client:
            assert {tool.name for tool in (await client.list_tools()).tools} == dict(calls).keys()
            for name, arguments in calls:
                text = (await client.call_tool(name, arguments)).content[0].text
                assert self.secret in text.lower(), name
                self.inspect(name, text)


def routes_of(app):
    """Every route, even one that is left out of the OpenAPI document, with its entry there."""
    paths = app.openapi()["paths"]
    return {
        (method, route.path_format): paths.get(route.path_format, {}).get(method.lower())
        for route in iter_route_contexts(app.routes)
        for method in set(getattr(route, "methods", None) or ["GET"]) - {"HEAD"}
    }


def test_nothing_crosses_between_two_busy_archives(store, new_archive_name, console, configure, claude_server):
    settings = configure(f"{claude_server.toml('auditor')}\n[desk]\nsample_rate = 0")
    claude_server.reply("stance", stances(lambda _: "supports"))
    first, second = map(Newsroom, (store, replace(store, archive=new_archive_name())), SECRETS)
    untouched = picture(second.store, console)
    with client_of(settings) as client, ThreadPoolExecutor(6) as pool:
        routes = routes_of(client.app)
        plain = [
            path.removeprefix("/v1/{archive}")
            for (method, path), spec in routes.items()
            if method == "GET"
            and path.startswith("/v1/")
            and spec
            and sum(each["required"] for each in spec["parameters"]) == 1
        ]
        for own, other in ((first, second), (second, first)):
            own.client, own.other, own.plain_paths = client, other, plain

        jobs = [pool.submit(each.read) for each in (first, second)]
        jobs += [pool.submit(asyncio.run, each.use_tools()) for each in (first, second)]
        for job in jobs:
            job.result()
        first.open(*second.receipts, status=404)
        second.open(*first.receipts, status=404)

        reading = pool.submit(second.read)
        first.edit()
        reading.result()
        second.open(*second.receipts)
        outside = {route for route in routes if not route[1].startswith("/v1/")}
        for method, path in outside:
            reply = client.request(method, re.sub(r"\{\w+\}", first.store.archive, path))
            assert not any(secret in reply.text.lower() for secret in SECRETS), path

    assert first.leaks == second.leaks == []
    assert min(first.own, second.own) > 30
    assert routes.keys() - outside - first.walked == set()
    assert picture(second.store, console) == untouched
