"""One card was taken for another: `Hector's nine was really a six`. Pure."""

import re

from scorekeeper.cards.notation import read_cards
from scorekeeper.cli.talk import amending, corrections, key_words
from scorekeeper.cli.talk.gist import Gist, sides_named
from scorekeeper.cli.talk.heard import Heard, amendment
from scorekeeper.errors import RummyError
from scorekeeper.rules.deck import deck_of
from scorekeeper.scoring.game import Game

_WAS_ANOTHER = (
    r"(?i)(?:'s|\b(?:his|her|my|the|that|one of (?:those|the|his|her|my))) (?P<old>\w+) "
    r"(?:was|is|turned out to be|should have been|should be) (?:really |actually |only )?an? "
    r"(?P<new>\w+)\b(?! \w*\d)"
)
_NOT_ANOTHER = r"(?i)\b(?:it|that|one) was an? (?P<new>[a-z]+),? not an? (?P<old>[a-z]+)[.!]?$"


def misread_card(line: str, gist: Gist, game: Game) -> Heard | None:
    found = re.search(_WAS_ANOTHER, line) or re.search(_NOT_ANOTHER, line)
    row = corrections.hand_meant(gist, game)
    if not (found and row) or row.rules.scoring.melds or row.hand.as_points:
        return None
    if len(gist.numbers) > 2 or gist.says(f"{key_words.DOUBTS}|not(?! an? \\S+$)"):
        return None
    old, new = _worth_of(found["old"].removesuffix("s"), game), _worth_of(found["new"], game)
    if old is None or new is None:
        return None
    sides = sides_named(gist, game) or [each.name for each in row.hand.players]
    sides = [each.name for each in row.hand.players if each.cards and each.name in sides] or sides
    # If the new card melded where the old did not, the table would give the count instead.
    entries = {
        side: [side, str(count - old + new)]
        for side in sides
        if (count := corrections.count_of(side, row)) >= old
    }
    if len(entries) == 1:
        return amendment(row, next(iter(entries.values())), is_certain=True)
    if not entries or gist.people:
        return None
    return amending.whose(row, f"{found['old']} was it", entries)


def _worth_of(word: str, game: Game) -> int | None:
    deck = deck_of(game.rules())
    try:
        cards = read_cards(word, deck.pack)
    except RummyError:
        return None
    return deck.count(cards) if len(cards) == 1 else None
