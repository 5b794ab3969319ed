"""Games for learners: chance is drawn unseen, and each observation is a row of counts."""

from collections.abc import Callable
from typing import Any, SupportsIndex

from mypy_extensions import i64

from tavolino.core.errors import IllegalAction
from tavolino.core.game import Game
from tavolino.core.position import CHANCE, NOBODY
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
        self.state.position.log = self.writer.log
        for seat, action in history:
            self.state.apply(seat, action)

    def actor(self) -> i64:
        """Sealed bids become two turns, the first unseen. NOBODY once it is over."""
        return self.state.position.actor

    def step(self, seat: i64, action: SupportsIndex, rng: Rng) -> None:
        self.state.apply(int(seat), action)
        self.draw_chance(rng)

    def draw_chance(self, rng: Rng) -> None:
        state = self.state
        while state.position.actor == CHANCE:
            state.advance(CHANCE, rng.pick(state.offered(CHANCE)))

    def write(self, seat: i64, cells: Cells) -> None:
        self.writer.observe(self.state, seat, cells)

    def write_mask(self, seat: i64, cells: Cells) -> None:
        for action in self.state.offered(seat):
            cells.data[cells.at + action] = 1
        cells.at += self.state.game.num_actions

    def __reduce__(self) -> tuple[Any, ...]:
        return Episode, (self.state.game, self.new_writer, self.seats, self.state.history())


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

    def step(self, actions: list[int]) -> dict[int, list[float]]:
        """Take actions that have been checked. Gives the shares of each game that ended."""
        ended: dict[int, list[float]] = {}
        for index, episode in enumerate(self.episodes):
            episode.state.advance(episode.actor(), actions[index])
            episode.draw_chance(self.rngs[index])
            if episode.actor() == NOBODY:
                ended[index] = episode.state.returns()
                fresh = Episode(episode.state.game, episode.new_writer, episode.seats, [])
                fresh.draw_chance(self.rngs[index])
                self.episodes[index] = fresh
        return ended

    def write(self, seats: Cells, observations: Cells, masks: Cells) -> None:
        for episode in self.episodes:
            seat = episode.actor()
            seats.count(seat)
            episode.write(seat, observations)
            episode.write_mask(seat, masks)

    def __reduce__(self) -> tuple[Any, ...]:
        return Batch, (self.episodes, self.rngs)
