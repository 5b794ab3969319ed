"""Estimates and their intervals, drawn as inline SVG."""

import io
import re
import textwrap
import warnings
from html import escape
from typing import Any

from tavolino.core.text import printable
from tavolino.extras import needs
from tavolino.lab.results import Figure

with needs("lab"):
    import matplotlib
    from matplotlib.figure import Figure as Canvas
    from matplotlib.ticker import MaxNLocator, PercentFormatter

COLOURS = ["#1d4b9e", "#b9482a", "#5c7a26", "#a37400", "#7a3f8f", "#11787d"]
MARKERS = "osD^vP"
_STYLE: Any = {
    "svg.fonttype": "none",
    "font.size": 9.5,
    "text.parse_math": False,  # a dollar sign in a name is a dollar sign
    "text.color": "#2e1d13",
    "xtick.color": "#685241",
    "ytick.color": "#2e1d13",
    "axes.edgecolor": "#927a5f",
}


def chart(title: str, series: list[str], found: list[tuple[str, list[Figure | None]]]) -> str:
    """A line for each measure, with a dot and a whisker for each of the matches in `series`."""
    lines = [
        (label, [(at, each) for at, each in enumerate(figures) if each and each["low"] is not None])
        for label, figures in found
    ]
    lines = [line for line in lines if line[1]]
    if not lines:
        return ""
    with matplotlib.rc_context(_STYLE | {"svg.hashsalt": title}), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph")  # the browser draws the text, in its own fonts
        drawn = io.StringIO()
        _draw(series, lines).savefig(
            drawn,
            format="svg",
            transparent=True,
            bbox_inches="tight",
            metadata=dict.fromkeys(("Creator", "Date", "Format", "Type")),
        )
    return _inline(drawn.getvalue(), title)


def _draw(series: list[str], lines: list[tuple[str, list[tuple[int, Figure]]]]) -> Canvas:
    height = sum(len(dots) + 1 for _, dots in lines)
    canvas = Canvas(figsize=(5.6, 0.15 * height + 0.2))
    axes = canvas.add_axes((0, 0, 1, 1))
    handles, middles, top = {}, [], 0
    for _, dots in lines:
        for y, (at, figure) in enumerate(dots, top + 1):
            colour, marker = COLOURS[at % len(COLOURS)], MARKERS[at % len(MARKERS)]
            axes.plot([figure["low"], figure["high"]], [y, y], color=colour, lw=2, alpha=0.55)
            [handles[at]] = axes.plot(figure["value"], y, marker, color=colour, ms=5, clip_on=False)
            if figure["even"] is not None:
                reach = 1.0 if len(dots) == 1 else 0.5
                axes.plot([figure["even"]] * 2, [y - reach, y + reach], color="#2e1d13", lw=0.9)
        middles.append(top + (len(dots) + 1) / 2)
        top += len(dots) + 1
        axes.axhline(top, color="#dfcdab", lw=0.6)
    axes.set_yticks(middles, [_short(label) for label, _ in lines])
    axes.set_ylim(top, 0)
    axes.tick_params(axis="y", length=0)
    axes.spines[["top", "left", "right"]].set_visible(False)
    axes.grid(axis="x", color="#efe2c8", lw=0.6)
    axes.xaxis.set_major_locator(MaxNLocator(7, steps=[1, 2, 5, 10]))
    if lines[0][1][0][1]["kind"] != "mean":
        axes.xaxis.set_major_formatter(PercentFormatter(1))
    if len(series) > 1:
        axes.legend(
            [handles[at] for at in sorted(handles)],
            [_short(series[at]) for at in sorted(handles)],
            loc="upper left",
            bbox_to_anchor=(1.02, 1),
            frameon=False,
        )
    return canvas


def _short(label: str) -> str:
    return textwrap.fill(printable(label), 44, max_lines=1, placeholder="…")


def _inline(svg: str, title: str) -> str:
    """Without the XML preamble, and without the ids that every chart would repeat."""
    size = re.search(r'viewBox="0 0 ([\d.]+) ([\d.]+)"', svg)
    assert size is not None
    body = re.sub(r'<g id="[^"]*"', "<g", svg[svg.index(">", size.end()) + 1 :])
    label = f'role="img" aria-label="{escape(title)}: the figures of the table below"'
    return f'<svg {size[0]} width="{float(size[1]) * 1.4:.0f}" {label}>{body}'
