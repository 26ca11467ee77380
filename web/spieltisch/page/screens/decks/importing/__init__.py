"""Bringing a deck in: the ways in, and the step that shows a table and asks about it."""
