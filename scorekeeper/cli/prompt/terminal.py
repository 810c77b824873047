"""The prompt's loop on a terminal. Every change is made by running a command."""

import re
from contextlib import suppress

from scorekeeper.cli.main import run, would_save
from scorekeeper.cli.output import say, showable
from scorekeeper.cli.prompt import bare_numbers, hints
from scorekeeper.cli.prompt.between_hands import BetweenHands
from scorekeeper.cli.prompt.hand_interview import HandInterview
from scorekeeper.cli.prompt.keyboard import Keyboard
from scorekeeper.cli.prompt.last_line import LastLine
from scorekeeper.cli.prompt.making_sure import MakingSure
from scorekeeper.cli.prompt.running import game_of, run_line, run_meaning
from scorekeeper.cli.prompt.second_look import line_as_taken
from scorekeeper.cli.prompt.setting_up import SettingUp
from scorekeeper.cli.prompt.sitters import Sitters
from scorekeeper.cli.prompt.turn_interview import TurnInterview
from scorekeeper.cli.prompt.two_lines import lines_in
from scorekeeper.cli.session import Session
from scorekeeper.cli.setup import Setup
from scorekeeper.cli.talk.guide import can_deal
from scorekeeper.cli.talk.headlines import taken_from_pool
from scorekeeper.cli.talk.line import Meaning
from scorekeeper.cli.talk.meaning import meaning_of
from scorekeeper.cli.talk.small_talk import is_farewell, is_going_home
from scorekeeper.reports.document import Text
from scorekeeper.reports.text import harmless
from scorekeeper.scoring.game import Game
from scorekeeper.scoring.settlement import stake_of
from scorekeeper.wording import listing

WELCOME = "Type a hand, or Enter to be asked. `help` shows how; Ctrl-D leaves."
_FOR_THE_NIGHT = r"(?i)\b(?:(?:to)?night|a day|bed)\b"
_BOARD_REFRESH_SECONDS = 0.5


class TablePrompt:
    def __init__(self, session: Session) -> None:
        self.session = session
        # The game as it was last read, for the label and the bottom line.
        self.game: Game | None = None
        # The files of the games that have been played here for money.
        self.staked_games: list[str] = []
        self.keyboard = Keyboard()
        self.sitters = Sitters(session)
        self.making_sure = MakingSure(session, self.keyboard.ask, self.sitters)
        self.between_hands = BetweenHands(session, self.keyboard.ask)

    def play(self, setup: Setup) -> None:
        setting_up = SettingUp(self.session, self.keyboard.ask)
        try:
            setting_up.choose_game(setup)
        except (KeyboardInterrupt, EOFError):
            return
        if any(setting.startswith(bare_numbers.KEY) for setting in setting_up.terms.settings):
            self.making_sure.numbers_given_for = self.session.game
        say([Text(WELCOME, "quiet")])
        self.game = game_of(self.session)
        if self.game:
            self.making_sure.speaker.is_one_of(setting_up.speaker)
            for row in self.game.hands:
                self.keyboard.remember(harmless(row.hand.typed))
        if setting_up.first_hand:
            say([Text("That was a hand, so the game has started on the usual terms.")])
            self.keyboard.remember(setting_up.first_hand)
            self._run(setting_up.first_hand)
        while (line := self._next_line()) is not None:
            if line:
                self._run_each(line)
        say([Text("Everything is saved. `rummy play` picks it up again.", "quiet")])

    def _next_line(self) -> str | None:
        """A line to run, from the players or from their answers. None when they leave."""
        print()
        try:
            if self.game and (line := self.between_hands.line_to_run(self.game)):
                return line
            return self._read_line()
        except KeyboardInterrupt:
            return ""
        except EOFError:
            return None

    def _read_line(self) -> str | None:
        # A phone may record a hand while this waits, and the table must not type it again.
        refresh_seconds = _BOARD_REFRESH_SECONDS if self.session.board else 0
        line = self.keyboard.read_line(
            self._label, self._preview, self._completions, refresh_seconds
        )
        if is_farewell(line) or (self.game and is_going_home(line, self.game)):
            return None
        self.game = game_of(self.session)  # Another terminal may have moved it on.
        if not line and self.game and can_deal(self.game):
            return self._ask_each_player(self.game)
        return line

    def _label(self) -> str:
        if self.session.board:
            self.game = game_of(self.session)
        label = "rummy"
        if self.game and not self.game.over:
            label = f"Hand {len(self.game.hands) + 1}"
        if sitters := self.sitters.of(self.game):
            label += showable(harmless(f", without {listing(sitters)}"))
        return f"{label}> "

    def _preview(self, line: str) -> str:
        if self.game:
            line = line_as_taken(line, self.making_sure.speaker.side_in(self.game), self.game)
        return hints.preview(line, self.game, self.sitters.of(self.game))

    def _completions(self, before: str) -> list[str]:
        return hints.completions(before, self.game)

    def _run_each(self, line: str) -> None:
        lines = [line]
        if self.game:
            lines = lines_in(line, self.making_sure.speaker.side_in(self.game), self.game)
        for each in lines:
            self._run(each)
            if self.keyboard.slipped:
                break

    def _run(self, line: str) -> None:
        game, path = game_of(self.session), self.session.game
        meaning = meaning_of(line, game)
        if game is None:
            self._carry_out(meaning, game)
        elif meaning.arguments == ["turn"]:
            self._ask_about_turn(game)
        else:
            self._carry_out(self.making_sure.of(line, meaning, game), game)
        self.game = now = game_of(self.session)
        was_live = game is not None and not game.over and path == self.session.game
        if not (was_live and now and now.over):
            return
        if re.search(_FOR_THE_NIGHT, line):
            self.between_hands.ask_nothing_more(now)
        if stake_of(now):
            print()
            self._carry_out(Meaning(["settle"], headline=taken_from_pool(now)), now)

    def _carry_out(self, meaning: Meaning | None, game: Game | None) -> None:
        if meaning is None:
            self.keyboard.slipped = True
            self.making_sure.last_line = LastLine(failed=True)
            return
        path = str(self.session.game)
        if game and game.hands and stake_of(game) and path not in self.staked_games:
            self.staked_games.append(path)
        self.keyboard.slipped = run_meaning(meaning, self.session, game) != 0
        is_a_ruling = bool(meaning.arguments) and not would_save(meaning.arguments)
        failed = self.keyboard.slipped and not is_a_ruling
        self.making_sure.last_line = LastLine(meaning.arguments, failed)
        if meaning.arguments == ["settle"] and len(self.staked_games) > 1:
            say([Text(), Text("And for the whole evening:")])
            run(["settle", *self.staked_games], self.session)

    def _ask_each_player(self, game: Game) -> str:
        interview = HandInterview(game, self.keyboard.ask, self.sitters.of(game))
        try:
            return interview.run()
        except (KeyboardInterrupt, EOFError):
            return ""
        finally:
            self.keyboard.set_aside(interview.line)

    def _ask_about_turn(self, game: Game) -> None:
        interview = TurnInterview(game, self.session.pad(), self.keyboard.ask)
        with suppress(KeyboardInterrupt, EOFError):
            interview.run()
            if interview.told_something:
                run_line(interview.line, self.session, game)
            else:
                say([Text("Nothing was told, so there is nothing to rule on.")])
        if interview.told_something:
            self.keyboard.set_aside(interview.line)
