"""The change that each set of key words asks for, once a line is known to fit them. Pure."""

import re
from collections.abc import Callable

from msgspec.structs import replace

from scorekeeper.cli.talk import corrections, key_words, phrases
from scorekeeper.cli.talk.gist import Gist, sides_named
from scorekeeper.cli.talk.heard import NOBODY_WON, SIT_OUT, Heard, amendment
from scorekeeper.cli.talk.key_words import KeyWords
from scorekeeper.cli.talk.set_phrases import may_be_an_hour
from scorekeeper.entry.vocabulary import vocabulary_of
from scorekeeper.rules.unit import read_unit
from scorekeeper.scoring.game import Game, Row
from scorekeeper.scoring.points import is_void
from scorekeeper.scoring.seating import members
from scorekeeper.scoring.settlement import stake_of
from scorekeeper.wording import listing

_HIGHEST_CARD = 10


def _side(gist: Gist, game: Game) -> str:
    return game.side_of[gist.people[0]]


def _corrects(gist: Gist, game: Game) -> Heard | None:
    row, numbers = corrections.hand_meant(gist, game), corrections.new_and_old(gist)
    if row is None or numbers is None or re.fullmatch(phrases.LAID_OFF_ONLY, gist.text):
        return None
    if gist.says(f"{key_words.BELONGS.keys}|got # wrong"):
        return None
    if gist.says(f"{key_words.NOT_YET_SO}|too(?! many| few| much| high| low)|also|as well"):
        return None
    if gist.people and gist.says(key_words.OWN_NUMBER):  # The number is not the named player's.
        return None
    if difference := corrections.difference(gist):
        return _moves_by(difference, gist, row, game)
    new, old = numbers
    sides, rows = sides_named(gist, game), [row]
    if old is not None and not gist.hands:
        rows = corrections.hands_with(old, sides, game) or rows
    sides = sides or _callers(gist, rows[0]) or corrections.sides_with(old, rows[0])
    if not sides:
        return None
    each = {side: _amends(gist, rows[0], side, new, old) for side in sides}
    is_of_a_hand = old is not None or gist.hands or gist.says("had")
    if not is_of_a_hand and corrections.may_be_total(new, sides[0], row):
        each = {
            side: replace(heard, is_certain=False, is_whole=False) for side, heard in each.items()
        }
    if len(sides) > 1:
        return whose(rows[0], new, {side: each[side].arguments[2:] for side in sides})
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


def whose(row: Row, number: int, entries: dict[str, list[str]]) -> Heard:
    """`entries` has the amendment to make for each side that may be meant."""
    choices = {side: amendment(row, words).arguments for side, words in entries.items()}
    question = f"In hand {row.number}, whose should be {number}: {listing(choices, 'or')}?"
    return Heard(next(iter(choices.values())), question, is_certain=False, choices=choices)


def _moves_by(difference: int, gist: Gist, row: Row, game: Game) -> Heard | None:
    if not gist.people:
        return None
    side = _side(gist, game)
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
    may_be_a_total = not gist.hands and (is_bare or gist.says("on #|says #"))
    if may_be_a_total or gist.says("total|laid off|says (?:they|theirs?|we|ours?)"):
        is_certain = False
    is_numbered = "".join(gist.hands).isdecimal()
    if gist.text in ("@ # %", "% @ #", "% #", "sorry #") and not is_numbered:  # Or a new hand.
        is_certain = False
    calls = vocabulary_of(row.rules).calls_in(gist.text.split())
    if gist.says("should\\w*") and calls and not gist.hands:  # Or that is advice.
        is_certain = False
    if old is None and gist.says(key_words.OWN_NUMBER):  # Nothing tells who is speaking.
        is_certain = False
    return amendment(row, [side, *entry.split()], is_certain)


