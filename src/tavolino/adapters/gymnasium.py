"""Gymnasium's environment for one seat against bots. Importing it registers `tavolino/GAME-v0`."""

import operator
from collections.abc import Sequence
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from tavolino.adapters.environment import (
    RENDER_MODES,
    Arrays,
    arrays,
    begun,
    checked_render_mode,
    observation_space,
    render,
)
from tavolino.adapters.tensors import encoding
from tavolino.bots.own.building import BotChoice, Player, name_of
from tavolino.bots.own.names import make_named_bot
from tavolino.bots.own.turns import take_turn
from tavolino.core.episode import Episode
from tavolino.core.errors import IllegalAction, OptionError, TavolinoError, UnreadableAction, quoted
from tavolino.core.options import whole_number
from tavolino.core.playout import play_chance
from tavolino.core.rng import Rng
from tavolino.extras import needs
from tavolino.records import Record
from tavolino.specs import game_names, load

with needs("gymnasium"):
    import gymnasium

__all__ = ["env"]

_MOST_DEALS = 1000


def env(name: str, /, **settings: Any) -> gymnasium.Env[Arrays, SupportsIndex]:
    """`gymnasium.make` without its wrappers. Takes bots, seat, effort, render_mode and options."""
    return gymnasium.make(f"tavolino/{load(name).name}-v0", **settings).unwrapped


class SeatEnv(gymnasium.Env[Arrays, SupportsIndex]):
    """One seat against bots, whose turns and chance pass within `step`. Make it with `env`."""

    metadata = {"render_modes": RENDER_MODES, "render_fps": 2}  # noqa: RUF012

    def __init__(
        self,
        game: str,
        bots: BotChoice | Sequence[BotChoice] = "easy",
        seat: int | None = None,
        effort: int | None = None,
        render_mode: str | None = None,
        **options: Any,
    ) -> None:
        self.game = load(game, **options)
        others = self.game.players - 1
        self._choices: list[Any] = list(bots) if isinstance(bots, list | tuple) else [bots] * others
        if len(self._choices) != others:
            raise OptionError("bots_count", {"given": len(self._choices), "needed": others})
        for choice in self._choices:
            make_named_bot(choice, self.game, 0, effort)  # a bad one is refused now, not at reset
        self._fixed_seat = None if seat is None else whole_number("seat", seat, 0, others)
        self._effort = effort
        self.render_mode = checked_render_mode(render_mode)
        self.observation_space: gymnasium.Space[Any] = observation_space(self.game)
        self.action_space: gymnasium.Space[Any] = gymnasium.spaces.Discrete(self.game.num_actions)
        self.seat = self._fixed_seat or 0
        self._bots: dict[int, tuple[Player, str]] = {}
        self._episode: Episode | None = None
        self._encoding = encoding(self.game)
        self._rng = Rng()
        self._done = False

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Arrays, dict[str, Any]]:
        super().reset(seed=seed)
        rng = self._rng = Rng(self.np_random.integers(1 << 62))
        self.seat = rng.below(self.game.players) if self._fixed_seat is None else self._fixed_seat
        # `reset` cannot end an episode, so a game that is decided without this seat is dealt anew.
        for skipped in range(_MOST_DEALS):
            self._deal(rng)
            if not self._done:
                return self._observe(), {"seat": self.seat, "skipped": skipped}
        raise TavolinoError("never_to_act", {"count": _MOST_DEALS})

    def step(self, action: SupportsIndex) -> tuple[Arrays, float, bool, bool, dict[str, Any]]:
        """An illegal action forfeits the game, since Gymnasium's tools do not know of masks."""
        if self._done:
            raise TavolinoError("reset_first")
        episode = begun(self._episode)
        info: dict[str, Any] = {"seat": self.seat}
        try:
            number = operator.index(action)
        except TypeError:
            params = {"value": quoted(action), "last": self.game.num_actions - 1}
            raise UnreadableAction("not_an_action_number", params, self.game.name) from None
        try:
            episode.step(self.seat, number, self._rng)
        except IllegalAction as fault:
            self._done = True
            info["illegal"] = str(fault)
        else:
            self._let_bots_play(episode)
        return self._observe(), episode.state.returns()[self.seat], self._done, False, info

    def action_masks(self) -> NDArray[np.bool_]:
        """The mask, under the name that maskable learners look for."""
        return self._arrays()["action_mask"].astype(bool)

    def render(self) -> Any:
        """The table as this seat sees it."""
        return render(begun(self._episode).state, self.render_mode, self.seat)

    def record(self) -> Record:
        """The game so far, secrets included: for people, not for learners."""
        return Record.of(begun(self._episode).state)

    def _deal(self, rng: Rng) -> None:
        self._bots = {}
        for place, choice in enumerate(self._choices, 1):
            bot = make_named_bot(choice, self.game, rng.word(), self._effort)
            self._bots[(self.seat + place) % self.game.players] = bot, name_of(choice)
        self._episode = self._encoding.deal(rng)
        self._let_bots_play(self._episode)

    def _let_bots_play(self, episode: Episode) -> None:
        state = episode.state
        while not state.is_over() and self.seat not in state.actors():
            if self.seat in self._encoding.of_game.out_of_play(state.position):
                break
            actor = state.actors()[0]
            take_turn(*self._bots[actor], state, actor)
            play_chance(state, self._rng)
        self._done = self.seat not in state.actors()

    def _observe(self) -> Arrays:
        if self.render_mode == "human":
            self.render()
        return self._arrays()

    def _arrays(self) -> Arrays:
        seen = arrays(self._encoding, begun(self._episode), self.seat, not self._done)
        if self._done:  # a vector asks for one more action, which it ignores
            seen["action_mask"][0] = 1
        return seen


for _name in game_names():
    gymnasium.register(f"tavolino/{_name}-v0", f"{__name__}:SeatEnv", kwargs={"game": _name})
