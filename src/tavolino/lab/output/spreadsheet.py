"""Results as CSV: a row for each measure of each match, or a row for each game."""

import csv
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from tavolino.core.files import writing
from tavolino.core.text import as_cell
from tavolino.lab.run.checkpoint import Checkpoint
from tavolino.lab.stats.results import Results

_FIGURES = ("value", "low", "high")
_WHOLE = re.compile("0|[1-9][0-9]{0,14}")  # a swept count stays a number


def write_csv(path: Path, rows: Iterable[list[Any]]) -> None:
    # Without the byte order mark, Excel reads the file in the system's own code page.
    with writing(path), path.open("w", encoding="utf-8-sig", newline="") as file:
        writer = csv.writer(file, lineterminator="\n")
        for row in rows:
            writer.writerow([as_cell(cell) if isinstance(cell, str) else cell for cell in row])


def measure_rows(results: Results) -> Iterator[list[Any]]:
    swept = results["matches"][0]["swept"]
    yield ["game", "match", *swept, "bots", "games", "deals", "measure", *_FIGURES]
    for match in results["matches"]:
        about = [*_named(results, match), " ".join(match["bots"]), match["games"], match["deals"]]
        for key, figure in match["measures"].items():
            yield [*about, key, *[figure[end] for end in _FIGURES]]


def game_rows(results: Results, checkpoint: Checkpoint) -> Iterator[list[Any]]:
    every, swept = checkpoint.experiment.series, results["matches"][0]["swept"]
    # The largest table has every column that the others have.
    columns = max(([*row.cells] for _, row in checkpoint.spool), key=len)
    record = ["record"] if checkpoint.keep.records else []
    yield ["game", "match", *swept, "deal", "rotation", *columns, *record]
    for series, (variant, deal, rotation, cells) in checkpoint.spool:
        if deal >= every[series].deals[variant]:  # left by a run that was begun again
            continue
        about = _named(results, results["matches"][variant * len(every) + series])
        file = [every[series].matches[variant].record_name(deal, rotation)] if record else []
        yield [*about, deal, rotation, *map(cells.get, columns), *file]


def _named(results: Results, match: dict[str, Any]) -> list[str | int]:
    swept = [int(each) if _WHOLE.fullmatch(each) else each for each in match["swept"].values()]
    return [results["game"], match["label"], *swept]
