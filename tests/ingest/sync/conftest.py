"""Loopback servers that behave as WordPress, Arc XP and a paged feed do."""

import json
import re
import threading
from datetime import UTC, datetime, timedelta
from http.server import BaseHTTPRequestHandler, HTTPServer
from urllib.parse import parse_qsl, urlsplit

import pytest

from saidwhen.ingest.sync import Arc, Feed, WordPress, client

PAGE = 3
SITE_OFFSET = timedelta(hours=-8)


class Cms:
    def __init__(self):
        self.stories = {}
        self.requests = []
        self.fetched = []
        self.fault = lambda path, query: None
        """May return a (status, body, headers) that is sent in place of the true reply."""
        self.url = ""

    def publish(self, number, words="We will build the dock", at=None, **fields):
        at = at or datetime.now(UTC).replace(tzinfo=None)
        first = self.stories.get(number, {}).get("first", at)
        text = f"“{words},” Mayor Ines Roca said. They have heard that from her."
        self.stories[number] = {"text": text, "first": first, "modified": at} | fields

    def source(self, kind):
        fast = {"per_minute": 10**6}
        if kind == "arc":
            return Arc(self.url, "gull", "dummy", **fast)
        return WordPress(self.url, **fast) if kind == "wordpress" else Feed(f"{self.url}/feed?key=hush", **fast)

    def reply(self, path, query, headers):
        self.requests.append((path, query))
        if fault := self.fault(path, query):
            return fault
        if path == "/feed":
            return self._feed(query, headers)
        return self._arc(path, query, headers) if path.startswith("/content/v4/") else self._wordpress(query)

    def _wordpress(self, query):
        if number := query["rest_route"].removeprefix("/wp/v2/posts").strip("/"):
            found = int(number) in self.stories
            return (200, {"id": int(number)}, {}) if found else (404, {"code": "rest_post_invalid_id"}, {})
        posts = [self._post(number) for number in sorted(self.stories)]
        posts = [
            it
            for it in posts
            if it["modified"] > query.get("modified_after", "") and it["date"] > query.get("after", "")
        ]
        size, page = int(query["per_page"]), int(query.get("page", 1))
        if "include" in query:
            posts = [post for post in posts if str(post["id"]) in query["include"].split(",")]
            self.fetched += [post["id"] for post in posts]
        else:
            size = min(size, PAGE)
            posts = [{name: post[name] for name in query["_fields"].split(",")} for post in posts]
        if page > 1 and (page - 1) * size >= len(posts):
            return 400, {"code": "rest_post_invalid_page_number"}, {}
        return 200, posts[(page - 1) * size : page * size], {"X-WP-Total": len(posts)}

    def _post(self, number):
        story = self.stories[number]
        locked = story.get("locked", False)
        return {
            "id": number,
            "guid": {"rendered": f"{self.url}/?p={number}"},
            "link": f"{self.url}/story-{number}",
            "status": "publish",
            "date": (story["first"] + SITE_OFFSET).isoformat(),
            "date_gmt": story["first"].isoformat(),
            "modified": (story["modified"] + SITE_OFFSET).isoformat(),
            "modified_gmt": story["modified"].isoformat(),
            "content": {"rendered": "" if locked else f"<p>{story['text']}</p>", "protected": locked},
        }

    def _arc(self, path, query, headers):
        if headers["Authorization"] != "Bearer dummy" or query["website"] != "gull":
            return 401, {"message": "Unauthorized"}, {}
        stories = {
            str(number): {
                "_id": str(number),
                "type": "story",
                "version": "0.10.9",
                "revision": {"published": True},
                "first_publish_date": f"{story['first'].isoformat()}Z",
                "last_updated_date": f"{story['modified'].isoformat()}Z",
                "content_elements": [{"type": "text", "content": story["text"]}],
            }
            for number, story in self.stories.items()
        }
        if path.endswith("/stories"):
            return (200, stories[query["_id"]], {}) if query["_id"] in stories else (404, {"message": "Not found"}, {})
        if path.endswith("/ids"):
            self.fetched += map(int, query["ids"].split(","))
            return 200, {"content_elements": [stories[key] for key in query["ids"].split(",") if key in stories]}, {}
        since = re.search(r"last_updated_date:\[(\S+)", query["q"])
        found = [story for story in stories.values() if not since or story["last_updated_date"] >= since[1]]
        start, fields = int(query.get("scrollId", 0)), query["_sourceInclude"].split(",")
        page = [{name: story.get(name) for name in fields} for story in found[start : start + PAGE]]
        return 200, {"content_elements": page, "count": len(found), "next": str(start + PAGE)}, {}

    def _feed(self, query, headers):
        tag = f'"{hash(repr(self.stories))}"'
        if headers["If-None-Match"] == tag:
            return 304, "", {}
        start = int(query.get("from", 0))
        newest = sorted(self.stories.items(), key=lambda pair: pair[1]["modified"], reverse=True)
        entries = "".join(
            f"<entry><id>urn:{number}</id><published>{story['first'].isoformat()}Z</published>"
            f"<updated>{story['modified'].isoformat()}Z</updated><content>{story['text']}</content></entry>"
            for number, story in newest[start : start + PAGE]
        )
        older = f'<link rel="next" href="/feed?from={start + PAGE}"/>' if start + PAGE < len(newest) else ""
        return 200, f'<feed xmlns="http://www.w3.org/2005/Atom">{older}{entries}</feed>', {"ETag": tag}


@pytest.fixture
def cms(monkeypatch):
    monkeypatch.setattr(client, "FIRST_WAIT_SECONDS", 0.001)
    cms = Cms()

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            address = urlsplit(self.path)
            status, body, headers = cms.reply(address.path, dict(parse_qsl(address.query)), self.headers)
            data = (body if isinstance(body, str) else json.dumps(body)).encode()
            self.send_response(status)
            for name, value in ({"Content-Length": len(data)} | headers).items():
                self.send_header(name, str(value))
            self.end_headers()
            self.wfile.write(data)

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        cms.url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        for number in range(1, 8):
            cms.publish(number, at=datetime(2019, 3, number, 20))
        yield cms
        server.shutdown()
