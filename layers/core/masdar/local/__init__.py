"""Postgres and the embedding model for a laptop."""

__all__ = ["environment", "invocation", "onnx_embedder"]
