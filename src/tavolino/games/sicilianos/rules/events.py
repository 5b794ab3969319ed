"""Sicilianos' events, and who sees each secret."""

from typing import Literal

from mypy_extensions import i64

from tavolino.core.bits import members
from tavolino.core.log import Log
from tavolino.games.sicilianos.rules import schema
from tavolino.games.sicilianos.rules.actions import colour_of, value_of
from tavolino.games.sicilianos.rules.cards import BODYGUARD, COLOURS, FACES, KINDS, top_down
from tavolino.games.sicilianos.rules.tabletop import Family, War, colour_names


def dice_view(dice: i64) -> schema.Roll:
    return {"face": FACES[dice // 36], "colours": [COLOURS[dice // 6 % 6], COLOURS[dice % 6]]}


def kind_names(kinds: i64) -> list[str]:
    return [KINDS[kind] for kind in members(kinds)]


def seat_or_none(seat: i64) -> int | None:
    return None if seat < 0 else int(seat)


def did(log: Log | None, kind: schema.Deed, seat: i64) -> None:
    """An event with nothing to it but a seat."""
    if log is not None:
        event: schema.Did = {"type": kind, "seat": seat}
        log.tell(event)


def stacked(log: Log | None, colour: i64) -> None:
    if log is not None:
        event: schema.Stacked = {"type": "stacked", "colour": COLOURS[colour]}
        log.tell(event)


def turn(log: Log | None, seat: i64, number: i64, forced: bool) -> None:
    if log is not None:
        event: schema.Turn = {"type": "turn", "seat": seat, "turn": number, "forced": forced}
        log.tell(event)


def dice(log: Log | None, seat: i64, outcome: i64) -> None:
    if log is not None:
        roll = dice_view(outcome)
        event: schema.Dice = {
            "type": "dice",
            "seat": seat,
            "face": roll["face"],
            "colours": roll["colours"],
        }
        log.tell(event)


def got(log: Log | None, kind: Literal["drew", "took"], seat: i64, colour: i64, value: i64) -> None:
    if log is not None:
        event: schema.Got = {"type": kind, "seat": seat, "colour": COLOURS[colour], "value": value}
        log.confide(event, "value", 1 << seat)


def nothing(log: Log | None, seat: i64, colours: i64, reason: Literal["empty", "nobody"]) -> None:
    if log is not None:
        event: schema.Nothing = {
            "type": "nothing",
            "seat": seat,
            "colours": colour_names(colours),
            "reason": reason,
        }
        log.tell(event)


def searched(log: Log | None, seat: i64, colour: i64, deck: i64) -> None:
    if log is not None:
        event: schema.Searched = {
            "type": "searched",
            "seat": seat,
            "colour": COLOURS[colour],
            "cards": top_down(deck),
        }
        log.confide(event, "cards", 1 << seat)


def robbing(log: Log | None, seat: i64, victim: i64, colour: i64) -> None:
    if log is not None:
        event: schema.Robbing = {
            "type": "robbing",
            "seat": seat,
            "colour": COLOURS[colour],
            "victim": victim,
        }
        log.tell(event)


def stole(log: Log | None, seat: i64, victim: i64, colour: i64, value: i64) -> None:
    if log is not None:
        event: schema.Stole = {
            "type": "stole",
            "seat": seat,
            "colour": COLOURS[colour],
            "victim": victim,
            "value": value,
        }
        log.confide(event, "value", 1 << seat | 1 << victim)


def played(log: Log | None, family: Family, role: schema.Role) -> None:
    if log is not None:
        event: schema.Played = {
            "type": "played",
            "seat": family.seat,
            "colour": COLOURS[family.colour],
            "role": role,
            "value": family.down,
        }
        log.confide(event, "value", 1 << family.seat)


def stake(log: Log | None, kind: Literal["staked", "lost"], family: Family) -> None:
    if log is not None:
        event: schema.Stake = {"type": kind, "seat": family.seat, "note": family.stake}
        log.tell(event)


def flipped(log: Log | None, war: War) -> None:
    if log is not None:
        cards: list[schema.FlippedCard] = [
            {"seat": family.seat, "colour": COLOURS[family.colour], "value": family.down}
            for family in war.families
            if family.down
        ]
        event: schema.Flipped = {"type": "flipped", "round": war.round, "cards": cards}
        log.tell(event)


def kept(log: Log | None, family: Family, forced: bool) -> None:
    if log is not None:
        event: schema.Kept = {
            "type": "kept",
            "seat": family.seat,
            "colour": COLOURS[family.colour],
            "value": family.undecided,
            "forced": forced,
        }
        log.tell(event)


def bombed(log: Log | None, seat: i64, victim: Family, value: i64) -> None:
    if log is not None:
        event: schema.Bombed = {
            "type": "bombed",
            "seat": seat,
            "colour": COLOURS[victim.colour],
            "victim": victim.seat,
            "value": value,
            "bodyguard": value == BODYGUARD,
        }
        log.tell(event)


def defected(log: Log | None, seat: i64, to: Family) -> None:
    if log is not None:
        event: schema.Defected = {
            "type": "defected",
            "seat": seat,
            "colour": COLOURS[to.colour],
            "to": to.seat,
        }
        log.tell(event)


def settled(log: Log | None, war: War, winner: Family | None) -> None:
    if log is None:
        return
    standing = [(each.seat, each.influence()) for each in war.families if each.contends()]
    for level in sorted({influence for _, influence in standing}, reverse=True):
        seats: list[int] = [seat for seat, influence in standing if influence == level]
        if len(seats) > 1:
            tie: schema.Cancelled = {"type": "cancelled", "seats": seats, "influence": level}
            log.tell(tie)
    outcome: schema.Settled = {
        "type": "settled",
        "winner": None if winner is None else winner.seat,
        "ally": None if winner is None else seat_or_none(winner.ally),
        "colour": None if winner is None else COLOURS[winner.colour],
        "influence": [{"seat": seat, "influence": influence} for seat, influence in standing],
    }
    log.tell(outcome)
    burial: schema.Buried = {
        "type": "buried",
        "cards": [
            {"colour": COLOURS[colour_of(card)], "value": value_of(card)} for card in war.shown
        ],
    }
    log.tell(burial)


def chose(log: Log | None, seat: i64, prize: Literal["money", "business"]) -> None:
    if log is not None:
        event: schema.Chose = {"type": "chose", "seat": seat, "prize": prize}
        log.tell(event)


def laundered(log: Log | None, seat: i64, amount: i64, clean: i64) -> None:
    if log is not None:
        event: schema.Laundered = {
            "type": "laundered",
            "seat": seat,
            "amount": amount,
            "clean": clean,
        }
        log.tell(event)


def sold_out(log: Log | None, seat: i64, colour: i64) -> None:
    if log is not None:
        event: schema.SoldOut = {"type": "sold_out", "seat": seat, "colour": COLOURS[colour]}
        log.tell(event)


def offered(log: Log | None, seat: i64, colour: i64, kinds: i64) -> None:
    if log is not None:
        event: schema.Offered = {
            "type": "offered",
            "seat": seat,
            "colour": COLOURS[colour],
            "kinds": kind_names(kinds),
        }
        log.confide(event, "kinds", 1 << seat)


def opened(log: Log | None, seat: i64, colour: i64, kind: i64) -> None:
    if log is not None:
        event: schema.Opened = {
            "type": "opened",
            "seat": seat,
            "colour": COLOURS[colour],
            "kind": KINDS[kind],
        }
        log.confide(event, "kind", 1 << seat)
