"""The best arrangement of a hand: its melds, lay-offs and discard, all chosen together."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations

from msgspec import Struct
from msgspec.structs import replace

from scorekeeper import limits
from scorekeeper.cards.card import Card
from scorekeeper.errors import Unreadable
from scorekeeper.referee.board import Board
from scorekeeper.referee.kinds import kinds_of
from scorekeeper.referee.melds import Meld, check_lay_off, check_meld, require_meld
from scorekeeper.referee.moves import Moves
from scorekeeper.referee.requirements import names_of, pair_off, spelled_out
from scorekeeper.referee.search import IMPOSSIBLE, Search, Tables, Way
from scorekeeper.rules.deck import deck_of
from scorekeeper.rules.schema import Rules

# The readings of one meld. There are several only where a wild could stand for different cards.
Readings = tuple[Meld, ...]


class Position(Struct, frozen=True):
    """Cards to arrange.

    They may be added to the melds `onto`. `laid` are the player's own melds, already shown.
    The kinds in `needs` must be among their melds. Without `melding`, they only lay off.
    """

    cards: Sequence[Card]
    rules: Rules
    onto: Sequence[Readings] = ()
    laid: Sequence[Readings] = ()
    needs: Sequence[str] = ()
    discard: bool = False
    melding: bool = True


class LayOff(Struct, frozen=True):
    cards: tuple[Card, ...]
    onto: int
    becomes: Readings


class Layout(Struct, frozen=True):
    deadwood: int
    melds: tuple[Readings, ...]
    lay_offs: tuple[LayOff, ...]
    loose: tuple[Card, ...]
    discard: Card | None


class _Plan:
    """One solved search over a position, which can then spell out its arrangements as cards."""

    def __init__(self, position: Position, hopeful: bool, going_out: bool, forfeit: int) -> None:
        self.position, self.forfeit = position, forfeit
        self.board = board = Board(position.cards, position.rules)
        moves = Moves(board, hopeful)
        kinds = [kind for kind in kinds_of(position.rules) if going_out or not kind.kind.going_out]
        slots = [self._discards()] if position.discard else []
        for readings in position.onto:
            slots.append(
                self._ordered({0, *(m for meld in readings for m in moves.lay_offs(meld))})
            )
        for name in position.needs:
            found: set[int] = set()
            for kind in (kind for kind in kinds if name in kind.names):
                found.update(moves.melds(kind, splitting=position.melding))
                if kind.shape == "run" and kind.max_wilds == 0:
                    found.update(moves.pure_runs(kind))
            slots.append(self._ordered(found))
        melds: set[int] = set()
        for kind in kinds if position.melding else ():
            if kind.shape == "wilds":
                slots += [[*moves.melds(kind), 0]] * (len(board.wilds) // kind.min_size)
            else:
                melds.update(moves.melds(kind))
        self.start = board.start
        if position.rules.melds.one_set_a_rank:
            sets = {meld.faces[0].rank for meld, *_ in position.onto if meld.shape == "set"}
            self.start -= sum(board.tokens.get(rank, 0) for rank in sets)
        self.search = Search(Tables(board, melds, hopeful), slots)
        self.weight = self.search.solve(self.start)
        self.deadwood = self.weight // board.scale + forfeit
        self.merit = (self.deadwood, self.weight)

    def _ordered(self, moves: set[int]) -> list[int]:
        return sorted(moves, key=self.board.promise)

    def _discards(self) -> list[int]:
        dearest_first = sorted(self.position.cards, key=self.board.weight, reverse=True)
        return [*dict.fromkeys(self.board.packed([card]) for card in dearest_first)]

    def layouts(self, most: int | None) -> Iterator[Layout]:
        budget = self.weight if most is None else (most - self.forfeit + 1) * self.board.scale - 1
        return map(self._layout, self.search.ways(self.start, budget))

    def _layout(self, way: Way) -> Layout:
        board, position, rules = self.board, self.position, self.position.rules
        left = self.start - sum(way)
        loose = [*board.naturals_in(left), *board.wilds_left(left)]
        named = Counter(board.named_wilds_in(sum(way)))
        wilds = [*(Counter(board.wilds) - Counter(loose) - named).elements()]
        groups = []
        for move in way:
            themselves = board.named_wilds_in(move)
            others = [wilds.pop() for _ in range(board.wilds_in(move) - len(themselves))]
            groups.append([*board.naturals_in(move), *themselves, *others])
        discard = groups.pop(0)[0] if position.discard else None
        lay_offs = tuple(
            LayOff(tuple(cards), index, check_lay_off(cards, onto, rules).readings)
            for index, (cards, onto) in enumerate(zip(groups, position.onto, strict=False))
            if cards
        )
        groups = [cards for cards in groups[len(position.onto) :] if cards]
        required = len(position.needs)
        melds = [_readings(cards, rules) for cards in groups]
        melds[required:] = _joined(melds[required:], rules)
        loose.sort(key=lambda card: (-board.weight(card), -card.rank, card.suit))
        deadwood = sum(map(board.deck.value, loose)) + self.forfeit
        return Layout(deadwood, tuple(melds), lay_offs, tuple(loose), discard)


def _readings(cards: Sequence[Card], rules: Rules) -> Readings:
    return check_meld(cards, rules, keep_order=False).readings


def _joined(melds: list[Readings], rules: Rules) -> list[Readings]:
    """The search cuts long melds short. Players would lay them down whole."""
    melds = sorted(melds, key=lambda readings: readings[0].faces[0].rank)
    for (i, (first, *_)), (j, (second, *_)) in combinations(enumerate(melds), 2):
        a, b = first.faces[0], second.faces[0]
        alike = a.suit == b.suit if first.shape == "run" else a.rank == b.rank
        if first.shape != second.shape or not alike:
            continue
        if whole := _readings(first.cards + second.cards, rules):
            return _joined([*melds[:i], whole, *melds[i + 1 : j], *melds[j + 1 :]], rules)
    return melds


def _plans(position: Position, hopeful: bool = False) -> list[_Plan]:
    """A search for each way of meeting `scoring.first_melds`, as far as one can be better."""
    rules, laid = position.rules, position.laid
    firsts = spelled_out(rules.scoring.first_melds) if position.melding else []
    counts = [deck_of(rules).count(readings[0].cards) for readings in laid]
    order = sorted(range(len(laid)), key=lambda index: -counts[index])
    plans: list[_Plan] = []
    for reached in range(len(firsts), -1, -1):
        whole = reached == len(firsts)
        names = [*(Counter(position.needs) | Counter(firsts[:reached])).elements()]
        shown = pair_off(len(names), len(laid), lambda n, h: names[n] in names_of(laid[order[h]]))  # noqa: B023
        forfeit = 0 if whole else sum(counts) - sum(counts[order[h]] for h in shown.values())
        needs = [name for index, name in enumerate(names) if index not in shown]
        stage = replace(position, needs=needs, melding=whole and position.melding)
        plan = _Plan(stage, hopeful, going_out=False, forfeit=forfeit)
        if plan.weight and any(kind.kind.going_out for kind in kinds_of(rules)):
            out = _Plan(stage, hopeful, going_out=True, forfeit=forfeit)
            plan = plan if out.weight else out
        if plan.weight < IMPOSSIBLE:
            plans.append(plan)
            if not plan.weight + forfeit:
                break
    return sorted(plans, key=lambda plan: plan.merit)


class Solution:
    """A position, solved. With `strict`, a missing suit that could lower the count is refused."""

    def __init__(self, position: Position, strict: bool = True) -> None:
        if len(position.cards) > limits.CARDS:
            raise Unreadable(f"That is too many cards: the limit is {limits.CARDS}.")
        self.plans = _plans(position)
        deck = deck_of(position.rules)
        bare = [c for c in position.cards if deck.pack.lacks_suit(c) and not deck.is_wild(c)]
        hoped = _plans(position, hopeful=True) if strict and bare else []
        if hoped and (not self.plans or hoped[0].merit < self.plans[0].merit):
            loose = [card for card in self.best().loose if card in bare] if self.plans else []
            raise deck.ask_suit(_likeliest_to_run(loose or bare, position.cards), "what melds")

    @property
    def possible(self) -> bool:
        """False when the melds that the position `needs` cannot be made."""
        return bool(self.plans)

    @property
    def deadwood(self) -> int:
        return self.plans[0].deadwood

    def best(self) -> Layout:
        return next(self.plans[0].layouts(None))

    def layouts(self, most: int) -> Iterator[Layout]:
        """Every arrangement that counts `most` or less. Some may come up twice."""
        return (layout for plan in self.plans for layout in plan.layouts(most))


def _likeliest_to_run(bare: Sequence[Card], cards: Sequence[Card]) -> Card:
    ranks = {card.rank for card in cards}
    return max(bare, key=lambda card: len(ranks & {card.rank - 1, card.rank + 1}))


class Arrangement:
    """The least `deadwood`. The melds that reach it are spelled out when first asked for."""

    __slots__ = ("_position", "_solved", "deadwood")

    def __init__(self, deadwood: int, position: Position, solved: Solution | None = None) -> None:
        self.deadwood, self._position = deadwood, position
        self._solved: Solution | Layout | None = solved

    @property
    def layout(self) -> Layout:
        if not isinstance(self._solved, Layout):
            self._solved = (self._solved or Solution(self._position)).best()
        return self._solved

    @property
    def melds(self) -> list[Meld]:
        return [readings[0] for readings in self.layout.melds]

    @property
    def lay_offs(self) -> list[Card]:
        return [card for lay_off in self.layout.lay_offs for card in lay_off.cards]

    @property
    def loose(self) -> list[Card]:
        return list(self.layout.loose)


@lru_cache(maxsize=64)
def _whole_pack(rules: Rules) -> Tables | None:
    """One pack has so few natural melds that a single table of them serves every hand."""
    deck, kinds = deck_of(rules), kinds_of(rules)
    special = rules.scoring.first_melds or rules.melds.one_set_a_rank
    if deck.pack.copies > 1 or special or any(kind.kind.going_out for kind in kinds):
        return None
    board = Board([card for card in deck.pack.faces() if not deck.is_wild(card)], rules)
    moves = Moves(board)
    return Tables(board, {meld for kind in kinds for meld in moves.melds(kind)})


def best_arrangement(
    cards: Sequence[Card], rules: Rules, onto: Sequence[Sequence[Card]] = ()
) -> Arrangement:
    """The arrangement of `cards` with the least count, laying off `onto` these melds."""
    if not onto and (tables := _whole_pack(rules)):
        board = tables.board
        try:
            state = sum(map(board.unit.__getitem__, cards))
        except KeyError:  # A wild or a bare rank: this hand needs a board of its own.
            pass
        else:
            return Arrangement(Search(tables).solve(state) // board.scale, Position(cards, rules))
    position = Position(cards, rules, [require_meld(meld, rules) for meld in onto])
    solved = Solution(position)
    return Arrangement(solved.deadwood, position, solved)


def lay_off_all(cards: Sequence[Card], onto: Sequence[Readings], rules: Rules) -> Layout:
    """As many of the cards as will go onto these melds. What is `loose` fits nowhere."""
    return Solution(Position(cards, rules, onto, melding=False)).best()


def extended(table: Sequence[Readings], layout: Layout) -> list[Readings]:
    """The melds on the table once the layout's lay-offs have been added."""
    grown = {lay_off.onto: lay_off.becomes for lay_off in layout.lay_offs}
    return [grown.get(index, readings) for index, readings in enumerate(table)]
