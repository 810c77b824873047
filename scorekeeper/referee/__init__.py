"""Rulings on cards: melds, lay-offs, best arrangements and turns. Pure."""
