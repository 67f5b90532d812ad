"""Fixtures over a real Neo4j.

By default the suite starts a server in a temporary home and stops it at the end. SAIDWHEN_TEST_HOME names a home
whose server is used and left running; SAIDWHEN_TEST_CONTAINER=1 uses the official image through testcontainers.
"""

import os
import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path
from uuid import uuid4

import hypothesis
import neo4j
import pytest
from own_server import OwnServer

from saidwhen.core.settings import Settings
from saidwhen.graph.database import Database
from saidwhen.graph.local.server import LocalServer

IMAGE = "neo4j:5.26-community"
CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")

# Everywhere the same examples, and no deadline that a busy machine would miss.
hypothesis.settings.load_profile("ci")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """In a parallel run, tests that share costly fixtures stay in one process, and the slowest group starts first."""

    def group(item):
        return "faults" if "own_server" in item.fixturenames else item.path.parent.name

    for item in items:
        item.add_marker(pytest.mark.xdist_group(group(item)))
    items.sort(key=lambda item: group(item) != "faults")


@pytest.fixture(scope="session", autouse=True)
def _apart_from_the_users_data(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        for name in [name for name in os.environ if name.startswith(("NEO4J_", "ANTHROPIC_"))]:
            patch.delenv(name)
        home = tmp_path_factory.mktemp("stray-home")
        patch.setenv("SAIDWHEN_HOME", str(home))
        if "SAIDWHEN_TEST_HOME" not in os.environ:
            # These servers do not live long enough to repay Java's optimising compiler.
            patch.setenv("JDK_JAVA_OPTIONS", "-XX:TieredStopAtLevel=1")
        yield
        LocalServer(Settings(home)).stop()


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """The test server, as the variables NEO4J_URI and NEO4J_PASSWORD."""
    if os.environ.get("SAIDWHEN_TEST_CONTAINER") == "1":
        from testcontainers.community.neo4j import Neo4jContainer

        with Neo4jContainer(IMAGE, username="neo4j", password=uuid4().hex) as container:
            yield {"NEO4J_URI": container.get_connection_url(), "NEO4J_PASSWORD": container.password}
        return
    kept = os.environ.get("SAIDWHEN_TEST_HOME")
    local = LocalServer(Settings.load(kept or tmp_path_factory.mktemp("server")))
    try:
        yield {"NEO4J_URI": local.start().uri, "NEO4J_PASSWORD": local.password()}
    finally:
        local.release()
        if not kept:
            local.stop()


def _settings(home, server):
    return replace(Settings.load(home), neo4j_uri=server["NEO4J_URI"], neo4j_password=server["NEO4J_PASSWORD"])


@pytest.fixture(scope="session")
def database(server, tmp_path_factory):
    with Database(_settings(tmp_path_factory.mktemp("home"), server)) as database:
        database.connect()
        yield database


@pytest.fixture(scope="session")
def new_archive_name(database):
    """Makes unique archive names. Their nodes are removed when the session ends."""
    names = []

    def make():
        names.append(f"test-{uuid4().hex[:12]}")
        return names[-1]

    yield make
    database.remove_archives(names)


@pytest.fixture
def settings(server, tmp_path_factory):
    """A home of the test's own, on the test server."""
    return _settings(tmp_path_factory.mktemp("home"), server)


@pytest.fixture
def store(database, settings, new_archive_name):
    """An empty archive, with the test's settings."""
    return replace(database.store(new_archive_name()), settings=settings)


@pytest.fixture
def configure(settings):
    """`configure(toml)` writes the test's saidwhen.toml, for `settings`, `store` and `run_cli` alike."""

    def write(toml):
        (settings.home / "saidwhen.toml").write_text(toml, "utf-8")
        settings.tables.clear()
        settings.tables.update(Settings.load(settings.home).tables)
        return settings

    return write


@pytest.fixture
def cli_environment(server, settings):
    """The environment in which a subprocess uses the test's home and the test server."""
    return os.environ | server | {"SAIDWHEN_HOME": str(settings.home)}


@pytest.fixture
def run_cli(cli_environment):
    """`run_cli("stats", "--archive", store.archive)` runs the installed command; keywords go to subprocess.run."""

    def run(*arguments, **options):
        command = [Path(sys.executable).with_name("saidwhen"), *map(str, arguments)]
        return subprocess.run(command, **{"env": cli_environment, "capture_output": True, "text": True} | options)

    return run


@pytest.fixture(scope="module")
def browser():
    """The system's Chromium, or else Playwright's own. Its event loop would get in other modules' way."""
    from playwright.sync_api import sync_playwright

    installed = next(filter(None, map(shutil.which, CHROMIUM_NAMES)), None)
    if not installed:
        subprocess.run([sys.executable, "-m", "playwright", "install", "--only-shell", "chromium"], check=True)
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=installed, args=["--disable-quic"])
        yield chromium
        chromium.close()


@pytest.fixture(scope="session")
def console(server):
    """`console(text, **params)` runs any Cypher on the test server, and returns the driver's records."""
    auth = ("neo4j", server["NEO4J_PASSWORD"])
    with neo4j.GraphDatabase.driver(server["NEO4J_URI"], auth=auth, notifications_min_severity="OFF") as driver:
        yield lambda text, **params: driver.execute_query(text, params).records


@pytest.fixture(scope="session")
def own_server(tmp_path_factory):
    """A second Neo4j, in a home of its own, for tests that stop, kill or starve one."""
    server = OwnServer(tmp_path_factory.mktemp("own home"))
    yield server
    server.local.stop()


@pytest.fixture(scope="session")
def demo_store(database, new_archive_name):
    """The demo archive, loaded once. Tests must not change its articles, statements or entities."""
    from saidwhen.data import ARTICLES
    from saidwhen.ingest.pipeline import ingest
    from saidwhen.ingest.readers import read

    store = database.store(new_archive_name())
    ingest(store, read([ARTICLES]), workers=1)
    return store
