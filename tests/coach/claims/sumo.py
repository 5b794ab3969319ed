"""What each sentence of Penny Sumo's coach claims, judged by playing on through the public API."""

from functools import cached_property

from tests.coach.claims.register import Claims

CLAIMS = claim = Claims()
PARTS = set()


def after(state, *plays):
    state = state.clone()
    for seat, action in plays:
        state.apply(seat, state.game.parse_action(action) if isinstance(action, str) else action)
    return state


def view(state):
    return state.observe(None).view


def forces(state, seat, turn, turns=1):
    """Whether the seat can win within so many turns from `turn`, by plain minimax."""

    def wins(position):
        if not position.actors() or position.turn >= turn + turns:
            return position.share(seat) == 1
        actor = seat if position.is_to_act(seat) else 1 - seat  # who may thus see the seat's bid
        actions = position.legal(actor)
        # Only the order matters here: the likeliest to decide it come first.
        for action in actions if actor == 1 and position.attack is None else actions[::-1]:
            played = position.copy()
            played.play(actor, action)
            if wins(played) == (actor == seat):
                return actor == seat
        return actor != seat

    return wins(state.position)  # a State for each of so many positions would be slow


class Case:
    def __init__(self, seen, mix):
        self.seen, self.mix, self.view, self.game = seen, mix, seen.view, seen.game
        self.me, self.rival, self.action = seen.seat, 1 - seen.seat, next(iter(mix))
        self.state, self.turn = seen.sample(0), self.view["turn"]
        self.stones, self.theirs = self.view["stones"][self.me], self.view["stones"][self.rival]
        text = self.game.action_text(self.action)
        if self.view["battle"]:
            self.bid = int(text.split()[1])
            if self.view["battle"]["has_bid"][self.rival]:
                self.state = self.game.replay(self.state.history()[:-1])
        else:
            self.origin, _, self.target = text.partition("-")

    @cached_property
    def moved(self):
        return after(self.state, (self.me, self.action))

    def ends(self, bid, battle=None, seat=None):
        battle, seat = battle or self.state, self.me if seat is None else seat
        return [after(battle, (seat, bid), (1 - seat, a)) for a in battle.legal_actions(1 - seat)]

    def table(self, battle, seat=None):
        seat = self.me if seat is None else seat
        return [self.ends(bid, battle, seat) for bid in battle.legal_actions(seat)]

    def does(self, what, end):
        def more(field, seat, size=int):
            return size(view(end)[field][seat]) > size(self.view[field][seat])

        return {
            "wins": lambda: end.returns()[self.me] == 1,
            "loses": lambda: end.returns()[self.rival] == 1,
            "knocks_out": lambda: more("knocked_out", self.rival),
            "is_knocked_out": lambda: more("knocked_out", self.me),
            "locks": lambda: more("locked", self.me, len),
        }[what]()

    def sure(self, what, battle):
        return any(all(self.does(what, end) for end in row) for row in self.table(battle))

    def could(self, what, battle):
        return any(self.does(what, end) for row in self.table(battle) for end in row)

    def rows_to_go(self, space, seat):
        return abs(int(space[1:]) - (self.view["board"]["rows"] if seat == 0 else 1))

    def neighbours(self, space):
        hexagonal = self.view["board"]["shape"] != "square"
        ways = [(2, 0), (1, 1), (-1, 1)] if hexagonal else [(2, 0), (0, 1)]
        near = {shifted(space, sign * x, sign * y) for x, y in ways for sign in (1, -1)}
        return near & set(self.view["board"]["spaces"])

    def walks_in(self, coin, seat, shown):
        assert coin in shown["coins"][seat]
        assert coin not in shown["locked"][seat]
        taken = {*shown["coins"][0], *shown["coins"][1]}
        first = self.neighbours(coin) - taken
        reached = first | {two for one in first for two in self.neighbours(one) - taken}
        return any(self.rows_to_go(space, seat) == 0 for space in reached)

    def is_runner(self, coin):
        return self.turn < self.view["turn_limit"] and self.walks_in(coin, self.rival, self.view)

    def second(self, to):
        assert self.view["step"] == 1
        return after(self.moved, (self.me, f"{self.target}-{to}"))

    def check_shared(self, seat=None, space=None, bid=None, **rest):
        assert seat in (None, self.rival)
        if bid is not None:
            assert (bid, len(self.mix)) == (self.bid, 1)
        return rest | ({} if space is None else {"space": space})

    def attacks(self, space):
        return view(self.moved)["battle"]["to"] == space

    def arrives(self, space):
        return space == self.target and space in view(self.moved)["coins"][self.me]


def shifted(space, columns, rows):
    return f"{chr(ord(space[0]) + columns)}{int(space[1:]) + rows}"


