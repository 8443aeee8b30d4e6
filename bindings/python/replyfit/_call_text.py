"""A tool call as one line of plain text. The npm package writes the same line."""

import json
import re
from collections.abc import Mapping

from ._json import to_json

_LONG_VALUE = 80
_PLAIN_NAME = re.compile(r"[A-Za-z_][A-Za-z0-9_.-]*")
# What could break the line, reorder it or pass unseen, and spaces enough to push text to a new one.
_DECEPTIVE = re.compile(
    r" {9,}|[\x7f-\xa0\xad\u034f\u061c\u115f\u1160\u1680\u17b4\u17b5\u180b-\u180f\u2000-\u200f"
    r"\u2028-\u202f\u205f-\u206f\u2800\u3000\u3164\ud800-\udfff\ufe00-\ufe0f\ufeff\uffa0"
    r"\ufff0-\ufffb\U0001bca0-\U0001bca3\U0001d173-\U0001d17a\U000e0000-\U000e0fff]"
)
# Where a long line wraps, "2. " could come to stand at the start of a row.
_ITEM_NUMBER = re.compile(r"(?<=[0-9])\.(?= )")


def _escape(match: re.Match[str]) -> str:
    if match[0].startswith(" "):
        return f"\\s{{{len(match[0])}}}"
    code = ord(match[0])
    return f"\\u{{{code:x}}}" if code > 0xFFFF else f"\\u{code:04x}"


def _quoted(text: str) -> str:
    visible = _DECEPTIVE.sub(_escape, json.dumps(text, ensure_ascii=False))
    return _ITEM_NUMBER.sub(r"\\.", visible)


def name_text(name: str) -> str:
    return name if _PLAIN_NAME.fullmatch(name) else _quoted(name)


def _fields_text(fields: Mapping[str, object]) -> str:
    """Sorted, since a store may reorder keys; long values last, so that they bury nothing."""
    texts = [f"{name_text(key)}: {_value_text(value)}" for key, value in fields.items()]
    return ", ".join(sorted(texts, key=lambda text: (len(text) > _LONG_VALUE, text)))


def _value_text(value: object) -> str:
    if isinstance(value, dict):
        return f"{{{_fields_text(value)}}}"
    if isinstance(value, list):
        return f"[{', '.join(map(_value_text, value))}]"
    return _quoted(value) if isinstance(value, str) else json.dumps(value)


def call_text(name: str, args: object) -> str:
    plain = json.loads(to_json(args, f"the arguments of {name_text(name)}"))
    inside = _fields_text(plain) if isinstance(plain, dict) else _value_text(plain)
    return f"{name_text(name)}({inside})"
