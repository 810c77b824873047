"""One card was taken for another: `Hector's nine was really a six`. Pure."""

import re

from scorekeeper.cards.notation import read_cards
from scorekeeper.cli.talk import corrections, key_words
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


def misread_card(line: str, gist: Gist, game: Game) -> Heard | None:
    found, row = re.search(_WAS_ANOTHER, line), corrections.hand_meant(gist, game)
    sides = sides_named(gist, game)
    if not (found and row and len(sides) == 1) or row.rules.scoring.melds or row.hand.as_points:
        return None
    if len(gist.numbers) > 2 or gist.says(f"{key_words.DOUBTS}|not"):
        return None
    old, new = _worth_of(found["old"].removesuffix("s"), game), _worth_of(found["new"], game)
    count = corrections.count_of(sides[0], row)
    if old is None or new is None or old > count:
        return None
    # If the new card melded where the old did not, the table would give the count instead.
    return amendment(row, [sides[0], str(count - old + new)], is_certain=True)


def _worth_of(word: str, game: Game) -> int | None:
    deck = deck_of(game.rules())
    try:
        cards = read_cards(word, deck.pack)
    except RummyError:
        return None
    return deck.count(cards) if len(cards) == 1 else None
