"""The coach's words and pictures for Goldiges Quadrat."""
