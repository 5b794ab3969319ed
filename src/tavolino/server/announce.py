"""What a server prints as it starts: where to find it, and settings that it passed over."""

import io
from collections.abc import Iterator, Mapping

import segno
from rich.console import Console
from rich.text import Text

from tavolino.api.config import Config
from tavolino.core.build import COMPILED
from tavolino.server.lan import is_behind_wsl
from tavolino.wording import COMMAND_LANGUAGE, Words

# From the 256 colours that a terminal's theme leaves alone: a camera wants dark on light.
_LIGHT, _DARK = "color(231)", "color(16)"
_BORDER = 2


def announce(local_url: str, config: Config, lan: bool, database: str) -> None:
    say = Words(language=COMMAND_LANGUAGE.get()).say
    print(say("serve.open", {"url": local_url}))
    addresses = [] if config.public_origin else config.find_addresses()
    if config.public_origin or addresses:
        public = f"{config.public_origin}{config.public_prefix}/"
        invite = addresses[0]["base_url"] if addresses else public
        print(say("serve.others", {"url": invite}))
        if lan:
            print_qr(invite, Console(no_color=False))
        for other in addresses[1:]:
            print(say("serve.or", {"url": other["base_url"], "interface": other["interface"]}))
    elif lan:
        print(say("serve.wsl" if is_behind_wsl() else "serve.no_network"))
    else:
        print(say("serve.only_here"))
    if not COMPILED:
        print(say("serve.interpreted"))
    print(say("serve.database", {"database": database}), flush=True)


def print_qr(url: str, console: Console) -> None:
    code = segno.make_qr(url)
    if console.options.ascii_only:
        for row in code.matrix_iter(border=_BORDER):
            cells = (("  ", f"on {_DARK if dark else _LIGHT}") for dark in row)
            console.print(Text.assemble(*cells), soft_wrap=True)
    else:
        blocks = io.StringIO()
        code.terminal(blocks, border=_BORDER, compact=True)
        for line in blocks.getvalue().splitlines():
            console.print(Text(line, f"{_LIGHT} on {_DARK}"), soft_wrap=True)


def passed_over(variables: Mapping[str, str], port: int, db: str | None) -> Iterator[str]:
    """Platforms set these for any program. On a laptop they may be another's, so we only ask."""
    say = Words().say
    if variables.get("PORT", "").strip() not in ("", str(port)):
        yield say("serve.platform_port", {"port": str(port)})
    if variables.get("DATABASE_URL") and not db:
        yield say("serve.platform_database")
