"""What players read: the illustrated rules and the About page."""
