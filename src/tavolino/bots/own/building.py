"""People's own bots, given as objects: one that is ready to play, or something that makes one."""

import importlib
import inspect
import traceback
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any, Protocol

from tavolino.core.errors import OptionError, quoted
from tavolino.core.game import Game, Observation
from tavolino.core.text import printable


class Player(Protocol):
    """All that is asked of somebody's own bot: an action, or its text."""

    def act(self, seen: Observation) -> int | str: ...


# A level or `module:Class`; a bot; or a class, function or `partial` that makes one.
BotChoice = str | Player | Callable[..., Player]


def build(
    choice: object,
    name: str,
    game: Game,
    seed: object,
    effort: int | None,
    earlier: Sequence[Observation] = (),
) -> Any:
    """A maker is given whichever of game, seed, effort and earlier it asks for and lacks."""
    if earlier and (_can_act(choice) or (callable(choice) and "earlier" not in _asked(choice))):
        raise OptionError("bot_forgets", {"bot": quoted(name)})
    if _can_act(choice):
        return choice
    if not callable(choice):
        raise OptionError("bot_shape", {"bot": quoted(name)})
    offered = {"game": game, "seed": seed, "earlier": list(earlier)}
    offered |= {} if effort is None else {"effort": effort}
    try:
        asked = _asked(choice)
        bot = choice(**{key: value for key, value in offered.items() if key in asked})
    except (Exception, SystemExit) as fault:
        raise OptionError("bot_unbuilt", {"bot": quoted(name), "why": why(fault)}) from fault
    if not _can_act(bot):
        raise OptionError("bot_shape", {"bot": quoted(name)})
    return bot


def _asked(maker: Callable[..., object]) -> set[str]:
    return inspect.signature(maker).parameters.keys() - getattr(maker, "keywords", {})


def name_of(choice: object) -> str:
    if isinstance(choice, str):
        return choice
    maker = choice.func if isinstance(choice, partial) else choice
    return str(getattr(maker, "__name__", type(maker).__name__))


def _can_act(bot: object) -> bool:
    return not isinstance(bot, type) and callable(getattr(bot, "act", None))


def why(fault: BaseException) -> str:
    """The exception in one line, with the deepest place in the bot's own code."""
    line = f"{type(fault).__name__}: {fault}".removesuffix(": ")[:300]
    ours = (str(Path(__file__).parents[2]), str(Path(importlib.__file__).parent), "<")
    frames = traceback.extract_tb(fault.__traceback__)
    if theirs := [frame for frame in frames if not frame.filename.startswith(ours)]:
        own = [frame for frame in theirs if frame.filename == theirs[0].filename][-1]
        line += f" ({Path(own.filename).name}, line {own.lineno})"
    return printable(" ".join(line.split()))
