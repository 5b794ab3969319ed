"""Count what happened in the games, and estimate with intervals."""
