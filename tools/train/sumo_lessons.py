"""Self-play for Penny Sumo's `level8`: positions, with the share that the mover should expect."""

from tavolino.bots.search.matrix import draw
from tavolino.core.position import NOBODY
from tavolino.games.sumo.solver.tree import follow

EFFORT = 12
SLIPS = 0.04  # the share of random steps, which take play to new ground
EARLY_SLIPS = 0.5  # and in each side's first turn
SIDE_LINES = 0.5  # the share of decisions at which a random choice is looked into as well
FORESIGHT = 0.85  # λ: how much of a target comes from later in the game
LONGEST = 60  # turns


def self_play(game, new_search, rng):
    position, line, lessons = game.start(), [], []
    while position.actor != NOBODY and position.turn < LONGEST:
        search = new_search(position, rng)
        search.run(EFFORT)
        root, battle = search.root, search.root.battle
        lessons += _from_the_tree(position, root, rng)
        if rng.random() < SIDE_LINES:
            lessons += _side_line(_after(position, rng.pick(root.edges).action), new_search, rng)
        slips = battle is None and rng.random() < (EARLY_SLIPS if position.turn < 3 else SLIPS)
        luck = 0.0
        if battle is None:
            choice = (rng.pick(root.edges) if slips else search.best_step()).action
        else:
            choice = draw(battle.rows, rng) * len(battle.columns) + draw(battle.columns, rng)
            luck = root.edges[choice].value - root.value
        line.append((position, root.value, luck, slips))
        position = _after(position, choice)

    return lessons + _along(line, position.share(0) if position.actor == NOBODY else None)


def _along(line, later):
    """λ-returns, back from seat 0's share at the end, if there was one.

    The luck of each pair of bids averages nothing, so taking it out removes only noise.
    """
    lessons = []
    for position, value, luck, slips in reversed(line):
        seat = position.mover.seat
        if later is not None and not slips:
            value += FORESIGHT * (_seen_by(seat, later) - luck - value)
        lessons.append((position, value))
        later = _seen_by(seat, value)
    return lessons


def _seen_by(seat, share):
    return 1 - share if seat else share


def _from_the_tree(position, node, rng):
    """A position that the search has already valued, so that it costs nothing more."""
    lessons = []
    while opened := [edge for edge in node.edges if edge.visits and edge.node]:
        edge = rng.pick(opened)
        position, node = _after(position, edge.action), edge.node
        lessons.append((position, node.value))
    return [rng.pick(lessons)] if lessons else []


def _side_line(position, new_search, rng):
    """Search judges many positions that good play never reaches, so those are taught too."""
    if position.actor == NOBODY:
        return []
    search = new_search(position, rng)
    search.run(3)
    return [(position, search.root.value)]


def _after(position, choice):
    position = position.copy()
    follow(position, choice)
    return position
