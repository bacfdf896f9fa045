"""The full-screen game. The only user of Textual."""
