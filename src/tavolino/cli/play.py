"""`tavolino play`: one person at the terminal, against bots."""

import json
import sys
import textwrap
from contextlib import redirect_stdout
from pathlib import Path
from typing import Annotated

import typer

from tavolino.bots.custom import BotFailure, make_named_bot, split_names, take_turn
from tavolino.bots.own import Player
from tavolino.cli.inputs import AsJson, BoardFile, GameName, OptionsFile, Sets, given_options
from tavolino.cli.output import tell
from tavolino.core.build import COMPILED
from tavolino.core.errors import IllegalAction, OptionError
from tavolino.core.files import check_writable, write_file
from tavolino.core.game import Game, State
from tavolino.core.options import whole_number
from tavolino.core.playout import play_chance
from tavolino.core.rng import Rng
from tavolino.records import Record
from tavolino.specs import configure
from tavolino.specs.terminal import draw
from tavolino.wording import Words


def play(
    game: GameName,
    bots: Annotated[
        str,
        typer.Option(
            metavar="LEVEL,…",
            help="random, easy, medium, hard or module:Class: one for all opponents, or one each.",
        ),
    ] = "easy",
    seat: Annotated[int, typer.Option(help="Your seat, from 0.")] = 0,
    seed: Annotated[int | None, typer.Option(help="Fixes the deal and the bots.")] = None,
    record: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Keep the game's record here.")
    ] = None,
    sets: Sets = None,
    options_file: OptionsFile = None,
    board_file: BoardFile = None,
    as_json: AsJson = False,
) -> None:
    """Play in the terminal, against bots."""
    levels = split_names(bots)
    options = given_options(game, sets, options_file, board_file)
    if len(levels) > 1:
        options.setdefault("players", len(levels) + 1)
    rules = configure(game, options)
    seat = whole_number("--seat", seat, 0, rules.players - 1)
    rng = Rng(seed)
    opponents, names = _seat_bots(rules, levels, seat, rng)
    words = Words(rules.name, names=names)
    state = rules.new_state()
    if record is not None:
        check_writable(record)
    try:
        with redirect_stdout(sys.stderr if as_json else sys.stdout):
            if not COMPILED and {"medium", "hard"} & set(levels):
                print(words.say("terminal.interpreted"))
            _play_out(state, seat, opponents, rng, words)
    except BotFailure as failure:
        raise failure.saved() from None
    finally:
        ended = None if state.is_over() else {"reason": "resigned", "seat": seat}
        played = Record.of(state, names, ended)
        if record is not None:
            write_file(record, played.dumps())
    if as_json:
        print(json.dumps({"returns": state.returns(), "record": played.to_json()}))


def _seat_bots(
    game: Game, levels: list[str], own: int, rng: Rng
) -> tuple[dict[int, tuple[Player, str]], list[str]]:
    others = [seat for seat in range(game.players) if seat != own]
    if len(levels) not in (1, len(others)):
        raise OptionError("bots_count", {"given": len(levels), "needed": len(others)})
    level_of = dict(zip(others, levels * len(others), strict=False))
    bots = {
        seat: (make_named_bot(level, game, rng.word()), level) for seat, level in level_of.items()
    }
    names = [
        Words().say("terminal.name", {"seat": seat, "level": level_of.get(seat)})
        for seat in range(game.players)
    ]
    return bots, names


def _play_out(
    state: State, own: int, bots: dict[int, tuple[Player, str]], rng: Rng, words: Words
) -> None:
    print(words.say("terminal.welcome", {"title": words.say("game.title"), "seat": own}))
    told = 0
    while True:
        play_chance(state, rng)
        seen = state.observe(own)
        tell(words, seen.events_since(told))
        told = seen.event_count
        if state.is_over():
            return
        if own in state.actors():
            print("", *draw(seen, words), sep="\n")
            if not _ask(state, own, words):
                return
        else:
            actor = state.actors()[0]
            take_turn(*bots[actor], state, actor)


def _ask(state: State, own: int, words: Words) -> bool:
    """Take the person's next action; False if they leave."""
    game, legal = state.game, state.legal_actions(own)
    menu = [f"[{number}] {game.action_text(action)}" for number, action in enumerate(legal, 1)]
    unbroken = "  ".join(entry.replace(" ", "\u00a0") for entry in menu)
    print(textwrap.fill(unbroken, 78, break_on_hyphens=False).replace("\u00a0", " "))
    question = words.say("terminal.ask", state.observe(own).view)
    numbered = {str(number): action for number, action in enumerate(legal, 1)}
    while True:
        try:
            typed = input(question).strip()
        except (EOFError, KeyboardInterrupt):
            typed = "quit"
        if typed.lower() in ("quit", "q", "exit"):
            print("\n" + words.say("terminal.left"))
            return False
        try:
            if typed in numbered or not (typed.isdigit() or not typed):
                state.apply(own, numbered[typed] if typed in numbered else game.parse_action(typed))
                print()
                return True
            print(words.say("terminal.how", {"last": len(legal)}))
        except IllegalAction as fault:
            print(words.say(f"error.{fault.code}", fault.params))
