"""`python -m tavolino.wording`: list what each translation lacks, or bring its files up to date."""

import os
from typing import Annotated

import typer
from babel import Locale, UnknownLocaleError

from tavolino.wording import maintenance
from tavolino.wording.language import ENGLISH, languages
from tavolino.wording.translation import Unreadable


def main(
    chosen: Annotated[
        list[str] | None,
        typer.Argument(metavar="[LANGUAGE]...", help="Such as de or pt-BR. By default, all."),
    ] = None,
    update: Annotated[
        bool, typer.Option("--update", help="First fit the PO files to the English, or start them.")
    ] = False,
) -> None:
    """List each sentence that is missing or stale, or has a wrong placeholder."""
    whole = True
    for language in [_tag(each) for each in chosen] if chosen else languages()[1:]:
        if update:
            try:
                for game in maintenance.folders():
                    maintenance.update(game, language)
            except Unreadable as error:
                raise typer.BadParameter(str(error)) from None
        elif language not in languages():
            raise typer.BadParameter(f"{language} has no files yet. Start them with --update.")
        faults = [
            each for game in maintenance.folders() for each in maintenance.check(game, language)
        ]
        for file, context, fault in faults:
            print(": ".join(filter(None, (os.path.relpath(file), context, fault))))
        print(f"{language}: {len(faults)} to mend" if faults else f"{language}: whole")
        whole = whole and not faults
    raise typer.Exit(0 if whole else 1)


def _tag(name: str) -> str:
    tag = name.replace("_", "-")
    if tag in languages()[1:]:
        return tag
    try:
        tag = str(Locale.parse(tag, sep="-")).replace("_", "-")
    except (ValueError, UnknownLocaleError):
        raise typer.BadParameter(
            f"{name!r} is not a language's tag, such as de or pt-BR."
        ) from None
    if tag == ENGLISH:
        raise typer.BadParameter("English is the source, and is edited in the JSON files.")
    return tag


if __name__ == "__main__":
    typer.run(main)
