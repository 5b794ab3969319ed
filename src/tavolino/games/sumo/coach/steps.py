"""Reasons for a step: the first of these that is true of it, from winning down to waiting."""

from typing import Any, cast

from tavolino.coach.reason import because
from tavolino.core.game import State
from tavolino.games.sumo.coach.battles import endings, explain_attack, sure_prize
from tavolino.games.sumo.rules.game import Sumo
from tavolino.specs.parts import Reason


def explain(state: State, seat: int, action: int) -> Reason:
    before = state.observe(None).view
    origin, target = state.game.action_text(action).split("-")
    moved = _after(state, seat, action)
    after, lie = moved.observe(None).view, Lie(cast(Sumo, state.game), seat)
    runners = lie.runners(before)
    if after["battle"]:
        return explain_attack(moved, seat, target in runners)
    if moved.returns()[seat] == 1:
        return because("step.wins", space=target)
    if target in after["locked"][seat]:
        return because("step.locks", space=target)
    if before["step"] == 1 and lie.exits(target) & lie.goal - _taken(after):
        return because("step.run", space=target)
    neighbours = sorted(lie.exits(target) & set(after["coins"][1 - seat]))
    if before["step"] == 1:
        for rival in neighbours:
            battle = _after(moved, seat, state.game.parse_action(f"{target}-{rival}"))
            if prize := sure_prize(endings(battle, seat)):
                return because("step.sets_up", space=target, rival=rival, prize=prize)
    if stopped := runners - lie.runners(after):
        return because("step.blocks", space=target, runner=min(stopped), seat=1 - seat)
    if before["step"] == 1 and (met := runners.intersection(neighbours)):
        return because("step.meets", space=target, runner=min(met))
    theirs = Lie(cast(Sumo, state.game), 1 - seat)
    if target in theirs.runners(after) and origin not in theirs.runners(before):
        return because("step.threatens", space=target, seat=1 - seat)
    if lie.teeters(origin, before) and not lie.teeters(target, after):
        return because("step.safety", space=origin, seat=1 - seat)
    has_room = before["stones"][seat] < before["max_stones"]
    if target == before["board"]["centre"] and has_room:
        return because("step.centre", space=target)
    if lie.rows_to_go(target) < lie.rows_to_go(origin):
        return because("step.advance", space=target, rows=lie.rows_to_go(target))
    earns_two = before["step"] == 2 and before["coins_moved"] == 1 and origin not in before["moved"]
    if earns_two and after["stones"][seat] - before["stones"][seat] == 2:
        return because("step.stones")
    return because("step.wait", rows=lie.rows_to_go(target) - lie.rows_to_go(origin))


class Lie:
    """The lie of the board from one seat's side, by the names of its spaces."""

    def __init__(self, game: Sumo, seat: int) -> None:
        self.board, self.seat = game.board, seat
        self.home = set(self.board.names_of(self.board.homes[seat]))
        self.goal = set(self.board.names_of(self.board.homes[1 - seat]))

    def exits(self, space: str) -> set[str]:
        steps = self.board.steps_from[self.board.names.index(space)]
        return {self.board.name(step.target) for step in steps}

    def rows_to_go(self, space: str) -> int:
        return int(self.board.rows) - int(space[1:]) if self.seat == 0 else int(space[1:]) - 1

    def runners(self, view: dict[str, Any]) -> set[str]:
        """The rival's coins that could walk into this seat's home row in one turn."""
        taken, found = _taken(view), set()
        for coin in set(view["coins"][1 - self.seat]) - self.home:
            near = self.exits(coin) - taken
            if self.home & near.union(*(self.exits(space) - taken for space in near)):
                found.add(coin)
        return found

    def teeters(self, space: str, view: dict[str, Any]) -> bool:
        """Whether a neighbour of the rival's has the edge straight behind this coin."""
        rivals = set(view["coins"][1 - self.seat]) - self.home
        steps = self.board.steps_from[self.board.names.index(space)]
        return any(self.board.name(s.target) in rivals and s.back.onward is None for s in steps)


def _after(state: State, seat: int, action: int) -> State:
    moved = state.clone()
    moved.apply(seat, action)
    return moved


def _taken(view: dict[str, Any]) -> set[str]:
    return {*view["coins"][0], *view["coins"][1]}
