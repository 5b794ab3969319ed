"""Text as people really save and type it."""

import re
import unicodedata

# Detection among all encodings misreads short texts: it turns "Niccolò" into "Niccolň".
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_DASH = re.compile(r"\s*[-‐-―−]\s*")
_THOUSANDS = re.compile(r"(?<=\d)[,.'’_ ](?=\d{3}(?!\d))")
# What a spreadsheet would run as a formula, or turn into a number, a date or a truth value.
_NOT_TEXT = re.compile(
    r"""\s*[=+\-@＝＋－＠\#]
      | [\W\d_]*\d[\W\d_]*(e\W?\d+|[ap]m?)?$
      | [\W\d]*(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\W*\d[\W\d]*$
      | \d+\W*(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*$
      | (true|false)$""",
    re.IGNORECASE | re.VERBOSE,
)


def decode(raw: bytes) -> str:
    """A file's text, whatever its encoding, byte order mark and line ends."""
    import chardet  # Here, since most programs read no file.

    found = chardet.detect(raw, include_encodings=_ENCODINGS, max_bytes=len(raw) + 1)
    text = raw.decode(found["encoding"] or "utf-8", errors="replace")
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def printable(text: str) -> str:
    """The text without anything that a terminal would obey rather than show."""
    return _CONTROLS.sub("\ufffd", text)


def as_cell(text: str) -> str:
    """The text for a CSV file, marked so that a spreadsheet neither runs nor converts it."""
    # An Excel that expects the other separator begins a new cell after one, quoted or not.
    text = re.sub(r"([;,])(?=[\s\"]*[=+\-@])", r"\1'", printable(text))
    return f"'{text}" if _NOT_TEXT.match(text) else text


def tidy_action(text: str) -> str:
    """`Stake 20,000` as `stake 20000`, and `D2 - C3` as `d2-c3`."""
    spaced = " ".join(unicodedata.normalize("NFKC", text).lower().split())
    return _THOUSANDS.sub("", _DASH.sub("-", spaced))
