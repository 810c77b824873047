"""What a terminal asks before it runs a line, where piped input would refuse or go by the rules."""

import re
from collections.abc import Iterable
from functools import partial
from pathlib import Path

from scorekeeper.cli.main import would_save
from scorekeeper.cli.output import complain, say
from scorekeeper.cli.prompt import bare_numbers, follow_up, offers
from scorekeeper.cli.prompt.keyboard import Ask
from scorekeeper.cli.prompt.last_line import LastLine, in_the_light_of, with_count_just_given
from scorekeeper.cli.prompt.nicknames import group_shown, groups_named, stranger_named
from scorekeeper.cli.prompt.running import run_meaning
from scorekeeper.cli.prompt.second_look import second_look
from scorekeeper.cli.prompt.sitters import Sitters, dealt_in, with_sitters
from scorekeeper.cli.prompt.speaker import Speaker
from scorekeeper.cli.session import Session
from scorekeeper.cli.talk import speakers
from scorekeeper.cli.talk.full_names import with_full_names
from scorekeeper.cli.talk.gist import is_regretful
from scorekeeper.cli.talk.heard import SIT_OUT, Heard
from scorekeeper.cli.talk.line import Meaning
from scorekeeper.cli.talk.meaning import meaning_of
from scorekeeper.cli.talk.phrases import NO, YES
from scorekeeper.cli.talk.shorthand import written_out
from scorekeeper.cli.talk.small_talk import is_farewell, is_small_talk
from scorekeeper.cli.talk.stepping_away import ONLY_A_REMARK, stepping_away
from scorekeeper.cli.talk.yes_or_no import yes_or_no
from scorekeeper.errors import RummyError
from scorekeeper.reports.document import Text
from scorekeeper.scorer import score
from scorekeeper.scoring.game import Game
from scorekeeper.scoring.seating import matching, members

# These only look, so may be asked for in the middle of a hand.
_ASIDES = ("standings", "sheet", "settle", "explain", "rules", "help", "dealer", "check")
_A_NEW_HAND = (
    r"(?i)(?:ye[sp],? |yeah,? )?(?:(?:it|that)(?:'?s| is| was) )?(?:a )?new(?: hand| one)?[.!]?"
)


def _only_looks(command: list[str]) -> bool:
    return bool(command) and command[0] in _ASIDES and not would_save(command)


def _running(command: list[str]) -> Meaning:
    if command[0] == SIT_OUT:
        return Meaning([], sitters=tuple(command[1:]))
    return Meaning(command, is_talk=True)


def _is_only_words(answer: str, meaning: Meaning, game: Game) -> bool:
    """Whether it can only have been meant as a yes or a no."""
    has_more = meaning.likely or is_farewell(answer) or re.search(r"\d", answer)
    return meaning.is_refused(game) and not has_more


def _or_remark(line: str, meaning: Meaning, game: Game) -> Meaning:
    """A line that asks for nothing is no fault, at a table."""
    if meaning.sitters or (meaning.likely and meaning.likely.is_whole):
        return meaning
    if not meaning.is_refused(game):
        return meaning
    if away := stepping_away(written_out(line, game), game):
        return away
    if not meaning.likely and is_small_talk(line, game):
        return ONLY_A_REMARK
    return meaning


