"""Hypothesis strategies for every game under every kind of option."""

from hypothesis import strategies as st

import tavolino
from tavolino.games.sumo.rules.picture import DIRECTIONS, PRESETS
from tests.support.script import COLOURS


@st.composite
def pictures(draw):
    """A connected board, grown at random from a spine, with its coins anywhere allowed."""
    rng = draw(st.randoms(use_true_random=True))
    shape, rows = rng.choice(list(DIRECTIONS)), rng.randint(3, 9)
    shift = shape == "hexagonal"
    cells = {(column + shift * row % 2, row) for row in range(rows) for column in (6, 8, 10, 12)}
    for _ in range(rng.randint(0, 25)):
        (column, row), (right, up) = rng.choice(sorted(cells)), rng.choice(DIRECTIONS[shape])
        if 0 <= row + up < rows and 0 <= column + right < 26:
            cells.add((column + right, row + up))
    marks = dict.fromkeys(sorted(cells), ".")
    for mark, far, count in (("x", 0, 5), ("o", rows - 1, 5), ("+", None, rng.randint(0, 1))):
        free = [cell for cell in marks if marks[cell] == "." and cell[1] != far]
        free.sort(key=lambda cell: (cell[1] != rows - 1 - (far or 0), rng.random()))
        marks |= dict.fromkeys(
            free[:4] + rng.sample(free[4:], 1) if count == 5 else free[:count], mark
        )
    return "\n".join("".join(marks.get((c, r), " ") for c in range(26)) for r in range(rows))


@st.composite
def card_tables(draw):
    ring = draw(st.permutations(COLOURS))
    pairs = draw(st.booleans())  # three pairs that support each other, or one ring
    turncoats = {own: ring[at ^ 1 if pairs else at - 1] for at, own in enumerate(ring)}
    bombs = {own: draw(st.permutations([c for c in ring if c != own]))[:3] for own in ring}
    return {"turncoats": turncoats, "bombs": bombs}


def _load(name, **options):
    return st.fixed_dictionaries(options).map(lambda given: tavolino.load(name, **given))


GAMES = {
    "wine": _load(
        "wine",
        players=st.integers(2, 6),
        poison_limit=st.integers(1, 5),
        safe_limit=st.integers(1, 5),
    ),
    "sumo": _load(
        "sumo",
        board=st.sampled_from(list(PRESETS)) | pictures(),
        max_stones=st.integers(1, 15),
        second_player_stones=st.integers(0, 1),
        turn_limit=st.sampled_from([80, 2, 30]),
        coins_to_win=st.sampled_from([2, 1, 3, 4]),
        knockouts_to_win=st.sampled_from([4, 1, 2, 3]),
    ),
    "sicilianos": st.builds(
        lambda tables, **options: tavolino.load("sicilianos", **tables, **options),
        card_tables(),
        players=st.integers(3, 6),
        hand_limit=st.sampled_from([10, 5, 7]),
        turn_limit=st.sampled_from([1000, 1, 40]),
        notes=st.lists(st.integers(1, 1_000_000), min_size=1, max_size=8, unique=True),
        businesses_to_win=st.sampled_from([3, 2]),
        variety_bonus=st.sampled_from([50_000, 0, 1_000_000]),
        majority_bonus=st.sampled_from([100_000, 0, 1_000_000]),
    ),
}
