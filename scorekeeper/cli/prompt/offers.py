"""What a terminal offers in place of a refusal: the nearest line that would work. Pure."""

import re
from collections.abc import Callable, Iterator
from difflib import get_close_matches

from msgspec.structs import replace

from scorekeeper.cli.main import would_save
from scorekeeper.cli.prompt import hints
from scorekeeper.cli.talk import intents, key_words, questions
from scorekeeper.cli.talk.gist import gist_of, sides_named, without_chatter
from scorekeeper.cli.talk.heard import NOBODY_WON, Heard
from scorekeeper.cli.talk.line import Meaning
from scorekeeper.cli.talk.meaning import meaning_of
from scorekeeper.cli.talk.set_phrases import command_said
from scorekeeper.cli.talk.trying import hand_of, refusal_of, stands
from scorekeeper.entry.english import ARTICLES, COUNT_LINKS, NUMBERS
from scorekeeper.entry.vocabulary import vocabulary_of
from scorekeeper.errors import UnknownWord
from scorekeeper.reports.subjects import does
from scorekeeper.rules.describe import announced
from scorekeeper.rules.spec import plain_name
from scorekeeper.rules.unit import in_figures
from scorekeeper.scoring.game import Game
from scorekeeper.scoring.seating import members

_MOST_PASSED_OVER = 6
_MOST_WORDS = 40
_CLOSE_SPELLING = 0.7
_LEADS_TO_A_NUMBER = (*COUNT_LINKS, "got", "scores", "scored", "holding", "held")


def offer_for(line: str, meaning: Meaning, game: Game) -> Heard | None:
    """None if the line stands as it is, or if nothing is near enough."""
    if meaning.likely:
        return meaning.likely
    if meaning.arguments == ["settle"] and len(game.playing) == 1 and not game.over:
        question = f"Only {game.playing[0]} is still in. End the game, and settle up?"
        return Heard(["end"], question)
    if meaning.reply or not meaning.is_refused(game):
        return None
    words = line.replace("’", "'").split()
    if len(words) > _MOST_WORDS:
        return None
    return (
        _with_word_replaced(words, _close_spellings, game)
        or _hand_among(words, game)
        or _command_among(words, game)
        or _one_end(line, game)
        or _suggested(line, meaning.suggestion, game)
        or _with_word_replaced(words, _only_player_missing, game)
    )


def _bare(word: str) -> str:
    return word.strip(",;:.!?()")


def _may_pass_over(word: str, game: Game) -> bool:
    gist = gist_of(word, game)
    if gist.people or _bare(word).lower() in NUMBERS or re.search(r"\d|n't", word):
        return False
    if gist.says(f"{key_words.DELETES.keys}|{key_words.OF_A_SLIP}"):
        return False  # It is about a hand that has been recorded.
    is_negation = key_words.is_negated(gist.text)
    return not (is_negation or gist.says(key_words.DOUBTS) or gist.says(key_words.ARITHMETIC))


def _strange_word_at(words: list[str], game: Game) -> int | None:
    """The place of the word that stops these from being read as a hand, if one word does."""
    refusal = refusal_of(" ".join(words), game)
    spellings = [plain_name(_bare(word)) for word in words]
    if isinstance(refusal, UnknownWord) and refusal.spellings[0] in spellings:
        return spellings.index(refusal.spellings[0])
    return None


def _with_word_replaced(
    words: list[str], guesses: Callable[[str, list[str], Game], list[str]], game: Game
) -> Heard | None:
    """The hand that stands with a name or a call in place of its one strange word."""
    line = " ".join(words)
    at = _strange_word_at(words, game)
    if at is None or questions.is_question(line, game) or not _may_pass_over(words[at], game):
        return None
    named = sides_named(gist_of(line, game), game)
    unnamed = [side for side in game.dealt_in if side not in named]
    strange = _bare(words[at])
    for guess in guesses(strange, unnamed, game):
        mended = " ".join([*words[:at], words[at].replace(strange, guess), *words[at + 1 :]])
        offer = _offer_of(mended, [], game)
        if offer and offer.command != "end":  # Nobody need be named for that.
            offer = replace(offer, question=f"Taking {strange} as {guess}. {offer.question}")
            if guess in game.seats:
                offer = replace(offer, nicknames={strange: guess})
            return replace(offer, is_whole=False)
    return None


def _close_spellings(word: str, unnamed: list[str], game: Game) -> list[str]:
    known = [person for side in unnamed for person in members(side)]
    known += vocabulary_of(game.rules()).calls
    by_spelling = {each.lower(): each for each in known}
    close = get_close_matches(word.lower(), by_spelling, cutoff=_CLOSE_SPELLING)
    return [by_spelling[each] for each in close]


def _only_player_missing(word: str, unnamed: list[str], game: Game) -> list[str]:
    """`Mo` is likely to be Maureen if everyone else is named."""
    if len(unnamed) != 1 or (word.islower() and word[0] != unnamed[0][0].lower()):
        return []
    return [members(unnamed[0])[0]]


