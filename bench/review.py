"""A review's time, its accuracy where the truth is known, and how steady a hint is.

Run it from the project's root, with `python -m bench.review`.
"""

import argparse
import random
import statistics
import sys
import time
from collections import defaultdict

import tavolino
from bench import review_truth
from tavolino import CHANCE, Game, Record, State
from tavolino.coach.choices import IN_SUPPORT, choices_of
from tavolino.coach.hints import weigh
from tavolino.coach.steps import review_step
from tavolino.core.build import COMPILED
from tavolino.lab.stats.intervals import wilson

GAMES = {"wine": {"players": 3}, "sumo": {}, "sicilianos": {}}
PLAYER = "level4"
MOST_GAMES = 600  # Wine has only so many different positions to find


def finished(state: State, seed: int, level: str = PLAYER) -> Record:
    rng, bot = random.Random(seed), tavolino.make_bot(level, state.game, seed)
    while not state.is_over():
        seat = state.actors()[0]
        if seat == CHANCE:
            state.apply(seat, rng.choice(state.legal_actions(seat)))
        else:
            state.apply(seat, bot.act(state.observe(seat)))
    return Record.of(state)


def endings(game: Game, seed: int) -> list[Record]:
    """A game. Few of Sicilianos' end in a close war, so beginners play its end several ways."""
    record = finished(game.new_state(), seed)
    others = range(12 if game.name == "sicilianos" else 0)
    start = len(record.actions) - 10
    return [record, *(finished(record.replay(start), each, "easy") for each in others)]


def planted(record: Record, step: int, action: int) -> Record:
    """A whole game that has this action at this step."""
    state = review_truth.after(record.replay(step), record.actions[step][0], action)
    return finished(state, step)


def share_of(outcomes: list[bool]) -> str:
    if not outcomes:
        return "none"
    count, times = len(outcomes), sum(outcomes)
    _, low, high = wilson(times / count, count)
    return f"{times} of {count}, {times / count:.1%} ({low:.1%} to {high:.1%})"


def measure_time(name: str, games: int, seed: int) -> None:
    game, firsts, wholes, judged = tavolino.load(name), [], [], []
    for number in range(seed, seed + games):
        record, times = finished(game.new_state(), number), []
        found = tavolino.review(
            record, number % game.players, progress=lambda _, t=times: t.append(time.process_time())
        )
        firsts.append(times[1] - times[0])
        wholes.append(times[-1] - times[0])
        judged.append(f"{len(found['mistakes'])} in {found['judged']}")
    print(
        f"{name}, {games} games: the first part in {statistics.median(firsts):.2f} s"
        f" (at most {max(firsts):.2f}), the whole in {statistics.median(wholes):.1f} s"
        f" (at most {max(wholes):.1f}); mistakes: {', '.join(judged)}"
    )


def measure_accuracy(name: str, positions: int, seed: int) -> None:
    """One step's judgement is the whole review's, so only the planted step is judged."""
    game, rng = tavolino.load(name, **GAMES[name]), random.Random(seed)
    solve = review_truth.Wine() if name == "wine" else getattr(review_truth, name)
    found, blamed, seen_before = defaultdict(list), defaultdict(list), set()
    for number in range(seed, seed + MOST_GAMES):
        solved = [(record, each) for record in endings(game, number) for each in solve(record)]
        for record, (step, kind, best, blunders) in rng.sample(solved, min(3, len(solved))):
            view = repr(record.replay(step).observe(record.actions[step][0]).view)
            if view in seen_before:
                continue
            seen_before.add(view)
            for actions, tally in ((blunders, found), (best, blamed)):
                if actions:
                    judged = review_step(planted(record, step, rng.choice(actions)), step)
                    tally[kind].append(judged["mistake"])
                    tally["all"].append(judged["mistake"])
        print(f"{len(found['all'])} of {positions}", end="\r", file=sys.stderr)
        if len(found["all"]) >= positions:
            break
    print(f"{name}, from {number - seed + 1} games:")
    for kind in sorted({*found, *blamed}, key=lambda each: (each != "all", each)):
        print(f"  {kind}: blunders found {share_of(found[kind])};", end=" ")
        print(f"best moves blamed {share_of(blamed[kind])}")


def measure_steadiness(name: str, positions: int, seed: int) -> None:
    """Each position comes from a game of its own, and gets a full hint under two seeds."""
    game, rng = tavolino.load(name), random.Random(seed)
    tallies, sizes = defaultdict(list), []
    for number in range(seed, seed + positions):
        record = finished(game.new_state(), number)
        step, seat = rng.choice([each[:2] for each in review_truth.decisions(record)])
        seen = record.replay(step).observe(seat)
        hints = [choices_of(game, weigh(seen, None, each)) for each in (0, 1)]
        plays = [hint[0]["action"] for hint in hints]
        bests = [{each["action"] for each in hint if each["best"]} for hint in hints]
        sizes.append((len(bests[0]), len(hints[0])))
        tallies["the suggested play changes"].append(plays[0] != plays[1])
        tallies["the set shown as best changes"].append(bests[0] != bests[1])
        for own, other in ((0, 1), (1, 0)):
            worse = [action not in bests[other] for action in bests[own]]
            tallies["a move shown as best is called worse"] += worse
            tallies["the suggested play is called worse"].append(plays[own] not in bests[other])
    best, legal = map(statistics.fmean, zip(*sizes, strict=True))
    print(f"{name}: {best:.1f} of {legal:.1f} moves are shown as best. With another seed,")
    for what, outcomes in tallies.items():
        print(f"  {what}: {share_of(outcomes)}")


def measure_mixes(name: str, positions: int, seed: int) -> None:
    """Where `hard` mixes: its own mix, and the coach's under another seed."""
    game, blamed, worse, met = tavolino.load(name), [], [], 0
    for number in range(seed, seed + MOST_GAMES):
        record = finished(game.new_state(), number)
        hard = tavolino.make_bot("hard", game, number + 2)
        for step, seat, state in review_truth.decisions(record):
            seen = state.observe(seat)
            if met == positions or seen.view["phase"] == "step":
                continue
            if len(mix := support(hard.policy(seen))) > 1:
                met += 1
                blamed += [review_step(planted(record, step, a), step)["mistake"] for a in mix]
                best = {each["action"] for each in tavolino.hint(seen)["choices"] if each["best"]}
                other = support(weigh(seen, None, number).policy)
                worse += [game.action_text(action) not in best for action in other]
        if met == positions:
            break
    print(f"{name}, {met} mixes: parts of hard's called a mistake {share_of(blamed)};")
    print(f"  parts of the coach's under another seed called worse {share_of(worse)}")


def support(policy: dict[int, float]) -> list[int]:
    """Wine's solver leaves about a millionth on actions outside its mix."""
    return [action for action, chance in policy.items() if chance >= IN_SUPPORT]


MEASURES = {
    "time": (measure_time, 4, list(GAMES)),
    "accuracy": (measure_accuracy, 200, list(GAMES)),
    "steadiness": (measure_steadiness, 25, ["sumo", "sicilianos"]),
    "mixes": (measure_mixes, 25, ["wine", "sumo"]),
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=MEASURES)
    parser.add_argument("--game", choices=GAMES, action="append", help="by default, all that suit")
    parser.add_argument("--count", type=int, help="of games, blunders or positions")
    parser.add_argument("--seed", type=int, default=0)
    asked = parser.parse_args()
    measure, usual, names = MEASURES[asked.measure]
    print("compiled" if COMPILED else "interpreted")
    for game_name in asked.game or names:
        measure(game_name, asked.count or usual, asked.seed)
