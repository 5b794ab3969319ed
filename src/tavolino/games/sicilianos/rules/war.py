"""Fighting a war: joining, rounds of cards, Bombs and Turncoats."""

from mypy_extensions import i64

from tavolino.core.bits import add_members, has
from tavolino.games.sicilianos.rules import events, spoils
from tavolino.games.sicilianos.rules.actions import DEFECT, KEEP, PLAY, THROW, card_action
from tavolino.games.sicilianos.rules.cards import BODYGUARD, BOMB, FAMILIES, TURNCOAT
from tavolino.games.sicilianos.rules.schema import Role
from tavolino.games.sicilianos.rules.tabletop import (
    ADDING,
    DECIDING,
    JOINING,
    PEACE,
    STAKING,
    Family,
    Purse,
    Tabletop,
    War,
)


def enter(table: Tabletop, seat: i64, colour: i64, value: i64) -> None:
    """C9 and C10: start the war or join it."""
    starts = table.war is PEACE
    if starts:
        table.war = War([], [])
    war, family = table.war, Family(seat, colour)
    war.up = len(war.families)
    war.families.append(family)
    war.colours |= 1 << colour
    _lay(table, family, value, "start" if starts else "join")
    table.phase = STAKING


def stake(table: Tabletop, seat: i64, note: i64) -> None:
    purse, family = table.purses[seat], table.war.acting()
    table.purses[seat] = Purse(purse.dirty - (1 << (2 * note)), purse.clean, purse.businesses)
    family.stake = table.house.notes[note]
    events.stake(table, "staked", family)
    _invite(table, table.left_of(seat))


def stay_out(table: Tabletop, seat: i64) -> None:
    table.war.stayed_out |= 1 << seat
    events.did(table, "stayed_out", seat)
    _invite(table, table.left_of(seat))


def _invite(table: Tabletop, seat: i64) -> None:
    """C10."""
    while seat != table.player:
        if table.colours_held(seat) & ~table.war.colours:
            table.ask(seat, JOINING)
            return
        table.war.shut_out |= 1 << seat
        events.did(table, "shut_out", seat)
        seat = table.left_of(seat)
    _flip(table)


def _lay(table: Tabletop, family: Family, value: i64, role: Role) -> None:
    table.remove(family.seat, family.colour, value)
    family.down = value
    events.played(table, family, role)


def _flip(table: Tabletop) -> None:
    """C11."""
    war = table.war
    events.flipped(table, war)
    for family in war.families:
        if family.down:
            war.shown.append(card_action(PLAY, family.colour, family.down))
            family.counting |= 1 << family.down
            if family.down in (BOMB, TURNCOAT):
                family.undecided = family.down
            family.down = 0
    _ask_specials(table)


def _ask_specials(table: Tabletop) -> None:
    """C11."""
    war = table.war
    for place, family in enumerate(war.families):
        if family.undecided:
            if len(decisions(table, family)) > 1:
                war.up = place
                table.ask(family.seat, DECIDING)
                return
            events.kept(table, family, True)
            family.undecided = 0
    war.round += 1
    _ask_to_add(table, 0)


def decisions(table: Tabletop, family: Family) -> list[int]:
    """C11: what this family's undecided card may do."""
    actions: list[int] = [KEEP]
    if family.undecided == TURNCOAT:  # C13
        if table.war.contender(table.house.supports[family.colour]) is not None:
            actions.append(DEFECT)
        return actions
    for colour in range(i64(FAMILIES)):  # C12
        victim = table.war.contender(colour)
        if victim is not None and has(table.house.hits[family.colour], colour):
            targets = victim.counting & (1 << BODYGUARD) or victim.counting
            add_members(actions, targets, card_action(THROW, colour, 0))
    return actions


def keep(table: Tabletop) -> None:
    family = table.war.acting()
    events.kept(table, family, False)
    family.undecided = 0
    _ask_specials(table)


def bomb(table: Tabletop, colour: i64, value: i64) -> None:
    """C12."""
    family, victim = table.war.acting(), table.war.contender(colour)
    assert victim is not None
    family.undecided = 0
    family.counting &= ~(1 << BOMB)
    family.exploded = True
    victim.counting &= ~(1 << value)
    victim.bombed |= 1 << value
    if victim.undecided == value:
        victim.undecided = 0
    events.bombed(table, family.seat, victim, value)
    _ask_specials(table)


def defect(table: Tabletop) -> None:
    """C13."""
    family = table.war.acting()
    supported = table.war.contender(table.house.supports[family.colour])
    assert supported is not None
    family.undecided = family.counting = 0
    family.supports = supported.seat
    supported.ally = family.seat
    events.defected(table, family.seat, supported)
    _ask_specials(table)


def add(table: Tabletop, value: i64) -> None:
    _lay(table, table.war.acting(), value, "add")
    _ask_to_add(table, table.war.up + 1)


def stop_adding(table: Tabletop) -> None:
    family = table.war.acting()
    family.passed = True
    events.did(table, "stopped", family.seat)
    _ask_to_add(table, table.war.up + 1)


def _ask_to_add(table: Tabletop, start: i64) -> None:
    """C14."""
    war = table.war
    for place in range(start, i64(len(war.families))):
        family = war.families[place]
        if family.contends() and not family.passed and table.hand(family.seat, family.colour):
            war.up = place
            table.ask(family.seat, ADDING)
            return
    if any(each.down != 0 for each in war.families):
        _flip(table)
    else:
        spoils.settle(table)
