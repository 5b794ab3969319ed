"""Ask somebody's bot for its action, and keep the game so far if it fails."""

import hashlib
import json
import operator
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from tavolino.bots.own.building import Player, why
from tavolino.core.errors import IllegalAction, TavolinoError, quoted
from tavolino.core.files import write_file
from tavolino.core.game import Game, Observation, State
from tavolino.records import Record

T = TypeVar("T")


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


def ask(question: Callable[[Observation], T], name: str, state: State, seat: int) -> T:
    """A bot's answer to its seat's observation. Raises BotFailure."""
    seen = state.observe(seat)
    try:
        return question(seen)
    except (Exception, SystemExit) as fault:
        raise failure("bot_raised", name, state, seat, {"why": why(fault)}) from fault


def legal_answer(chosen: Any, name: str, state: State, seat: int) -> int:
    """The number of the action that a bot named. Raises BotFailure."""
    try:
        return state.check(seat, action_number(state.game, chosen))
    except IllegalAction as fault:
        cause = {"code": fault.code, "params": fault.params}
        params = {"value": _shown(state.game, chosen), "cause": cause}
        raise failure("bot_illegal", name, state, seat, params) from fault


def take_turn(bot: Player, name: str, state: State, seat: int) -> None:
    """Apply the bot's action, or raise BotFailure and change nothing."""
    state.apply(seat, legal_answer(ask(bot.act, name, state, seat), name, state, seat))


def action_number(game: Game, chosen: int | str) -> int:
    return game.parse_action(chosen) if isinstance(chosen, str) else game.checked(chosen)


def _shown(game: Game, chosen: Any) -> str:
    try:
        return quoted(game.action_text(operator.index(chosen)))
    except (TypeError, IllegalAction):
        return quoted(chosen)


def failure(code: str, name: str, state: State, seat: int, params: dict[str, Any]) -> BotFailure:
    who = {"bot": quoted(name), "seat": seat, "record": Record.of(state).dumps()}
    return BotFailure(code, who | params, state.game.name)
