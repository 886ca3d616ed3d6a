"""Search by topic: a question becomes weighted Arabic terms, and the library's index ranks pages by them."""

__all__ = ["evidence", "names", "particles", "question", "ranking", "translator", "vocabulary"]
