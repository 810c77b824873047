"""The game that a sentence names: `we'd love a game of gin rummy, please`."""

import re

from scorekeeper.cli.talk.key_words import FILLER, SUPPOSING, is_negated
from scorekeeper.cli.talk.phrases import words_in
from scorekeeper.cli.talk.small_talk import REMARKS
from scorekeeper.errors import RummyError, Unreadable
from scorekeeper.rules import library

# Any other word beside a game's name may tell of a variant: `Bolivian canasta`.
_HARMLESS = (
    FILLER
    | REMARKS
    | words_in("""
    play playing game some pls plz thanks ta cheers tonight today again with fancy bit round
    partnership partners ordinary regular standard normal plain classic usual old good
    reckon little over lunch night evening afternoon day called says give lash go think one where
    sort kind version try doing on as this it its im wed
""")
)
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
            re.sub("['’]|if you (?:please|would|know it)", "", answer.lower().replace("?", ".")),
        )
        games = {
            game for clause in re.split("[,.;!:]", " ".join(words)) for game in _games_in(clause)
        }
        if len(games) != 1 or "" in games:
            raise
        return games.pop()
    return answer


def _games_in(clause: str) -> list[str]:
    """The game that it names, if any. An empty name stands for one that is in doubt."""
    words = clause.split()
    if is_negated(clause):
        return [""] if len(_named_in(words)) > 1 else []
    games = {stretch: _game_called(stretch) for stretch in _stretches(words)}
    others = " ".join(stretch for stretch in games if not games[stretch]).split()
    named = [game for game in games.values() if game]
    is_in_doubt = not _OF_A_VARIANT.isdisjoint(others) or re.search(rf"\b(?:{SUPPOSING})\b", clause)
    if _named_in(others) or (named and is_in_doubt):
        return [""]
    return named


def _named_in(words: list[str]) -> list[str]:
    return [word for word in words if word != "rummy" and _game_called(word)]


def _stretches(words: list[str]) -> list[str]:
    """The runs of words that lie between harmless ones and punctuation."""
    parted = " ".join("|" if word in _HARMLESS or word in ",.;!:" else word for word in words)
    return [stretch.strip() for stretch in parted.split("|") if stretch.strip()]


def _game_called(name: str) -> str:
    try:
        return library.load_ruleset(name).name
    except RummyError:
        return ""
