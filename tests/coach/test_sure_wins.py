"""What can be proved overrules the search, at any effort."""

from pathlib import Path

import pytest

from tavolino.coach import hint, review
from tavolino.coach.hints import explain, weigh
from tavolino.coach.steps import review_step
from tavolino.records import Record, read_record
from tavolino.wording import Words
from tests.coach.claims import sumo
from tests.coach.games import NARROW, decisions, played, scripted

SURE_WIN = read_record(Path(__file__).parent / "records" / "sure-win.json")
COLOURS = ["black", "white", "red", "blue", "green", "yellow"]


def said(seen, effort=1):
    found = hint(seen, effort)
    return [each["action"] for each in found["mix"]], Words(seen.game.name).say(**found["reason"])


@pytest.mark.parametrize("effort", [1, 30, None])
def test_a_bid_that_is_sure_to_win_is_suggested_and_the_defender_is_warned(effort):
    state = SURE_WIN.replay()
    assert said(state.observe(1), effort) == (
        ["bid 3"],
        "A bid of 3 wins the game, whatever Seat 0 bids.",
    )
    assert said(state.observe(0), effort)[1].startswith("Watch out: Seat 1 has a bid that wins")


@pytest.mark.slow
def test_a_review_does_not_blame_a_slower_win_that_is_as_sure():
    state = sumo.after(SURE_WIN.replay(), (1, "bid 0"))
    assert sumo.forces(state, 1, state.observe(None).view["turn"])
    found = review(Record.of(state), effort=20)["mistakes"]
    assert len(SURE_WIN.actions) not in [each["step"] for each in found]


def test_a_win_that_takes_longer_to_prove_than_the_coachs_own_is_not_called_passed_over():
    record = read_record(Path(__file__).parent / "records" / "long-proof.json")
    step = len(record.actions) - 1
    seat, action = record.actions[step]
    wins = weigh(record.replay(step).observe(seat), 2000).wins
    assert (bool(wins), action in wins) == (True, False)
    judged = review_step(record, step, effort=2000)
    assert (judged["mistake"], judged["declined_win"]) == (False, False)


def test_a_review_points_out_a_bid_that_threw_away_a_sure_win():
    options = {"board": NARROW, "second_player_stones": 3, "knockouts_to_win": 1}
    state = scripted("sumo", "a1-a2, c1-c2, e3-e2, e2-e1", **options)
    found = review(Record.of(sumo.after(state, (1, "bid 0"))), effort=20)["mistakes"]
    last = [(each["better"], each["reason"]["key"]) for each in found if each["step"] == 4]
    assert last == [("bid 3", "coach.bid.wins")]


@pytest.mark.parametrize(
    "options",
    [
        {"max_stones": 4},
        {"board": NARROW, "second_player_stones": 3},
        {"knockouts_to_win": 1, "coins_to_win": 3, "max_stones": 3},
    ],
)
@pytest.mark.slow
def test_no_hint_in_penny_sumo_misses_a_win_this_turn_or_allows_one_needlessly(options):
    wins = 0
    for seed in range(3):
        for seen in list(decisions(played("sumo", "easy", seed, **options)))[-9:]:
            case = sumo.Case(seen, {seen.legal_actions[0]: 1.0})
            state, me, turn = case.state, seen.seat, seen.view["turn"]
            hinted = [sumo.after(state, (me, each["action"])) for each in hint(seen, 1)["mix"]]
            if sumo.forces(state, me, turn):
                assert all(sumo.forces(each, me, turn) for each in hinted)
                wins += 1
            elif not seen.view["battle"] and sumo.forces(hinted[0], 1 - me, turn, 2):
                assert sumo.forces(state, 1 - me, turn, 2)
                assert said(seen)[1].startswith("Watch out")
    assert wins >= 3


def dealt(tops, script, **options):
    """Three seats draw black, white, red and blue in turn. `tops` are those decks' first cards."""
    stacks = []
    for colour in COLOURS:
        top = tops.get(colour, [])
        stacks += [f"stack {colour} {n}" for n in top + [n for n in range(1, 12) if n not in top]]
    draws = [f"draw {colour}" for colour in COLOURS[:4] for _ in range(3)]
    state = scripted(
        "sicilianos", ", ".join(["first 0", *stacks, *draws, script]), players=3, **options
    )
    return state.observe(state.actors()[0])


