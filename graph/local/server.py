"""Starting, finding and stopping the server of one home."""

import os
import secrets
import socket
import subprocess
import sys
import time
from pathlib import Path
from typing import Annotated, BinaryIO

import msgspec

from ...core.errors import Unavailable
from ...core.settings import Settings
from . import locks

_START_SECONDS = 600  # recovery after a crash replays the transaction log
_LAUNCHES = 2  # another program may take the free port before Neo4j binds it

_Size = Annotated[str, msgspec.Meta(pattern=r"^[1-9][0-9]*[mMgG]\Z")]


class Options(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """The table `[neo4j]`."""

    idle_minutes: Annotated[float, msgspec.Meta(ge=0)] = 30  # 0: never stop
    heap: _Size | None = None  # None: to fit the machine
    page_cache: _Size | None = None
    mirror: Annotated[str, msgspec.Meta(pattern=r"^https?://")] | None = None


class Running(msgspec.Struct, frozen=True):
    pid: int
    port: int

    @property
    def uri(self) -> str:
        return f"bolt://127.0.0.1:{self.port}"


class LocalServer:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self.folder = settings.home / "neo4j"
        self.password_file = self.folder / "password"
        self.log = self.folder / "console.log"
        self._state = self.folder / "server.json"
        self._server_lock = self.folder / "server.lock"  # held by Neo4j
        self._supervisor_lock = self.folder / "supervisor.lock"  # held by the supervisor
        self._control_lock = self.folder / "control.lock"  # held while starting or stopping
        self._users_lock = self.folder / "users.lock"  # shared by all who use the server
        self._use: BinaryIO | None = None

    def status(self) -> Running | None:
        running = self._last_launch()
        return running if running and locks.is_held(self._server_lock) else None

    def start(self) -> Running:
        """The server, started if need be. It does not count as idle until `release`."""
        options = self._settings.section("neo4j", Options)
        try:
            self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._use = self._use or locks.acquire(self._users_lock, shared=True)
            with locks.acquire(self._control_lock):
                with self._users_lock.open("r+b") as users:  # in place, which works on a full disk too
                    users.write(f"{options.idle_minutes * 60:<32}".encode())
                return self._start(options)
        except OSError as error:
            message = f"Cannot run Neo4j in {self.folder}: {error}. Make room there, or set SAIDWHEN_HOME elsewhere."
            raise Unavailable(message, code="neo4j_not_started") from error

    def release(self) -> None:
        if self._use:
            self._use.close()
            self._use = None

    def stop(self, *, only_if_failed: bool = False) -> bool:
        """Whether there was a server to stop."""
        from .supervisor import has_failed, terminate

        if not self.folder.is_dir():
            return False
        with locks.acquire(self._control_lock):
            running = self.status()
            if not running or (only_if_failed and not has_failed(self.folder)):
                return False
            terminate(running.pid, self.folder)
            locks.acquire(self._server_lock).close()  # its last thread may outlive its process id
            return True

    def password(self) -> str:
        return self.password_file.read_text("utf-8").strip()

    def _last_launch(self) -> Running | None:
        try:
            return msgspec.json.decode(self._state.read_bytes(), type=Running)
        except (FileNotFoundError, NotADirectoryError, msgspec.DecodeError):
            return None

    def _free_port(self) -> int:
        """The last one if possible, so that an address that someone has noted stays good."""
        last = self._last_launch()
        try:
            vacant = socket.create_server(("127.0.0.1", last.port if last else 0))
        except OSError:
            vacant = socket.create_server(("127.0.0.1", 0))
        with vacant:
            return vacant.getsockname()[1]

    def _start(self, options: Options) -> Running:
        if not self.password_file.exists():
            self._set_password(options)
        if (running := self.status()) and self._comes_up(running):
            return running
        for _ in range(_LAUNCHES):
            if self._comes_up(running := self._launch(options)):
                return running
        raise self._failure("Neo4j stopped while starting")

    def _comes_up(self, running: Running) -> bool:
        if not locks.is_held(self._supervisor_lock):
            script = str(Path(__file__).with_name("supervisor.py"))
            arguments = [str(running.pid), str(self._users_lock)]
            locks.launch_holder(self._supervisor_lock, [sys.executable, "-P", script, *arguments], self.log)
        deadline = time.monotonic() + _START_SECONDS
        while locks.is_held(self._server_lock):
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", running.port)) == 0:
                    return True
            if time.monotonic() > deadline:
                raise self._failure(f"Neo4j did not answer within {_START_SECONDS} s")
            time.sleep(0.1)
        return False

    def _launch(self, options: Options) -> Running:
        from . import java

        if locks.is_held(self._server_lock):
            raise self._failure(f"Neo4j is running, but {self._state} is lost. End its Java process and try again")
        command = java.command(options.heap, options.mirror)
        print("Starting Neo4j...", file=sys.stderr)
        port = self._free_port()
        self._configure(port, options)
        # The last server's supervisor may linger for a moment; the new one gets a lock file of its own.
        for leftover in (self._state, self._supervisor_lock, self.log):
            leftover.unlink(missing_ok=True)
        command += ["org.neo4j.server.CommunityEntryPoint", f"--home-dir={self.folder}"]
        command += [f"--config-dir={self.folder}", "--console-mode"]
        running = Running(locks.launch_holder(self._server_lock, command, self.log), port)
        try:
            self._state.write_bytes(msgspec.json.encode(running))
        except OSError:
            from .supervisor import terminate

            terminate(running.pid, self.folder)  # nobody could find it again
            raise
        return running

    def _configure(self, port: int, options: Options) -> None:
        template = Path(__file__).with_name("neo4j.conf").read_text("ascii")
        # Left alone, the cache grows with the store, up to half of the memory that the heap leaves.
        cache = f"server.memory.pagecache.size={options.page_cache}\n" if options.page_cache else ""
        (self.folder / "neo4j.conf").write_text(template.format(port=port) + cache, "ascii")

    def _set_password(self, options: Options) -> None:
        from . import java

        if (self.folder / "data" / "databases" / "system").exists():
            message = f"{self.password_file} is missing, and Neo4j's data needs it. Restore it from a copy of the home."
            raise Unavailable(message, code="neo4j_password")
        command = java.command(options.heap, options.mirror)
        self._configure(0, options)
        draft = self.folder / "password.new"
        draft.touch(mode=0o600)
        draft.write_text(secrets.token_hex(24) + "\n", "ascii")
        # The tool reads the @file itself, which keeps the password out of the process list.
        command += ["org.neo4j.cli.AdminTool", "dbms", "set-initial-password", f"@{draft.name}"]
        environment = os.environ | {"NEO4J_HOME": str(self.folder), "NEO4J_CONF": str(self.folder)}
        with self.log.open("wb") as log:
            done = subprocess.run(
                command, stdin=subprocess.DEVNULL, stdout=log, stderr=log, cwd=self.folder, env=environment
            )
        if done.returncode:
            raise self._failure("Neo4j's password could not be set")
        draft.replace(self.password_file)

    def _failure(self, what: str) -> Unavailable:
        message = f"{what}. See {self.log}, and check free disk, memory and the table [neo4j] in saidwhen.toml."
        return Unavailable(message, code="neo4j_not_started")
