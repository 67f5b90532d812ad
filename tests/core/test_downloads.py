import hashlib
import random
import threading
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from saidwhen.core import downloads
from saidwhen.core.downloads import Download, fetch
from saidwhen.core.errors import Unavailable

CONTENT = random.Random(1).randbytes(1 << 20)
PIECE = 1 << 17


class Mirror(BaseHTTPRequestHandler):
    def do_GET(self):
        start = int(self.headers.get("Range", "bytes=0-")[6:-1])
        self.server.starts.append(start)
        fault = self.server.fault
        if fault == "missing" or start >= len(CONTENT):
            return self.send_error(404 if fault else 416)
        start = 0 if fault == "no ranges" else start
        body = b"<html>Sign in to this network</html>" if fault == "portal" else CONTENT[start:]
        self.send_response(206 if start else 200)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        return self.wfile.write(body[:PIECE] if fault == "drops" else body)

    def log_message(self, *_):
        pass


@pytest.fixture
def mirror(tmp_path, monkeypatch):
    monkeypatch.setattr(downloads, "cache_folder", lambda: tmp_path / "cache")
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    with ThreadingHTTPServer(("127.0.0.1", 0), Mirror) as server:
        server.starts, server.fault = [], None
        url = f"http://user:hunter2@127.0.0.1:{server.server_port}/file"
        server.download = Download(url, hashlib.sha256(CONTENT).hexdigest(), "tool/file.jar")
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.shutdown()


def fetched(mirror):
    return fetch([mirror.download], "the tool")[0].read_bytes()


def test_a_file_is_downloaded_once_with_progress_on_standard_error(mirror, capsys):
    with ThreadPoolExecutor(3) as pool:
        assert list(pool.map(fetched, [mirror] * 3)) == [CONTENT] * 3
    assert mirror.starts == [0]
    shown = capsys.readouterr()
    assert (shown.out, "Downloading the tool" in shown.err) == ("", True)


def test_an_interrupted_download_goes_on_where_it_stopped(mirror):
    mirror.fault = "drops"
    with pytest.raises(Unavailable, match="run the command again"):
        fetched(mirror)
    assert not mirror.download.path.exists()
    mirror.fault = None
    assert fetched(mirror) == CONTENT
    assert mirror.starts == [0, PIECE, 2 * PIECE, 3 * PIECE]


@pytest.mark.parametrize(
    ("left", "fault"),
    [(CONTENT[:99], "no ranges"), (b"rubbish", None), (CONTENT, None), (CONTENT + b"x", None)],
    ids=range(4),
)
def test_whatever_an_earlier_attempt_left_the_file_ends_whole(mirror, left, fault):
    mirror.download.path.parent.mkdir(parents=True)
    mirror.download.path.with_suffix(".jar.part").write_bytes(left)
    mirror.fault = fault
    assert fetched(mirror) == CONTENT


def test_a_file_damaged_in_the_cache_is_downloaded_again(mirror):
    fetched(mirror)
    mirror.download.path.write_bytes(CONTENT[:-1])
    assert fetched(mirror) == CONTENT


@pytest.mark.parametrize(("fault", "cause"), [("portal", "does not match its SHA-256"), ("missing", "HTTP 404")])
def test_a_wrong_file_is_never_kept_and_the_message_holds_no_password(mirror, fault, cause):
    mirror.fault = fault
    with pytest.raises(Unavailable, match=cause) as refusal:
        fetched(mirror)
    assert "hunter2" not in str(refusal.value)
    assert not mirror.download.path.exists()


def test_a_cache_that_cannot_be_written_is_named(mirror, tmp_path):
    (tmp_path / "cache").write_text("a file in the folder's place")
    with pytest.raises(Unavailable, match=r"Cannot store the tool in .*cache"):
        fetched(mirror)
