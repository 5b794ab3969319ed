"""Wine of Sicily's options."""

from tavolino.core.options import count_option

OPTIONS = (
    count_option("players", 3, 2, 6),
    count_option("poison_limit", 2, 1, 5),
    count_option("safe_limit", 2, 1, 5),
)
