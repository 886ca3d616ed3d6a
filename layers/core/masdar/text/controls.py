"""Text from a file must not be able to move a terminal's cursor, or to add a field to a record."""

# Line ends and tabs stay. Each other control becomes a space, so that offsets still hold.
_BLANKS = dict.fromkeys({*range(32), *range(127, 160)} - {ord("\n"), ord("\t")}, " ")


def without_controls(text: str) -> str:
    return text.translate(_BLANKS)
