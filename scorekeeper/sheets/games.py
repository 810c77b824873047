"""A whole sheet as games: a new one starts where the game, the session or the date changes."""

from collections.abc import Sequence
from datetime import date
from itertools import groupby
from statistics import mode

from msgspec import Struct

from scorekeeper import limits
from scorekeeper.dates import DayOrder
from scorekeeper.errors import Ambiguous, Unreadable
from scorekeeper.scoring.seating import folded, matching
from scorekeeper.sheets import hands, totals
from scorekeeper.sheets.columns import SheetColumns, columns_of, width_of
from scorekeeper.sheets.days import looks_like_date, read_days
from scorekeeper.sheets.hands import Written
from scorekeeper.sheets.header import header_of
from scorekeeper.sheets.numbers import cell_value
from scorekeeper.sheets.rows import SheetRow, rows_of


class Told(Struct, frozen=True):
    """What the sheet's owner says of it."""

    # The columns to read or, where there is no header, whose they are.
    players: tuple[str, ...] = ()
    # Whether the cells are running totals. None is not said.
    running: bool | None = None
    # Whether 03/04 has the day or the month first. None is not said.
    order: DayOrder | None = None


class SheetGame(Struct, frozen=True):
    # None if the sheet does not date it.
    day: date | None
    # What its game and session cells say.
    label: str
    # Each player's points, hand by hand. None is sitting out.
    points: dict[str, list[int | None]]
    # The first and the last of its rows.
    rows: tuple[int, int] = (0, 0)

    @property
    def hands(self) -> int:
        return max(map(len, self.points.values()))

    @property
    def place(self) -> str:
        first, last = self.rows
        if first == last:
            return f"row {first}"
        return f"rows {first} to {last}"


class Sheet(Struct, frozen=True):
    # In the order of their rows.
    games: list[SheetGame]
    # The head of each column that was not read.
    ignored_columns: list[str]
    # Why each row was not read, by its number.
    ignored_rows: dict[int, str]


def read_sheet(text: str, told: Told) -> Sheet:
    rows = rows_of(text)
    if any(len(row.cells) > limits.SHEET_COLUMNS for row in rows):
        raise Unreadable(f"A sheet may have at most {limits.SHEET_COLUMNS:,} columns.")
    header = _header(rows, told)
    ignored: dict[int, str] = {}
    body, title_date = _body(rows, header, ignored)
    table = [row for row in body if not hands.heading_of(row)]
    if not any(row.numbers for row in table):
        raise Unreadable("The sheet has no scores. It needs a column a player and a row a hand.")
    columns = columns_of(header, table, told.players)
    if columns.date is not None:
        title_date = ""
    width = width_of(header, table)
    written, others = hands.written_hands(body, columns, width, title_date)
    ignored |= dict.fromkeys((row.number for row in others), "no scores")
    if not 0 < len(written) <= limits.SHEET_HANDS:
        raise Unreadable(f"A sheet needs 1 to {limits.SHEET_HANDS:,} hands, not {len(written):,}.")
    games = _games(written, columns, told, ignored)
    return Sheet(games, columns.ignored, dict(sorted(ignored.items())))


def _header(rows: Sequence[SheetRow], told: Told) -> SheetRow | None:
    header = header_of(rows)
    # Words parted by spaces that name none of the players are only a title.
    if header and told.players and all(row.loose for row in rows[: rows.index(header) + 1]):
        names_a_player = any(matching(name, header.cells) for name in told.players)
        if not names_a_player:
            return None
    return header


def _body(
    rows: Sequence[SheetRow], header: SheetRow | None, ignored: dict[int, str]
) -> tuple[list[SheetRow], str]:
    """The rows that may be hands or head a game, and any date that stands above them all."""
    if header:
        start, width = rows.index(header) + 1, len(header.cells)
    else:
        start, width = _first_hand(rows), _usual_width(rows)
    title_date = ""
    for row in rows[:start]:
        if looks_like_date(hands.heading_of(row)):
            title_date = hands.heading_of(row)
        elif row is not header:
            ignored[row.number] = "title"
    body = []
    sums = hands.rows_of_sums(rows[start:])
    for row in rows[start:]:
        if hands.repeats(row, header):
            ignored[row.number] = "header again"
        elif row.number in sums:
            ignored[row.number] = "totals"
        elif hands.is_remark(row, width) and not hands.heading_of(row):
            ignored[row.number] = "remark"
        else:
            body.append(row)
    return body, title_date


def _usual_width(rows: Sequence[SheetRow]) -> int:
    return mode([len(row.cells) for row in rows if row.numbers] or [0])


def _first_hand(rows: Sequence[SheetRow]) -> int:
    width = _usual_width(rows)
    for index, row in enumerate(rows):
        if row.numbers and not hands.is_remark(row, width):
            return index
    return len(rows)


def _games(
    written: Sequence[Written], columns: SheetColumns, told: Told, ignored: dict[int, str]
) -> list[SheetGame]:
    first_rows: dict[str, int] = {}
    for hand in written:
        if hand.date:
            first_rows.setdefault(hand.date, hand.row.number)
    days = read_days(first_rows, told.order)
    groups = []
    earlier = totals.Sums()
    for _, group in groupby(written, lambda hand: (days.get(hand.date), _label(hand))):
        *game, last = group
        earlier.add(game)
        if totals.is_totals_row(last, game, earlier, columns, bool(told.running)):
            ignored[last.row.number] = "totals, with no label"
        else:
            game.append(last)
            earlier.add([last])
        groups.append(game)
    if told.running is None and totals.looks_running(groups):
        raise Ambiguous(
            "The scores mostly rise, as running totals do. Add --totals if that is what they "
            "are, or --points if each row is one hand's points."
        )
    return [_game(game, days.get(game[0].date), columns, bool(told.running)) for game in groups]


def _label(hand: Written) -> str:
    """The same, however its numbers and letters were saved."""
    parts = []
    for cell in filter(None, hand.game):
        number = cell_value(cell)
        if number is None:
            parts.append(folded(cell))
        else:
            parts.append(f"{number.normalize():f}")
    return " ".join(parts)


def _game(
    game: Sequence[Written], day: date | None, columns: SheetColumns, running: bool
) -> SheetGame:
    rows = [hand.scores for hand in game]
    if running:
        rows = totals.points_from(game)
    points = {}
    for name, column in zip(columns.players, zip(*rows, strict=True), strict=True):
        if any(score is not None for score in column):
            points[name] = list(column)
    result = SheetGame(day, _label(game[0]), points, (game[0].row.number, game[-1].row.number))
    if len(points) < 2:
        raise Unreadable(
            f"Only {next(iter(points))} has a score in the game at {result.place}. "
            "A blank is sitting out, so write 0 for anyone who played and scored nothing."
        )
    return result
