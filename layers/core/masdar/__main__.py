"""The `masdar` command."""

import io
import os
import sys
from importlib.util import find_spec


def main() -> None:
    if not (find_spec("click") and find_spec("rich") and find_spec("platformdirs")):
        sys.exit("The masdar command needs the `local` extra. In a clone: pip install '.[local]'")
    # A search's one small matrix product loses by being split between threads.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if isinstance(sys.stdout, io.TextIOWrapper):  # Results hold Arabic, whatever the locale.
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")
    from masdar.cli.main import cli

    cli(prog_name="masdar")


if __name__ == "__main__":
    main()
