"""The keys for how a hand is scored."""

from typing import Annotated as Key
from typing import Any, Literal

from msgspec import Meta

from scorekeeper.rules.schema.table import KeyTable, says


def _as_key(name: str) -> str:
    return "-".join(name.lower().replace("_", " ").split())


ROLES = {
    "caller": "the caller",
    "lowest": "whoever has the lowest count",
    "undercutters": "each player whose count is the caller's or less",
    "rest": "each player who is neither the caller nor the lowest",
    "others": "each of the others",
    "holder": "the player who has it",
    "nobody": "nobody",
}
Role = Literal["caller", "lowest", "undercutters", "rest", "others", "holder", "nobody"]


def _roles(sentence: str) -> Meta:
    choices: dict[str, Any] = {role: sentence.format(who) for role, who in ROLES.items()}
    return says(**choices)


class Payment(KeyTable, frozen=True):
    """What each payer pays each payee at the end of a hand."""

    after: Key[
        tuple[Literal["stands", "beaten", "stock-out"], ...],
        says("It is made only when the hand ends as: {}.", "It is made however the hand ends."),
    ] = ()
    calls: Key[tuple[str, ...], says("It is made only for {}.")] = ()
    for_each: Key[str, says("Its units are paid for each {} that a player has.")] = ""
    payer: Key[Role, _roles("It is paid by {}.")] = "others"
    payee: Key[Role, _roles("It is paid to {}.")] = "nobody"
    points: Key[int, says("Points paid: {}.")] = 0
    units: Key[int, says("Units paid: {}. Those paid to nobody go in the pool.")] = 0

    @property
    def call_names(self) -> list[str]:
        return [_as_key(call) for call in self.calls]

    @property
    def tallied(self) -> str:
        return _as_key(self.for_each)


class ScoringRules(KeyTable, frozen=True):
    method: Key[
        Literal["collect", "penalty", "deduct", "compare", "none"],
        says(
            collect="The lowest count scores the difference from each other player.",
            penalty="Each player adds their own count, and the lowest score wins.",
            deduct="Each player subtracts their own count.",
            compare="Counts score no points: they only decide who wins the hand, and who pays.",
            none="Cards left in hand cost nothing.",
        ),
    ] = "collect"
    spared: Key[
        Literal["nobody", "caller", "lowest"],
        says(
            nobody="Even the winner of a hand is charged their count.",
            caller="A caller who is not beaten is not charged their count.",
            lowest="The winner of a hand is not charged their count, caller or not.",
        ),
    ] = "nobody"
    showdown: Key[
        bool,
        says(
            "At the end of a hand, held cards are melded before they are counted.",
            "Cards still held count in full, even if they could have been melded.",
        ),
    ] = False
    lay_offs: Key[bool, says("After the caller, each in turn lays off on the melds shown.")] = False
    first_melds: Key[
        dict[str, int], says("No other meld counts until a hand has, in this order, {}.", most=4)
    ] = {}
    low_ace_in_hand: Key[bool, says("An ace held with the 2 and 3 of its suit is low.")] = False
    cap: Key[int | None, says("No count is more than {}.")] = None
    melds: Key[bool, says("Each side scores the cards it has melded and laid off.")] = False
    zero_sum: Key[bool, says("What one player scores, the others lose.")] = False
    ties: Key[
        Literal["split", "each", "first"],
        says(
            split="Players tied for lowest split the score; odd points go to the dealer's left.",
            each="Players tied for lowest each collect in full.",
            first="Of players tied for lowest, only the first from the dealer's left collects.",
        ),
    ] = "split"
    tied_caller: Key[
        Literal["shares", "abstains", "loses"],
        says(
            shares="A caller tied for lowest is treated like anyone else.",
            abstains="A caller tied for lowest neither pays nor collects.",
            loses="A caller tied for lowest is beaten.",
        ),
    ] = "shares"
    undercut: Key[
        int,
        says("Beating the caller is worth {} more. Where nobody collects, the caller bears it."),
    ] = 0
    undercut_boxes: Key[int, says("Extra boxes for beating the caller: {}.", most=100)] = 0
    payments: dict[str, Payment | None] = {}
    stock_out: Key[
        Literal["scored", "void"],
        says(
            scored="If nobody goes out, the cards left are scored with no bonus.",
            void="If nobody goes out, the hand is void.",
        ),
    ] = "scored"
    foul: Key[
        int | None,
        says("A mistaken claim gives {} to each other player or, where low wins, to its maker."),
    ] = None

    @property
    def all_payments(self) -> dict[str, Payment]:
        """The payments that are switched on."""
        return {name: payment for name, payment in self.payments.items() if payment}

    @property
    def may_be_negative(self) -> bool:
        """Whether a side's score for a hand can be below nothing."""
        return self.method == "deduct" or self.zero_sum

    @property
    def pays_units(self) -> bool:
        return any(payment.units for payment in self.all_payments.values())
