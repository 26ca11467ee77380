"""The published figures behind the built-in decks, and their conversion."""
