"""A change that a line asks for, and how sure that is."""

from msgspec import Struct
from msgspec.structs import replace

from scorekeeper.scoring.game import Row

# No command, for it saves nothing: the prompt keeps it in mind for the next hand.
SIT_OUT = "sit-out"
NOBODY_WON = "Record a hand that nobody won?"


class Heard(Struct, frozen=True):
    # The command that makes the change.
    arguments: list[str]
    # The question that makes sure of it.
    question: str = ""
    # Whether it may be made without asking.
    is_certain: bool = True
    # Where the question asks whose, the command for each side. `arguments` is the first of them.
    choices: dict[str, list[str]] = {}
    # Whether every word was accounted for. If not, Enter alone declines a change.
    is_whole: bool = True
    # The words that it makes nothing of, for the table to see.
    passed_over: list[str] = []
    # Whether it would be certain, but for those.
    is_clear: bool = False
    # A word that it takes for a player, with that player.
    nicknames: dict[str, str] = {}

    @property
    def command(self) -> str:
        return self.arguments[0]

    def passing_over(self, words: list[str]) -> "Heard":
        if not words:
            return self
        return replace(
            self,
            is_certain=False,
            is_whole=False,
            is_clear=self.is_certain or self.is_clear,
            passed_over=[*self.passed_over, *words],
        )


def amendment(row: Row, words: list[str], is_certain: bool = False, lead: str = "") -> Heard:
    """`lead` is a sentence that goes before the question."""
    question = f"{lead} Amend hand {row.number} to say: {' '.join(words)}?"
    return Heard(["amend", str(row.number), *words], question.lstrip(), is_certain)
