"""Results as one HTML page that needs nothing else."""

import json
from html import escape
from importlib import resources
from typing import Any

from tavolino.core.text import printable
from tavolino.lab.charts import COLOURS, chart
from tavolino.lab.results import SECTIONS, Figure, Results, is_uneven, rows, spelled
from tavolino.wording import Words

Matches = list[dict[str, Any]]

_POLICY = "default-src 'none'; style-src 'unsafe-inline'"
_MOST_CHARTED = 10 * len(COLOURS)
_NOTES = {
    "bots": "What one seat wins on average. The upright line is an even share.",
    "skill": "One seat's win share, less that of a seat of the bot below it.",
    "places": "Counted from whoever starts. The upright line is an even share.",
    "course": "A decision is one action of one seat. The lead changes when one sole leader gives "
    "way to another.",
}
_METHOD = (
    "Each deal is played once for every rotation of the bots, with the same shuffle and dice. "
    "The intervals count deals, not games, as independent. Each holds the true value 95 times "
    "in 100, so of many that seem uneven, a few will be luck. They describe these bots: people "
    "may play otherwise."
)


def as_html(results: Results, command: str) -> str:
    title = f"{Words(results['game']).say('game.title')}: lab report"
    matches: Matches = results["matches"]
    style = resources.files("tavolino.lab").joinpath("report.css").read_text(encoding="utf-8")
    games = sum(match["games"] for match in matches)
    build = "compiled" if results["compiled"] else "interpreted"
    sections = [
        _section("At a glance", _glance(matches)),
        *[_figures(matches, key) for key in SECTIONS if rows(matches, key)],
        _section("What was played", _settings(matches) + f'<p class="note">{_METHOD}</p>'),
    ]
    return (
        '<!doctype html>\n<html lang="en">\n<meta charset="utf-8">\n'
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f"<title>{_text(title)}</title>\n<style>{style}</style>\n<main>\n"
        f"<header><h1>{_text(title)}</h1><p>{games:,} games, seed {results['seed']}, "
        f"Tavolino {results['version']} ({build}). Beside each figure is its 95% interval.</p>"
        f"<pre>{_text(command)}</pre></header>\n{''.join(sections)}</main>\n</html>\n"
    )


def _glance(matches: Matches) -> str:
    items = []
    for match in matches:
        figures = match["measures"].values()
        places = [figure for figure in figures if figure["section"] == "places"]
        uneven = [f"{each['label']} wins {_figure(each)}" for each in places if is_uneven(each)]
        even = f"an even share of {places[0]['even']:.1%}"
        widest = max(
            max(each["high"] - each["even"], each["even"] - each["low"]) for each in places
        )
        told = (
            f"{', '.join(uneven)}, against {even}."
            if uneven
            else f"no place is shown to differ from {even}; an edge of up to "
            f"{100 * widest:.1f} points is not ruled out."
        )
        for each in figures:
            if each["section"] == "skill":
                told += f" Skill, {_text(each['label'])}: {_figure(each)}."
        items.append(f"<li><b>{_text(match['label'])}</b>: {told}</li>")
    return f"<ul>{''.join(items)}</ul>"


def _figures(matches: Matches, key: str) -> str:
    body = f'<p class="note">{_NOTES[key]}</p>' if key in _NOTES else ""
    for start in range(0, len(matches), len(COLOURS)):
        group = matches[start : start + len(COLOURS)]
        found, labels = rows(group, key), [match["label"] for match in group]
        # Means are in many units, so only shares have an axis in common.
        shares = [row for row in found if any(each and each["kind"] != "mean" for each in row[1])]
        name = f"{SECTIONS[key]}, from match {start + 1}" if start else SECTIONS[key]
        drawn = chart(name, labels, shares) if start < _MOST_CHARTED else ""
        cells = [(label, [_figure(each) for each in figures]) for label, figures in found]
        body += _scrolling(name, drawn + _table(labels, cells))
    return _section(SECTIONS[key], body)


def _settings(matches: Matches) -> str:
    body = ""
    for start in range(0, len(matches), len(COLOURS)):
        group = matches[start : start + len(COLOURS)]
        cells = [
            ("Games", [f"{match['games']:,}" for match in group]),
            ("Deals", [f"{match['deals']:,}" for match in group]),
            ("Bots", [_text(", ".join(match["bots"])) for match in group]),
            *[
                (option, [_option(match["options"][option]) for match in group])
                for option in group[0]["options"]
            ],
        ]
        table = _table([match["label"] for match in group], cells)
        body += _scrolling(f"Settings, from match {start + 1}", table)
    return body


def _option(value: Any) -> str:
    if isinstance(value, str):
        return "<pre>" + "\n".join(map(_text, value.split("\n"))) + "</pre>"
    if isinstance(value, dict):
        return "<br>".join(f"{_text(key)}: {_option_text(each)}" for key, each in value.items())
    return _option_text(value)


def _option_text(value: Any) -> str:
    return _text(json.dumps(value).strip("[]").replace('"', ""))


def _table(columns: list[str], lines: list[tuple[str, list[str]]]) -> str:
    """The columns and the lines' labels are text; the cells are markup."""
    head = "".join(f'<th scope="col">{_text(column)}</th>' for column in columns)
    body = "".join(
        f'<tr><th scope="row">{_text(label)}</th><td>{"</td><td>".join(cells)}</td></tr>\n'
        for label, cells in lines
    )
    return f"<table><thead><tr><td></td>{head}</tr></thead><tbody>\n{body}</tbody></table>"


def _figure(figure: Figure | None) -> str:
    value, interval = spelled(figure)
    shown = f"<strong>{value}</strong>" if is_uneven(figure) else value
    return f"{shown} <small>({interval})</small>" if interval else shown


def _scrolling(name: str, markup: str) -> str:
    return f'<div class="scroll" role="group" tabindex="0" aria-label="{name}">{markup}</div>'


def _section(heading: str, markup: str) -> str:
    return f"<section><h2>{heading}</h2>\n{markup}</section>\n"


def _text(text: str) -> str:
    return escape(printable(text))
