"""What each sentence of Sicilianos' coach claims, judged from the view and by playing on."""

import random
from functools import cached_property, lru_cache
from itertools import permutations

from tests.coach.claims.register import Claims

CLAIMS = claim = Claims()
PARTS = {"coach.lead", "coach.tie"}


@lru_cache(maxsize=3)
def sample(seen, seed):
    return seen.sample(seed)


def turn_goes_on(state, turn):
    return not state.is_over() and state.position.turn == turn


def forces(state, seat, turn, rng):
    """Whether the seat wins this turn on this deal, against replies drawn at random."""
    if not turn_goes_on(state, turn):
        return state.returns()[seat] == 1
    actor = state.actors()[0]
    actions = state.legal_actions(actor)[::-1]
    for action in actions if actor == seat else [rng.choice(actions)]:
        played = state.clone()
        played.apply(actor, action)
        if forces(played, seat, turn, rng):
            return True
    return False


class Case:
    def __init__(self, seen, mix):
        self.seen, self.view, self.game, self.me = seen, seen.view, seen.game, seen.seat
        self.options, self.action, self.seats = (
            seen.game.options,
            next(iter(mix)),
            seen.view["seats"],
        )
        self.verb, *self.words = self.game.action_text(self.action).split()
        self.hand, self.notes = self.seats[self.me]["hand"], self.seats[self.me]["dirty"]
        self.others = [each for seat, each in enumerate(self.seats) if seat != self.me]
        families = self.view["war"]["families"] if self.view["war"] else []
        self.war = {each["seat"]: each for each in families}
        self.foes = {s: f for s, f in self.war.items() if s != self.me and f["supports"] is None}
        self.last_turn = self.view["turn"] == self.options["turn_limit"]
        self.last_war = self.last_turn or any(not each["dirty"] for each in self.seats)

    def check_shared(self, lead=None, tie=None, **rest):
        if tie:
            totals = [self.shows(seat) for seat in (self.me, *self.foes)]
            assert tie["above"] == (totals.count(max(totals)) > 1)
        if lead:
            cards, value = self.hand[self.words[0]], int(self.words[1])
            assert lead["top"] in cards
            assert lead["why"] == "highest" or lead["top"] > value
            assert lead["why"] != "bodyguard" or value == 1
        return rest

    def played(self, seed=0):
        state = sample(self.seen, seed).clone()
        state.apply(self.me, self.action)
        return state

    @cached_property
    def events(self):
        return self.played().observe(self.me).events_since(self.seen.event_count)

    def totals_after(self):
        """None if the war is then over."""
        view = self.played().observe(None).view
        if view["war"]:
            return {each["seat"]: each["influence"] for each in view["war"]["families"]}
        return None

    def shows(self, seat):
        return self.war[seat]["influence"]

    def left(self, colour):
        return self.view["decks"][colour]["businesses"]

    def needs_one(self, seat, colour):
        owned = [each["colour"] for each in self.seats[seat]["businesses"]].count(colour)
        return owned + 1 == self.options["businesses_to_win"] and self.left(colour) > 0

    def gets(self, colour):
        return self.words[0] == colour and (self.view["phase"] == "deal" or not self.last_turn)

    def holds(self, colour, total):
        return self.words[0] == colour and sum(self.hand[colour]) == total

    def is_strongest(self, colour):
        totals = sorted(map(sum, self.hand.values()))
        return totals[-2] < totals[-1] == sum(self.hand[colour])

    def is_full(self):
        return self.game.parse_action("roll") not in self.seen.legal_actions

    def can_play(self, seat):
        family = self.war[seat]
        down = [card["status"] for card in family["cards"]].count("down")
        return down + (not family["passed"]) * self.seats[seat]["backs"][family["colour"]]

    def answers(self):
        return [n for s in self.others for each, n in s["backs"].items() if each != self.words[0]]

    def is_winning(self):
        own, theirs = self.shows(self.me), [self.shows(seat) for seat in self.foes]
        return own > 0 and own not in theirs and all(theirs.count(n) > 1 for n in theirs if n > own)

    def supports(self, colour, own=None):
        return self.options["turncoats"][own or self.war[self.me]["colour"]] == colour

    def total_with_card(self):
        return self.shows(self.me) + int(self.words[1])

    def is_sure(self):
        turn = self.view["turn"]
        return all(forces(self.played(n), self.me, turn, random.Random(n)) for n in range(3))

    def event(self, kind):
        return next(each for each in self.events if each["type"] == kind)


@claim("sure.business")
def _(c, colour):
    return c.needs_one(c.me, colour) and c.view["phase"] in ("choose", "open") and c.is_sure()


@claim("sure.war")
def _(c, colour):
    own = c.war[c.me]["colour"] if c.me in c.war else c.words[0]
    return c.needs_one(c.me, colour) and colour == own and c.is_sure()


