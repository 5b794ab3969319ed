"""The games as OpenSpiel, PettingZoo and Gymnasium see them. See docs/research/environments.md."""