def _names_caller(gist: Gist, game: Game) -> Heard | None:
    row = corrections.hand_meant(gist, game)
    if row is None or (len(gist.people) > 1 and not gist.says("@ (?:.* )?not @$")):
        return None
    words = key_words.CALLERS.strange_in(gist.text)
    if not words and not gist.says("was|not"):
        return None
    side = _side(gist, game)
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
    may_be_seats &= game.rules().partners.per_side > 1 or not gist.says("^swap")
    return amendment(row, [entry], not may_be_seats)


def _belongs(gist: Gist, game: Game) -> Heard | None:
    """`that was Ann's 19, not Bob's` gives each what the other had."""
    row = corrections.hand_meant(gist, game)
    if row is None:
        return None
    had = corrections.sides_with(gist.numbers[0], row)
    sides = {*sides_named(gist, game), *had}
    lines = [line for line in row.hand.players if line.name in sides]
    if len(had) != 1 or len(lines) != 2 or had[0] == _side(gist, game):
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
    if gist.says(f"{key_words.FOR_THE_HAND}$"):
        won = f"{side} scores {points}"
        return Heard(["hand", won], f"Record a new hand: {won}?", is_certain=False)
    is_certain = not gist.says("needs?|wants?|had|has|forgot") or gist.says("forgot .*# for")
    if gist.says("(?:the|an?|his|her) #$") and points <= _HIGHEST_CARD:
        is_certain = False
    return Heard(["adjust", side, str(points)], f"Add {points} to {side}'s score?", is_certain)


def _takes_off(gist: Gist, game: Game) -> Heard | None:
    side, points = _side(gist, game), abs(gist.numbers[0])
    # Where low wins, to dock someone may be to add to their score.
    is_certain = not (game.rules().low_wins and gist.says("dock|docked"))
    return Heard(["adjust", side, str(-points)], f"Take {points} off {side}'s score?", is_certain)


def _penalises(gist: Gist, game: Game) -> Heard | None:
    if game.rules().low_wins:
        return _adds(gist, game)
    return _takes_off(gist, game)


def _sits_out(gist: Gist, game: Game) -> Heard | None:
    if len({*gist.people}) > 1 and not gist.says("@ (?:and )?@"):  # The other is only spoken of.
        return None
    return Heard([SIT_OUT, *sides_named(gist, game)])


def _buys_in(gist: Gist, game: Game) -> Heard | None:
    if gist.says(key_words.AND_THE_SPEAKER):
        return None
    side = _side(gist, game)
    if game.sides[side].status == "left":
        return Heard(["join", side], f"Seat {side} again?")
    return Heard(["buy-in", side], f"Does {side} buy in?", not gist.says("can|could"))


def _joins(gist: Gist, game: Game) -> Heard | None:
    if gist.says("next (?:game|time|week)"):
        return None
    strange = key_words.JOINS.strange_in(gist.text)
    names = [word for word in dict.fromkeys(gist.capitals) if word.lower() in strange]
    is_certain = bool(names)
    if not names and strange:
        names = [_as_a_name(strange[0], game)]
        is_certain = len(strange) == 1 and not strange[0].endswith("s")  # Or that is `is`.
    name = " ".join(names)
    if not names or not gist.says(re.escape(name.lower())):
        return None
    if not all(word.isalpha() and word.lower() not in phrases.NOBODY for word in names):
        return None
    if not gist.says(key_words.TO_PLAY):  # It may be the pizza that has arrived.
        return Heard(["join", name], f"Seat {name}?", is_certain=False, is_whole=False)
    return Heard(["join", name], f"Seat {name}?", is_certain and len(names) == 1)


def _as_a_name(word: str, game: Game) -> str:
    """With a capital, unless this table types its names without."""
    if all(map(str.islower, game.seats)):
        return word
    return word.capitalize()


