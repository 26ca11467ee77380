"""The part that runs in the browser: screens are functions from what is known to HTML."""
