"""One person's game against bots: who sits where, taking back, and its record."""

from bisect import bisect_left
from dataclasses import replace

from tavolino.bots import LEVELS
from tavolino.bots.own.names import BotName, make_named_bot
from tavolino.bots.own.turns import take_turn
from tavolino.core.errors import OptionError
from tavolino.core.playout import play_chance
from tavolino.core.position import CHANCE
from tavolino.core.rng import Rng
from tavolino.records import Record
from tavolino.records.record import Holder
from tavolino.wording import Words

DEFAULT_LEVEL = "easy"


class Solo:
    def __init__(
        self, so_far: Record, seat: int, levels: list[str], effort: int | None, rng: Rng
    ) -> None:
        """`levels` has one for all the other seats, one for each, or none to keep the record's."""
        game = so_far.game
        self.seat = seat
        self.state = so_far.replay()
        self.levels = _level_of_each(so_far, seat, levels)
        self._rng = rng
        self._bots = {
            other: make_named_bot(level, game, rng.word(), effort)
            for other, level in self.levels.items()
        }
        self._so_far = replace(so_far, holders=so_far.holders or _named(so_far))
        self._own_name = _persons_name(so_far, seat)

    def names(self, words: Words) -> list[str]:
        names = [
            words.say("terminal.name", {"seat": seat, "level": self.levels.get(seat)})
            for seat in range(self.state.game.players)
        ]
        names[self.seat] = self._own_name or names[self.seat]
        return names

    def move_on(self) -> None:
        """Let chance, or else one bot, act."""
        actor = self.state.actors()[0]
        if actor == CHANCE:
            play_chance(self.state, self._rng)
        else:
            take_turn(self._bots[actor], self.levels[actor], self.state, actor)

    def undo(self) -> int | None:
        """Go back to the person's last choice, and give the action that they took there."""
        history = self.state.history()
        for step in reversed(range(len(history))):
            seat, action = history[step]
            if seat != self.seat:
                continue
            before = self.state.game.replay(history[:step])
            if len(before.legal_actions(seat)) > 1:
                self.state = before
                self._so_far = _until(self._so_far, step)
                return action
        return None

    def record(self, ended: object = None) -> Record:
        so_far, names = self._so_far, self.names(Words())
        start = len(so_far.actions)
        now = [Holder(seat, start, name, self.levels.get(seat)) for seat, name in enumerate(names)]
        before = {holder.seat: holder._replace(start=start) for holder in so_far.holders}
        holders = [*so_far.holders, *(each for each in now if before.get(each.seat) != each)]
        actions = self.state.history()
        return replace(so_far, actions=actions, names=names, ended=ended, holders=holders)


def persons_seat(record: Record) -> int:
    """The seat of whoever gave the game up, or else of the first person in it."""
    seats = range(record.game.players)
    left = record.ended.get("seat") if isinstance(record.ended, dict) else None
    if type(left) is int and left in seats:
        return left
    levels = _recorded_levels(record)
    return next((seat for seat in seats if not levels.get(seat)), 0)


def _level_of_each(record: Record, own: int, levels: list[str]) -> dict[int, str]:
    others = [seat for seat in range(record.game.players) if seat != own]
    if not levels:
        recorded = _recorded_levels(record)
        return {seat: _built_in(recorded.get(seat) or DEFAULT_LEVEL) for seat in others}
    if len(levels) not in (1, len(others)):
        raise OptionError("bots_count", {"given": len(levels), "needed": len(others)})
    return dict(zip(others, levels * len(others), strict=False))


def _built_in(level: str) -> str:
    """A record is data: code that it names is never loaded."""
    if level.partition("@")[0] not in LEVELS:
        raise OptionError("resume_own_bot")
    return str(BotName.of(level))


def _recorded_levels(record: Record) -> dict[int, str | None]:
    return {holder.seat: holder.level for holder in record.holders}


def _named(record: Record) -> list[Holder]:
    return [Holder(seat, 0, name) for seat, name in enumerate(record.names or ())]


def _persons_name(record: Record, seat: int) -> str | None:
    if not record.names or _recorded_levels(record).get(seat):
        return None
    unnamed = Words().say("terminal.name", {"seat": seat, "level": None})
    return None if record.names[seat] == unnamed else record.names[seat]


def _until(record: Record, step: int) -> Record:
    held = bisect_left([holder.start for holder in record.holders], step)
    chosen_by = {index: who for index, who in record.chosen_by.items() if index < step}
    actions = record.actions[:step]
    return replace(record, actions=actions, holders=record.holders[:held], chosen_by=chosen_by)
