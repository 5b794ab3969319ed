"""What goes on from one game against bots to the next: the results, and level 8's memory."""

from dataclasses import replace

import pytest

from tavolino.bots import matching
from tavolino.bots.matching import Result, even_level_number
from tavolino.records import parse_record
from tavolino.records.outcome import Ending
from tavolino.runtime import bot_memory, jobs
from tavolino.runtime.packing import Transcript
from tavolino.tables import absence, lobby, play, rematch, series
from tavolino.tables.recording import record
from tavolino.tables.room import Substitution
from tests.support.tables import ADA, BO, CY, document, finished, refused, started, until

pytestmark = pytest.mark.anyio

ONE_ROUND = {"poison_limit": 1, "safe_limit": 1}


def ended(table, winner):
    """A game of two, in which the other seat resigns."""
    return table.with_room(ended=Ending("resigned", 1 - winner))


def again(table, start=True, level=None):
    return rematch.rematch(table, ADA, start, 0.0, level)[1]


@pytest.mark.parametrize(
    ("levels", "people", "shares", "even"),
    [
        ([4], 1, [1], 5),
        ([4], 1, [0], 3),
        ([4], 1, [1, 0], 4),
        ([4], 1, [1, 1, 1, 1], 6),
        ([4], 1, [1, 0, 0, 1, 0, 1, 1], 4),
        ([4, 4, 4], 1, [0], 3),
        ([5, 5, 5], 1, [0], 4),
        ([4, 4, 4], 1, [0, 0, 1, 0], 4),
        ([4, 4, 4], 1, [0, 0, 0], 3),
        ([4, 4, 4, 4, 4], 1, [1], 5),
        ([4], 3, [1], 4),
        ([8], 1, [1] * 20, 8),
        ([1], 1, [0] * 20, 1),
    ],
)
def test_the_even_level_weighs_every_game_and_the_number_of_seats(levels, people, shares, even):
    game = "sumo" if len(levels) + people == 2 else "sicilianos"
    assert even_level_number(game, [Result(levels, people, share) for share in shares]) == even


@pytest.fixture
def steady_ladder(monkeypatch):
    """Equal steps, so that measuring the bots again changes no advice here."""
    monkeypatch.setattr(matching, "_ratings", lambda _game: [0.6 * step for step in range(8)])


def test_a_win_offers_the_next_level_and_one_command_plays_it(steady_ladder):
    table = started("sumo", ("open", "medium"))
    assert document(table, ADA)["even_level"] is None
    table = ended(table, 0)
    assert document(table, ADA)["even_level"] == "level6"
    table = again(table, level="level6")
    assert [(seat.name, seat.level) for seat in table.seats] == [
        ("Bot Gino", "level6"),
        (ADA, None),
    ]
    assert [series.even_level(ended(table, winner)) for winner in (0, 1)] == ["level5", "level7"]


def test_a_loss_after_many_wins_offers_nothing_harder(steady_ladder):
    table = started(plan=("open", "level2"))
    for _ in range(6):
        table = again(ended(table, 0))
    assert [series.even_level(ended(table, winner)) for winner in (0, 1)] == ["level5", None]


def test_only_games_that_people_played_out_against_bots_say_anything():
    assert series.even_level(ended(started(), 0)) is None
    assert series.even_level(ended(absence.leave(started(plan=("open", "easy")), ADA), 0)) is None


def test_only_the_host_changes_the_level():
    table = finished(started(plan=("open", "open", "easy")))
    with refused("host_only"):
        rematch.rematch(table, BO, True, 0.0, "level8")


def test_a_bot_recalls_its_own_seat_through_rotations_and_only_so_many_games():
    table, expected = started("sumo", ("open", "level8")), []
    for _ in range(series.MOST_GAMES + 2):
        expected.append((table.id, 1 - table.find(ADA)))
        table = again(ended(table, 0))
    assert series.seats_in(table, 1 - table.find(ADA)) == expected[2:]


def test_a_bot_forgets_games_with_other_people_or_in_another_order():
    first = finished(started(plan=("open", "open", "level8")))
    waiting = again(first, start=False)
    turned = lobby.rearrange(lobby.rename(waiting, BO, "Bea"), ADA, plan=[2, 0, 1])
    assert series.seats_in(turned, 0) == [(first.id, 2)]
    assert series.seats_in(lobby.rearrange(waiting, ADA, plan=[1, 0, 2]), 2) == []
    assert series.seats_in(lobby.join(absence.leave(waiting, BO), CY, BO), 2) == []


def drinker(table):
    """Ada drinks what the bot serves, and loses."""
    state = table.game.new_state()
    bot = 1 - table.find(ADA)
    for seat, text in (-1, f"first {bot}"), (bot, f"serve poisoned {1 - bot}"), (1 - bot, "drink"):
        state.apply(seat, table.game.parse_action(text))
    return replace(table, state=state)


class Inline:
    async def call(self, function, *arguments):
        return function(*arguments)


async def test_another_node_rebuilds_what_level_8_saw_and_tells_what_it_noticed(new_node):
    node, seen = new_node(), []
    table = started(plan=("level8", "open"), options=ONE_ROUND)
    for game in range(9):
        table = drinker(table)
        if game != 3:  # That one has been cleared away.
            await node.add(table)
            seen.append(table.state.observe(0).key)
        last, table = table, again(table)
    other, given = new_node(), []
    run = other.thinker.run
    other.thinker.run = lambda job: given.append(job.work.keywords["earlier"]) or run(job)
    first = table.game.replay([(-1, table.game.parse_action("first 0"))])
    await other.add(replace(table, state=first))
    await until(lambda: given)
    assert [each.key for each in given[0]] == seen

    games, (habit,) = await bot_memory.noticed(other, Inline(), last)
    assert (games, habit["key"]) == (8, "noticed.drinks")
    assert habit["params"] == {"seat": 1, "times": 8, "count": 8}
    with refused("not_over"):
        await bot_memory.noticed(other, Inline(), other.table(table))

    # A last game in which a stand-in chose is left out, and the habit follows Ada to her new seat.
    swapped = lobby.begin(lobby.rearrange(again(last, False), ADA, plan=[1, 0]), False, 0.0)
    aided = drinker(swapped).with_room(substitutions=(Substitution(2, 0, "clock"),))
    games, (habit,) = await bot_memory.noticed(other, Inline(), aided)
    assert (games, habit["seat"], habit["params"]["seat"]) == (8, 0, 0)


@pytest.mark.parametrize("share", [1.0, 0.02])
def test_a_bot_that_thinks_less_is_shown_recorded_and_not_counted(monkeypatch, share):
    monkeypatch.setattr(jobs, "default_effort", lambda level, game: 100)
    table, hurried = started("sumo", ("medium", "open")), share < 1
    for _ in range(2):
        choice, _ = jobs.choose("level3", Transcript().pack(table.state.observe(0)), share)
        table = play.answer_by_bot(table, 0, table.prompt_id(0), choice, 0.0)
    told = document(ended(table, 1), ADA)
    assert told["seats"][0]["hurried"] == hurried
    assert [notice["kind"] for notice in told["notices"]] == ["hurried"] * hurried
    assert parse_record(record(ended(table, 1)).dumps()).hurried == [0, 1] * hurried
    assert told["even_level"] == (None if hurried else "level6")
    assert not document(again(ended(table, 1)), ADA)["seats"][1]["hurried"]
