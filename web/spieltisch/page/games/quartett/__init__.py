"""Battel-Quartett on the page."""
