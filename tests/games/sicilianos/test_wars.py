from tests.support.script import IDLE, fetch, sicilianos

HANDS = (
    "black 5, white 8, red 7, blue 2",
    "black 8, white 7, red 8, blue 5",
    "black 7, white 3, red 1, green 5",
)


def war(*cards, before="", hands=HANDS):
    """The first round of a war: each seat's card, or pass. Seat N stakes the Nth note."""
    table = sicilianos(*hands)
    if before:
        table.do(before)
    for card, note in zip(cards, (5000, 10000, 20000, 40000), strict=False):
        table.do("pass" if card == "pass" else f"play {card}, stake {note}")
    return table


def influence(table):
    return {each["seat"]: each["influence"] for each in table.events("settled")[-1]["influence"]}


def clean(table):
    return [seat["clean"] for seat in table.view["seats"]]


def test_c9_the_starter_lays_a_card_face_down_and_then_stakes_a_note():
    table = sicilianos(*HANDS).do("play red 7")
    assert table.legal == {f"stake {note}" for note in (5000, 10000, 20000, 40000, 50000)}
    cards = [table.seen_by(seat)["war"]["families"][0]["cards"][0]["value"] for seat in (0, 1)]
    assert cards == [7, None]
    assert table.do("stake 40000").view["seats"][0]["dirty"].count(40000) == 1


def test_c10_the_others_join_clockwise_with_a_new_colour_or_stay_out():
    table = war("red 7")
    assert table.legal == {"pass", "play black 8", "play white 7", "play blue 5"}
    assert "already played red" in table.refusal("play red 8")
    assert table.do("pass").actor == 2


def test_c10_a_seat_with_no_new_colour_is_skipped():
    table = sicilianos(*[f"black {v}, white {v}, red {v}, blue {v}" for v in (2, 3, 4, 6, 7)])
    for card in ("black 2", "white 3", "red 4", "blue 6"):
        table.do(f"play {card}, stake 5000")
    assert [event["seat"] for event in table.events("shut_out")] == [4]
    assert table.events("settled")[0]["winner"] == 3


def test_c11_special_cards_are_decided_clockwise_and_a_kept_one_counts_its_value():
    table = war("black 5", "red 8", "green 5")
    assert (table.actor, table.legal) == (0, {"keep", "bomb red 8", "bomb green 5"})
    assert table.do("keep").actor == 2  # nobody is blue, so the red Turncoat has no use
    assert influence(table.do("keep")) == {0: 5, 1: 8, 2: 5}


def test_c11_a_special_card_is_decided_only_in_its_own_round():
    table = war("black 5", "pass", "red 1", before=f"{IDLE}, {IDLE}, {fetch('red 9')}")
    assert influence(table.do("keep, play red 9")) == {0: 5, 2: 10}


def test_c12_a_bomb_removes_a_card_of_a_colour_that_it_hits_and_is_spent():
    table = war("black 5", "white 7", "red 1")
    assert "does not reach white" in table.refusal("bomb white 7")
    assert influence(table.do("bomb red 1")) == {0: 0, 1: 7, 2: 0}


def test_c12_the_bodyguard_takes_the_bomb():
    table = war("black 2", "pass", "red 1", before=f"{fetch('black 2')}, {IDLE}, {fetch('red 9')}")
    table.do("play black 5, play red 9")
    assert table.legal == {"keep", "bomb red 1"}
    assert "Bodyguard" in table.refusal("bomb red 9")


def test_c12_an_undecided_card_can_be_bombed_before_it_is_used():
    table = war("black 5", "pass", "green 5").do("bomb green 5")
    assert table.events("settled")[0]["winner"] is None


def test_c13_a_turncoat_adds_four_and_its_owner_stops_contending():
    table = war("white 8", "pass", "red 1", before=f"{fetch('white 9')}, {IDLE}, {IDLE}")
    assert table.legal == {"keep", "defect"}
    assert influence(table.do("defect")) == {2: 5}


def test_c13_an_allys_cards_count_for_nothing_and_cannot_be_bombed():
    before = f"{fetch('red 9')}, {fetch('blue 9')}, {fetch('black 9')}"
    hands = ("black 2, white 2, red 8, green 2", "black 3, white 3, red 3, blue 3", HANDS[0])
    table = war("red 9", "blue 9", "black 9", before=before, hands=hands)
    table.do("play red 8, pass, play black 5, defect")
    assert table.legal == {"keep", "bomb blue 9"}
    assert influence(table.do("keep")) == {1: 13, 2: 14}


