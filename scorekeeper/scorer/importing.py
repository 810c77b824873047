"""Bringing in the games of an old score sheet, each of them once."""

from collections.abc import Sequence
from contextlib import ExitStack, nullcontext
from datetime import datetime, time, timedelta
from pathlib import Path

from msgspec import Struct

from scorekeeper import files, limits
from scorekeeper.errors import Ambiguous, BadFile, Unreadable
from scorekeeper.ledger import journal, store
from scorekeeper.ledger.ledger import read_game
from scorekeeper.reports.document import Report
from scorekeeper.reports.imported import ImportedGame, what_was_read
from scorekeeper.rules import library
from scorekeeper.rules.ruleset import Ruleset
from scorekeeper.scorer.shelf import Shelf
from scorekeeper.scoring.entries import Action, Amend, End, JournalEntry
from scorekeeper.sheets import other_files, saving
from scorekeeper.sheets.games import SheetGame, Told, read_sheet
from scorekeeper.sheets.repeats import carried_on, matches

# The hour that a dated game is given: the same day in any nearby time zone.
NOON = time(12)


class Choices(Struct, frozen=True):
    # What to save the games as, if not their dates and rules.
    name: str | None = None
    # Say what would be done, and save nothing.
    dry_run: bool = False
    # A game that only resembles one imported before is another game.
    as_new: bool = False


class _Longer(Struct, frozen=True):
    """A saved game that the sheet has more hands for, with its text before and after."""

    path: Path  # Its file.
    before: str  # The text as it was read.
    after: str  # The text with the further hands.


def import_sheet(path: Path, rules: str, told: Told, choices: Choices) -> Report:
    ruleset = saving.for_the_record(library.load_ruleset(rules))
    sheet = read_sheet(_text_of(path), told)
    # Two imports at once must not both find a game new.
    with nullcontext() if choices.dry_run else files.locked(store.games_folder() / "import"):
        outcomes = _bring_in(sheet.games, files.match_key(path.stem), ruleset, choices)
    return what_was_read(path.name, sheet, outcomes, bool(told.running), choices.dry_run)


def _text_of(path: Path) -> str:
    with path.open("rb") as file:
        content = file.read(limits.SHEET_BYTES + 1)
    ending = other_files.WORKBOOK_ENDINGS.fullmatch(path.suffix.lower())
    if ending or content.startswith(other_files.WORKBOOK_STARTS):
        raise Unreadable(f"{path.name} is a workbook. {other_files.SAVE_AS_CSV}")
    if len(content) > limits.SHEET_BYTES:
        raise BadFile(f"{path} is too large: the limit is {limits.SHEET_BYTES:,} bytes.")
    try:
        text = files.decoded(content, path)
    except BadFile as error:
        error.advice.append(other_files.SAVE_AS_CSV)
        raise
    other_files.verify_is_sheet(text, path.name, str(store.games_folder()))
    return text


def _bring_in(
    games: Sequence[SheetGame], file: str, ruleset: Ruleset, choices: Choices
) -> list[ImportedGame]:
    shelf = Shelf(file, ruleset.name)
    found = matches(games, list(shelf.imported))
    outcomes = []
    new: list[tuple[str, str]] = []
    longer: list[_Longer] = []
    for index, game in enumerate(games):
        match, players = found.get(index), shelf.spelled(list(game.points))
        if match is None or (match.likeness == "changed" and choices.as_new):
            name = shelf.names.take(_name_for(game, ruleset, choices.name))
            new.append((name, _new_text(game, players, file, ruleset, index)))
            outcomes.append(ImportedGame(game, name, "new", players))
            continue
        path = shelf.imported[match.earlier]
        if match.likeness == "changed":
            raise _changed(game, path.stem)
        if match.likeness == "grown":
            text = files.read_text(path, limits.GAME_FILE_BYTES)
            longer.append(_Longer(path, text, _longer_text(path, text, game, match.earlier.game)))
            outcomes.append(
                ImportedGame(game, path.stem, "grown", players, match.earlier.game.hands)
            )
        elif match.earlier.deleted:
            outcomes.append(ImportedGame(game, path.stem, "deleted", players))
        else:
            outcomes.append(ImportedGame(game, path.stem, "skipped", players))
    if not choices.dry_run:
        _save(new, longer)
    return outcomes


