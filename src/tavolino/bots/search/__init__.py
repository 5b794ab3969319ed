"""The parts of search that know no game."""
