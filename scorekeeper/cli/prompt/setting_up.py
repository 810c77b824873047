"""The questions that `play` opens with. Nothing is saved until the last has been answered."""

import re
from collections.abc import Callable, Iterable
from difflib import SequenceMatcher

from msgspec.structs import replace

from scorekeeper.cli.completion import key_names, rule_names
from scorekeeper.cli.main import run
from scorekeeper.cli.output import complain, say, show
from scorekeeper.cli.prompt.keyboard import Ask
from scorekeeper.cli.prompt.running import game_of
from scorekeeper.cli.prompt.who_plays import WhoPlays, agrees
from scorekeeper.cli.session import Session
from scorekeeper.cli.setup import Setup, move_on, name_asker
from scorekeeper.cli.talk import terms_said
from scorekeeper.cli.talk.game_said import game_said, players_said_too
from scorekeeper.cli.talk.gist import gist_of, without_chatter
from scorekeeper.cli.talk.house_answer import HOW_TO_ANSWER, house_words
from scorekeeper.cli.talk.phrases import NO, YES
from scorekeeper.cli.talk.small_talk import is_farewell
from scorekeeper.cli.talk.trying import stands
from scorekeeper.errors import Ambiguous, Missing, RummyError, Unreadable
from scorekeeper.reports.document import Text
from scorekeeper.rules import library
from scorekeeper.rules.describe import as_verb
from scorekeeper.rules.ruleset import Ruleset
from scorekeeper.rules.schema import Rules
from scorekeeper.rules.spec import plain_name
from scorekeeper.rules.unit import MONEY, NO_STAKE
from scorekeeper.scorer import start
from scorekeeper.scorer.house import games_by_family
from scorekeeper.scoring.game import Game
from scorekeeper.scoring.seating import (
    find_person,
    seat_order,
    verify_table,
)
from scorekeeper.wording import counted, listing

_NOTHING = (*NO, "none", "nothing", "0")
# How like a game's name an answer must be, to be taken for it.
_A_SLIP = 0.8
_TARGET = (
    r"(?i)(?:we(?:'re)? )?(?:(?:first|play|playing|game) )?(?:up )?to ([0-9]{1,9})(?: points)?"
)
_WHO_DEALS = r"(?i)who(?:se|'?s| is| will)? (?:the |first )*(?:deal|start|go)\w*(?: first| is it)?"
_DEALS_FIRST = (
    r"(?i)(.+?)(?: will| can| to| is|'s)? deal(?:s|t|ing|er)?(?: (?:the )?first(?: one| hand)?)?"
)


