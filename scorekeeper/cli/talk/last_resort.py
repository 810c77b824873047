"""A line that is no table talk: a hand, or else something to give advice on. Pure."""

import re

from scorekeeper.cli.talk import examples, guide, questions
from scorekeeper.cli.talk.gist import (
    first_names,
    gist_of,
    is_regretful,
)
from scorekeeper.cli.talk.guide import Advice, suggest
from scorekeeper.cli.talk.line import Meaning, PromptLine, advising
from scorekeeper.entry.clause import Typed
from scorekeeper.entry.reading import readings
from scorekeeper.entry.vocabulary import vocabulary_of
from scorekeeper.errors import RummyError, UnknownWord
from scorekeeper.scoring.game import Game
from scorekeeper.scoring.seating import folded

# In words. A longer line that is not a question only happens to mention a rule.
_LONGEST_TOPIC = 5
_ASKS_A_WORTH = r"(?i)^\D*(?:bonus|values?)$|\bworth$"
_ASKS_IN_PASSING = (
    r"(?i)\b(?:what|how m\w+|whether) (?:you|we|it|do|does|is|are|happens|an?|the)\b.*"
)
_OF_ONESELF = r"(?i)i(?:'?ll|'?m)?\b"
SAY_WHO_SITS_OUT = "Say who sits out with the rest of the hand."


def hand_or_nothing(line: PromptLine, game: Game) -> Meaning:
    said, hand = line.said, line.arguments
    is_mistyped_command = line.arguments[0] != "hand"
    if is_mistyped_command:
        hand = ["hand", *said.split(), *line.options]
    asks_a_worth = re.search(_ASKS_A_WORTH, said) and not names_someone(said, game)
    if asks_a_worth and (rule := questions.about_a_rule(said, game)):
        return Meaning(rule, is_talk=True)
    try:
        typed = readings(said, game, game.dealt_in)[0]
    except UnknownWord:
        # `Fred 20 Des 5` is a hand, however like `redo` it starts.
        starts_with_a_name = said[:1].isupper() and names_someone(said, game)
        is_a_sentence = starts_with_a_name or len(said.split()) >= _LONGEST_TOPIC
        if is_mistyped_command and not is_a_sentence and not guide.resembles(said, game):
            return Meaning(line.arguments)  # To be refused as one.
        return _with_a_strange_word(said, hand, game)
    except RummyError:
        if names_someone(said, game):
            return Meaning(hand)
        if questions.about_cards(said, game):
            return advising(suggest("That looks like cards. To ask about them, try", f"{said}?"))
        return Meaning(hand, guide.hand_example(game))
    if typed.ending or any(clause.says_more_than_who for clause in typed.clauses):
        return Meaning(hand)
    return advising(_advice_on_part_of_a_hand(typed, game), hand)


def _advice_on_part_of_a_hand(typed: Typed, game: Game) -> Advice:
    if dealer := typed.facts.get("dealer"):
        return suggest("To say who deals the next hand, try", f"{dealer} deals")
    if any(clause.sits_out for clause in typed.clauses) and (line := examples.sitting_out(game)):
        return Advice(f"{SAY_WHO_SITS_OUT} Try: {line}")
    return Advice(guide.hand_example(game))


def _with_a_strange_word(said: str, hand: list[str], game: Game) -> Meaning:
    has_name = names_someone(said, game)
    if not (has_name or is_regretful(said, game)) and (ruling := questions.about_cards(said, game)):
        return Meaning(ruling, is_talk=True)
    if (asked := re.search(_ASKS_IN_PASSING, said)) and (
        rule := questions.about_a_rule(asked[0], game)
    ):
        return Meaning(rule, is_talk=True)
    has_counts = has_name and len(re.findall(r"\d+", said)) > 2
    if not has_counts and (resemblance := guide.resembles(said, game)):
        return advising(resemblance)
    # In a sentence, `out` is seldom the call.
    words = [word for word in said.split() if word.lower() != "out"]
    calls = vocabulary_of(game.rules()).calls_in(words)
    if calls or re.search(r"\d", said) or (has_name and gist_of(said, game).numbers):
        return Meaning(hand, guide.as_a_hand(len(gist_of(said, game).numbers), game))
    may_be_a_topic = len(said.split()) <= _LONGEST_TOPIC and not re.match(_OF_ONESELF, said)
    if may_be_a_topic and (rule := questions.about_a_rule(said, game)):
        return Meaning(rule, is_talk=True)
    return advising(guide.way_forward(said, game, is_question=False))


def names_someone(said: str, game: Game) -> bool:
    words = re.split(r"[\s,:;+]+", folded(said))
    return not first_names(game.seats).isdisjoint(words)
