import json
from pathlib import Path
from threading import Thread

import pytest

from saidwhen.core.articles import Rejection
from saidwhen.ingest.readers import rejects

BODY = "\n\n".join(f"Café number {n} on the quay shut." for n in range(12))


def erased(home, record, article_id, body):
    rejects.keep(Rejection(file="in.jsonl", place="line 1", reason="Broken.", record=record), home / "rejects/a.jsonl")
    return rejects.erase(home, "default", article_id, [body])


@pytest.mark.parametrize("record", [json.dumps({"id": "other", "body": BODY})[:-2], r'{"id": "port\/1", "body": "'])
def test_a_copy_is_found_under_the_escapes_of_a_broken_line(tmp_path, record):
    assert erased(tmp_path, record, "port/1", BODY) == 1
    assert (tmp_path / "rejects/a.jsonl").read_text() == ""


def test_a_long_story_is_not_a_copy_of_one_line_in_it(tmp_path):
    line = "The harbour will close for a week in May."
    assert erased(tmp_path, json.dumps({"id": "other", "body": f"{BODY} {line}"}), "port/1", line) == 0


def test_a_line_that_a_load_adds_during_an_erasure_is_kept(tmp_path, monkeypatch):
    file = tmp_path / "rejects/a.jsonl"
    late = Rejection(file="in.jsonl", place="line 2", reason="Broken.", record='{"id": "late"}')
    load, replace = Thread(target=rejects.keep, args=(late, file)), Path.replace

    def replace_slowly(draft, target):
        load.start()
        load.join(0.3)
        return replace(draft, target)

    monkeypatch.setattr(Path, "replace", replace_slowly)
    assert erased(tmp_path, '{"id": "port/1"}', "port/1", BODY) == 1
    load.join()
    assert json.loads(file.read_text())["id"] == "late"
