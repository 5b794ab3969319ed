"""Penny Sumo as lines of text."""

from typing import Any

from tavolino.wording import Words


def draw(view: dict[str, Any], words: Words) -> list[str]:
    board = view["board"]
    marks = dict.fromkeys(board["spaces"], ".") | {board["centre"]: "+"}
    for seat, mark in enumerate("xo"):
        marks |= dict.fromkeys(view["coins"][seat], mark)
        marks |= dict.fromkeys(view["locked"][seat], mark.upper())
    columns = [chr(ord("a") + column) for column in range(board["columns"])]
    lines = [
        f"{row}  " + " ".join(marks.get(f"{column}{row}", " ") for column in columns).rstrip()
        for row in range(board["rows"], 0, -1)
    ]
    lines.append("   " + " ".join(columns))
    for seat, mark in enumerate("xo"):
        side = {"stones": view["stones"][seat], "out": view["knocked_out"][seat]}
        lines.append(words.say("terminal.seat", side | {"seat": seat, "mark": mark}))
    return [*lines, words.say("terminal.turn", view)]
