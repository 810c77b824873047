"""What a terminal offers in place of a refusal: the nearest line that would work. Pure."""

import re
from collections.abc import Callable, Iterator
from difflib import get_close_matches

from msgspec.structs import replace

from scorekeeper.cli.prompt import hints
from scorekeeper.cli.talk import key_words, questions, remarks
from scorekeeper.cli.talk.change_among import change_among
from scorekeeper.cli.talk.gist import gist_of, sides_named
from scorekeeper.cli.talk.hand_among import hand_among
from scorekeeper.cli.talk.heard import NOBODY_WON, Heard
from scorekeeper.cli.talk.lay_offs import with_counts_left
from scorekeeper.cli.talk.line import Meaning
from scorekeeper.cli.talk.meaning import meaning_of
from scorekeeper.cli.talk.shorthand import written_out
from scorekeeper.cli.talk.strange_words import bare, may_pass_over, strange_word_at
from scorekeeper.cli.talk.trying import hand_of
from scorekeeper.entry.vocabulary import vocabulary_of
from scorekeeper.reports.subjects import does
from scorekeeper.rules.describe import announced
from scorekeeper.rules.unit import in_figures
from scorekeeper.scoring.game import Game
from scorekeeper.scoring.seating import members

_MOST_WORDS = 40
_CLOSE_SPELLING = 0.7
# In letters. One slip in a shorter word may well make another word.
_LONG_WORD = 6
_SHORT_NAME = 4
_ASKS_NOTHING = (
    r"(?i)(?:can|could|would) (?:you|u) (?:please )?(?:add|put|log|record|write|enter|do|believe)"
    r"|what (?:an? |are the (?:odds|chances))|how about that|which (?!hand|one|of|is it)"
)


def offer_for(line: str, meaning: Meaning, game: Game) -> Heard | None:
    """None if the line stands as it is, or if nothing is near enough."""
    if meaning.likely and not meaning.likely.passed_over:  # Its doubt is not of any remark.
        return meaning.likely
    if meaning.arguments == ["settle"] and len(game.playing) == 1 and not game.over:
        question = f"Only {game.playing[0]} is still in. End the game, and settle up?"
        return Heard(["end"], question)
    if meaning.reply or not meaning.is_refused(game):
        return None
    words = line.replace("’", "'").split()
    if len(words) > _MOST_WORDS:
        return meaning.likely
    offers = list(filter(None, _offers(written_out(" ".join(words), game), meaning, game)))
    if remarks.may_not_be_meant(line, game):
        offers = [replace(offer, is_clear=False) for offer in offers]
    taken = [offer for offer in offers if is_taken_unasked(offer, game)]
    return next(iter(taken or offers), None)


def is_taken_unasked(heard: Heard, game: Game) -> bool:
    """Whether it is certain, once any remarks that cannot bear on it are left out."""
    is_clear = heard.is_clear and not heard.choices
    return is_clear and remarks.are_harmless(heard.passed_over, heard.arguments, game)


def _offers(line: str, meaning: Meaning, game: Game) -> Iterator[Heard | None]:
    words = line.split()
    yield meaning.likely
    yield _with_word_replaced(words, _close_spellings, game)
    nickname = _with_word_replaced(words, _only_player_missing, game)
    yield nickname
    if not nickname and not (meaning.likely and meaning.likely.command == "hand"):
        yield _hand_among(line, game)
    yield change_among(line, game)
    yield _suggested(line, meaning.suggestion, game)


def _with_word_replaced(
    words: list[str], guesses: Callable[[str, list[str], Game], list[str]], game: Game
) -> Heard | None:
    """The hand that stands with a name or a call in place of its one strange word."""
    line = " ".join(words)
    at = strange_word_at(words, game)
    if at is None or questions.is_question(line, game) or not may_pass_over(words[at], game):
        return None
    named = sides_named(gist_of(line, game), game)
    unnamed = [side for side in game.dealt_in if side not in named]
    strange = bare(words[at])
    for guess in guesses(strange, unnamed, game):
        mended = " ".join([*words[:at], words[at].replace(strange, guess), *words[at + 1 :]])
        offer = _offer_of(mended, game)
        if offer and offer.command != "end":  # Nobody need be named for that.
            return _taking(strange, guess, offer, game)
    return None


def _taking(strange: str, guess: str, offer: Heard, game: Game) -> Heard:
    is_a_slip = (
        offer.is_certain and len(guess) >= _LONG_WORD and _is_one_slip(strange, guess.lower())
    )
    is_a_slip |= offer.is_certain and guess in game.seats and _start_alike(strange, guess)
    question = f"Taking {strange} as {guess}. {offer.question}"
    if is_a_slip or guess not in game.seats:
        return replace(offer, question=question, is_whole=False, is_clear=is_a_slip)
    if offer.is_certain:
        question = f"Is {strange} another name for {guess}?"
    return replace(offer, question=question, nicknames={strange: guess}, is_whole=False)