@claim("step.wins")
def _(c, space):
    return c.arrives(space) and c.rows_to_go(space, c.me) == 0 and c.does("wins", c.moved)


@claim("step.wins_next")
def _(c, coin, space, attacks):
    assert view(c.moved)["turn"] == c.turn
    then = after(c.moved, (c.me, f"{coin}-{space}"))
    return c.sure("wins", then) if attacks else c.does("wins", then)


@claim("step.doomed")
def _(c):
    return forces(c.moved, c.rival, c.turn, 2)


@claim("step.locks")
def _(c, space, locked, needed):
    now = view(c.moved)["locked"][c.me]
    return space in now and len(now) == locked < needed == c.game.options["coins_to_win"]


@claim("step.blocks")
def _(c, space, runner):
    is_shut = not c.walks_in(runner, c.rival, view(c.moved))
    return c.arrives(space) and c.is_runner(runner) and is_shut


@claim("step.run")
def _(c, space):
    assert c.arrives(space)
    steps = [c.game.action_text(action) for action in c.moved.legal_actions(c.me)]
    return any(c.does("locks", c.second(s[3:])) for s in steps if s.startswith(space))


@claim("step.sets_up")
def _(c, space, rival):
    return c.arrives(space) and c.sure("knocks_out", c.second(rival))


@claim("step.meets")
def _(c, space, runner):
    return c.arrives(space) and c.is_runner(runner) and view(c.second(runner))["battle"]


@claim("step.threatens")
def _(c, space):
    return c.turn + 2 <= c.view["turn_limit"] and c.walks_in(space, c.me, view(c.moved))


@claim("step.safety")
def _(c, space):
    behind = [
        shifted(space, ord(space[0]) - ord(coin[0]), int(space[1:]) - int(coin[1:]))
        for coin in c.neighbours(space) & set(c.view["coins"][c.rival])
    ]
    return space == c.origin and set(behind) - set(c.view["board"]["spaces"])


@claim("step.centre")
def _(c, space):
    events = c.moved.observe(None).events_since(c.seen.event_count)
    return c.arrives(space) and any(e.get("reason") == "centre" and e["gained"] for e in events)


@claim("step.advance")
def _(c, space, rows):
    return c.arrives(space) and 0 < rows == c.rows_to_go(space, c.me) < c.rows_to_go(c.origin, c.me)


@claim("step.stones")
def _(c):
    events = c.moved.observe(None).events_since(c.seen.event_count)
    return [(e["reason"], e["gained"]) for e in events if e["type"] == "stones"] == [("turn", 2)]


for prize in ("wins", "knocks_out"):

    @claim(f"attack.{prize}")
    def _(c, space, prize=prize):
        return c.attacks(space) and c.sure(prize, c.moved)

    @claim(f"bid.{prize}")
    def _(c, prize=prize):
        return all(c.does(prize, end) for end in c.ends(c.action))


@claim("attack.forces")
def _(c, space):
    return c.attacks(space) and c.view["step"] == 1 and forces(c.moved, c.me, c.turn)


@claim("attack.runner")
def _(c, space):
    return c.attacks(space) and c.is_runner(space)


@claim("attack.edge")
def _(c, space):
    return c.attacks(space) and c.could("knocks_out", c.moved)


@claim("attack.stronger")
def _(c, own, theirs):
    return c.attacks(c.target) and c.stones == own > theirs == c.theirs


@claim("attack.drain")
def _(c):
    return c.attacks(c.target) and c.theirs > 0


@claim("bid.forces")
def _(c):
    return all(forces(end, c.me, c.turn) for end in c.ends(c.action))


@claim("bid.lost")
def _(c):
    return any(all(c.does("loses", end) for end in row) for row in c.table(c.state, c.rival))


@claim("bid.doomed")
def _(c):
    return forces(c.state, c.rival, c.turn)


@claim("bid.risks")
def _(c, mixed):
    assert mixed == (len(c.mix) > 1)
    return any(forces(end, c.rival, c.turn) for bid in c.mix for end in c.ends(bid))


@claim("bid.empty")
def _(c):
    return c.stones == 0


@claim("bid.mix")
def _(c, stake):
    assert not any(c.does("loses", end) for bid in c.mix for end in c.ends(bid))
    return len(c.mix) > 1 and (stake == "none" or c.could(stake, c.state))


@claim("bid.holds")
def _(c, stake):
    assert stake in ("loses", "is_knocked_out")
    return c.could(stake, c.state) and not any(c.does(stake, end) for end in c.ends(c.action))


@claim("bid.save")
def _(c):
    return c.bid == 0 < c.stones


@claim("bid.outbid")
def _(c):
    return c.bid > c.theirs


@claim("bid.part")
def _(c):
    return 0 < c.bid <= c.theirs
