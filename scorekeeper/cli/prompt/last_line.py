"""What the last line did, since `oops` and `sorry, 25` are about that and no other. Pure."""

import re
from contextlib import suppress

from msgspec import Struct

from scorekeeper.cli.talk.gist import gist_of, is_regretful, people_named
from scorekeeper.cli.talk.heard import Heard
from scorekeeper.cli.talk.line import Meaning, offering
from scorekeeper.errors import RummyError
from scorekeeper.referee import questions
from scorekeeper.scoring.game import Game

# Each of these is about one player, and a number in it may be put right next.
_ABOUT_A_PLAYER = ("adjust", "join", "buy-in", "leave")
_WITH_THAT = r"(?i)\b(?:with|w|on) (?:that|those)(?=[,.;] .*\d| and .*\d)"
_AN_APOLOGY = r"(?i)my (?:bad|mistake)[.!]*"


class LastLine(Struct, frozen=True):
    command: list[str] = []  # What it ran, if anything.
    failed: bool = False  # Whether it was refused, or not understood.


def in_the_light_of(last: LastLine, line: str, meaning: Meaning, game: Game) -> Meaning:
    """The meaning as an offer, if the line may be about something other than the last hand."""
    if not (meaning.is_talk and meaning.arguments):
        return meaning
    question = ""
    match meaning.arguments:
        case ["undo"] if not line.lower().startswith("undo"):
            question = _before_undoing(last, line)
        case ["amend", number, *entry] if not gist_of(line, game).hands and "last" not in line:
            if _is_about_something_else(last, line, game) and not line.startswith(("amend", "fix")):
                question = _before_amending(number, entry)
        case [command, *_] if command in _ABOUT_A_PLAYER and last.command[:1] == [command]:
            if is_regretful(line, game) and not last.failed:
                question = "The last one stands until you say oops. Do this as well?"
    if not question:
        return meaning
    return offering(Heard(meaning.arguments, question, is_certain=False, is_whole=False))


def with_count_just_given(last: LastLine, line: str, game: Game) -> str:
    """`I'll knock with that` is with the count that the referee has just worked out."""
    match last.command:
        case ["deadwood", cards]:
            with suppress(RummyError):
                _, layout = questions.least_count(cards, (), False, game.rules())
                return re.sub(_WITH_THAT, f"with {layout.deadwood}", line, count=1)
    return line


def _before_undoing(last: LastLine, line: str) -> str:
    if last.failed:
        return "That last line changed nothing. Take back the entry before it?"
    if last.command[:1] in (["amend"], ["undo"]) and re.fullmatch(_AN_APOLOGY, line):
        return "Take back the last entry?"
    return ""


def _before_amending(number: str, entry: list[str]) -> str:
    if entry == ["--delete"]:
        return f"Delete hand {number}?"
    return f"Is that about hand {number}? Amend it to say: {' '.join(entry)}?"


def _is_about_something_else(last: LastLine, line: str, game: Game) -> bool:
    match last.command:
        case ["hand", *_]:
            return last.failed
        case ["undo"] | ["amend", _, "--delete"]:
            return True
        case ["amend" | "explain", number, *_]:
            return number not in ("last", str(len(game.hands)))
        case [command, player, *_] if command in _ABOUT_A_PLAYER:
            named = people_named(line, game)
            return not named or bool({*named} & {*people_named(player, game)})
    return False
