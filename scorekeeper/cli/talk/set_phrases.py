"""The command that a line means, where the whole line is one of the set phrases. Pure."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache

from scorekeeper.cli.talk import phrases
from scorekeeper.cli.talk.gist import first_names, hand_number
from scorekeeper.cli.talk.terms_said import is_shared_out, unit_in, with_penny_as_a_number
from scorekeeper.entry.english import NUMBERS
from scorekeeper.errors import RummyError
from scorekeeper.rules.unit import MONEY, as_stake, in_figures
from scorekeeper.scoring.game import Game
from scorekeeper.scoring.points import is_void
from scorekeeper.scoring.seating import folded, matching, members

_LAST_HOUR = 12
# What each slot of a pattern was filled with.
Slots = dict[str, str]


def command_said(line: str, game: Game) -> list[str] | None:
    """The arguments of the command that the line means, or None if it is not table talk."""
    if look := _look(line.rstrip("?.! "), game):
        return look
    if line.endswith("?"):  # `Cy deals?` asks, and must not make it so.
        return None
    if prices_a_point_in_vain(line, game):
        return None
    return _change(in_figures(line), game)


def prices_a_point_in_vain(line: str, game: Game) -> bool:
    """Where an ante is all that is staked, a price for a point would become the whole ante."""
    rules = game.rules()
    is_flat = rules.pool.ante == 1 and rules.scoring.method == "collect"
    return is_flat and bool(re.search(rf"(?i)(?:{MONEY}|penny|cent) (?:a|per) point", line))


def _look(line: str, game: Game) -> list[str] | None:
    for command, patterns in phrases.LOOKS.items():
        if next(_matches(patterns, line, game, looking=True), None) is not None:
            return command.split()
    if slots := next(_matches(phrases.EXPLAIN, line, game, looking=True), None):
        return ["explain", hand_number(slots["hand"])]
    return None


def _change(line: str, game: Game) -> list[str] | None:
    for command, patterns in phrases.CHANGES.items():
        if next(_matches(patterns, line, game), None) is not None:
            return command.split()
    for wordings, meaning in _MEANINGS:
        for slots in _matches(wordings, line, game):
            if arguments := meaning(slots, game):
                return arguments
    return None


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    """A slot may come in several alternatives, so each group's name has its place added."""
    filled = re.sub(
        r"<([a-z]+)>",
        lambda slot: f"(?P<{slot[1]}_{slot.start()}>{phrases.SLOTS[slot[1]]})",
        pattern,
    )
    return re.compile(f"{phrases.BEFORE}(?:{filled}){phrases.AFTER}[.!]*", re.IGNORECASE)


def _matches(
    patterns: Sequence[str], line: str, game: Game, looking: bool = False
) -> Iterator[Slots]:
    for pattern in patterns:
        found = _compiled(pattern).fullmatch(line)
        if found is None or _takes_a_name_for_a_word(found, game, looking):
            continue
        slots = {name.split("_")[0]: text for name, text in found.groupdict().items() if text}
        if all(_could_be_player(slots[slot], game) for slot in ("who", "after") if slot in slots):
            yield slots


def _takes_a_name_for_a_word(found: re.Match[str], game: Game, looking: bool) -> bool:
    """With Will at the table, `who will deal` is still talk: a look need only start clear."""
    names = first_names(game.seats)
    slots = [range(*found.span(name)) for name in found.groupdict()]
    for word in re.finditer(r"[^\s,:.!]+", found.string):
        in_a_slot = any(word.start() in slot for slot in slots)
        if not in_a_slot and folded(word[0]) in names:
            return True
        if looking:
            break
    return False


def _seated(name: str, game: Game) -> bool:
    """Whether it is the whole name of a player, or of each of some partners."""
    known = {folded(person) for person in game.seats}
    return all(folded(each) in known for each in members(name))


def _could_be_player(name: str, game: Game) -> bool:
    """One strange word passes, so that the command can say that nobody is called that."""
    if _seated(name, game):
        return True
    if folded(name) in (*phrases.NOBODY, "hi"):  # The start of `his deal`.
        return False
    return name.isalpha() or (len(name.split()) <= 2 and bool(matching(name, game.seats)))


def _could_be_latecomer(name: str) -> bool:
    """Several words make a name only with capitals, so that `Fred never joins` seats nobody."""
    words = re.split(r"[ +]", name)
    if name in phrases.ALSO_NAMES:
        return True
    if "," in name:
        return False
    if not all(word[:1].isalpha() and folded(word) not in phrases.NOBODY for word in words):
        return False
    return " " not in name or all(word[0].isupper() for word in words)


def _number(slots: Slots) -> str:
    return slots["number"].replace(",", "")


def may_be_an_hour(target: int, game: Game) -> bool:
    """`We'll play to 11` is by the clock, in a game that is played to a hundred."""
    return target <= _LAST_HOUR < (game.rules().game.target or 0)


def _deals(slots: Slots, game: Game) -> list[str]:
    return ["dealer", slots["who"]]


def _dealt_first(slots: Slots, game: Game) -> list[str]:
    if game.hands:
        return []
    return _deals(slots, game)


def _starts(slots: Slots, game: Game) -> list[str]:
    """Where cards are dealt, whoever starts is seldom the dealer."""
    if game.rules().pack.hand_size:
        return []
    return _deals(slots, game)


def _joins(slots: Slots, game: Game) -> list[str]:
    name, options = slots["new"], []
    if "after" in slots:
        options += ["--after", slots["after"]]
    if "number" in slots:
        options += ["--score", _number(slots)]
    if _seated(name, game) or _could_be_latecomer(name):
        return ["join", name, *options]
    return []


