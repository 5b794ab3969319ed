"""Penny Sumo as its players see it: views, reasons and sampling."""

import re
from typing import Any, cast

from mypy_extensions import i64

from tavolino.core.bits import count, members
from tavolino.core.game import Game, Observation
from tavolino.core.position import Position
from tavolino.core.rng import Rng
from tavolino.core.rules import Cause
from tavolino.games.sumo.rules import schema
from tavolino.games.sumo.rules.board import BID, PASS, Board
from tavolino.games.sumo.rules.options import OPTIONS
from tavolino.games.sumo.rules.picture import COINS
from tavolino.games.sumo.rules.position import NO_BID, HouseRules, Side, SumoPosition


class Sumo(Game):
    def __init__(self, rules: int, options: dict[str, Any]) -> None:
        max_stones: int = options["max_stones"]
        texts = ["pass", *[f"bid {stones}" for stones in range(max_stones + 1)]]
        board = Board(options["board"], len(texts))
        texts += [board.text(step) for step in board.steps]
        super().__init__("sumo", rules, 2, options, texts, OPTIONS)
        self.board = board
        self.house = HouseRules(options)

    def start(self) -> SumoPosition:
        """S1."""
        board = self.board
        pennies = Side(0, board.starts[0], board.homes[1], 0, NO_BID)
        dimes = Side(1, board.starts[1], board.homes[0], self.house.second_player_stones, NO_BID)
        return SumoPosition(board, self.house, pennies, dimes)

    def view(self, position: Position, seat: i64) -> schema.View:
        sumo, board = cast(SumoPosition, position), self.board
        sides = [sumo.side(0), sumo.side(1)]
        return {
            "phase": sumo.phase(),
            "board": {
                "shape": board.shape,
                "columns": board.columns,
                "rows": board.rows,
                "centre": board.name(board.centre) if board.centre else None,
                "spaces": board.names.copy(),
            },
            "coins": [board.names_of(side.coins) for side in sides],
            "locked": [board.names_of(side.locked()) for side in sides],
            "knocked_out": [COINS - count(side.coins) for side in sides],
            "stones": [side.stones for side in sides],
            "mover": sumo.mover.seat,
            "turn": sumo.turn,
            "step": 2 if sumo.second_step else 1,
            "max_stones": self.house.max_stones,
            "turn_limit": self.house.turn_limit,
            "moved": board.names_of(sumo.moved),
            "coins_moved": sumo.coins_moved,
            "barred": None if sumo.barred is None else board.text(sumo.barred),
            "battle": _battle_view(sumo, seat),
        }

    def result(self, position: Position) -> schema.Result:
        sumo = cast(SumoPosition, position)
        winners = members(sumo.winners)
        if not winners:
            return {"reason": "turn_limit", "winners": winners}
        locked = count(sumo.side(winners[0]).locked()) >= self.house.coins_to_win
        return {"reason": "locked" if locked else "knockouts", "winners": winners}

    def standing(self, position: Position, seat: i64) -> float | None:
        """S14."""
        sumo, house = cast(SumoPosition, position), self.house
        locked = count(sumo.side(seat).locked())
        knocked_out = COINS - count(sumo.side(1 - seat).coins)
        return max(
            float(locked) / float(house.coins_to_win),
            float(knocked_out) / float(house.knockouts_to_win),
        )

    def refusal(self, position: Position, seat: i64, action: i64) -> Cause:
        sumo, board = cast(SumoPosition, position), self.board
        bids = BID <= action < board.first_step
        if bids != (sumo.attack is not None):
            return "not_this_step", {"phase": sumo.phase()}
        if bids:
            return "bid_beyond_pool", {"stones": sumo.side(seat).stones}
        if action == PASS:
            return "must_step", {}
        step = board.step(action)
        if not step.origin & sumo.mover.coins:
            return "no_coin_there", {"space": board.name(step.origin)}
        if step.origin & sumo.mover.goal:
            return "coin_is_locked", {"space": board.name(step.origin)}
        fault = "own_coin_there" if step.target & sumo.mover.coins else "no_step_back"
        return fault, {"space": board.name(step.target)}

    def misreading(self, text: str) -> Cause | None:
        if re.fullmatch(r"bid ?-?[0-9]+", text):
            return "bid_beyond_limit", {"max_stones": self.house.max_stones}
        if re.fullmatch(r"[a-z][0-9]-[a-z][0-9]", text):
            origin, target = text.split("-")
            for space in (origin, target):
                if space not in self.board.names:
                    return "no_such_space", {"space": space}
            return "not_neighbours", {"from": origin, "to": target}
        return None

    def invent_history(self, seen: Observation, rng: Rng) -> list[tuple[int, int]]:
        history: list[tuple[int, int]] = []
        for event in seen.events_since(0):
            kind = event["type"]
            if kind in ("moved", "attacked"):
                history.append((event["seat"], self.parse_action(f"{event['from']}-{event['to']}")))
            elif kind == "passed":
                history.append((event["seat"], PASS))
            elif kind == "bid":
                stones = event["stones"]
                if stones is None:  # a guess, which the reveal corrects unless it is still sealed
                    stones = rng.below(seen.view["stones"][event["seat"]] + 1)
                history.append((event["seat"], BID + stones))
            elif kind == "battle":
                history[-2:] = [(seat, BID + event["bids"][seat]) for seat, _ in history[-2:]]
        return history


def _battle_view(sumo: SumoPosition, seat: i64) -> schema.BattleView | None:
    attack = sumo.attack
    if attack is None:
        return None
    own = sumo.side(seat).bid if seat >= 0 else NO_BID
    return {
        "from": sumo.board.name(attack.origin),
        "to": sumo.board.name(attack.target),
        "has_bid": [sumo.side(0).bid != NO_BID, sumo.side(1).bid != NO_BID],
        "bid": None if own == NO_BID else own,
    }
