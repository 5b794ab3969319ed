"""Sicilianos. Rule ids such as C12 are those of docs/play/rules/sicilianos.md."""
