"""`tavolino replay`: check a record and tell its story."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from tavolino.cli import language
from tavolino.cli.inputs import AsJson, Theme, chosen_theme
from tavolino.cli.output import narration
from tavolino.core.log import Event
from tavolino.records import Record, read_record
from tavolino.tables.replays import events_seen
from tavolino.wording import Words


def replay(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A game's record.")],
    theme: Theme = None,
    as_json: AsJson = False,
) -> None:
    """Check a record and narrate it, secrets included."""
    record = read_record(file)
    state, outcome = record.replay(), record.outcome()
    words = language.words(record.game.name, chosen_theme(theme, record), record.names or ())
    if as_json:
        summary = {"game": record.game.name, "names": record.names, "steps": state.steps}
        ending = {"over": state.is_over(), "returns": record.returns(), "ended": record.ended}
        result = {"result": state.observe(None).view["result"], "outcome": outcome}
        print(json.dumps(summary | ending | result))
        return
    seats = list(range(record.game.players))
    print(words.say("terminal.title", {"title": words.say("game.title"), "seats": seats}))
    width = len(str(state.steps))
    overruled = outcome is not None and not outcome["as_played"]
    events = events_seen(state, seats)
    if overruled:  # The rules' own verdict would name a winner who is none.
        events = [{**each, "type": ""} if each["type"] == "ended" else each for each in events]
    for number, lines in enumerate(_story(record, events, words)):
        for place, line in enumerate(lines):
            print(f"{number if number and not place else '':>{width}}  {line}")
    if outcome is None:
        key = "terminal.given_up" if record.ended else "terminal.unfinished"
        print(words.say(key, {"steps": state.steps}))
        return
    for score in (outcome["details"] or {}).get("scores", []):
        print(words.say("terminal.score", score))
    for reason in outcome["why"]:
        print(words.say(reason["key"], reason["params"]))
    if overruled:
        print(words.say("outcome.winners", {"winners": outcome["winners"]}))


def _story(record: Record, events: list[Event], words: Words) -> Iterator[list[str]]:
    """The lines before the first action, and then those of each action."""
    state = record.game.new_state()
    told = state.observe(None).event_count
    yield list(narration(words, events[:told]))
    for step, (seat, action) in enumerate(record.actions):
        state.apply(seat, action)
        before, told = told, state.observe(None).event_count
        substitute = record.chosen_by.get(step)
        notes = [words.say(f"replay.chosen_by.{substitute}", {"seat": seat})] if substitute else []
        yield [*notes, *narration(words, events[before:told])]
