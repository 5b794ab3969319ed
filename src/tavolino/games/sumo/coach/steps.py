"""Reasons for a step: the first of these that is true of it, from winning down to earning."""

from typing import Any, cast

from tavolino.coach.reason import because
from tavolino.core.game import Observation
from tavolino.core.position import NOBODY
from tavolino.games.sumo.coach.battles import endings, explain_attack, sure_prize
from tavolino.games.sumo.rules.game import Sumo
from tavolino.games.sumo.rules.position import SumoPosition
from tavolino.games.sumo.solver import forced_wins
from tavolino.specs.parts import Reason


def explain(seen: Observation, position: SumoPosition, action: int) -> Reason | None:
    game, seat = cast(Sumo, seen.game), position.mover.seat
    origin, target = game.action_text(action).split("-")
    moved = forced_wins.after_step(position, action)
    if forced_wins.can_force(moved, seat, position.turn):
        return _win(game, moved, target)
    if forced_wins.leaves_a_win(position, action):
        return because("step.doomed", seat=1 - seat)
    has_reply = position.turn < position.house.turn_limit
    runners = Lie(game, seat).runners(seen.view) if has_reply else set()
    if moved.attack is not None:
        return explain_attack(moved, target, target in runners)
    after = _view(game, moved)
    if target in after["locked"][seat]:
        needed = game.options["coins_to_win"]
        return because("step.locks", space=target, locked=len(after["locked"][seat]), needed=needed)
    follow_up = None if position.second_step else _follow_up(game, moved, target, runners)
    if follow_up:
        return follow_up
    if stopped := runners - Lie(game, seat).runners(after):
        return because("step.blocks", space=target, runner=min(stopped))
    return _gain(seen, after, origin, target)


def _win(game: Sumo, moved: SumoPosition, target: str) -> Reason:
    seat, rival = moved.mover.seat, moved.rival.seat
    if moved.actor == NOBODY:
        return because("step.wins", space=target)
    if moved.attack is not None:
        at_once = sure_prize(endings(moved, seat)) == "wins"
        return because("attack.wins" if at_once else "attack.forces", space=target, seat=rival)
    wins = forced_wins.sure_wins(moved, seat)
    step = min(wins, key=wins.__getitem__)
    coin, space = game.action_text(step).split("-")
    return because("step.wins_next", coin=coin, space=space, attacks=wins[step] > 1)


def _follow_up(game: Sumo, moved: SumoPosition, space: str, runners: set[str]) -> Reason | None:
    """What the coin that has come to this space can do with the turn's second step."""
    lie, view = Lie(game, moved.mover.seat), _view(game, moved)
    if lie.exits(space) & lie.goal - _taken(view):
        return because("step.run", space=space)
    neighbours = sorted(lie.exits(space) & set(view["coins"][moved.rival.seat]))
    for rival in neighbours:
        battle = forced_wins.after_step(moved, game.parse_action(f"{space}-{rival}"))
        if sure_prize(endings(battle, lie.seat)):  # not a win, which `_win` would have told
            return because("step.sets_up", space=space, rival=rival)
    if met := runners.intersection(neighbours):
        return because("step.meets", space=space, runner=min(met))
    return None


def _gain(seen: Observation, after: dict[str, Any], origin: str, target: str) -> Reason | None:
    game, seat, before = cast(Sumo, seen.game), cast(int, seen.seat), seen.view
    lie, theirs = Lie(game, seat), Lie(game, 1 - seat)
    earned = after["stones"][seat] - before["stones"][seat]
    if before["turn"] + 2 > before["turn_limit"]:
        return None  # all of these pay only in a later turn of this seat's
    if target in theirs.runners(after) and origin not in theirs.runners(before):
        return because("step.threatens", space=target)
    if lie.teeters(origin, before) and not lie.teeters(target, after):
        return because("step.safety", space=origin)
    if target == before["board"]["centre"] and earned:
        return because("step.centre", space=target)
    if lie.rows_to_go(target) < lie.rows_to_go(origin):
        return because("step.advance", space=target, rows=lie.rows_to_go(target))
    if earned == 2 and before["coins_moved"] == 1 and origin not in before["moved"]:
        return because("step.stones")
    return None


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


def _view(game: Sumo, position: SumoPosition) -> dict[str, Any]:
    return dict(game.view(position, NOBODY))


def _taken(view: dict[str, Any]) -> set[str]:
    return {*view["coins"][0], *view["coins"][1]}
