"""The hosted server: what runs in Lambda, and what operates a deployed stack."""

__all__ = [
    "api",
    "authorizer",
    "holdings",
    "keys",
    "loader",
    "migration",
    "publish",
    "sam_local",
    "smoke",
    "stack",
]
