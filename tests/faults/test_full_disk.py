"""A limit on the size of files stands in for a full disk: writes fail in the same way, and it needs no privileges."""

import sys

import psutil
import pytest
from own_server import finish, spawn

from saidwhen.core.settings import Settings
from saidwhen.graph.database import Database


def test_a_backup_that_does_not_fit_leaves_no_file(store, console, environment, limited, tmp_path):
    console("UNWIND range(1, 5000) AS n CREATE (:Leaf {archive: $archive, text: randomUUID()})", archive=store.archive)
    process = spawn(environment, "backup", tmp_path / "b", "--archive", store.archive, **limited(FSIZE=20_000))
    _, errors = process.communicate()
    assert (process.returncode, "No backup was made" in errors, "Traceback" in errors) == (1, True, False)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can limit a process that is running")
def test_a_load_that_fills_neo4js_disk_is_finished_once_there_is_room(load, own_server):
    with Database(Settings(own_server.home)) as database:
        database.remove_archives([load.archive])
        neo4j = psutil.Process(own_server.running().pid)
        log = max(own_server.local.folder.glob("data/transactions/neo4j/neostore.transaction.db.*"))
        neo4j.rlimit(psutil.RLIMIT_FSIZE, (log.stat().st_size + 1_000_000, psutil.RLIM_INFINITY))
        process = load.start(own_server.environment, workers=1)
        _, errors = process.communicate(timeout=600)
        assert (process.returncode, "free disk" in errors, "Traceback" in errors) == (1, True, False), errors

        # Left running, it would spoil its log at the next orderly stop. The next one has no limit.
        assert own_server.local.status() is None
        finish(load.start(own_server.environment, workers=1))
        load.check(database)
