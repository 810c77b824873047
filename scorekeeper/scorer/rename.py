"""Changing a player's name, in one game or in all of them."""

import os
from collections import defaultdict
from collections.abc import Collection, Hashable, Iterator, Sequence
from pathlib import Path

from msgspec import Struct

from scorekeeper import files, limits
from scorekeeper.errors import Ambiguous, BadFile, Illegal, Missing, RummyError, Unreadable
from scorekeeper.ledger import actions, store
from scorekeeper.ledger.copies import identity, longest_copy, other_copies
from scorekeeper.ledger.ledger import Ledger
from scorekeeper.reports.document import Report, Text
from scorekeeper.reports.standings import with_standings
from scorekeeper.reports.telling import change_of_name
from scorekeeper.scorer.pad import Pad
from scorekeeper.scoring.entries import Rename
from scorekeeper.scoring.seating import find_person, folded
from scorekeeper.wording import counted, did_you_mean, listing

# Words that may stand between the two names.
_JOINTS = ("to", "as", "->")


class _Saved(Struct, frozen=True):
    """As much of a game as says whether a change of name bears on it."""

    path: Path  # Its file.
    identity: Hashable  # The same for every copy of one game.
    people: list[str]  # Everyone who has had a seat in it.


def rename_command(old: str, new: str) -> str:
    """As it can be typed both in a shell and at the prompt."""
    names = [name if name.replace("-", "").isalnum() else f'"{name}"' for name in (old, new)]
    return f"`rename {' '.join(names)}`"


def in_one_game(pad: Pad, words: Sequence[str]) -> Report:
    """`words` are the old name and then the new."""
    ledger = pad.open()
    old, new = _two_names(words, ledger.game.seats)
    furthest = longest_copy([ledger.path, *other_copies(ledger)])
    if furthest != ledger.path:
        raise Illegal(
            f"{furthest.stem} is a copy of this game that has gone further. "
            "Change the name there, so that the two do not disagree."
        )
    _, now = pad.change(lambda game: actions.rename(game, find_person(old, game.game.seats), new))
    rename = now.journal.entries[-1].action
    assert isinstance(rename, Rename)
    return with_standings([Text(change_of_name(rename))], now.game)


def take_over(pad: Pad, words: Sequence[str]) -> Report:
    """`words` name the player who gives up a seat, and then the one who takes it."""
    old, new = _two_names(words, pad.open().game.seats)
    return pad.add(
        lambda ledger: actions.take_over(ledger, find_person(old, ledger.game.seats), new)
    )


def in_all_games(words: Sequence[str], current: Path | None) -> Report:
    """Every game is checked before any is changed. The old name must be given in full."""
    damaged: dict[Path, RummyError] = {}
    games = list(_saved_games(damaged))
    people = {folded(person): person for game in games for person in game.people}
    typed, new = _two_names(words, people.values())
    _verify_not_among(damaged, typed)
    if folded(typed) not in people:
        hint = did_you_mean(typed, people.values())
        raise Unreadable(f"Nobody in the saved games is called {typed}.{hint}")
    changes = _changes(_copies_with(typed, games, current), typed, new)
    if not changes:
        raise Illegal(f"No game needs changing: {typed} is already called {new}.")
    _record(changes)
    rename, names = next(iter(changes.values())), [path.stem for path in changes]
    said = f"{rename.old} is now {rename.new} in {counted(len(names), 'game')}: {listing(names)}."
    blocks = [Text(said), Text("`undo --game NAME` takes it back in one game.", "quiet")]
    return Report([*blocks], {"old": rename.old, "new": rename.new, "games": names})


def _two_names(words: Sequence[str], people: Collection[str]) -> tuple[str, str]:
    """Names with spaces need no quotes where a player's whole name shows where the old one ends."""
    known = {folded(person) for person in people}
    if len(words) < 2 or words[-1] in _JOINTS or folded(" ".join(words)) in known:
        raise Missing("Give the old name and then the new, as in: rename Kathy Cathy")
    joints = [at for at in range(1, len(words) - 1) if words[at] in _JOINTS]
    ways = [(words[:at], words[at + 1 :]) for at in joints]
    if not ways:
        ways = [(words[:at], words[at:]) for at in range(1, len(words))]
    pairs = [(" ".join(" ".join(old).split()), " ".join(new)) for old, new in ways]
    if len(pairs) > 1:
        pairs = [(old, new) for old, new in pairs if folded(old) in known]
    if not pairs:
        raise Unreadable(
            "That does not start with a player's whole name. "
            "Put `to` between the names, as in: rename Mary Ann to Marian"
        )
    if len(pairs) > 1:
        commands = listing((rename_command(old, new) for old, new in pairs), "or")
        raise Ambiguous(f"That could be {commands}. Type the one that you mean.")
    return pairs[0]


def _saved_games(damaged: dict[Path, RummyError]) -> Iterator[_Saved]:
    for path in store.saved_games().values():
        try:
            ledger = Ledger.open(path)
        except RummyError as error:
            damaged[path] = error
        else:
            yield _Saved(path, identity(ledger), ledger.game.seats)


def _verify_not_among(damaged: dict[Path, RummyError], name: str) -> None:
    for path, error in damaged.items():
        if folded(name) in folded(files.read_text(path, limits.GAME_FILE_BYTES)):
            raise BadFile(
                f"{error.reason} {name} may be in it, so nothing is renamed. "
                f"Mend it, or put it aside with `delete {path.stem}`."
            )


def _copies_with(name: str, games: Sequence[_Saved], current: Path | None) -> list[Path]:
    """One file for each game that has this player. Its other copies just fall behind it."""
    copies = defaultdict(list)
    for game in sorted(games, key=lambda game: game.path != current):
        copies[game.identity].append(game.path)
    theirs = {game.identity for game in games if folded(name) in map(folded, game.people)}
    return sorted((longest_copy(copies[game]) for game in theirs), key=lambda path: path.stem)


def _changes(paths: Sequence[Path], typed: str, new: str) -> dict[Path, Rename]:
    changes, clashes = {}, []
    for path in paths:
        ledger = Ledger.open(path)
        old = ledger.roll.spellings.get(folded(typed))
        if old is None or old == actions.new_name(new):
            continue
        try:
            changes[path] = actions.rename(ledger, old, new)
        except Illegal:
            clashes.append(path.stem)
        if not os.access(path, os.W_OK):
            raise BadFile(f"{path} cannot be written, so nothing is renamed.")
    if clashes:
        raise Illegal(
            f"{typed} and {new} both play in {listing(clashes)}, so they are two people. "
            "Nothing is renamed. For one game, use --game NAME."
        )
    return changes


def _record(changes: dict[Path, Rename]) -> None:
    done: list[str] = []
    for path, change in changes.items():
        try:
            _record_one(path, change)
        except RummyError as error:
            if done:
                error.advice.append(
                    f"That is for {path.stem}. The name is already changed in {listing(done)}. "
                    "The same command will do the rest."
                )
            raise
        done.append(path.stem)


def _record_one(path: Path, change: Rename) -> None:
    """Checked again, since another terminal may have seated someone meanwhile."""
    Pad(path).change(lambda ledger: actions.rename(ledger, change.old, change.new))
