"""Every limit that a host can change. docs/host/hosting.md must list each."""

import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, fields

from tavolino.core.errors import TavolinoError

_PREFIX = "TAVOLINO_LIMIT_"


def _spare_cores() -> int:
    return max(1, min(4, (os.cpu_count() or 1) - 1))


@dataclass(frozen=True, slots=True)
class Limits:
    body_bytes: int = 65_536
    upload_bytes: int = 4_194_304
    uploads: int = 50
    header_bytes: int = 32_768
    message_bytes: int = 4_096
    nesting: int = 16
    request_seconds: int = 30
    name_length: int = 40
    chat_length: int = 300
    chats_per_minute: int = 30
    position_actions: int = 1_000
    requests_per_second: int = 500
    tables_per_hour: int = 2_000
    guesses_per_minute: int = 60
    tables: int = 20_000
    sockets: int = 10_000
    sockets_per_address: int = 5_000
    sockets_per_table: int = 500
    reader_seconds: int = 20
    bot_workers: int = field(default_factory=_spare_cores)
    bot_queue: int = 200
    review_queue: int = 60
    replay_queue: int = 60
    job_seconds: int = 120
    idle_seconds: int = 60
    away_seconds: int = 10
    patience_seconds: int = 60
    lobby_days: int = 30


def read_limits(pairs: Iterable[str], environment: Mapping[str, str]) -> Limits:
    """From `TAVOLINO_LIMIT_NAME` variables and then `NAME=VALUE` flags, which win."""
    texts = {
        name.removeprefix(_PREFIX).lower(): value
        for name, value in environment.items()
        if name.startswith(_PREFIX)
    }
    for pair in pairs:
        name, _, value = pair.partition("=")
        texts[name.strip().lower().replace("-", "_")] = value
    known = [limit.name for limit in fields(Limits)]
    values = {}
    for name, text in texts.items():
        if name not in known:
            raise TavolinoError("limit_unknown", {"name": name, "known": known})
        digits = text.strip().replace(",", "").replace("_", "")
        if not (digits.isdecimal() and len(digits) < 10 and int(digits) > 0):
            raise TavolinoError("limit_value", {"name": name, "value": text})
        values[name] = int(digits)
    return Limits(**values)