class SettingUp:
    def __init__(self, session: Session, ask: Ask) -> None:
        self.session = session
        self._ask = ask
        # What has been settled so far.
        self.rules = ""
        self.terms = start.Terms()
        self.sides: list[str] = []
        # The game that the last refusal suggested, which `yes` takes.
        self.suggested = ""
        # The players, if they were named with the game.
        self.named_early = ""
        # A hand that was given in place of an answer, to be recorded once the game starts.
        self.first_hand = ""
        # Whoever was called "me" among the players.
        self.speaker = ""

    def choose_game(self, setup: Setup) -> None:
        if setup.is_blank and self._carry_on():
            return
        names, self.terms = start.take_stake(setup.players, setup.terms)
        if names:
            show(setup.start(self.session))
            return
        self._ask_which_game(setup.rules)
        self._ask_who()
        if self.terms.stake is None:
            self._ask_stake()
        if not self.first_hand:
            self._offer_house_rules(given=bool(setup.terms.settings))
        ruleset = library.load_ruleset(self.rules)
        pad, report = start.start_game(ruleset, self.sides, self.terms, name_asker(self.session))
        move_on(self.session, pad)
        show(report)

    @property
    def _ruleset(self) -> Ruleset:
        return start.agreed_rules(library.load_ruleset(self.rules), self.terms)

    @property
    def _rules_here(self) -> Rules:
        return self._ruleset.at(len(seat_order(self.sides)))

    def _ask_until(
        self, take: Callable[[str], None], question: str, hint: str, words: Iterable[str] = ()
    ) -> None:
        """Ask again for as long as `take` refuses the answer."""
        while True:
            answer = self._ask(question, hint, words)
            if is_farewell(answer):
                raise EOFError
            try:
                take(answer)
                return
            except RummyError as error:
                complain(error)

    def _ask_which_game(self, given: str | None) -> None:
        if given:
            try:
                self._take_game(given)
                return
            except RummyError as error:
                complain(error)
        self._ask_until(self._take_game, "Which game?", "Enter or Tab lists them.", rule_names())

    def _take_game(self, answer: str) -> None:
        if not answer:
            show(games_by_family())
            raise Missing("Name one of those.")
        if self.suggested and answer.lower() in YES:
            answer = self.suggested
        try:
            self.rules = game_said(answer)
        except RummyError as error:
            suggestion = re.search(r"Did you mean (\S+)\?", error.reason)
            self.suggested = suggestion[1] if suggestion else ""
            if SequenceMatcher(None, answer.lower(), self.suggested).ratio() < _A_SLIP:
                raise
            self.rules = self.suggested
        if self.rules != answer:
            self.named_early = players_said_too(answer)
            coming = "stake and target" if self.named_early else "players, stake and target"
            say([Text(f"That is taken as {self._ruleset.title}. The {coming} come next.")])

    def _ask_who(self) -> None:
        who = WhoPlays(self.session, self._ask, library.load_ruleset(self.rules), self.terms)
        if self.named_early:
            try:
                who.take(self.named_early)
            except RummyError as error:
                complain(error)
        if not who.sides:
            self._ask_for_names(who)
        self.sides, self.terms, self.speaker = who.sides, who.terms, who.speaker

    def _ask_for_names(self, who: WhoPlays) -> None:
        question = "Who is playing?"
        if last := who.last_players():
            question += f" [{', '.join(last)}]"
        hint = "In seat order, dealer first: Ann Bob. Or: Mary Ann, Bob. Partners: Ann+Cy."
        if last:
            hint = f"Enter for the same players. {hint}"
        self._ask_until(who.take, question, hint, seat_order(last))

    def _ask_stake(self) -> None:
        usual = self._ruleset.base.game.unit
        if usual == NO_STAKE:
            usual = "none"
        question = f"What is the stake, a {start.staked_on(self._ruleset)}? [{usual}]"
        hint = f"Such as 10p, $1, €0.05 or Rs5. Enter for {usual}."
        if (ante := self._ruleset.base.pool.ante) > 1:
            question = f"What is one unit worth? [{usual}]"
            hint = f"Or say what everyone puts in: £2 each. {hint}"
            say([Text(f"Everyone puts {ante} units into the pool to start.")])
        if per_points := self._ruleset.base.pool.per_points:
            left = f"for every {per_points} points left in your hand"
            say([Text(f"You pay 1 unit into the pool {left}.")])
        self._ask_until(self._take_stake, question, hint)

    def _take_stake(self, answer: str) -> None:
        self._heed_talk_of_dealing(answer)
        if self._is_a_hand(answer):
            self.first_hand = answer
            return
        if target := re.fullmatch(_TARGET, answer):
            self.terms = replace(self.terms, target=int(target[1]))
            raise Missing(f"The game is to {target[1]}. Is there a stake as well?")
        answer = terms_said.without_other_currency(answer)
        terms_said.verify_one_currency(answer)
        if answer.lower() in _NOTHING or terms_said.is_for_fun(answer):
            self.terms = replace(
                self.terms, settings=(*self.terms.settings, f"game.unit={NO_STAKE}")
            )
        elif flat := terms_said.for_the_game(answer, self._rules_here, len(self.sides)):
            settings = (*self.terms.settings, "pool.ante=1")  # Which the winners take.
            self.terms = replace(self.terms, unit=flat, settings=settings)
        elif answer:
            if terms_said.may_be_each_unit(answer, self._ruleset.base):
                answer = self._each_player_or_unit(answer)
            unit = terms_said.stake_in(answer, self._ruleset.base)
            self.terms = replace(self.terms, unit=unit)
            if self._ruleset.base.pool.ante > 1 and terms_said.ante_in(answer):
                say([Text(f"That is what each player puts in, so one unit is {unit}.")])

    def _each_player_or_unit(self, answer: str) -> str:
        amount = terms_said.ante_in(answer).removesuffix(" each")
        if not amount:
            return answer
        while True:
            meant = self._ask(
                f"Is that {amount} from each player, or for each unit?", "", ()
            ).lower()
            if "unit" in meant:
                return amount
            if re.search("player|person|every|each|head", meant):
                return answer

    def _offer_house_rules(self, given: bool) -> None:
        """One question, for whichever of the target and the house rules is still open."""
        game, ours = self._ruleset.base.game, start.house_rules_for(self.rules)
        topics, usual, hints = [], [], ["Enter for the usual."]
        if game.target is not None and not self.terms.gives_length:
            topics.append("target")
            usual.append(f"to {game.target}")
            hints.append("A number is the target.")
        if not given:
            topics.append("house rules")
            usual.append("usual rules")
            hints.append("Tab lists the rules that you can change.")
            self._say_limit()
        if not topics:
            return
        question = f"Any other {listing(topics, 'or')}"
        if ours and not given:
            question += f" (yours: {', '.join(ours)})"
        words = [*ours, *(f"{key}=" for key in key_names())]
        self._ask_until(
            self._take_house_rules, f"{question}? [{', '.join(usual)}]", " ".join(hints), words
        )

    def _say_limit(self) -> None:
        """It is the rule that tables differ over most, and the first that a hand can break."""
        rules = self._rules_here
        limit = rules.all_calls[rules.plain_call].limit
        if limit and not rules.upcard.sets_limit:
            verb = as_verb(rules.plain_call, rules)
            say([Text(f"By the usual rules, you can {verb} with {limit} or less.")])

    def _take_house_rules(self, answer: str) -> None:
        if answer.lower() in _NOTHING:
            return
        if answer.lower() in ("y", "yes"):
            raise Missing(f"Which? Type {listing(HOW_TO_ANSWER, 'or')}.")
        self._heed_talk_of_dealing(answer)
        if self._is_a_hand(answer):
            self.first_hand = answer
            return
        if re.search(rf"(?i)(?:{MONEY}|penny|cent) (?:a|per) (?:point|unit)", answer):
            self._take_stake(answer)
            raise Missing(f"The stake is now {self.terms.unit}.")
        rules, terms, ours = self.rules, self.terms, start.house_rules_for(self.rules)
        words = house_words(answer, ours, self._ruleset)
        for word in words:
            if plain_name(word) in ours:
                if rules != self.rules:
                    raise Ambiguous(f"Choose one of {rules} and {word}.")
                rules = word
            elif "=" in word:
                terms = replace(terms, settings=(*terms.settings, word))
            elif re.fullmatch("[0-9]{1,9}", word) and terms.target is None:
                self._verify_target_is_whole(word, answer)
                terms = replace(terms, target=int(word))
            else:
                raise Unreadable(
                    f"'{word}' is not understood, so none of that is taken. Type"
                    f" {listing([*HOW_TO_ANSWER, *ours], 'or')}. Enter alone is the usual."
                )
        verify_table(self.sides, start.agreed_rules(library.load_ruleset(rules), terms))
        self.rules, self.terms = rules, terms

    def _verify_target_is_whole(self, figure: str, answer: str) -> None:
        """Where 5000 is usual, `5 is good` is short for that."""
        if figure != answer and int(figure) * 100 < (self._ruleset.base.game.target or 0):
            raise Ambiguous(f"A game to {figure}? Type just the target, in full.")

    def _is_a_hand(self, answer: str) -> bool:
        """It must name a player, since bare numbers here are a stake or a target."""
        game = Game(self._ruleset, self.sides, seat_order(self.sides)[0])
        return bool(gist_of(answer, game).people) and stands(answer, game)

    def _heed_talk_of_dealing(self, answer: str) -> None:
        """It is no answer to the question, which a refusal therefore asks again."""
        said = without_chatter(answer.replace("’", "'")).rstrip(".!?")
        people = seat_order(self.sides)
        if re.fullmatch(_WHO_DEALS, said):
            dealer = find_person(self.terms.dealer or people[0], people)
            other = next(person for person in people if person != dealer)
            raise Missing(f"{dealer} deals first. To change that, say: {other} deals")
        if named := re.fullmatch(_DEALS_FIRST, said):
            self.terms = replace(self.terms, dealer=find_person(named[1], people))
            raise Missing(f"{self.terms.dealer} deals first.")

    def _carry_on(self) -> bool:
        """Offer the current game, or the same again if it is over."""
        named, game = self.session.game is not None, game_of(self.session)
        if game is None:
            if self.session.find():
                run(["standings"], self.session)
            return False
        who = f"{game.ruleset.title} with {listing(game.sides)}"
        question, command = f"Resume {who}, {counted(len(game.hands), 'hand')} in?", "standings"
        if game.over and not named:
            question, command = f"{who} again?", "new"
        if not named and not agrees(self._ask, question):
            return False
        self.session.game = self.session.find()
        run([command], self.session)
        return True
