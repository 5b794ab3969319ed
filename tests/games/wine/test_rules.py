from tavolino import CHANCE
from tests.support.script import Script


def wine(**options):
    return Script("wine", **options).do("first 0")


def test_w1_chance_names_the_first_sommelier():
    table = Script("wine")
    assert (table.actor, table.legal) == (CHANCE, {"first 0", "first 1", "first 2"})
    assert table.do("first 2").view["sommelier"] == table.actor == 2


def test_w2_the_sommelier_serves_either_goblet_to_another_living_player():
    table = wine(poison_limit=1)
    assert table.legal == {f"serve {g} {seat}" for g in ("safe", "poisoned") for seat in (1, 2)}
    assert "someone else" in table.refusal("serve safe 0")
    table.do("serve poisoned 1, drink")
    assert table.legal == {"serve safe 0", "serve poisoned 0"}
    assert "is out" in table.refusal("serve safe 1")


def test_w3_the_holder_drinks_or_peeks_without_having_seen():
    table = wine().do("serve safe 2")
    assert (table.actor, table.legal) == (2, {"drink", "peek"})
    assert [table.seen_by(seat)["goblet"] for seat in (0, 1, 2, None)] == ["safe", None, None, None]


def test_w4_after_a_peek_the_goblet_goes_to_someone_who_has_not_seen_it():
    table = wine(players=4).do("serve poisoned 2, peek")
    assert table.seen_by(2)["goblet"] == "poisoned"
    assert table.legal == {"pass 1", "pass 3"}
    assert "must pass it on" in table.refusal("drink")
    assert table.do("pass 3").legal == {"drink", "peek"}


def test_passing_to_someone_who_has_seen_it_gets_a_plain_reason():
    assert "Seat 0 has already seen" in wine().do("serve safe 1, peek").refusal("pass 0")


def test_w5_once_all_have_seen_it_the_sommelier_must_drink():
    table = wine().do("serve safe 1, peek, pass 2, peek")
    assert table.legal == {"pass 0"}
    assert table.do("pass 0").legal == {"drink"}
    assert table.view["path"] == [0, 1, 2, 0]


def test_w6_the_two_counts_are_independent_and_enough_poison_puts_you_out():
    table = wine().do("serve poisoned 1, drink, serve safe 2, peek, pass 0, peek, pass 1, drink")
    assert table.view["seats"][1] == {"poisoned": 1, "safe": 1, "out": False, "seen": False}
    table.do("serve poisoned 2, peek, pass 0, peek, pass 1, drink")
    assert table.view["seats"][1]["out"]


def test_w7_enough_safe_drinks_win():
    assert wine(safe_limit=1).do("serve safe 2, drink").state.returns() == [0, 0, 1]


def test_w7_the_last_one_living_wins():
    table = wine(poison_limit=1).do("serve poisoned 1, drink, serve poisoned 0, drink")
    assert table.view["result"] == {"reason": "last", "winners": [2]}


def test_w8_the_drinker_serves_next_or_else_the_next_living_player():
    assert wine().do("serve poisoned 2, drink").actor == 2
    table = wine(players=4, poison_limit=1).do("serve poisoned 3, drink")
    assert table.actor == 0
    assert table.do("serve poisoned 2, drink").actor == 0


def test_a_player_who_is_out_sees_what_a_spectator_sees():
    table = wine(poison_limit=1).do("serve poisoned 1, drink, serve safe 0, peek")
    assert table.seen_by(1) == table.view
