"""Seats, prompts, clocks, chat and bot turns. It knows no HTTP and names no game.

A `Table` is an immutable value, and a command is a function from one to the next. The `TableCache`
runs commands in order and shows a result to nobody until it is stored.
"""
