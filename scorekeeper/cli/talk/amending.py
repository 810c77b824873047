"""The amendment that a correction's key words ask for, once a line is known to fit them. Pure."""

import re

from msgspec.structs import replace

from scorekeeper.cli.talk import corrections, key_words, phrases
from scorekeeper.cli.talk.gist import Gist, sides_named
from scorekeeper.cli.talk.heard import Heard, amendment
from scorekeeper.entry.vocabulary import vocabulary_of
from scorekeeper.scoring.game import Game, Row
from scorekeeper.wording import listing


def corrects(gist: Gist, game: Game) -> Heard | None:
    row, numbers = corrections.hand_meant(gist, game), corrections.new_and_old(gist)
    if row is None or numbers is None or re.fullmatch(phrases.LAID_OFF_ONLY, gist.text):
        return None
    if gist.says(f"{key_words.BELONGS.keys}|got # wrong|i make it # to #"):
        return None
    if gist.says(f"{key_words.NOT_YET_SO}|too(?! many| few| much| high| low)|also|as well"):
        return None
    if gist.people and gist.says(key_words.OWN_NUMBER):  # The number is not the named player's.
        return None
    if difference := corrections.difference(gist):
        return moves_by(difference, gist, row, game)
    new, old = numbers
    sides, rows = sides_named(gist, game), [row]
    if old is not None and not gist.hands:
        rows = corrections.hands_with(old, sides, game) or rows
    sides = sides or _callers(gist, rows[0]) or corrections.sides_with(old, rows[0])
    if not sides:
        return None
    each = {side: _amends(gist, rows[0], side, new, old) for side in sides}
    is_of_a_hand = old is not None or gist.hands or gist.says("had|that (?:hand|round|one)")
    if not is_of_a_hand and corrections.may_be_total(new, sides[0], row):
        each = {
            side: replace(heard, is_certain=False, is_whole=False) for side, heard in each.items()
        }
    if len(sides) > 1:
        entries = {side: each[side].arguments[2:] for side in sides}
        return whose(rows[0], f"should be {new}", entries)
    if len(rows) > 1 and rows[0] is not row:  # Several earlier hands had that number.
        return replace(each[sides[0]], is_certain=False)
    return each[sides[0]]


def _callers(gist: Gist, row: Row) -> list[str]:
    """`he actually knocked with 9` is about whoever knocked. `I` may be either."""
    if not gist.says("he|she|they|it|that"):
        return []
    return _sides_calling(gist, row)


def _sides_calling(gist: Gist, row: Row) -> list[str]:
    calls = vocabulary_of(row.rules).calls_in(gist.text.split())
    return [line.name for line in row.hand.players if line.call in calls]


def sides_told_of(gist: Gist, row: Row) -> list[str]:
    """Those who were recorded with its one number, or else with its call."""
    if len(gist.numbers) > 1:
        return []
    if gist.numbers:
        return corrections.sides_with(gist.numbers[0], row)
    return _sides_calling(gist, row)


def whose(row: Row, what: str, entries: dict[str, list[str]]) -> Heard:
    """`entries` has the amendment to make for each side that may be meant."""
    choices = {side: amendment(row, words).arguments for side, words in entries.items()}
    question = f"In hand {row.number}, whose {what}: {listing(choices, 'or')}?"
    return Heard(next(iter(choices.values())), question, is_certain=False, choices=choices)


def moves_by(difference: int, gist: Gist, row: Row, game: Game) -> Heard | None:
    if not gist.people:
        return None
    side = game.side_of[gist.people[0]]
    old = corrections.count_of(side, row)
    if row.hand.as_points or row.rules.scoring.melds:
        old = row.points.get(side, 0)
    is_in_parts = row.rules.scoring.melds and not corrections.has_finished_score(side, row)
    if is_in_parts and gist.says("in hand|left|held|holding|melded|melds"):
        return None
    new, word = old + difference, "less"
    if difference > 0:
        word = "and"
    # Elsewhere a side has both a count and a score, and either may be meant.
    has_one_number = row.rules.low_wins or row.rules.scoring.melds
    lead = f"{old} {word} {abs(difference)} is {new}."
    return amendment(row, [side, str(new)], has_one_number and bool(gist.hands), lead)


