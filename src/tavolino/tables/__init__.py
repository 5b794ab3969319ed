"""A table as a value: seats, prompts, clocks and chat. It names no game, and waits for nothing.

A `Table` is immutable, and a command is a function from one to the next. The `runtime` runs
commands in order, and shows a result to nobody until it is stored.
"""
