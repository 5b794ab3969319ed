"""People's own bots: built from an object or a `module:Class`, and guarded as they play."""
