"""Keys and values as a rule file spells them."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Any


def written(data: Any) -> Any:
    """Cleaned data as a file spells it."""
    if isinstance(data, dict):
        return {name: written(value) for name, value in data.items()}
    if isinstance(data, list | tuple):
        return [written(value) for value in data]
    if data is None:
        return False
    return data


def toml_value(value: Any) -> str:
    """A value on one line, as it would be typed in a file."""
    if isinstance(value, str | int):
        return _word_or_number(value)
    if value == {}:
        return "{}"
    if isinstance(value, dict):
        pairs = (f"{toml_key(name)} = {toml_value(item)}" for name, item in value.items())
        return f"{{ {', '.join(pairs)} }}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(toml_value, value))}]"
    return _dumped(written(value))


def _dumped(value: Any) -> str:
    import tomli_w  # A plain ruling never needs it, so start-up is spared.

    return tomli_w.dumps({"_": value}).removeprefix("_ = ").rstrip("\n")


# A long game has the same few names and numbers thousands of times.
_word_or_number = lru_cache(maxsize=1024, typed=True)(_dumped)


def toml_key(name: str) -> str:
    if re.fullmatch(r"[A-Za-z0-9_-]+", name):
        return name
    return toml_value(name)


def toml_line(path: Sequence[str], value: Any) -> str:
    return f"{'.'.join(map(toml_key, path))} = {toml_value(value)}"