def substitution(gist: Gist, game: Game) -> Heard | None:
    """A seat has one name, so whoever takes it over takes its score and its money too."""
    words = key_words.SUBSTITUTES
    if not (gist.says(words.keys) and words.has_room_for(gist)) or key_words.is_negated(gist.text):
        return None
    if gist.numbers and not gist.says("(?:at|by|till) #"):
        return None
    if gist.says("partner (?:of|to|for) @|@ is (?:new )?partner"):  # That player stays.
        return None
    new = _stranger_before(words.keys, gist, game) or _only_stranger(words, gist, game)
    if not new.replace(" ", "").isalpha():
        return None
    old = gist.people[0]
    question = f"Does {new} take over from {old}, with the score and any money so far?"
    is_a_name = new[0].isupper() or gist.says(f"{re.escape(new)} (?:is |will )?(?:{words.keys})")
    is_plain = is_a_name and not gist.says(f"{key_words.DOUBTS}|{key_words.NOT_FROM_NOW_ON}")
    has_money = stake_of(game) is not None or game.has_units
    has_money &= not gist.says("scores?|money|points")  # They have said what goes with the seat.
    return Heard(["rename", old, "to", new], question, is_plain and not has_money)


def _stranger_before(verbs: str, gist: Gist, game: Game) -> str:
    """The word, or the words with capitals, where the subject of such a verb would stand."""
    found = re.search(rf"(\S+ )?(\S+?) (?:is |will )?(?:{verbs})(?!\S)", gist.text)
    capitals = {word.lower(): word for word in gist.capitals}
    if found is None or not key_words.SUBSTITUTES.strange_in(found[2]):
        return ""
    words = [
        word for word in found[0].split()[:2] if word in capitals and word not in phrases.NOBODY
    ]
    if found[2] in words:
        return " ".join(capitals[word] for word in words)
    return ""


def _only_stranger(words: KeyWords, gist: Gist, game: Game) -> str:
    strange = [word for word in words.strange_in(gist.text) if word not in phrases.NOBODY]
    names = {word for word in gist.capitals if word.lower() in strange}
    if len(strange) > 1:  # In small letters, it is the word that stands where a name would.
        verb = rf"(?:is |will )?(?:{words.keys})"
        strange = [word for word in strange if gist.says(f"{re.escape(word)} {verb}")]
        strange = [
            word for word in strange if not gist.says(f"(?:from|next|the) {re.escape(word)}")
        ]
    names = names or {_as_a_name(word, game) for word in strange}
    if len(names) != 1:
        return ""
    return names.pop()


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
    # They may only be stopping for tonight.
    return Heard(["end"], "End the game here, as the scores stand?", is_certain=False)


def _starts_again(gist: Gist, game: Game) -> Heard | None:
    if gist.numbers and not (gist.says("same #") and gist.numbers[0] == len(game.seats)):
        return None
    return Heard(["new"], "Start a new game, with the same players?", is_certain=game.over)


# A function gives None if the game has no room for what was said.
INTENTS: list[tuple[KeyWords, Callable[[Gist, Game], Heard | None]]] = [
    (key_words.CORRECTS, _corrects),
    (key_words.CALLERS, _names_caller),
    (key_words.SWAPS, swap),
    (key_words.BELONGS, _belongs),
    (key_words.DELETES, deletion),
    (key_words.VOIDS, _voids),
    (key_words.REGRETS, _regrets),
    (key_words.SPLITS, _splits),
    (key_words.SPLITS_UNEVENLY, _splits_unevenly),
    (key_words.ADDS, _adds),
    (key_words.TAKES_OFF, _takes_off),
    (key_words.PENALISES, _penalises),
    (key_words.SITS_OUT, _sits_out),
    (key_words.BUYS_IN, _buys_in),
    (key_words.JOINS, _joins),
    (key_words.LEAVES, _leaves),
    (key_words.DEALS, _deals),
    (key_words.TARGETS, _targets),
    (key_words.CURRENCY, _changes_currency),
    (key_words.ENDS, _ends),
    (key_words.STARTS_AGAIN, _starts_again),
]
