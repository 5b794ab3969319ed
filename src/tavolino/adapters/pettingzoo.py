"""PettingZoo's turn-by-turn (AEC) environment for any game."""

from typing import Any, SupportsIndex

from tavolino.adapters.tensors import encoding
from tavolino.core.episode import Episode
from tavolino.core.game import Game
from tavolino.core.position import NOBODY
from tavolino.core.rng import Rng
from tavolino.extras import needs
from tavolino.records import Record
from tavolino.specs import load

with needs("pettingzoo"):
    from gymnasium import spaces
    from pettingzoo import AECEnv
    from pettingzoo.utils.env_logger import EnvLogger

from tavolino.adapters.environment import (
    RENDER_MODES,
    Arrays,
    arrays,
    begun,
    checked_render_mode,
    observation_space,
    render,
)

__all__ = ["env"]


def env(name: str, /, render_mode: str | None = None, **options: Any) -> "TableEnv":
    """An environment in which `player_N` has seat N, and is paid its share of the win."""
    return TableEnv(load(name, **options), render_mode)


class TableEnv(AECEnv):  # type: ignore[misc]
    """An agent for each seat, with chance drawn unseen. Make it with `env`."""

    def __init__(self, game: Game, render_mode: str | None = None) -> None:
        super().__init__()
        self.game = game
        self.render_mode = checked_render_mode(render_mode)
        self.metadata = {
            "name": f"tavolino_{game.name}_v0",
            "render_modes": RENDER_MODES,
            "render_fps": 2,
            "is_parallelizable": False,
        }
        self.possible_agents = [f"player_{seat}" for seat in range(game.players)]
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        self.observation_spaces = {agent: observation_space(game) for agent in self._seats}
        self.action_spaces: dict[str, spaces.Space[Any]] = {
            agent: spaces.Discrete(game.num_actions) for agent in self._seats
        }
        self._encoding = encoding(game)
        self._rng = Rng()
        self._episode: Episode | None = None

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._rng = Rng(seed)
        self._episode = self._encoding.deal(self._rng)
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = self.rewards.copy()
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = self.terminations.copy()
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._skip_agent_selection = None
        self.agent_selection = self.possible_agents[self._episode.actor()]

    def observe(self, agent: str) -> Arrays:
        # Not by `agent_selection`, which may first name an agent that has just gone out.
        episode, seat = begun(self._episode), self._seats[agent]
        return arrays(self._encoding, episode, seat, seat == episode.actor())

    def step(self, action: SupportsIndex) -> None:
        """An illegal action raises IllegalAction, and changes nothing."""
        episode = begun(self._episode)
        if not self.agents:
            EnvLogger.warn_step_after_terminated_truncated()
            return
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            # A wrapper that truncates only some agents leaves a game that cannot go on.
            if self.agents and self.agent_selection not in self.agents:
                self.truncations = dict.fromkeys(self.agents, True)
                self.agent_selection = self.agents[0]
            return
        episode.step(self._seats[agent], action, self._rng)
        if (actor := episode.actor()) == NOBODY:
            shares = episode.state.returns()
            self.rewards = {each: shares[self._seats[each]] for each in self.agents}
            self.terminations = dict.fromkeys(self.agents, True)
            self._accumulate_rewards()
        else:
            self.agent_selection = self.possible_agents[actor]
            if out := self._encoding.of_game.out_of_play(episode.state.position):
                self._dismiss(out)
        if self.render_mode == "human":
            self.render()

    def _dismiss(self, seats: list[int]) -> None:
        # Their share is already known to be nothing, so no later reward can miss them.
        for seat in seats:
            if self.possible_agents[seat] in self.terminations:
                self.terminations[self.possible_agents[seat]] = True
        self._deads_step_first()

    def render(self) -> str | None:
        """The table as a spectator sees it."""
        return render(begun(self._episode).state, self.render_mode, None)

    def record(self) -> Record:
        """The game so far, secrets included: for people, not for learners."""
        return Record.of(begun(self._episode).state)

    def close(self) -> None:
        """Nothing is held open."""
