"""Reasons for starting, joining and fighting a war, and for sharing its spoils."""

from tavolino.coach.reason import because
from tavolino.games.sicilianos.coach.outlook import Outlook
from tavolino.games.sicilianos.rules.cards import BODYGUARD, BOMB, TURNCOAT
from tavolino.specs.parts import Reason


def turn(table: Outlook, verb: str, colour: str = "", value: str = "") -> Reason:
    if verb == "roll":
        best = max(table.hand, key=lambda each: sum(table.hand[each]))
        return because("roll" if table.hand[best] else "roll.empty", **table.holding(best))
    facts = table.holding(colour) | {"lead": _lead(table.hand[colour], int(value))}
    answers = {rival: table.longest(rival, colour) for rival in table.rivals}
    if table.is_one_short(table.seat, colour):
        return because("war.third", **facts)
    if not any(answers.values()):
        return because("start.alone", **facts)
    if _leads_into_payday(table):
        return because("war.payday", **facts)
    if max(answers.values()) < len(table.hand[colour]):
        return because("start.longest", most={"count": max(answers.values())}, **facts)
    full = sum(map(len, table.hand.values())) >= table.view["hand_limit"]
    kind = "best" if table.is_best_colour(colour) else "spare"
    return because(f"start.{kind}", hand="full" if full else "free", **facts)


def join(table: Outlook, verb: str, colour: str = "", value: str = "") -> Reason:
    strongest = max(table.foes, key=table.to_come)
    foe = {"seat": strongest["seat"], "theirs": {"count": table.to_come(strongest)}}
    if verb == "pass":
        taken = {family["colour"] for family in table.foes}
        best = max(sorted(set(table.hand) - taken), key=lambda each: sum(table.hand[each]))
        outnumbered = table.to_come(strongest) > len(table.hand[best])
        key = "join.outnumbered" if outnumbered else "join.save"
        return because(key, **foe, **table.holding(best))
    facts = table.holding(colour) | {"lead": _lead(table.hand[colour], int(value))}
    if table.is_one_short(table.seat, colour):
        return because("war.third", **facts)
    if menace := table.menace():
        return because("join.block", seat=menace["seat"], colour=menace["colour"])
    for family in table.foes:
        if int(value) == TURNCOAT and family["colour"] == table.options["turncoats"][colour]:
            return because("join.turncoat", seat=family["seat"], colour=family["colour"])
        if int(value) == BOMB and family["colour"] in table.options["bombs"][colour]:
            return because("join.bomb", seat=family["seat"], colour=family["colour"])
    if _leads_into_payday(table):
        return because("war.payday", **facts)
    matched = len(table.hand[colour]) >= table.to_come(strongest)
    return because("join.match" if matched else "join.shed", **foe, **facts)


def stake(table: Outlook, verb: str, word: str) -> Reason:
    note, notes = int(word), table.seats[table.seat]["dirty"]
    size = "largest" if note == max(notes) else "smallest" if note == min(notes) else "middle"
    return because(f"stake.{size}", note=note, prize=2 * note)


def special(table: Outlook, verb: str, colour: str = "", word: str = "") -> Reason:
    if verb == "keep":
        card = next(each for each in table.family["cards"] if each["status"] == "undecided")
        return because("keep", value=card["value"], influence=table.family["influence"])
    colour = colour or table.options["turncoats"][table.family["colour"]]
    other = next(family for family in table.foes if family["colour"] == colour)
    facts = {"seat": other["seat"], "colour": colour}
    if verb == "defect":
        return because("defect", influence=other["influence"] + 4, **facts)
    if table.is_one_short(other["seat"], colour):
        return because("bomb.threat", **facts)
    if int(word) == BODYGUARD:
        return because("bomb.bodyguard", **facts)
    own, theirs = table.family["influence"] - BOMB, other["influence"] - int(word)
    return because("bomb", own=own, theirs=theirs, **facts)


def add(table: Outlook, verb: str, colour: str = "", value: str = "") -> Reason:
    own = table.family["influence"]
    leader = max(table.foes, key=lambda family: family["influence"], default=None)
    if leader is None:
        return because("stop.alone") if verb == "pass" else because("add.alone", own=own)
    facts = {"own": own, "theirs": leader["influence"], "seat": leader["seat"]}
    if verb == "pass":
        most = own + sum(table.hand[table.family["colour"]])
        if own > leader["influence"]:
            unseen = sum(map(table.to_come, table.foes))
            return because("stop.ahead", unseen=unseen, **facts)
        hopeless = most < leader["influence"]
        return because("stop.hopeless" if hopeless else "stop.save", most=most, **facts)
    targets = [f["seat"] for f in table.foes if f["colour"] in table.options["bombs"][colour]]
    allies = [f["seat"] for f in table.foes if f["colour"] == table.options["turncoats"][colour]]
    if int(value) == BOMB and targets:
        return because("add.bomb", seats=targets)
    if int(value) == TURNCOAT and allies:
        return because("add.turncoat", seat=allies[0])
    key = "add.ahead" if own > leader["influence"] else "add.behind"
    return because(key, total=own + int(value), **facts)


def choose(table: Outlook, verb: str, prize: str) -> Reason:
    colour, ally = table.family["colour"], table.family["ally"]
    families = table.view["war"]["families"]
    amount = sum(f["stake"] for f in families if f["seat"] in (table.seat, ally))
    if prize == "money":
        return because("choose.money", amount=amount, seat=ally)
    if table.is_one_short(table.seat, colour):
        return because("open.third", colour=colour)
    if table.is_one_short(ally, colour):
        return because("choose.deny", colour=colour, seat=ally)
    return because("choose.business", amount=amount)


def open_business(table: Outlook, verb: str, kind: str) -> Reason:
    colour, owned = table.view["opening"]["colour"], table.seats[table.seat]["businesses"]
    count = 1 + sum(each["kind"] == kind for each in owned)
    others = [each for each in owned if each["kind"] != kind and each["colour"] != colour]
    pairs = ((a, b) for a in others for b in others)
    if count == 1 and any(a["kind"] != b["kind"] and a["colour"] != b["colour"] for a, b in pairs):
        return because("open.variety", kind=kind)
    return because("open.majority" if count > 1 else "open.new", kind=kind, count=count)


def _lead(cards: list[int], value: int) -> str:
    """Why this card of the colour goes first."""
    if value == max(cards):
        return "highest"
    return "bodyguard" if value == BODYGUARD else "low"


def _leads_into_payday(table: Outlook) -> bool:
    lead = table.score_so_far(table.seat) > max(map(table.score_so_far, table.rivals))
    return lead and len(table.seats[table.seat]["dirty"]) == 1