def test_c13_the_ally_of_a_contender_who_defects_is_left_with_nothing():
    hands = (HANDS[1], HANDS[0], HANDS[2])
    table = war("black 8", "white 8", "red 1", hands=hands).do("defect, defect")
    assert influence(table) == {2: 5}
    assert table.events("settled")[0]["ally"] == 1
    assert [event["seat"] for event in table.events("lost")] == [0]


def test_c14_a_pass_is_final_and_the_war_ends_with_a_round_of_no_cards():
    before = f"{fetch('red 2')}, {fetch('white 9')}, {IDLE}, {fetch('red 3')}, {IDLE}, {IDLE}"
    table = war("red 7", "white 7", "pass", before=before)
    assert table.legal == {"pass", "play red 2", "play red 3"}
    assert table.do("play red 2, pass").actor == 0
    assert influence(table.do("play red 3")) == {0: 12, 1: 7}


def test_c14_a_lone_starter_may_still_add_and_then_wins():
    table = war("red 7", "pass", "pass", before=f"{fetch('red 2')}, {IDLE}, {IDLE}")
    assert table.legal == {"pass", "play red 2"}
    assert table.do("pass").events("settled")[0]["winner"] == 0


def test_c15_equal_families_cancel_and_the_highest_left_wins():
    table = war("red 7", "white 7", "green 5").do("keep")
    assert table.events("cancelled") == [{"type": "cancelled", "seats": [0, 1], "influence": 7}]
    assert table.events("settled")[0]["winner"] == 2
    assert war("red 7", "white 7", "black 7").events("settled")[0]["winner"] is None


def test_c16_cards_go_under_in_the_order_played_and_losers_lose_their_stakes():
    table = war("red 9", "white 7", "pass", before=f"{fetch('red 9')}, {IDLE}, {IDLE}")
    table.do("play red 7, open laundry, roll, dice one red red, search red")
    assert table.seen_by(1)["search"]["cards"][-2:] == [9, 7]
    assert (table.view["seats"][1]["dirty"].count(10000), clean(table)[1]) == (1, 0)


def test_c17_a_lone_winner_doubles_the_stake_and_opens_a_business_in_secret():
    table = war("red 7", "pass", "pass")
    assert table.legal == {"open restaurant", "open antiques", "open laundry"}
    assert clean(table.do("open laundry")) == [10000, 0, 0]
    owned = [table.seen_by(seat)["seats"][0]["businesses"][0]["kind"] for seat in (0, 1)]
    assert owned == ["laundry", None]
    assert table.do("play red 8, stake 5000, pass, pass").legal == {
        "open restaurant",
        "open antiques",
    }


def sold_out_of_red():
    """Each seat owns a red business; seat 0 is to play, and seat 2 holds the red 9."""
    table = war("red 7", "pass", "pass").do("open laundry")
    table.do("play red 8, stake 5000, pass, pass, open antiques")
    table.do("play red 1, stake 5000, pass, pass, open restaurant")
    return table.do(f"{IDLE}, {IDLE}, {fetch('red 9')}")


def test_c17_with_no_business_left_the_step_is_skipped():
    table = sold_out_of_red().do("play blue 2, stake 5000, pass, play red 9, stake 50000")
    assert (table.view["phase"], clean(table)[2]) == ("turn", 110000)


def test_c18_winner_and_ally_split_both_stakes_and_the_business():
    def won():
        return war("white 8", "pass", "red 1").do("defect")

    assert (won().actor, won().legal) == (2, {"choose money", "choose business"})
    assert won().seen_by(2)["opening"] is None
    money, business = won().do("choose money"), won().do("choose business")
    assert (clean(money), money.actor) == ([0, 0, 25000], 0)
    assert (clean(business), business.actor) == ([25000, 0, 0], 2)


def test_c18_with_no_business_left_the_ally_gets_nothing():
    table = sold_out_of_red().do("play white 8, stake 5000, pass, play red 9, stake 50000, defect")
    assert table.legal == {"choose money"}
    assert (clean(table.do("choose money")), table.actor) == ([10000, 10000, 65000], 1)
