"""Results as a table in the terminal."""

from typing import Any

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from tavolino.core.text import printable
from tavolino.lab.results import SECTIONS, Figure, Results, is_uneven, rows, spelled
from tavolino.wording import Words

_LABEL_WIDTH = 42
_COLUMN_WIDTH = 18


def print_results(results: Results, console: Console) -> None:
    title, matches = Words(results["game"]).say("game.title"), results["matches"]
    build = "compiled" if results["compiled"] else "interpreted"
    console.print(Text(f"{title}, seed {results['seed']}, {build}", "bold"))
    abreast = max(1, (console.width - _LABEL_WIDTH) // _COLUMN_WIDTH)
    for start in range(0, len(matches), abreast):
        console.print(_table(matches[start : start + abreast]))
    console.print("In brackets, the 95% interval. * marks one that leaves out an even share.")
    if not rows(matches, "skill"):
        console.print("To see what skill pays, name different bots, or add --ladder.")


def _table(matches: list[dict[str, Any]]) -> Table:
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)
    table.add_column(overflow="fold")
    for match in matches:
        table.add_column(Text(printable(match["label"])), overflow="fold")
    for counted in ("games", "deals"):
        table.add_row(counted.title(), *[f"{match[counted]:,}" for match in matches])
    for section, heading in SECTIONS.items():
        if found := rows(matches, section):
            table.add_section()
            table.add_row(Text(heading, "bold"))
        for label, figures in found:
            table.add_row(Text(f" {printable(label)}"), *map(_cell, figures))
    return table


def _cell(figure: Figure | None) -> Text:
    value, interval = spelled(figure)
    mark = "*" if is_uneven(figure) else ""
    return Text.assemble(value + mark, (f" ({interval})" if interval else "", "dim"))
