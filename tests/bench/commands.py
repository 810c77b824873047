"""Time whole commands, the prompt, a season and an import, each beside the floor.

On a busy machine, trust the ratio of processor time and not that of the clock.
"""

import contextlib
import io
import os
import shutil
import subprocess
import sys
import time
from itertools import cycle
from pathlib import Path
from statistics import median
from typing import NamedTuple

from scorekeeper.cli.main import run
from scorekeeper.cli.prompt import hints
from scorekeeper.cli.prompt.running import game_of, run_line
from scorekeeper.cli.session import Session
from scorekeeper.ledger import actions, journal, store
from scorekeeper.scoring.entries import End, JournalEntry, Start

RUMMY = str(Path(sys.executable).with_name("rummy"))
FLOOR = (sys.executable, "-c", "import click, tomllib")
# Peak memory is inherited across fork, so a small process has to start the one being measured.
METER = """
import os, sys, time
start = time.perf_counter()
_, status, usage = os.wait4(os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ), 0)
clock, processor = time.perf_counter() - start, usage.ru_utime + usage.ru_stime
print(clock, processor, usage.ru_maxrss, status, file=sys.stderr)
"""
HEADS = ("ms", "x floor", "x floor, processor", "MB")
WITH_CARDS = "Ann JC JD JH 6S 7S 8S 4H Bob Q Q 9 9 9 4 4 Cy 41 Di 12"
COMMANDS = [
    "check -r gin 7S 8S 9S",
    "check 7S 8S 9S",
    "deadwood -r gin 4H 5H 5S 5D 6H 6S 7S KC 2D 3D",
    "deadwood 4H 5H 5S 5D 6H 6S 7S",
    "turn --took 7H --discard 7H",
    "hand 4 26 41 12",
    f"hand {WITH_CARDS}",
    "standings",
    "sheet",
    "sheet --format html",
    "explain 2",
    "amend 2 Cy 14",
    "undo",
    "adjust Cy 5",
    "agree game.box=1",
    "join Ed",
    "end",
    "rules show",
    "rules list",
    "--help",
]


class Cost(NamedTuple):
    ms: float
    processor_ms: float
    megabytes: float = 0
    output: str = ""


def process(*command):
    done = subprocess.run(
        [sys.executable, "-Sc", METER, *command], capture_output=True, text=True, check=True
    )
    clock, processor, memory, status = done.stderr.split()[-4:]
    assert status == "0", (command, done.stderr)
    megabyte = 2**20 if sys.platform == "darwin" else 2**10
    return Cost(float(clock) * 1e3, float(processor) * 1e3, int(memory) / megabyte, done.stdout)


def in_this_process(work):
    clock, processor = time.perf_counter(), time.process_time()
    with contextlib.redirect_stdout(io.StringIO()):
        work()
    return Cost((time.perf_counter() - clock) * 1e3, (time.process_time() - processor) * 1e3)


def beside_the_floor(measure, runs):
    """A cell for each of the `HEADS`. The floor is timed before and after every run."""
    floors, costs = [process(*FLOOR)], []
    for _ in range(runs):
        costs.append(measure())
        floors.append(process(*FLOOR))
    ms, processor_ms = median(c.ms for c in costs), median(c.processor_ms for c in costs)
    return (
        ms,
        ms / median(floor.ms for floor in floors),
        processor_ms / median(floor.processor_ms for floor in floors),
        max(cost.megabytes for cost in costs) or "",
    )


def row(*cells):
    print("|", " | ".join(map(shown, cells)), "|", flush=True)


def shown(cell):
    if not isinstance(cell, float):
        return str(cell)
    return f"{cell:.3g}" if cell < 100 else f"{cell:.0f}"


def quietly(line):
    with contextlib.redirect_stdout(io.StringIO()):
        assert run(line.split(), Session()) == 0


def some_counts(rng):
    counts = [rng.randint(0, 7), *(rng.randint(8, 70) for _ in range(3))]
    return " ".join(map(str, counts))


def empty_game(name):
    quietly(f"new british Ann Bob Cy Di --deals 9999 --unit 1p --name {name}")
    return Session().open()


def refereed_hands(rng, ledger, count):
    return [actions.hand(ledger, some_counts(rng)) for _ in range(count)]


def text_with(ledger, events):
    """Another game like this one. It is written at once, since a hand at a time is slow."""
    saved = ledger.journal
    entries = [JournalEntry(n, journal.now(), each) for n, each in enumerate([Start(), *events], 1)]
    return journal.game_text(saved.players, saved.dealer, saved.ruleset, entries)


def long_game(rng, hands, name):
    ledger = empty_game(name)
    ledger.path.write_text(text_with(ledger, refereed_hands(rng, ledger, hands)), "utf-8")
    return ledger.path


def commands(rng, runs=11):
    for hands in (30, 300):
        path = long_game(rng, hands, f"game-{hands}")
        saved = path.read_bytes()
        row(f"{hands} hands in", *HEADS)
        for line in COMMANDS:

            def command(line=line, path=path, saved=saved):
                path.write_bytes(saved)
                return process(RUMMY, *line.split())

            row(line, *beside_the_floor(command, runs))


def prompt(rng, runs=11):
    session = Session()

    def enter(*lines):
        for line in lines:
            assert run_line(line, session, game_of(session)) == 0
        game_of(session)  # As the next prompt does.

    keystrokes = (WITH_CARDS.replace("41", str(count)) for count in cycle(range(11, 70)))
    steps = {
        "an entry": lambda: enter(some_counts(rng)),
        "an entry with cards": lambda: enter(WITH_CARDS),
        "an entry, then undo": lambda: enter(some_counts(rng), "undo"),
        "amend": lambda: enter(f"amend 2 Cy {rng.randint(8, 70)}"),
        "a keystroke's preview": lambda: hints.preview(next(keystrokes), game_of(session)),
    }
    for hands in (30, 300, 3000):
        long_game(rng, hands, f"game-{hands}")
        game_of(session)
        row(f"At the prompt, {hands} hands in", *HEADS)
        for label, step in steps.items():
            row(label, *beside_the_floor(lambda step=step: in_this_process(step), runs))


def many_games(rng, runs=3):
    ledger = empty_game("model")
    ledger.path.unlink()
    hands = refereed_hands(rng, ledger, 3000)
    for total in (100, 1000):
        for number in range(len(store.saved_games()), total):
            text = text_with(ledger, [*rng.sample(hands, 30), End()])
            ledger.path.with_stem(f"game-{number}").write_text(text, "utf-8")
        row(f"{total} games of 30 hands", *HEADS)
        for line in ("stats", "games", "settle --since 2020-01-01", "new gin Ann Bob"):
            row(line, *beside_the_floor(lambda line=line: process(RUMMY, *line.split()), runs))


def importing(rng, runs=3):
    sheet = Path(os.environ["RUMMY_HOME"], "old.csv")

    def import_afresh():
        shutil.rmtree(store.games_folder(), ignore_errors=True)
        return process(RUMMY, "import", str(sheet), "--rules", "british", "--points")

    row("Importing 3,000 hands", *HEADS)
    for games in (1, 100, 500):
        lines = ["Game,Ann,Bob,Cy,Di"]
        for number in range(3000):
            lines.append(f"{number * games // 3000 + 1},{some_counts(rng).replace(' ', ',')}")
        sheet.write_text("\n".join(lines), "utf-8")
        row(f"in games of {3000 // games}", *beside_the_floor(import_afresh, runs))
        assert len(store.saved_games()) == games
