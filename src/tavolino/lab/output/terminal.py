"""Results as tables in the terminal."""

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from tavolino.core.text import printable
from tavolino.lab.fair import LOOKS
from tavolino.lab.output import figures
from tavolino.lab.output.figures import Column, Figure
from tavolino.lab.stats.results import Results
from tavolino.wording import Words

_LABEL_WIDTH = 42
_COLUMN_WIDTHS = {"matches": 18, "comparisons": 28}


def print_results(results: Results, console: Console) -> None:
    game, words = results["game"], Words(results["game"])
    if "fair" in results:
        _print_fair(results, words, console)
        return
    build = "compiled" if results["compiled"] else "interpreted"
    console.print(Text(f"{words.say('game.title')}, seed {results['seed']}, {build}", "bold"))
    for part, width in _COLUMN_WIDTHS.items():
        abreast = max(1, (console.width - _LABEL_WIDTH) // width)
        for start in range(0, len(results[part]), abreast):
            console.print(_table(game, results[part][start : start + abreast]))
    told = [words.say("lab.legend", results), words.say("lab.opening", results)]
    if not figures.rows(results["matches"], "skill") and not results["verdicts"]:
        told.append(words.say("lab.skill_hint"))
    for sentence in told:
        console.print(Text(sentence), soft_wrap=True)
    for sentence in figures.conclusions(results["warnings"], results["verdicts"]):
        console.print(Text("\n" + printable(sentence), "bold"), soft_wrap=True)


def _print_fair(results: Results, words: Words, console: Console) -> None:
    console.print(Text(printable(results["fair"]["sentence"]), "bold"), soft_wrap=True)
    found = figures.rows(results["matches"], "places")
    table = Table("", "Games", *(label for label, _ in found), box=box.SIMPLE_HEAD, pad_edge=False)
    for at, match in enumerate(results["matches"]):
        label, games = Text(printable(match["label"])), f"{match['games']:,}"
        table.add_row(label, games, *(cell(row[at]) for _, row in found))
    for column in table.columns:
        column.overflow = "fold"
    console.print(table)
    told = [words.say("lab.fair.legend", {"looks": len(LOOKS)}), words.say("lab.opening", results)]
    for sentence in told + results["warnings"]:
        console.print(Text(printable(sentence)), soft_wrap=True)


def _table(game: str, columns: list[Column]) -> Table:
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)
    are_matches = "games" in columns[0]
    table.add_column("" if are_matches else "Differences", overflow="fold")
    for column in columns:
        table.add_column(Text(printable(column["label"])), overflow="fold")
    for label, cells in figures.count_rows(columns) if are_matches else ():
        table.add_row(label, *cells)
    for section, heading in figures.sections(game).items():
        if found := figures.rows(columns, section):
            table.add_section()
            table.add_row(Text(heading, "bold"))
        for label, row in found:
            table.add_row(Text(f" {printable(label)}"), *map(cell, row))
        if section == "course" and are_matches:
            table.add_section()
            table.add_row(Text(figures.length_heading(game), "bold"))
            for label, cells in figures.length_rows(columns):
                table.add_row(f" {label}", *cells)
    return table


def cell(figure: Figure | None) -> Text:
    value, interval = figures.spelled(figure)
    mark = "*" if figures.is_uneven(figure) else ""
    return Text.assemble(value + mark, (f" ({interval})" if interval else "", "dim"))
