"""`tavolino solve wine`: find the strategy, check it, print it and export it."""

import json
import re
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from tavolino.core.errors import OptionError, quoted
from tavolino.core.files import check_writable, write_file, writing
from tavolino.core.game import Game
from tavolino.games.wine.solver.solution import Solution, find, is_solvable
from tavolino.games.wine.solver.standings import Standing, WineRules
from tavolino.games.wine.solver.strategies import file_name
from tavolino.wording import Words

SHOWN_REACH = 0.0005


def solve(
    game: Game, scores: str | None, export: Path | None, rebuild: Path | None, as_json: bool
) -> None:
    rules = WineRules(**game.options)
    standing = rules.opening if scores is None else _standing(scores, rules)
    if export is not None:
        check_writable(export)
    if rebuild is not None:
        _prepare(rebuild, rules)
    words = Words("wine")
    solution = _find(words, rules, afresh=rebuild is not None)
    if rebuild is not None and solution.table is not None:
        with writing(rebuild):
            solution.table.save(rebuild)
    if export is not None:
        write_file(export, json.dumps(solution.export(standing), separators=(",", ":")) + "\n")
    if as_json:
        whole = {"strategy": solution.export(standing)["strategy"]} if rules.players == 2 else {}
        print(json.dumps(solution.summary() | {"round": solution.round(standing)} | whole))
        return
    _print_summary(words, solution)
    if len(standing) > 2:
        _print_round(words, solution.round(standing))
    else:
        _print_duels(
            words, [solution.round(standing)] if scores else solution.export(standing)["strategy"]
        )


def _standing(typed: str, rules: WineRules) -> Standing:
    pairs = re.sub(r"\s*/\s*", "/", typed).replace(",", " ").split()
    found = [re.fullmatch(r"([0-9])/([0-9])", pair) for pair in pairs]
    standing = rules.flipped([(int(match[1]), int(match[2])) for match in found if match])
    if not (all(found) and 2 <= len(found) <= rules.players and min(map(min, standing)) > 0):
        raise OptionError("scores_shape", {"value": quoted(typed), **rules._asdict()}, "wine")
    if not rules.can_arise(standing):
        raise OptionError("scores_unreachable", None, "wine")
    return standing


def _prepare(folder: Path, rules: WineRules) -> None:
    """Refuse before minutes of work, not after."""

    if rules.players == 2 or not is_solvable(rules):
        raise OptionError("no_tables", {"players": rules.players}, "wine")
    with writing(folder):
        folder.mkdir(parents=True, exist_ok=True)
    check_writable(folder / file_name(rules.players))


def _find(words: Words, rules: WineRules, afresh: bool) -> Solution:

    columns = *Progress.get_default_columns(), MofNCompleteColumn()
    with Progress(*columns, console=Console(stderr=True)) as progress:

        def stage(name: str, rounds: int) -> Callable[[int], None]:
            task = progress.add_task(words.say(f"solve.{name}"), total=rounds)
            return partial(progress.advance, task)

        return find(rules, stage, afresh)


def _print_summary(words: Words, solution: Solution) -> None:
    facts = solution.summary() | solution.rules._asdict()
    print(words.say("solve.title", facts))
    print(words.say("solve.method", facts))
    if solution.nash_conv is not None:
        print(words.say("solve.nash_conv", {"value": f"{solution.nash_conv:.1e}"}))
    print(words.say("solve.hard", facts), end="\n\n")


def _print_duels(words: Words, rounds: list[dict[str, Any]]) -> None:
    rows = [[*_scores(each), *each["exact"].values()] for each in rounds]
    print(words.say("solve.duels"))
    _print_table(words.say("solve.duels.columns"), rows)


def _print_round(words: Words, shown: dict[str, Any]) -> None:
    shares = [f"{share:.1%}" for share in shown["shares"]]
    print(words.say("solve.round", {"scores": _scores(shown), "shares": shares}))
    columns = ("if_poisoned", "if_safe", "reach", "poisoned", "drink")
    rows = [
        [" → ".join(map(str, row["path"])), *(f"{row[column]:.1%}" for column in columns)]
        for row in sorted(shown["paths"], key=lambda row: row["path"])
        if row["reach"] > SHOWN_REACH
    ]
    _print_table(words.say("solve.round.columns"), rows)
    print(words.say("solve.round.legend"))


def _scores(shown: dict[str, Any]) -> list[str]:
    return [f"{poisoned}/{safe}" for poisoned, safe in shown["scores"]]


def _print_table(heading: str, rows: list[list[str]]) -> None:
    lines = [heading.split("|"), *rows]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    for first, *rest in lines:
        cells = (cell.rjust(width) for cell, width in zip(rest, widths[1:], strict=True))
        print("  ".join([first.ljust(widths[0]), *cells]))