# Seat 0 draws two more black cards, and wins a first black business unopposed.
ROLLS = "roll, dice two black black, roll, dice two green green, roll, dice two yellow yellow"
FIRST_BUSINESS = f"{ROLLS}, play black 2, stake 5000, pass, pass, pass, open laundry"
BLACK = {"black": [2, 3, 4, 10, 11]}
OTHERS_ROLL = "roll, dice two green green, roll, dice two yellow yellow"


@pytest.mark.parametrize("effort", [1, 50])
def test_the_card_that_makes_sure_of_the_last_business_is_suggested(effort):
    war = "play black 10, stake 5000, play white 11, stake 5000, pass"
    script = f"{FIRST_BUSINESS}, {OTHERS_ROLL}, {war}"
    seen = dealt(BLACK | {"white": [1, 11]}, script, businesses_to_win=2)
    plays, reason = said(seen, effort)
    assert plays == ["play black 11"]
    assert "black business wins you the game" in reason


def test_a_win_is_not_called_sure_while_a_hidden_card_could_prevent_it():
    # Seat 1 holds only low greens, but might hold the Bomb that reaches black.
    script = f"{FIRST_BUSINESS}, {OTHERS_ROLL}, play black 10, stake 5000, play green 1, stake 5000"
    seen = dealt(BLACK, f"{script}, pass", businesses_to_win=2)
    assert seen.view["phase"] == "add"
    assert not hint(seen, 1)["reason"]["key"].startswith("coach.sure")


@pytest.mark.parametrize("effort", [1, 50])
def test_no_card_is_spent_on_a_war_that_is_already_won(effort):
    seen = dealt(BLACK, f"{ROLLS}, play black 10, stake 5000, play green 2, stake 5000, pass")
    assert "stopping is final" in Words("sicilianos").say(
        **explain(seen, {seen.legal_actions[1]: 1})
    )
    war = "play black 10, stake 5000, play green 2, stake 5000, pass, play black 2, pass"
    assert said(dealt(BLACK, f"{ROLLS}, {war}"), effort) == (
        ["pass"],
        "You lead, and nobody else can add a card. Stop, and this war is yours.",
    )


def minimax(state, seat, turn):
    if state.is_over() or state.observe(None).view["turn"] > turn:
        return state.returns()[seat] == 1
    actor = state.actors()[0]
    lines = (minimax(sumo.after(state, (actor, a)), seat, turn) for a in state.legal_actions(actor))
    return any(lines) if actor == seat else all(lines)


def is_open_war(seen):
    """No rival has a card face down, or one that it may add."""
    view = seen.view
    return view["phase"] in ("special", "add", "choose", "open") and all(
        family["seat"] == seen.seat
        or (
            all(card["status"] != "down" for card in family["cards"])
            and (family["passed"] or not view["seats"][family["seat"]]["backs"][family["colour"]])
        )
        for family in view["war"]["families"]
    )


@pytest.mark.parametrize("options", [{"businesses_to_win": 2}, {"notes": [5000, 20000]}])
def test_with_all_cards_shown_the_wins_called_sure_are_those_that_minimax_finds(options):
    options, found = options | {"variety_bonus": 0, "majority_bonus": 0}, 0
    for seed in range(12):
        record = played("sicilianos", "easy random easy", seed, players=3, **options)
        for seen in filter(is_open_war, list(decisions(record))[-25:]):
            state, me, turn = seen.sample(0), seen.seat, seen.view["turn"]
            sure = {a for a in seen.legal_actions if minimax(sumo.after(state, (me, a)), me, turn)}
            keys = {a: explain(seen, {a: 1.0})["key"] for a in seen.legal_actions}
            if len(keys) > 1:
                assert {a for a in keys if keys[a].startswith("coach.sure")} == sure
            if sure:
                assert set(weigh(seen, 1).policy) <= sure
                found += 1
    assert found >= 5


@pytest.mark.slow
def test_a_win_at_payday_is_sure_only_if_it_holds_for_every_kind_of_hidden_business():
    claims = doubts = 0
    for seed in range(25):
        record = played("sicilianos", "easy", seed, players=3, notes=[5000, 20000])
        seen = list(decisions(record))[-1]
        for action in seen.legal_actions if seen.view["phase"] == "open" else []:
            ends = [sumo.after(seen.sample(n), (seen.seat, action)) for n in range(12)]
            won = [end.returns()[seen.seat] == 1 for end in ends]
            if explain(seen, {action: 1.0})["key"].startswith("coach.sure"):
                assert all(won)
                claims += 1
            doubts += any(won) and not all(won)
    assert min(claims, doubts) >= 3
