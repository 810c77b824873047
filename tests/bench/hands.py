"""How long the solver takes over one hand, beside RLCard and OpenSpiel.

Every timed hand is freshly dealt. The solver remembers melds, never hands, so each figure is
taken once other hands have been played, and `dealt` also gives the first hands under each game.
"""

import gc
import time

from bench.commands import row

from scorekeeper import best_arrangement, check_meld, load_rules, parse_cards
from scorekeeper.cards.card import codes
from scorekeeper.rules import library
from scorekeeper.rules.deck import deck_of, with_each_wild

RANKS = "A23456789TJQK"
# Ours and a peer's are timed in turn, so many hands at a time, to share the machine's moods.
BATCH = 100


def count_alone(hand, rules):
    return best_arrangement(hand, rules).deadwood


def whole_answer(hand, rules):
    """The count, melds and loose cards, as `rummy deadwood` gets them."""
    return best_arrangement(hand, rules).best().deadwood


def side_by_side(*contestants):
    """For each (function, its arguments for each hand): microseconds a hand, and its answers."""
    hands = len(contestants[0][1])
    seconds = [0.0] * len(contestants)
    answers = [[] for _ in contestants]
    for first in range(0, hands, BATCH):
        for place, (function, arguments) in enumerate(contestants):
            batch = arguments[first : first + BATCH]
            start = time.process_time()
            found = [function(*each) for each in batch]
            seconds[place] += time.process_time() - start
            answers[place] += found
    return [each / hands * 1e6 for each in seconds], answers


class Gin:
    """Gin hands, and the peers that count them."""

    def __init__(self, rng):
        import pyspiel
        from rlcard.games.base import Card
        from rlcard.games.gin_rummy.utils import melding, utils

        def rlcard(hand):
            clusters = melding.get_best_meld_clusters(hand)
            return utils.get_deadwood_count(hand, clusters[0] if clusters else [])

        self.rng, self.rules, self.rlcard = rng, load_rules("gin"), rlcard
        self.spiel = pyspiel.gin_rummy.GinRummyUtils(13, 4, 10)
        self.pack = deck_of(self.rules).pack.cards()
        self.numbers, self.rlcards = {}, {}
        for card in self.pack:
            self.numbers[card] = self.spiel.card_int(RANKS[card.rank - 1] + card.suit.lower())
            self.rlcards[card] = Card(card.suit, RANKS[card.rank - 1])

    def shown_down(self):
        """Ten cards after some greedy draws and discards, chosen by the peer."""
        stock = self.rng.sample(self.pack, 10 + self.rng.randint(4, 16))
        hand = stock[:10]

        def count_without(discard):
            return self.spiel.min_deadwood([self.numbers[c] for c in hand if c != discard])

        for card in stock[10:]:
            hand.append(card)
            hand.remove(min(hand, key=count_without))
        return hand

    def dense(self, ranks, suits):
        low, chosen = self.rng.randint(1, 14 - ranks), self.rng.sample("CDHS", suits)
        block = [c for c in self.pack if low <= c.rank < low + ranks and c.suit in chosen]
        return self.rng.sample(block, 10)

    def by_rlcard(self, hands):
        return self.rlcard, [([self.rlcards[card] for card in hand],) for hand in hands]

    def by_spiel(self, hands):
        return self.spiel.min_deadwood, [([self.numbers[c] for c in hand],) for hand in hands]


def gin(rng):
    game = Gin(rng)
    deals = {
        "shown down": game.shown_down,
        "3 ranks in 4 suits": lambda: game.dense(3, 4),
        "4 ranks in 3 suits": lambda: game.dense(4, 3),
    }
    for _ in range(1000):
        whole_answer(game.shown_down(), game.rules)
    row("Hands", "count µs", "whole µs", "RLCard", "OpenSpiel", "RLCard/whole", "OpenSpiel/count")
    for name, deal in deals.items():
        hands = [deal() for _ in range(2000)]
        ours = [(hand, game.rules) for hand in hands]
        (count, whole, rlcard, spiel), answers = side_by_side(
            (count_alone, ours), (whole_answer, ours), game.by_rlcard(hands), game.by_spiel(hands)
        )
        assert all(each == answers[0] for each in answers)
        row(name, count, whole, rlcard, spiel, f"{rlcard / whole:.2f}", f"{spiel / count:.2f}")


def bundled(players):
    """Each game's name and rules, with a wild rank or an upcard told where it takes one."""
    for name in library.bundled_files():
        ruleset = library.load_ruleset(name)
        possible = with_each_wild(ruleset.at(getattr(ruleset.base.players, players)))
        yield name, possible[len(possible) // 2]


def dealt(rng, games=None, hands=300, earlier=1500):
    """The later hands are many, so that one pause to collect garbage does not make the figure."""
    game = Gin(rng)
    shown_down = [game.shown_down() for _ in range(earlier)]
    row("Game", "cards", f"first {hands}: x RLCard", f"after {earlier}: µs", "x RLCard")
    for name, rules in bundled("min"):
        if games and name not in games:
            continue
        # A table plays one game, so a search for garbage should not cross the other games' melds.
        gc.collect()
        gc.freeze()
        stock, size = deck_of(rules).playable, rules.pack.hand_size or 13
        deals = [(rng.sample(stock, size), rules) for _ in range(2 * earlier)]
        peer = game.by_rlcard(shown_down[:hands])
        (first, first_peer), _ = side_by_side((whole_answer, deals[:hands]), peer)
        for deal in deals[hands:earlier]:
            whole_answer(*deal)
        peer = game.by_rlcard(shown_down)
        (later, later_peer), _ = side_by_side((whole_answer, deals[earlier:]), peer)
        row(name, size, first / first_peer, later, later / later_peer)
    gc.unfreeze()


def wilds(rng, hands=300):
    """Hands of 20 from few ranks and suits, with anything from no wild cards to all of them."""
    results = []
    for name, rules in bundled("max"):
        deck = deck_of(rules)
        wild = [card for card in deck.playable if deck.is_wild(card)]
        plain = [card for card in deck.playable if not deck.is_wild(card)]
        suits = {suit: place / 4 for place, suit in enumerate(deck.pack.suits)}
        for _ in range(hands):
            rank, spread = rng.randint(1, 13), rng.choice([0.1, 3, 6, 30])
            by_suit = rng.choice([0, 4, 30])
            plain.sort(
                key=lambda c: (
                    abs(c.rank - rank) + rng.random() * spread + by_suit * suits.get(c.suit, 0)
                )
            )
            cards = [*rng.sample(wild, rng.randint(0, len(wild))), *plain][:20]
            (micros,), _ = side_by_side((whole_answer, [(cards, rules)]))
            results.append((micros / 1e3, f"{name}: {codes(cards)}"))
    results.sort()
    row("20-card hands", "median ms", "99.9% ms", "worst ms", "the worst")
    (middle, _), (nearly_worst, _) = results[len(results) // 2], results[-len(results) // 1000]
    row(len(results), middle, nearly_worst, *results[-1])


def functions(rng):
    """The Python functions, on few cards and on many."""
    rules = load_rules("british")
    pack = deck_of(rules).pack.cards()
    row("Python, two packs", "parse_cards µs", "check_meld µs", "best_arrangement µs")
    for size in (7, 70):
        hands = [(rng.sample(pack, size), rules) for _ in range(200)]
        typed = [(codes(cards), rules) for cards, _ in hands]
        micros, _ = side_by_side((parse_cards, typed), (check_meld, hands), (whole_answer, hands))
        row(f"{size} cards", *micros)
