"""An open game, shared by the commands and the prompt: verify, append, view."""

from collections.abc import Callable, Sequence
from datetime import datetime
from pathlib import Path
from typing import Self

from scorekeeper import files, limits
from scorekeeper.errors import BadFile, RummyError, Unreadable
from scorekeeper.ledger import journal, store
from scorekeeper.rules.ruleset import Ruleset
from scorekeeper.scoring.entries import Action, Entry
from scorekeeper.scoring.game import Game, Row, replay
from scorekeeper.scoring.history import History
from scorekeeper.scoring.seating import (
    find_person,
    read_side,
    seat_order,
    verify_names,
    verify_table,
)
from scorekeeper.wording import counted


class Ledger:
    """A saved game as it stood when it was read."""

    def __init__(self, path: Path, saved: journal.Journal) -> None:
        self.path, self.journal = path, saved
        self.history = History(saved.entries)
        self.events = self.history.events()
        self.game = replay(saved.ruleset, saved.players, saved.dealer, self.events)

    @property
    def name(self) -> str:
        return self.path.stem

    @property
    def last_played(self) -> datetime:
        """When the last hand that stands was recorded, or else when the game began."""
        last = max((row.id for row in self.game.hands), default=0)
        entries = self.journal.entries
        return next((entry.at for entry in reversed(entries) if entry.id == last), entries[0].at)

    @classmethod
    def open(cls, path: Path, text: str | None = None) -> Self:
        saved = journal.read_journal(_text_of(path) if text is None else text, path)
        try:
            ledger = cls(path, saved)
            ledger._verify_calls()
        except RummyError as error:
            raise journal.damaged(path, error.reason) from None
        except (LookupError, ValueError) as error:  # Each entry reads, but an edit broke the story.
            raise journal.damaged(path, "its entries contradict each other") from error
        return ledger

    def _verify_calls(self) -> None:
        ruleset = self.game.ruleset
        tables = (ruleset.data, *(when.changes for when in ruleset.whens))
        known = {"", "out", *(name for table in tables for name in table.get("calls", ()))}
        for row in self.game.hands:
            for line in (line for line in row.hand.players if line.call not in known):
                raise Unreadable(f"hand {row.number} has a call, {line.call}, that its rules lack")

    @classmethod
    def start(
        cls,
        ruleset: Ruleset,
        players: Sequence[str],
        dealer: str | None = None,
        name: str | None = None,
    ) -> Self:
        sides = [read_side(player) for player in players]
        verify_table(sides, ruleset)
        verify_names(sides)
        seats = seat_order(sides)
        text = journal.opening_text(
            sides, find_person(dealer, seats) if dealer else seats[0], ruleset
        )
        return cls.open(store.save_new(text, name, ruleset.name), text)

    def hand(self, number: int) -> Row:
        hands = self.game.hands
        if not 1 <= number <= len(hands):
            raise Unreadable(
                f"There is no hand {number}: this game has {counted(len(hands), 'hand')}."
            )
        return hands[number - 1]

    def game_before(self, row: Row) -> Game:
        earlier = list(self.events)[: list(self.events).index(row.id)]
        saved = self.journal
        return replay(
            saved.ruleset, saved.players, saved.dealer, {i: self.events[i] for i in earlier}
        )

    def after(self, action: Action) -> Self:
        """The game as it would stand with one more entry. Nothing is written."""
        saved = self.journal
        entries = [*saved.entries, Entry(saved.entries[-1].id + 1, journal.now(), action)]
        return type(self)(
            self.path, journal.Journal(saved.players, saved.dealer, saved.ruleset, entries)
        )


def record(path: Path, decide: Callable[[Ledger], Action]) -> tuple[Ledger, Ledger]:
    """Add the entry that `decide` makes of the game as it now is. Gives it before and after."""
    if not path.is_file():
        raise BadFile(f"There is no saved game at {path}.")
    with files.locked(path):
        text = _text_of(path)
        before = Ledger.open(path, text)
        entry = before.after(decide(before)).journal.entries[-1]
        text = journal.appended(text, entry)
        if len(text.encode()) > limits.GAME_FILE_BYTES:
            raise BadFile(f"{path} is full. Start a new game.")
        # Read it back first: a file that would not open must never replace one that does.
        after = Ledger.open(path, text)
        files.replace_text(path, text)
    return before, after


def _text_of(path: Path) -> str:
    return files.read_text(path, limits.GAME_FILE_BYTES)
