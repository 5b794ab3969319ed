"""`tavolino review`: the coach's view of a recorded game."""

import json
import sys
import textwrap
from bisect import bisect_right
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tavolino.cli import language
from tavolino.cli.advice import choice_lines, worded
from tavolino.cli.inputs import AsJson, Effort, Theme, chosen_theme
from tavolino.coach.reason import because
from tavolino.records import Record, read_record
from tavolino.specs.terminal import draw
from tavolino.wording import Words

if TYPE_CHECKING:
    from tavolino.coach.judgements import Judgement
    from tavolino.coach.reviews import Review

WIDTH, HEIGHT = 60, 2
BARS = " ▁▂▃▄▅▆▇█"
MOST_MISTAKES = 5


def review(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A game's record.")],
    seat: Annotated[int | None, typer.Option(help="Whose decisions to judge, from 0.")] = None,
    effort: Effort = None,
    theme: Theme = None,
    as_json: AsJson = False,
) -> None:
    """Chart a game's winning chances, and find the decisions that cost most."""
    record = read_record(file)
    words = language.words(record.game.name, chosen_theme(theme, record), record.names or ())
    if seat is None and not as_json:
        seat = _only_person(record)
    found = _review_with_progress(words, record, seat, effort)
    if as_json:
        print(json.dumps(found))
        return
    seats = list(range(record.game.players))
    print(words.say("terminal.title", {"title": words.say("game.title"), "seats": seats}))
    mistakes = [
        each
        for at, each in enumerate(found["mistakes"])
        if at < MOST_MISTAKES or each["declined_win"]
    ]
    _print_chart(words, found, mistakes)
    heading = "terminal.review.mistakes" if mistakes else "terminal.review.none"
    print(f"\n{words.say(heading, found)}")
    for place, mistake in enumerate(mistakes, 1):
        _print_mistake(words, record, place, mistake)
    if found["judged"] < found["decisions"]:
        print(words.say("terminal.review.coverage", found))
    if found["habits"]:
        print(f"\n{words.say('terminal.review.habits')}")
    for habit in found["habits"]:
        print(f"  {worded(words, habit)}")


def _only_person(record: Record) -> int | None:
    people = {holder.seat for holder in record.holders if holder.level is None}
    return people.pop() if len(people) == 1 else None


def _review_with_progress(
    words: Words, record: Record, seat: int | None, effort: int | None
) -> "Review":
    from rich.console import Console
    from rich.progress import Progress

    from tavolino import coach

    quiet = not sys.stderr.isatty()
    with Progress(console=Console(stderr=True), transient=True, disable=quiet) as bar:
        task = bar.add_task(words.say("terminal.review.working"), total=1)
        return coach.review(
            record, seat, effort, progress=lambda done: bar.update(task, completed=done)
        )


def _print_chart(words: Words, found: "Review", mistakes: list["Judgement"]) -> None:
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
        for place, mistake in reversed(list(enumerate(mistakes, 1))):
            if mistake["seat"] == seat:
                marks[max(bisect_right(columns, mistake["step"]) - 1, 0)] = str(place)
        if "".join(marks).strip():
            print(f"   {''.join(marks).rstrip()}")


def _print_mistake(words: Words, record: Record, place: int, mistake: "Judgement") -> None:
    """With the table as that seat saw it, and what the coach would have played."""
    step, seat, phase = mistake["step"], mistake["seat"], mistake["phase"]
    facts = {
        "place": place,
        "number": step + 1,
        "played": words.action(mistake["played"], phase),
        "better": words.action(mistake["better"], phase),
    }
    reasons = [because("declined")] * mistake["declined_win"] + [
        mistake["allows"],
        mistake["reason"],
    ]
    told = dict.fromkeys(worded(words, reason) for reason in reasons if reason)
    advice = {"seat": seat, "advice": " ".join(told)}
    lines = choice_lines(words, mistake, phase)
    shown = dict.fromkeys([*(each["action"] for each in mistake["mix"]), mistake["played"]])
    details = [
        *draw(record.replay(step).observe(seat), words),
        words.say("terminal.review.advice", advice),
        words.say("terminal.choices"),
        *(f"  {lines[action]}" for action in shown),
    ]
    print(f"\n{words.say('terminal.review.mistake', {**mistake, **facts})}")
    print(textwrap.indent("\n".join(details), " " * 5))
