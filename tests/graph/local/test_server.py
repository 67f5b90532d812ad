import ipaddress
import os
import socket
import stat
import subprocess
import sys
import time
from pathlib import Path

import neo4j
import psutil
import pytest
from own_server import spawn, wait_until

from saidwhen.core.errors import InputError, Unavailable
from saidwhen.core.settings import Settings
from saidwhen.graph.local import java, locks, supervisor
from saidwhen.graph.local.server import LocalServer


def processes_of(own_server, word):
    lines = {process: " ".join(process.info["cmdline"] or []) for process in psutil.process_iter(["cmdline"])}
    return [process for process, line in lines.items() if word in line and str(own_server.local.folder) in line]


def test_two_commands_at_once_start_one_server_despite_stale_locks(own_server):
    first, second = own_server.first_reports
    assert first == second
    assert first["running"]
    assert first["pid"] != os.getpid()
    pid = own_server.running().pid
    assert [process.pid for process in processes_of(own_server, "CommunityEntryPoint")] == [pid]
    assert own_server.run("db", "start")["pid"] == own_server.run("db", "status")["pid"] == pid


def test_it_opens_one_port_on_loopback(own_server):
    running = own_server.running()
    sockets = psutil.Process(running.pid).net_connections("inet")
    (listener,) = [each for each in sockets if each.status == psutil.CONN_LISTEN or each.type == socket.SOCK_DGRAM]
    assert ipaddress.ip_address(listener.laddr.ip.removeprefix("::ffff:")).is_loopback
    assert listener.laddr.port == running.port


def test_the_password_is_needed_and_only_its_owner_can_read_it(own_server):
    local, running = own_server.local, own_server.running()
    assert stat.S_IMODE(local.password_file.stat().st_mode) == 0o600
    assert stat.S_IMODE(local.folder.stat().st_mode) == 0o700
    assert len(local.password()) >= 32
    shown = [*psutil.Process(running.pid).cmdline(), *(log.read_text() for log in local.folder.rglob("*.log"))]
    assert not any(local.password() in text for text in shown)
    with (
        neo4j.GraphDatabase.driver(running.uri, auth=("neo4j", "neo4j")) as driver,
        pytest.raises(neo4j.exceptions.AuthError),
    ):
        driver.verify_connectivity()


def test_usage_reports_and_load_csv_are_off(own_server, tmp_path):
    settings = dict(map(tuple, own_server.console("SHOW SETTINGS YIELD name, value")))
    assert settings["dbms.usage_report.enabled"] == settings["server.bolt.telemetry.enabled"] == "false"
    (tmp_path / "rows.csv").write_text("a,b\n")
    with socket.create_server(("127.0.0.1", 0)) as listener:
        web = f"http://127.0.0.1:{listener.getsockname()[1]}/rows.csv"
        for url, refusal in [((tmp_path / "rows.csv").as_uri(), "allow_csv_import"), (web, "blocked")]:
            with pytest.raises(neo4j.exceptions.Neo4jError, match=refusal):
                own_server.console("LOAD CSV FROM $url AS row RETURN row", url=url)


def test_it_stops_when_idle_but_not_while_in_use(own_server):
    running = own_server.running()
    (own_server.home / "saidwhen.toml").write_text("[neo4j]\nidle_minutes = 0.01")
    user = LocalServer(Settings.load(own_server.home))
    (own_server.home / "saidwhen.toml").unlink()
    assert user.start() == running
    time.sleep(2.5)
    assert user.status() == running
    user.release()
    wait_until(lambda: not user.status() and not processes_of(own_server, "supervisor.py"), 60)
    assert "Stopped." in user.log.read_text()
    assert own_server.run("db", "stop")["running"] is False


def test_a_server_whose_home_is_deleted_is_stopped(tmp_path):
    (tmp_path / "users.lock").touch()
    with subprocess.Popen([sys.executable, "-c", "import time; time.sleep(60)"]) as stand_in:
        with subprocess.Popen(
            [sys.executable, supervisor.__file__, str(stand_in.pid), tmp_path / "users.lock"]
        ) as watcher:
            wait_until(
                lambda: any(file.path.endswith("users.lock") for file in psutil.Process(watcher.pid).open_files())
            )
            (tmp_path / "users.lock").unlink()
        assert stand_in.wait(10) < 0


def test_a_lock_ends_with_its_holder(tmp_path):
    pid = locks.launch_holder(
        tmp_path / "a.lock", [sys.executable, "-c", "import time; time.sleep(60)"], tmp_path / "log"
    )
    assert locks.is_held(tmp_path / "a.lock")
    os.kill(pid, 9)
    wait_until(lambda: not locks.is_held(tmp_path / "a.lock"), 10)


def test_a_stale_process_id_is_never_signalled(tmp_path):
    local = LocalServer(Settings(tmp_path))
    local.folder.mkdir()
    with subprocess.Popen([sys.executable, "-c", "input()"], stdin=subprocess.PIPE) as bystander:
        (local.folder / "server.json").write_text(f'{{"pid": {bystander.pid}, "port": 1}}')
        (local.folder / "server.lock").touch()
        assert (local.status(), local.stop(), bystander.poll()) == (None, False, None)
        bystander.communicate(b"\n")


def test_a_broken_mirror_gives_a_remedy_and_no_half_made_server(tmp_path):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        (tmp_path / "saidwhen.toml").write_text(f"[neo4j]\nmirror = 'http://127.0.0.1:{closed.getsockname()[1]}'")
        elsewhere = {name: str(tmp_path) for name in ("SAIDWHEN_HOME", "XDG_CACHE_HOME", "HOME")}
        command = spawn(os.environ | elsewhere | {"NO_PROXY": "127.0.0.1"}, "db", "start")
        _, errors = command.communicate()
    assert (command.returncode, "Traceback" in errors) == (1, False)
    assert "Check the network, proxy or mirror" in errors
    assert not (tmp_path / "neo4j" / "password").exists()


def test_data_without_its_password_file_is_left_alone(tmp_path):
    (tmp_path / "neo4j/data/databases/system").mkdir(parents=True)
    local = LocalServer(Settings(tmp_path))
    with pytest.raises(Unavailable, match="password is missing"):
        local.start()
    local.release()


@pytest.mark.parametrize("table", [{"heap": "1g\nserver.http.enabled=true"}, {"page_cache": "lots"}, {"heep": "1g"}])
def test_a_bad_setting_is_named_before_anything_starts(tmp_path, table):
    with pytest.raises(InputError, match=rf"\[neo4j\].*{next(iter(table))}"):
        LocalServer(Settings(tmp_path, tables={"neo4j": table})).start()
    assert list(tmp_path.iterdir()) == []


def test_every_jar_has_a_sum_and_a_place_of_its_own():
    jars = java.jars(None)
    assert len({jar.path for jar in jars}) == len(jars) > 200
    assert all(len(bytes.fromhex(jar.sha256)) == 32 and Path(jar.url).suffix == ".jar" for jar in jars)
