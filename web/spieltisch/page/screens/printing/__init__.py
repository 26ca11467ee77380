"""Printing on A4: cards, the track, squares and the rules."""
