import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest

from saidwhen import cypher
from saidwhen.core.errors import Unavailable
from saidwhen.core.settings import Settings
from saidwhen.graph.database import Database
from saidwhen.graph.migrations import latest_version


@pytest.fixture
def connect(own_server):
    """Connects as a new process would, and returns the names of the queries that this ran."""
    own_server.run("db", "start")

    def connected(*_):
        names = []
        with Database(Settings(own_server.home)) as database, database.tracing(lambda name, _: names.append(name)):
            database.connect()
        return names

    return connected


def test_a_current_schema_costs_one_query(connect):
    assert connect() == ["database/schema_state"] * 2


def test_a_new_version_is_applied_by_rivals_and_then_refuses_the_older_release(
    connect, own_server, tmp_path, monkeypatch
):
    today = latest_version()
    shutil.copytree(cypher.FOLDER, tmp_path / "cypher")
    (folder := tmp_path / f"cypher/schema/{today + 1}").mkdir()
    (folder / "pet.cypher").write_text("CREATE CONSTRAINT pet IF NOT EXISTS FOR (p:Pet) REQUIRE p.name IS UNIQUE")
    try:
        with monkeypatch.context() as newer_release, ThreadPoolExecutor(3) as pool:
            newer_release.setattr(cypher, "FOLDER", tmp_path / "cypher")
            ran = {name for names in pool.map(connect, range(3)) for name in names if name.startswith("schema/")}
        assert ran == {f"schema/{today + 1}/pet"}
        assert own_server.console("SHOW CONSTRAINTS YIELD name WHERE name = 'pet'")
        with pytest.raises(Unavailable, match="Upgrade saidwhen"):
            connect()
    finally:
        own_server.console("DROP CONSTRAINT pet IF EXISTS")
        own_server.console("MATCH (s:SchemaState) SET s.version = $today", today=today)
    assert "database/record_schema" in connect()
