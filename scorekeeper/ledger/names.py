"""Who is called what. An entry is saved in the names of its day, and read in those of today."""

import re
from collections.abc import Sequence
from functools import cached_property

from msgspec.structs import replace

from scorekeeper.errors import Unreadable
from scorekeeper.rules.schema import Rules
from scorekeeper.scoring.entries import (
    Action,
    Adjust,
    Amend,
    BuyIn,
    ChangeOfName,
    Deal,
    End,
    Foul,
    Hand,
    Join,
    JournalEntry,
    Leave,
    Line,
    Rename,
    TakeOver,
)
from scorekeeper.scoring.seating import folded, members, read_side, seat_order

# Whom a saved clause is about: the Ann+Cy of "Ann+Cy: held=5".
_CLAUSE_NAMES = r"(?:^|(?<=; ))[^:;]+(?=:)"


class Roll:
    """Every side that has had a seat, under the names that it has at one point in a game."""

    def __init__(self, sides: Sequence[str]) -> None:
        # In the order that they came to the table.
        self.sides = sides
        self.people = seat_order(sides)

    @cached_property
    def spellings(self) -> dict[str, str]:
        return {folded(name): name for name in (*self.sides, *self.people)}

    def after(self, action: Action) -> "Roll":
        if isinstance(action, Join) and action.player not in self.sides:
            return Roll([*self.sides, read_side(action.player)])
        if not isinstance(action, ChangeOfName):
            return self
        if action.old not in self.people:
            raise Unreadable(f"{action.old} is not one of the players")
        if members(read_side(action.new)) != [action.new]:
            raise Unreadable(f"{action.new} is not one person's name")
        if self.spellings.get(folded(action.new), action.old) != action.old:
            raise Unreadable(f"two players are called {action.new}")
        return Roll([renamed(side, action) for side in self.sides])


def renamed(side: str, rename: ChangeOfName) -> str:
    """A person's name, or a partnership's, after a change of name."""
    if rename.old not in side:
        return side
    return "+".join(rename.new if name == rename.old else name for name in members(side))


def in_final_names(
    done: Sequence[JournalEntry], roll: Roll, rules: Rules
) -> tuple[list[JournalEntry], Roll]:
    """The entries as if everyone had always had their latest name, and the roll after them."""
    entries: list[JournalEntry] = []
    for entry in done:
        if isinstance(entry.action, ChangeOfName):
            renaming = _Renaming(entry.action, roll, rules)
            entries = [replace(each, action=renaming.action(each.action)) for each in entries]
        entries.append(entry)
        roll = roll.after(entry.action)
    return entries, roll


class _Renaming:
    def __init__(self, rename: ChangeOfName, roll: Roll, rules: Rules) -> None:
        from scorekeeper.entry.mentions import Mentions

        self.rename = rename
        self.mentions = Mentions(roll.people, rules)

    def action(self, action: Action) -> Action:
        match action:
            case Hand():
                return self._hand(action)
            case Amend(hand=Hand() as hand):
                return replace(action, hand=self._hand(hand))
            case Join(player, after):
                return replace(action, player=self._name(player), after=self._name(after))
            case BuyIn(player) | Foul(player) | Adjust(player) | Leave(player):
                return replace(action, player=self._name(player))
            case Deal(dealer):
                return replace(action, dealer=self._name(dealer))
            case TakeOver(old, new) if isinstance(self.rename, Rename):
                return TakeOver(self._name(old), self._name(new))
            case End(shares=shares):
                return replace(action, shares={self._name(side): shares[side] for side in shares})
        return action

    def _name(self, side: str) -> str:
        return renamed(side, self.rename)

    def _hand(self, hand: Hand) -> Hand:
        return replace(
            hand,
            players=tuple(map(self._line, hand.players)),
            dealer=self._name(hand.dealer),
            typed=self.mentions.spelled_out(hand.typed, len(hand.players), self._name),
        )

    def _line(self, line: Line) -> Line:
        if self.rename.old not in line.name:
            return line
        typed = re.sub(_CLAUSE_NAMES, lambda names: self._name(names[0]), line.typed)
        return replace(line, name=self._name(line.name), typed=typed)
