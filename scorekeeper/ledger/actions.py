"""Each thing that can be done to a game, checked against the game and turned into an entry."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from scorekeeper import limits
from scorekeeper.entry.amend import amended, players_of
from scorekeeper.entry.hand import referee_hand
from scorekeeper.errors import Illegal, Missing, RummyError, Unreadable
from scorekeeper.ledger.ledger import Ledger
from scorekeeper.rules.cleaning import read_settings
from scorekeeper.rules.toml_text import written
from scorekeeper.scoring.entries import (
    Adjust,
    Agree,
    Amend,
    BuyIn,
    Deal,
    End,
    Foul,
    Hand,
    Join,
    Leave,
    NewStart,
    Rename,
    TableEvent,
    TakeOver,
)
from scorekeeper.scoring.game import Game, Row
from scorekeeper.scoring.permits import verify_can_deal, verify_event
from scorekeeper.scoring.seating import find_person, folded, members, read_side
from scorekeeper.wording import listing


def _permitted(ledger: Ledger, event: TableEvent) -> TableEvent:
    verify_event(event, ledger.game)
    return event


def _note(text: str | None) -> str:
    """A person's own words, on one line."""
    words = " ".join((text or "").split())
    if len(words) > limits.ENTRY_LENGTH or not words.replace("\u200d", "").isprintable():
        raise Unreadable(f"A note is at most {limits.ENTRY_LENGTH} printable characters.")
    return words


def hand(ledger: Ledger, text: str, allowed: str | None = None) -> Hand:
    verify_can_deal(ledger.game)
    return referee_hand(text, ledger.game, _note(allowed))


def insert(ledger: Ledger, number: int, text: str, allowed: str | None, strike: bool) -> Amend:
    """The hand goes as late as its names allow: before a leave or a join only if it must."""
    note, refusals = _note(allowed), []
    for row, players in _places_before(ledger, ledger.hand(number)):
        game = ledger.game_before(row)
        playing = [name for name in game.sides if name in players]
        try:
            missed = referee_hand(text, game, note, playing)
        except RummyError as refusal:
            refusals.append(refusal)
        else:
            return _standing(ledger, Amend(row.id, missed, before=True), strike)
    raise max(refusals, key=_how_far_it_got)


def _how_far_it_got(refusal: RummyError) -> int:
    """The refusal that got past the names is about the place that was meant."""
    if isinstance(refusal, Missing):
        return 1
    if refusal.rule or refusal.player:
        return 2
    return 0


def _places_before(ledger: Ledger, later: Row) -> Iterator[tuple[Row, set[str]]]:
    """Each row that a missed hand could go before, the latest first, and who played there."""
    players = set(players_of(later.hand, ledger.game_before(later)))
    yield later, players
    rows = ledger.game.rows
    for row in reversed(rows[: rows.index(later)]):
        match row.event:
            case Hand():
                return
            case Leave(player) if not row.implied:
                players = players | {player}
                yield row, players
            case Join(player):
                players = players - {player}
                yield row, players


def amend(
    ledger: Ledger, number: int, text: str | None, allowed: str | None, strike: bool
) -> Amend:
    """With no text, the hand is deleted."""
    row = ledger.hand(number)
    new = None
    if text is not None:
        new = amended(row.hand, text, ledger.game_before(row), _note(allowed))
    return _standing(ledger, Amend(row.id, new), strike)


def _standing(ledger: Ledger, change: Amend, strike: bool) -> Amend:
    """The change with all that follows from it, unless the rest of the game could not stand."""
    game = ledger.after(change).game
    # One at a time, since each latecomer's start bears on everything after it.
    while start := _first_changed_start(game):
        change = replace(change, starts=(*change.starts, start))
        game = ledger.after(change).game
    for entry_id, name in game.cannot_leave.items():
        if entry_id not in ledger.game.cannot_leave:
            raise Illegal(
                f"Nobody would then be playing: the others would be out when {name} left. "
                f"First `undo` back past {name}'s leaving, and then correct the hand."
            )
    stranded = game.stranded
    numbers = [row.number for row in ledger.game.hands if row.id in stranded]
    if numbers and not strike:
        noun = "hands" if len(numbers) > 1 else "hand"
        hands = f"{noun} {listing(numbers)}"
        raise Illegal(
            f"The game would then have been over, for one player at least, before {hands}. "
            f"Add --strike to take back {hands} as well."
        )
    if numbers:
        return replace(change, strike=tuple(stranded))
    return change


def _first_changed_start(game: Game) -> NewStart | None:
    for row in game.rows:
        if isinstance(row.event, Join) and row.event.start not in (None, row.usual_start):
            assert row.usual_start is not None
            return NewStart(row.id, row.usual_start)
    return None


def by_player(ledger: Ledger, event: type[BuyIn | Foul | Leave], name: str) -> TableEvent:
    return _permitted(ledger, event(ledger.game.find(name)))


def deal(ledger: Ledger, name: str) -> TableEvent:
    return _permitted(ledger, Deal(find_person(name, ledger.game.seats)))


def adjust(ledger: Ledger, name: str, points: int, note: str | None) -> TableEvent:
    return _permitted(ledger, Adjust(ledger.game.find(name), points, _note(note)))


def join(ledger: Ledger, name: str, after: str | None, score: int | None) -> TableEvent:
    game, side = ledger.game, read_side(name)
    side = next((known for known in game.sides if folded(known) == folded(side)), side)
    neighbour = game.find(after) if after else ""
    event = Join(side, neighbour, score)
    verify_event(event, game)
    if score is None:
        return replace(event, start=game.usual_start(side))
    return event


def new_name(text: str) -> str:
    name = read_side(text)
    if len(members(name)) > 1:
        raise Unreadable(f"{name} is a partnership. Rename one person at a time.")
    return name


def rename(ledger: Ledger, old: str, text: str) -> Rename:
    """A finished game allows it too, since no score moves."""
    new = new_name(text)
    if new == old:
        raise Illegal(f"{old} already has that name.")
    holder = ledger.roll.spellings.get(folded(new), old)
    if holder != old:
        raise Illegal(f"{old} and {holder} both play in this game, so they cannot share a name.")
    return Rename(old, new)


def take_over(ledger: Ledger, old: str, text: str) -> TableEvent:
    names = rename(ledger, old, text)
    return _permitted(ledger, TakeOver(names.old, names.new))


def agree(ledger: Ledger, settings: Sequence[str]) -> TableEvent:
    changes = read_settings(list(settings))
    boxes_stand = "box" in changes.get("game", {})
    return _permitted(ledger, Agree(written(changes), boxes_stand))


def end(ledger: Ledger, split: bool) -> TableEvent:
    return _permitted(ledger, End(split, last_left=len(ledger.game.playing) == 1))
