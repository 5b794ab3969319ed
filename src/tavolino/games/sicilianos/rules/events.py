"""Sicilianos' events, and who sees each secret."""

from typing import Any

from mypy_extensions import i64

from tavolino.core.bits import members
from tavolino.core.log import Log
from tavolino.games.sicilianos.rules.actions import colour_of, value_of
from tavolino.games.sicilianos.rules.cards import BODYGUARD, COLOURS, FACES, KINDS, top_down
from tavolino.games.sicilianos.rules.tabletop import Family, War, colour_names


def dice_view(dice: i64) -> dict[str, Any]:
    return {"face": FACES[dice // 36], "colours": [COLOURS[dice // 6 % 6], COLOURS[dice % 6]]}


def kind_names(kinds: i64) -> list[str]:
    return [KINDS[kind] for kind in members(kinds)]


def seat_or_none(seat: i64) -> int | None:
    return None if seat < 0 else int(seat)


def _about(kind: str, seat: i64, colour: i64) -> dict[str, Any]:
    return {"type": kind, "seat": seat, "colour": COLOURS[colour]}


def did(log: Log | None, kind: str, seat: i64) -> None:
    """An event with nothing to it but a seat."""
    if log is not None:
        log.tell({"type": kind, "seat": seat})


def stacked(log: Log | None, colour: i64) -> None:
    if log is not None:
        log.tell({"type": "stacked", "colour": COLOURS[colour]})


def turn(log: Log | None, seat: i64, number: i64, forced: bool) -> None:
    if log is not None:
        log.tell({"type": "turn", "seat": seat, "turn": number, "forced": forced})


def dice(log: Log | None, seat: i64, outcome: i64) -> None:
    if log is not None:
        log.tell({"type": "dice", "seat": seat, **dice_view(outcome)})


def got(log: Log | None, kind: str, seat: i64, colour: i64, value: i64) -> None:
    """`kind` is drew or took."""
    if log is not None:
        log.confide(_about(kind, seat, colour), 1 << seat, {"value": value})


def nothing(log: Log | None, seat: i64, colours: i64, reason: str) -> None:
    if log is not None:
        names = colour_names(colours)
        log.tell({"type": "nothing", "seat": seat, "colours": names, "reason": reason})


def searched(log: Log | None, seat: i64, colour: i64, deck: i64) -> None:
    if log is not None:
        log.confide(_about("searched", seat, colour), 1 << seat, {"cards": top_down(deck)})


def robbing(log: Log | None, seat: i64, victim: i64, colour: i64) -> None:
    if log is not None:
        log.tell(_about("robbing", seat, colour) | {"victim": victim})


def stole(log: Log | None, seat: i64, victim: i64, colour: i64, value: i64) -> None:
    if log is not None:
        event = _about("stole", seat, colour) | {"victim": victim}
        log.confide(event, 1 << seat | 1 << victim, {"value": value})


def played(log: Log | None, family: Family, role: str) -> None:
    if log is not None:
        event = _about("played", family.seat, family.colour) | {"role": role}
        log.confide(event, 1 << family.seat, {"value": family.down})


def stake(log: Log | None, kind: str, family: Family) -> None:
    """`kind` is staked or lost."""
    if log is not None:
        log.tell({"type": kind, "seat": family.seat, "note": family.stake})


def flipped(log: Log | None, war: War) -> None:
    if log is not None:
        cards = [
            {"seat": family.seat, "colour": COLOURS[family.colour], "value": family.down}
            for family in war.families
            if family.down
        ]
        log.tell({"type": "flipped", "round": war.round, "cards": cards})


def kept(log: Log | None, family: Family, forced: bool) -> None:
    if log is not None:
        event = _about("kept", family.seat, family.colour)
        log.tell(event | {"value": family.undecided, "forced": forced})


def bombed(log: Log | None, seat: i64, victim: Family, value: i64) -> None:
    if log is not None:
        hit = {"victim": victim.seat, "value": value, "bodyguard": value == BODYGUARD}
        log.tell(_about("bombed", seat, victim.colour) | hit)


def defected(log: Log | None, seat: i64, to: Family) -> None:
    if log is not None:
        log.tell(_about("defected", seat, to.colour) | {"to": to.seat})


def settled(log: Log | None, war: War, winner: Family | None) -> None:
    if log is None:
        return
    standing = [(each.seat, each.influence()) for each in war.families if each.contends()]
    for level in sorted({influence for _, influence in standing}, reverse=True):
        seats = [seat for seat, influence in standing if influence == level]
        if len(seats) > 1:
            log.tell({"type": "cancelled", "seats": seats, "influence": level})
    log.tell(
        {
            "type": "settled",
            "winner": None if winner is None else winner.seat,
            "ally": None if winner is None else seat_or_none(winner.ally),
            "colour": None if winner is None else COLOURS[winner.colour],
            "influence": [{"seat": seat, "influence": influence} for seat, influence in standing],
        }
    )
    cards = [{"colour": COLOURS[colour_of(card)], "value": value_of(card)} for card in war.shown]
    log.tell({"type": "buried", "cards": cards})


def chose(log: Log | None, seat: i64, prize: str) -> None:
    if log is not None:
        log.tell({"type": "chose", "seat": seat, "prize": prize})


def laundered(log: Log | None, seat: i64, amount: i64, clean: i64) -> None:
    if log is not None:
        log.tell({"type": "laundered", "seat": seat, "amount": amount, "clean": clean})


def sold_out(log: Log | None, seat: i64, colour: i64) -> None:
    if log is not None:
        log.tell(_about("sold_out", seat, colour))


def offered(log: Log | None, seat: i64, colour: i64, kinds: i64) -> None:
    if log is not None:
        log.confide(_about("offered", seat, colour), 1 << seat, {"kinds": kind_names(kinds)})


def opened(log: Log | None, seat: i64, colour: i64, kind: i64) -> None:
    if log is not None:
        log.confide(_about("opened", seat, colour), 1 << seat, {"kind": KINDS[kind]})
