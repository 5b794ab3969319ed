"""SQLite and PostgreSQL behind one interface. It stores tables without knowing what they mean."""
