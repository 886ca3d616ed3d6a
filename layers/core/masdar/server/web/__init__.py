"""The web page: its files, and the answers that it draws."""

__all__: list[str] = []
