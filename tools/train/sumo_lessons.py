"""Self-play for Penny Sumo's `level8`: positions, with the share that the mover should expect."""

from typing import NamedTuple

from tavolino.bots.search.matrix import draw
from tavolino.core.position import NOBODY
from tavolino.games.sumo.solver.tree import follow

SLIPS = 0.04  # the share of random steps, which take play to new ground
EARLY_SLIPS = 0.5  # and in each side's first turn
SIDE_LINES = 0.5  # the share of decisions at which a random choice is looked into as well
FORESIGHT = 0.85  # λ: how much of a target comes from later in the game
LONGEST = 60  # turns


class Depth(NamedTuple):
    effort: int
    side_effort: int  # for a side line
    tree_lessons: int  # taken from inside each search
    least_visits: int  # that such a position must have had


QUICK = Depth(effort=12, side_effort=3, tree_lessons=1, least_visits=1)
DEEP = Depth(effort=72, side_effort=12, tree_lessons=4, least_visits=6)


def self_play(game, new_search, rng, depth):
    position, line, lessons = game.start(), [], []
    while position.actor != NOBODY and position.turn < LONGEST:
        search = new_search(position, rng)
        search.run(depth.effort)
        root, battle = search.root, search.root.battle
        inside = list(_searched_below(position, root, depth.least_visits))
        for _ in range(min(len(inside), depth.tree_lessons)):
            lessons.append(inside.pop(rng.below(len(inside))))
        if rng.random() < SIDE_LINES:
            aside = _after(position, rng.pick(root.edges).action)
            lessons += _side_line(aside, new_search, rng, depth.side_effort)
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


def _searched_below(position, node, least_visits):
    """Positions that the search has already valued, so that they cost nothing more."""
    for edge in node.edges:
        if edge.visits >= least_visits and edge.node:
            after = _after(position, edge.action)
            yield after, edge.node.value
            yield from _searched_below(after, edge.node, least_visits)


def _side_line(position, new_search, rng, effort):
    """Search judges many positions that good play never reaches, so those are taught too."""
    if position.actor == NOBODY:
        return []
    search = new_search(position, rng)
    search.run(effort)
    return [(position, search.root.value)]


def _after(position, choice):
    position = position.copy()
    follow(position, choice)
    return position
