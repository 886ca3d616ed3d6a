"""One module for each `masdar` command, named after it, with a click `command`."""

__all__: list[str] = []
