"""The rules of Penny Sumo."""

from typing import Any, Final

from mypy_extensions import i64

from tavolino.core.bits import count, lowest
from tavolino.core.position import NOBODY, Position
from tavolino.games.sumo.rules import events
from tavolino.games.sumo.rules.board import BID, PASS, Board, Step
from tavolino.games.sumo.rules.picture import COINS
from tavolino.games.sumo.rules.schema import Earning, Phase, Stop

NO_BID: Final = -1

_BOTH: Final[tuple[int, ...]] = tuple(range(2))
_PASS_ONLY: Final = [PASS]
_BIDS_UP_TO: Final = [[BID + bid for bid in range(pool + 1)] for pool in range(16)]


class HouseRules:
    """The options, as numbers."""

    def __init__(self, options: dict[str, Any]) -> None:
        self.max_stones: i64 = options["max_stones"]
        self.second_player_stones: i64 = options["second_player_stones"]
        self.turn_limit: i64 = options["turn_limit"]
        self.coins_to_win: i64 = options["coins_to_win"]
        self.knockouts_to_win: i64 = options["knockouts_to_win"]


class Side:
    def __init__(self, seat: i64, coins: i64, goal: i64, stones: i64, bid: i64) -> None:
        self.seat = seat
        self.coins = coins
        self.goal = goal  # the other side's home row, where this side's coins lock (S5)
        self.stones = stones
        self.bid = bid

    def copy(self) -> "Side":
        return Side(self.seat, self.coins, self.goal, self.stones, self.bid)

    def locked(self) -> i64:
        return self.coins & self.goal


