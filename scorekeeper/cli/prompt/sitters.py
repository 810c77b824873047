"""Who sits out the next hand. The prompt keeps it in mind; only the hand itself is saved."""

from collections.abc import Sequence
from pathlib import Path

from scorekeeper.cli.output import complain, say
from scorekeeper.cli.session import Session
from scorekeeper.cli.talk.gist import gist_of, sides_named
from scorekeeper.cli.talk.line import Meaning
from scorekeeper.cli.talk.trying import hand_of, stands
from scorekeeper.errors import Illegal
from scorekeeper.reports.document import Text
from scorekeeper.scoring.game import Game
from scorekeeper.scoring.seating import folded
from scorekeeper.wording import listing


class Sitters:
    def __init__(self, session: Session) -> None:
        self.session = session
        # Those who were said to be sitting out.
        self.sides: list[str] = []
        # The game that it was said of, and how many hands that had then.
        self.said_at: tuple[Path | None, int] = (None, 0)

    def of(self, game: Game | None) -> list[str]:
        if game is None or self.said_at != (self.session.game, len(game.hands)):
            return []
        return [side for side in self.sides if side in game.playing]

    def heed(self, meaning: Meaning, game: Game) -> bool:
        """Take note of a line that is about sitting out. False if it is about something else."""
        for side in meaning.sitters:
            self._sit_out(side, game)
        # `Bev's back` and `deal Bev in` need no buy-in or seat if she was only sitting out.
        if meaning.arguments[:1] in (["buy-in"], ["join"]):
            for side in self._away(game):
                if folded(side) == folded(" ".join(meaning.arguments[1:])):
                    self.sides = [each for each in self.sides if each != side]
                    say([Text(f"{side} plays the next hand.")])
                    return True
        return bool(meaning.sitters)

    def passing_the_deal(self, game: Game) -> list[str]:
        """The command that passes it on, if the dealer is to sit out."""
        away = self.of(game)
        if game.side_of.get(game.dealer) not in away:
            return []
        return ["dealer", game.next_after(game.dealer, without=away)]

    def _away(self, game: Game) -> list[str]:
        """Those who are to sit out, or who sat out the last hand."""
        away = self.of(game)
        if game.hands and not game.over:
            away += [line.name for line in game.hands[-1].hand.players if line.sits_out]
        return [side for side in away if side in game.playing]

    def _sit_out(self, side: str, game: Game) -> None:
        away = [*dict.fromkeys([*self.of(game), side])]
        if game.over or side not in game.playing:
            complain(Illegal(f"{side} has no next hand to sit out."))
        elif side not in game.dealt_in:
            say([Text(f"{side} deals the next hand, and sits it out anyway.")])
        elif len(game.dealt_in) - len(away) < 2:
            complain(Illegal(f"With {listing(away)} sitting out, there is nobody to play against."))
        else:
            self.sides, self.said_at = away, (self.session.game, len(game.hands))
            say([Text(f"{side} sits out the next hand.")])


def with_sitters(text: str, sitters: Sequence[str], game: Game) -> str:
    """The hand with these sides sitting out, unless it shows that they played after all."""
    if not sitters:
        return text
    named = sides_named(gist_of(text, game), game)
    away = [f"{side} sits out" for side in sitters if side not in named]
    ways = ["; ".join([text, *away])]
    if not gist_of(text, game).says("i|me|im|ive|my|mine"):  # That is not whoever is away.
        ways.append(text)
    numbers = text.replace(", ", " ").split()
    if not named and len(numbers) + len(sitters) == len(game.dealt_in):
        for seat, side in enumerate(game.dealt_in):
            if side in sitters:
                numbers.insert(seat, "-")
        ways.insert(0, " ".join(numbers))
    for way in ways:
        if stands(way, game):
            return way
    return ways[0]


def dealt_in(text: str, sitters: Sequence[str], game: Game) -> list[str]:
    """Those who were to sit out, but play in this hand."""
    if not sitters or not stands(text, game):
        return []
    lines = hand_of(text, game).players
    return [line.name for line in lines if line.name in sitters and not line.sits_out]
