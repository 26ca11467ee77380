"""The table at which any game is played."""
