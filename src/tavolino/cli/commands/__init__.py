"""One module for each command of `tavolino`."""
