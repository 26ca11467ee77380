"""The table of a game in which some seats are at other devices."""
