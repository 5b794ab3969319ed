"""A player's puzzles and mistakes. Each is a note that is written once, so devices never clash."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple

from typing_extensions import TypedDict

from tavolino.coach.choices import Choice
from tavolino.coach.puzzles import Puzzle, puzzles
from tavolino.specs import game_names

# Found unaided; finished with help; or helped, and not finished.
Finish = Literal["solved", "shown", "tried"]

REVIEWS_RECALLED = 50
_OFFERED_A_GAME = 3
_OFTEN, _IN_GAMES = 3, 2  # what makes a habit
_DAY = 86_400
_STRIDE = 7919  # a prime, so that the days go through all the puzzles, and mix the games


class Note(NamedTuple):
    kind: str
    key: str
    value: str = ""


class Lesson(TypedDict):
    """As much of a judgement as it takes to ask again."""

    step: int
    phase: str
    played: str
    cost: float
    habit: str | None
    choices: list[Choice]


class Reviewed(TypedDict):
    game: str
    theme: str
    seat: int
    lessons: list[Lesson]
    habits: list[str]


class Mistake(Lesson):
    table: str
    game: str
    theme: str
    seat: int


class NamedHabit(TypedDict):
    game: str
    key: str
    times: int
    games: int


def puzzle_notes(puzzle: Puzzle, finish: Finish) -> list[Note]:
    """The first note decides whether it was found unaided."""
    key = f"{puzzle.game.name}/{puzzle.id}"
    first = Note("puzzle", key, "solved" if finish == "solved" else "helped")
    return [first] if finish == "tried" else [first, Note("puzzle", f"{key}/done")]


def finishes(notes: Mapping[str, str]) -> dict[str, dict[str, Finish]]:
    """By game and puzzle."""
    found: dict[str, dict[str, Finish]] = defaultdict(dict)
    for key, first in notes.items():
        if first:
            game, puzzle = key.split("/")
            helped: Finish = "shown" if f"{key}/done" in notes else "tried"
            found[game][puzzle] = "solved" if first == "solved" else helped
    return found


def puzzle_of_the_day(now: float) -> Puzzle | None:
    """The day changes at midnight UTC."""
    every = [puzzle for game in game_names() for puzzle in puzzles(game)]
    return every[int(now // _DAY) * _STRIDE % len(every)] if every else None


def review_note(table: str, game: str, theme: str, seat: int, lessons: list[Lesson]) -> Note:
    costliest = sorted(lessons, key=lambda each: -each["cost"])[:_OFFERED_A_GAME]
    habits = [each["habit"] for each in lessons if each["habit"]]
    kept = Reviewed(game=game, theme=theme, seat=seat, lessons=costliest, habits=habits)
    return Note("review", table, json.dumps(kept))


def mended_note(table: str, step: int) -> Note:
    return Note("mended", f"{table}/{step}")


def mistakes(reviews: Mapping[str, str], mended: Mapping[str, str]) -> list[Mistake]:
    """Those that the player has yet to get right, the costliest first."""
    found: list[Mistake] = [
        {
            **lesson,
            "table": table,
            "game": each["game"],
            "theme": each["theme"],
            "seat": each["seat"],
        }
        for table, each in _read(reviews)
        for lesson in each["lessons"]
        if mended_note(table, lesson["step"]).key not in mended
    ]
    return sorted(found, key=lambda each: (-each["cost"], each["table"]))


def habits(reviews: Mapping[str, str]) -> list[NamedHabit]:
    """The commonest first."""
    said = [[(each["game"], key) for key in each["habits"]] for _, each in _read(reviews)]
    times = Counter(habit for review in said for habit in review)
    games = Counter(habit for review in said for habit in set(review))
    return [
        {"game": game, "key": key, "times": count, "games": games[game, key]}
        for (game, key), count in times.most_common()
        if count >= _OFTEN and games[game, key] >= _IN_GAMES
    ]


def _read(reviews: Mapping[str, str]) -> Iterable[tuple[str, Reviewed]]:
    return ((table, json.loads(text)) for table, text in reviews.items())
