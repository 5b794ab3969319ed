import hashlib
import re
from pathlib import Path

import numpy as np
import pytest

import tavolino
from tavolino.adapters.tensors import blocks, encode, encoding
from tavolino.core.episode import Episode
from tavolino.core.position import NOBODY
from tests.adapters.tables import every_game, every_size
from tests.support.script import COLOURS, Script, fetch, sicilianos, walk

# Digests of the first release's tensors, through whole games.
RELEASED = {
    "sicilianos-godfather": "c80e3dc6b19b",
    "sicilianos-payday": "3e8177187dc2",
    "sicilianos-shared-payday": "305554ccf041",
    "sicilianos-turn-limit": "2a6a5bbe0926",
    "sumo-draw": "0a04dddbe1b8",
    "sumo-knockouts": "b06f66c3b17e",
    "sumo-locked": "8ee2f7ade13f",
    "wine-last": "e895c97eac7b",
    "wine-safe": "1dc4d5dc1c2f",
}
HANDS = (
    "black 2, white 2, red 2, blue 2",
    "black 3, white 3, red 3, blue 3",
    "black 4, white 4, red 4, blue 4",
)


def named(script, seat):
    return blocks(script.game, encode(script.state.observe(seat)))


def values(row):
    return (np.flatnonzero(row) + 1).tolist()


@every_size
def test_games_that_differ_only_in_what_a_seat_may_not_know_give_it_one_tensor(name, players):
    game, differed = tavolino.load(name, players=players), 0
    for seed in range(1 if name == "sicilianos" else 4):
        for state in walk(game, seed, 0.3):
            if state.steps % {"wine": 1, "sumo": 3, "sicilianos": 17}[name] == 0:
                seat = state.steps // 3 % players
                twin = state.observe(seat).sample(state.steps)
                differed += twin.history() != state.history()
                assert np.array_equal(encode(twin.observe(seat)), encode(state.observe(seat)))
    assert differed


@pytest.mark.parametrize(
    ("name", "one", "other"),
    [
        ("wine", "first 0, serve safe 1", "first 0, serve poisoned 1"),
        ("sumo", *[f"d2-c3, c3-d4, d6-c5, c5-d4, bid {stones}" for stones in (0, 1)]),
    ],
)
def test_a_secret_is_in_its_owners_tensor_and_no_other(name, one, other):
    states = [Script(name).do(texts).state for texts in (one, other)]
    same = [
        np.array_equal(*[encode(each.observe(seat)) for each in states]) for seat in (0, 1, None)
    ]
    assert same == [False, True, True]


def followed(game, seed, patience, seat):
    """The state and a seat's tensor at each step, as an environment writes it."""
    coding = encoding(game)
    episode = Episode(game, coding.of_game.writer, list(range(game.players)), [])
    for state in walk(game, seed, patience):
        for step in state.history(episode.state.steps):
            episode.state.apply(*step)
        yield state, coding.tensor(episode, seat)


@every_size
def test_an_environments_tensor_is_the_one_that_the_observation_alone_gives(name, players):
    game = tavolino.load(name, players=players)
    for state, tensor in followed(game, 5, 0.5, 1):
        assert tensor.shape == (encoding(game).size,)
        assert 0 <= tensor.min() < tensor.max() <= 1
        if state.steps % {"wine": 1, "sumo": 5, "sicilianos": 11}[name] == 0:
            assert np.array_equal(tensor, encode(state.observe(1)))


@pytest.mark.parametrize("name", RELEASED)
def test_tensors_are_as_they_were_released_so_that_trained_weights_still_fit(name):
    record = tavolino.read_record(Path(__file__).parents[1] / f"records/released/{name}.json")
    digest, coding = hashlib.sha256(), encoding(record.game)
    episode = Episode(record.game, coding.of_game.writer, [0, 1, NOBODY], [])
    for step in record.actions:
        episode.state.apply(*step)
        for seat in episode.seats:
            digest.update(coding.tensor(episode, seat).tobytes())
    assert digest.hexdigest()[:12] == RELEASED[name]


@every_game
def test_every_block_is_used_and_documented(name):
    game = tavolino.load(name)
    used = np.zeros(encoding(game).size)
    for seed in range(40):
        used += sum(tensor for _, tensor in followed(game, seed, 0.3, 0))
        if not (unused := [key for key, block in blocks(game, used).items() if not block.any()]):
            break
    assert unused == []
    page = (Path(__file__).parents[2] / "docs/research/environments.md").read_text(encoding="utf-8")
    section = re.search(rf"### `{name}`.*?(?=\n#|\Z)", page, re.DOTALL)[0]
    assert [block for block in encoding(game).layout if f"`{block}`" not in section] == []
    assert f"{encoding(game).size:,} numbers" in section


def test_sumo_shows_each_seat_its_own_coins_first():
    script = Script("sumo")
    pennies, dimes = named(script, 0), named(script, 1)
    assert pennies["coins"][0, 0].tolist() == [1, 0, 1, 0, 1, 0, 1]
    assert np.array_equal(pennies["coins"][::-1], dimes["coins"])
    assert dimes["stones"].argmax(axis=1).tolist() == [1, 0]


def test_a_searcher_knows_what_the_next_player_draws():
    script = sicilianos(*HANDS).do(fetch("green 9")).do("roll, dice one red red, draw green")
    green = COLOURS.index("green")
    searcher, bystander = named(script, 0), named(script, 2)
    assert values(searcher["may_hold"][1, green]) == [1]
    assert [values(row) for row in searcher["may_lie_on_top"][:, green]] == [[2], [3]]
    assert values(bystander["may_hold"][1, green]) == list(range(1, 12))


def test_a_victim_remembers_the_stolen_card():
    script = sicilianos(*HANDS).do("roll, dice steal red red, steal red 1, stolen red 3")
    assert 3 in values(named(script, 1)["may_hold"][0, COLOURS.index("red")])
    assert 3 not in values(named(script, 1)["may_lie_in_deck"][COLOURS.index("red")])


@pytest.mark.parametrize("seed", range(3))
def test_what_a_seat_recalls_never_rules_out_the_truth(seed):
    game = tavolino.load("sicilianos", players=3)
    for state, tensor in followed(game, seed, 0.8, 0):
        recalled = blocks(game, tensor)
        hands = np.array(
            [
                [np.isin(range(1, 12), held) for held in view["hand"].values()]
                for view in (state.observe(seat).view["seats"][seat] for seat in range(3))
            ]
        )
        assert (recalled["may_hold"] >= hands).all()
        if state.observe(0).view["war"] is None:
            assert (recalled["may_lie_in_deck"] >= ~hands.any(axis=0)).all()
            assert np.array_equal(recalled["may_hold"][0], hands[0])
