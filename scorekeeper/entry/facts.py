"""Facts about a whole hand: its wild rank, its upcard and its dealer."""

from collections.abc import Sequence

from msgspec import Struct

from scorekeeper.cards.notation import read_card
from scorekeeper.cards.selectors import selector
from scorekeeper.entry.clauses import Typed
from scorekeeper.errors import Illegal, Missing
from scorekeeper.rules.deck import deck_of, with_wild
from scorekeeper.rules.schema import Rules
from scorekeeper.scoring.entries import Hand
from scorekeeper.scoring.game import Game
from scorekeeper.scoring.points import is_void


class Facts(Struct, frozen=True):
    """`hand` has the facts but no players yet. `limit` is the upcard's, if it sets one."""

    hand: Hand
    rules: Rules
    limit: int | None


def facts_asked(rules: Rules) -> list[str]:
    """The facts that a hand under these rules may need."""
    has_upcard = rules.upcard.sets_limit or rules.upcard.multiplier
    return ["wild"] * deck_of(rules).wild_is_chosen + ["upcard"] * bool(has_upcard)


def read_facts(typed: Typed, game: Game, playing: Sequence[str]) -> Facts:
    rules, facts = game.rules(), typed.facts
    asked, dealer = facts_asked(rules), facts.get("dealer", "")
    for fact, key in (("wild", "wilds.rank"), ("upcard", "upcard.sets_limit")):
        if fact in facts and fact not in asked:
            raise Illegal(f"Hands of {rules.title} have no {fact}=. Leave it out.", key)
    if dealer and game.side_of[dealer] not in (*playing, *game.playing):
        raise Illegal(f"{dealer} is not playing, so cannot have dealt.")
    if "wild" in facts:
        rules = with_wild(rules, facts["wild"])
    wild = rules.wilds.rank or "" if "wild" in facts else ""
    if "upcard" not in facts:
        if "upcard" in asked and not is_void(typed.ending, rules):
            raise Missing("Which card was turned up? Add it, as in upcard=4S.", "upcard")
        return Facts(Hand(dealer=dealer, wild=wild), rules, None)

    deck = deck_of(rules)
    card = read_card(facts["upcard"], deck.pack)
    deck.pack.verify([card])
    picking = [text for text in rules.upcard.multiplier if deck.is_any(card, [text])]
    exact = max(picking, key=lambda text: selector(text, deck.style).exact, default="")
    multiplier = rules.upcard.multiplier.get(exact, 1)
    hand = Hand(dealer=dealer, wild=wild, upcard=card.code, multiplier=multiplier)
    return Facts(hand, rules, deck.value(card) if rules.upcard.sets_limit else None)
