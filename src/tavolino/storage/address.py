"""What `--db` names: a SQLite file, or PostgreSQL in any way that `psql` takes."""

import re
from pathlib import Path
from urllib.parse import quote, unquote

import sqlalchemy as sa
from platformdirs import user_data_path

from tavolino.core.errors import TavolinoError
from tavolino.core.text import printable

_POSTGRES_URL = re.compile(r"postgres(?:ql)?(?:\+\w+)?:", re.IGNORECASE)
_KEYWORDS = re.compile(r"\s*[A-Za-z_]+\s*=")
# Passwords are often pasted with a bare / or %, which libpq would read as part of the address.
_PASSWORD = re.compile(r"^(//[^:/@\[]*:)(?!\d+[/?,])([^@]*)(?=@)")


def locate(place: str | None) -> sa.URL:
    """The URL that `--db` means; without one, a file in the user's data folder.

    For PostgreSQL, the URL's query holds all of libpq's parameters."""
    if not place:
        place = str(user_data_path("tavolino", appauthor=False) / "tavolino.db")
    if scheme := _POSTGRES_URL.match(place.strip()):
        rest = place.strip()[scheme.end() :]
        escaped = _PASSWORD.sub(lambda found: found[1] + quote(unquote(found[2]), safe=""), rest)
        return _postgres_url(f"postgresql:{escaped}")
    if _KEYWORDS.match(place) and (" " in place or not Path(place).is_file()):
        return _postgres_url(place)
    if "://" not in place:
        return _file_url(place)
    try:
        url = sa.make_url(place)
    except (sa.exc.ArgumentError, ValueError):
        raise TavolinoError("database_url") from None
    if url.get_backend_name() == "sqlite" and url.database:
        return _file_url(url.database)
    raise TavolinoError("database_url")


def _postgres_url(conninfo: str) -> sa.URL:
    try:
        import psycopg
    except ImportError:
        raise TavolinoError("postgres_missing") from None
    try:
        parameters = psycopg.conninfo.conninfo_to_dict(conninfo)
    except (psycopg.Error, ValueError):
        raise TavolinoError("database_url") from None  # libpq's own words may quote the password.
    query = {name: str(value) for name, value in parameters.items()}
    if "@" in query.get("host", "")[1:] and not query["host"].startswith("/"):
        raise TavolinoError("database_url")  # It holds the end of a password with an @ in it.
    return sa.URL.create("postgresql+psycopg", query=query)


def _file_url(path: str) -> sa.URL:
    if path == ":memory:":
        raise TavolinoError("database_url")
    return sa.URL.create("sqlite", database=str(Path(path).expanduser().absolute()))


def is_postgres(url: sa.URL) -> bool:
    return url.get_backend_name() == "postgresql"


def title(url: sa.URL) -> str:
    """How to name a database in a message: never with its password."""
    if not is_postgres(url):
        return printable(str(url.database))
    user, hosts, ports, name = (
        str(url.query.get(key, "")) for key in ("user", "host", "port", "dbname")
    )
    who = user + (":***" if "password" in url.query else "")
    each_port = ports.split(",") if "," in ports else [ports] * len(hosts.split(","))
    places = ",".join(
        (f"[{host}]" if ":" in host else quote(host, safe="")) + (port and f":{port}")
        for host, port in zip(hosts.split(","), each_port, strict=False)
    )
    return printable(f"postgresql://{who and who + '@'}{places}/{name}")
