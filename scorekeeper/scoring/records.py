"""Players' records across games."""

from collections import Counter, defaultdict
from fractions import Fraction
from itertools import permutations

from scorekeeper.scoring.game import Game
from scorekeeper.scoring.seating import folded, members
from scorekeeper.scoring.settlement import unit_of, winnings


class Record:
    def __init__(self, name: str) -> None:
        self.name = name
        self.games = self.wins = self.hands = self.counted = 0
        self.money: dict[str, Fraction] = defaultdict(Fraction)
        # How many finished games this player ended ahead of each other one.
        self.ahead_of: Counter[str] = Counter()

    @property
    def average_count(self) -> float | None:
        return round(self.counted / self.hands, 1) if self.hands else None


class Records:
    """Takes one game at a time, so that a thousand need no more memory than one."""

    def __init__(self) -> None:
        self.games = 0
        self.players: dict[str, Record] = {}

    def add(self, game: Game) -> None:
        self.games += 1
        records = {name: [*map(self._of, members(name))] for name in game.sides}
        results = [row.result.counts for row in game.hands if row.result]
        for name, side in records.items():
            counts = [result[name] for result in results if name in result]
            for record in side:
                record.games += 1
                record.wins += name in game.winners
                record.hands += len(counts)
                record.counted += sum(counts)
        if game.over:
            unit = unit_of(game)
            for person, amount in winnings(game).items():
                self._of(person).money[unit.currency] += amount * unit.amount
            places = {name: _place(game, name) for name in game.sides}
            for first, second in permutations(places, 2):
                for record in records[first] if places[first] > places[second] else ():
                    record.ahead_of.update(other.name for other in records[second])

    def _of(self, person: str) -> Record:
        key = folded(person)
        return self.players.get(key) or self.players.setdefault(key, Record(person))


def _place(game: Game, name: str) -> tuple[bool, int, int]:
    """Higher is better: winning, then lasting longer, then the score."""
    last = next((row.number for row in reversed(game.hands) if name in row.points), 0)
    return name in game.winners, last, game.final(name) * game.ruleset.base.favour
