"""The coach: hints at the table, and the review of a finished game."""
