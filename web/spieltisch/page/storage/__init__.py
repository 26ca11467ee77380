"""What outlasts a visit: games, results, decks and settings, their backup, and their screens."""
