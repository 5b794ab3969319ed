"""Card tracking: where a seat, from all that it has seen, must allow each card to be."""
