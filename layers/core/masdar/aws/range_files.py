"""Lists of shared addresses that are too long for a parameter. They are built into the layer."""

import json
import re
from pathlib import Path

from masdar.errors import InvalidInput

FOLDER = Path(__file__).parents[2] / "ranges"


def with_files(ranges: str) -> str:
    """`SharedRanges`, with each entry such as `chatgpt.json=300` spelt out as that file's ranges."""
    return re.sub(
        r"([^\s,=]+\.(?:json|txt))=([^\s,]*)",
        lambda entry: ",".join(f"{network}={entry[2]}" for network in _networks(entry[1])),
        ranges,
    )


def _networks(name: str) -> list[str]:
    """From JSON as OpenAI and Google publish it, or from lines of text, in which # begins a comment."""
    try:
        text = (FOLDER / name).read_text("utf-8-sig")
        if name.endswith(".json"):
            found = [each.get("ipv4Prefix") or each["ipv6Prefix"] for each in json.loads(text)["prefixes"]]
        else:
            found = re.sub(r"#.*", "", text).replace(",", " ").split()
    except OSError as error:
        raise InvalidInput(f"{name} is not in the layer. Put it in layers/core/ranges, and build.") from error
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        raise InvalidInput(f"{name} is not a list of address ranges in UTF-8.") from error
    if not found:
        raise InvalidInput(f"{name} holds no address ranges.")
    return found
