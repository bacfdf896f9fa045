"""Facts about the code, the marks that a player makes of them, and the signs on the chips."""
