"""The answer to "Who is playing?", with whatever else must be asked to seat them."""

import re
from contextlib import suppress

from msgspec.structs import replace

from scorekeeper.cli.output import complain, say
from scorekeeper.cli.prompt.keyboard import Ask
from scorekeeper.cli.prompt.running import game_of
from scorekeeper.cli.session import Session
from scorekeeper.cli.talk import players_said
from scorekeeper.cli.talk.gist import without_chatter
from scorekeeper.cli.talk.names_among import names_among
from scorekeeper.cli.talk.phrases import NO, YES
from scorekeeper.cli.talk.small_talk import is_farewell
from scorekeeper.entry.lineup import read_sides, shell_words
from scorekeeper.errors import Ambiguous, Illegal, Missing, RummyError
from scorekeeper.reports.document import Text
from scorekeeper.rules.ruleset import Ruleset
from scorekeeper.scorer import start
from scorekeeper.scorer.advice import settings_to_seat
from scorekeeper.scoring.seating import (
    can_seat,
    find_person,
    read_side,
    seat_order,
    verify_names,
    verify_table,
)
from scorekeeper.wording import listing


def agrees(ask: Ask, question: str) -> bool:
    answer = None
    while answer not in ("", *YES, *NO):
        answer = ask(f"{question} [Y/n]").lower()
    return answer not in NO


class WhoPlays:
    def __init__(self, session: Session, ask: Ask, ruleset: Ruleset, terms: start.Terms) -> None:
        self.session = session
        self._ask = ask
        # The game's own rules, before any terms.
        self.usual_rules = ruleset
        # The answer may add a stake, a dealer or a house rule to these.
        self.terms = terms
        self.sides: list[str] = []
        # Whoever was called "me" among the players.
        self.speaker = ""

    @property
    def _ruleset(self) -> Ruleset:
        return start.agreed_rules(self.usual_rules, self.terms)

    def last_players(self) -> list[str]:
        """Those of the last game, as partners or alone, if they can play this one."""
        ruleset, game = self._ruleset, game_of(self.session)
        if game is None:
            return []
        for sides in (game.seated, seat_order(game.seated)):
            if can_seat(sides, ruleset):
                return sides
        return []

    def _with_everyone_named(self, answer: str) -> str:
        if couple := players_said.couple_in(answer):
            has_room_for_four = can_seat(list("ABCD"), self._ruleset)
            has_room_for_four |= can_seat(["A+B", "C+D"], self._ruleset)
            if not has_room_for_four or agrees(self._ask, f"Is that just {couple}?"):
                return couple
        if beside := re.search(players_said.ME_BY_NAME, answer):
            others = names_among(answer)
            if others and not can_seat([*others.names, "?"], self._ruleset):
                self.speaker = beside["name"]
                answer = players_said.with_own_name(self.speaker, answer)
        if re.search(players_said.ME, answer):
            name = self.speaker = self._ask_name("your")
            answer = players_said.with_own_name(name, answer)
        return players_said.with_relations_named(
            answer, lambda who: self._ask_name(f"your {who}'s")
        )

    def _ask_name(self, whose: str) -> str:
        name = self._ask(f"And what is {whose} name?", "It goes on the score sheet.")
        return re.sub(
            r"(?i)^(?:i['’]?m|i am|(?:it|he|she)['’]?s|(?:my|his|her) name(?:'s| is)) ",
            "",
            without_chatter(name),
        ).rstrip(".")

    def take(self, answer: str) -> None:
        answer, dealer = players_said.without_dealer(answer)
        self.speaker = players_said.speaker_in(answer)
        as_said, answer = answer, self._with_everyone_named(players_said.players_in(answer))
        _, terms = start.take_stake(shell_words(answer), self.terms)
        ruleset = start.agreed_rules(self.usual_rules, terms)
        sides = self._sides_in(answer, as_said, ruleset)
        try:
            verify_table(sides, ruleset)
        except Illegal as refusal:
            settings = settings_to_seat(refusal, sides, ruleset)
            if not settings:
                raise
            say([Text(f"That is taken as {listing(seat_order(sides))}.")])
            complain(refusal)
            question = f"Play anyway, with {listing(settings)}? [y/N]"
            anyway = self._ask(question, "Or name the players again.")
            if anyway.lower() in ("", *NO) or is_farewell(anyway):
                raise Missing("Name the players again.") from None
            if anyway.lower() not in YES:
                self.take(anyway)
                return
            terms = replace(terms, settings=(*terms.settings, *settings))
        if dealer == players_said.THE_SPEAKER:
            dealer = self.speaker
        elif dealer == players_said.THE_OTHER:
            others = [person for person in seat_order(sides) if person != self.speaker]
            if len(others) != 1:
                raise Ambiguous("Who deals? Give the players again, with that name first.")
            dealer = others[0]
        if dealer:
            terms = replace(terms, dealer=find_person(dealer, seat_order(sides)))
        self.sides, self.terms = sides, terms

    def _sides_in(self, answer: str, as_said: str, ruleset: Ruleset) -> list[str]:
        """A list of names if it is one. Otherwise those in the sentence, which are said back."""
        refusal = None
        try:
            sides = self._sides_listed(answer, ruleset)
            if can_seat(sides, ruleset):
                return sides
        except RummyError as error:
            refusal = error
        for found in filter(None, map(names_among, (answer, as_said))):
            with suppress(RummyError):
                said = self._sides_listed(str(found), ruleset)
                if can_seat(said, ruleset):
                    say([Text(f"That is taken as {listing(said)}.")])
                    return said
        if refusal:
            raise refusal
        return sides

    def _sides_listed(self, answer: str, ruleset: Ruleset) -> list[str]:
        names, _ = start.take_stake(shell_words(answer), self.terms)
        sides = read_sides(names, ruleset) if names else self.last_players()
        if not sides:
            raise Missing("Name the players in seat order, as in: Ann, Bob and Cy.")
        verify_names([read_side(side) for side in sides])
        if '"' not in answer:
            players_said.verify_no_sentence(sides)
        return sides
