"""One table of cases for the two readers of templates, `words.py` and `words.js`."""

from typing import NamedTuple

NAMES = ["Ada", "Inés", "{name}", "Hierro"]

ENTRIES = {
    "value": "{it}",
    "first": "{it.0}",
    "seat": "{it:seat}",
    "number": "{it:number}",
    "percent": "{it:percent}",
    "refusal": "No: {it:error}",
    "error.full": "{count} are seated.",
    "seat.unnamed": "Seat {seat}",
    "named": "{it:colour}",
    "inflected": "{it:colour/f}",
    "colour.red": {"select": "@form", "f": "rote", "other": "Rot"},
    "colour.pink": "rosa",
    "colour.null": "",
    "cards": "{it:card/the}",
    "card": {"select": "@form", "the": "die {colour:colour/f} {value}", "other": "{value}"},
    "choice": {"select": "it", "true": "yes", "null": "nothing", "2": "two", "other": "else"},
    "nested": {"select": "it", "1": {"select": "own", "true": "you", "other": "one"}, "other": "-"},
    "english": {"select": "it", "1": "one", "other": "several"},
    "plural": {
        "select": "it",
        "0": "none",
        "one": "one",
        "few": "few",
        "many": "many",
        "other": "other",
    },
    "event.won": "{seat:seat} won.",
    "event.bid": "{bids.1} beat {bids.0}.",
    "game.implied_verb": "step",
    "action.step": "Move {a} to {b}",
    "action.bid": {"select": "a", "1": "Bid one", "other": "Bid {a:number}"},
    "action.shift": "Shift by {a}",
    "do.bid.battle": "Fight with {a}",
}


class Case(NamedTuple):
    language: str
    method: str
    arguments: list
    babel: str
    intl: str


def say(language, key, it, expected, intl=None, **more):
    return Case(language, "say", [key, {"it": it, **more}], expected, intl or expected)


def call(method, *arguments, gives):
    return Case("en", method, list(arguments), gives, gives)


CASES = [
    say("en", "value", "{it} $& \\1", "{it} $& \\1"),
    say("en", "value", None, "null"),
    say("en", "value", False, "false"),
    say("en", "value", 2.0, "2"),
    say("de", "value", 2004, "2004"),
    say("en", "first", [3, 1], "3"),
    say("en", "seat", 2, "{name}"),
    say("en", "seat", 4, "Seat 4"),
    say("en", "seat", -1, "Seat -1"),
    say("en", "refusal", {"code": "full", "params": {"count": 6}}, "No: 6 are seated."),
    # Lists
    say("en", "value", [], ""),
    say("en", "value", [1], "1"),
    say("en", "value", [1, 2, 3], "1, 2 and 3"),
    say("de", "value", [1, 2, 3], "1, 2 und 3"),
    say("it", "seat", [0, 1], "Ada e Inés"),
    say("es", "seat", [1, 0], "Inés y Ada"),
    say("es", "seat", [0, 1], "Ada e Inés"),
    say("es", "seat", [0, 3], "Ada y Hierro"),
    say("en", "named", ["red", None, "pink"], "Rot and rosa"),
    # Numbers
    say("en", "number", 1234567, "1,234,567"),
    say("en", "number", 0.0625, "0.063"),
    say("de", "number", 5000.5, "5.000,5"),
    say("es", "number", 20000, "20.000"),
    say("es", "number", 5000, "5.000", intl="5000"),
    say("it", "number", 20000, "20.000"),
    say("qaa", "number", [5000, 1], "5,000 and 1"),
    say("en", "percent", 0.125, "13%"),
    say("en", "percent", -0.001, "0%"),
    say("de", "percent", 0.6, "60\u00a0%"),
    say("it", "percent", 1, "100%"),
    # Grammatical forms
    say("de", "named", "red", "Rot"),
    say("de", "inflected", ["red", "pink"], "rote und rosa"),
    say("de", "cards", [{"colour": "red", "value": 5}], "die rote 5"),
    # Choices
    say("en", "choice", True, "yes"),
    say("en", "choice", None, "nothing"),
    say("en", "choice", ["a", "b"], "two"),
    say("en", "choice", "select", "else"),
    say("en", "choice", "constructor", "else"),
    say("en", "nested", [0], "you", own=True),
    say("en", "nested", 1, "one"),
    # Plurals
    say("de", "plural", 1, "one"),
    say("de", "plural", ["Ada"], "one"),
    say("de", "plural", 0, "none"),
    say("de", "plural", True, "other"),
    say("de", "plural", "1", "other"),
    say("es", "plural", 1_000_000, "many"),
    say("pl", "plural", 22, "few"),
    say("pl", "plural", 12, "many"),
    say("pl", "plural", 1.5, "other"),
    say("ru", "plural", 21, "one"),
    say("ru", "english", 21, "several"),
    say("fr", "english", 0, "several"),
    # Events and actions
    call("event", {"type": "won", "seat": 0}, gives="Ada won."),
    call("event", {"type": "bid", "bids": [0, 2]}, gives="2 beat 0."),
    call("event", {"type": "stacked"}, gives=""),
    call("action", "c3-d4", gives="Move c3 to d4"),
    call("action", "bid 1", gives="Bid one"),
    call("action", "bid 20000", "step", gives="Bid 20,000"),
    call("action", "bid 3", "battle", gives="Fight with 3"),
    call("action", "shift -2", gives="Shift by -2"),
]
