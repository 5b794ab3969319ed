"""Results as one HTML page that needs nothing else."""

import json
from typing import Any

from tavolino.core.text import printable
from tavolino.extras import needs
from tavolino.lab.output import charts, figures
from tavolino.lab.output.figures import Column
from tavolino.lab.stats.results import Results
from tavolino.wording import Words

with needs("lab"):
    import jinja2

_ABREAST = len(charts.COLOURS)
_MOST_CHARTED = 10  # groups of columns


def as_html(results: Results, command: str) -> str:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("tavolino.lab.output", "."),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        finalize=_shown,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters["option_text"] = _option_text
    environment.tests["uneven"] = figures.is_uneven
    return environment.get_template("report.html").render(
        results,
        words=Words(results["game"]),
        command=command,
        groups=_groups,
        most_charted=_MOST_CHARTED,
        figures=figures,
        charts=charts,
    )


def _groups(columns: list[Column]) -> list[list[Column]]:
    return [columns[start : start + _ABREAST] for start in range(0, len(columns), _ABREAST)]


def _shown(value: object) -> object:
    """Markup, which is a kind of `str`, stays as it is."""
    return printable(value) if type(value) is str else value


def _option_text(value: Any) -> str:
    return json.dumps(value).strip("[]").replace('"', "")
