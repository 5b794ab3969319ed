import pytest

from tavolino.specs import load
from tests.support.http_players import Group, hear, ok, positions, refusal
from tests.support.serving import Server
from tests.support.twins import twin_of


@pytest.fixture(scope="module")
def idle_server(tmp_path_factory):
    """A busy server thinks less about a hint, so no other test's bots may run on this one."""
    with Server(tmp_path_factory.mktemp("idle") / "tavolino.db") as server:
        yield server


def everything_told(group, seat, texts):
    """Every payload that this seat can get without changing the game, less the table's id."""
    server, token = group.server, group.token(seat)
    with group.watch(seat) as socket:
        told = [socket.recv(), server.get(group.path, token).text]
    told.append(server.get(f"{group.path}/record", token).text)
    told.append(group.post("join", {"name": "Gus"}).text)
    if seat is not None:
        told.append(str(ok(group.post("join", {"name": "Gus", "token": token}))["seat"]))
        prompt = group.look(seat)["prompt"]
        if prompt:
            illegal = [text for text in texts if text not in prompt["actions"]]
            told += [group.act(seat, text, prompt["id"]).text for text in illegal]
        for rival in set(range(len(group.tokens))) - {seat}:
            told += [group.act(seat, text, f"{group.id}-{rival}-2").text for text in texts[:3]]
        hint = group.post("hint", who=seat)
        assert hint.status_code == (200 if prompt else 409)
        told += [hint.text, server.get(group.path, token).text]
    return [text.replace(group.id, "ID") for text in told]


def twins(game):
    """Games that differ only in what one seat may not know, a pair for each phase and role."""
    found = {}
    for seed in range(3):
        for state in positions(game, seed):
            for seat in (None, *range(game.players)):
                case = (state.observe(None).view["phase"], seat is None, seat in state.actors())
                if case not in found and (twin := twin_of(state, seat, seed)):
                    found[case] = seat, state, twin
    return list(found.values())


@pytest.mark.parametrize(
    "game",
    [load("wine"), load("sumo", turn_limit=30), load("sicilianos", players=3, turn_limit=4)],
    ids=lambda game: game.name,
)
def test_two_games_that_differ_only_in_a_secret_give_the_same_payloads(idle_server, game):
    texts = [game.action_text(n) for n in range(0, game.num_actions, 1 + game.num_actions // 15)]
    pairs = twins(game)
    assert len(pairs) >= 2
    # The coach is slow to think, so only a few of the pairs are ones with a hint to give.
    awaited = [pair for pair in pairs if pair[0] in pair[1].actors()]
    for seat, *states in awaited[-2:] + [pair for pair in pairs if pair not in awaited]:
        one, other = (
            everything_told(Group.plant(idle_server, state), seat, texts) for state in states
        )
        assert one == other


def test_the_comparison_notices_a_seat_that_does_know(server):
    seat, *states = next(pair for pair in twins(load("wine")) if pair[0] is None)
    sommelier = states[0].observe(seat).view["sommelier"]
    one, other = (everything_told(Group.plant(server, state), sommelier, []) for state in states)
    assert one != other


def test_a_watcher_sees_that_a_bid_is_in_and_not_its_size(server):
    group = Group.battle(server)
    pools = group.look()["view"]["stones"]
    ok(group.act(0, "bid 1"))
    with group.watch() as socket:
        told = hear(socket)
    assert told == group.look()
    assert told["view"]["battle"]["has_bid"] == [True, False]
    assert (told["view"]["battle"]["bid"], told["view"]["stones"]) == (None, pools)
    assert told["events"][-1] == {"type": "bid", "seat": 0, "stones": None}


def test_a_retry_cannot_find_out_a_rivals_bid(server):
    group = Group.battle(server)
    rivals = group.look(0)["prompt"]["id"]
    ok(group.act(0, "bid 1"))
    tries = [group.act(1, text, prompt) for text in ("bid 0", "bid 1") for prompt in (rivals, "x")]
    assert {refusal(each) for each in tries} == {(409, "unknown_prompt")}
    assert len({each.text for each in tries}) == 1
