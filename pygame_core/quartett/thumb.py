"""The released name of `heuristics`."""

from .heuristics import *  # noqa: F403
