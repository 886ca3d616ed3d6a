"""The words of the text being checked, as every stage reads them."""

__all__ = ["claim", "diacritics", "draft", "spelling", "stock_phrases", "wording"]
