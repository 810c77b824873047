"""The change that one clause of a line asks for, where the others only say why. Pure."""

import re
from collections.abc import Iterator

from msgspec.structs import replace

from scorekeeper.cli.main import would_save
from scorekeeper.cli.talk import intents, questions, remarks
from scorekeeper.cli.talk.gist import (
    REGRETS,
    Gist,
    gist_of,
    hand_called,
    is_regretful,
    sides_named,
    without_chatter,
)
from scorekeeper.cli.talk.heard import Heard
from scorekeeper.cli.talk.set_phrases import command_said
from scorekeeper.scoring.game import Game

# These are only manners: `can we make it 200?` asks for it to be done.
_POLITELY = (
    r"(?i)^(?:(?:can|could|would|will) you(?: please| just)?|(?:can|could|shall) we(?: just)?"
    r"|everyone wants to"
    r"|(?:the (?:rest|\w+) of us|we) (?:have (?:decided|agreed) to|will|are)(?: just)?|let'?s"
    r"|let us|we(?= make| go| play| bump| do)|please|do please|kindly|just"
    r"|we(?:'ll| will| are going to|'re going to)) "
)
# Figures that are nobody's score: a card, a hand or an hour.
_NO_SCORE = r"(?i)\b(?:an?|red|black|hand|round|at|till|by) (?:\d|1[0-2])\b"
# One clause may give the reason for the other: `Jo's off home, so Kim takes her place`.
_REASONS_FOR = {
    "rename": ("leave", "join", "end"),
    "leave": ("end",),
    "end": ("leave",),
    "hand": ("dealer", "undo"),  # A misdeal.
    "amend": ("undo",),
    "new": ("undo",),
}


def change_among(line: str, game: Game) -> Heard | None:
    """None unless every clause that asks for a change asks for the same one."""
    found = list(_changes(remarks.parts_of(line), gist_of(line, game), game))
    if len(found) > 1 and found[0].arguments == ["undo"]:  # `Scratch that` says what to do.
        found = [heard for heard in found if heard.command != "amend" or _has_figures(line)]
    clear = [heard for heard in found if heard.is_certain or heard.is_clear]
    for heard in sorted(clear or found, key=_words_passed_over):
        if all(_goes_with(other, heard) for other in clear or found):
            return replace(heard, is_clear=_is_clear(heard, line, game))
    return None


def _is_clear(heard: Heard, line: str, game: Game) -> bool:
    """`Forget it`, `swap them` and `game over` are said of many things besides the score."""
    gist = gist_of(line, game)
    is_clear = heard.is_certain or heard.is_clear
    if heard.command == "undo" or (heard.command == "amend" and not gist.numbers):
        owns_up = remarks.owns_up_to_a_slip(line, game) or is_regretful(line, game)
        names_it = bool(gist.hands) or gist.says("undo|last|entry|typed|entered")
        return is_clear and (names_it or owns_up)
    if heard.command == "leave":
        return is_clear and game.rules().partners.per_side == 1
    if heard.arguments == ["end"]:
        return is_clear and gist.says("end|finish|call|conclude")
    return is_clear


def _has_figures(line: str) -> bool:
    return bool(re.search(r"\d", line))


def _words_passed_over(heard: Heard) -> int:
    return len(" ".join(heard.passed_over).split())


def _goes_with(other: Heard, heard: Heard) -> bool:
    if other.arguments == heard.arguments[: len(other.arguments)]:
        return True
    return other.command in _REASONS_FOR.get(heard.command, ())


def _changes(parts: list[str], whole: Gist, game: Game) -> Iterator[Heard]:
    for start in range(len(parts)):
        for end in range(start + 1, min(start + 3, len(parts)) + 1):
            others = [*parts[:start], *parts[end:]]
            said = _plainly(", ".join(parts[start:end]).replace(", and ", " and "), game)
            if not said or questions.is_question(said, game):
                continue
            for heard in _changes_in(said, whole, game):
                if _has_a_score(others, heard, game):
                    continue
                if heard.arguments == ["undo"] and re.fullmatch(f"(?i){REGRETS}", said):
                    continue  # `Oops` may be about whatever follows it.
                if heard.command == "amend":  # The hand that the others name has been taken in.
                    others = [re.sub(_NO_SCORE, "", other) for other in others]
                yield heard.passing_over(others)


def _plainly(said: str, game: Game) -> str:
    while (plainer := re.sub(_POLITELY, "", without_chatter(said, game))) != said:
        said = plainer
    return said


def _has_a_score(parts: list[str], heard: Heard, game: Game) -> bool:
    """The target itself is none, nor are the totals that a table gives as its reason to stop."""
    known = [game.rules().game.target]
    if heard.command == "end":
        known += map(game.score, game.playing)
    figures = re.findall(r"\d+", re.sub(_NO_SCORE, "", " ".join(parts)))
    return not {*figures} <= {*map(str, known)}


def _changes_in(said: str, whole: Gist, game: Game) -> Iterator[Heard]:
    """The player or the hand that it is about may be named only in the rest of the line."""
    target = game.rules().game.target
    if target in whole.numbers:
        said = re.sub(r"(?i)^(?:make it|do) (\d+)$", r"play to \1", said)
    if len(whole.people) == 1:
        said = re.sub(r"(?i)\b(?:his|her)(?= deal| turn)", lambda _: f"{whole.people[0]}'s", said)
    gist = gist_of(said, game)
    command = command_said(said, game)
    if command and would_save(command) and _is_of_the_right_hand(command, whole):
        yield Heard(command, f"Do you mean: {said}?")
        return
    if whole.hands and not gist.hands and gist.numbers:
        said = f"{said} in {hand_called(whole.hands[0])}"
        gist = gist_of(said, game)
    gists = [gist]
    if not gist.people and len(sides_named(whole, game)) == 1 and not gist.says("i|ill|im"):
        gists.append(replace(gist, people=whole.people[:1]))
    for each in gists:
        for heard in intents.changes_in(each, game):
            if _is_of_the_right_hand(heard.arguments, whole) and _has_its_player(
                heard, each, whole
            ):
                yield heard


def _is_of_the_right_hand(command: list[str], whole: Gist) -> bool:
    numbered = [hand for hand in whole.hands if hand != "last"]
    if command[0] == "amend":
        return numbered in ([], command[1:2])
    return command != ["undo"] or not numbered


def _has_its_player(heard: Heard, gist: Gist, whole: Gist) -> bool:
    """A correction that names nobody is of the one player that the line does name."""
    return heard.command != "amend" or not gist.numbers or bool(gist.people) or not whole.people
