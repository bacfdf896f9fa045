"""What to say to a player, and the words for it."""