def _amends(gist: Gist, row: Row, side: str, new: int, old: int | None) -> Heard:
    entry, is_certain = corrections.one_number(gist, row, side, new, old)
    is_bare = gist.says("fix|change|correct") and len(gist.numbers) == 1
    names_a_hand = gist.hands or gist.says("that (?:hand|round|one)")
    may_be_a_total = not names_a_hand and (is_bare or gist.says("on #|says #"))
    if may_be_a_total or gist.says("total|laid off|says (?:they|theirs?|we|ours?)"):
        is_certain = False
    if gist.says("(?:was|were) on #|we played") and not gist.says(key_words.PUTS_RIGHT):
        is_certain = False
    if entry == f"scores {row.points.get(side)}":  # It is so already, with its counts.
        return Heard(["explain", str(row.number)])
    is_numbered = "".join(gist.hands).isdecimal()
    if gist.text in ("@ # %", "% @ #", "% #", "sorry #") and not is_numbered:  # Or a new hand.
        is_certain = False
    calls = vocabulary_of(row.rules).calls_in(gist.text.split())
    if entry.startswith("held=") and corrections.has_finished_score(side, row):
        return replace(amendment(row, [side, entry]), is_whole=False)  # It may be melded.
    if gist.says("should\\w*") and calls and not gist.hands:  # Or that is advice.
        is_certain = False
    if old is None and gist.says(key_words.OWN_NUMBER):  # Nothing tells who is speaking.
        is_certain = False
    return amendment(row, [side, *entry.split()], is_certain)


def names_caller(gist: Gist, game: Game) -> Heard | None:
    row = corrections.hand_meant(gist, game)
    if row is None or (len(gist.people) > 1 and not gist.says("@ (?:.* )?not @$")):
        return None
    words = key_words.CALLERS.strange_in(gist.text)
    if not words and not gist.says("was|not"):
        return None
    side = game.side_of[gist.people[0]]
    if len(gist.people) == 1 and gist.says("not @$"):  # I knocked, not Sam
        others = [each for each in game.playing if each != side]
        if len(others) != 1:
            return None
        side = others[0]
    entry = corrections.other_caller(side, words, row, game)
    if entry is None:
        return None
    return amendment(row, [entry])


def swap(gist: Gist, game: Game) -> Heard | None:
    row = corrections.hand_meant(gist, game)
    if row is None or gist.says("partners?|teams?|sides|seats|places"):
        return None
    sides = sides_named(gist, game)
    lines = [line for line in row.hand.players if line.name in sides or not sides]
    if len(lines) != 2:
        return None
    entry = corrections.swapped(lines[0], lines[1], row)
    if (
        gist.says("scores|numbers|totals")
        and row.rules.scoring.melds
        and None not in (lines[0].score, lines[1].score)
    ):
        entry = f"{lines[0].name}: {lines[1].score}; {lines[1].name}: {lines[0].score}"
    # Two people may be changing places, above all if they are in different partnerships.
    may_be_seats = len(gist.text.split()) <= len(["swap", "@", "and", "@"]) and bool(gist.people)
    may_be_seats &= game.rules().partners.per_side > 1 or not gist.says("^(?:swap|flip)")
    may_be_seats |= gist.says("@ ha(?:ve|s) sw(?:apped|itched)$")
    return amendment(row, [entry], not may_be_seats)


def belongs(gist: Gist, game: Game) -> Heard | None:
    """`that was Ann's 19, not Bob's` gives each what the other had."""
    row = corrections.hand_meant(gist, game)
    if row is None:
        return None
    had = corrections.sides_with(gist.numbers[0], row)
    sides = {*sides_named(gist, game), *had}
    lines = [line for line in row.hand.players if line.name in sides]
    if len(had) != 1 or len(lines) != 2 or had[0] == game.side_of[gist.people[0]]:
        return None
    return amendment(row, [corrections.swapped(lines[0], lines[1], row)], row.hand.as_points)


def deletion(gist: Gist, game: Game) -> Heard | None:
    if not gist.hands and not gist.says("hand|round"):
        # It may be a shrug, or about the hand that is being played.
        is_certain = not gist.says("this|misdeal|never mind|forget (?:about )?it")
        return Heard(["undo"], "Take back the last entry?", is_certain, is_whole=is_certain)
    row = corrections.hand_meant(gist, game)
    if row is None:
        return None
    is_certain = not gist.says("this")  # This hand may be the one that is being played.
    return Heard(["amend", str(row.number), "--delete"], f"Delete hand {row.number}?", is_certain)
