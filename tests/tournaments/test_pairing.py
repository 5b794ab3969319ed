"""Seating, against every other way of seating the same people."""

import random
from collections import Counter
from itertools import combinations

import pytest

from tavolino.tables.room import Settings
from tavolino.tournaments import entries, organising, standings
from tavolino.tournaments.pairing import table_sizes
from tavolino.tournaments.standings import Result
from tavolino.tournaments.tournament import MOST_PLAYERS
from tests.support.tables import refused


def entered(count, game="sumo", size=2, rounds=20):
    tournament = organising.create(
        game, "Cup", rounds, size, {}, Settings(), None, "boss", "BCDFGH"
    )
    for number in range(count):
        tournament = entries.join(tournament, f"key{number}", f"P{number}", over=False)
    return tournament


def rounds(count, game, size, most, seed=0):
    """Each round as it is seated, with the tallies from before it. Anyone may win."""
    tournament, finished, rng = entered(count, game, size, most), {}, random.Random(seed)
    for number in range(1, most + 1):
        before = standings.tally(tournament, finished)
        tournament = organising.seat_round(tournament, "boss", number, finished, 0, rng)
        yield before, tournament.rounds[-1]
        for at in tournament.seatings:
            winner = rng.choice(at.players)
            finished[at.table] = Result(tuple(float(each == winner) for each in at.players))


def repeats(tables, tallies):
    return sum(tallies[a].opponents.count(b) for table in tables for a, b in combinations(table, 2))


def every_seating(players, size):
    if not players:
        yield []
        return
    for others in combinations(players[1:], size - 1):
        for rest in every_seating([p for p in players[1:] if p not in others], size):
            yield [(players[0], *others), *rest]


@pytest.mark.parametrize(("fewest", "most"), [(2, 2), (2, 6), (3, 6), (4, 4)])
def test_tables_fit_the_game_and_differ_by_at_most_one(fewest, most):
    for wanted in range(fewest, most + 1):
        for players in range(fewest, MOST_PLAYERS + 1):
            sizes = table_sizes(players, wanted, fewest, most)
            assert fewest <= min(sizes) <= max(sizes) <= min(most, min(sizes) + 1)
            assert players - sum(sizes) == (players % most if fewest == most else 0)
            assert max(sizes) <= wanted or -(-players // wanted) * fewest > players


@pytest.mark.parametrize(
    ("count", "game", "size"), [(8, "sumo", 2), (6, "sumo", 2), (9, "wine", 3), (8, "wine", 4)]
)
def test_no_other_seating_has_fewer_repeated_meetings(count, game, size):
    for before, seated in rounds(count, game, size, 6):
        fewest = min(repeats(each, before) for each in every_seating(list(before), size))
        assert repeats([at.players for at in seated.seatings], before) == fewest


@pytest.mark.parametrize(("count", "size", "most"), [(30, 4, 4), (30, 2, 8), (200, 6, 3)])
def test_a_class_plays_an_afternoon_without_meeting_twice(count, size, most):
    for before, seated in rounds(count, "wine", size, most):
        assert sorted(p for at in seated.seatings for p in at.players) == sorted(before)
        assert repeats([at.players for at in seated.seatings], before) == 0


@pytest.mark.parametrize(("count", "game", "size"), [(16, "sumo", 2), (32, "wine", 4)])
def test_winners_meet_winners_at_the_first_tables(count, game, size):
    _, (before, second) = rounds(count, game, size, 2)
    wins = [before[player].wins for at in second.seatings for player in at.players]
    assert wins == sorted(wins, reverse=True)


@pytest.mark.parametrize("seed", range(3))
def test_nobody_has_a_second_bye_until_everyone_has_had_one(seed):
    byes = [player for _, seated in rounds(7, "sumo", 2, 9, seed) for player in seated.byes]
    assert len(byes) == 9
    assert len(set(byes[:7])) == 7


def test_the_bye_goes_to_someone_with_the_fewest_points():
    for before, seated in rounds(21, "sumo", 2, 3):
        assert before[seated.byes[0]].points == min(each.points for each in before.values())


@pytest.mark.parametrize(("count", "game", "size"), [(20, "sumo", 2), (30, "wine", 3)])
def test_everyone_stays_within_one_of_a_fair_share_of_first_moves(count, game, size):
    firsts = Counter(
        at.players[0] for _, each in rounds(count, game, size, 6) for at in each.seatings
    )
    assert all(abs(firsts[player] - 6 / size) <= 1 for player in range(1, count + 1))


@pytest.mark.parametrize(
    ("count", "size", "most", "spread"), [(9, 2, 4, 1), (9, 2, 5, 1), (25, 2, 6, 1), (30, 4, 6, 2)]
)
def test_the_seats_at_the_larger_tables_go_round(count, size, most, spread):
    """Among fours, those whose turn it is may have met already, and that counts for more."""
    for seed in range(2):
        crowded = Counter(dict.fromkeys(range(1, count + 1), 0))
        for before, seated in rounds(count, "wine", size, most, seed):
            tables = [at.players for at in seated.seatings]
            crowded.update(p for at in tables if len(at) > min(map(len, tables)) for p in at)
            assert not repeats(tables, before)
            assert max(crowded.values()) - min(crowded.values()) <= spread


def test_a_tournament_takes_from_four_to_two_hundred_players():
    with refused("too_few_players"):
        organising.seat_round(entered(3), "boss", 1, {}, 0, random.Random(0))
    with refused("tournament_full"):
        entries.join(entered(MOST_PLAYERS), "one more", "Zed", over=False)
