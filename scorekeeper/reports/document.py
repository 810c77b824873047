"""A report as blocks of content, which each format then lays out in its own way."""

from typing import TYPE_CHECKING, Any, Literal

from msgspec import Struct

from scorekeeper.rules.unit import sign_of

if TYPE_CHECKING:
    from fractions import Fraction

Tone = Literal["plain", "heading", "good", "bad", "quiet"]


class Figure(str):
    """A number that has been formatted. Unlike other text it is never wrapped or quoted."""


Cell = str | int


class Text(Struct, frozen=True):
    """A paragraph, or with no text a blank line."""

    text: str = ""
    # What a format may colour it by.
    tone: Tone = "plain"
    # In spaces.
    indent: int = 0


class Heading(Struct, frozen=True):
    text: str
    # A lesser fact that goes beside it, such as the size of the pool.
    aside: str = ""


class Bullets(Struct, frozen=True):
    items: list[str]


class TableRow(Struct, frozen=True):
    # The first is the row's label.
    cells: list[Cell]
    # A remark under the row, or in a last column where a format has no room under it.
    note: str = ""
    # Whether it is one of the totals, below the rule.
    foot: bool = False


class Table(Struct, frozen=True):
    # One for each column, or none at all.
    heads: list[str]
    rows: list[TableRow]
    # A head above each column's own, such as a player's name. Neighbours with the same share it.
    groups: list[str] = []
    # The first column's head, in formats that cannot leave it blank.
    label: str = "Player"
    # The labels are there to be typed, so the table folds sooner than break one.
    whole_labels: bool = False

    @property
    def flat_heads(self) -> list[str]:
        groups = self.groups or [""] * len(self.heads)
        heads = [f"{group} {head}".strip() for group, head in zip(groups, self.heads, strict=True)]
        return [heads[0] or self.label, *heads[1:]]

    @property
    def is_pad(self) -> bool:
        """Points and a total for each player, which need no heads to be understood."""
        return set(self.heads[1:]) == {"points", "total"}

    def is_numeric(self, column: int) -> bool:
        cells = [row.cells[column] for row in self.rows if row.cells[column] != ""]
        return column > 0 and all(isinstance(cell, int | Figure) for cell in cells)


class Chart(Struct, frozen=True):
    # Each side's running score, as (step, score) points.
    lines: dict[str, list[tuple[int, int]]]
    # The score at which a line is ruled across.
    target: int | None
    # What is counted along the bottom, and what the lines show.
    step: str = "Hand"
    title: str = "Running scores, hand by hand"


Block = Text | Heading | Bullets | Table | Chart


class Report(Struct, frozen=True):
    # What people read.
    blocks: list[Block]
    # What --json prints.
    data: dict[str, Any] = {}


def exact(number: "int | Fraction") -> int | float:
    if number == int(number):
        return int(number)
    return float(number)


def figure(number: "int | Fraction") -> Cell:
    if number == int(number):
        return int(number)
    return Figure(f"{float(number):.2f}")


def money(pennies: int, currency: str = "") -> Figure:
    """A stake in cents does not say whose they are, so its sums have no sign."""
    sign = "-" if pennies < 0 else ""
    whole, hundredths = divmod(abs(pennies), 100)
    return Figure(f"{sign}{sign_of(currency)}{whole}.{hundredths:02}")


def total_of(terms: list[tuple[int, str]]) -> str:
    """A score with its sum: 25 (gin) + 20 (Bob's 20) = 45."""
    (total, why), *others = terms
    shown = f"{total} ({why})"
    if not others:
        return shown
    for points, why in others:
        sign = "-" if points < 0 else "+"
        shown += f" {sign} {abs(points)} ({why})"
        total += points
    return f"{shown} = {total}"
