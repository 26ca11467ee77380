"""A toy third game, made as docs/code.md says: take one to three sticks; the last one wins."""
