"""Spieltisch: the page (`page`), what builds and serves it (`site`), and the command line."""
