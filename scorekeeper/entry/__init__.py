"""From a typed hand to a refereed one. Pure."""
