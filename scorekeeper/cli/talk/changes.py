"""The change that each set of key words asks for, once a line is known to fit them. Pure."""

import re
from collections.abc import Callable

from scorekeeper.cli.talk import amending, key_words, newcomers
from scorekeeper.cli.talk.gist import Gist, sides_named
from scorekeeper.cli.talk.heard import NOBODY_WON, SIT_OUT, Heard
from scorekeeper.cli.talk.key_words import KeyWords
from scorekeeper.cli.talk.set_phrases import may_be_an_hour
from scorekeeper.reports.subjects import does
from scorekeeper.rules.unit import read_unit
from scorekeeper.scoring.entries import Adjust
from scorekeeper.scoring.game import Game
from scorekeeper.scoring.points import is_void
from scorekeeper.scoring.seating import members
from scorekeeper.scoring.settlement import stake_of
from scorekeeper.wording import listing


def _side(gist: Gist, game: Game) -> str:
    return game.side_of[gist.people[0]]


def _voids(gist: Gist, game: Game) -> Heard | None:
    if gist.numbers and not gist.says("# cards"):
        return None
    if not is_void("stock-out", game.rules()):  # The cards left in hand are still to be counted.
        return None
    return Heard(["hand", "stock-out"], NOBODY_WON)


def _regrets(gist: Gist, game: Game) -> Heard | None:
    if gist.says(key_words.DELETES.keys):
        return None
    return Heard(["undo"], "Take back the last entry?", is_certain=False)


def _splits(gist: Gist, game: Game) -> Heard | None:
    named = set(sides_named(gist, game))
    if len(named) == 1 and not gist.says(key_words.AND_THE_SPEAKER):
        return None
    with_speaker = gist.says(key_words.AND_THE_SPEAKER) and len({*game.playing} - named) == 1
    is_everyone = (
        named == set(game.playing)
        or with_speaker
        or not (named or (gist.says("they|them") and len(game.playing) > 2))
    )
    question = f"End the game, and share the pool between {listing(game.playing)}?"
    return Heard(["end", "--split"], question, is_everyone, is_whole=is_everyone or not named)


def _splits_unevenly(gist: Gist, game: Game) -> Heard | None:
    order = re.sub("[^@#]", "", gist.text)
    if order not in ("@#" * len(gist.numbers), "#@" * len(gist.numbers)):
        return None
    shares = [f"{name}={share}" for name, share in zip(gist.people, gist.numbers, strict=True)]
    return Heard(["end", "--split", *shares], f"End the game, sharing the pool {listing(shares)}?")


def _adds(gist: Gist, game: Game) -> Heard | None:
    side, points = _side(gist, game), gist.numbers[0]
    if gist.says("^give me #$"):  # Minutes, as likely as not.
        return None
    if game.hands and gist.says("to (?:hers|his|theirs)$"):  # That is the count, with its money.
        return amending.moves_by(points, gist, game.hands[-1], game)
    if gist.says(f"{key_words.FOR_THE_HAND}$"):
        won = f"{side} scores {points}"
        return Heard(["hand", won], f"Record a new hand: {won}?", is_certain=False)
    is_certain = not gist.says("needs?|wants?|had|has|forgot") or gist.says("forgot .*# for")
    if gist.says("(?:the|an?|his|her) #$") and points <= key_words.HIGHEST_CARD:
        is_certain = False
    return Heard(["adjust", side, str(points)], f"Add {points} to {side}'s score?", is_certain)


def _takes_off(gist: Gist, game: Game) -> Heard | None:
    side, points = _side(gist, game), abs(gist.numbers[0])
    # Where low wins, to dock someone may be to add to their score.
    is_certain = not (game.rules().low_wins and gist.says("dock|docked"))
    return Heard(["adjust", side, str(-points)], f"Take {points} off {side}'s score?", is_certain)


def _takes_back(gist: Gist, game: Game) -> Heard | None:
    """`Take that 10 back off`, just after it was added."""
    if not game.rows or not isinstance(last := game.rows[-1].event, Adjust):
        return None
    return Heard(["undo"], "Take back the adjustment?") if last.points == gist.numbers[0] else None


