"""Saved games, settings and statistics. The only user of SQLite."""
