"""What a saved game's journal holds. These fields are the file format: change them with care."""

from datetime import datetime
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from scorekeeper import limits

Count = Annotated[int, Meta(ge=0, le=limits.NUMBER)]
Points = Annotated[int, Meta(ge=-limits.NUMBER, le=limits.NUMBER)]
Moment = Annotated[datetime, Meta(tz=True)]


class Saved(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Part of a saved game. A field at its default is not written."""


class Line(Saved, frozen=True):
    """One side's part in a hand."""

    name: str  # The side's name when the hand was recorded.
    call: str = ""  # The call that ended the hand, or a drop.
    count: Count | None = None  # What the cards left in hand came to, before any cap.
    melded: Count = 0  # What the melds and lay-offs were worth, where they score.
    tally: dict[str, Annotated[int, Meta(ge=0, le=limits.CARDS)]] = {}  # Bonuses, by name.
    score: Points | None = None  # A finished score, given in place of all those.
    cards: str = ""  # The cards as the referee laid them out.
    typed: str = ""  # The side's clauses, where the numbers would not tell an amendment enough.
    sits_out: bool = False  # The side kept its seat, but was not dealt in.


class Event(Saved, frozen=True, tag_field="type"):
    """Something that happened at the table."""


class Hand(Event, frozen=True, tag="hand"):
    players: tuple[Line, ...] = ()  # In seat order. A void hand has none.
    ending: Literal["", "stock-out", "misdeal"] = ""  # How it ended, if nobody went out.
    dealer: str = ""  # Who dealt, if the table said so.
    wild: str = ""  # The rank named as wild.
    upcard: str = ""  # The first card turned up, where that matters.
    multiplier: Count = 1  # What the upcard multiplies the hand by.
    unnamed: bool = False  # Nobody said who called, and it made no difference.
    as_points: bool = False  # The table worked out the scores, so they say who won.
    allowed: str = ""  # The table's reason for letting a refused call stand.
    typed: str = ""  # The entry, or the latest amendment, as it was typed.


class BuyIn(Event, frozen=True, tag="buy-in"):
    # The side that was just out, and pays to come back.
    player: str


class Foul(Event, frozen=True, tag="foul"):
    # The side that made a mistaken claim.
    player: str


class Adjust(Event, frozen=True, tag="adjust"):
    # The side whose score is changed.
    player: str
    # What is added to it.
    points: Points
    # The table's reason.
    note: str = ""


class Join(Event, frozen=True, tag="join"):
    # A latecomer, or a side that left and has come back.
    player: str
    # The side on whose left they sit. With none, they take the last seat.
    after: str = ""
    # A starting score that the table chose.
    score: Points | None = None
    # The starting score that the rules gave. A join saved in format 1 may have neither.
    start: int | None = None


class Leave(Event, frozen=True, tag="leave"):
    # The side that gives up its seat.
    player: str


class Deal(Event, frozen=True, tag="deal"):
    # The person who deals the next hand, whoever's turn it was.
    dealer: str


class TakeOver(Event, frozen=True, tag="take-over"):
    """A seat passes to someone else, with its score and money. It is read under the new name."""

    # The person who had the seat until now.
    old: str
    # The person who has it from now on.
    new: str


class Agree(Event, frozen=True, tag="agree"):
    # The keys changed, as a rule file has them.
    rules: dict[str, Any]
    # Hands already won keep the box that they were won for. In format 1 they took the new one.
    boxes_stand: bool = False

    @property
    def is_stake_alone(self) -> bool:
        """The stake is for the whole game, so it can still be agreed when that is over."""
        return self.rules.keys() == {"game"} and self.rules["game"].keys() == {"unit"}


class End(Event, frozen=True, tag="end"):
    split: bool = False  # Those still in share the pool.
    last_left: bool = False  # The others had gone out, and chose not to buy in.
    shares: dict[str, Count] = {}  # The proportions of a split, by side, unless it is equal.


class Start(Saved, frozen=True, tag_field="type", tag="start"):
    imported: str = ""  # For a game brought in from a score sheet, where it came from, as JSON.


class NewStart(Saved, frozen=True):
    """What a latecomer starts on, now that an earlier hand has been amended."""

    # The id of the join.
    of: int
    # The score that replaces the join's own `start`.
    start: int


class Amend(Saved, frozen=True, tag_field="type", tag="amend"):
    """Puts `hand` in place of entry `of`, or before it. With no hand, entry `of` is deleted."""

    # The id of the entry that first recorded the event.
    of: int
    # The hand as it should have been.
    hand: Hand | None = None
    # The hand was missed: it goes before that entry, which stays.
    before: bool = False
    # The ids of later entries that can no longer stand.
    strike: tuple[int, ...] = ()
    # The latecomers whose starting scores it changes.
    starts: tuple[NewStart, ...] = ()


class Rename(Saved, frozen=True, tag_field="type", tag="rename"):
    """One person's change of name. It holds for every entry before it as well."""

    # The name that they had until this entry.
    old: str
    # The name that they have from now on.
    new: str


class Undo(Saved, frozen=True, tag_field="type", tag="undo"):
    """Takes back the latest entry that stands."""


class Redo(Saved, frozen=True, tag_field="type", tag="redo"):
    """Brings back the latest entry undone, if nothing has been recorded since."""


TableEvent = Hand | BuyIn | Foul | Adjust | Join | Leave | Deal | TakeOver | Agree | End
ChangeOfName = Rename | TakeOver
Action = TableEvent | Start | Amend | Rename | Undo | Redo


class JournalEntry(Struct, frozen=True):
    """One item of the journal."""

    # Higher than that of the entry before it. Amendments refer to it.
    id: int
    # When it was written.
    at: Moment
    # What it records.
    action: Action
