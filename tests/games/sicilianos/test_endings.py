import pytest

from tests.support.script import IDLE, fetch, sicilianos

HANDS = (
    "black 2, white 2, red 2, blue 2",
    "black 3, white 3, red 3, blue 3",
    "black 4, white 4, red 4, blue 4",
)


def opened(*businesses, **options):
    """A game in which each (seat, colour, kind) was won alone, for a stake of 1, 1, 2, 2, …"""
    table = sicilianos(*HANDS, notes=[1, 2, 3, 4], **options)
    for (seat, colour, kind), value in zip(businesses, (6, 7, 9, 10, 11) * 2, strict=False):
        while table.actor != seat:
            table.do(IDLE)
        table.do(f"{fetch(f'{colour} {value}')}, {IDLE}, {IDLE}")
        note = table.view["seats"][seat]["dirty"][0]
        table.do(f"play {colour} {value}, stake {note}, pass, pass, pass, open {kind}")
    return table


def scores(*businesses, **options):
    table = opened(*businesses, turn_limit=40, **options)
    while not table.state.is_over():
        table.do(IDLE)
    return table.view["result"]["scores"]


def test_c19_all_three_businesses_of_a_colour_win_alone():
    table = opened((1, "red", "laundry"), (1, "red", "antiques"), (1, "red", "restaurant"))
    assert table.view["result"] == {"reason": "godfather", "winners": [1], "colour": "red"}


def test_c19_two_businesses_of_a_colour_win_by_a_house_rule():
    owned = (1, "red", "laundry"), (1, "white", "antiques"), (0, "red", "antiques")
    assert not opened(*owned, businesses_to_win=2).state.is_over()
    table = opened(*owned, (1, "red", "restaurant"), businesses_to_win=2)
    assert table.view["result"] == {"reason": "godfather", "winners": [1], "colour": "red"}


def test_c21_house_rules_set_both_bonuses():
    owned = (0, "red", "laundry"), (0, "white", "antiques"), (0, "blue", "restaurant")
    score = scores(*owned, variety_bonus=7, majority_bonus=1000)[0]
    assert (score["variety"], score["bonus"]) == (7, 3007)


def test_c19_comes_before_the_turn_limit():
    street = [(0, "red", kind) for kind in ("laundry", "antiques", "restaurant")]
    assert opened(*street, turn_limit=16).view["result"]["reason"] == "godfather"


def test_c20_the_last_note_brings_payday_once_its_war_is_settled():
    table = sicilianos(*HANDS, notes=[10]).do("play red 2, stake 10, pass, pass, open laundry")
    table.do("play blue 3, stake 10, pass, play white 2, stake 10")
    assert not table.state.is_over()
    assert table.do("open antiques").view["result"]["reason"] == "payday"


def test_c20_the_turn_limit_counts_every_seats_turns():
    table = sicilianos(*HANDS, turn_limit=2).do(IDLE)
    assert not table.state.is_over()
    assert table.do(IDLE).view["result"]["reason"] == "turn_limit"


def test_c21_the_score_is_clean_less_dirty_plus_bonuses():
    first, *_ = scores((0, "red", "laundry"))
    assert (first["clean"], first["dirty"], first["total"]) == (2, 19, 100_000 + 2 - 19)


@pytest.mark.parametrize(
    ("colours", "bonus"), [("red blue white", 50_000), ("red red white", 0), ("red blue blue", 0)]
)
def test_c21_variety_needs_the_three_kinds_in_three_colours(colours, bonus):
    kinds = ("restaurant", "antiques", "laundry")
    owned = [(0, colour, kind) for colour, kind in zip(colours.split(), kinds, strict=True)]
    assert scores(*owned)[0]["variety"] == bonus


def test_c21_three_colours_are_not_enough_if_two_kinds_share_their_only_one():
    owned = [("red", "restaurant"), ("red", "antiques"), ("blue", "laundry"), ("white", "laundry")]
    assert scores(*[(0, *business) for business in owned])[0]["variety"] == 0


def test_c21_a_majority_must_be_strict():
    owned = (0, "red", "laundry"), (1, "blue", "laundry"), (2, "red", "antiques")
    assert [seat["majorities"] for seat in scores(*owned)] == [[], [], ["antiques"]]


def test_c22_equal_highest_scores_share_the_win():
    table = opened((0, "red", "laundry"), (2, "red", "antiques"), turn_limit=9)
    assert table.state.returns() == [0.5, 0, 0.5]
