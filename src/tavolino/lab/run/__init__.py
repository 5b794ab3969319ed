"""Play an experiment's games on workers, and keep what is done."""
