from tavolino.specs.terminal import draw
from tavolino.wording import Words
from tests.games.sicilianos.test_bots import red_street


def test_a_rivals_businesses_of_one_colour_are_counted_together():
    state, words = red_street(2).state, Words("sicilianos")
    assert "      owns 2 red businesses" in draw(state.observe(1), words)
    assert "      owns the red laundry and the red antique shop" in draw(state.observe(0), words)