class MakingSure:
    def __init__(self, session: Session, ask: Ask, sitters: Sitters) -> None:
        self.session = session
        self.ask = ask
        self.sitters = sitters
        self.speaker = Speaker(session, ask)
        self.last_line = LastLine()
        # What the table has agreed that a player is also called.
        self.nicknames: dict[str, str] = {}
        # The game that `play` was given `--set game.numbers` for. Once saved, that cannot be told
        # from the default.
        self.numbers_given_for: Path | None = None

    def of(self, line: str, meaning: Meaning, game: Game) -> Meaning | None:
        """What the line comes to once the table has answered. None if they drop it."""
        typed = line
        try:
            with_names = self._in_names(line, meaning, game)
        except (KeyboardInterrupt, EOFError):
            return None
        if with_names != line:
            line, meaning = with_names, meaning_of(with_names, game)
        sitters = self.sitters.of(game)
        if sitters and meaning.is_hand and meaning.advice:  # Its strange word is not a sitter.
            line = with_sitters(line, sitters, game)
        if not sitters:  # Or the one player not named would be whoever is away.
            self.speaker.heed(with_full_names(line, game), game)
        try:
            if meaning.needs_speaker or self._lacks_only_a_speaker(line, meaning, game):
                self.speaker.find_out(game)
            self.nicknames |= group_shown(line, self.speaker.side_in(game), game)
            reread = second_look(line, meaning, self.speaker.side_in(game), game)
            line, meaning = reread.line, _or_remark(reread.line, reread.meaning, game)
            meaning = in_the_light_of(self.last_line, line, meaning, game)
            if not meaning.sitters and (offer := self._offer_for(line, meaning, game)):
                taken = self._offered(offer, typed, game)
                if taken is None:
                    say([Text("Nothing is changed.", "quiet")])
                    return None
                meaning = _running(taken)
            if self.sitters.heed(meaning, game):
                return Meaning(self.sitters.passing_the_deal(game) or meaning.then)
            if not meaning.is_hand:
                return meaning
            if not (meaning.has_options or game.over):
                meaning = self._whole_hand(meaning, game)
            self._settle_numbers(meaning.hand_text, game)
        except (KeyboardInterrupt, EOFError):
            return None
        except RummyError as error:
            complain(error)
            return None
        return meaning

    def _lacks_only_a_speaker(self, line: str, meaning: Meaning, game: Game) -> bool:
        """`Swap me and Jo` is a correction, once it is known who "me" is."""
        if self.speaker.side_in(game) or not meaning.is_refused(game) or meaning.likely:
            return False
        for side in game.dealt_in:
            read = second_look(line, meaning, side, game).meaning
            if not read.is_refused(game) and (not read.arguments or would_save(read.arguments)):
                return True
        return False

    def _offer_for(self, line: str, meaning: Meaning, game: Game) -> Heard | None:
        """Even one that would be taken unasked may be about the line before."""
        offer = offers.offer_for(line, meaning, game)
        if offer and offers.is_taken_unasked(offer, game):
            return (
                in_the_light_of(self.last_line, line, _running(offer.arguments), game).likely
                or offer
            )
        return offer

    def _in_names(self, line: str, meaning: Meaning, game: Game) -> str:
        """The line with a name for each nickname. Who "the ladies" are may have to be asked."""
        if meaning.is_refused(game):
            ask = partial(self._ask_in_names, game)
            self.nicknames |= groups_named(line, self.nicknames, game, ask)
        with_count = with_count_just_given(self.last_line, line, game)
        with_names = self._with_nicknames_known(with_count, game)
        if with_names != line or not meaning.is_refused(game):
            return with_names
        if not self._is_understood_or_offered(line, meaning, game):
            self.nicknames |= stranger_named(
                written_out(line, game), self.speaker.side_in(game), game, self.ask
            )
        return self._with_nicknames_known(line, game)

    def _is_understood_or_offered(self, line: str, meaning: Meaning, game: Game) -> bool:
        read = second_look(line, meaning, self.speaker.side_in(game), game)
        if not read.meaning.is_refused(game):
            return True
        return offers.offer_for(read.line, read.meaning, game) is not None

    def _with_nicknames_known(self, line: str, game: Game) -> str:
        for nickname, person in self.nicknames.items():
            if person in game.seats and not matching(nickname, game.seats):
                called = rf"(?i)\b(?:the )?{re.escape(nickname)}\b"
                line = re.sub(called, person.replace("\\", r"\\"), line)
        return line

    def _offered(self, heard: Heard, typed: str, game: Game) -> list[str] | None:
        """The command, if the table takes the offer."""
        if _only_looks(heard.arguments) or offers.is_taken_unasked(heard, game):
            return heard.arguments
        if unsure := [words for words in heard.passed_over if words.lower() in typed.lower()]:
            say([Text(f'Not sure about "{", ".join(unsure)}".', "quiet")])
        if heard.choices:
            hint = "Enter alone changes nothing."
            ask = partial(self._ask_of_anyone, game)
            side = follow_up.one_of(list(heard.choices), heard.question, hint, game, ask)
            return heard.choices.get(side)
        keys, usual = "[Y/n]", "yes"
        if would_save(heard.arguments) and not heard.is_whole:
            keys, usual = "[y/N]", "no"
        while True:
            answer = self._ask_patiently(game, f"{heard.question} {keys}") or usual
            agrees = yes_or_no(answer, game)
            if agrees or (heard.command == "hand" and re.fullmatch(_A_NEW_HAND, answer)):
                self.nicknames |= heard.nicknames
                return heard.arguments
            instead = meaning_of(answer, game)
            if instead.is_hand and not instead.is_refused(game):  # They did not see the question.
                say([Text("That is left as it was.", "quiet")])
                return instead.arguments
            if agrees is False or not _is_only_words(answer, instead, game):
                return None
            say([Text("Is that a yes or a no?")])

    def _whole_hand(self, meaning: Meaning, game: Game) -> Meaning:
        """The hand with whoever sits out, and with whatever it lacked."""
        sitters = self.sitters.of(game)
        text = with_sitters(meaning.hand_text, sitters, game)
        if not meaning.advice:
            text = follow_up.completed(text, game, partial(self._ask_in_names, game))
        question = follow_up.unclaimed_bonus(text, game)
        if question and not self._went_out(question, game):
            text += "; stock-out"
        for side in dealt_in(text, sitters, game):
            say([Text(f"{side} is in this hand, so is dealt in after all. `oops` takes it back.")])
        if text == meaning.hand_text:
            return meaning
        return Meaning(["hand", text], meaning.advice)

    def _ask_patiently(
        self, game: Game, question: str, hint: str = "", words: Iterable[str] = ()
    ) -> str:
        """A question in reply is answered, and then this one is put again."""
        while (answer := self.ask(question, hint, words)) and answer.lower() not in (*YES, *NO):
            meaning = meaning_of(answer, game)
            if re.match(r"(?i)(?:yes|yep|yeah)\b", answer) and yes_or_no(answer, game):
                break
            if not (_only_looks(meaning.arguments) or meaning.reply):
                break
            run_meaning(meaning, self.session, game)
        return answer

    def _ask_in_names(
        self, game: Game, question: str, hint: str = "", words: Iterable[str] = ()
    ) -> str:
        """`Sorry, we got 950` is about the speaker's side, whoever was asked about."""
        answer = self._ask_patiently(game, question, hint, words)
        speaker = self.speaker.side_in(game)
        if speaker and (len(members(speaker)) > 1 or is_regretful(answer, game)):
            return speakers.as_said_by(speaker, answer, game)
        return answer

    def _ask_of_anyone(
        self, game: Game, question: str, hint: str = "", words: Iterable[str] = ()
    ) -> str:
        """Asked whose something is, `mine` is the speaker's."""
        answer, speaker = self.ask(question, hint, words), self.speaker.side_in(game)
        return speakers.as_said_by(speaker, answer, game) if speaker else answer

    def _went_out(self, question: str, game: Game) -> bool:
        hint = "No means that nobody went out. Ctrl-C goes back."
        went_out = None
        while went_out is None:
            went_out = yes_or_no(self.ask(f"{question} [y/n]", hint), game)
        return went_out

    def _settle_numbers(self, text: str, game: Game) -> None:
        """Ask what bare numbers are, if it matters and was never said."""
        if self.numbers_given_for and self.numbers_given_for == self.session.game:
            return
        both = bare_numbers.both_ways(text, game)
        if both is None:
            return
        counts = Text(f"1. Counts, of the cards left in hand: {both.as_counts}", indent=2)
        points = Text(f"2. Points, already worked out: {both.as_points}", indent=2)
        say([Text("Those numbers can be read two ways."), counts, points])
        hint = "The answer holds for this game. Ctrl-C goes back."
        setting = None
        while setting is None:
            answer = self.ask("Counts or points? [1/2]", hint, ("counts", "points"))
            setting = bare_numbers.setting_chosen(answer)
        # It goes before the hand, so that `undo` takes back the hand.
        score.agree(self.session.pad(), [f"{bare_numbers.KEY}={setting}"])
        say([Text(f"In this game, bare numbers are {setting}.", "quiet")])
