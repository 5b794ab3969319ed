"""`tavolino serve`."""

import os
import sys
from typing import Annotated, Any, Literal

import typer

from tavolino.wording import Words

_PORT = 8000


def _read_port(text: str | int) -> int:
    # Kubernetes gives every pod TAVOLINO_PORT=tcp://… if there is a service called tavolino.
    if str(text).startswith("tcp://") and text == os.environ.get("TAVOLINO_PORT"):
        print(Words().say("serve.linked_port"))
        return _PORT
    if not (str(text).strip().isdecimal() and int(text) <= 65535):
        raise typer.BadParameter(f"{text!r} is not a number from 0 to 65535.")
    return int(text)


def _setting(name: str, text: str, **more: Any) -> Any:
    variable = "TAVOLINO_" + name.upper().replace("-", "_")
    return typer.Option(f"--{name}", envvar=variable, help=text, **more)


Database = Annotated[
    str | None,
    _setting(
        "db",
        "A SQLite file (by default in your data folder), or an address that psql takes.",
        metavar="PATH_OR_URL",
    ),
]
PublicUrl = Annotated[
    str | None, _setting("public-url", "The address that players use.", metavar="URL")
]
_Many = list[str] | None


def serve(
    host: Annotated[str | None, _setting("host", "The address to listen on.")] = None,
    port: Annotated[
        int, _setting("port", "0 picks a free one.", parser=_read_port, metavar="PORT")
    ] = _PORT,
    lan: Annotated[bool, _setting("lan", "Let phones on your network in.")] = False,
    db: Database = None,
    public_url: PublicUrl = None,
    trusted_proxy: Annotated[
        _Many,
        _setting("trusted-proxy", "Believe X-Forwarded-* from here.", metavar="NETWORK"),
    ] = None,
    metrics_from: Annotated[
        _Many,
        _setting("metrics-from", "Who may read /metrics besides loopback.", metavar="NETWORK"),
    ] = None,
    passphrase: Annotated[str | None, _setting("passphrase", "Needed to create a table.")] = None,
    keep_days: Annotated[
        int | None, _setting("keep-days", "Delete games untouched for this long.", min=1)
    ] = None,
    contact: Annotated[
        str | None, _setting("contact", "How to reach you; every page's footer shows it.")
    ] = None,
    push_service: Annotated[
        _Many, _setting("push-service", "Also send notifications through this one.", metavar="URL")
    ] = None,
    limit: Annotated[
        _Many,
        typer.Option(help="Change a limit; so does TAVOLINO_LIMIT_NAME.", metavar="NAME=VALUE"),
    ] = None,
    log_level: Annotated[
        Literal["debug", "info", "warning", "error"], _setting("log-level", "What to log.")
    ] = "info",
    log_format: Annotated[
        Literal["auto", "json", "text"], _setting("log-format", "Auto is text on a terminal.")
    ] = "auto",
) -> None:
    """Serve the games to browsers and programs."""
    from tavolino.api import config
    from tavolino.runtime.limits import read_limits
    from tavolino.server import push, run
    from tavolino.server.announce import announce, passed_over
    from tavolino.server.logs import start_logging
    from tavolino.server.node import ServerNode
    from tavolino.storage.address import locate, title
    from tavolino.storage.upgrade import open_database

    public_origin, public_prefix = config.split_public_url(public_url)
    proxies = config.read_networks(trusted_proxy or ())
    readers = config.read_networks(["127.0.0.0/8", "::1", *(metrics_from or ())])
    services, contact = push.read_services(push_service or ()), config.read_contact(contact)
    run.check_database_named(db, os.environ)
    limits, url = read_limits(limit or (), os.environ), locate(db)
    as_json = log_format == "json" or (log_format == "auto" and not sys.stderr.isatty())
    start_logging(log_level, as_json)
    with run.listen(host or ("0.0.0.0" if lan else "127.0.0.1"), port) as listener:
        addresses = run.address_finder(listener)
        chosen = config.Config(
            public_origin,
            public_prefix,
            addresses,
            proxies,
            readers,
            passphrase,
            keep_days,
            limits,
            services,
            contact,
        )
        for advice in passed_over(os.environ, listener.getsockname()[1], db):
            print(advice)
        node = ServerNode(chosen, open_database(url))
        local, database = run.local_url(listener), title(url)
        run.run(node, listener, database, lambda: announce(local, chosen, lan, database))
