"""A bonus card that was left out of a hand, however that is told. Pure."""

import re

from scorekeeper.cli.talk import corrections, key_words
from scorekeeper.cli.talk.gist import Gist, gist_of, sides_named
from scorekeeper.cli.talk.heard import Heard, amendment
from scorekeeper.entry.tokens import Part
from scorekeeper.entry.vocabulary import vocabulary_of
from scorekeeper.rules.counted import counted_of
from scorekeeper.scoring.game import Game

_LEFT_OUT = (
    r"forgot\w*|missed|overlooked|found|hiding|hidden|shorted|(?:didnt|never) count"
    r"|left (?:out|off)"
)
_MAY_MEAN_MORE = (
    rf"{key_words.SUPPOSING}|{key_words.NEVER_PUT_DOWN}|against|minus|off(?! @)|hand$|not|twice"
    r"|should"
)
_ONE_CARD = r"(?i)\b(?:a second|an?|another|one|their|our|his|her|\w+'?s) (?P<card>\w+ \w+)\b"


def overlooked(line: str, gist: Gist, game: Game) -> Heard | None:
    """`We forgot their red three, so add 100`. Any figure must be just what the card is worth."""
    row = corrections.hand_meant(gist, game)
    found = [each for each in re.finditer(_ONE_CARD, line) if _bonus_card(each["card"], game)]
    if row is None or len(found) != 1 or not gist.says(_LEFT_OUT):
        return None
    name, rest = _bonus_card(found[0]["card"], game), line.replace(found[0]["card"], "")
    told = gist_of(re.sub(r"(?i)\b(?:that|this)(?: last)? hand\b|\bleft off\b", "", rest), game)
    sides, each = sides_named(told, game), counted_of(row.rules)[name].each
    if len(sides) != 1 or told.says(_MAY_MEAN_MORE) or told.numbers not in ([], [each]):
        return None
    entry = corrections.with_more(sides[0], {name: 1}, row)
    if entry is None:
        return None
    return amendment(row, [entry], is_certain=True)


def _bonus_card(words: str, game: Game) -> str:
    meaning = vocabulary_of(game.rules()).meaning(words)
    if isinstance(meaning, Part) and meaning.part in game.rules().bonus_cards:
        return meaning.part
    return ""
