"""What an import must know of the games already here: their names, players and sources."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from scorekeeper import files, limits
from scorekeeper.errors import BadFile, RummyError
from scorekeeper.ledger import store
from scorekeeper.ledger.ledger import Ledger
from scorekeeper.scoring.seating import folded, members, seat_order
from scorekeeper.sheets import saving
from scorekeeper.sheets.repeats import Earlier


class Shelf:
    def __init__(self, file: str, rules_name: str) -> None:
        """`file` names the sheet in hand, and `rules_name` the rules that it was played under."""
        self._file = file
        self.imported: dict[Earlier, Path] = {}
        saved = store.saved_games()
        self.names = store.FreeNames(saved)
        # Each by a folded name: how that player is spelled, and what a sheet's player was renamed.
        self._spellings: dict[str, str] = {}
        self._renamed: dict[str, str] = {}
        for path in saved.values():
            try:
                self._note_saved(Ledger.open(path))
            except RummyError as damage:
                _verify_not_imported(path, damage)
        for path in store.deleted_games():
            with suppress(RummyError):  # It counts for nothing, so it cannot count twice.
                ledger = Ledger.open(path)
                # One deleted for being under the wrong rules may come again under the right ones.
                if ledger.game.ruleset.name == rules_name:
                    self._note_source(ledger, deleted=True)

    def _note_saved(self, ledger: Ledger) -> None:
        for person in ledger.game.seats:
            self._spellings.setdefault(folded(person), person)
        source = self._note_source(ledger, deleted=False)
        if source and len(source.players) == len(ledger.game.sides):
            for then, now in zip(seat_order(source.players), ledger.game.seats, strict=False):
                self._renamed[folded(then)] = now

    def _note_source(self, ledger: Ledger, deleted: bool) -> saving.Source | None:
        source = saving.source_of(ledger.journal.entries)
        if source:
            game = saving.as_imported(source, ledger.journal.entries)
            self.imported[Earlier(game, source.file == self._file, deleted)] = ledger.path
        return source

    def spelled(self, sides: Sequence[str]) -> list[str]:
        """A sheet's players as they are known here, unless that would make two of them one."""
        known = ["+".join(map(self._known_as, members(side))) for side in sides]
        people = seat_order(known)
        return known if len({*map(folded, people)}) == len(people) else list(sides)

    def _known_as(self, person: str) -> str:
        key = folded(person)
        return self._spellings.get(key) or self._renamed.get(key, person)


def _verify_not_imported(path: Path, damage: RummyError) -> None:
    text = ""
    with suppress(RummyError):
        text = files.read_text(path, limits.GAME_FILE_BYTES)
    if "\nimported = " in text:
        raise BadFile(
            f"{damage.reason} It may be one of this sheet's games, so nothing was imported. "
            "Mend it or delete it."
        )
