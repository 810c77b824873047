"""Asking for a hand player by player, and asking again only for what was wrong."""

from collections.abc import Callable, Iterable

from scorekeeper.cli.output import complain
from scorekeeper.entry.clauses import Clause
from scorekeeper.entry.facts import facts_asked
from scorekeeper.entry.hand import referee_hand
from scorekeeper.entry.holding import read_holding
from scorekeeper.entry.words import ENDINGS, call_words, tally_words
from scorekeeper.errors import Missing, RummyError, Unreadable
from scorekeeper.scoring.game import Game
from scorekeeper.scoring.points import is_void
from scorekeeper.wording import listing

# Takes a question, a hint for the bottom line, and words for Tab.
Ask = Callable[[str, str, Iterable[str]], str]
_LABELS = {"melded": "points melded", "held": "points held"}


class Interview:
    def __init__(self, game: Game, ask: Ask) -> None:
        self.game, self.rules, self.ask = game, game.rules(), ask
        self.facts = [f"{fact}=" for fact in facts_asked(self.rules)]
        self.answers = dict.fromkeys([*self.facts, *game.playing], "")

    @property
    def entry(self) -> str:
        """The answers so far, as the line that would have said the same."""
        told = ((who, answer) for who, answer in self.answers.items() if answer)
        return "; ".join(
            who + said if who in self.facts else f"{who}: {said}" for who, said in told
        )

    def run(self) -> str:
        waiting = list(self.answers)
        while waiting:
            who = waiting.pop(0)
            if who in self.facts:
                self.answers[who] = self.ask(f"{who[:-1].capitalize()}?", "Ctrl-C goes back.", ())
            else:
                self._ask_side(who)
            if is_void(ENDINGS.get(self.answers[who].lower(), ""), self.rules):
                return self.answers[who]
            try:
                referee_hand(self.entry, self.game)
            except RummyError as error:
                just_typed = self.answers[who] and type(error) is Unreadable
                wrong = error.player or (who if just_typed else None)
                too_soon = isinstance(error, Missing) and waiting
                if wrong in self.answers and wrong not in waiting and not too_soon:
                    complain(error)
                    waiting.insert(0, wrong)
        return self.entry

    def _ask_side(self, side: str) -> None:
        calls, in_parts = call_words(self.game), self.rules.scoring.melds
        then = "a score, cards, or nothing to go part by part" if in_parts else "a number or cards"
        hint = f"Any call ({listing(self.rules.all_calls, 'or')}), then {then}. Ctrl-C goes back."
        self.answers[side] = self.ask(f"{side}?", hint, [*calls, "left"])
        if in_parts and self.answers[side].lower() in ("", *calls):
            held = ["held"] if self.rules.scoring.method != "none" else []
            for part in [*tally_words(self.game), "melded", *held]:
                self.answers[side] = f"{self.answers[side]} {self._ask_part(side, part)}".strip()

    def _ask_part(self, side: str, part: str) -> str:
        question = f"  {_LABELS.get(part, part.replace('-', ' '))}?"
        while True:
            number = self.ask(question, "Enter alone is 0.", ()).replace(" ", "") or "0"
            try:
                read_holding(side, [Clause(side, (), words=[f"{part}={number}"])], self.rules)
            except RummyError as error:
                complain(error)
            else:
                return f"{part}={number}" if number != "0" or part in _LABELS else ""
