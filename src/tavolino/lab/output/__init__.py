"""Results for the terminal, a spreadsheet or a web page."""
