"""The language that a command speaks: `--language`, or else TAVOLINO_LANGUAGE, or else English."""

import functools
import inspect
import os
from collections.abc import Callable, Sequence
from typing import Annotated, Any

import typer

from tavolino.core.errors import TavolinoError, quoted
from tavolino.wording import COMMAND_LANGUAGE, ENGLISH, Words, find_language, languages

_VARIABLE = "TAVOLINO_LANGUAGE"


def words(game: str | None = None, theme: str = "classic", names: Sequence[str] = ()) -> Words:
    """For what is printed. What is written to a file takes plain `Words`, which are English."""
    return Words(game, theme, names, COMMAND_LANGUAGE.get())


def sentence(fault: TavolinoError) -> str:
    return words(fault.game).say(f"error.{fault.code}", fault.params)


def _choose(context: typer.Context, given: str | None) -> None:
    """Called for the flag before the command's name, and then for the one after it."""
    COMMAND_LANGUAGE.set(ENGLISH)
    given = context.meta[_VARIABLE] = given or context.meta.get(_VARIABLE)
    asked = given or os.environ.get(_VARIABLE, "").strip()
    if context.parent is None or not asked:
        return
    language = find_language(asked)
    if language is None:
        source = "--language" if given else _VARIABLE
        params = {"source": source, "value": quoted(asked), "known": languages()}
        raise TavolinoError("language_unknown", params)
    COMMAND_LANGUAGE.set(language)


Language = Annotated[
    str | None,
    typer.Option(
        "--language",
        callback=_choose,
        is_eager=True,
        metavar="TAG",
        help=f"One of {', '.join(languages())}. By default {_VARIABLE}, or else English.",
    ),
]


def with_language(command: Callable[..., None]) -> Callable[..., None]:
    """The same command, with `--language` among its options."""

    @functools.wraps(command)
    def speaking(*, _language: str | None, **arguments: Any) -> None:
        command(**arguments)

    signature = inspect.signature(command, eval_str=True)
    kind = inspect.Parameter.KEYWORD_ONLY
    added = inspect.Parameter("_language", kind, default=None, annotation=Language)
    parameters = [*signature.parameters.values(), added]
    speaking.__signature__ = signature.replace(parameters=parameters)  # type: ignore[attr-defined]
    return speaking
