"""Games for learners: chance is drawn unseen, and each observation is a row of counts."""

from collections.abc import Callable
from typing import Any, SupportsIndex

from mypy_extensions import i64

from tavolino.core.errors import IllegalAction
from tavolino.core.game import Game
from tavolino.core.playout import play_chance
from tavolino.core.rng import Rng
from tavolino.core.tensor import Cells, TensorWriter

NewWriter = Callable[[Game, list[int]], TensorWriter]  # for these seats


class Episode:
    def __init__(
        self, game: Game, new_writer: NewWriter, seats: list[int], history: list[tuple[int, int]]
    ) -> None:
        self.new_writer = new_writer
        self.seats = seats
        self.writer = new_writer(game, seats)
        self.state = game.new_state()
        self.writer.follow(self.state.position)
        for seat, action in history:
            self.state.apply(seat, action)

    def actor(self) -> i64:
        """Sealed bids become two turns, the first unseen. NOBODY once it is over."""
        return self.state.position.actor

    def step(self, seat: i64, action: SupportsIndex, rng: Rng) -> None:
        self.state.apply(int(seat), action)
        play_chance(self.state, rng)

    def write(self, seat: i64, cells: Cells) -> None:
        self.writer.observe(self.state, seat, cells)

    def write_mask(self, seat: i64, cells: Cells) -> None:
        start = cells.reserve(self.state.game.num_actions)
        for action in self.state.offered(seat):
            cells.put(start + action, 1)

    def __reduce__(self) -> tuple[Any, ...]:
        return Episode, (self.state.game, self.new_writer, self.seats, self.state.history())


def deal(game: Game, new_writer: NewWriter, rng: Rng) -> Episode:
    """A new game at its first decision, followed for every seat."""
    episode = Episode(game, new_writer, list(range(game.players)), [])
    play_chance(episode.state, rng)
    return episode


class Rows:
    """For each game of a batch: the seat to act, what it sees, and what it may do."""

    def __init__(self, games: i64, observation_size: i64, num_actions: i64) -> None:
        self.seats = Cells(games)
        self.observations = Cells(games * observation_size)
        self.masks = Cells(games * num_actions)

    def add(self, episode: Episode) -> None:
        seat = episode.actor()
        self.seats.count(seat)
        episode.write(seat, self.observations)
        episode.write_mask(seat, self.masks)


class Batch:
    """Many games of one kind. Each has its own random numbers, and starts anew when it ends."""

    def __init__(self, episodes: list[Episode], rngs: list[Rng]) -> None:
        self.episodes = episodes
        self.rngs = rngs

    def check(self, actions: list[int]) -> None:
        """Raise for the first illegal action, before any game has moved."""
        for index, episode in enumerate(self.episodes):
            try:
                episode.state.check(episode.actor(), actions[index])
            except IllegalAction as fault:
                cause = {"code": fault.code, "params": fault.params}
                params = {"index": index, "action": actions[index], "cause": cause}
                raise IllegalAction("in_batch", params, fault.game) from None

    def step(self, actions: list[int], rows: Rows) -> dict[int, list[float]]:
        """Take actions that have been checked. Gives the shares of each game that ended."""
        ended: dict[int, list[float]] = {}
        for index, episode in enumerate(self.episodes):
            state, rng = episode.state, self.rngs[index]
            state.advance(episode.actor(), actions[index])
            play_chance(state, rng)
            if state.is_over():
                ended[index] = state.returns()
                self.episodes[index] = deal(state.game, episode.new_writer, rng)
            rows.add(self.episodes[index])  # now, while this game is in the processor's cache
        return ended

    def __reduce__(self) -> tuple[Any, ...]:
        return Batch, (self.episodes, self.rngs)
