"""Tables, figures with their units, and the generated parts of a page."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from processes import ROOT, BenchError

DOCS = ROOT / "docs"


def table(headings: Sequence[str], rows: Iterable[Sequence[str]], text_columns: int = 1) -> str:
    """Columns are padded, so that a terminal shows a table too. Figures go to the right."""
    lines = [headings, *rows]
    widths = [max(4, *map(len, column)) for column in zip(*lines, strict=True)]
    rule = ["-" * (w - 1) + ("-" if i < text_columns else ":") for i, w in enumerate(widths)]

    def line(cells: Sequence[str]) -> str:
        padded = (
            cell.ljust(widths[i]) if i < text_columns else cell.rjust(widths[i])
            for i, cell in enumerate(cells)
        )
        return f"| {' | '.join(padded)} |"

    return "\n".join(map(line, [headings, rule, *lines[1:]]))


def figure(value: float) -> str:
    return f"{value:.1f}" if value < 100 else f"{value:,.0f}"


def times(ratio: float) -> str:
    return f"{figure(ratio)}×"


def duration(seconds: float) -> str:
    return f"{figure(seconds * 1e6)} µs" if seconds < 1e-3 else f"{figure(seconds * 1e3)} ms"


def size(count: float) -> str:
    if count < 1 << 10:
        return f"{count:.0f} B"
    return f"{figure(count / (1 << 10))} KiB" if count < 1 << 20 else f"{count / (1 << 20):.1f} MiB"


def rewrite(page: Path, parts: dict[str, str]) -> None:
    """Puts each text between the page's <!-- name --> and <!-- /name -->."""
    if not page.is_file():
        raise BenchError(f"{page} does not exist")
    text = page.read_text(encoding="utf-8")
    for name, part in parts.items():
        opening, closing = f"<!-- {name} -->", f"<!-- /{name} -->"
        found = re.search(f"{opening}(.*?){closing}", text, re.DOTALL)
        if not found:
            raise BenchError(f"{page} has no {opening} followed by {closing}")
        text = f"{text[: found.start(1)]}\n\n{part}\n\n{text[found.end(1) :]}"
    page.write_text(text, encoding="utf-8")