def _adds(slots: Slots, game: Game) -> list[str]:
    if slots["new"][0].isupper():
        return _joins(slots, game)
    return []


def _is_back(slots: Slots, game: Game) -> list[str]:
    """Said of one who only sat out. It must not buy in anyone who is out of the game."""
    playing = [folded(person) for side in game.playing for person in members(side)]
    if folded(slots["who"]) in playing:
        return ["join", slots["who"]]
    return []


def _leaves(slots: Slots, game: Game) -> list[str]:
    return ["leave", slots["who"]]


def _goes_home(slots: Slots, game: Game) -> list[str]:
    """One partner may go while someone takes the seat, so a partnership is asked first."""
    if game.rules().partners.per_side > 1:
        return []
    return _leaves(slots, game)


def _buys_in(slots: Slots, game: Game) -> list[str]:
    """A leaver comes back by joining. For anyone else, `buy-in` does it or says why not."""
    people = matching(members(slots["who"])[0], game.seats)
    if len(people) == 1:
        side = game.sides[game.side_of[people[0]]]
        if side.status == "left":
            return ["join", side.name]
    return ["buy-in", slots["who"]]


def _fouls(slots: Slots, game: Game) -> list[str]:
    return ["foul", slots["who"]]


def _voids(slots: Slots, game: Game) -> list[str]:
    if is_void("stock-out", game.rules()):
        return ["hand", "stock-out"]
    return ["hand", "misdeal"]


def _misdeals(slots: Slots, game: Game) -> list[str]:
    return ["hand", "misdeal"]


def _fixes(slots: Slots, game: Game) -> list[str]:
    """In `22 should be 32`, the first number is a count."""
    is_two_numbers = slots["hand"].isdecimal() and slots.get("entry", "").isdecimal()
    if is_two_numbers or (slots["hand"].isdecimal() and int(slots["hand"]) > len(game.hands)):
        return []
    if re.fullmatch(r"\D+(?:\+|plus )\d+", slots.get("entry", "")):  # It is to be added.
        return []
    if "should" in slots.get("entry", "").split():
        return []
    entry = re.sub(r"(?i)^the other way \w+[:,] ", "", slots.get("entry", ""))
    return ["amend", hand_number(slots["hand"]), *entry.split()]


def _fixes_one(slots: Slots, game: Game) -> list[str]:
    return ["amend", hand_number(slots["hand"]), slots["who"], _number(slots)]


def _deletes(slots: Slots, game: Game) -> list[str]:
    return ["amend", hand_number(slots["hand"]), "--delete"]


def _stakes(slots: Slots, game: Game) -> list[str]:
    amount = with_penny_as_a_number(slots.get("amount") or slots["money"])
    first, _, rest = amount.lower().partition(" ")
    if number := {"a": 1, **NUMBERS}.get(first):
        amount = f"{number} {rest}"
    for currency, written in phrases.CURRENCIES.items():
        figure, named = re.subn(rf"(?i) ?(?:{currency})\.? ?", "", amount)
        if named:
            amount = written.format(figure)
    return ["agree", f"game.unit={as_stake(amount.replace(' ', ''))}"]


def _stakes_shared(slots: Slots, game: Game) -> list[str]:
    said = re.sub(r",? (?:not \S+|so|then|please|now)$", "", f"{slots['money']} {slots['entry']}")
    if not is_shared_out(said):
        return []
    try:
        unit = unit_in(said, game.rules())
    except RummyError:
        return []
    return ["agree", f"game.unit={unit}"]


def _renames(slots: Slots, game: Game) -> list[str]:
    old, new = slots["who"], slots["new"]
    is_new_name = (
        (new[0].isupper() or any(map(str.islower, game.seats)))
        and _could_be_latecomer(new)
        and not _seated(new, game)
    )
    if _seated(old, game) and is_new_name:
        return ["rename", old, "to", new]
    return []


def _targets(slots: Slots, game: Game) -> list[str]:
    if may_be_an_hour(int(_number(slots)), game):
        return []
    return ["agree", f"game.target={_number(slots)}"]


def _targets_unnamed(slots: Slots, game: Game) -> list[str]:
    rules, number = game.rules(), int(_number(slots))
    if rules.scoring.melds or rules.game.target is None or number < 100 or number % 50:
        return []
    return _targets(slots, game)


# A meaning gives no arguments if its slots turn out not to fit. The first that fits is taken.
_MEANINGS: list[tuple[Sequence[str], Callable[[Slots, Game], list[str]]]] = [
    (phrases.FIXES_ONE, _fixes_one),
    (phrases.FIXES, _fixes),
    (phrases.DELETES, _deletes),
    (phrases.STAKES, _stakes),
    (phrases.STAKES_SHARED, _stakes_shared),
    (phrases.RENAMES, _renames),
    (phrases.TARGETS, _targets),
    (phrases.TARGETS_UNNAMED, _targets_unnamed),
    (phrases.DEALS, _deals),
    (phrases.DEALT_FIRST, _dealt_first),
    (phrases.STARTS, _starts),
    (phrases.BUYS_IN, _buys_in),
    (phrases.IS_BACK, _is_back),
    (phrases.JOINS, _joins),
    (phrases.ADDS, _adds),
    (phrases.LEAVES, _leaves),
    (phrases.GOES_HOME, _goes_home),
    (phrases.VOIDS, _voids),
    (phrases.MISDEALS, _misdeals),
    (phrases.FOULS, _fouls),
]