class SumoPosition(Position):
    def __init__(self, board: Board, house: HouseRules, mover: Side, rival: Side) -> None:
        super().__init__(2, mover.seat)
        self.board = board
        self.house = house
        self.mover = mover
        self.rival = rival
        self.turn: i64 = 1
        self.second_step = False
        self.moved: i64 = 0  # where the coins that moved this turn now stand
        self.coins_moved: i64 = 0
        self.barred: Step | None = None  # S3
        self.attack: Step | None = None  # the step being fought over

    def copy(self) -> "SumoPosition":
        mover, rival = self.mover.copy(), self.rival.copy()
        twin = SumoPosition(self.board, self.house, mover, rival)
        twin.actor = self.actor
        twin.winners = self.winners
        twin.turn = self.turn
        twin.second_step = self.second_step
        twin.moved = self.moved
        twin.coins_moved = self.coins_moved
        twin.barred = self.barred
        twin.attack = self.attack
        return twin

    def side(self, seat: i64) -> Side:
        return self.mover if seat == self.mover.seat else self.rival

    def actors(self) -> tuple[int, ...]:
        return _BOTH if self._both_to_bid() else super().actors()

    def is_to_act(self, seat: i64) -> bool:
        return seat == self.actor or (seat == 1 and self._both_to_bid())

    def _both_to_bid(self) -> bool:
        return self.attack is not None and self.mover.bid == NO_BID and self.rival.bid == NO_BID

    def legal(self, seat: i64) -> list[int]:
        if self.attack is not None:  # S6
            return _BIDS_UP_TO[self.side(seat).stones]
        own = self.mover.coins
        free = own & ~self.mover.goal
        steps: list[int] = []
        while free:  # S2, S3
            for step in self.board.steps_from[lowest(free)]:
                if not step.target & own and step is not self.barred:
                    steps.append(step.action)
            free &= free - 1
        return steps or _PASS_ONLY  # S4

    def play(self, seat: i64, action: i64) -> None:
        attack = self.attack
        if attack is not None:
            self._bid(self.side(seat), action - BID, attack)
        elif action == PASS:
            events.passed(self.log, seat)
            self._end_step(None)
        else:
            step = self.board.step(action)
            if step.target & self.rival.coins:  # S6
                self.attack = step
                self.actor = 0
                events.stepped(self.log, "attacked", self.board, seat, step)
            else:
                events.stepped(self.log, "moved", self.board, seat, step)
                self._move(self.mover, step.origin, step.target)
                self._end_step(step)

    def _bid(self, side: Side, stones: i64, attack: Step) -> None:
        side.bid = stones
        events.bid(self.log, side.seat, stones)
        mover, rival = self.mover, self.rival
        if mover.bid == NO_BID or rival.bid == NO_BID:
            self.actor = 1 - side.seat
            return
        events.battle(self.log, self.side(0).bid, self.side(1).bid)
        margin = mover.bid - rival.bid
        mover.stones -= mover.bid
        rival.stones -= rival.bid
        mover.bid = rival.bid = NO_BID
        self.attack = None
        if margin > 0:
            self._win_battle(mover, rival, attack, margin)
        elif margin < 0:
            self._win_battle(rival, mover, attack.back, -margin)
        self._end_step(attack if mover.coins & attack.target else None)

    def _win_battle(self, winner: Side, loser: Side, shove: Step, margin: i64) -> None:
        if self._push_loser(loser, shove, margin) and not shove.origin & winner.goal:  # S8
            events.stepped(self.log, "followed", self.board, winner.seat, shove)
            self._move(winner, shove.origin, shove.target)

    def _push_loser(self, loser: Side, shove: Step, margin: i64) -> bool:
        """S7. Says whether the coin left its space."""
        coins = self.mover.coins | self.rival.coins
        space, slide = shove.target, shove.onward
        stop: Stop | None = "locked" if space & loser.goal else None
        while stop is None:
            if slide is None:
                space, stop = 0, "edge"
            elif slide.target & coins:
                stop = "blocked"
            else:
                space, slide = slide.target, slide.onward
                margin -= 1
                stop = "locked" if space & loser.goal else None if margin else "spent"
        if space == shove.target:
            events.held(self.log, self.board, loser.seat, space, stop)
            return False
        events.pushed(self.log, self.board, loser.seat, shove, space, stop)
        self._move(loser, shove.target, space)
        return True

    def _move(self, side: Side, origin: i64, target: i64) -> None:
        """Take a coin to `target`, which is 0 for a knock-out."""
        side.coins = side.coins & ~origin | target
        if not self.moved & origin:  # S10
            self.coins_moved += 1
        self.moved = self.moved & ~origin | target
        if target & self.board.centre:  # S9
            self._earn(side, 1, "centre")
        if target & side.goal:
            events.locked(self.log, self.board, side.seat, target)

    def _earn(self, side: Side, earned: i64, reason: Earning) -> None:
        gained = min(earned, self.house.max_stones - side.stones)  # S11
        side.stones += gained
        events.stones(self.log, side.seat, reason, earned, gained, side.stones)

    def _end_step(self, completed: Step | None) -> None:
        """`completed` is the step, if its coin reached the space that it aimed at."""
        mover, rival = self.mover, self.rival
        self.barred = None
        if self._has_won(mover, rival):
            self.finish(1 << mover.seat)
        elif self._has_won(rival, mover):
            self.finish(1 << rival.seat)
        elif self.second_step:
            self._end_turn()
        else:
            self.second_step = True
            self.actor = mover.seat
            if completed is not None:
                self.barred = completed.back

    def _has_won(self, side: Side, other: Side) -> bool:
        """S12."""
        if count(side.locked()) >= self.house.coins_to_win:
            return True
        return COINS - count(other.coins) >= self.house.knockouts_to_win

    def _end_turn(self) -> None:
        if self.coins_moved:  # S10
            self._earn(self.mover, self.coins_moved, "turn")
        self.moved = self.coins_moved = 0
        if self.turn == self.house.turn_limit:  # S13
            self.finish(0)
            return
        self.turn += 1
        self.second_step = False
        self.mover, self.rival = self.rival, self.mover
        self.actor = self.mover.seat
        events.turn(self.log, self.actor, self.turn)

    def phase(self) -> Phase:
        return "over" if self.actor == NOBODY else "step" if self.attack is None else "battle"
