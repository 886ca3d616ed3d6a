"""How to run this installation's `masdar` command from any shell."""

import os
import shlex
import shutil
import sys
from functools import cache
from pathlib import Path


@cache
def invocation() -> tuple[str, ...]:
    """The program, by its whole path, and the arguments that come before a command's own."""
    for script in (Path(sys.argv[0]), Path(sys.executable).with_name("masdar")):
        if script.name == "masdar" and script.is_file():
            return (str(script.absolute()),)
    return (sys.executable, "-m", "masdar")


def with_runnable_commands(text: str) -> str:
    """Advice names a `masdar command`, but a clone's is not on the PATH."""
    if "`masdar " not in text:
        return text
    on_path = shutil.which("masdar")
    if on_path and Path(on_path).samefile(invocation()[0]):
        return text
    home = os.environ.get("MASDAR_HOME", "").strip()
    setting = f"MASDAR_HOME={shlex.quote(str(Path(home).expanduser().absolute()))} " if home else ""
    return text.replace("`masdar ", f"`{setting}{shlex.join(invocation())} ")
