"""`tavolino play`: one person at the terminal, against bots."""

import json
import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

import typer

from tavolino.bots import LEVELS, caveat, default_effort, noticed
from tavolino.bots.ladder import MEDIUM, TOP, level_number
from tavolino.bots.own.names import BotName, split_names
from tavolino.bots.own.turns import BotFailure
from tavolino.cli import language
from tavolino.cli.advice import worded
from tavolino.cli.inputs import (
    AsJson,
    BoardFile,
    Effort,
    OptionsFile,
    Overwrite,
    Sets,
    Theme,
    chosen_theme,
    given_options,
)
from tavolino.cli.output import tell
from tavolino.cli.prompt import Prompt
from tavolino.cli.record_file import RecordFile
from tavolino.cli.solo import Solo, persons_seat
from tavolino.core.build import COMPILED
from tavolino.core.errors import OptionError
from tavolino.core.files import check_unused
from tavolino.core.options import whole_number
from tavolino.core.rng import Rng
from tavolino.core.text import printable
from tavolino.records import Record, read_record
from tavolino.specs import configure, game_names
from tavolino.specs.terminal import draw
from tavolino.wording import Words
from tavolino.wording.language import ENGLISH


def play(
    game: Annotated[
        str | None, typer.Argument(metavar="GAME", help=f"One of {', '.join(game_names())}.")
    ] = None,
    bots: Annotated[
        str | None,
        typer.Option(
            metavar="LEVEL,…",
            help="level1 to level8, easy (the default), medium, hard, random or module:Class: "
            "one for all opponents, or one each.",
        ),
    ] = None,
    seat: Annotated[int | None, typer.Option(help="Your seat, from 0.")] = None,
    seed: Annotated[int | None, typer.Option(help="Fixes the deal and the bots.")] = None,
    effort: Effort = None,
    record: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Save the game here, at every action.")
    ] = None,
    resume: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Go on with the game saved here.")
    ] = None,
    overwrite: Overwrite = False,
    theme: Theme = None,
    sets: Sets = None,
    options_file: OptionsFile = None,
    board_file: BoardFile = None,
    as_json: AsJson = False,
) -> None:
    """Play in the terminal, against bots."""
    levels = [] if bots is None else split_names(bots)
    if resume is not None:
        so_far = _resumed(resume, game, bool(sets or options_file or board_file))
    elif game is not None:
        so_far = _new(game, given_options(game, sets, options_file, board_file), levels)
    else:
        raise OptionError("play_what", {"known": list(game_names())})
    shown_theme = chosen_theme(theme, so_far)
    if theme is not None:
        so_far = replace(so_far, theme=shown_theme)
    seat = persons_seat(so_far) if seat is None else seat
    seat = whole_number("--seat", seat, 0, so_far.game.players - 1)
    solo = Solo(so_far, seat, levels, effort, Rng(seed))
    if record and not overwrite and not (resume and resume.resolve() == record.resolve()):
        check_unused(record)
    file = RecordFile(path) if (path := record or resume) else None

    def save() -> None:
        if file is not None:
            file.save(solo.record())

    try:
        with redirect_stdout(sys.stderr if as_json else sys.stdout):
            _play_out(solo, shown_theme, effort, save)
    except BotFailure as failure:
        raise failure.saved() from None
    finally:
        played = solo.record(None if solo.state.is_over() else {"reason": "resigned", "seat": seat})
        if file is not None:
            file.finish(played)
    if as_json:
        print(json.dumps({"returns": solo.state.returns(), "record": played.to_json()}))


def _new(name: str, options: dict[str, Any], levels: list[str]) -> Record:
    players = {"players": len(levels) + 1} if len(levels) > 1 else {}
    return Record(configure(name, players | options))


def _resumed(path: Path, name: str | None, has_options: bool) -> Record:
    so_far = read_record(path)
    about = {"source": printable(str(path)), "game": so_far.game.name}
    if has_options or (name is not None and configure(name, {}).name != so_far.game.name):
        raise OptionError("resume_other_rules", about)
    if so_far.replay().is_over():
        raise OptionError("resume_over", about)
    return so_far


def _play_out(solo: Solo, theme: str, effort: int | None, save: Callable[[], None]) -> None:
    name = solo.state.game.name
    words = language.words(name, theme, solo.names(language.words()))
    spelled_out = theme != "classic" or words.language != ENGLISH
    _welcome(solo, words, effort)
    told = 0
    while True:
        save()
        seen = solo.state.observe(solo.seat)
        tell(words, seen.events_since(told))
        told = seen.event_count
        if solo.state.is_over():
            return _tell_what_was_noticed(solo, words)
        if not seen.legal_actions:
            solo.move_on()
            continue
        print("", *draw(seen, words), sep="\n")
        answer = Prompt(solo.state, solo.seat, words, effort, spelled_out).ask()
        print()
        if answer == "quit":
            return print(words.say("terminal.left"))
        if answer == "undo":
            _undo(solo, words)
            told = solo.state.observe(solo.seat).event_count
        else:
            solo.state.apply(solo.seat, answer)


def _welcome(solo: Solo, words: Words, effort: int | None) -> None:
    game = solo.state.game
    levels = sorted({BotName.of(level).base for level in solo.levels.values()} & set(LEVELS))
    searchers = [
        each for each in levels if level_number(each) > MEDIUM and default_effort(each, game)
    ]
    if searchers and effort is None and not COMPILED:
        print(words.say("terminal.interpreted"))
    for reason in filter(None, (caveat(level, game) for level in levels)):
        print(worded(words, reason))
    about = {"title": words.say("game.title"), "command": words.say("terminal.command.help")}
    print(words.say("terminal.welcome", about | {"seat": solo.seat}))


def _undo(solo: Solo, words: Words) -> None:
    action = solo.undo()
    if action is None:
        print(words.say("terminal.nothing_to_undo"))
    else:
        phase = solo.state.observe(solo.seat).view.get("phase")
        label = words.action(solo.state.game.action_text(action), phase)
        print(words.say("terminal.undone", {"action": label}))


def _tell_what_was_noticed(solo: Solo, words: Words) -> None:
    readers = [seat for seat, level in solo.levels.items() if level == f"level{TOP}"]
    for habit in noticed(solo.state.observe(seat) for seat in readers[:1]):
        if habit["seat"] == solo.seat:
            print(worded(words, habit))
