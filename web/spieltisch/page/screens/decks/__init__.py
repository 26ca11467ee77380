"""The decks: their list, the editor, import and sharing."""