def _hand_among(words: list[str], game: Game) -> Heard | None:
    """The hand that is left once each word that the game does not know has been taken out."""
    if questions.is_question(" ".join(words), game):
        return None
    kept = list(words)
    passed_over: list[str] = []
    while (at := _strange_word_at(kept, game)) is not None:
        if len(passed_over) == _MOST_PASSED_OVER:
            return None
        if not _may_pass_over(kept[at], game) or _governs_a_number(kept, at, game):
            return None
        leads_to_number = kept[at] == _bare(kept[at]) and "".join(kept[at + 1 :])[:1].isdigit()
        if at and kept[at - 1] in ARTICLES and not leads_to_number:
            return None  # Its article would be left to count as an ace.
        passed_over.append(_bare(kept[at]))
        kept[at] = kept[at].replace(passed_over[-1], "")  # Its comma may part two clauses.
        if at and kept[at - 1] in ARTICLES:
            kept[at - 1] = ""  # What is left of `a cheeky 3` is no ace.
    if not passed_over or not stands(" ".join(kept), game):
        return None
    if len(passed_over) > 1 and not gist_of(" ".join(kept), game).people:
        return None  # They may be what the sides are called, and not in seat order.
    rest = " ".join(" ".join(kept).split()).replace(" ,", ",")
    return _offer_of(rest.strip(",;:.! "), passed_over, game)


def _governs_a_number(words: list[str], at: int, game: Game) -> bool:
    """True of `Al forfeits 20`, but not of `Al somehow had 20` or `Al had a cheeky 20`."""
    before = gist_of(" ".join(words[:at]), game).text.split()
    if "@" not in before or before[-1] in ARTICLES:
        return False
    if "#" in " ".join(before).rpartition("@")[2]:
        return False
    for word in gist_of(" ".join(words[at + 1 :]), game).text.split():
        if word == "@" or word in _LEADS_TO_A_NUMBER:
            return False
        if word == "#":
            return True
    return False


def _command_among(words: list[str], game: Game) -> Heard | None:
    """The one command that is left when the fewest words are taken out."""
    gist = gist_of(without_chatter(" ".join(words), game), game)
    if gist.says(key_words.DOUBTS) and not questions.is_question(" ".join(words), game):
        return None
    for length in range(1, min(len(words), _MOST_PASSED_OVER + 1)):
        offers = list(_without_a_stretch(words, length, game))
        if any(offer.arguments != offers[0].arguments for offer in offers):
            return None
        if offers:
            return offers[-1]
    return None


def _one_end(line: str, game: Game) -> Heard | None:
    """What is left without the clauses at one end, if they have no name or figure in them."""
    for gap in re.finditer(r"[,.;!]+ ", line):
        start, end = line[: gap.start()], line[gap.end() :]
        for said, remark in ((start, end), (end, start)):
            gist = gist_of(remark, game)
            if gist.people or re.search(r"\d", remark) or gist.says(key_words.SUPPOSING):
                continue
            if gist.numbers and gist.says(f"{key_words.ARITHMETIC}|so|leaves|but"):
                continue
            offer = _offer_of(said, [remark], game)
            if offer is None or not would_save(offer.arguments):
                continue
            if offer.command != "hand" or not gist.says(key_words.OF_A_SLIP):
                return offer
    return None


def _without_a_stretch(words: list[str], length: int, game: Game) -> Iterator[Heard]:
    is_question = questions.is_question(" ".join(words), game)
    for start in range(len(words) - length + 1):
        stretch = words[start : start + length]
        if not all(_may_pass_over(word, game) for word in stretch):
            continue
        if any(_governs_a_number(words, at, game) for at in range(start, start + length)):
            continue
        rest = " ".join(words[:start] + words[start + length :]).strip(",;: ")
        command = command_said(rest, game) or intents.look_meant(rest, game)
        if not command or (is_question and would_save(command)):
            continue
        if offer := _offer_of(rest, [_bare(word) for word in stretch], game):
            yield offer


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
    offer = _offer_of(suggestion, [], game)
    if offer is None:
        return None
    return replace(offer, is_whole=not left_over)


def _offer_of(line: str, passed_over: list[str], game: Game) -> Heard | None:
    meaning = meaning_of(line, game)
    if meaning.likely:
        return replace(meaning.likely, passed_over=passed_over, is_whole=not passed_over)
    if not meaning.arguments or meaning.is_refused(game):
        return None
    if _only_loses_a_call(meaning, passed_over, game):
        return None
    question = f"Do you mean: {line.rstrip('?.')}?"
    if meaning.is_hand and not meaning.has_options:
        question = f"Record a new hand: {_as_heard(meaning.hand_text, game)}?"
    if meaning.arguments == ["hand", "stock-out"]:
        question = NOBODY_WON
    effect = hints.preview(line, game).rstrip(".")
    if effect and effect.replace(" +", " ") not in question:
        question += f" ({effect})"
    return Heard(meaning.arguments, question, passed_over=passed_over, is_whole=not passed_over)


def _only_loses_a_call(meaning: Meaning, passed_over: list[str], game: Game) -> bool:
    """Whatever `I got gin with your king` means, it does not ask for the score."""
    calls = vocabulary_of(game.rules()).calls_in(set(passed_over) - {"out", "down"})
    return bool(calls) and not would_save(meaning.arguments)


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
