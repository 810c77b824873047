"""How one hand was scored."""

from collections.abc import Mapping

from msgspec import Struct

from scorekeeper.rules.schema.calls import Call
from scorekeeper.scoring.pool import Units

NO_CALL = Call()


class Transfer(Struct, frozen=True):
    """Units paid for a hand."""

    payer: str
    payee: str | None  # None is the pool.
    units: Units


class Result(Struct):
    """How one hand was scored."""

    # Each side's count, after the cap.
    counts: dict[str, int]
    # The amounts that add up to each side's points, with the reason for each.
    terms: dict[str, list[tuple[int, str]]]
    winners: list[str] = []
    # Who ended the hand, and with which call.
    caller: str | None = None
    call: Call = NO_CALL
    # Whether someone still in the hand had a better count than the caller.
    beaten: bool = False
    # Those who left the hand at a fixed count. They cannot win it.
    dropped: list[str] = []
    void: bool = False
    # Extra boxes that each side has earned, for the end of the game.
    boxes: dict[str, int] = {}
    # Those with the best count, from the dealer's left. With no counts, it is the caller.
    lowest: list[str] = []
    transfers: list[Transfer] = []
    # Those who made the same call at once, so that the hand is a draw.
    drawn: list[str] = []
    # Those who move on to their next stage.
    advancing: list[str] = []

    @property
    def outcome(self) -> str:
        """How the hand ended, as a payment names it."""
        if self.caller is None:
            return "stock-out"
        if self.beaten:
            return "beaten"
        if self.caller in self.winners:
            return "stands"
        return "tied"  # The caller abstains.

    @property
    def undercutters(self) -> list[str]:
        """Those whose count is the caller's or less."""
        counts = self.contenders
        if self.caller is None or self.caller not in counts:
            return []
        own = counts[self.caller]
        return [name for name, count in counts.items() if count <= own and name != self.caller]

    @property
    def contenders(self) -> Mapping[str, int]:
        """The counts of those who stayed in the hand."""
        if not self.dropped:
            return self.counts
        return {name: count for name, count in self.counts.items() if name not in self.dropped}

    def points(self) -> dict[str, int]:
        points = {}
        for name, terms in self.terms.items():
            total = 0
            for amount, _ in terms:
                total += amount
            points[name] = total
        return points

    def add_boxes(self, name: str, boxes: int) -> None:
        if boxes:
            self.boxes[name] = self.boxes.get(name, 0) + boxes

    def add(self, name: str, amount: int, why: str) -> None:
        if amount:
            self.terms[name].append((amount, why))
