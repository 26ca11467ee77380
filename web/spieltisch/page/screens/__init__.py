"""One module or folder for each screen. No screen imports another."""
