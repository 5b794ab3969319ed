"""Who is told what, and when, through a real push service's protocol on a clock that is moved."""

import asyncio
import time
from email.utils import formatdate

import pytest
from py_vapid import Vapid

from tavolino.runtime.notifier import CLAIM_SECONDS, Notifier
from tavolino.runtime.rows import Subscription
from tavolino.server.push import WebPush
from tavolino.tables import absence, belonging, lobby
from tavolino.tables.room import DAY
from tavolino.wording import Words
from tests.support.push_service import PushService
from tests.support.tables import ADA, BO, Node, act, seated

pytestmark = pytest.mark.anyio

START, TURN, OVER = (
    "The game has started.",
    "It is your turn.",
    "The game is over. See how it ended.",
)


class Host(Node):
    """A node at one table of Wine, whose players are named as their keys."""

    def __init__(self, db, service):
        super().__init__(db)
        self.service, self.rounds = service, []
        self.on_schedule = lambda cached: None
        self.notifier = Notifier(
            self.store.subscriptions, WebPush(frozenset([service.url])), self, self.clock, self
        )

    def run(self, job):
        self.rounds.append(asyncio.create_task(job))

    async def seat(self, **settings):
        table = seated(**{"first": 0, "clock": 3 * DAY} | settings)
        self.id = (await self.add(belonging.hold(belonging.hold(table, ADA, ADA), BO, BO))).id

    async def subscribe(self, player, device=None, language="en", theme="classic"):
        device = device or player
        given = self.service.subscribe(device)
        await self.store.players.add_device(device, player, 0)
        keys = given["keys"].values()
        await self.notifier.subscribe(
            Subscription(device, given["endpoint"], *keys, language, theme, "example.org"), player
        )

    async def begin(self):
        await self.change(self.id, lambda old: lobby.start(old, ADA, False, self.clock.now()))

    async def play(self, text):
        await self.change(self.id, lambda old: act(old, text, now=self.clock.now()))

    async def page(self, key, is_open):
        if not is_open:
            self.notifier.note_seen(await self.look(self.id), key)
        nodes = ("node",) if is_open else ()
        await self.change(self.id, lambda old: absence.connect(old, key, nodes, self.clock.now()))

    async def sends(self, after=1):
        self.clock.move(after)
        await self.notifier.make_round()
        await asyncio.gather(*self.rounds)
        return self.service.pushes

    async def tells(self, after=1):
        await self.sends(after)
        return self.service.take()

    async def die(self):
        await self.notifier.services.close()
        await super().die()


@pytest.fixture
def service():
    with PushService() as service:
        yield service


@pytest.fixture
async def host(db, service):
    host = Host(db, service)
    await host.seat()
    yield host
    await host.die()


@pytest.fixture
async def waiting(tmp_path, service):
    """Ada, who has subscribed, is owed word of her turn."""
    host = Host(str(tmp_path / "tables.db"), service)
    await host.seat()
    await host.subscribe(ADA)
    await host.begin()
    yield host
    await host.die()


async def test_each_hears_once_of_the_start_their_turn_their_clock_and_the_end(host):
    for player in (ADA, BO):
        await host.subscribe(player)
    assert await host.tells() == []
    await host.begin()
    assert await host.tells() == [(ADA, TURN), (BO, START)]
    await host.change(host.id, lambda old: lobby.rename(old, BO, "Bob"))
    assert await host.tells() == []
    await host.play("serve poisoned 1")
    assert await host.tells() == [(BO, TURN)]
    assert await host.tells(2.4 * DAY) == []
    [(who, text)] = await host.tells(0.2 * DAY)
    assert (who, text.startswith("Your time is nearly up")) == (BO, True)
    assert await host.tells(0.2 * DAY) == []
    await host.change(host.id, lambda old: absence.resign(old, BO))
    assert await host.tells() == [(ADA, OVER), (BO, OVER)]
    assert await host.tells(DAY) == []


async def test_nobody_is_told_while_they_look_or_of_what_they_saw(host):
    await host.subscribe(BO)
    await host.page(BO, True)
    await host.begin()
    await host.play("serve safe 1")
    assert await host.tells() == []
    await host.page(BO, False)
    assert await host.tells() == []
    assert len(await host.tells(2.6 * DAY)) == 1  # but the clock is news