def _save(new: Sequence[tuple[str, str]], longer: Sequence[_Longer]) -> None:
    """All or nothing: if any write fails, the games already lengthened are put back."""
    with ExitStack() as locks, ExitStack() as undoing:
        for game in longer:
            locks.enter_context(files.locked(game.path))
            if files.read_text(game.path, limits.GAME_FILE_BYTES) != game.before:
                raise BadFile(f"Something else is still writing {game.path}. Try again.")
            files.replace_text(game.path, game.after)
            undoing.callback(files.replace_text, game.path, game.before)
        store.save_all(new)
        undoing.pop_all()


def _changed(game: SheetGame, name: str) -> Ambiguous:
    quoted = f'"{name}"' if " " in name else name
    return Ambiguous(
        f"The game at {game.place} looks like {name}, which was imported before, but its rows "
        f"have changed. Nothing was imported. To replace it, `rummy delete {quoted}` and import "
        "again. If it is a different game, add --as-new."
    )


def _name_for(game: SheetGame, ruleset: Ruleset, chosen: str | None) -> str:
    if chosen is None:
        return store.usual_name(game.day or journal.now().date(), ruleset.name)
    return Path(files.file_name(chosen)).stem


def _moment(game: SheetGame, index: int) -> datetime:
    """The games of one day are a second apart, so that they stay in the sheet's order."""
    if game.day is None:
        return journal.now()
    noon = datetime.combine(game.day, NOON, journal.now().tzinfo)
    return noon + timedelta(seconds=index)


def _new_text(game: SheetGame, players: list[str], file: str, ruleset: Ruleset, index: int) -> str:
    hands = saving.hands_of(dict(zip(players, game.points.values(), strict=True)))
    actions: list[Action] = [saving.start_of(game, file), *hands, End()]
    at = _moment(game, index)
    entries = [JournalEntry(number, at, action) for number, action in enumerate(actions, 1)]
    dealer = players[0].partition("+")[0]
    return _fitting(journal.game_text(players, dealer, ruleset, entries), game)


def _longer_text(path: Path, text: str, game: SheetGame, before: SheetGame) -> str:
    """The saved game with its end taken back, the sheet's further hands, and a new end."""
    ledger = read_game(path, text)
    if len(ledger.game.hands) != before.hands or len(ledger.game.sides) != len(before.points):
        raise _changed(game, path.stem)  # It has been played on here as well.
    further = [points[before.hands :] for points in carried_on(game, before)]
    actions: list[Action] = []
    for entry_id, event in ledger.events.items():
        if isinstance(event, End):
            actions.append(Amend(entry_id))
    actions += saving.hands_of(dict(zip(ledger.game.sides, further, strict=True)))
    last = ledger.journal.entries[-1]
    at = ledger.last_played if game.day else journal.now()
    entries = [
        JournalEntry(n, at, action) for n, action in enumerate([*actions, End()], last.id + 1)
    ]
    line_end = "\r\n" if "\r\n" in text else "\n"
    text += "".join(map(journal.entry_text, entries)).replace("\n", line_end)
    read_game(path, _fitting(text, game))  # A file that would not open must not replace this one.
    return text


def _fitting(text: str, game: SheetGame) -> str:
    if len(text.encode()) > limits.GAME_FILE_BYTES:
        raise Unreadable(
            f"The game at {game.place} is too long to save: the limit is "
            f"{limits.GAME_FILE_BYTES:,} bytes. Part it with a column headed Game."
        )
    return text