def _penalises(gist: Gist, game: Game) -> Heard | None:
    if game.rules().low_wins:
        return _adds(gist, game)
    return _takes_off(gist, game)


def _sits_out(gist: Gist, game: Game) -> Heard | None:
    if gist.says(key_words.OUT_FOR_GOOD):
        return None
    if len({*gist.people}) > 1 and not gist.says("@ (?:and )?@"):  # The other is only spoken of.
        return None
    sitters = sides_named(gist, game)
    return Heard([SIT_OUT, *sitters], does(sitters, "sits out the next hand?"))


def _buys_in(gist: Gist, game: Game) -> Heard | None:
    if gist.says(key_words.AND_THE_SPEAKER):
        return None
    side = _side(gist, game)
    if game.sides[side].status == "left":
        return Heard(["join", side], f"Seat {side} again?")
    return Heard(["buy-in", side], f"Does {side} buy in?", not gist.says("can|could"))


def _leaves(gist: Gist, game: Game) -> Heard | None:
    if gist.says(key_words.AND_THE_SPEAKER):
        return None
    side = _side(gist, game)
    question = f"Does {side} leave the game?"
    is_alone = side == gist.people[0]
    if not is_alone:
        question = f"Do {listing(members(side))} both leave the game?"
    return Heard(["leave", gist.people[0]], question, is_alone, is_whole=is_alone)


def _deals(gist: Gist, game: Game) -> Heard | None:
    return Heard(["dealer", gist.people[0]], f"Does {gist.people[0]} deal the next hand?")


def _targets(gist: Gist, game: Game) -> Heard | None:
    target = gist.numbers[0]
    is_certain = not may_be_an_hour(target, game)
    question = f"Play to {target} points?"
    return Heard(["agree", f"game.target={target}"], question, is_certain, is_whole=is_certain)


def _changes_currency(gist: Gist, game: Game) -> Heard | None:
    """The sum stays as it was: a penny becomes a cent."""
    stake, wanted = stake_of(game), re.findall(key_words.CURRENCY.keys, gist.text)
    if stake is None or not wanted:
        return None
    sign = read_unit(f"1 {wanted[-1].split()[-1]}").currency
    unit = f"{sign}{float(stake.amount):.6f}".rstrip("0").rstrip(".")
    return Heard(["agree", f"game.unit={unit}"], f"Make the stake {unit}?")


def _ends(gist: Gist, game: Game) -> Heard | None:
    if game.over and stake_of(game):
        return Heard(["settle"], "Settle up?")
    if game.over:
        return None
    # With any other words, they may only be stopping for tonight.
    is_certain = gist.says("(?:end|conclude|end of) the game|call it game over|end it")
    return Heard(["end"], "End the game here, as the scores stand?", is_certain)


def _starts_again(gist: Gist, game: Game) -> Heard | None:
    if gist.numbers and not (gist.says("same #") and gist.numbers[0] == len(game.seats)):
        return None
    return Heard(["new"], "Start a new game, with the same players?", is_certain=game.over)


# A function gives None if the game has no room for what was said.
INTENTS: list[tuple[KeyWords, Callable[[Gist, Game], Heard | None]]] = [
    (key_words.CORRECTS, amending.corrects),
    (key_words.CALLERS, amending.names_caller),
    (key_words.SWAPS, amending.swap),
    (key_words.BELONGS, amending.belongs),
    (key_words.DELETES, amending.deletion),
    (key_words.VOIDS, _voids),
    (key_words.REGRETS, _regrets),
    (key_words.SPLITS, _splits),
    (key_words.SPLITS_UNEVENLY, _splits_unevenly),
    (key_words.ADDS, _adds),
    (key_words.TAKES_OFF, _takes_off),
    (key_words.TAKES_BACK, _takes_back),
    (key_words.PENALISES, _penalises),
    (key_words.SITS_OUT, _sits_out),
    (key_words.BUYS_IN, _buys_in),
    (key_words.JOINS, newcomers.joins),
    (key_words.LEAVES, _leaves),
    (key_words.DEALS, _deals),
    (key_words.TARGETS, _targets),
    (key_words.CURRENCY, _changes_currency),
    (key_words.ENDS, _ends),
    (key_words.STARTS_AGAIN, _starts_again),
]
