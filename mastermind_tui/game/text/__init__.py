"""The words that every front end shares, and the reading of what a player types."""
