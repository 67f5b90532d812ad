"""Whatever befalls a load, the same command ends with the graph of an undisturbed run."""

import os
import random
import signal
import time
from contextlib import suppress

import psutil
import pytest
from own_server import finish, wait_until

from saidwhen.core.settings import Settings
from saidwhen.graph.database import Database
from saidwhen.graph.keys import key

HALF_ARTICLES = """
MATCH (a:Article {archive: $archive})
WHERE NOT EXISTS { (a)-[:HAS_VERSION]->(v) WHERE v.current AND v.statements = COUNT { (:Statement)-[:IN]->(v) } }
RETURN a.id
"""


@pytest.fixture
def chance(request):
    """SAIDWHEN_TEST_SEED tries other moments."""
    return random.Random(f"{request.node.name} {os.environ.get('SAIDWHEN_TEST_SEED')}")


def await_change(process, store, number, chance):
    """Returns a little after the archive's change of that number, and so inside a later one."""
    wait_until(lambda: store.epoch() >= number or process.poll() is not None)
    time.sleep(chance.uniform(0, 0.2))


def is_gone(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() == psutil.STATUS_ZOMBIE
    return True


def test_kill_9_of_the_command(load, database, environment, console, chance):
    store, statuses = database.store(load.archive), []
    for moment in (chance.randint(1, 2), chance.randint(3, load.changes - 1)):
        with load.start(environment) as process:
            await_change(process, store, moment, chance)
            children = psutil.Process(process.pid).children() if process.poll() is None else []
            process.kill()
        statuses.append(process.returncode)
        wait_until(lambda children=children: all(map(is_gone, children)), 30)
        assert console(HALF_ARTICLES, archive=load.archive) == []
    assert statuses[0] == -signal.SIGKILL
    finish(load.start(environment, workers=1))
    load.check(database)


def test_kill_9_of_a_worker(load, database, environment, chance):
    process, busy_for = load.start(environment), chance.uniform(0.3, 1)

    def busy_workers():
        return [child for child in psutil.Process(process.pid).children() if child.cpu_times().user > busy_for]

    chance.choice(wait_until(busy_workers)).kill()
    assert finish(process)["rejected"] == 0
    load.check(database)


def test_two_loads_at_once(load, database, environment):
    reports = [finish(process) for process in [load.start(environment, workers=1) for _ in range(2)]]
    assert sum(report["added"] for report in reports) == sum(fact[0] == "Article" for fact in load.graph)
    load.check(database)


def test_kill_9_of_neo4j(load, own_server, chance):
    victim = own_server.running()
    with Database(Settings(own_server.home)) as database:
        database.remove_archives([load.archive])
        store = database.store(load.archive)
        process = load.start(own_server.environment, workers=1)
        await_change(process, store, chance.randint(1, 2), chance)
        assert process.poll() is None
        os.kill(victim.pid, signal.SIGKILL)

        # The command starts Neo4j again and goes on, unless it cannot know whether its last write was stored.
        _, errors = process.communicate(timeout=600)
        if process.returncode:
            assert "may or may not be stored" in errors
            finish(load.start(own_server.environment, workers=1))
        assert own_server.running().pid != victim.pid
        load.check(database)
        indexed = "CALL db.index.fulltext.queryNodes('statement_text', $scope) YIELD node RETURN count(node) AS n"
        stored = "MATCH (s:Statement {archive: $archive}) WHERE s.scope IS NOT NULL RETURN count(s) AS n"
        assert own_server.console(indexed, scope=f"scope:{key(load.archive)}") == own_server.console(
            stored, archive=load.archive
        )
