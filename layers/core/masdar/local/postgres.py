"""A Postgres of Masdar's own, on loopback. The first command to need it starts it, and the last stops it."""

import fcntl
import os
import pwd
import secrets
import shutil
import socket
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from masdar.errors import MasdarError
from masdar.local.conda import install_packages

USUAL_PORT = 54329
_ROOT_FALLBACK = Path("/var/lib/masdar")
_SERVER_SETTINGS = {
    "listen_addresses": "127.0.0.1",
    "unix_socket_directories": "",
    "shared_buffers": "512MB",
    "work_mem": "32MB",
    "maintenance_work_mem": "256MB",
    "max_wal_size": "2GB",
    "random_page_cost": "1.1",
    "jit": "off",
    "max_parallel_workers_per_gather": "0",
    # A parallel index build needs more shared memory than a container's default 64 MB.
    "max_parallel_maintenance_workers": "0",
}


class LocalPostgres:
    def __init__(self, home: Path, usual_port: int = USUAL_PORT) -> None:
        self._home = home
        self._usual_port = usual_port
        # Postgres refuses to run as root.
        self._user = pwd.getpwnam("nobody") if os.geteuid() == 0 else None
        self._is_in_use = False

    @property
    def is_installed(self) -> bool:
        return self._data.exists()

    @property
    def folder(self) -> Path:
        """Where the programs and the data really are."""
        return (self._home / "postgres").resolve()

    @contextmanager
    def running(self) -> Iterator[str]:
        """Yield the server's URL."""
        try:
            self._home.mkdir(parents=True, exist_ok=True)
            users = (self._home / "postgres.users").open("w")
        except OSError as error:
            raise MasdarError(f"Cannot write to {self._home} ({error.strerror}). Set MASDAR_HOME.") from error
        with users:
            try:
                with self._one_at_a_time():
                    fcntl.flock(users, fcntl.LOCK_SH)
                    self._provision()
                    url, self._is_in_use = self._started(), True
                yield url
            finally:
                with self._one_at_a_time():
                    self._is_in_use = False
                    if _is_last_user(users.fileno()) and self._is_running():
                        self.stop()

    def revived(self) -> str:
        """The URL, after starting the server again if it has died while `running`. Its port may have changed."""
        with self._one_at_a_time():
            if not self._is_in_use:
                raise MasdarError("Masdar's Postgres has been stopped.")
            return self._started()

    def _started(self) -> str:
        if not self._is_running():
            self.start(_free_port(self._usual_port))
        return f"postgresql://masdar:{self._password_file.read_text()}@127.0.0.1:{self.port}/postgres"

    @property
    def port(self) -> int:
        return int((self._data / "postmaster.pid").read_text().splitlines()[3])

    def start(self, port: int) -> None:
        options = " ".join(f"-c {name}='{value}'" for name, value in _SERVER_SETTINGS.items())
        log = self._data / "server.log"
        self._run("pg_ctl", "start", "-w", "-t", "600", "-l", log, "-o", f"-p {port} {options}")

    def stop(self) -> None:
        self._run("pg_ctl", "stop", "-w", "-t", "600", "-m", "fast")

    @property
    def _data(self) -> Path:
        return self.folder / "cluster" / "data"

    @property
    def _password_file(self) -> Path:
        return self.folder / "cluster" / "password"

    @contextmanager
    def _one_at_a_time(self) -> Iterator[None]:
        with (self._home / "postgres.lock").open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            yield

    def _provision(self) -> None:
        if not self.folder.exists():
            self._make_folder()
        advice = "Check the network, or set MASDAR_DATABASE_URL to a Postgres that has pgvector."
        install_packages(["postgresql=18", "pgvector>=0.8"], self.folder / "programs", advice)
        if self._data.exists():
            return
        cluster = self._data.parent
        shutil.rmtree(cluster, ignore_errors=True)
        cluster.mkdir(mode=0o700)
        self._password_file.write_text(secrets.token_hex(16))
        if self._user:
            for path in (cluster, self._password_file):
                os.chown(path, self._user.pw_uid, self._user.pw_gid)
        # Renamed when whole, so that an interrupted first start is simply done again.
        fresh = cluster / "fresh"
        options = ["--username=masdar", "--auth=scram-sha-256", "--encoding=UTF8", "--locale=C"]
        self._run("initdb", "-D", fresh, f"--pwfile={self._password_file}", *options)
        fresh.rename(self._data)

    def _make_folder(self) -> None:
        """Make the folder in the home or, if Postgres's user cannot reach that, link to one it can."""
        folder = self._home / "postgres"
        folder.unlink(missing_ok=True)  # a link whose target is gone
        if self._user and self._as_user(["test", "-x", self._home]).returncode != 0:
            if not _ROOT_FALLBACK.exists():
                _make_public_folder(_ROOT_FALLBACK)
            target = _ROOT_FALLBACK / secrets.token_hex(6)
            _make_public_folder(target)
            folder.symlink_to(target)
        else:
            _make_public_folder(folder)

    def _is_running(self) -> bool:
        return self._data.exists() and self._as_user([self._program("pg_ctl"), "status"]).returncode == 0

    def _program(self, name: str) -> Path:
        return self.folder / "programs" / "bin" / name

    def _run(self, program: str, *arguments: str | Path) -> None:
        done = self._as_user([self._program(program), *arguments])
        if done.returncode != 0:
            raise MasdarError(f"{program} failed: {done.stderr.strip()}\nIts files are in {self._data}.")

    def _as_user(self, command: list[str | Path]) -> subprocess.CompletedProcess[str]:
        return subprocess.run(
            command,
            cwd="/",
            env={"PATH": os.environ.get("PATH", os.defpath), "PGDATA": str(self._data), "LC_ALL": "C"},
            user=self._user.pw_uid if self._user else None,
            group=self._user.pw_gid if self._user else None,
            extra_groups=[] if self._user else None,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            errors="replace",
            start_new_session=True,  # A second Ctrl-C must not cut a clean stop short.
            check=False,
        )


def _make_public_folder(folder: Path) -> None:
    folder.mkdir()
    folder.chmod(0o755)


def _is_last_user(lock: int) -> bool:
    try:
        fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    finally:
        fcntl.flock(lock, fcntl.LOCK_UN)
    return True


def _free_port(usual: int) -> int:
    try:
        listener = socket.create_server(("127.0.0.1", usual))
    except OSError:
        listener = socket.create_server(("127.0.0.1", 0))
    with listener:
        return int(listener.getsockname()[1])
