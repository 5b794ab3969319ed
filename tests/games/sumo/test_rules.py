from tests.support.script import Script

# A square board on which the dime on e3 faces the penny on e2, and the centre is e4.
DUEL = """
    o o . o o
    . . . . .
    . . + . .
    . . o . .
    . . x . .
    x x . x x
"""


def sumo(board=DUEL, **options):
    return Script("sumo", board=board, **options)


def dimes_to_move(stones, board=DUEL):
    """The pennies have two stones, and have left the middle file as it was."""
    return sumo(board, second_player_stones=stones).do("a1-a2, i1-i2")


def middle(table):
    return [[space for space in side if space[0] == "e"] for side in table.view["coins"]]


def test_s1_pennies_move_first_and_dimes_get_the_stones():
    table = Script("sumo")
    assert (table.state.actors(), table.view["stones"]) == ((0,), [0, 1])
    assert table.view["board"]["centre"] == "d4"
    assert sumo(second_player_stones=3).view["stones"] == [0, 3]


def test_s2_a_turn_is_two_steps_to_neighbours_without_an_own_coin():
    table = Script("sumo")
    assert {step for step in table.legal if step[0] in "ad"} == {
        "a1-b2",
        *(f"d2-{space}" for space in ("b2", "f2", "c3", "e3")),
    }
    assert "own coins" in table.refusal("d2-c1")
    assert "no coin on d6" in table.refusal("d6-c5")
    assert "not next to" in table.refusal("d2-d4")
    assert table.do("d2-c3").actor == 0
    assert table.do("c3-b4").actor == 1


def test_s3_a_coin_may_not_step_straight_back_in_one_turn():
    table = sumo().do("e2-c2")
    assert "straight back" in table.refusal("c2-e2")
    assert "c2-e2" in table.do("a1-a2, a6-a5, a5-a4").legal


def test_s3_holds_after_a_won_attack_but_not_after_a_tie():
    assert "e2-e3" not in dimes_to_move(1).do("e3-e2, bid 0, bid 1").legal
    assert "e3-e2" in dimes_to_move(1).do("e3-e2, bid 0, bid 0").legal


def test_s4_pass_is_legal_only_without_a_step_and_uses_that_step():
    assert "only when" in sumo().refusal("pass")
    table = sumo("o o o o o\n        .\nx x x x x", second_player_stones=3)
    table.do("i1-i2, i2-i3, bid 0, bid 3, i2-i3")  # the only free dime may not step back
    assert (table.actor, table.legal) == (1, {"pass"})
    assert table.do("pass").actor == 0


def test_s5_a_coin_in_the_far_home_row_is_locked():
    table = dimes_to_move(0, DUEL.replace(". . x . .", ". x . . .")).do("e3-e2, e2-e1")
    assert table.do("a2-a3, a3-a4").view["locked"] == [[], ["e1"]]
    assert "locked" in table.refusal("e1-e2")


def test_s5_a_locked_coin_is_not_pushed_and_does_not_follow():
    def locked():
        return dimes_to_move(3, DUEL.replace(". . x . .", ". x . . .")).do("e3-e2, e2-e1")

    assert "c1" in locked().do("c1-e1, bid 2, bid 0").view["coins"][0]
    won = locked().do("g1-e1, bid 0, bid 1")
    assert "i1" in won.view["coins"][0]
    assert won.view["locked"][1] == ["e1"]


def test_s6_both_bid_in_either_order_and_both_bids_are_spent():
    for order in ((0, 1), (1, 0)):
        table = dimes_to_move(3).do("e3-e2")
        assert table.state.actors() == (0, 1)
        assert table.legal == {"bid 0", "bid 1", "bid 2"}
        for seat in order:
            table.state.apply(seat, table.game.parse_action("bid 2"))
        assert (table.view["stones"], table.view["step"], table.actor) == ([0, 1], 2, 1)
        assert len(table.events("battle")) == 1


def test_a_sealed_bid_shows_only_that_it_was_made():
    table = dimes_to_move(3).do("e3-e2, bid 2")
    for watcher in (None, 1):
        view = table.seen_by(watcher)
        assert view["battle"] == {"from": "e3", "to": "e2", "has_bid": [True, False], "bid": None}
        assert view["stones"] == [2, 3]
    assert table.seen_by(0)["battle"]["bid"] == 2
    assert "waiting for Seat 1" in table.refusal("bid 1", seat=0)


def test_too_high_a_bid_gets_a_plain_reason():
    table = dimes_to_move(3).do("e3-e2")
    assert "only 2 stones" in table.refusal("bid 3")
    assert "never holds more than 7" in table.refusal("bid 8")


def test_s7_equal_bids_move_nothing():
    assert middle(dimes_to_move(3).do("e3-e2, bid 1, bid 1")) == [["e2"], ["e3"]]


def test_s7_the_loser_goes_back_as_far_as_the_bids_differ_even_if_it_attacked():
    assert middle(dimes_to_move(3).do("e3-e2, bid 2, bid 0"))[1] == ["e5"]


