"""From refereed hands to points, standings and money. Pure."""
