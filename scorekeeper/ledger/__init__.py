"""Saved games: the journal, its files, and the open game that commands act on."""
