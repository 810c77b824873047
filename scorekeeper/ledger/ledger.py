"""An open game, shared by the commands and the prompt: verify, append, view."""

from collections import deque
from collections.abc import Callable, Sequence
from datetime import datetime
from pathlib import Path
from typing import Self

from msgspec.structs import replace

from scorekeeper import files, limits
from scorekeeper.errors import BadFile, RummyError, Unreadable
from scorekeeper.ledger import journal, store
from scorekeeper.ledger.names import Roll, in_final_names
from scorekeeper.ledger.reading import damaged, read_journal, text_of
from scorekeeper.rules.ruleset import Ruleset
from scorekeeper.scoring.entries import Action, ChangeOfName, Event, Hand, JournalEntry, TableEvent
from scorekeeper.scoring.game import Game, Row
from scorekeeper.scoring.history import History, events_of
from scorekeeper.scoring.replay import carried_on, replay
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

    def __init__(self, path: Path, saved: journal.Journal, lately: Sequence["Ledger"] = ()) -> None:
        """If this game only adds to one of those seen `lately`, just the additions are folded."""
        self.path, self.journal = path, saved
        self.history = History(saved.entries)
        # The journal keeps names as they were written. All that follows has them as they are now.
        self._done_as_written: list[JournalEntry] = self.history.done
        for earlier in lately:
            if self._carry_on_from(earlier):
                return
        self.history.done, self.roll = in_final_names(
            self.history.done, Roll(saved.players), saved.ruleset.base
        )
        self.first_sides: Sequence[str] = self.roll.sides[: len(saved.players)]
        dealers_seat = seat_order(saved.players).index(saved.dealer)
        self.first_dealer: str = seat_order(self.first_sides)[dealers_seat]
        self.events: dict[int, TableEvent] = events_of(self.history.done)
        self.game: Game = self._replay(self.events)
        _verify_calls(self.game, self.game.hands)

    def _carry_on_from(self, earlier: "Ledger") -> bool:
        added = self._added_since(earlier)
        if added is None:
            return False
        events = events_of(added)
        game = carried_on(earlier.game, events)
        if game is None:
            return False
        _verify_calls(game, game.hands[len(earlier.game.hands) :])
        named, self.roll = in_final_names(added, earlier.roll, self.journal.ruleset.base)
        self.history.done = earlier.history.done + named
        self.first_sides, self.first_dealer = earlier.first_sides, earlier.first_dealer
        self.events = earlier.events | events
        self.game = game
        return True

    def _added_since(self, earlier: "Ledger") -> list[JournalEntry] | None:
        """None unless all that stood then stands now, and only table events have followed."""
        now, then = self.journal, earlier.journal
        if self.path != earlier.path or now.ruleset is not then.ruleset:
            return None
        if (now.players, now.dealer) != (then.players, then.dealer):
            return None
        shared = len(earlier._done_as_written)
        if self._done_as_written[:shared] != earlier._done_as_written:
            return None
        added = self._done_as_written[shared:]
        for entry in added:
            if not isinstance(entry.action, Event) or isinstance(entry.action, ChangeOfName):
                return None
        return added

    def _replay(self, events: dict[int, TableEvent]) -> Game:
        return replay(self.journal.ruleset, self.first_sides, self.first_dealer, events)

    @property
    def name(self) -> str:
        return self.path.stem

    @property
    def last_played(self) -> datetime:
        """When the last hand that stands was recorded, or else when the game began.

        A missed hand that was put in afterwards says nothing of when the game was played.
        """
        standing = {row.id for row in self.game.hands}
        for entry in reversed(self.journal.entries):
            if entry.id in standing and isinstance(entry.action, Hand):
                return entry.at
        return self.journal.entries[0].at

    @staticmethod
    def open(path: Path) -> "Ledger":
        return read_game(path, text_of(path))

    @staticmethod
    def start(
        ruleset: Ruleset,
        players: Sequence[str],
        dealer: str | None = None,
        name: str | None = None,
    ) -> "Ledger":
        sides = [read_side(player) for player in players]
        verify_table(sides, ruleset)
        verify_names(sides)
        seats = seat_order(sides)
        first_dealer = find_person(dealer, seats) if dealer else seats[0]
        text = journal.opening_text(sides, first_dealer, ruleset)
        return read_game(store.save_new(text, name, ruleset.name), text)

    def hand(self, number: int) -> Row:
        hands = self.game.hands
        if not 1 <= number <= len(hands):
            raise Unreadable(
                f"There is no hand {number}: this game has {counted(len(hands), 'hand')}."
            )
        return hands[number - 1]

    def game_before(self, row: Row) -> Game:
        earlier = list(self.events)[: list(self.events).index(row.id)]
        return self._replay({i: self.events[i] for i in earlier})

    def after(self, action: Action) -> Self:
        """The game as it would stand with one more entry. Nothing is written."""
        longer = replace(self.journal, entries=self.entries_with(action))
        return type(self)(self.path, longer, [self])

    def entries_with(self, action: Action) -> list[JournalEntry]:
        entries = self.journal.entries
        return [*entries, JournalEntry(entries[-1].id + 1, journal.now(), action)]


def _verify_calls(game: Game, hands: Sequence[Row]) -> None:
    known = {"", "out", *game.ruleset.data["calls"]}
    for when in game.ruleset.whens:
        known.update(when.changes.get("calls", ()))
    for row in hands:
        for line in row.hand.players:
            if line.call not in known:
                raise Unreadable(f"hand {row.number} has a call, {line.call}, that its rules lack")


# The latest first. With two, an undo finds the game as it was before the last entry.
_lately: deque[Ledger] = deque(maxlen=2)


def read_game(path: Path, text: str) -> Ledger:
    saved = read_journal(text, path)
    lately = tuple(_lately)  # The board reads in several threads.
    for ledger in lately:
        if ledger.journal is saved and ledger.path == path:
            return ledger
    try:
        ledger = Ledger(path, saved, lately)
    except RummyError as error:
        raise damaged(path, error.reason) from None
    except (LookupError, ValueError) as error:  # Each entry reads, but an edit broke the story.
        raise damaged(path, "its entries contradict each other") from error
    _lately.appendleft(ledger)
    return ledger


def record(path: Path, decide: Callable[[Ledger], Action]) -> tuple[Ledger, Ledger]:
    """Add the entry that `decide` makes of the game as it now is. Gives it before and after."""
    if not path.is_file():
        raise BadFile(f"There is no saved game at {path}.")
    with files.locked(path):
        text = text_of(path)
        before = read_game(path, text)
        entries = before.entries_with(decide(before))
        # This refuses an undo or a redo with nothing to act on.
        before.history.copy().add(entries[-1])
        text = journal.appended(text, before.journal, entries[-1])
        if len(text.encode()) > limits.GAME_FILE_BYTES:
            raise BadFile(f"{path} is full. Start a new game.")
        # Read it back first: a file that would not open must never replace one that does.
        after = read_game(path, text)
        files.replace_text(path, text)
    return before, after
