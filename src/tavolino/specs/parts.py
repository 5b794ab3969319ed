"""What shared code asks of each part of a game. A module can be such a part."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple, Protocol, runtime_checkable

from typing_extensions import TypedDict

from tavolino.core.game import Game, Observation, State
from tavolino.core.log import Event
from tavolino.core.position import Position
from tavolino.core.rng import Rng
from tavolino.core.tensor import TensorWriter
from tavolino.wording import Words


class Bot(Protocol):
    """A player that gets nothing but its own observation."""

    def act(self, seen: Observation) -> int:
        """One of `seen.legal_actions`. Raises a TavolinoError if there is none."""

    def policy(self, seen: Observation) -> dict[int, float]:
        """The probability with which `act` takes each action."""


class Matrix(NamedTuple):
    """A choice that two seats make at once, from this seat's side."""

    values: list[list[float]]  # its share: a row for each legal action, a column for each rival's
    rival_mix: list[float]


@dataclass(frozen=True)
class Appraisal:
    """What a search makes of one decision."""

    policy: dict[int, float]  # the mix to play
    values: dict[int, float]  # this seat's expected share of the win, for every legal action
    visits: dict[int, int]  # how many simulations stand behind each value
    # From a search that samples: the standard error of each value's gap to the best action's.
    errors: dict[int, float] = field(default_factory=dict)
    matrix: Matrix | None = None
    # From a coach: the actions proved to win in this turn or, if there are none, proved to win.
    wins: frozenset[int] = frozenset()


class Bots(Protocol):
    """A game's opponents. An effort of None asks for the default."""

    def make(
        self, level: int, game: Game, rng: Rng, effort: int | None, earlier: Sequence[Observation]
    ) -> Bot:
        """`level` is from 1 to 8; `earlier` holds this seat's games against the same people."""

    def default_effort(self, level: int, game: Game) -> int | None: ...

    def appraise(self, seen: Observation, effort: int | None, rng: Rng) -> Appraisal: ...

    def chances(self, state: State, effort: int | None, rng: Rng) -> list[float]: ...


Mix = dict[int, float]
"""The suggested actions, the one to explain first."""


class Reason(TypedDict):
    """Why a play is good, as a catalogue's key and its values, so that any theme can word it."""

    key: str
    params: dict[str, Any]


class Habit(Reason):
    seat: int


class Decision(NamedTuple):
    """One decision with a choice. `step` counts the actions before it."""

    step: int
    seat: int
    seen: Observation
    action: int


class Coach(Protocol):
    def explain(self, seen: Observation, mix: Mix) -> Reason | None:
        """None if no true reason applies."""

    def correct(self, seen: Observation, appraisal: Appraisal, rng: Rng) -> Appraisal:
        """Put what can be proved, such as a sure win, in place of the search's guess."""

    def excuses(self, seen: Observation, action: int) -> bool:
        """Whether what looks costly is right in another equilibrium, or sure to win."""

    def insights(self, seen: Observation, appraisal: Appraisal) -> list["Insight"]:
        """What this seat could work out from all that it has seen."""


@runtime_checkable
class Foresees(Protocol):
    """A coach may also have this."""

    def allows(self, seen: Observation, action: int, appraisal: Appraisal) -> Reason | None:
        """What a mistake lets happen. None if no true sentence applies."""


@runtime_checkable
class ReadsHabits(Protocol):
    """A coach may also have this."""

    def habits(self, players: int, decisions: list[Decision]) -> list[Habit]:
        """What each player gave away."""


@runtime_checkable
class Remembers(Protocol):
    """Bots have this too if their top level learns from earlier games."""

    def noticed(self, games: Sequence[Observation]) -> list[Habit]:
        """What the top level made of its rivals, from its last observation of each game."""


class InsightRow(TypedDict):
    label: Reason
    cells: list[float]


class Insight(TypedDict):
    """A table of shares from 0 to 1. Its note says what kind of chance they are."""

    title: Reason
    note: Reason
    columns: list[Reason]
    rows: list[InsightRow]


class Tensors(Protocol):
    """A game for learners."""

    def layout(self, game: Game) -> dict[str, tuple[int, ...]]:
        """The name and shape of each block."""

    def scales(self, game: Game) -> dict[str, int]:
        """What stands for 1 in each block that holds more than flags."""

    def longest(self, game: Game) -> tuple[int, int]:
        """Bounds on a game's decisions, and on its chance steps."""

    def out_of_play(self, position: Position) -> list[int]:
        """The seats that can no longer act or win."""

    def writer(self, game: Game, seats: list[int]) -> TensorWriter: ...

    def history_layout(self, game: Game) -> dict[str, tuple[int, ...]]:
        """The blocks that an information state's tensor has beyond an observation's."""

    def write_history(self, seen: Observation, blocks: dict[str, Any]) -> None:
        """Into NumPy arrays of zeros, of those shapes."""


class Measures(Protocol):
    """What the lab counts in a finished game."""

    @property
    def TURNS(self) -> str:  # noqa: N802
        """The game's word for its turns."""

    @property
    def OPENING(self) -> int:  # noqa: N802
        """How many of each seat's first decisions are made at random, to vary the games."""

    @property
    def SECTIONS(self) -> Mapping[str, str]:  # noqa: N802
        """A heading for each group of measures, whose keys are `GROUP.NAME`."""

    @property
    def ENDINGS(self) -> Mapping[str, str]:  # noqa: N802
        """A label for each `reason` that a result can give."""

    @property
    def MEASURES(self) -> Mapping[str, tuple[str, str]]:  # noqa: N802
        """Each measure's kind, `share` or `mean`, and its label."""

    def count(
        self, events: list[Event], of_type: dict[str, list[Event]]
    ) -> dict[str, tuple[int, int]]:
        """For `turns` and each measure: so many, out of so many."""


RunJobs = Callable[[Sequence[Callable[[], Any]]], Iterable[Any]]
"""Calls each job in a worker process, and gives the answers in order."""


class Terminal(Protocol):
    def draw(self, view: dict[str, Any], words: Words) -> list[str]:
        """A view as lines of text."""


Stage = Callable[[str, int], Callable[[int], None]]
"""Is told a stage's name and size, and gives a function to call with each amount that is done."""


class Solved(NamedTuple):
    """What `tavolino solve` prints: for programs, and for people."""

    facts: dict[str, Any]
    lines: list[str]


class Equilibrium(Protocol):
    """For a game that can be solved."""

    def solve(
        self,
        game: Game,
        scores: str | None,
        export: Path | None,
        rebuild: Path | None,
        stage: Stage,
    ) -> Solved:
        """Find a strategy and check it, and write the files that are asked for."""

    def exploit(self, game: Game, bot: str, run: RunJobs) -> dict[str, Any]:
        """What exact best responses win from this bot, as `tavolino measure` reports it."""
