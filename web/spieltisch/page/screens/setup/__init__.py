"""From the home screen to a new match."""
