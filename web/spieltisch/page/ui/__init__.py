"""What everything on the page is made of: widgets, pieces, words, and the `Host` protocol."""
