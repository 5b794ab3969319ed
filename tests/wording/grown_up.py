"""The words that the family theme must do without: one list for each language."""

import re
from functools import cache
from pathlib import Path


def grown_up_words(text, language="en"):
    return [found[0] for found in _pattern(language).finditer(text)]


@cache
def _pattern(language):
    file = Path(__file__).with_name("grown_up_words") / f"{language}.txt"
    stems = re.sub(r"#.*", "", file.read_text(encoding="utf-8")).split()
    return re.compile(rf"\b(?:{'|'.join(stems)})", re.IGNORECASE)
