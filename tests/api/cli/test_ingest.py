import json

import pytest
from click.testing import CliRunner

from saidwhen.api.cli import cli

STORIES = [
    {"id": "a", "published": "2020-01-01", "body": "“The ferry will run all winter,” Mayor Ida Voss said."},
    {"id": "b", "published": "2021-01-01", "body": "“The bridge is safe for cars,” Mayor Ida Lind said."},
]


@pytest.fixture
def run(store, cli_environment):
    def invoke(*arguments, status=0):
        done = CliRunner(env=cli_environment).invoke(cli, [*map(str, arguments), "--archive", store.archive])
        assert done.exit_code == status, done.output or done.exception
        return done

    return invoke


@pytest.fixture
def file(tmp_path):
    (tmp_path / "news.jsonl").write_text("\n".join(map(json.dumps, STORIES)))
    return tmp_path / "news.jsonl"


def test_ingest_export_retract_and_stats(run, file):
    file.write_text(file.read_text() + "\n{broken")
    loaded = run("ingest", file, "--json", status=1)
    counts = {"added": 2, "updated": 0, "unchanged": 0, "rejected": 1, "statements": 2}
    assert json.loads(loaded.stdout).items() >= counts.items()
    assert "news.jsonl, line 3" in loaded.stderr
    first = json.loads(run("export", "--json").stdout.splitlines()[0])
    contract = {"article_id": "a", "kind": "direct", "start": 1, "speaker": "Ida Voss", "said_on": "2020-01-01"}
    assert first.items() >= contract.items()
    assert "off the record: 1" in run("retract", "a").stdout
    assert json.loads(run("stats", "--json").stdout) == {"articles": 1, "statements": 1, "entities": 1}
    assert "no article 'c'" in run("retract", "c", status=1).stderr
    run("retract", "a", "--undo")
    assert "Ida Voss, 2020-01-01: “The ferry" in run("export").stdout
    assert "Versions read again: 2" in run("reindex", "--all").stdout


def test_an_editor_merges_and_undoes(run, file):
    run("ingest", file)
    assert "ida-lind" in run("entities", "find", "ida").stdout
    assert (
        "Decision 1: ida-lind is merged" in run("entities", "merge", "Ida Lind", "Ida Voss", "--editor", "Pat").stdout
    )
    assert json.loads(run("entities", "show", "ida-lind", "--json").stdout)["spellings"] == {
        "Ida Lind": 1,
        "Ida Voss": 1,
    }
    assert "Ida Voss" in run("entities", "statements", "b").stdout
    run("entities", "undo", 1, "--editor", "Sam")
    (decision,) = json.loads(run("entities", "decisions", "--json").stdout)
    assert (decision["editor"], decision["undone_by"]) == ("Pat", "Sam")
    assert "May be" in run("entities", "doubtful").stdout