def test_s7_a_coin_pushed_off_the_board_is_knocked_out():
    table = dimes_to_move(3).do("e3-e2, bid 0, bid 2")
    assert (table.view["knocked_out"], middle(table)) == ([1, 0], [[], ["e2"]])


def test_s7_a_gap_in_the_board_is_off_it():
    table = dimes_to_move(0, DUEL.replace("+", " ")).do("e3-e2, bid 1, bid 0")
    assert table.view["knocked_out"] == [0, 1]


def test_s7_a_push_stops_in_front_of_a_coin():
    table = dimes_to_move(3, DUEL.replace("x x . x x", "x . x x x")).do("e3-e2, bid 0, bid 3")
    assert middle(table) == [["e1", "e2"], ["e3"]]
    assert table.events("held")[0]["reason"] == "blocked"


def test_s7_a_push_ends_when_the_coin_locks():
    table = sumo("o o . o o\n. . x . .\n. . o . .\nx x . x x", second_player_stones=5)
    table.do("e3-e2, bid 0, bid 5")
    assert table.view["locked"][0] == ["e4"]


def test_s8_the_winner_follows_whether_it_attacked_or_defended():
    assert middle(dimes_to_move(3).do("e3-e2, bid 0, bid 1")) == [["e1"], ["e2"]]
    assert middle(dimes_to_move(3).do("e3-e2, bid 1, bid 0"))[0] == ["e3"]


def test_s9_arriving_on_the_centre_earns_a_stone_but_crossing_it_does_not():
    assert dimes_to_move(0).do("e3-e4").view["stones"][1] == 1
    assert dimes_to_move(0).do("e3-e2, bid 1, bid 0").view["stones"][1] == 1
    assert dimes_to_move(0).do("e3-e2, bid 2, bid 0").view["stones"][1] == 0


def test_s9_following_onto_the_centre_earns_a_stone():
    table = dimes_to_move(0).do("e3-e4, a6-a5, e2-e3, e3-e4, bid 1, bid 0")
    assert [e["seat"] for e in table.events("stones") if e["reason"] == "centre"] == [1, 0]


def test_s10_the_mover_earns_a_stone_for_each_distinct_coin_that_moved():
    assert sumo().do("a1-a2, a2-a3").view["stones"][0] == 1
    assert sumo().do("a1-a2, i1-i2").view["stones"][0] == 2
    assert dimes_to_move(2).do("e3-e2, bid 0, bid 2, a6-a5").view["stones"][1] == 3


def test_s11_a_pool_never_exceeds_its_limit():
    assert sumo(max_stones=1).do("a1-a2, i1-i2").view["stones"] == [1, 1]


def test_s12_two_locked_coins_win_at_once_before_stones_are_earned():
    table = sumo(". . o o o o o\nx x . . . . .\nx x x . . . .").do("a2-a3, c2-c3")
    assert table.view["result"] == {"reason": "locked", "winners": [0]}
    assert table.view["stones"] == [0, 1]


def test_s12_a_seat_can_win_on_the_other_seats_turn():
    table = sumo(". . o o o o\nx x . . . .\n. o . . . .\nx x x . . .").do("a3-a4, e1-e2")
    assert table.do("c2-c3, bid 0, bid 1").state.returns() == [1, 0]


def test_s12_four_knock_outs_win():
    table = sumo(". . . . o\no o o o .\nx x x x .\n        x .", second_player_stones=4)
    table.do("a2-a3, bid 0, bid 1, c2-c3, bid 0, bid 1")
    table.do("e3-e2, bid 0, bid 1, g3-g2, bid 0, bid 1")
    assert table.view["result"] == {"reason": "knockouts", "winners": [1]}


def test_s12_house_rules_set_how_many_coins_must_lock():
    picture = ". . . o o o o o\nx x x . . . . .\nx x . . . . . ."
    assert sumo(picture, coins_to_win=1).do("a2-a3").state.returns() == [1, 0]
    table = sumo(picture, coins_to_win=3).do("a2-a3, c2-c3, o3-o2, m3-m2")
    assert not table.state.is_over()
    assert table.do("e2-e3").view["result"] == {"reason": "locked", "winners": [0]}


def test_s12_house_rules_set_how_many_knock_outs_win():
    picture = ". . . . o\no o o o .\nx x x x .\n        x ."
    table = sumo(picture, second_player_stones=4, knockouts_to_win=2).do("a2-a3, bid 0, bid 1")
    assert not table.state.is_over()
    assert table.do("c2-c3, bid 0, bid 1").view["knocked_out"] == [2, 0]
    assert table.view["result"] == {"reason": "knockouts", "winners": [1]}


def test_s13_the_turn_limit_is_a_draw():
    table = sumo(turn_limit=2).do("a1-a2, a2-a3, a6-a5")
    assert not table.state.is_over()
    assert table.do("a5-a4").state.returns() == [0.5, 0.5]
