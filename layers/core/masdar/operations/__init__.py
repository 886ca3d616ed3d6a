"""What each method of the API takes, checked in one way for Python, MCP, REST and the command line."""

from masdar.operations.arguments import ANY_CASE, Arguments, parse

__all__ = ["ANY_CASE", "Arguments", "parse"]
