"""What the PettingZoo and Gymnasium environments share: one game, with chance drawn unseen."""

from collections import defaultdict
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tavolino.adapters.tensors import encoding
from tavolino.core.errors import OptionError, TavolinoError, quoted
from tavolino.core.game import Game, Observation
from tavolino.core.playout import play_chance
from tavolino.core.rng import Rng
from tavolino.extras import needs
from tavolino.records import Record
from tavolino.specs.parts import TensorWriter
from tavolino.specs.terminal import draw
from tavolino.wording import Words

with needs("research"):
    from gymnasium import spaces

Arrays = dict[str, NDArray[Any]]

RENDER_MODES = ["ansi", "human"]


class Episode:
    def __init__(self, game: Game, rng: Rng) -> None:
        self.rng = rng
        self.state = game.new_state()
        self._encoding = encoding(game)
        self._writers: dict[int, TensorWriter] = defaultdict(self._encoding.writer)
        self._seen: Observation | None = None
        self.advance()

    def advance(self) -> None:
        """To be called after every action."""
        play_chance(self.state, self.rng)
        self._seen = None

    def seen_by(self, seat: int) -> Observation:
        if self._seen is None or self._seen.seat != seat:
            self._seen = self.state.observe(seat)
        return self._seen

    def out_of_play(self, seat: int) -> list[int]:
        """Those who have already lost. It is public, so any seat's view will do."""
        out: list[int] = self._encoding.of_game.out_of_play(self.seen_by(seat).view)
        return out

    def arrays(self, seat: int, to_act: bool) -> Arrays:
        seen = self.seen_by(seat)
        mask = bytearray(seen.game.num_actions)
        if to_act:
            for action in seen.legal_actions:
                mask[action] = 1
        return {
            "observation": self._encoding.tensor(seen, self._writers[seat]),
            "action_mask": np.frombuffer(mask, np.int8),
        }

    def render(self, mode: str | None, seat: int | None) -> str | None:
        if mode is None:
            return None
        seen = self.state.observe(seat)
        words = Words(seen.game.name)
        lately = [words.event(event) for event in seen.events_since(seen.event_count - 8)]
        text = "\n".join([*[line for line in lately if line][-3:], *draw(seen, words)])
        if mode == "ansi":
            return text
        print(text, end="\n\n")
        return None

    def record(self) -> Record:
        return Record.of(self.state)

    def __getstate__(self) -> dict[str, Any]:
        # A copy's readers catch up from the events.
        return self.__dict__ | {"_writers": defaultdict(self._encoding.writer), "_seen": None}


def begun(episode: Episode | None) -> Episode:
    if episode is None:
        raise TavolinoError("reset_first")
    return episode


def checked_render_mode(mode: str | None) -> str | None:
    if mode is not None and mode not in RENDER_MODES:
        raise OptionError("render_mode", {"value": quoted(mode)})
    return mode


def observation_space(game: Game) -> spaces.Dict:
    return spaces.Dict(
        {
            "observation": spaces.Box(0.0, 1.0, (encoding(game).size,), np.float32),
            "action_mask": spaces.Box(0, 1, (game.num_actions,), np.int8),
        }
    )
