"""Goldiges Quadrat on the page."""
