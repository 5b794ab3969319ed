"""Tokens, table ids and short codes. A token is kept only as its key: a hash."""

import base64
import hashlib
import re
import secrets

from tavolino.tables.refusals import Invalid

# No vowels, so that a code spells no word, and no digits to mistake for letters.
_CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
_CODE = re.compile(f"[{_CODE_LETTERS}]{{6}}")
_ID = re.compile(r"[a-z2-7]{16}")
_TOKEN = re.compile(r"[!-~]{22,512}")
_SHORT_HEX = re.compile(r"[0-9a-fA-F]{,31}")


def accept_token(offered: str | None) -> str:
    """The client's own token if it is long enough to hold 128 bits; without one, a new one."""
    if offered is None:
        return secrets.token_urlsafe(24)
    if not _TOKEN.fullmatch(offered) or _SHORT_HEX.fullmatch(offered):
        raise Invalid("weak_token")
    return offered


def key_of(token: str) -> str:
    """A token is random and long, so a fast hash without salt is enough."""
    return hashlib.sha256(token.encode()).hexdigest()


def handle_of(key: str | None) -> str:
    """A name for a key that opens nothing, and so may be shown to its player."""
    return (key or "")[:12]


def table_id(seed: bytes | None = None) -> str:
    """The same seed gives the same id, which is how a repeated request finds its table."""
    digest = hashlib.sha256(b"table:" + (seed or secrets.token_bytes(16))).digest()
    return base64.b32encode(digest[:10]).decode().lower()


def is_table_id(text: str) -> bool:
    return _ID.fullmatch(text) is not None


def new_code() -> str:
    base = len(_CODE_LETTERS)
    drawn = secrets.randbelow(base**6)
    return "".join(_CODE_LETTERS[drawn // base**place % base] for place in range(6))


def read_code(typed: str) -> str | None:
    code = re.sub(r"[\s-]", "", typed).upper()
    return code if _CODE.fullmatch(code) else None
