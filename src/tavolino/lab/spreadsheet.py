"""Results as CSV: a row for each measure of each match."""

import csv
import io

from tavolino.core.text import printable
from tavolino.lab.results import Results

_FIGURES = ("value", "low", "high")


def as_csv(results: Results) -> str:
    swept = list(results["matches"][0]["swept"])
    sheet = io.StringIO()
    writer = csv.writer(sheet, lineterminator="\n")
    writer.writerow(["game", "match", *swept, "bots", "games", "deals", "measure", *_FIGURES])
    for match in results["matches"]:
        texts = [results["game"], match["label"], *match["swept"].values(), " ".join(match["bots"])]
        about = [*map(_inert, texts), match["games"], match["deals"]]
        for key, figure in match["measures"].items():
            writer.writerow([*about, _inert(key), *[figure[end] for end in _FIGURES]])
    return sheet.getvalue()


def _inert(text: str) -> str:
    """A spreadsheet would run text that begins like a formula."""
    text = printable(text)
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text
