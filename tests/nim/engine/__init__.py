"""Nim in the engine."""
