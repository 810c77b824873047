"""A line that says two things: `Dot sits out, and Bev deals`. Pure."""

import re

from scorekeeper.cli.prompt.offers import is_taken_unasked, offer_for
from scorekeeper.cli.prompt.second_look import second_look
from scorekeeper.cli.talk import remarks
from scorekeeper.cli.talk.heard import SIT_OUT
from scorekeeper.cli.talk.meaning import meaning_of
from scorekeeper.scoring.game import Game

_BETWEEN = r"(?i)(?:[,.;!] (?:and |so |also )?| and | so )"
_OF_THE_TABLE = ("leave", "join", "dealer", "buy-in", SIT_OUT)
_MAY_COME_FIRST = ("hand", "amend", "agree", *_OF_THE_TABLE)
_MAY_COME_SECOND = ("standings", "sheet", "settle", *_OF_THE_TABLE)


def lines_in(line: str, speaker: str, game: Game) -> list[str]:
    """The line itself, unless it is understood only as two."""
    if _command(line, speaker, game) or remarks.may_not_be_meant(line, game):
        return [line]
    for gap in reversed(list(re.finditer(_BETWEEN, line))):
        first, second = line[: gap.start()], line[gap.end() :]
        if _command(second, speaker, game) not in _MAY_COME_SECOND:
            continue
        commands = [_command(each, speaker, game) for each in (first, second)]
        # Whoever comes as another goes may be taking the seat.
        if commands[0] in _MAY_COME_FIRST and {*commands} != {"leave", "join"}:
            return [first, second]
    return [line]


def _command(line: str, speaker: str, game: Game) -> str:
    """What it would run without a question. Empty if nothing."""
    read = second_look(line, meaning_of(line, game), speaker, game)
    meaning = read.meaning
    if meaning.sitters:
        return SIT_OUT
    if not meaning.is_refused(game):
        return next(iter(meaning.arguments), "help")
    offer = offer_for(read.line, meaning, game)
    if offer and is_taken_unasked(offer, game):
        return offer.command
    return ""
