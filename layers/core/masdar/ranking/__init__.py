"""Words, vectors and their fusion."""

__all__ = [
    "arabic",
    "arrays",
    "bm25",
    "corpus_store",
    "embedder",
    "english",
    "evidence",
    "fusion",
    "gemini",
    "lexicon",
    "lexicon_store",
    "phrases",
    "query_vectors",
    "semantic",
    "stored_index",
    "types",
    "vector_store",
]
