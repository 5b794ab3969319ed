"""Rounds of ordinary tables, for a class or a club. It names no game, and waits for nothing.

A `Tournament` is an immutable value that says who plays where. It is stored first, and its tables
are then brought into line with it by whichever node looks next, so every step can be repeated.
"""
