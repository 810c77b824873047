"""The saved-game format: a header, the rules as they were, then entries that are only added to."""

import os
from collections.abc import Iterable
from datetime import datetime
from functools import lru_cache

import msgspec
from msgspec import Struct

from scorekeeper.ledger.formats import FORMAT, format_needed, with_format
from scorekeeper.rules.ruleset import Ruleset
from scorekeeper.rules.toml_text import toml_value
from scorekeeper.scoring.entries import JournalEntry, Start


class Journal(Struct, frozen=True):
    """All that a saved game's file says."""

    # The sides that first sat down, in seat order, under the names they had then.
    players: list[str]
    # The person who dealt first.
    dealer: str
    # The rules as they were when the game began.
    ruleset: Ruleset
    # Everything recorded, corrections too, in the order it was written.
    entries: list[JournalEntry]
    # The format that the file says it is in.
    format: int = FORMAT
    # Random, and shared only by copies of the file. A game begun in format 1 has none.
    id: str = ""


def now() -> datetime:
    return datetime.now().astimezone().replace(microsecond=0)


def opening_text(players: list[str], dealer: str, ruleset: Ruleset) -> str:
    return game_text(players, dealer, ruleset, [JournalEntry(1, now(), Start())])


def game_text(
    players: list[str], dealer: str, ruleset: Ruleset, entries: Iterable[JournalEntry]
) -> str:
    """A whole game under a new id. The first entry is its start, and their ids rise."""
    header = {
        "format": FORMAT,
        "id": os.urandom(16).hex(),
        "players": players,
        "dealer": dealer,
        "rules_name": ruleset.name,
    }
    lines = "".join(f"{key} = {toml_value(value)}\n" for key, value in header.items())
    comment = "# A saved game. Correct it with `rummy amend`; comments you add are kept.\n"
    return f"{comment}{lines}\n{_rules_text(ruleset)}{''.join(map(entry_text, entries))}"


@lru_cache(maxsize=1)
def _rules_text(ruleset: Ruleset) -> str:
    """Cached, because the games of an imported sheet share their rules."""
    import tomli_w

    return tomli_w.dumps({"rules": ruleset.resolved()})


def entry_text(entry: JournalEntry) -> str:
    """`at` comes last, so that an entry cut off anywhere cannot pass for a whole one."""
    lines = ["", "[[entry]]"]
    for key, value in {"id": entry.id, **msgspec.to_builtins(entry.action), "at": entry.at}.items():
        if key == "players":
            lines += ["players = [", *(f"    {toml_value(line)}," for line in value), "]"]
        else:
            lines.append(f"{key} = {toml_value(value)}")
    return "\n".join(lines) + "\n"


def appended(text: str, saved: Journal, entry: JournalEntry) -> str:
    """The old text, and then the entry in the file's own line ends. Only the format may rise."""
    needed = format_needed(entry.action)
    if needed > saved.format:
        text = with_format(text, needed)
    line_end = "\r\n" if "\r\n" in text else "\n"
    return text + entry_text(entry).replace("\n", line_end)
