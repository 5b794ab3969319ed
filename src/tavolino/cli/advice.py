"""The coach's advice, for the terminal."""

from typing import TYPE_CHECKING

from tavolino.specs.parts import Insight, Reason
from tavolino.wording import Words

if TYPE_CHECKING:
    from tavolino.coach.hints import Advice


def worded(words: Words, reason: Reason) -> str:
    return words.say(reason["key"], reason["params"])


def choice_lines(words: Words, advice: "Advice", phase: str | None) -> dict[str, str]:
    """A line for each action, best first. In a mix, it says how often to play each part."""
    mix = {each["action"]: each["probability"] for each in advice["mix"]}
    lines = {}
    for choice in advice["choices"]:
        action = choice["action"]
        kind = "other" if action not in mix else "mixed" if len(mix) > 1 else "suggested"
        facts = {"action": words.action(action, phase), "value": choice["value"]}
        lines[action] = words.say(f"terminal.choice.{kind}", facts | {"share": mix.get(action)})
    return lines


def print_insights(words: Words, insights: list[Insight]) -> None:
    from rich.console import Console
    from rich.table import Table

    console = Console(markup=False, emoji=False, highlight=False)
    for insight in insights:
        table = Table("", box=None, padding=(0, 0, 0, 2))
        for column in insight["columns"]:
            table.add_column(worded(words, column), justify="right", overflow="fold")
        for row in insight["rows"]:
            table.add_row(worded(words, row["label"]), *map(words.percent, row["cells"]))
        console.print(f"\n{worded(words, insight['title'])}", table)
    for note in dict.fromkeys(worded(words, insight["note"]) for insight in insights):
        print(f"\n{note}")
