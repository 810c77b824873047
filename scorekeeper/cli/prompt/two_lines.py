"""A line that says two things: `Dot sits out, and Bev deals`. Pure."""

import re

from scorekeeper.cli.main import would_save
from scorekeeper.cli.prompt.offers import is_taken_unasked, offer_for
from scorekeeper.cli.prompt.second_look import second_look
from scorekeeper.cli.talk import remarks
from scorekeeper.cli.talk.heard import SIT_OUT
from scorekeeper.cli.talk.meaning import meaning_of
from scorekeeper.scoring.game import Game

_BETWEEN = r"(?i)(?:[,.;!] (?:and |so |also )?| and | so )"
# `Is that right?` makes a question of what went before.
_OF_THE_FIRST = r"(?i)\b(?:that|would|right|allowed|legal|can|could)\b(?! (?:you|leave|make))"
_MOST_GAPS = 10
_OF_THE_TABLE = ("leave", "join", "dealer", "buy-in", SIT_OUT)
_MAY_COME_FIRST = ("hand", "amend", "agree", *_OF_THE_TABLE)
_A_LOOK = "look"
_OF_THE_GAME = ("standings", "sheet", "settle", "dealer")
_MAY_COME_SECOND = (_A_LOOK, *_OF_THE_TABLE)


def lines_in(line: str, speaker: str, game: Game) -> list[str]:
    """The line itself, unless it is understood only as two."""
    gaps = list(re.finditer(_BETWEEN, line))
    if not 0 < len(gaps) <= _MOST_GAPS or not re.search(r"[^\W\d]", line):
        return [line]
    if _command(line, speaker, game) not in ("", _A_LOOK) or remarks.may_not_be_meant(line, game):
        return [line]
    for gap in reversed(gaps):
        first, second = line[: gap.start()], line[gap.end() :]
        if re.search(_OF_THE_FIRST, second):
            continue
        later = _command(second, speaker, game)
        if later not in _MAY_COME_SECOND:
            continue
        earlier = _command(first, speaker, game)
        # Whoever comes as another goes may be taking the seat.
        if earlier in _MAY_COME_FIRST and {earlier, later} != {"leave", "join"}:
            return [first, second]
    return [line]


def _command(line: str, speaker: str, game: Game) -> str:
    """The change that it makes without a question, or that it looks at the game. Else empty."""
    read = second_look(line, meaning_of(line, game), speaker, game)
    meaning = read.meaning
    if meaning.sitters:
        return SIT_OUT
    if meaning.is_refused(game):
        offer = offer_for(read.line, meaning, game)
        return offer.command if offer and is_taken_unasked(offer, game) else ""
    if not meaning.arguments:
        return ""
    if would_save(meaning.arguments):
        return meaning.arguments[0]
    return _A_LOOK if meaning.arguments[0] in _OF_THE_GAME else ""
