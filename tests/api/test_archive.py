import re
from pathlib import Path

import pandas as pd
import pytest

from saidwhen.api import Archive
from saidwhen.core.errors import InputError

BODY = "The harbour board met on Monday.\n\n“The bridge tolls must go,” Mayor Ada Voss said."


@pytest.fixture
def archive(store, cli_environment, monkeypatch):
    for name in ("SAIDWHEN_HOME", "NEO4J_URI", "NEO4J_PASSWORD"):
        monkeypatch.setenv(name, cli_environment[name])
    with Archive(store.archive) as archive:
        yield archive


def test_from_a_dataframe_to_an_answer_and_a_retraction(archive):
    frame = pd.DataFrame({"id": ["a", "b"], "published": ["2019-03-05", None], "body": [BODY, BODY]})
    with pytest.warns(UserWarning, match="DataFrame"):
        report = archive.ingest(frame)
    assert (report.added, report.rejected, archive.stats().articles) == (1, 1, 1)
    assert [line["speaker"] for line in archive.export()] == ["Ada Voss"]

    answer = archive.ask("What did Voss say about tolls?")
    assert "“The bridge tolls must go.” [S1]" in answer.text
    assert archive.explain(answer)["why"].keys() == {"S1"}
    assert archive.ask("What did Voss say about tolls?", as_of="2018").decision == "abstained"
    assert archive.verify("Ada Voss said: “The bridge tolls must stay.” [S1]", {"S1": "a"}).decision == "held"

    archive.retract("a")
    assert archive.ask("What did Voss say about tolls?").decision == "abstained"


def test_the_example_in_the_docs_runs(archive, capsys):
    page = (Path(__file__).parents[2] / "docs" / "python.md").read_text("utf-8")
    example = re.search(r"```python\n(.*?)```", page, re.DOTALL)[1]
    exec(example.replace('"riverbend"', repr(archive.name)), {})
    shown = capsys.readouterr().out
    assert "S1 Elena Reyes 2015" in shown
    assert "2022, Mayor Elena Reyes said" in shown


def test_a_list_of_paths_is_refused_with_the_remedy(settings):
    with Archive(home=settings.home) as archive, pytest.raises(InputError, match=r"\*paths"):
        archive.ingest(["a.jsonl", "b.jsonl"])
