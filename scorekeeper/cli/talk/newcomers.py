"""Someone who joins or takes over a seat, whose name is a word that is not yet known. Pure."""

import re

from scorekeeper.cli.talk import key_words, phrases
from scorekeeper.cli.talk.gist import Gist
from scorekeeper.cli.talk.heard import Heard
from scorekeeper.cli.talk.key_words import KeyWords
from scorekeeper.cli.talk.players_said import TITLES
from scorekeeper.scoring.game import Game
from scorekeeper.scoring.settlement import stake_of

# A taxi or a pizza may arrive too.
_NO_NAMES = phrases.NOBODY | {"uber", "taxi", "cab", "pizza", "food", "dinner", "bus"}
# With a capital, these relations are names.
_CALLED_BY_IT = ("mum", "mom", "dad", "mother", "father")


def joins(gist: Gist, game: Game) -> Heard | None:
    if gist.says("next (?:game|time|week)|an? (?:newcomer|latecomer)"):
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
    if not all(word.isalpha() and word.lower() not in _NO_NAMES for word in names):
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
    new, old = _with_title(new, gist), gist.people[0]
    question = f"Does {new} take over from {old}, with the score and any money so far?"
    is_a_name = new[0].isupper() or gist.says(f"{re.escape(new)} (?:is |will )?(?:{words.keys})")
    is_plain = is_a_name and not gist.says(f"{key_words.DOUBTS}|{key_words.NOT_FROM_NOW_ON}")
    # In `Amys taking over`, the s is short for `is`, and no part of the name.
    is_plain &= not gist.says(rf"(?<!\S)(?={re.escape(new.lower())} )\w+s \w+ing")
    has_money = stake_of(game) is not None or game.has_units
    has_money &= not gist.says("scores?|money|points")  # They have said what goes with the seat.
    return Heard(["rename", old, "to", new, "--takes-over"], question, is_plain and not has_money)


def _with_title(name: str, gist: Gist) -> str:
    """`big ed`, where no capital shows that both words are the name."""
    found = re.search(rf"\b({TITLES}) {re.escape(name.lower())}\b", gist.text)
    if found is None:
        return name
    return f"{found[1].capitalize() if name.istitle() else found[1]} {name}"


def _stranger_before(verbs: str, gist: Gist, game: Game) -> str:
    """The word, or the words with capitals, where the subject of such a verb would stand."""
    found = re.search(rf"(\S+ )?(\S+?) (?:is |will )?(?:{verbs})(?!\S)", gist.text)
    capitals = {word.lower(): word for word in gist.capitals}
    if found is None:
        return ""
    if not (key_words.SUBSTITUTES.strange_in(found[2]) or found[2] in _CALLED_BY_IT):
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
