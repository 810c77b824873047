"""Measure every speed goal beside its peer, in one run, and check that the answers agree.

    pip install ".[bench]" && python tests/benchmark.py [--seed N] [SECTION]...

Install the package, and not in editable mode: commands are timed as players get them. Unix only.
"""

import argparse
import gc
import os
import random
import sys
import tempfile

from bench.board import board
from bench.commands import commands, importing, many_games, prompt
from bench.hands import dealt, functions, gin, wilds
from bench.tables import every_game, tiles, vatikan

from scorekeeper.__main__ import OBJECTS_BETWEEN_COLLECTIONS

SOLVER = (gin, dealt, wilds, functions, tiles, vatikan, every_game)
WHOLE_PROGRAM = (commands, prompt, many_games, importing, board)

if __name__ == "__main__":
    sections = {section.__name__: section for section in (*SOLVER, *WHOLE_PROGRAM)}
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("sections", nargs="*", help=", ".join(sections))
    parser.add_argument(
        "--seed", type=int, default=random.randrange(10**6), help="default: a fresh one"
    )
    options = parser.parse_args()
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)  # As in a command. The peers get the same.
    print(f"Seed {options.seed}, Python {sys.version.split()[0]}")
    for section in options.sections or sections:
        with tempfile.TemporaryDirectory() as home:
            os.environ["RUMMY_HOME"] = home
            print()
            sections[section](random.Random(options.seed))
