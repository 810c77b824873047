"""Small pieces of English shared by every message."""

from collections.abc import Iterable


def listing(items: Iterable[object], last: str = "and") -> str:
    *most, final = [str(item) for item in items] or [""]
    return f"{', '.join(most)} {last} {final}" if most else final


def counted(number: object, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:] + ("" if text.endswith((".", "?")) else ".")


def did_you_mean(word: str, choices: Iterable[str], closeness: float = 0.6) -> str:
    """A suggestion to append to a message, or nothing if no choice is close."""
    from difflib import get_close_matches

    spelled = {choice.casefold(): choice for choice in choices}
    close = get_close_matches(word.casefold(), spelled, n=1, cutoff=closeness)
    return f" Did you mean {spelled[close[0]]}?" if close else ""
