"""The equilibrium for `tavolino solve` and `tavolino measure`: found, checked and put in words."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from tavolino.core.errors import OptionError, quoted
from tavolino.core.files import check_writable, write_file, writing
from tavolino.core.game import Game
from tavolino.games.wine.solver.exploit import exploit
from tavolino.games.wine.solver.solution import Solution, find, is_solvable
from tavolino.games.wine.solver.standings import Standing, WineRules
from tavolino.games.wine.solver.strategies import file_name
from tavolino.specs.parts import Solved, Stage
from tavolino.wording import Words

__all__ = ["exploit", "solve"]

SHOWN_REACH = 0.0005


def solve(
    game: Game, scores: str | None, export: Path | None, rebuild: Path | None, stage: Stage
) -> Solved:
    rules = WineRules(**game.options)
    standing = rules.opening if scores is None else _standing(scores, rules)
    if export is not None:
        check_writable(export)
    if rebuild is not None:
        _prepare(rebuild, rules)
    words = Words("wine")
    solution = find(rules, stage, rebuild is not None)
    if rebuild is not None and solution.table is not None:
        with writing(rebuild):
            solution.table.save(rebuild)
    if export is not None:
        write_file(export, json.dumps(solution.export(standing), separators=(",", ":")) + "\n")
    whole = {"strategy": solution.export(standing)["strategy"]} if rules.players == 2 else {}
    shown = solution.round(standing)
    if len(standing) > 2:
        details = _round_lines(words, shown)
    else:
        details = _duel_lines(words, [shown] if scores else whole["strategy"])
    lines = [*_summary_lines(words, solution), "", *details]
    return Solved(solution.summary() | {"round": shown} | whole, lines)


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


def _summary_lines(words: Words, solution: Solution) -> Iterator[str]:
    facts = solution.summary() | solution.rules._asdict()
    yield words.say("solve.title", facts)
    yield words.say("solve.method", facts)
    if solution.nash_conv is not None:
        yield words.say("solve.nash_conv", {"value": f"{solution.nash_conv:.1e}"})
    yield words.say("solve.hard", facts)


def _duel_lines(words: Words, rounds: list[dict[str, Any]]) -> Iterator[str]:
    rows = [[*_scores(each), *each["exact"].values()] for each in rounds]
    yield words.say("solve.duels")
    yield from _table_lines(words.say("solve.duels.columns"), rows)


def _round_lines(words: Words, shown: dict[str, Any]) -> Iterator[str]:
    shares = [f"{share:.1%}" for share in shown["shares"]]
    yield words.say("solve.round", {"scores": _scores(shown), "shares": shares})
    columns = ("if_poisoned", "if_safe", "reach", "poisoned", "drink")
    rows = [
        [" → ".join(map(str, row["path"])), *(f"{row[column]:.1%}" for column in columns)]
        for row in sorted(shown["paths"], key=lambda row: row["path"])
        if row["reach"] > SHOWN_REACH
    ]
    yield from _table_lines(words.say("solve.round.columns"), rows)
    yield words.say("solve.round.legend")


def _scores(shown: dict[str, Any]) -> list[str]:
    return [f"{poisoned}/{safe}" for poisoned, safe in shown["scores"]]


def _table_lines(heading: str, rows: list[list[str]]) -> Iterator[str]:
    lines = [heading.split("|"), *rows]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    for first, *rest in lines:
        cells = (cell.rjust(width) for cell, width in zip(rest, widths[1:], strict=True))
        yield "  ".join([first.ljust(widths[0]), *cells])
