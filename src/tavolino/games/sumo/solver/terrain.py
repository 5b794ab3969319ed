"""What a board's shape means for play, worked out once a board."""

from functools import lru_cache
from typing import Final

from mypy_extensions import i64

from tavolino.core.bits import lowest, members
from tavolino.games.sumo.rules.board import Board, Step


class Post:
    """One space, as one side's coin finds it."""

    def __init__(self, steps: list[Step], distance: i64) -> None:
        self.steps = steps
        self.distance = distance  # steps to the other side's home row, on an empty board
        self.around: i64 = 0
        self.near: i64 = 0  # within two steps
        self.in_sight: i64 = 0  # within four
        self.path: i64 = 0  # every space on a shortest way to that row
        self.brinks: i64 = 0  # the neighbours from which a push of one knocks this coin out
        self.ambushes: i64 = 0  # the spaces one step from those
        for step in steps:
            self.around |= step.target
            if step.back.onward is None:
                self.brinks |= step.target


_SPREAD: Final = 67  # the powers of two up to 2**65 all differ modulo 67


class Terrain:
    def __init__(self, board: Board) -> None:
        # The steps between any two spaces, by their numbers.
        self.gaps = [_in_order(_distances(board, 1 << space)) for space in range(len(board.names))]
        self._posts: list[Post] = []
        for goal in reversed(board.homes):
            posts = _survey(board, goal)
            slots = [posts[0]] * _SPREAD
            for space, post in enumerate(posts):
                post.in_sight = sum(1 << at for at, gap in enumerate(self.gaps[space]) if gap <= 4)
                slots[(1 << space) % _SPREAD] = post
            self._posts += slots
        self.longest_road = max([post.distance for post in self._posts])

    def post(self, seat: i64, space: i64) -> Post:
        """`space` is a set of one."""
        return self._posts[seat * _SPREAD + space % _SPREAD]


def _distances(board: Board, goal: i64) -> dict[int, int]:
    """The steps from each space to the nearest of these, nearest first."""
    distances = dict.fromkeys(members(goal), 0)
    reached = list(distances)
    for space in reached:
        for step in board.steps_from[space]:
            neighbour = int(lowest(step.target))
            if neighbour not in distances:
                distances[neighbour] = distances[space] + 1
                reached.append(neighbour)
    return distances


def _in_order(distances: dict[int, int]) -> list[int]:
    return [distances[space] for space in range(len(distances))]


def _survey(board: Board, goal: i64) -> list[Post]:
    distances = _distances(board, goal)
    posts = [Post(steps, distances[space]) for space, steps in enumerate(board.steps_from)]
    for space in distances:
        post = posts[space]
        for step in post.steps:
            beside = posts[lowest(step.target)]
            post.near |= step.target | beside.around
            if step.target & post.brinks:
                post.ambushes |= beside.around
            if beside.distance < post.distance:
                post.path |= step.target | beside.path
    return posts


@lru_cache(maxsize=32)
def terrain_of(board: Board) -> Terrain:
    return Terrain(board)
