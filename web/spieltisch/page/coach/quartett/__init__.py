"""The coach's words and pictures for Battel-Quartett."""
