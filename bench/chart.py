"""Bar charts as SVG. Each has its own background, so that it reads on a page of any colour."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from html import escape

WIDTH, MARGIN, NAMES_WIDTH, VALUE_WIDTH, LEGEND_STEP = 760, 16, 180, 70, 145
LINE, BAR, GAP = 26, 13, 12

# Blue, orange, grey and pink stay apart for the colour-blind.
STYLE = """
text { font: 13px system-ui, sans-serif; fill: #1f2328; dominant-baseline: central }
.title { font-weight: 600 } .value { font-size: 11px } .page { fill: #fff }
.s0 { fill: #2f81f7 } .s1 { fill: #e08a1e } .s2 { fill: #8c959f } .s3 { fill: #cc79a7 }
@media (prefers-color-scheme: dark) { text { fill: #e6edf3 } .page { fill: #0d1117 } }
"""


@dataclass(frozen=True)
class Panel:
    title: str
    rows: dict[str, list[float]]  # a value for each series; none where the figure does not apply
    show: Callable[[float], str]


def text(x: float, y: float, words: str, kind: str = "name") -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}" class="{kind}">{escape(words)}</text>'


def bar(x: float, middle: float, length: float, series: int) -> str:
    box = f'x="{x:.0f}" y="{middle - BAR // 2:.0f}" width="{length:.1f}" height="{BAR - 2}"'
    return f'<rect {box} class="s{series}"/>'


def draw(panel: Panel, left: float, width: float, tops: dict[str, int]) -> Iterator[str]:
    longest = max(value for values in panel.rows.values() for value in values) or 1
    yield text(left, min(tops.values()) - LINE, panel.title, "title")
    for name, values in panel.rows.items():
        for series, value in enumerate(values):
            y, length = tops[name] + series * BAR, value / longest * (width - VALUE_WIDTH)
            yield bar(left, y, length, series)
            yield text(left + length + 5, y, panel.show(value), "value")


def chart(panels: list[Panel], series: list[str]) -> str:
    """Panels side by side, each to its own scale from zero. A lone series has no legend."""
    shapes, top = [], MARGIN + BAR // 2 + LINE
    if len(series) > 1:
        for i, name in enumerate(series):
            x, y = MARGIN + NAMES_WIDTH + i * LEGEND_STEP, top - LINE
            shapes += [bar(x, y, BAR, i), text(x + BAR + 5, y, name)]
        top += LINE
    step = len(series) * BAR + GAP
    tops = {name: top + i * step for i, name in enumerate(panels[0].rows)}
    shapes += [text(MARGIN, y + (len(series) - 1) * BAR / 2, name) for name, y in tops.items()]
    width = (WIDTH - MARGIN - NAMES_WIDTH) / len(panels)
    for i, panel in enumerate(panels):
        shapes += draw(panel, MARGIN + NAMES_WIDTH + i * width, width, tops)
    height = top + len(tops) * step
    box = f'width="{WIDTH}" height="{height}"'
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" {box} viewBox="0 0 {WIDTH} {height}" role="img">',
        f"<title>{escape('; '.join(panel.title for panel in panels))}</title>",
        f"<style>{STYLE}</style>",
        f'<rect {box} rx="6" class="page"/>',
        *shapes,
        "</svg>\n",
    ]
    return "\n".join(lines)
