"""Cards, packs and the ways people write them."""
