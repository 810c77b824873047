"""Who "I" and "we" are at this keyboard. The prompt keeps it in mind; it is never saved."""

from pathlib import Path

from scorekeeper.cli.output import say
from scorekeeper.cli.prompt import follow_up
from scorekeeper.cli.prompt.keyboard import Ask
from scorekeeper.cli.session import Session
from scorekeeper.cli.talk import speakers
from scorekeeper.reports.document import Text
from scorekeeper.scoring.game import Game
from scorekeeper.scoring.seating import members
from scorekeeper.wording import listing


class Speaker:
    def __init__(self, session: Session, ask: Ask) -> None:
        self.session = session
        self.ask = ask
        # The speaker is one of these. "We" does not tell which partner is typing.
        self.people: list[str] = []
        # The game in which that was learned.
        self.learned_in: Path | None = None

    def side_in(self, game: Game) -> str:
        """Empty if it is not known, as when partners have changed since."""
        seated = [person for person in self.people if person in game.side_of]
        sides = {game.side_of[person] for person in seated}
        # Within one game, a partner who is missing has only been replaced.
        is_same_table = seated == self.people or self.learned_in == self.session.game
        if len(sides) == 1 and is_same_table:
            return sides.pop()
        return ""

    def is_one_of(self, side: str) -> None:
        self.people, self.learned_in = members(side), self.session.game

    def heed(self, line: str, game: Game) -> None:
        """Take note of a line that shows who is speaking."""
        side = speakers.side_speaking(line, game)
        if side and side != self.side_in(game):
            self.is_one_of(side)
            if len(members(side)) > 1:
                say([Text(f'From here, "we" means {side}.', "quiet")])

    def find_out(self, game: Game) -> None:
        if self.side_in(game) not in game.dealt_in:
            question = f"{speakers.who_speaks(game)}: {listing(game.dealt_in, 'or')}?"
            hint = "One name will do. It is asked only once."
            self.is_one_of(follow_up.one_of(game.dealt_in, question, hint, game, self.ask))
