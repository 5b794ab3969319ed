"""Sicilianos' events, and who sees each secret. They reach the table's log, and its memories."""

from typing import Literal

from mypy_extensions import i64

from tavolino.core.bits import members
from tavolino.games.sicilianos.rules import schema
from tavolino.games.sicilianos.rules.actions import colour_of, value_of
from tavolino.games.sicilianos.rules.cards import BODYGUARD, COLOURS, FACES, KINDS, top_down
from tavolino.games.sicilianos.rules.tabletop import Family, Tabletop, War, colour_names


def dice_view(dice: i64) -> schema.Roll:
    return {"face": FACES[dice // 36], "colours": [COLOURS[dice // 6 % 6], COLOURS[dice % 6]]}


def kind_names(kinds: i64) -> list[str]:
    return [KINDS[kind] for kind in members(kinds)]


def seat_or_none(seat: i64) -> int | None:
    return None if seat < 0 else int(seat)


def did(table: Tabletop, kind: schema.Deed, seat: i64) -> None:
    """An event with nothing to it but a seat."""
    if table.log is not None:
        event: schema.Did = {"type": kind, "seat": seat}
        table.log.tell(event)


def stacked(table: Tabletop, colour: i64) -> None:
    if table.log is not None:
        event: schema.Stacked = {"type": "stacked", "colour": COLOURS[colour]}
        table.log.tell(event)


def turn(table: Tabletop, seat: i64, number: i64, forced: bool) -> None:
    if table.log is not None:
        event: schema.Turn = {"type": "turn", "seat": seat, "turn": number, "forced": forced}
        table.log.tell(event)


def dice(table: Tabletop, seat: i64, outcome: i64) -> None:
    if table.log is not None:
        roll = dice_view(outcome)
        event: schema.Dice = {
            "type": "dice",
            "seat": seat,
            "face": roll["face"],
            "colours": roll["colours"],
        }
        table.log.tell(event)


def got(table: Tabletop, kind: Literal["drew", "took"], seat: i64, colour: i64, value: i64) -> None:
    if table.log is not None:
        event: schema.Got = {"type": kind, "seat": seat, "colour": COLOURS[colour], "value": value}
        table.log.confide(event, "value", 1 << seat)
    if table.memories is not None:
        for recall in table.memories.of_colour(colour):
            if kind == "drew":
                recall.drew(seat, recall.seen(value, 1 << seat))
            else:
                recall.took(seat, recall.seen(value, 1 << seat))


def nothing(table: Tabletop, seat: i64, colours: i64, reason: Literal["empty", "nobody"]) -> None:
    if table.log is not None:
        event: schema.Nothing = {
            "type": "nothing",
            "seat": seat,
            "colours": colour_names(colours),
            "reason": reason,
        }
        table.log.tell(event)


def searched(table: Tabletop, seat: i64, colour: i64, deck: i64) -> None:
    if table.log is not None:
        event: schema.Searched = {
            "type": "searched",
            "seat": seat,
            "colour": COLOURS[colour],
            "cards": top_down(deck),
        }
        table.log.confide(event, "cards", 1 << seat)
    if table.memories is not None:
        for recall in table.memories.of_colour(colour):
            if recall.owner == seat:
                recall.searched(deck)


def robbing(table: Tabletop, seat: i64, victim: i64, colour: i64) -> None:
    if table.log is not None:
        event: schema.Robbing = {
            "type": "robbing",
            "seat": seat,
            "colour": COLOURS[colour],
            "victim": victim,
        }
        table.log.tell(event)


def stole(table: Tabletop, seat: i64, victim: i64, colour: i64, value: i64) -> None:
    knowers: i64 = 1 << seat | 1 << victim
    if table.log is not None:
        event: schema.Stole = {
            "type": "stole",
            "seat": seat,
            "colour": COLOURS[colour],
            "victim": victim,
            "value": value,
        }
        table.log.confide(event, "value", knowers)
    if table.memories is not None:
        for recall in table.memories.of_colour(colour):
            recall.stole(seat, victim, recall.seen(value, knowers))


def played(table: Tabletop, family: Family, role: schema.Role) -> None:
    if table.log is not None:
        event: schema.Played = {
            "type": "played",
            "seat": family.seat,
            "colour": COLOURS[family.colour],
            "role": role,
            "value": family.down,
        }
        table.log.confide(event, "value", 1 << family.seat)


def stake(table: Tabletop, kind: Literal["staked", "lost"], family: Family) -> None:
    if table.log is not None:
        event: schema.Stake = {"type": kind, "seat": family.seat, "note": family.stake}
        table.log.tell(event)


def flipped(table: Tabletop, war: War) -> None:
    if table.log is not None:
        cards: list[schema.FlippedCard] = [
            {"seat": family.seat, "colour": COLOURS[family.colour], "value": family.down}
            for family in war.families
            if family.down
        ]
        event: schema.Flipped = {"type": "flipped", "round": war.round, "cards": cards}
        table.log.tell(event)
    if table.memories is not None:
        for family in war.families:
            if family.down:
                for recall in table.memories.of_colour(family.colour):
                    recall.flipped(family.seat, family.down)


def kept(table: Tabletop, family: Family, forced: bool) -> None:
    if table.log is not None:
        event: schema.Kept = {
            "type": "kept",
            "seat": family.seat,
            "colour": COLOURS[family.colour],
            "value": family.undecided,
            "forced": forced,
        }
        table.log.tell(event)


def bombed(table: Tabletop, seat: i64, victim: Family, value: i64) -> None:
    if table.log is not None:
        event: schema.Bombed = {
            "type": "bombed",
            "seat": seat,
            "colour": COLOURS[victim.colour],
            "victim": victim.seat,
            "value": value,
            "bodyguard": value == BODYGUARD,
        }
        table.log.tell(event)


def defected(table: Tabletop, seat: i64, to: Family) -> None:
    if table.log is not None:
        event: schema.Defected = {
            "type": "defected",
            "seat": seat,
            "colour": COLOURS[to.colour],
            "to": to.seat,
        }
        table.log.tell(event)


def settled(table: Tabletop, war: War, winner: Family | None) -> None:
    if table.log is None:
        return
    standing = [(each.seat, each.influence()) for each in war.families if each.contends()]
    for level in sorted({influence for _, influence in standing}, reverse=True):
        seats: list[int] = [seat for seat, influence in standing if influence == level]
        if len(seats) > 1:
            tie: schema.Cancelled = {"type": "cancelled", "seats": seats, "influence": level}
            table.log.tell(tie)
    outcome: schema.Settled = {
        "type": "settled",
        "winner": None if winner is None else winner.seat,
        "ally": None if winner is None else seat_or_none(winner.ally),
        "colour": None if winner is None else COLOURS[winner.colour],
        "influence": [{"seat": seat, "influence": influence} for seat, influence in standing],
    }
    table.log.tell(outcome)


def buried(table: Tabletop, war: War) -> None:
    if table.log is not None:
        cards: list[schema.Card] = [
            {"colour": COLOURS[colour_of(card)], "value": value_of(card)} for card in war.shown
        ]
        event: schema.Buried = {"type": "buried", "cards": cards}
        table.log.tell(event)
    if table.memories is not None:
        for card in war.shown:
            for recall in table.memories.of_colour(colour_of(card)):
                recall.buried(value_of(card))


def chose(table: Tabletop, seat: i64, prize: Literal["money", "business"]) -> None:
    if table.log is not None:
        event: schema.Chose = {"type": "chose", "seat": seat, "prize": prize}
        table.log.tell(event)


def laundered(table: Tabletop, seat: i64, amount: i64, clean: i64) -> None:
    if table.log is not None:
        event: schema.Laundered = {
            "type": "laundered",
            "seat": seat,
            "amount": amount,
            "clean": clean,
        }
        table.log.tell(event)


def sold_out(table: Tabletop, seat: i64, colour: i64) -> None:
    if table.log is not None:
        event: schema.SoldOut = {"type": "sold_out", "seat": seat, "colour": COLOURS[colour]}
        table.log.tell(event)


def offered(table: Tabletop, seat: i64, colour: i64, kinds: i64) -> None:
    if table.log is not None:
        event: schema.Offered = {
            "type": "offered",
            "seat": seat,
            "colour": COLOURS[colour],
            "kinds": kind_names(kinds),
        }
        table.log.confide(event, "kinds", 1 << seat)
    if table.memories is not None:
        table.memories.learn_sold(seat, (~kinds & 7) << (3 * colour))


def opened(table: Tabletop, seat: i64, colour: i64, kind: i64) -> None:
    if table.log is not None:
        event: schema.Opened = {
            "type": "opened",
            "seat": seat,
            "colour": COLOURS[colour],
            "kind": KINDS[kind],
        }
        table.log.confide(event, "kind", 1 << seat)
    if table.memories is not None:
        table.memories.learn_sold(seat, 1 << (3 * colour + kind))
