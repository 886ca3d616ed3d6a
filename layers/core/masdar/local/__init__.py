"""Postgres and the embedding model for a laptop."""

__all__ = ["environment", "onnx_embedder"]
