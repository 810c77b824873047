"""A word in a hand that the game does not know, and whether the hand can do without it. Pure."""

import re

from scorekeeper.cli.talk import key_words
from scorekeeper.cli.talk.gist import WHO, gist_of
from scorekeeper.cli.talk.small_talk import is_small_talk
from scorekeeper.cli.talk.trying import refusal_of
from scorekeeper.entry.english import ARTICLES, COUNT_LINKS, NUMBERS
from scorekeeper.errors import UnknownWord
from scorekeeper.rules.spec import plain_name
from scorekeeper.scoring.game import Game

_LEADS_TO_A_NUMBER = (*COUNT_LINKS, "got", "scores", "scored", "holding", "held", "made", "was")
# These may change what a figure is, wherever they stand.
_OF_A_FIGURE = r"(?i)grand|k|back|behind|ahead|put|set|from|above|below|about|around|odd|than"
# Before a figure, these make it a loss, a running total, or no score at all.
CHANGES_WHAT_FOLLOWS = (
    r"(?:forfeit|drop|slip|sl[iu]d|fall|fell|s[aiu]nk|ble?o?w|conced|surrender|sacrific|wast|tank"
    r"|sh[eo]d|dump|gave|giv|cost|pa[iy]|charg|fine|need|want|reach|climb|mov|ris|rose|jump|advanc"
    r"|pass|cross|br[eo]a?k|hit|top|near|lead|led|trail|start|beg[ai]n|open|bet|bid|averag|sav"
    r"|discard|thr[eo]w|dr[ae]w|expect|aim|reckon|guess|think|thought|bec[ao]me|turn|remain|stay|rid|unload|offload|deficit|debt|shortfall|loss|overdr|arrear)\w*"
)
# After a figure, these make it a margin, or a number of something else.
_CHANGES_WHAT_WENT_BEFORE = (
    r"\w+(?:er|[^s]s)|worse|adrift|clear|shy|away|apart|late|early|oclock|[ap]m|quid|pence|cent"
    r"|penny|euro|percent|something|max|min|till|until|needed|required|wanted|owed|owing|due|each"
)


def bare(word: str) -> str:
    return word.strip(",;:.!?()")


def strange_word_at(words: list[str], game: Game) -> int | None:
    """The place of the word that stops these from being read as a hand, if one word does."""
    refusal = refusal_of(" ".join(words), game)
    spellings = [plain_name(bare(word)) for word in words]
    if isinstance(refusal, UnknownWord) and refusal.spellings[0] in spellings:
        return spellings.index(refusal.spellings[0])
    return None


def may_pass_over(word: str, game: Game) -> bool:
    gist = gist_of(word, game)
    if gist.people or bare(word).lower() in NUMBERS or re.search(r"\d|n't", word):
        return False
    if re.fullmatch(_OF_A_FIGURE, bare(word)):
        return False
    if gist.says(f"{key_words.DELETES.keys}|{key_words.OF_A_SLIP}"):
        return False  # It is about a hand that has been recorded.
    is_negation = key_words.is_negated(gist.text)
    return not (is_negation or gist.says(key_words.DOUBTS) or gist.says(key_words.ARITHMETIC))


def may_drop(words: list[str], at: int, game: Game) -> bool:
    if not may_pass_over(words[at], game) or _governs_a_number(words, at, game):
        return False
    leads_on = words[at] == bare(words[at]) and at + 1 < len(words)
    return leads_on or not (at and words[at - 1] in ARTICLES)  # Or the article would be an ace.


def drop(words: list[str], at: int) -> str:
    strange = bare(words[at])
    words[at] = words[at].replace(strange, "")  # Its comma may part two clauses.
    if at and words[at - 1] in ARTICLES:
        words[at - 1] = ""  # What is left of `a cheeky 3` is no ace.
    return strange


def measures_a_figure(words: list[str], at: int, game: Game) -> bool:
    """`Jo 3 higher` is no count of 3."""
    clause = re.split(r",| and ", " ".join(words[:at]))[-1]
    since_the_name = gist_of(clause, game).text.rpartition(WHO)[2]
    return "#" in since_the_name and is_measure(words[at], game)


def is_measure(word: str, game: Game) -> bool:
    word = bare(word).lower()
    return bool(re.fullmatch(_CHANGES_WHAT_WENT_BEFORE, word)) and not is_small_talk(word, game)


def _governs_a_number(words: list[str], at: int, game: Game) -> bool:
    """True of `Al forfeits 20`, but not of `Al pulled 20`, or `Al had a cheeky 20`."""
    before = gist_of(" ".join(words[:at]), game).text.split()
    if WHO not in before:
        return False
    if "#" in " ".join(before).rpartition(WHO)[2]:
        return False
    for word in gist_of(" ".join(words[at + 1 :]), game).text.split():
        if word in ("#", "on"):
            return bool(re.fullmatch(CHANGES_WHAT_FOLLOWS, bare(words[at]).lower()))
        if word == WHO or word in _LEADS_TO_A_NUMBER:
            return False
        if word in ("to", "by", "past", "over", "at", "down"):
            return True
    return False
