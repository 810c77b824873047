"""Selectors: how a rule file points at cards, as "ace", "black 3", "QS" or "wild"."""

from functools import cache

from msgspec import Struct

from scorekeeper.cards.card import ACE, JOKER, Card, Style
from scorekeeper.cards.notation import notation
from scorekeeper.errors import Unreadable
from scorekeeper.wording import did_you_mean

CLASSES = ("ace", "pip", "ten", "court", "joker", "wild")


class Selector(Struct, frozen=True):
    """Where two selectors pick the same card, the more `exact` one decides."""

    exact: int
    ranks: tuple[int, ...] = ()
    suits: tuple[str, ...] = ()
    wild: bool = False

    def picks(self, card: Card, wild: bool = False) -> bool:
        if self.wild:
            return wild
        return (card.rank in self.ranks or not self.ranks) and (
            card.suit in self.suits or not self.suits
        )


@cache
def selector(text: str, style: Style) -> Selector:
    words = " ".join(text.lower().replace("_", " ").replace("-", " ").split())
    classes = {
        "pip": Selector(1, tuple(range(2, 10))),
        "ace": Selector(1, (ACE,)),
        "ten": Selector(1, (10,)),
        "court": Selector(0, style.courts),
        "wild": Selector(6, wild=True),
        "joker": Selector(7, (JOKER,)),
    }
    if words in classes:
        return classes[words]
    reader = notation(style)
    if words in reader.suits and words not in reader.ranks:
        return Selector(2, suits=(reader.suits[words],))
    colour, _, rest = words.partition(" ")
    coloured = tuple(suit.letter for suit in style.suits if suit.colour == colour)
    if coloured and rest in reader.ranks:
        return Selector(4, (reader.ranks[rest],), coloured)
    match [reader.named(word) for word, _ in reader.words(words)]:
        case [[card]] if card.rank == JOKER:
            return Selector(8 if card.suit else 7, (JOKER,), (card.suit,) if card.suit else ())
        case [[card]]:
            return (
                Selector(5, (card.rank,), (card.suit,)) if card.suit else Selector(3, (card.rank,))
            )
    raise Unreadable(
        f'"{text}" picks no cards.{did_you_mean(text, (*CLASSES, "low_ace"))} '
        f"Use {', '.join(CLASSES)}, a rank, a suit, or a card such as {style.example}."
    )
