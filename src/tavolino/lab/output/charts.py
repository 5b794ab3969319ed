"""Estimates and their intervals, drawn as inline SVG."""

import io
import re
import textwrap
import warnings
from collections.abc import Callable, Sequence
from typing import Any

from tavolino.core.text import printable
from tavolino.extras import needs
from tavolino.lab.output.figures import Column, Figure, Row

with needs("lab"):
    import matplotlib
    from markupsafe import Markup
    from matplotlib.axes import Axes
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


def intervals(title: str, columns: list[Column], found: list[Row]) -> Markup:
    """A line for each measure, with a dot and a whisker for each column."""
    lines = [
        (label, [(at, each) for at, each in enumerate(figures) if each and _has_an_axis(each)])
        for label, figures in found
    ]
    lines = [line for line in lines if line[1]]
    labels = [column["label"] for column in columns]
    return _inline(title, lambda: _draw_intervals(labels, lines)) if lines else Markup()


def lengths(title: str, matches: list[Column]) -> Markup:
    """A box plot for each match, with whiskers at the 10th and 90th percentiles."""
    return _inline(title, lambda: _draw_lengths(matches))


def by_value(title: str, key: str, matches: list[Column]) -> Markup:
    """The first player's share at each value of an option, with a line for each line-up."""
    return _inline(title, lambda: _draw_by_value(key, matches))


def _draw_by_value(key: str, matches: list[Column]) -> Canvas:
    canvas = Canvas(figsize=(5.6, 2.6))
    axes = canvas.add_axes((0, 0, 1, 1))
    values = sorted({int(match["swept"][key]) for match in matches})
    lineups = len(matches) // len(values)
    for at in range(lineups):
        own, colour = matches[at::lineups], COLOURS[at % len(COLOURS)]
        firsts = [match["measures"]["place.1"] for match in own]
        xs = [value + 0.08 * (at - (lineups - 1) / 2) for value in values]
        low, share, high, even = (
            [f[end] for f in firsts] for end in ("low", "value", "high", "even")
        )
        axes.vlines(xs, low, high, color=colour, lw=2, alpha=0.55)
        name = _short(" v ".join(dict.fromkeys(own[0]["bots"])))
        axes.plot(xs, share, marker=MARKERS[at % len(MARKERS)], color=colour, lw=1, label=name)
    axes.plot(values, even, color="#2e1d13", lw=0.9, label="an even share")
    axes.set(xlabel=key, ylabel="Wins of the first to play")
    axes.xaxis.set_major_locator(MaxNLocator(integer=True))
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.spines[["top", "right"]].set_visible(False)
    axes.legend(frameon=False)
    return canvas


def _has_an_axis(figure: Figure) -> bool:
    """Means are in many units, so only shares have an axis in common."""
    return figure["low"] is not None and figure["kind"] in ("share", "gap")


def _draw_lengths(matches: list[Column]) -> Canvas:
    canvas = Canvas(figsize=(5.6, 0.3 * len(matches) + 0.2))
    axes = canvas.add_axes((0, 0, 1, 1))
    for y, (match, colour) in enumerate(zip(matches, COLOURS, strict=False)):
        spread = match["lengths"]
        for low, high, width in (("p10", "p90", 1.5), ("p25", "p75", 9)):
            ends = [spread[low], spread[high]]
            axes.plot(ends, [y, y], color=colour, lw=width, alpha=0.55, solid_capstyle="butt")
        axes.plot(spread["median"], y, "|", color=colour, ms=13, mew=2)
    axes.set_xlim(left=0)
    axes.set_ylim(len(matches) - 0.4, -0.6)
    _label(axes, range(len(matches)), [match["label"] for match in matches])
    return canvas


def _draw_intervals(series: list[str], lines: list[tuple[str, list[tuple[int, Figure]]]]) -> Canvas:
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
    axes.set_ylim(top, 0)
    _label(axes, middles, [label for label, _ in lines])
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


def _label(axes: Axes, heights: Sequence[float], labels: list[str]) -> None:
    axes.set_yticks(heights, [_short(label) for label in labels])
    axes.tick_params(axis="y", length=0)
    axes.spines[["top", "left", "right"]].set_visible(False)
    axes.grid(axis="x", color="#efe2c8", lw=0.6)
    axes.xaxis.set_major_locator(MaxNLocator(7, steps=[1, 2, 5, 10]))


def _short(label: str) -> str:
    return textwrap.fill(printable(label), 36, max_lines=2, placeholder="…")


def _inline(title: str, draw: Callable[[], Canvas]) -> Markup:
    """Without the XML preamble, and without the ids that every chart would repeat."""
    with matplotlib.rc_context(_STYLE | {"svg.hashsalt": title}), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph")  # the browser draws the text, in its own fonts
        drawn = io.StringIO()
        draw().savefig(
            drawn,
            format="svg",
            transparent=True,
            bbox_inches="tight",
            metadata=dict.fromkeys(("Creator", "Date", "Format", "Type")),
        )
    svg = drawn.getvalue()
    size = re.search(r'viewBox="(0 0 ([\d.]+) [\d.]+)"', svg)
    assert size is not None
    body = re.sub(r'<g id="[^"]*"', "<g", svg[svg.index(">", size.end()) + 1 :])
    tag = Markup('<svg viewBox="{}" width="{:.0f}" role="img" aria-label="{}, as in the table">')
    return tag.format(size[1], float(size[2]) * 1.4, title) + Markup(body)
