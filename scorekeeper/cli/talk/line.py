"""A line typed at the prompt, and what it comes to."""

from collections.abc import Sequence

from msgspec import Struct

from scorekeeper.cli.main import command_name
from scorekeeper.cli.talk.guide import Advice
from scorekeeper.cli.talk.heard import Heard
from scorekeeper.cli.talk.trying import stands
from scorekeeper.scoring.game import Game

HELP = ["help"]


class PromptLine(Struct, frozen=True):
    """A line, in each of the forms that it is looked at in."""

    # As a command. If it starts with none, that is `hand`, or else a mistyped one.
    arguments: list[str]
    # What is said before any option.
    said: str
    # The same, without its chatter.
    plain: str
    options: list[str]

    @property
    def is_command(self) -> bool:
        """Whether it starts with a command other than `hand`."""
        if self.arguments[0] == "hand" or not self.said.startswith(self.plain):
            return False
        return command_name(self.arguments[0]) is not None


class Meaning(Struct, frozen=True):
    # The command to run. There is none if the line is not understood.
    arguments: list[str]
    # What to tell the players if there is no command, or if it is refused.
    advice: str = ""
    # The line was said in the players' own words, so the preview puts it in the program's.
    is_talk: bool = False
    # What the line probably means, for a terminal to offer. There is then no command.
    likely: Heard | None = None
    # The sides that are to sit out the next hand, for a terminal to keep in mind.
    sitters: tuple[str, ...] = ()
    # A sentence that answers the line, said before any command is run.
    reply: str = ""
    # A sentence that sums up what the command will show.
    headline: str = ""
    # A command that only looks, for a line that goes on to ask something.
    then: list[str] = []
    # The line is a hand, once a terminal has asked who "we" are. There is then no command.
    needs_speaker: bool = False
    # The line that the advice says to try, which a terminal may offer to run.
    suggestion: str = ""

    @property
    def is_hand(self) -> bool:
        return self.arguments[:1] == ["hand"]

    @property
    def hand_text(self) -> str:
        return " ".join(self.arguments[1:])

    @property
    def has_options(self) -> bool:
        return any(word.startswith("--") for word in self.arguments)

    def is_refused(self, game: Game) -> bool:
        """Whether it would come to nothing but a refusal or advice."""
        if self.is_hand:
            return not stands(self.hand_text, game)
        is_mistyped = self.arguments not in ([], HELP) and not command_name(self.arguments[0])
        return bool(self.advice) or is_mistyped


def advising(advice: Advice, arguments: Sequence[str] = ()) -> Meaning:
    return Meaning(list(arguments), advice.text, suggestion=advice.suggestion)


def offering(heard: Heard) -> Meaning:
    lead = "Say which, as in" if heard.choices else "If so, try"
    advice = f"{heard.question} {lead}: {' '.join(map(quoted, heard.arguments))}"
    return Meaning([], advice, likely=heard)


def quoted(word: str) -> str:
    return f'"{word}"' if " " in word else word
