"""Goldiges Quadrat, by Martin Orack."""
