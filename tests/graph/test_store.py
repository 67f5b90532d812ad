import json
import socket
import time
from concurrent.futures import ThreadPoolExecutor, wait
from dataclasses import replace

import pytest

from saidwhen import cypher
from saidwhen.core.errors import InputError, Unavailable
from saidwhen.graph.database import Database
from saidwhen.ingest import changes


def test_a_store_runs_no_query_beyond_its_archive(store):
    with pytest.raises(ValueError, match=r"does not use \$archive"):
        store.read("database/overview")
    with pytest.raises(ValueError, match="another archive"):
        store.read("archive/epoch", archive="other")


@pytest.mark.parametrize("name", ["", "../up", "two words", "x" * 65, "é", "name\n"])
def test_a_bad_archive_name_is_refused(database, name):
    with pytest.raises(InputError, match="cannot name an archive"):
        database.store(name)


def test_a_transaction_is_whole_or_nothing_and_none_is_lost_among_rivals(store):
    def failing(tx):
        tx.run("archive/raise_epoch")
        raise RuntimeError

    with pytest.raises(RuntimeError):
        store.transaction(failing)
    with ThreadPoolExecutor(8) as pool:
        epochs = pool.map(lambda _: store.write("archive/raise_epoch")[0]["epoch"], range(40))
    assert sorted(epochs) == list(range(1, 41))


def test_the_graphs_lock_holds_up_loads_but_not_the_desk(store):
    with ThreadPoolExecutor(1) as pool:
        with store.database.holding("archive/lock_graph", archive=store.archive):
            load = pool.submit(changes.change, store, lambda tx: "loaded")
            store.write("archive/raise_epoch")
            assert not wait([load], timeout=1).done
        assert load.result(30) == "loaded"


def test_no_query_needs_a_plugin():
    assert [name for name in cypher.names() if "apoc." in cypher.load(name) or "gds." in cypher.load(name)] == []


def test_with_neo4j_uri_no_local_server_is_made_or_stopped(run_cli, settings):
    status = json.loads(run_cli("db", "start", "--json").stdout)
    assert (status["running"], status["local"], status["uri"]) == (True, False, settings.neo4j_uri)
    assert "does not stop" in run_cli("db", "stop").stderr
    assert list(settings.home.iterdir()) == []


def test_a_routing_address_works(settings, store):
    store.write("archive/raise_epoch")
    with Database(replace(settings, neo4j_uri=settings.neo4j_uri.replace("bolt:", "neo4j:"))) as database:
        assert database.store(store.archive).epoch() == 1


@pytest.mark.parametrize(
    ("change", "remedy"),
    [
        ({"neo4j_username": "nobody", "neo4j_password": "hunter2"}, "NEO4J_PASSWORD"),
        ({"neo4j_database": "absent"}, "NEO4J_DATABASE"),
        ({"neo4j_uri": "http://127.0.0.1"}, "NEO4J_URI must look like"),
        ({"neo4j_uri": "bolt://neo4j:hunter2@127.0.0.1"}, "with no password"),
    ],
)
def test_a_wrong_connection_setting_is_named(settings, change, remedy):
    with (
        Database(replace(settings, **change)) as database,
        pytest.raises((InputError, Unavailable), match=remedy) as refusal,
    ):
        database.connect()
    assert "hunter2" not in str(refusal.value)


def test_a_server_that_is_away_is_reported_quickly(settings):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        away, began = replace(settings, neo4j_uri=f"bolt://127.0.0.1:{closed.getsockname()[1]}"), time.monotonic()
        with Database(away) as database, pytest.raises(Unavailable, match="cannot be reached"):
            database.connect()
    assert time.monotonic() - began < 10
