"""Finds the code in the docs."""

import re
from pathlib import Path

AGENTS_PAGE = Path(__file__).resolve().parents[2] / "docs/agents.md"


def blocks(path, language):
    return re.findall(rf"^```{language}\n(.*?)^```", path.read_text(), re.DOTALL | re.MULTILINE)


def agents_example(language, holding):
    (code,) = [code for code in blocks(AGENTS_PAGE, language) if holding in code]
    return code
