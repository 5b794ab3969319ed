"""Wine of Sicily. Rule ids such as W4 are those of docs/play/rules/wine.md."""
