"""`tavolino seat`: a bot takes a seat at a live table."""

from functools import cache
from typing import Annotated

import typer

from tavolino.bots.own.names import make_named_bot
from tavolino.bots.own.turns import BotFailure, ask, legal_answer
from tavolino.core.game import Observation
from tavolino.core.rng import Rng
from tavolino.core.text import printable
from tavolino.specs import configure
from tavolino.wording import Words


def seat(
    link: Annotated[str, typer.Argument(metavar="LINK", help="An invite, or a seat's own link.")],
    bot: Annotated[str, typer.Option(metavar="LEVEL", help="A level or module:Class.")] = "hard",
    name: Annotated[str, typer.Option(help="What the table calls it.")] = "Robot",
    seed: Annotated[int | None, typer.Option(help="Fixes the bot's play.")] = None,
    effort: Annotated[int | None, typer.Option(help="Simulations a decision.")] = None,
    stay: Annotated[bool, typer.Option("--stay", help="Follow rematches, until Ctrl-C.")] = False,
    patience: Annotated[
        float, typer.Option(metavar="SECONDS", min=0, help="How long to wait for a lost server.")
    ] = 600,
) -> None:
    """Seat a bot at a live table, given its link."""
    from tavolino.adapters.remote import RemoteSeat

    words, rng = Words(), Rng(seed)
    remote = RemoteSeat(link, patience, lambda: print(words.say("seat.reconnecting"), flush=True))
    table = remote.look()
    # A bot that cannot be made is refused before it takes anyone's place.
    make_named_bot(bot, configure(table["game"], table["options"]), 0, effort)
    remote.join(name)
    try:
        while True:
            print(words.say("seat.seated", {"link": remote.link}), flush=True)
            table = remote.play(_Chooser(bot, rng.word(), effort), stay)
            own = table["seat"]
            result = {"name": printable(table["names"][own]), "share": table["returns"][own]}
            print(words.say("seat.result", result), flush=True)
            if not stay:
                return
            remote.table_id = table["next"]
    except BaseException as stop:
        remote.leave()  # whatever the cause, or the others would wait for this seat
        if isinstance(stop, BotFailure):
            raise stop.saved() from None
        raise


class _Chooser:
    """One game's bot, made at its first decision, when the table's rules are settled."""

    def __init__(self, choice: str, seed: int, effort: int | None) -> None:
        self._choice = choice
        self._make = cache(lambda game: make_named_bot(choice, game, seed, effort))

    def __call__(self, seen: Observation) -> str:
        assert seen.seat is not None
        state = seen.sample(0)
        chosen = ask(self._make(seen.game).act, self._choice, state, seen.seat)
        return seen.game.action_text(legal_answer(chosen, self._choice, state, seen.seat))
