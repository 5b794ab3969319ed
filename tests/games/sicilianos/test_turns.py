from tavolino import CHANCE
from tests.support.script import COLOURS, IDLE, Script, fetch, sicilianos

HANDS = (
    "black 2, white 2, red 2, blue 2",
    "black 3, white 3, red 3, green 3",
    "black 4, white 4, blue 4, green 4",
)


def hand(table, seat):
    return {c: values for c, values in table.seen_by(seat)["seats"][seat]["hand"].items() if values}


def without_red_deck(**options):
    table = sicilianos(*HANDS, **options)
    for _ in range(3):
        table.do("roll, dice two red red")
    return table.do(", ".join(["roll, dice one red red, draw red"] * 3))


def test_c1_each_seat_has_two_of_each_note_and_chance_names_the_first_player():
    table = Script("sicilianos", players=3, notes=[7, 1])
    assert [seat["dirty"] for seat in table.view["seats"]] == [[1, 1, 7, 7]] * 3
    assert (table.actor, table.legal) == (CHANCE, {"first 0", "first 1", "first 2"})


def test_c2_chance_stacks_each_deck_from_the_top():
    table = Script("sicilianos").do("first 1")
    for colour in COLOURS:
        for value in range(11, 0, -1):
            assert table.legal == {f"stack {colour} {left}" for left in range(1, value + 1)}
            table.do(f"stack {colour} {value}")
    assert hand(table.do("draw red"), 1) == {"red": [11]}


def test_c3_four_rounds_of_different_colours_from_the_first_player():
    table = Script("sicilianos", players=3).do("first 2")
    table.do(",".join(f"stack {colour} {value}" for colour in COLOURS for value in range(1, 12)))
    for taken, colour in enumerate(COLOURS[:4]):
        for seat in (2, 0, 1):
            assert (table.actor, table.legal) == (seat, {f"draw {c}" for c in COLOURS[taken:]})
            table.do(f"draw {colour}")
    assert (table.actor, table.view["phase"]) == (2, "turn")


def test_c4_a_turn_is_a_roll_or_a_war_and_then_goes_left():
    table = sicilianos(*HANDS)
    assert table.legal == {"roll", "play black 2", "play white 2", "play red 2", "play blue 2"}
    assert table.do(IDLE).actor == 1


def test_c4_ten_cards_force_a_war():
    table = sicilianos(*HANDS)
    for _ in range(3):
        table.do(f"roll, dice two red blue, {IDLE}, {IDLE}")
    assert "With 10 cards your hand is full" in table.refusal("roll")
    assert table.events("turn")[-1]["forced"]


def test_c5_the_dice_have_108_outcomes():
    assert sicilianos(*HANDS).do("roll").legal == {
        f"dice {face} {a} {b}" for face in ("two", "one", "steal") for a in COLOURS for b in COLOURS
    }


def test_c6_two_takes_the_top_of_each_rolled_deck_and_a_double_takes_two():
    table = sicilianos(*HANDS).do("roll, dice two green yellow, roll, dice two yellow yellow")
    assert (hand(table, 0)["green"], hand(table, 0)["yellow"]) == ([1], [1])
    assert hand(table, 1)["yellow"] == [2, 3]


def test_c6_an_empty_deck_gives_nothing():
    table = without_red_deck().do("roll, dice two red yellow")
    assert (sum(table.view["seats"][0]["backs"].values()), table.actor) == (8, 1)


def test_c6_one_card_short_of_the_limit_you_pick_one_or_are_skipped():
    table = sicilianos(*HANDS, hand_limit=5).do("roll, dice two red green")
    assert table.legal == {"draw red", "draw green"}
    assert without_red_deck(hand_limit=8).do("roll, dice two red blue").legal == {"draw blue"}
    assert without_red_deck(hand_limit=8).do("roll, dice two red red").actor == 1


def test_c7_one_draws_from_any_deck_or_searches_a_rolled_one():
    table = without_red_deck().do("roll, dice one red blue")
    assert table.legal == {f"draw {c}" for c in COLOURS if c != "red"} | {"search blue"}
    assert "do not show green" in table.refusal("search green")
    assert "red deck is empty" in table.refusal("search red")


def test_c7_a_search_shows_the_deck_to_the_searcher_and_keeps_its_order():
    table = sicilianos(*HANDS).do(fetch("red 6") + ", roll, dice one red red, search red")
    assert table.seen_by(1)["search"]["cards"] == [1, 4, 5, 7, 8, 9, 10, 11]
    assert table.seen_by(0)["search"] == {"colour": "red", "cards": None}
    assert hand(table, 0)["red"] == [2, 6]


def test_c8_a_theft_is_compulsory_and_blind():
    table = sicilianos(*HANDS).do(fetch("red 9") + ", roll, dice steal red blue")
    assert table.legal == {"steal red 0", "steal blue 0", "steal blue 2"}
    assert "holds no red" in table.refusal("steal red 2")
    table.do("steal red 0")
    assert (table.actor, table.legal) == (CHANCE, {"stolen red 2", "stolen red 9"})
    table.do("stolen red 9")
    assert [table.events("stole", seat)[0]["value"] for seat in range(3)] == [9, 9, None]
    assert (hand(table, 0)["red"], hand(table, 1)["red"]) == ([2], [3, 9])


def test_c8_with_nobody_to_rob_the_step_is_skipped():
    table = sicilianos(*HANDS).do(IDLE)
    assert (table.actor, table.events("nothing")[0]["reason"]) == (1, "nobody")
