import json

import pytest

from saidwhen.ingest.readers import ReadOptions, read


@pytest.fixture
def notes():
    return []


@pytest.fixture
def load(tmp_path, notes):
    """`load(name, content, **options)` saves a file and reads it. A list or dict is saved as JSON."""

    def save_and_read(name, content, **options):
        file = tmp_path / name
        file.parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, list | dict):
            content = json.dumps(content, indent=1)
        file.write_bytes(content if isinstance(content, bytes) else content.encode())
        return list(read([file], ReadOptions(**options), on_note=notes.append))

    return save_and_read


@pytest.fixture
def one(load):
    """`one(options, **fields)` reads a single sound row with these fields changed."""

    def read_row(options=None, /, **fields):
        row = {"id": "a", "published": "2019-03-14", "body": "She said that the dock would open."} | fields
        (record,) = load("one.jsonl", json.dumps(row), **(options or {}))
        return record

    return read_row
