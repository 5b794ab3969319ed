"""FIDE's basic rules for Swiss systems (C.04.1), judged from the rounds alone."""

import random
from collections import defaultdict
from itertools import combinations

import pytest
import rustworkx

from tavolino.tournaments import entries, organising, standings
from tavolino.tournaments.standings import Result
from tests.tournaments.test_pairing import entered

BYE = 0


class Arbiter:
    """Keeps its own cards, and knows by a maximum matching whether a lawful round exists."""

    def __init__(self):
        self.met, self.colours = set(), defaultdict(str)
        self.unplayed_wins, self.last_round = set(), set()

    def may_have(self, player, colour):
        colours = self.colours[player] + colour
        return abs(colours.count("w") - colours.count("b")) <= 2 and colours[-3:] != colour * 3

    def lawful(self, white, black):
        if black == BYE:
            return white not in self.unplayed_wins
        fresh = frozenset((white, black)) not in self.met
        return fresh and self.may_have(white, "w") and self.may_have(black, "b")

    def can_pair(self, players, no_bye=()):
        graph = rustworkx.PyGraph()
        graph.add_nodes_from([*players, *[BYE] * (len(players) % 2)])
        for a, b in combinations(graph.node_indices(), 2):
            one, other = graph[a], graph[b]
            if other == BYE and (one in no_bye or not self.lawful(one, BYE)):
                continue
            if other == BYE or self.lawful(one, other) or self.lawful(other, one):
                graph.add_edge(a, b, 1)
        return 2 * len(rustworkx.max_weight_matching(graph, max_cardinality=True)) == len(graph)

    def judge(self, seated, players):
        """Whether the round is lawful. It must be, if any is."""
        pairs = [at.players for at in seated.seatings] + [(each, BYE) for each in seated.byes]
        assert sorted(p for pair in pairs for p in pair if p != BYE) == sorted(players)
        lawful = all(self.lawful(*pair) for pair in pairs)
        assert lawful or not self.can_pair(players), pairs
        late = set(players) - self.last_round if self.last_round else set()
        assert late.isdisjoint(seated.byes) or not self.can_pair(players, no_bye=late)
        for white, black in (at.players for at in seated.seatings):
            if lawful and self.may_have(black, "w") and self.may_have(white, "b"):
                assert self.claim(white) >= self.claim(black)
            self.met.add(frozenset((white, black)))
            self.colours[white] += "w"
            self.colours[black] += "b"
        self.unplayed_wins.update(seated.byes)
        self.last_round = set(players)
        return lawful

    def claim(self, player):
        """To white: having had it less often, and then having had black last."""
        colours = self.colours[player]
        return colours.count("b") - colours.count("w"), {"b": 1, "w": -1, "": 0}[colours[-1:]]


def play(count, rounds, seed, comings=0.0, winner=None):
    """The tournament, and whether each of its rounds was lawful."""
    tournament, rng, arbiter = entered(count, rounds=rounds), random.Random(seed), Arbiter()
    finished, lawful = {}, []
    for number in range(1, rounds + 1):
        tournament = organising.seat_round(tournament, "boss", number, finished, 0, rng)
        players = [player for player in tournament.players if not player.out]
        lawful.append(arbiter.judge(tournament.rounds[-1], [player.id for player in players]))
        for at in tournament.seatings:
            result = Result(rng.choice([(1.0, 0.0), (0.0, 1.0), (0.5, 0.5)][: 3 if comings else 2]))
            if winner and winner(tournament) in at.players:
                result = Result(tuple(float(each == winner(tournament)) for each in at.players))
            if rng.random() < comings / 10:
                result = Result((1.0, 0.0), forfeited=at.players[1:])
                arbiter.unplayed_wins.add(at.players[0])
            finished[at.table] = result
        if rng.random() < comings and len(players) > 3:
            tournament = entries.leave(tournament, rng.choice(players).key)
        if rng.random() < comings:
            away = [player.key for player in tournament.players if player.out]
            tournament = entries.join(
                tournament, rng.choice([*away, f"late{number}"]), "Zed", False
            )
    return tournament, finished, lawful


@pytest.mark.parametrize("count", range(4, 41))
def test_every_round_is_lawful_if_any_can_be_with_latecomers_and_leavers(count):
    for seed in range(2):
        rounds = random.Random(count + seed).randint(3, min(count, 9))
        assert play(count, rounds, 100 * count + seed, comings=0.5)[2][0]


@pytest.mark.parametrize(
    ("count", "seeds"), [(4, 10), (5, 10), (6, 40), (7, 6), (8, 6), (9, 2), (10, 2), (12, 1)]
)
def test_a_small_field_can_play_all_against_all_without_a_breach(count, seeds):
    for seed in range(seeds):
        assert all(play(count, count - 1 + count % 2, seed)[2]), seed


@pytest.mark.parametrize("seed", range(12))
def test_whoever_draws_the_first_bye_and_then_wins_every_game_is_champion(seed):
    def lucky(tournament):
        return tournament.rounds[0].byes[0]

    tournament, finished, _ = play(25, 5, seed, winner=lucky)
    first, second, *_ = standings.places(tournament, finished)
    assert (first["player"], first["points"], first["wins"]) == (lucky(tournament), 5, 4)
    assert second["points"] < 5
