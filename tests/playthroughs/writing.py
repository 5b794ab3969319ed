"""Write out what each seat sees through a game, and how `hard` plays, to be read in a diff.

After a change that is meant, `python -m tests.playthroughs.writing` stores them again.
"""

import json
import random
from collections import defaultdict
from functools import partial
from pathlib import Path

import tavolino

STORED = Path(__file__).with_name("stored")
RECORDS = Path(__file__).parents[1] / "records" / "released"

WATCHED = ["wine-last", "wine-safe", "sumo-knockouts", "sumo-draw", "sicilianos-godfather"]
WATCHED += ["sicilianos-payday"]
SUMO, SICILIANOS = {"turn_limit": 14}, {"players": 3, "turn_limit": 16}
HARD = partial(tavolino.make_bot, "hard")
PLAYED = {
    "wine-hard": ({"players": 4}, HARD, None),
    "sumo-hard": (SUMO, HARD, 40),
    "sicilianos-hard": (SICILIANOS, HARD, 12),
}
SEEDS = (1, 2, 3)


def seen_by_each(name):
    """Every action of a record, with what it changed for each seat and for a spectator."""
    record = tavolino.read_record(RECORDS / f"{name}.json")
    game, state = record.game, record.game.new_state()
    watchers = {**{str(seat): seat for seat in range(game.players)}, "spectator": None}
    before = {watcher: ({}, 0) for watcher in watchers}
    for step in [None, *record.actions]:
        if step is not None:
            state.apply(*step)
            yield f"{step[0]}: {game.action_text(step[1])}"
        told = defaultdict(list)
        for watcher, seat in watchers.items():
            seen = state.observe(seat)
            fields, events = dict(_fields("", seen.view)), seen.events
            fields["legal"] = _json([game.action_text(each) for each in seen.legal_actions])
            old_fields, old_events = before[watcher]
            for event in events[old_events:]:
                told[_json(event)].append(watcher)
            for path in fields | old_fields:
                if fields.get(path) != old_fields.get(path):
                    told[f"{path} {'= ' + fields[path] if path in fields else 'goes'}"].append(
                        watcher
                    )
            before[watcher] = fields, len(events)
        for news, who in told.items():
            yield f"  {'all' if len(who) == len(watchers) else ','.join(who)}  {news}"
    for watcher, seat in watchers.items():
        yield f"key of {watcher}: {state.observe(seat).key}"


def played_by_bots(title):
    """Whole games between bots of one kind, with the mix behind each action."""
    options, make, effort = PLAYED[title]
    game = tavolino.load(title.partition("-")[0], **options)
    for seed in SEEDS:
        yield f"seed {seed}"
        dice, state = random.Random(seed), game.new_state()
        bots = [make(game, 10 * seed + n, effort) for n in range(game.players)]
        while not state.is_over():
            seat = state.actors()[0]
            if seat == tavolino.CHANCE:
                outcomes = state.legal_actions(seat)
                state.apply(seat, outcomes[int(dice.random() * len(outcomes))])
                continue
            seen = state.observe(seat)
            mix = {game.action_text(a): round(p, 3) for a, p in bots[seat].policy(seen).items()}
            action = bots[seat].act(seen)
            state.apply(seat, action)
            yield f"  {seat}: {game.action_text(action)}  {_json(mix)}"


WRITERS = {name: (seen_by_each, name) for name in WATCHED}
WRITERS |= {title: (played_by_bots, title) for title in PLAYED}


def written(title):
    write, name = WRITERS[title]
    return "".join(f"{line}\n" for line in write(name))


def _fields(path, value):
    """A view's values by their dotted paths; a list of plain values is one value."""
    if isinstance(value, list) and any(isinstance(each, dict) for each in value):
        value = dict(enumerate(value))
    if isinstance(value, dict) and value:
        for name, each in value.items():
            yield from _fields(f"{path}.{name}".lstrip("."), each)
    else:
        yield path, _json(value)


def _json(value):
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


if __name__ == "__main__":
    for title in WRITERS:
        (STORED / f"{title}.txt").write_text(written(title), encoding="utf-8")