@claim("sure.game")
def _(c):
    return c.is_sure()


@claim("gather.late")
def _(c):
    return c.last_turn and c.view["phase"] != "deal"


@claim("gather.third")
def _(c, colour):
    return c.gets(colour) and c.needs_one(c.me, colour)


@claim("gather.deny")
def _(c, colour, seat):
    return c.gets(colour) and seat != c.me and c.needs_one(seat, colour)


@claim("search")
def _(c, colour):
    cards = c.played().observe(c.me).view["search"]["cards"]
    return c.gets(colour) and len(cards) == c.view["decks"][colour]["size"] > 1


@claim("draw.more")
def _(c, colour, total):
    return c.gets(colour) and c.holds(colour, total) and total > 0


@claim("draw.new")
def _(c, colour):
    return c.gets(colour) and not c.hand[colour]


@claim("take.other")
def _(c, colour, total):
    return c.holds(colour, total - int(c.words[1]))


@claim("take.highest")
def _(c, colour, total):
    value = int(c.words[1])
    return c.holds(colour, total - value) and all(value >= n for n in c.view["search"]["cards"])


@claim("take.bomb")
def _(c, colours):
    return c.words[1] == "5" and colours == c.options["bombs"][c.words[0]]


@claim("take.turncoat")
def _(c, colour, sold_out):
    return c.words[1] == "8" and c.supports(colour, c.words[0]) and sold_out == (not c.left(colour))


@claim("take.bodyguard")
def _(c, colour):
    return c.words == [colour, "1"] and c.hand[colour]


@claim("steal.threat")
def _(c, colour, seat):
    return c.gets(colour) and c.words[1] == str(seat) and c.needs_one(seat, colour)


@claim("steal.own")
def _(c, colour, seat):
    return c.words == [colour, str(seat)] and c.is_strongest(colour)


@claim("steal.family")
def _(c, colour, seat, count):
    return c.words == [colour, str(seat)] and c.seats[seat]["backs"][colour] == count


@claim("roll")
def _(c, total):
    return c.verb == "roll" and not c.last_turn and max(map(sum, c.hand.values())) == total


@claim("roll.last")
def _(c):
    return c.verb == "roll" and c.last_turn


@claim("war.third")
def _(c, colour, total):
    return c.needs_one(c.me, colour) and c.holds(colour, total)


@claim("war.payday")
def _(c):
    money = [each["clean"] - sum(each["dirty"]) for each in [c.seats[c.me], *c.others]]
    return c.verb == "play" and len(c.notes) == 1 and money[0] > max(money[1:])


@claim("start.alone")
def _(c):
    return not any(c.answers())


@claim("start.longest")
def _(c, colour, total, count, most):
    return c.holds(colour, total) and len(c.hand[colour]) == count > most == max(c.answers()) > 0


@claim("start.best")
def _(c, colour, total, full):
    return c.holds(colour, total) and c.is_strongest(colour) and full == c.is_full()


@claim("start.shed")
def _(c, full):
    return c.verb == "play" and c.notes and full == c.is_full()


@claim("join.last")
def _(c):
    return c.verb == "pass" and c.last_war


@claim("join.outnumbered")
def _(c, seat, theirs, own):
    colours = [c.game.action_text(action).split()[1] for action in c.seen.legal_actions[1:]]
    assert (c.verb, c.last_war) == ("pass", False)
    return c.can_play(seat) == theirs > own == max(map(colours.count, colours))


@claim("join.save")
def _(c):
    return c.verb == "pass" and not c.last_war


@claim("join.block")
def _(c, seat, colour):
    return c.verb == "play" and c.foes[seat]["colour"] == colour and c.needs_one(seat, colour)


@claim("join.match")
def _(c, colour, total):
    return c.holds(colour, total) and all(c.can_play(s) <= len(c.hand[colour]) for s in c.foes)


@claim("join.shed")
def _(c):
    return c.verb == "play" and c.notes


@claim("stake.pays")
def _(c, note, prize):
    return prize == 2 * note == 2 * c.event("staked")["note"]


@claim("stake.keeps")
def _(c, prize, largest):
    note = c.event("staked")["note"]
    return prize == 2 * note and note < largest in c.notes and not c.last_war


@claim("play.turncoat")
def _(c, seat, colour, sold_out):
    assert (c.verb, c.words[1], sold_out) == ("play", "8", not c.left(colour))
    return c.supports(colour, c.words[0]) and c.foes[seat]["colour"] == colour


@claim("play.bomb")
def _(c, seat, colour):
    assert (c.verb, c.words[1]) == ("play", "5")
    return colour in c.options["bombs"][c.words[0]] and c.foes[seat]["colour"] == colour


