"""`tavolino measure`: how good is my bot?"""

import json
import sys
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import TYPE_CHECKING, Annotated, Any

import typer

from tavolino import __version__
from tavolino.bots.ladder import LADDER, level_number
from tavolino.bots.own.names import BotName, make_named_bot
from tavolino.cli import lab_runs
from tavolino.cli.inputs import AsJson, BoardFile, GameName, OptionsFile, Sets, load_game
from tavolino.cli.lab_runs import Fresh, Jobs, Scheduler, Seed, Timeout
from tavolino.core.build import COMPILED
from tavolino.core.game import Game
from tavolino.core.text import printable
from tavolino.specs import spec_of
from tavolino.wording import Words

if TYPE_CHECKING:
    from tavolino.lab.run.executors import Workers


def measure(
    game: GameName,
    bot: Annotated[str, typer.Argument(metavar="BOT", help="module:Class, or a level.")],
    games: Annotated[int, typer.Option(help="Games against each level of the ladder.")] = 200,
    highest: Annotated[
        str, typer.Option(metavar="LEVEL", help="Climb the ladder no further.")
    ] = LADDER[-1],
    effort: Annotated[
        int | None, typer.Option(help="For your bot; the levels keep their own.")
    ] = None,
    seed: Seed = 0,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    timeout: Timeout = lab_runs.TIMEOUT,
    fresh: Fresh = False,
    sets: Sets = None,
    options_file: OptionsFile = None,
    board_file: BoardFile = None,
    as_json: AsJson = False,
) -> None:
    """Find a bot's exact exploitability, where a game allows it, or its place on the ladder."""
    rules, name = load_game(game, sets, options_file, board_file), BotName.of(bot)
    bot = str(name if name.effort is not None else name._replace(effort=effort))
    top = level_number(highest.strip().lower())
    with lab_runs.loading([bot]):
        make_named_bot(bot, rules, 0, effort)
    equilibrium = spec_of(rules.name).equilibrium
    with lab_runs.working([bot], jobs, scheduler, timeout) as workers:
        if equilibrium is None:
            found = _climb(rules, bot, top, games, seed, workers, fresh)
        else:
            found = equilibrium.exploit(rules, bot, lambda jobs: _in_order(jobs, workers))
    about = {"format": 1, "version": __version__, "compiled": COMPILED, "game": rules.name}
    found = about | {"options": rules.options, "bot": bot} | found
    if as_json:
        print(json.dumps(found, indent=1))
    else:
        for line in (_place_lines if equilibrium is None else _exploitability_lines)(found, rules):
            print(printable(line))


def _in_order(jobs: Sequence[Callable[[], Any]], workers: "Workers") -> Iterator[Any]:
    """Only a few are out at once, so that their answers need not all be held."""
    futures = (workers.submit(job, True) for job in jobs)
    out = list(islice(futures, 2 * max(workers.size(), 1)))
    with lab_runs.progress_bar() as bar:
        for _ in bar.track(jobs, description="Asking the bot"):
            yield out.pop(0).result()
            out += islice(futures, 1)


def _climb(
    game: Game, bot: str, top: int, games: int, seed: int, workers: "Workers", fresh: bool
) -> dict[str, Any]:
    """Play a table of each level in turn, until one is shown to be the stronger."""
    from tavolino.lab.plan import Variant, plan
    from tavolino.lab.run.checkpoint import Checkpoint
    from tavolino.lab.stats import placing
    from tavolino.lab.stats.results import caveats

    checkpoints, levels = [], []
    for level in placing.RUNGS[: top + 1]:
        experiment = plan(game.name, [Variant({}, game.options)], [[bot, level]], games, seed=seed)
        for sentence in caveats(experiment):
            print(printable(sentence), file=sys.stderr)
        checkpoints.append(Checkpoint(experiment))
        lab_runs.play(checkpoints[-1], workers, fresh, f"Playing {level}")
        levels.append({"level": level, **placing.share_of(bot, checkpoints[-1])})
        if placing.is_beaten(levels[-1]):
            break
    for checkpoint in checkpoints:
        checkpoint.discard()
    return {"seed": seed, "levels": levels, "place": placing.place(levels)}


def _place_lines(found: dict[str, Any], game: Game) -> Iterator[str]:
    words, levels, place = Words(game.name), found["levels"], found["place"]
    about = {"title": words.say("game.title"), "players": game.players, "bot": found["bot"]}
    yield words.say("measure.ladder", about | {"even": f"{1 / game.players:.1%}"})
    for level in levels:
        shares = {end: f"{level[end]:.1%}" for end in ("value", "low", "high")}
        yield words.say("measure.level", level | shares)
    ends = {end: None if level is None else f"{level:.1f}" for end, level in place.items()}
    beaten_at_once = place["high"] == 0
    key = "measure.below" if beaten_at_once else "measure.place"
    yield words.say(key, ends | {"top": levels[-1]["level"]})


def _exploitability_lines(found: dict[str, Any], game: Game) -> Iterator[str]:
    words = Words(game.name)
    params = found | {
        "title": words.say("game.title"),
        "players": game.players,
        "even": f"{1 / game.players:.2%}",
        "best_response_share": f"{found['best_response_share']:.2%}",
        **{
            key: f"{found[key]:.4g}"
            for key in ("exploitability", "nash_conv", "openspiel_nash_conv")
        },
    }
    for key in ("exploited", "exploitability", "best_response", "exact"):
        yield words.say(f"measure.{key}", params)
