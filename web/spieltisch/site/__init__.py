"""Builds the static site and serves it. Runs on CPython, never in the browser."""
