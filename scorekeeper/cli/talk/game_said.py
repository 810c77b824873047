"""The game that a sentence names: `we'd love a game of gin rummy, please`."""

import re

from scorekeeper.cli.talk.key_words import FILLER, SUPPOSING, is_negated
from scorekeeper.cli.talk.names_among import ROUND_NAMES
from scorekeeper.cli.talk.phrases import words_in
from scorekeeper.cli.talk.small_talk import REMARKS
from scorekeeper.errors import RummyError, Unreadable
from scorekeeper.rules import library

# Any other word before a game's name may tell of a variant: `Bolivian canasta`.
_HARMLESS = (
    FILLER
    | REMARKS
    | words_in("""
    play playing game some pls plz thanks ta cheers tonight today again with fancy bit round
    partnership partners ordinary regular standard normal plain classic usual old good
    trying having start at reckon little over lunch night evening afternoon day called says give
    sitting down lash go think one where sort kind version try doing on as this it its im wed
""")
)
_NO_NAME = _HARMLESS | {"rummy"}
_NO_PLAYER = _NO_NAME | ROUND_NAMES | {"family"}
_PLAYERS_TOO = (
    r"(?i)\b(?:just|with|for|between|it'?s) (?P<players>(?:\w+, )*\w+,? and \w+)(?: tonight"
    r"| today| please)?[.!]?$"
)
_LONGEST_NAME = 3
_OF_A_VARIANT = words_in("""
    points wild wilds cards deck decks pack packs tiles joker jokers pool deals double three four
    five six
""")


def game_said(answer: str) -> str:
    """The answer itself, unless it names no game as a whole but has one game's name in it."""
    try:
        library.load_ruleset(answer)
    except Unreadable:
        words = re.findall(
            r"[\w-]+|[,.;!:]",
            re.sub(
                r"['’]|with (?:the|a) pool|\w+ of us|if you (?:please|would|know it)",
                "",
                answer.lower().replace("?", "."),
            ),
        )
        games = {
            game for clause in re.split("[,.;!:]", " ".join(words)) for game in _games_in(clause)
        }
        if len(games) != 1 or "" in games:
            raise
        return games.pop()
    return answer


def players_said_too(answer: str) -> str:
    """The end of `gin, just me and Jo`. Empty unless it is plainly a list of players."""
    found = re.search(_PLAYERS_TOO, answer)
    if found is None:
        return ""
    people = re.split(",? and |, ", found["players"])
    others = [each for each in people if each.lower() not in ("me", "myself")]
    has_capitals = all(map(str.istitle, others))
    if any(each.lower().removesuffix("s") in _NO_PLAYER or _named_in([each]) for each in others):
        return ""
    return found["players"] if has_capitals or others != people else ""


def _games_in(clause: str) -> list[str]:
    """The games that it names. An empty name stands for one that is in doubt."""
    words = clause.split()
    if is_negated(clause) and len(_named_in(words)) < 2:
        return []
    for length in range(_LONGEST_NAME, 0, -1):
        for at in range(len(words) - length + 1):
            name = words[at : at + length]
            if name[0] not in _NO_NAME and (game := _game_called(" ".join(name))):
                return [""] if _is_in_doubt(words[:at], words[at + length :]) else [game]
    return []


def _is_in_doubt(before: list[str], after: list[str]) -> bool:
    """Whether the words round a game's name tell of a variant, or of another game."""
    others = [*before, *after]
    if _named_in(others) or not _OF_A_VARIANT.isdisjoint(others):
        return True
    if is_negated(" ".join(others)) or re.search(rf"\b(?:{SUPPOSING})\b", " ".join(others)):
        return True
    return bool(before) and before[-1] not in _HARMLESS and not before[-1].endswith("day")


def _named_in(words: list[str]) -> list[str]:
    return [word for word in words if word not in _NO_NAME and _game_called(word)]


def _game_called(name: str) -> str:
    try:
        return library.load_ruleset(name).name
    except RummyError:
        return ""
