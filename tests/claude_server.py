"""A loopback server that speaks the Messages API, failures included. The real SDK talks to it.

    configure(claude_server.toml("writer"))
    claude_server.reply("write", {"text": "A draft. [S1]"})
    claude_server.reply("mend", error(529))
    ...
    assert [request.task for request in claude_server.requests] == ["advise", "write", "mend", "mend", "mend"]

A task is "advise", "write", "mend", "audit", "stance" or "other". Its replies are used in order and the last one
repeats, since the SDK tries a failed request three times. A task without replies gets an answer that says nothing.
"""

import json
import threading
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from saidwhen.narrative import prompts

KEY = "dummy-key"
KEY_VARIABLE = "SAIDWHEN_TEST_CLAUDE_KEY"
INPUT_TOKENS = 100
OUTPUT_TOKENS = 20

_ERROR_TYPES = {
    400: "invalid_request_error",
    401: "authentication_error",
    403: "permission_error",
    404: "not_found_error",
    413: "request_too_large",
    429: "rate_limit_error",
    529: "overloaded_error",
}
_TASKS = {
    "mend": prompts.MEND,
    "write": prompts.WRITE[:80],
    "advise": prompts.ADVISE,
    "audit": prompts.AUDIT,
    "stance": prompts.STANCE,
}


@dataclass(frozen=True)
class Request:
    path: str
    headers: dict
    body: dict

    @property
    def task(self):
        return next((task for task, words in _TASKS.items() if words in self.body["system"]), "other")

    @property
    def data(self):
        """What the model was given to read."""
        return json.loads(self.body["messages"][0]["content"].removeprefix("<data>").removesuffix("</data>"))


@dataclass(frozen=True)
class Response:
    body: bytes | None
    """None hangs up without a word."""
    status: int = 200
    headers: dict = field(default_factory=dict)
    delay: float = 0
    drip: float = 0
    """Seconds between one byte and the next."""


def message(value, *, stop_reason="end_turn", thinking=None, **options):
    """A reply that holds `value`: a string as it is, anything else as JSON."""
    thought = [{"type": "thinking", "thinking": thinking, "signature": "c2ln"}] if thinking else []
    body = {
        "id": "msg_loopback",
        "type": "message",
        "role": "assistant",
        "model": "loopback",
        "content": [*thought, {"type": "text", "text": value if isinstance(value, str) else json.dumps(value)}],
        "stop_reason": stop_reason,
        "stop_sequence": None,
        "usage": {"input_tokens": INPUT_TOKENS, "output_tokens": OUTPUT_TOKENS},
    }
    return Response(json.dumps(body).encode(), **options)


def error(status, text="The request failed.", headers=None):
    body = {"type": "error", "error": {"type": _ERROR_TYPES.get(status, "api_error"), "message": text}}
    return Response(json.dumps(body).encode(), status, {"retry-after-ms": "1"} if headers is None else headers)


def audits(verdict, marker=None, passage=None, confidence=0.99):
    """The same audit for every sentence. The passage must be in the source."""
    said = {"marker": marker, "passage": passage, "verdict": verdict, "confidence": confidence}
    return lambda request: {"audits": [{"number": each["number"], **said} for each in request.data["sentences"]]}


def stances(label_of):
    """Labels each statement with `label_of(text)`."""
    return lambda request: {
        "labels": [
            {"number": each["number"], "label": label_of(each["text"]), "confidence": 0.9}
            for each in request.data["statements"]
        ]
    }


FAILURES = {
    "deadline": message({}, delay=600),
    "refusal": message("I can't help with that.", stop_reason="refusal"),
    "max_tokens": message('{"text": "Cut sh', stop_reason="max_tokens"),
    "bad_reply": message("Here is some prose in place of JSON."),
    "overloaded": error(529),
    "rate_limited": error(429),
    "key_refused": error(401),
    "bad_request": error(400),
    "unreachable": Response(None),
}
"""By the code that the product records. For "deadline", set a short one: `toml("writer", deadline=0.5)`."""

_SAYING_NOTHING = {
    "advise": {"kind": None, "speakers": [], "topic": None, "synonyms": [], "first": None, "last": None},
    "audit": audits("unsupported"),
    "stance": stances(lambda text: "unclear"),
}


class ClaudeServer(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.requests = []
        self.closing = threading.Event()
        self._replies = {}
        self._lock = threading.Lock()

    def table(self, **more):
        return {"use": "claude", "base_url": self.url, "key_variable": KEY_VARIABLE, **more}

    def toml(self, *tables, **more):
        """Settings that send "writer", "auditor" or both here."""
        lines = "".join(f"{name} = {json.dumps(value)}\n" for name, value in self.table(**more).items())
        return "".join(f"[{table}]\n{lines}" for table in tables)

    def reply(self, task, *replies):
        """Each is a Response, a value for `message`, or a function from a Request to either."""
        self._replies[task] = list(replies)

    def respond(self, request):
        with self._lock:
            self.requests.append(request)
            if request.path != "/v1/messages":
                return error(404)
            if request.headers.get("authorization") != f"Bearer {KEY}":
                return error(401)
            waiting = self._replies.get(request.task) or [_SAYING_NOTHING.get(request.task, {"text": ""})]
            reply = waiting.pop(0) if len(waiting) > 1 else waiting[0]
        reply = reply(request) if callable(reply) else reply
        return reply if isinstance(reply, Response) else message(reply)


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["content-length"])))
        headers = {name.lower(): value for name, value in self.headers.items()}
        response = self.server.respond(Request(self.path, headers, body))
        if response.body is not None and not self.server.closing.wait(response.delay):
            with suppress(ConnectionError):  # the client gave up
                self._send(response)

    def _send(self, response):
        self.send_response(response.status)
        usual = {"content-type": "application/json", "content-length": str(len(response.body))}
        for name, value in (usual | response.headers).items():
            self.send_header(name, value)
        self.end_headers()
        for piece in [bytes([byte]) for byte in response.body] if response.drip else [response.body]:
            self.wfile.write(piece)
            if self.server.closing.wait(response.drip):
                return

    def log_message(self, format, *args):
        pass


@pytest.fixture(scope="session", autouse=True)
def _dummy_key():
    """Set for the whole session, so that a subprocess has it whatever the order of its test's fixtures."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv(KEY_VARIABLE, KEY)
        yield


@pytest.fixture
def claude_server():
    with ClaudeServer() as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.closing.set()
        server.shutdown()
