import json
import re
import socket
from pathlib import Path

import pytest
from click.testing import CliRunner

from saidwhen import cypher
from saidwhen.api.cli import cli, doctor


@pytest.fixture
def examine(settings):
    """The exit status and the faults, as one text."""

    def run(**environment):
        result = CliRunner().invoke(cli, ["doctor", "--json"], env={"SAIDWHEN_HOME": str(settings.home), **environment})
        findings = json.loads(result.stdout)["findings"]
        return result.exit_code, "\n".join(each["detail"] for each in findings if each["state"] == "fault")

    return run


def test_a_new_home_is_healthy_and_stays_empty(examine, settings):
    assert examine() == (0, "")
    assert list(settings.home.iterdir()) == []


@pytest.mark.parametrize(
    ("toml", "named"),
    [
        ("[neo4j", "saidwhen.toml"),
        ("archives = 3", "[archives]"),
        ("neo4j = 3", "[neo4j]"),
        ("[gaurdrails]", "[gaurdrails]"),
        ("[archives.city.neo4j]", "[archives.city.neo4j]"),
        ("[log]\nlevel = 'loud'", "[log]"),
        *((f"[archives.city.{table}]\nmisspelt = 1", "misspelt") for table in doctor.TABLES),
        *((f"[{table}]\nmisspelt = 1", "misspelt") for table in doctor.SERVER_TABLES),
    ],
)
def test_a_fault_in_the_settings_is_named(examine, settings, toml, named):
    (settings.home / "saidwhen.toml").write_text(toml)
    status, faults = examine()
    assert (status, named in faults) == (1, True)


def test_the_doctor_knows_every_table_that_is_read():
    root = Path(cypher.FOLDER).parent
    source = (file for package in root.glob("*/__init__.py") for file in package.parent.rglob("*.py"))
    read = {name for file in source for name in re.findall(r'\.section\(\s*"(\w+)"', file.read_text("utf-8"))}
    assert read == {*doctor.TABLES, *doctor.SERVER_TABLES, "archives"}


def test_a_password_that_others_can_read_is_a_fault(examine, settings):
    (settings.home / "neo4j").mkdir()
    (settings.home / "neo4j/password").touch()
    (settings.home / "neo4j/password").chmod(0o644)
    assert "mode 600" in examine()[1]


def test_a_server_that_is_away_is_a_fault(examine):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        assert "cannot be reached" in examine(NEO4J_URI=f"bolt://127.0.0.1:{closed.getsockname()[1]}")[1]


def test_an_unfinished_restore_is_a_fault(examine, store, server):
    store.write("archive/raise_epoch")
    assert store.archive not in examine(**server)[1]
    store.write("backup/begin_restore", attempt="cut off")
    assert f"{store.archive}: a restore has not finished" in examine(**server)[1]
    store.database.remove_archives([store.archive])
