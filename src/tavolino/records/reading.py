"""Read a record, or say where and why it cannot be read."""

import json
import os
from typing import Any

from tavolino.core.errors import RecordError, TavolinoError, quoted
from tavolino.core.files import read_file
from tavolino.core.game import Game
from tavolino.core.text import decode, printable
from tavolino.records import annotations
from tavolino.records.record import FORMAT, LONGEST_NAME, Record
from tavolino.specs import configure

MAX_BYTES = 8_000_000
_FIELDS = ("format", "game", "rules", "options", "names", "actions", "ended")


def read_record(path: str | os.PathLike[str]) -> Record:
    """A record from a file, with every action checked. Raises RecordError."""
    try:
        text = read_file(path, MAX_BYTES)
    except TavolinoError as fault:
        raise RecordError(fault.code, fault.params) from None
    return parse_record(text, os.fspath(path))


def parse_record(data: bytes | str | dict[str, Any], source: str = "record") -> Record:
    """A record from JSON or its parsed object; `source` names it in errors, unless it is empty."""
    number: int | None = None
    text: str | None = None
    try:
        written = _fields(data)
        game = _game(written)
        names = _names(written.get("names"), game)
        ended = _ended(written.get("ended"))
        state = game.new_state()
        for number, step in enumerate(written["actions"], 1):  # noqa: B007
            text = None
            if not isinstance(step, list | tuple) or list(map(type, step)) != [int, str]:
                raise RecordError("record_step")
            text = step[1]
            state.apply(step[0], game.parse_action(step[1]))
    except TavolinoError as fault:
        raise _invalid(fault, source, number, text) from None
    return Record(
        game,
        state.history(),
        names,
        ended,
        annotations.read_theme(written.get("theme")),
        annotations.read_holders(written.get("holders"), game),
        annotations.read_chosen_by(written.get("chosen_by"), written["actions"]),
        annotations.read_practice(written.get("practice"), game, written["actions"]),
        annotations.read_rulings(written.get("rulings"), game),
        annotations.read_indices(written.get("hurried"), written["actions"]),
    )


def _invalid(
    fault: TavolinoError, source: str, number: int | None, text: str | None
) -> RecordError:
    action = None if text is None else quoted(text)
    place = "" if number is None else f", action {number} {action or ''}".rstrip()
    params = {
        "source": printable(source),
        "place": place,
        "number": number,
        "action": action,
        "cause": {"code": fault.code, "params": fault.params},
    }
    return RecordError("record_invalid", params, fault.game)


def _ended(ended: object) -> Any:
    try:
        return annotations.read_ended(ended)
    except (RecursionError, TypeError, ValueError):
        raise RecordError("record_shape") from None


def _fields(data: object) -> dict[str, Any]:
    written = _json(data) if isinstance(data, bytes | str) else data
    if not isinstance(written, dict):
        raise RecordError("record_shape")
    number = written.get("format")
    if type(number) is int and number > FORMAT:
        raise RecordError("record_newer", {"value": quoted(number), "newest": FORMAT})
    if type(number) is not int or number < 1:
        raise RecordError("record_field", {"field": "format"})
    for name in _FIELDS:
        # Unknown fields are left for other programs, but a mistyped one would change the game.
        for given in written:
            if given != name and str(given).strip().lower() in (name, name[:-1]):
                raise RecordError("record_typo", {"value": quoted(given), "field": name})
    for name, kind in (("game", str), ("actions", list)):
        if not isinstance(written.get(name), kind):
            raise RecordError("record_field", {"field": name})
    return written


def _json(data: bytes | str) -> Any:
    if len(data) > MAX_BYTES:
        raise RecordError("too_large", {"limit": MAX_BYTES})
    if isinstance(data, bytes) and data.startswith(b"PK"):  # as a player's games are downloaded
        raise RecordError("record_zip")
    text = (decode(data) if isinstance(data, bytes) else data.lstrip("\ufeff")).rstrip()
    if not text:
        raise RecordError("record_empty")
    try:
        return json.loads(text, parse_float=_number)
    except json.JSONDecodeError as fault:
        cut_off = text.lstrip().startswith("{") and not text.endswith("}")
        at_end = fault.pos >= len(text) - 5 or fault.msg.startswith("Unterminated")
        params = {"line": fault.lineno, "column": fault.colno, "why": fault.msg.removesuffix(" at")}
        code = "record_cut_off" if fault.pos >= len(text) or (cut_off and at_end) else "record_json"
        raise RecordError(code, params) from None
    except (RecursionError, ValueError):  # nested too deep, or a number with thousands of digits
        raise RecordError("record_shape") from None


def _number(written: str) -> float:
    """Some programs save 2 as 2.0."""
    number = float(written)
    return int(number) if number.is_integer() else number


def _game(written: dict[str, Any]) -> Game:
    options, rules = written.get("options"), written.get("rules")
    if not isinstance(options, dict | None):
        raise RecordError("record_field", {"field": "options"})
    return configure(written["game"], options or {}, 1 if rules is None else rules)


def _names(names: object, game: Game) -> list[str] | None:
    if names is None:
        return None
    if (
        not isinstance(names, list)
        or len(names) != game.players
        or not all(isinstance(name, str) and len(name) <= LONGEST_NAME for name in names)
    ):
        raise RecordError("record_names", {"players": game.players, "limit": LONGEST_NAME})
    return [annotations.read_name(name, seat) for seat, name in enumerate(names)]
