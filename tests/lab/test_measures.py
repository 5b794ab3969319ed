import pytest

import tavolino
from tavolino.core.standings import standings_over_time
from tavolino.games.sicilianos.measures import wars_of
from tavolino.games.sicilianos.rules.cards import COLOURS
from tavolino.lab.plan import Match
from tavolino.lab.run.playing import Played
from tavolino.lab.stats.measures import count, lead_changes, measures
from tests.support.script import Script, finished, sicilianos


def counted(state):
    match = Match(state.game, ("random",) * state.game.players, 0, None)
    return count(match, Played(state, match.lineup, 1, 1))


def one_war(first, second, actions):
    rest = "white 2, green 2, yellow 2", "white 3, green 3, yellow 3"
    hands = f"{first}, {rest[0]}", f"{second}, {rest[1]}", "white 4, green 4, yellow 4, blue 4"
    script = sicilianos(*hands, turn_limit=1, turncoats=TURNCOATS)
    script.do(f"play {first}, stake 5000, play {second}, stake 5000, pass, {actions}")
    return counted(script.state)


TURNCOATS = {
    "black": "red",
    "red": "black",
    "white": "blue",
    "blue": "white",
    "green": "yellow",
    "yellow": "green",
}


@pytest.mark.parametrize("name", tavolino.GAMES)
def test_every_measure_is_counted_and_each_game_ends_one_way(name):
    game = tavolino.load(name)
    for seed in range(3):
        counts = counted(finished(game, seed))
        listed = measures(Match(game, ("random",) * game.players, 0, None))
        assert {measure.key for measure in listed} == set(counts)
        assert sum(x for key, (x, _) in counts.items() if key.startswith("ending.")) == 1
        shares = [counts[measure.key] for measure in listed if measure.kind == "share"]
        assert all(0 <= x <= y for x, y in shares)


def test_a_tie_leaves_the_lead_where_it_was():
    assert lead_changes([[0, 0], [1, 0], [1, 1], [2, 1]]) == 0
    assert lead_changes([[1, 0], [1, 1], [1, 2], [3, 2]]) == 2


def test_wine_counts_places_from_the_first_sommelier():
    rounds = "serve safe 0, drink, serve poisoned 1, peek, pass 2, peek, pass 0, drink"
    script = Script("wine").do(f"first 2, {rounds}, serve safe 1, drink, serve safe 0, drink")
    counts = counted(script.state)
    assert [counts[f"place.{place}"] for place in (1, 2, 3)] == [(0, 6), (6, 6), (0, 6)]
    assert (counts["peeks"], counts["forced_drinks"]) == ((2, 5), (1, 4))
    assert (counts["poisoned_serves"], counts["lead_changes"]) == ((1, 4), (1, 1))


def test_sumo_counts_battles_knockouts_and_a_draw():
    script = Script("sumo", turn_limit=2, second_player_stones=5)
    counts = counted(script.do("d2-c3, c3-d4, d6-c5, c5-d4, bid 0, bid 0").state)
    assert (counts["draws"], counts["tied_battles"], counts["place.1"]) == ((1, 1), (1, 1), (1, 2))
    script = Script("sumo", turn_limit=2, second_player_stones=5)
    counts = counted(script.do("a1-b2, b2-a3, a7-b6, b6-a5").state)
    assert counts["battles"] == (0, 1)
    script = Script("sumo", turn_limit=4, second_player_stones=5)
    script.do("a1-b2, b2-a3, d6-c5, c5-b4, g1-f2, f2-g3, b4-a3, bid 0, bid 1, g7-f6")
    counts = counted(script.state)
    assert (counts["knockouts"], counts["attacker_wins"], counts["bid"]) == ((1, 1), (1, 1), (1, 2))


def test_a_bomb_changes_the_winner_only_if_its_face_value_would_not_have():
    assert one_war("black 5", "red 9", "bomb red 9")["bomb_swings"] == (1, 1)
    counts = one_war("black 5", "red 9", "keep, open laundry")
    assert (counts["bomb_wars"], counts["bomb_swings"]) == ((0, 1), (0, 0))
    assert (counts["war_families"], counts["starter_wins"]) == ((2, 1), (0, 1))


@pytest.mark.parametrize(("rival", "swings"), [("red 9", 0), ("red 6", 1)])
def test_a_turncoat_changes_the_winner_only_if_its_face_value_would_not_have(rival, swings):
    counts = one_war("black 8", rival, "defect, choose money, open laundry")
    assert (counts["turncoat_swings"], counts["turncoat_wins"]) == ((swings, 1), (1, 1))


def test_a_recount_with_every_special_in_force_names_the_real_winner():
    game = tavolino.load("sicilianos", players=6)
    games = [finished(game, seed).observe(None).events for seed in range(25)]
    wars = [war for events in games for war in wars_of(events)]
    assert any(war.bombs and war.supports for war in wars)
    assert all(war.recount(bombs=True, turncoats=True) == war.winner for war in wars)


def test_a_war_counts_for_the_colours_that_fought_it():
    counts = one_war("black 5", "red 9", "keep, open laundry")
    won = {colour: counts[f"won.{colour}"] for colour in ("black", "red", "blue")}
    assert won == {"black": (0, 1), "red": (1, 1), "blue": (0, 0)}
    assert [counts[f"dealt.{colour}"] for colour in ("red", "white")] == [(60, 60), (60, 180)]


def test_the_godfathers_colour_is_that_of_the_businesses_that_won():
    game = tavolino.load("sicilianos", players=3, businesses_to_win=2)
    crowned = 0
    for seed in range(8):
        state = finished(game, seed)
        seen, counts = state.observe(None), counted(state)
        opened = [(e["seat"], e["colour"]) for e in seen.events if e["type"] == "opened"]
        owned = [
            colour for colour in COLOURS for seat in range(3) if opened.count((seat, colour)) > 1
        ]
        assert [colour for colour in COLOURS if counts[f"godfather.{colour}"][0]] == owned
        assert counts["ending.godfather"][0] == len(owned)
        crowned += len(owned)
    assert crowned


def test_sicilianos_standings_follow_the_house_bonuses():
    state = finished(tavolino.load("sicilianos", variety_bonus=7, majority_bonus=1), 1)
    seen = state.observe(None)
    totals = [score["total"] for score in seen.view["result"]["scores"]]
    assert any(total % 1000 for total in totals)
    assert standings_over_time(state)[-1] == totals
