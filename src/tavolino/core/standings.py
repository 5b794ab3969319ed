"""Who leads a game that is not over: for a tournament's bell, and for the lab."""

from tavolino.core.game import Game, State
from tavolino.core.position import Position

Standings = list[float | None]


def standings_at(game: Game, position: Position) -> Standings:
    """Each seat's standing. The highest leads, and None is out of the running."""
    return [game.standing(position, seat) for seat in range(game.players)]


def last_settled(state: State) -> Position:
    """The latest position at which standings could be taken."""
    game = state.game
    if game.is_settled(state.position):
        return state.position
    position = game.start()
    settled = position.copy()
    for seat, action in state.history():
        position.play(seat, action)
        if game.is_settled(position):
            settled = position.copy()
    return settled


def standings_over_time(state: State) -> list[Standings]:
    """The standings at the start, and after each change."""
    game = state.game
    position = game.start()
    found = [standings_at(game, position)]
    for seat, action in state.history():
        position.play(seat, action)
        if game.is_settled(position):
            standings = standings_at(game, position)
            if standings != found[-1]:
                found.append(standings)
    return found


def leaders(standings: Standings) -> list[int]:
    """The seats with the highest standing; none if no seat has one."""
    running = [standing for standing in standings if standing is not None]
    if not running:
        return []
    best = max(running)
    return [seat for seat, standing in enumerate(standings) if standing == best]
