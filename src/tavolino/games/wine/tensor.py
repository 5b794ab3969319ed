"""Wine of Sicily for learners. docs/environments.md describes each block."""

from typing import Any, Final

from tavolino.core.game import Game, Observation
from tavolino.games.wine.rules.position import PHASES

_WHOLE: Final = 60  # every limit divides it


def layout(game: Game) -> dict[str, tuple[int, ...]]:
    players, options = game.players, game.options
    return {
        "seat": (players,),
        "phase": (len(PHASES),),
        "goblet": (2,),
        "sommelier": (players,),
        "holder": (players,),
        "path": (players, players),
        "seen": (players,),
        "out": (players,),
        "poisoned": (players, options["poison_limit"] + 1),
        "safe": (players, options["safe_limit"] + 1),
        "own_drinks": (2,),
        "sommelier_drinks": (2,),
    }


def scales(game: Game) -> dict[str, int]:
    """What stands for 1 in each block that holds more than flags."""
    return dict.fromkeys(["own_drinks", "sommelier_drinks"], _WHOLE)


def longest(game: Game) -> tuple[int, int]:
    """Bounds on a game's decisions, and on its chance steps."""
    options = game.options
    rounds: int = game.players * (options["poison_limit"] + options["safe_limit"] - 1)
    return rounds * 2 * game.players, 1


def out_of_play(view: dict[str, Any]) -> list[int]:
    """The seats that can no longer act or win."""
    return [seat for seat, each in enumerate(view["seats"]) if each["out"]]


def writer(game: Game, starts: dict[str, int]) -> "Writer":
    return Writer(game, starts)


class Writer:
    def __init__(self, game: Game, starts: dict[str, int]) -> None:
        self.players = game.players
        self.at = starts

    def write(self, seen: Observation, cells: bytearray) -> None:
        view, at = seen.view, self.at
        cells[at["phase"] + PHASES.index(view["phase"])] = 1
        if view["goblet"] is not None:
            cells[at["goblet"] + int(view["goblet"] == "safe")] = 1
        if view["holder"] is not None:
            cells[at["holder"] + view["holder"]] = 1
        path: list[int] = view["path"]
        for place, holder in enumerate(path[: self.players]):
            cells[at["path"] + place * self.players + holder] = 1
        poison_limit: int = view["poison_limit"]
        safe_limit: int = view["safe_limit"]
        seats: list[dict[str, Any]] = view["seats"]
        for seat, each in enumerate(seats):
            cells[at["poisoned"] + seat * (poison_limit + 1) + each["poisoned"]] = 1
            cells[at["safe"] + seat * (safe_limit + 1) + each["safe"]] = 1
            if each["seen"]:
                cells[at["seen"] + seat] = 1
            if each["out"]:
                cells[at["out"] + seat] = 1
        for who, block, drinks in (
            (seen.seat, "seat", "own_drinks"),
            (view["sommelier"], "sommelier", "sommelier_drinks"),
        ):
            if who is not None:
                cells[at[block] + who] = 1
                cells[at[drinks]] = seats[who]["poisoned"] * _WHOLE // poison_limit
                cells[at[drinks] + 1] = seats[who]["safe"] * _WHOLE // safe_limit
