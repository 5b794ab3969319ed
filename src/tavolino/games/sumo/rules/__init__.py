"""Penny Sumo. Rule ids such as S7 are those of docs/play/rules/sumo.md."""
