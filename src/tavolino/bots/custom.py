"""People's own bots, named as `module:Class`. Only the command line and adapters load them."""

import hashlib
import importlib
import json
import operator
import re
import sys
from pathlib import Path
from typing import Any

from tavolino.bots import LEVELS, make_bot
from tavolino.bots.own import BotChoice, Player, build, why
from tavolino.core.errors import IllegalAction, OptionError, TavolinoError, quoted
from tavolino.core.files import write_file
from tavolino.core.game import Game, State
from tavolino.records import Record

_NAME = re.compile(r"(?:\.[/\\])?(\w[\w./\\-]*):(\w+)")


class BotFailure(TavolinoError):
    """A bot raised, or played an illegal action. `params["record"]` is the game until then."""

    def saved(self) -> TavolinoError:
        """Write the record to the current folder; gives the error that says where it is."""
        record: str = self.params["record"]
        path = Path(f"bot-failure-{hashlib.sha256(record.encode()).hexdigest()[:8]}.json")
        cause = {"code": self.code, "params": self.params}
        try:
            write_file(path, record)
        except TavolinoError:
            params = {"cause": cause, "record": json.dumps(json.loads(record))}
            return TavolinoError("bot_failed_unsaved", params, self.game)
        return TavolinoError("bot_failed", {"cause": cause, "source": str(path)}, self.game)


def tidy_name(typed: str) -> str:
    """A level in any case, or anything else as it was typed."""
    name = typed.strip()
    return name.lower() if name.lower() in LEVELS else name


def make_named_bot(
    choice: BotChoice, game: Game, seed: int | None = None, effort: int | None = None
) -> Player:
    """As `make_bot`, which loads nothing, but `module:Class` will do too."""
    if isinstance(choice, str) and (choice := tidy_name(choice)) not in LEVELS:
        bot: Player = build(bot_class(choice), choice, game, seed, effort)
        return bot
    return make_bot(choice, game, seed, effort)


def bot_class(name: str) -> type[Any]:
    parts = _NAME.fullmatch(name)
    if parts is None:
        raise OptionError("bot_unknown", {"value": quoted(name), "known": list(LEVELS)})
    # Last, so that a stray file in the folder never hides a library.
    if (here := str(Path.cwd())) not in sys.path:
        sys.path.append(here)
    try:
        module = importlib.import_module(re.sub(r"[/\\]", ".", parts[1].removesuffix(".py")))
    except (Exception, SystemExit) as fault:
        raise OptionError("bot_module", {"bot": quoted(name), "why": why(fault)}) from fault
    kind = getattr(module, parts[2], None)
    if not isinstance(kind, type) or not callable(getattr(kind, "act", None)):
        raise OptionError("bot_class", {"bot": quoted(name)})
    return kind


def take_turn(bot: Player, name: str, state: State, seat: int) -> None:
    """Apply the bot's action, or raise BotFailure and change nothing."""
    seen = state.observe(seat)
    try:
        chosen = bot.act(seen)
    except (Exception, SystemExit) as fault:
        raise _failure("bot_raised", name, state, seat, {"why": why(fault)}) from fault
    try:
        state.apply(seat, action_number(state.game, chosen))
    except IllegalAction as fault:
        cause = {"code": fault.code, "params": fault.params}
        params = {"value": _shown(state.game, chosen), "cause": cause}
        raise _failure("bot_illegal", name, state, seat, params) from fault


def action_number(game: Game, chosen: int | str) -> int:
    return game.parse_action(chosen) if isinstance(chosen, str) else game.checked(chosen)


def _shown(game: Game, chosen: Any) -> str:
    try:
        return quoted(game.action_text(operator.index(chosen)))
    except (TypeError, IllegalAction):
        return quoted(chosen)


def _failure(code: str, name: str, state: State, seat: int, params: dict[str, Any]) -> BotFailure:
    who = {"bot": quoted(name), "seat": seat, "record": Record.of(state).dumps()}
    return BotFailure(code, who | params, state.game.name)
