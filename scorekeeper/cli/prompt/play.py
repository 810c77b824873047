"""`play`: reading lines, from a pipe or from the table, and running each as a command."""

import io
import sys
from collections.abc import Sequence

from scorekeeper.cli.main import INTERRUPTED, command_name, would_save
from scorekeeper.cli.output import show
from scorekeeper.cli.prompt.running import game_of, run_meaning
from scorekeeper.cli.session import Session
from scorekeeper.cli.setup import Setup
from scorekeeper.cli.talk.meaning import meaning_of
from scorekeeper.cli.talk.small_talk import is_farewell
from scorekeeper.errors import Illegal
from scorekeeper.scoring.seating import folded
from scorekeeper.wording import did_you_mean

_GAME_CHOOSERS = ("new", "resume")


def play_at_table(session: Session, setup: Setup) -> int:
    """Run lines until there are no more, and give the exit status."""
    if session.at_prompt:
        raise Illegal("You are already at the prompt. `new` starts another game.")
    session.at_prompt = True
    if sys.stdin.isatty() and sys.stdout.isatty():
        from scorekeeper.cli.prompt.terminal import TablePrompt

        TablePrompt(session).play(setup)
        return 0
    if not setup.is_blank:
        show(setup.start(session))
    session.game = session.find()
    return _play_piped(session)


def _play_piped(session: Session) -> int:
    if isinstance(sys.stdin, io.TextIOWrapper):
        # Bytes that are not UTF-8 get as far as `run`, which refuses just their line.
        sys.stdin.reconfigure(encoding="utf-8-sig", errors="surrogateescape")
    status = 0
    for number, line in enumerate(map(str.strip, sys.stdin), start=1):
        if is_farewell(line):
            break
        game = game_of(session)
        people = game.seats if game else ()
        if not line or _is_comment(line, people):
            continue
        meaning = meaning_of(line, game)
        arguments = meaning.arguments
        outcome = run_meaning(meaning, session, game)
        if outcome == 0:
            continue
        if outcome == INTERRUPTED:
            return outcome
        if arguments and _chooses_game(arguments):
            raise Illegal(f"Stopped at line {number}, so that no hand goes to the wrong game.")
        if not arguments or would_save(arguments):  # It may have been meant as a hand.
            status = Illegal.exit_status
    return status


def _is_comment(line: str, people: Sequence[str]) -> bool:
    names = tuple(folded(person) for person in people)
    return line.startswith("#") and not folded(line).startswith(names)


def _chooses_game(arguments: Sequence[str]) -> bool:
    """Whether the lines that follow were meant for a game that this one starts or resumes."""
    command = command_name(arguments[0])
    if command is None:
        return bool(did_you_mean(arguments[0], _GAME_CHOOSERS))
    if command == "play":
        return len(arguments) > 1
    return command in _GAME_CHOOSERS
