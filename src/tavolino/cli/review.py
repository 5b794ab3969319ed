"""`tavolino review`: the coach's view of a recorded game."""

import json
from bisect import bisect_right
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tavolino.cli.inputs import AsJson
from tavolino.records import read_record
from tavolino.wording import Words

if TYPE_CHECKING:
    from tavolino.coach.reviews import Review

WIDTH, HEIGHT = 60, 2
BARS = " ▁▂▃▄▅▆▇█"

Effort = Annotated[
    int | None,
    typer.Option(metavar="N", help="Simulations for one full look at a decision, as hard's."),
]


def review(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A game's record.")],
    effort: Effort = None,
    as_json: AsJson = False,
) -> None:
    """Chart a game's winning chances, and find the decisions that cost most."""
    from tavolino import coach

    record = read_record(file)
    found = coach.review(record, effort=effort)
    if as_json:
        print(json.dumps(found))
        return
    words = Words(record.game.name, names=record.names or ())
    seats = list(range(record.game.players))
    print(words.say("terminal.title", {"title": words.say("game.title"), "seats": seats}))
    _print_chart(words, found)
    _print_mistakes(words, found)
    if found["habits"]:
        print(f"\n{words.say('terminal.review.habits')}")
    for habit in found["habits"]:
        print(f"  {words.say(habit['key'], habit['params'])}")


def _print_chart(words: Words, found: "Review") -> None:
    """A strip for each seat, from 0 at its foot to a sure win at its top."""
    points = found["chances"]
    steps = [point["step"] for point in points]
    span = steps[-1] - steps[0]
    columns = [steps[0] + span * column / (WIDTH - 1) for column in range(WIDTH)]
    shown = [points[bisect_right(steps, step) - 1]["shares"] for step in columns]
    print(f"\n{words.say('terminal.review.chart', {'first': steps[0], 'last': steps[-1]})}")
    for seat, shares in enumerate(zip(*shown, strict=True)):
        facts = {"seat": seat, "first": shares[0], "best": max(shares), "last": shares[-1]}
        print(words.say("terminal.review.seat", facts))
        for floor in reversed(range(HEIGHT)):
            eighths = (round((share * HEIGHT - floor) * 8) for share in shares)
            print(f"  │{''.join(BARS[min(max(eighth, 0), 8)] for eighth in eighths)}│")
        marks = [" "] * WIDTH
        for place, mistake in reversed(list(enumerate(found["mistakes"], 1))):
            if mistake["seat"] == seat:
                marks[max(bisect_right(columns, mistake["step"]) - 1, 0)] = str(place)
        if "".join(marks).strip():
            print(f"   {''.join(marks).rstrip()}")


def _print_mistakes(words: Words, found: "Review") -> None:
    print(f"\n{words.say('terminal.review.mistakes', {'mistakes': found['mistakes']})}")
    for place, mistake in enumerate(found["mistakes"], 1):
        actions = {
            "played": words.action(mistake["played"], mistake["phase"]),
            "better": words.action(mistake["better"], mistake["phase"]),
        }
        numbers = {"place": place, "number": mistake["step"] + 1}
        print(words.say("terminal.review.mistake", {**mistake, **actions, **numbers}))
        advice = words.say(mistake["reason"]["key"], mistake["reason"]["params"])
        print(words.say("terminal.review.advice", {"seat": mistake["seat"], "advice": advice}))
    if found["judged"] < found["decisions"]:
        print(words.say("terminal.review.coverage", found))
