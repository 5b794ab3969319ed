"""What the PettingZoo and Gymnasium environments share."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from tavolino.adapters.tensors import Encoding, encoding
from tavolino.core.episode import Episode
from tavolino.core.errors import OptionError, TavolinoError, quoted
from tavolino.core.game import Game, State
from tavolino.core.tensor import Cells
from tavolino.extras import needs
from tavolino.specs.terminal import draw
from tavolino.wording import Words

with needs("gymnasium"):
    from gymnasium import spaces

Arrays = dict[str, NDArray[Any]]

RENDER_MODES = ["ansi", "human"]
_FLAG = np.dtype(np.int8)


def arrays(coding: Encoding, episode: Episode, seat: int, to_act: bool) -> Arrays:
    mask = Cells(coding.game.num_actions)
    if to_act:
        episode.write_mask(seat, mask)
    return {
        "observation": coding.tensor(episode, seat),
        "action_mask": np.frombuffer(mask.data, _FLAG),
    }


def render(state: State, mode: str | None, seat: int | None) -> str | None:
    if mode is None:
        return None
    seen = state.observe(seat)
    words = Words(seen.game.name)
    lately = [words.event(event) for event in seen.events_since(seen.event_count - 8)]
    text = "\n".join([*[line for line in lately if line][-3:], *draw(seen, words)])
    if mode == "ansi":
        return text
    print(text, end="\n\n")
    return None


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
