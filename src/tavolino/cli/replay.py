"""`tavolino replay`: check a record and tell its story."""

import json
from pathlib import Path
from typing import Annotated

import typer

from tavolino.cli.inputs import AsJson
from tavolino.cli.output import tell
from tavolino.core.game import State
from tavolino.core.log import Event
from tavolino.records import read_record
from tavolino.wording import Words


def replay(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A game's record.")],
    as_json: AsJson = False,
) -> None:
    """Check a record and narrate it, secrets included."""
    record = read_record(file)
    state = record.replay()
    if as_json:
        summary = {"game": record.game.name, "names": record.names, "steps": state.steps}
        outcome = {"over": state.is_over(), "returns": state.returns(), "ended": record.ended}
        print(json.dumps(summary | outcome | {"result": state.observe(None).view["result"]}))
        return
    words = Words(record.game.name, names=record.names or ())
    seats = list(range(record.game.players))
    print(words.say("terminal.title", {"title": words.say("game.title"), "seats": seats}))
    tell(words, _with_secrets(state))
    if not state.is_over():
        ending = "terminal.given_up" if record.ended else "terminal.unfinished"
        print(words.say(ending, {"steps": state.steps}))


def _with_secrets(state: State) -> list[Event]:
    """Each event as whoever knew most about it saw it."""
    seen = [state.observe(seat).events_since(0) for seat in range(state.game.players)]
    return [min(versions, key=_blanks) for versions in zip(*seen, strict=True)]


def _blanks(event: Event) -> int:
    return sum(value is None for value in event.values())