@claim("keep")
def _(c, value, own):
    return c.event("kept")["value"] == value and own == c.shows(c.me)


@claim("keep.sold_out")
def _(c, colour):
    return c.event("kept")["value"] == 8 and c.supports(colour) and not c.left(colour)


@claim("defect")
def _(c, seat, colour, theirs, sold_out):
    assert (c.foes[seat]["colour"], sold_out) == (colour, not c.left(colour))
    return c.supports(colour) and (c.totals_after() or {seat: c.shows(seat) + 4})[seat] == theirs


@claim("bomb.threat")
def _(c, seat, colour):
    return c.words[0] == colour == c.foes[seat]["colour"] and c.needs_one(seat, colour)


@claim("bomb")
def _(c, seat, own, theirs, level):
    totals = c.totals_after() or {c.me: c.shows(c.me) - 5, seat: c.shows(seat) - int(c.words[1])}
    assert c.foes[seat]["colour"] == c.words[0]
    return (totals[c.me], totals[seat], level) == (own, theirs, own == theirs)


@claim("stop.won")
def _(c, by_tie):
    assert by_tie == any(c.shows(seat) > c.shows(c.me) for seat in c.foes)
    state = c.played()
    paid = [each["seat"] for each in c.events if each["type"] == "laundered"]
    return paid == [c.me] or (state.observe(c.me).view["war"] or {}).get("winner") == c.me


@claim("stop.ahead")
def _(c, by_tie):
    assert by_tie == any(c.shows(seat) > c.shows(c.me) for seat in c.foes)
    assert not any(card["status"] == "down" for seat in c.foes for card in c.war[seat]["cards"])
    return c.verb == "pass" and c.is_winning() and any(map(c.can_play, c.foes))


@claim("stop.exposed")
def _(c, seat, own, theirs):
    assert (c.verb, own, theirs) == ("pass", c.shows(c.me), c.shows(seat))
    return any(card["status"] == "down" for card in c.war[seat]["cards"])


@claim("stop.tied")
def _(c, seat, own):
    return c.verb == "pass" and seat in c.foes and own == c.shows(seat) == c.shows(c.me)


@claim("stop.outmatched")
def _(c, seat, theirs, most):
    assert most == c.shows(c.me) + sum(c.hand[c.war[c.me]["colour"]])
    return c.verb == "pass" and seat in c.foes and most < theirs == c.shows(seat)


@claim("stop.behind")
def _(c, seat, own, theirs, last):
    assert (c.verb, last, c.is_winning()) == ("pass", c.last_war, False)
    return seat in c.foes and (own, theirs) == (c.shows(c.me), c.shows(seat))


@claim("add.ahead")
def _(c, total):
    return total == c.total_with_card() and c.is_winning() and any(map(c.can_play, c.foes))


@claim("add.behind")
def _(c, seat, own, theirs, total):
    assert (total, c.is_winning()) == (c.total_with_card(), False)
    return seat in c.foes and (own, theirs) == (c.shows(c.me), c.shows(seat))


@claim("add.tied")
def _(c, seat, own, total):
    return total == c.total_with_card() and seat in c.foes and own == c.shows(seat) == c.shows(c.me)


@claim("add.levels")
def _(c, seat, total):
    return seat in c.foes and total == c.total_with_card() == c.shows(seat)


@claim("choose.money")
def _(c, seat, amount):
    paid = c.event("laundered")
    return (paid["seat"], paid["amount"], c.event("offered")["seat"]) == (c.me, amount, seat)


@claim("choose.business")
def _(c, seat, amount):
    assert c.options["variety_bonus"] + c.options["majority_bonus"] > 0
    paid = c.event("laundered")
    return (paid["seat"], paid["amount"], c.event("offered")["seat"]) == (seat, amount, c.me)


@claim("choose.deny")
def _(c, seat, colour):
    assert (c.war[c.me]["ally"], c.war[c.me]["colour"]) == (seat, colour)
    return c.words == ["business"] and c.needs_one(seat, colour)


def has_variety(businesses):
    return any(
        [each["kind"] for each in three] == ["restaurant", "antiques", "laundry"]
        and len({each["colour"] for each in three}) == 3
        for three in permutations(businesses, 3)
    )


@claim("open.variety")
def _(c, kind, bonus):
    assert (kind, bonus) == (c.words[0], c.options["variety_bonus"])
    owned = c.played().observe(c.me).view["seats"][c.me]["businesses"]
    return bonus and has_variety(owned) and not has_variety(c.seats[c.me]["businesses"])


@claim("open.majority")
def _(c, kind, count, bonus):
    assert (kind, bonus) == (c.words[0], c.options["majority_bonus"])
    owned = c.played().observe(c.me).view["seats"][c.me]["businesses"]
    return bonus and [each["kind"] for each in owned].count(kind) == count
