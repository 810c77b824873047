"""The questions that come before the next line: who buys in, and whether to play again."""

import re
from pathlib import Path

from msgspec import Struct

from scorekeeper.cli.output import say
from scorekeeper.cli.prompt.keyboard import Ask
from scorekeeper.cli.session import Session
from scorekeeper.cli.talk.full_names import with_full_names
from scorekeeper.cli.talk.gist import gist_of
from scorekeeper.cli.talk.line import quoted
from scorekeeper.cli.talk.meaning import meaning_of
from scorekeeper.cli.talk.phrases import NO, YES
from scorekeeper.cli.talk.small_talk import is_farewell
from scorekeeper.cli.talk.yes_or_no import (
    answer_in,
    answers_for_each,
    asks_for_other_terms,
    is_no_for_all,
    yes_or_no,
)
from scorekeeper.errors import RummyError
from scorekeeper.reports.document import Text
from scorekeeper.reports.stakes import price_of_buying_in
from scorekeeper.reports.subjects import does
from scorekeeper.scorer.pad import Seen
from scorekeeper.scoring.game import Game

# In which game a question comes up, after which hand, and its command.
_Occasion = tuple[Path | None, int, str]


class _Question(Struct, frozen=True):
    text: str
    # The line that a yes comes to.
    command: str
    # The side that it names, if any.
    about: str = ""


class _Reply(Struct, frozen=True):
    # What is to be run, if anything.
    line: str
    # The answer was no, so the question is not put again.
    declines: bool = False


class BetweenHands:
    def __init__(self, session: Session, ask: Ask) -> None:
        self.session = session
        self.ask = ask
        # What is not to be asked again.
        self.declined: set[_Occasion] = set()
        # What was answered yes before it had been asked.
        self.agreed: set[_Occasion] = set()
        # What a yes went on to ask for.
        self.waiting = ""

    def line_to_run(self, game: Game) -> str:
        """What the table's answers come to, or nothing. A command will also do as an answer."""
        if self.waiting:
            line, self.waiting = self.waiting, ""
            return line
        someone_declined = False
        for question in _questions(game):
            occasion = self._occasion(question, game)
            if occasion in self.declined:
                continue
            if occasion in self.agreed:
                self.agreed.remove(occasion)
                return question.command
            self.declined.add(occasion)  # Ctrl-C passes over it too.
            reply = self._put(question, game)
            if not reply.declines:
                self.declined.discard(occasion)
            if reply.line:
                return reply.line
            someone_declined = True
        if someone_declined and len(game.playing) == 1 and not game.over:
            return "end"
        return ""

    def ask_nothing_more(self, game: Game) -> None:
        self.declined.update(self._occasion(question, game) for question in _questions(game))

    def _occasion(self, question: _Question, game: Game) -> _Occasion:
        last_hand = game.hands[-1].id if game.hands else 0
        return self.session.game, last_hand, question.command

    def _put(self, question: _Question, game: Game) -> _Reply:
        seen = self._seen()
        answer = self._yes_no_or_command(question.text, game)
        if question.about:
            answer = with_full_names(answer, game)
        said = answer_in(answer, game, question.about)
        if (
            not (question.about or said.then)
            and not _amends_a_hand(answer, game)
            and asks_for_other_terms(answer, game)
        ):
            example = f"new {game.ruleset.name} {' '.join(map(quoted, game.seated))} 20p"
            say([Text(f"To play on other terms, give them in full, as in: {example}")])
            return self._put(question, game)
        is_no_for_everyone = is_no_for_all(answer, game)
        answers: dict[str, bool] = {}
        agrees: bool | None
        if is_no_for_everyone:
            agrees = False
        else:
            answers = answers_for_each(answer, game, question.about)
            agrees = answers.pop(question.about, said.agrees)
        first, _, rest = answer.partition(" but ")
        if agrees is None and rest and yes_or_no(first, game, question.about) is False:
            return _Reply(rest, declines=True)
        if agrees is None and _says_nothing_else(answer, game):
            say([Text("Is that a yes or a no?")])
            return self._put(question, game)
        if agrees is None and question.about:
            return _Reply(re.sub(r"(?i)\bs?he\b(?!['’])", lambda _: question.about, answer))
        if agrees is None:
            return _Reply(answer)
        if self._seen() != seen:  # A phone has answered first.
            say([Text("The game changed while that was being asked.")])
            return _Reply("standings")
        self._keep_in_mind(answers, game)
        if agrees:
            self.waiting = said.then
            return _Reply(question.command)
        if is_no_for_everyone:
            self.declined |= {self._occasion(each, game) for each in _questions(game) if each.about}
            if question.about:
                say([Text(does(game.may_buy_in, "stays out."), "quiet")])
        elif question.about:
            say([Text(does(question.about, "stays out."), "quiet")])
        if not (question.about or said.then):
            say([Text("Everything is saved. `quit` leaves.", "quiet")])
        is_the_last = all(self._occasion(each, game) in self.declined for each in _questions(game))
        if question.about and is_the_last and len(game.playing) == 1:
            return _Reply("", declines=True)  # The game ends, which shows all there is to ask for.
        return _Reply(said.then, declines=True)

    def _keep_in_mind(self, answers: dict[str, bool], game: Game) -> None:
        for question in _questions(game):
            if answers.get(question.about):
                self.agreed.add(self._occasion(question, game))
            elif question.about in answers:
                self.declined.add(self._occasion(question, game))
                say([Text(does(question.about, "stays out."), "quiet")])

    def _seen(self) -> Seen | None:
        try:
            return Seen.of(self.session.open())
        except RummyError:
            return None

    def _yes_no_or_command(self, question: str, game: Game) -> str:
        while True:
            answer = self.ask(f"{question} [y/n]", "Or type a command, such as undo.")
            if is_farewell(answer):
                raise EOFError
            if answer.lower() in (*YES, *NO) or len(answer.split()) > 1:
                return answer
            if is_no_for_all(answer, game) or yes_or_no(answer, game) is not None:
                return answer
            meaning = meaning_of(answer, game)
            if meaning.arguments and not meaning.is_hand:
                return answer


def _amends_a_hand(answer: str, game: Game) -> bool:
    """`Correct hand 5` only starts like a yes."""
    return meaning_of(answer, game).arguments[:1] == ["amend"]


def _says_nothing_else(answer: str, game: Game) -> bool:
    """Advice on how to type a hand would be no help to one who meant to answer."""
    meaning, gist = meaning_of(answer, game), gist_of(answer, game)
    if meaning.likely or meaning.sitters or meaning.suggestion or not meaning.is_refused(game):
        return False
    return len(gist.numbers) < 2 and not gist.says("(?:i|me|my|mine|@|s?he) .*#")


def _questions(game: Game) -> list[_Question]:
    questions = []
    for side in game.may_buy_in:
        terms = f"on {game.entry_score} for {price_of_buying_in(game)}"
        questions.append(_Question(f"Does {side} buy in {terms}?", f"buy-in {side}", about=side))
    if game.over:
        questions.append(_Question("The same again?", "new"))
    return questions