async def test_whoever_subscribes_in_mid_game_hears_of_its_clock_and_end_but_not_of_old_games(host):
    await host.begin()
    await host.change(old := host.id, lambda table: absence.resign(table, BO))
    await host.seat()
    await host.begin()
    assert await host.tells() == []
    await host.subscribe(BO)
    await host.change(old, lambda table: lobby.rename(table, BO, "Bob"))
    assert await host.tells() == []
    await host.change(host.id, lambda table: absence.resign(table, ADA))
    assert await host.tells() == [(BO, OVER)]


async def test_two_nodes_send_one_and_a_device_that_signs_off_gets_none(host, db):
    other = Host(db, host.service)
    for device in ("phone", "tablet"):
        await host.subscribe(ADA, device)
    await host.store.players.end_devices(["tablet"], 0)
    await host.begin()
    await asyncio.gather(host.sends(1), other.sends(1.001))
    assert host.service.take() == [("phone", TURN)]
    assert await other.notifier.public_key() == await host.notifier.public_key()
    await other.die()


async def test_a_message_is_signed_in_its_readers_words_and_holds_no_secret(waiting):
    await waiting.subscribe(BO, language="de", theme="family")
    await waiting.tells()
    await waiting.play("serve poisoned 1")
    [push] = await waiting.sends()
    title = Words("wine", "family", (), "de").say("game.title")
    assert push.message == {
        "title": f"{title} mit Ada",
        "body": "Du bist am Zug.",
        "lang": "de",
        "page": f"t/{waiting.id}",
    }
    assert Vapid.verify(push.headers["Authorization"])
    assert push.headers["Authorization"].endswith(await waiting.notifier.public_key())
    assert (push.headers["TTL"], waiting.id in str(push.headers)) == (str(3 * DAY - 1), False)


@pytest.mark.parametrize("status", [404, 410])
async def test_an_expired_subscription_is_deleted(waiting, status):
    waiting.service.answers.append((status, {}))
    assert len(await waiting.tells()) == 1
    assert await waiting.store.subscriptions.subscribers([waiting.id]) == []


async def test_a_message_that_is_too_large_is_sent_once_more_without_names(waiting):
    waiting.service.answers += [(413, {})] * 2
    titles = [push.message["title"] for push in await waiting.sends()]
    assert titles == ["Wine of Sicily with Bo", "Wine of Sicily"]
    waiting.service.take()
    assert await waiting.tells(3600) == []
    assert len(await waiting.store.subscriptions.subscribers([waiting.id])) == 1


@pytest.mark.parametrize("as_date", [False, True])
async def test_a_service_that_asks_for_a_wait_gets_it(waiting, as_date):
    wait = formatdate(time.time() + 7200, usegmt=True) if as_date else "7200"
    waiting.service.answers.append((429, {"Retry-After": wait}))
    assert [len(await waiting.tells(after)) for after in (1, 3600, 3700, 3600)] == [1, 0, 1, 0]


async def test_after_an_outage_nothing_stale_is_sent(waiting):
    waiting.service.answers.append((503, {}))
    await waiting.tells()
    await waiting.play("serve safe 1")
    assert await waiting.tells(60) == []


async def test_a_redirect_is_not_followed(waiting):
    with PushService() as elsewhere:
        waiting.service.answers.append((307, {"Location": elsewhere.subscribe("x")["endpoint"]}))
        elsewhere._keys["x"] = waiting.service._keys[ADA]
        assert (len(await waiting.tells()), elsewhere.pushes) == (1, [])


async def test_what_a_dead_node_had_claimed_is_sent_by_another(waiting):
    store = waiting.store.subscriptions
    assert await store.claim_due(0, CLAIM_SECONDS) == [waiting.id]
    assert await store.take((await store.subscribers([waiting.id]))[0], 2, 0, CLAIM_SECONDS)
    assert [await waiting.tells(after) for after in (1, CLAIM_SECONDS)] == [[], [(ADA, TURN)]]
