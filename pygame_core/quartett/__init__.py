"""Battel-Quartett, by Ewald Wolfsgruber."""
