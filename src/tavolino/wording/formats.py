"""Numbers, lists and plural categories by CLDR's data. The browser has the same from `Intl`.

Babel is imported where it is used, since most commands and workers never need it.
"""

import decimal
import math
import re
from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING

from tavolino.wording.language import ENGLISH

if TYPE_CHECKING:
    from babel import Locale

# Our English is British: "a, b and c".
_BRITISH = "en-GB"
# Spanish "y" is "e" before the sound of i. Intl knows it, but it is not in CLDR's data.
_SOUND_OF_I = re.compile(r"i|hi(?![ae])", re.IGNORECASE)
# Any number of digits, and a half rounded as Intl does.
_AS_INTL = decimal.Context(prec=decimal.MAX_PREC, rounding=decimal.ROUND_HALF_UP)


def number(value: float, language: str) -> str:
    from babel.numbers import format_decimal

    with decimal.localcontext(_AS_INTL):
        return format_decimal(value, locale=_locale(language))


def percent(share: float, language: str) -> str:
    from babel.numbers import format_percent

    return format_percent(math.floor(share * 100 + 0.5) / 100, locale=_locale(language))


def listed(items: Sequence[str], language: str) -> str:
    from babel.lists import format_list

    locale = _locale(language)
    text = format_list(items, locale=locale)
    if locale.language == "es" and len(items) > 1 and _SOUND_OF_I.match(items[-1]):
        return f"{text.removesuffix(f' y {items[-1]}')} e {items[-1]}"
    return text


def plural_category(count: float, language: str) -> str:
    return _locale(language).plural_form(count)


@cache
def _locale(language: str) -> "Locale":
    """A language that CLDR does not know counts and lists as English does."""
    from babel import Locale, UnknownLocaleError

    try:
        return Locale.parse(_BRITISH if language == ENGLISH else language, sep="-")
    except UnknownLocaleError:
        return _locale(ENGLISH)
