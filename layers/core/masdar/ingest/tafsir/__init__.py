"""Reading the commentaries, and leaving out what is not the commentator's."""

__all__ = ["readers"]
