"""`python requirements/install.py local`, or `dev`, fills .venv for make. Any Python 3 can run it as far as its refusal."""

import fcntl
import platform
import subprocess
import sys
from pathlib import Path

# onnxruntime has the narrowest builds of the pinned packages. pyproject.toml states the same Pythons.
OLDEST, NEWEST = (3, 11), (3, 14)
OLDEST_MACOS = 14

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"


def refusal(version, machine, macos):
    """Why Masdar cannot be installed with this Python, or None."""
    if not OLDEST <= version <= NEWEST:
        oldest, newest, found = (".".join(map(str, each)) for each in (OLDEST, NEWEST, version))
        return (
            f"Masdar needs a Python from {oldest} to {newest}, and this is {found}."
            " Name another: make run PYTHON=python3.13"
        )
    if macos and machine != "arm64":
        return (
            "Masdar's local model has no build for an Intel Mac, or for an Intel Python under Rosetta."
            " Use an Apple silicon Python, a Linux virtual machine, or a hosted server."
        )
    if macos and int(macos.split(".")[0]) < OLDEST_MACOS:
        return f"Masdar's local model needs macOS {OLDEST_MACOS} or later."
    return None


def install(requirements):
    if not (VENV / "bin" / "pip").exists():
        why = refusal(sys.version_info[:2], platform.machine(), platform.mac_ver()[0])
        if why:
            sys.exit(why)
        subprocess.run([sys.executable, "-m", "venv", str(VENV)], check=True)
    print("Installing Masdar's packages into .venv. This takes a minute or so, once.", flush=True)
    pip = [str(VENV / "bin" / "python"), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    subprocess.run([*pip, "--require-hashes", "--requirement", str(requirements)], check=True)
    subprocess.run([*pip, "--no-deps", "--editable", str(ROOT)], check=True)


def main(name):
    requirements, finished = ROOT / "requirements" / f"{name}.txt", VENV / f"{name}.installed"
    with Path(__file__).open() as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            print("Another make is installing into .venv. Waiting for it to finish.", flush=True)
            fcntl.flock(lock, fcntl.LOCK_EX)
            changed = max(path.stat().st_mtime for path in (requirements, ROOT / "pyproject.toml"))
            if finished.exists() and finished.stat().st_mtime >= changed:
                return
        install(requirements)
        finished.touch()


if __name__ == "__main__":
    try:
        main(sys.argv[1])
    except subprocess.CalledProcessError:
        sys.exit("The installation failed, for the reason above. Run make again to go on.")
    except KeyboardInterrupt:
        sys.exit(130)
