import os
import subprocess
import sys
from functools import cache
from pathlib import Path

from scorekeeper.rules import library
from scorekeeper.rules.cleaning import read_settings

ROOT = Path(__file__).parent.parent
BUNDLED = sorted(library.bundled_files())
NAMES = ["Ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"]


@cache
def rules_of(description):
    """Rules from a name and any settings, as in "gin melds.ace=wrap"."""
    name, *settings = description.split()
    return library.with_changes(library.load_ruleset(name), read_settings(settings)).at()


def sides_for(ruleset, people):
    """Names for a table of this size, or None if the game cannot seat it."""
    partners = ruleset.at(people).partners
    count = people // partners.per_side
    sides = ["+".join(NAMES[first:people:count]) for first in range(count)]
    return sides if partners.sides in (None, count) else None


def in_a_process(*arguments, before="", **options):
    script = f"{before}\nfrom scorekeeper.__main__ import main\nmain()"
    env = os.environ | {"PYTHONPATH": str(ROOT)} | options.pop("env", {})
    command = [sys.executable, "-c", script, *arguments]
    return subprocess.run(command, capture_output=True, env=env, timeout=60, check=False, **options)


def scored(rummy, game, hand):
    rummy(f"new {game}", ["hand", hand])
    return rummy.scores


def why_refused(rummy, command):
    """The reason, on one line."""
    return " ".join(rummy.refused(command).split())


def refusal(rummy, game, hand):
    rummy(f"new {game}")
    return why_refused(rummy, ["hand", hand])