def _start_alike(typed: str, name: str) -> bool:
    """`Darce` is Darcy, and `Walter` is Walt."""
    return len(typed) >= _SHORT_NAME and typed[:_SHORT_NAME].lower() == name[:_SHORT_NAME].lower()


def _is_one_slip(typed: str, meant: str) -> bool:
    """Letters out of order, one left out, the wrong one doubled, or another vowel."""
    typed = typed.lower()
    shortened = {meant[:at] + meant[at + 1 :] for at in range(len(meant))}
    undoubled = [re.sub("[aeiou]", "a", re.sub(r"(.)\1", r"\1", word)) for word in (typed, meant)]
    return sorted(typed) == sorted(meant) or typed in shortened or undoubled[0] == undoubled[1]


def _close_spellings(word: str, unnamed: list[str], game: Game) -> list[str]:
    known = [person for side in unnamed for person in members(side)]
    for call in (*vocabulary_of(game.rules()).calls, "call"):
        known += [call, f"{call}s", f"{call}ed"] if len(call) > 3 else [call]
    by_spelling = {each.lower(): each for each in known}
    close = get_close_matches(word.lower(), by_spelling, cutoff=_CLOSE_SPELLING)
    return [by_spelling[each] for each in close]


def _only_player_missing(word: str, unnamed: list[str], game: Game) -> list[str]:
    """`Mo` is likely to be Maureen if everyone else is named."""
    if re.fullmatch("[a-z]{3,}ed", word):
        return []
    if len(unnamed) > 1 and word.istitle():
        unnamed = [side for side in unnamed if side[0].lower() == word[0].lower()]
    is_only_a_word = word.islower() and word not in key_words.RELATIONS.split()
    if len(unnamed) != 1 or (is_only_a_word and word[0] != unnamed[0][0].lower()):
        return []
    return [members(unnamed[0])[0]]


def _hand_among(line: str, game: Game) -> Heard | None:
    found = hand_among(with_counts_left(line, game), game)
    if found is None or questions.is_question(found.text, game) or _asks_of_it(line, game):
        return None
    offer = _offer_of(found.text, game)
    if offer is None or offer.command != "hand":
        return None
    is_certain = offer.is_certain and found.is_clear
    return replace(offer, is_certain=False, is_clear=is_certain).passing_over(found.passed_over)


def _asks_of_it(line: str, game: Game) -> bool:
    """True of `is that right?`, but not of `can you put that in?`"""
    asking = [part for part in remarks.parts_of(line) if questions.is_question(part, game)]
    if line.endswith("?") and not asking:
        return True
    return not all(re.match(_ASKS_NOTHING, part) for part in asking)


def _suggested(line: str, suggestion: str, game: Game) -> Heard | None:
    """The line that the advice says to try, unless its names or numbers are only an example's."""
    if not suggestion:
        return None
    line = in_figures(line)
    said, suggested = gist_of(line, game), gist_of(suggestion, game)
    if key_words.is_negated(said.text) or said.says(key_words.DOUBTS):
        return None
    if said.says("^(?:are|is|am)"):  # `Are we near a quid yet` sets no stake.
        return None
    if said.says("hundred|thousand"):  # A rate, which the suggestion would lose.
        return None
    their_numbers = re.findall(r"\d+", line)
    is_their_own = all(each in their_numbers for each in re.findall(r"\d+", suggestion))
    names = [*suggested.people, *suggested.capitals]
    if not is_their_own or any(name.lower() not in line.lower() for name in names):
        return None
    if {*said.people} - {*suggested.people}:
        return None
    left_over = [word for word in said.text.split() if word not in suggested.text.split()]
    offer = _offer_of(suggestion, game)
    if offer is None:
        return None
    return replace(offer, is_whole=not left_over)


def _offer_of(line: str, game: Game) -> Heard | None:
    meaning = meaning_of(line, game)
    if meaning.likely:
        return meaning.likely
    if not meaning.arguments or meaning.is_refused(game):
        return None
    question = f"Do you mean: {line.rstrip('?.')}?"
    if meaning.is_hand and not meaning.has_options:
        question = f"Record a new hand: {_as_heard(meaning.hand_text, game)}?"
    if meaning.arguments == ["hand", "stock-out"]:
        question = NOBODY_WON
    effect = hints.preview(line, game).rstrip(".")
    if effect and effect.replace(" +", " ") not in question:
        question += f" ({effect})"
    return Heard(meaning.arguments, question)


def _as_heard(text: str, game: Game) -> str:
    """A sentence with words taken out reads badly, so the hand is told afresh."""
    hand = hand_of(text, game)
    told = []
    for line in hand.players:
        said = line.name
        if line.sits_out:
            said = does(line.name, "sits out")
        elif line.call and not (hand.unnamed or hand.as_points):
            said = does(line.name, announced(line.call, game.rules()))
        if line.score is not None:
            said += f" {line.score}"
        elif line.count:
            said += f" with {line.count} left"
        told.append(said)
    return ", ".join(told) or hand.ending
