"""The cards on the table: which exist, and how many of each."""

from collections import Counter
from collections.abc import Iterable, Iterator

from msgspec import Struct

from scorekeeper.cards.card import JOKER, Card, Style
from scorekeeper.errors import Unreadable
from scorekeeper.wording import counted


class Pack(Struct, frozen=True):
    """`ranks` come in every suit, in the order they run; `unsuited` ranks come in none."""

    style: Style
    ranks: tuple[int, ...]
    suits: tuple[str, ...]
    unsuited: tuple[int, ...]
    copies: int
    jokers: int

    def faces(self) -> Iterator[Card]:
        """Each different card once, jokers aside."""
        for rank in self.ranks:
            yield from (self.style.card(rank, suit) for suit in self.suits)
        yield from map(self.style.card, self.unsuited)

    def cards(self) -> list[Card]:
        return [*self.faces()] * self.copies + [self.style.card(JOKER)] * self.jokers

    def lacks_suit(self, card: Card) -> bool:
        """Whether a card that has a suit was typed without it."""
        return not card.suit and card.rank in self.ranks

    def could_be(self, card: Card) -> list[Card]:
        if self.lacks_suit(card):
            return [self.style.card(card.rank, suit) for suit in self.suits]
        return [card]

    def holds(self, card: Card) -> int:
        """How many cards answer to this one. A bare rank answers for all its suits."""
        if card.rank == JOKER:
            return (self.jokers + 1) // 2 if card.suit else self.jokers
        if card.suit:
            return self.copies if card.rank in self.ranks and card.suit in self.suits else 0
        if card.rank in self.ranks:
            return self.copies * len(self.suits)
        return self.copies if card.rank in self.unsuited else 0

    def verify(self, cards: Iterable[Card]) -> None:
        """Refuse cards that could not all have come from this pack."""
        named = Counter(self.style.card(card.rank, card.suit) for card in cards)
        by_rank = Counter(self.style.card(card.rank) for card in named.elements())
        for card, times in (*named.items(), *by_rank.items()):
            if times > self.holds(card):
                raise self._too_many(card, times)

    def _too_many(self, card: Card, times: int) -> Unreadable:
        held = self.holds(card)
        if card.rank == JOKER:
            jokers = counted(held or "no", f"{card.suit} joker".strip())
            return Unreadable(f"The pack has {jokers}; you named {times}.", "pack.jokers")
        if held:
            reason = f"{card.symbol} is named {times} times, but the pack holds only {held}."
            return Unreadable(f"{reason} Check the cards and type them again.", "pack.copies")
        if card.rank in self.unsuited:
            bare = self.style.card(card.rank)
            return Unreadable(f"{bare} has no suit in this pack: type {bare}.", "pack.unsuited")
        key = "pack.suits" if card.rank in self.ranks else "pack.ranks"
        return Unreadable(f"There is no {card.symbol} in this pack.", key)
