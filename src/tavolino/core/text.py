"""Text as people really save and type it."""

import codecs
import re
import unicodedata

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_DASH = re.compile(r"\s*[-‐-―−]\s*")
_THOUSANDS = re.compile(r"(?<=\d)[,.'’_ ](?=\d{3}(?!\d))")


def decode(raw: bytes) -> str:
    """A file's text, whatever its encoding, byte order mark and line ends."""
    try:
        text = raw.decode(_encoding(raw))
    except UnicodeDecodeError as fault:
        # Older Windows editors save in the local code page; a cut-off file is read up to the cut.
        cut_off = fault.encoding != "utf-8" or fault.reason == "unexpected end of data"
        text = raw.decode(_encoding(raw) if cut_off else "cp1252", errors="replace")
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def _encoding(raw: bytes) -> str:
    for mark, encoding in _MARKS:
        if raw.startswith(mark):
            return encoding
    if b"\0" in raw[:2]:
        return "utf-16-be" if raw[0] == 0 else "utf-16-le"
    return "utf-8"


def printable(text: str) -> str:
    """The text without anything that a terminal would obey rather than show."""
    return _CONTROLS.sub("\ufffd", text)


def tidy_action(text: str) -> str:
    """`Stake 20,000` as `stake 20000`, and `D2 - C3` as `d2-c3`."""
    spaced = " ".join(unicodedata.normalize("NFKC", text).lower().split())
    return _THOUSANDS.sub("", _DASH.sub("-", spaced))
