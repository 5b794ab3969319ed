"""Ask the person at the terminal for an action, and answer their other commands meanwhile."""

import textwrap
from functools import cached_property
from typing import TYPE_CHECKING, Literal

from tavolino.cli.advice import choice_lines, print_insights, worded
from tavolino.core.errors import IllegalAction
from tavolino.core.game import State
from tavolino.wording import Words

if TYPE_CHECKING:
    from tavolino.coach.hints import Hint

COMMANDS = ("hint", "odds", "undo", "help", "quit")
_ALIASES = {"q": "quit", "exit": "quit", "?": "help"}
_WIDTH = 78


class Prompt:
    def __init__(
        self, state: State, seat: int, words: Words, effort: int | None, spelled_out: bool
    ) -> None:
        """An action's text is classic English, so other readers need it `spelled_out`."""
        self._state, self._seat, self._words, self._effort = state, seat, words, effort
        self._seen = seen = state.observe(seat)
        self._phase = seen.view.get("phase")
        self._spelled_out = spelled_out
        self._texts = [seen.game.action_text(action) for action in seen.legal_actions]
        self._labels = [words.action(text, self._phase) for text in self._texts]
        self._commands = _ALIASES | {
            typed.casefold(): command
            for command in COMMANDS
            for typed in (command, words.say(f"terminal.command.{command}"))
        }

    def ask(self) -> int | Literal["undo", "quit"]:
        self._print_menu()
        while True:
            try:
                typed = input(self._words.say("terminal.ask", self._seen.view)).strip()
            except (EOFError, KeyboardInterrupt):
                return "quit"
            match self._commands.get(typed.casefold()):
                case "quit":
                    return "quit"
                case "undo":
                    return "undo"
                case "help":
                    self._print_help()
                case "hint":
                    self._print_hint()
                case "odds":
                    self._print_odds()
                case _ if (action := self._read_action(typed)) is not None:
                    return action

    def _read_action(self, typed: str) -> int | None:
        """None, once it has said why that will not do."""
        legal = self._seen.legal_actions
        for number, (label, action) in enumerate(zip(self._labels, legal, strict=True), 1):
            if typed.casefold() in (str(number), label.casefold()):
                return action
        if typed.isdigit() or not typed:
            print(self._words.say("terminal.how", {"last": len(legal)}))
            return None
        try:
            return self._state.check(self._seat, self._seen.game.parse_action(typed))
        except IllegalAction as fault:
            print(self._words.say(f"error.{fault.code}", fault.params))
            return None

    def _print_menu(self) -> None:
        entries = self._labels if self._spelled_out else self._texts
        menu = [f"[{number}] {entry}" for number, entry in enumerate(entries, 1)]
        unbroken = "  ".join(entry.replace(" ", "\u00a0") for entry in menu)
        print(textwrap.fill(unbroken, _WIDTH, break_on_hyphens=False).replace("\u00a0", " "))

    def _print_help(self) -> None:
        words = self._words
        print(words.say("terminal.help"))
        for number, label in enumerate(self._labels, 1):
            print(f"  [{number}] {label}")
        for command in COMMANDS:
            name = words.say(f"terminal.command.{command}")
            print(words.say(f"terminal.help.{command}", {"command": name}))

    def _print_hint(self) -> None:
        words = self._words
        print(textwrap.fill(worded(words, self._hint["reason"]), _WIDTH))
        print(words.say("terminal.choices"))
        for action, line in choice_lines(words, self._hint, self._phase).items():
            print(f"  [{self._texts.index(action) + 1}] {line}")

    def _print_odds(self) -> None:
        if insights := self._hint["insights"]:
            print_insights(self._words, insights)
        else:
            print(self._words.say("terminal.no_odds"))

    @cached_property
    def _hint(self) -> "Hint":
        from tavolino.coach import hint

        return hint(self._seen, self._effort)
