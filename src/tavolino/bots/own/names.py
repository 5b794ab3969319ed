"""Bots as people name them. Only the command line and adapters load a `module:Class`."""

import ast
import importlib
import json
import re
import sys
from contextlib import suppress
from functools import partial
from pathlib import Path
from types import ModuleType
from typing import NamedTuple

from tavolino.bots import LEVELS, make_bot
from tavolino.bots.own.building import BotChoice, Player, build, why
from tavolino.core.errors import OptionError, quoted
from tavolino.core.game import Game

_NAME = re.compile(r"(?P<base>[^(@]*)(?:\((?P<arguments>.*)\))? *(?:@ *(?P<effort>[0-9]{1,12}))?")
_OWN = re.compile(r"(?:\.[/\\])?\w[\w./\\-]*:\w+")


class BotName(NamedTuple):
    """What was typed as `BASE(ARGUMENTS)@EFFORT`; the base is a level or `module:Class`."""

    base: str
    arguments: str | None
    effort: int | None

    @classmethod
    def of(cls, typed: str) -> "BotName":
        parts = _NAME.fullmatch(typed.strip())
        base = parts["base"].strip() if parts else ""
        base = base.lower() if base.lower() in LEVELS else base
        if parts is None or not (base in LEVELS or _OWN.fullmatch(base)):
            raise OptionError("bot_unknown", {"value": quoted(typed), "known": list(LEVELS)})
        if base in LEVELS and parts["arguments"] is not None:
            raise OptionError("level_arguments", {"level": base})
        return cls(base, parts["arguments"], None if not parts["effort"] else int(parts["effort"]))

    def __str__(self) -> str:
        arguments = "" if self.arguments is None else f"({self.arguments})"
        return self.base + arguments + ("" if self.effort is None else f"@{self.effort}")

    @property
    def is_own(self) -> bool:
        return self.base not in LEVELS


def split_names(typed: str) -> list[str]:
    """The bots of a list, whose arguments may hold commas too."""
    return [tidy_name(name) for name in split_list(typed)]


def tidy_name(typed: str) -> str:
    return str(BotName.of(typed))


def split_list(typed: str) -> list[str]:
    """Split at the commas that are outside any brackets or quoted value."""
    pieces, depth, quote = [""], 0, ""
    for character in typed:
        if quote:
            quote = "" if character == quote else quote
        elif character in "'\"" and not pieces[-1][-1:].isalnum():
            quote = character
        else:
            depth += (character in "([{") - (character in ")]}")
        if character == "," and depth <= 0 and not quote:
            pieces.append("")
        else:
            pieces[-1] += character
    return [piece.strip() for piece in pieces]


def make_named_bot(
    choice: BotChoice, game: Game, seed: int | None = None, effort: int | None = None
) -> Player:
    """As `make_bot`, which loads nothing, but any `BotName` will do too."""
    if not isinstance(choice, str):
        return make_bot(choice, game, seed, effort)
    name = BotName.of(choice)
    effort = effort if name.effort is None else name.effort
    if not name.is_own:
        return make_bot(name.base, game, seed, effort)
    bot: Player = build(_maker(name), str(name), game, seed, effort)
    return bot


def module_of(name: BotName) -> ModuleType:
    # Last, so that a stray file in the folder never hides a library.
    if (here := str(Path.cwd())) not in sys.path:
        sys.path.append(here)
    path = re.sub(r"^\.[/\\]", "", name.base.partition(":")[0]).removesuffix(".py")
    try:
        return importlib.import_module(re.sub(r"[/\\]", ".", path))
    except (Exception, SystemExit) as fault:
        raise OptionError("bot_module", {"bot": quoted(name.base), "why": why(fault)}) from fault


def _maker(name: BotName) -> object:
    maker = getattr(module_of(name), name.base.partition(":")[2], None)
    acts = callable(getattr(maker, "act", None))
    if not (acts if isinstance(maker, type) else acts or callable(maker)):
        raise OptionError("bot_class", {"bot": quoted(name.base)})
    if not name.arguments:
        return maker
    positional, keywords = [], {}
    for piece in filter(None, split_list(name.arguments)):
        if keyword := re.fullmatch(r"(\w+)\s*=(.*)", piece, re.DOTALL):
            keywords[keyword[1]] = _literal(keyword[2].strip())
        else:
            positional.append(_literal(piece))
    if not callable(maker) or (acts and not isinstance(maker, type)):
        raise OptionError("bot_takes_nothing", {"bot": quoted(name.base)})
    return partial(maker, *positional, **keywords)


def _literal(typed: str) -> object:
    """A Python or JSON value; anything else is text, whose quotes a shell may have eaten."""
    for read in (ast.literal_eval, json.loads):
        with suppress(ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
            return read(typed)
    return typed
