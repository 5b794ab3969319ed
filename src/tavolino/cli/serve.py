"""`tavolino serve`."""

import os
import sys
from typing import Annotated, Any, Literal

import typer

from tavolino.core.build import COMPILED
from tavolino.wording import Words


def _setting(name: str, text: str, **more: Any) -> Any:
    variable = "TAVOLINO_" + name.upper().replace("-", "_")
    return typer.Option(f"--{name}", envvar=variable, help=text, **more)


Database = Annotated[
    str | None,
    _setting(
        "db",
        "A SQLite file or a postgresql:// URL. By default, a file in your data folder.",
        metavar="PATH_OR_URL",
    ),
]
_Many = list[str] | None


def serve(
    host: Annotated[str | None, _setting("host", "The address to listen on.")] = None,
    port: Annotated[int, _setting("port", "0 picks a free one.", min=0, max=65535)] = 8000,
    lan: Annotated[bool, _setting("lan", "Let phones on your network in.")] = False,
    db: Database = None,
    public_url: Annotated[
        str | None, _setting("public-url", "The address that players use.", metavar="URL")
    ] = None,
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
    from tavolino.server import config, run
    from tavolino.server.logs import start_logging
    from tavolino.server.node import Node
    from tavolino.storage.database import locate, title
    from tavolino.storage.upgrade import open_database
    from tavolino.tables.limits import read_limits

    public_origin, public_prefix = config.split_public_url(public_url)
    proxies = config.read_networks(trusted_proxy or ())
    readers = config.read_networks(["127.0.0.0/8", "::1", *(metrics_from or ())])
    limits, url = read_limits(limit or (), os.environ), locate(db)
    as_json = log_format == "json" or (log_format == "auto" and not sys.stderr.isatty())
    start_logging(log_level, as_json)
    with run.listen(host or ("0.0.0.0" if lan else "127.0.0.1"), port) as listener:
        local, shared = run.origins(listener)
        chosen = config.Config(
            public_origin, public_prefix, shared, proxies, readers, passphrase, keep_days, limits
        )
        invite = f"{public_origin}{public_prefix}" if public_origin else shared
        node = Node(chosen, open_database(url))
        run.run(node, listener, lambda: _announce(local, invite, lan, title(url)))


def _announce(local: str, invite: str | None, lan: bool, database: str) -> None:
    import segno

    say = Words().say
    print(say("serve.open", {"url": f"{local}/"}))
    if invite is None:
        print(say("serve.no_network" if lan else "serve.only_here"))
    else:
        print(say("serve.others", {"url": f"{invite}/"}))
        if lan:
            blocks = sys.stdout.encoding.lower().startswith("utf")
            segno.make_qr(f"{invite}/").terminal(compact=blocks, border=2)
    if not COMPILED:
        print(say("serve.interpreted"))
    print(say("serve.database", {"database": database}), flush=True)
