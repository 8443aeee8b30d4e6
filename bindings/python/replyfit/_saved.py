"""Opens what the package has stored."""

import json
from collections.abc import Mapping
from typing import Any

from ._error import ReplyfitError


def parse_saved(saved: object, what: str) -> Any:
    try:
        return json.loads(saved) if isinstance(saved, str | bytes) else saved
    except (ValueError, RecursionError):
        raise ReplyfitError("invalid_state", f"{what} is not JSON") from None


def check_fields(value: object, what: str, **types: type) -> None:
    for name, expected in types.items():
        if not (isinstance(value, Mapping) and isinstance(value.get(name), expected)):
            raise ReplyfitError("invalid_state", f'{what} has no valid "{name}"')


def read_saved(saved: object, what: str, version: int, **types: type) -> Any:
    """`saved`, parsed if it is text, once it is seen to have this version and these fields."""
    value = parse_saved(saved, what)
    if not (isinstance(value, Mapping) and value.get("version") == version):
        raise ReplyfitError("invalid_state", f'{what} must be an object with "version": {version}')
    check_fields(value, what, **types)
    return value
