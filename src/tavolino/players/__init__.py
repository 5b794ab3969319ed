"""What follows a player from table to table: their games, their strength and their practice."""
