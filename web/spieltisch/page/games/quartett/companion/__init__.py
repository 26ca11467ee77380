"""The companion for a family's real cards: the app is the die, the track and the referee."""
