"""The hand that a line tells, among words that the game does not know. Pure."""

import re
from collections.abc import Iterator

from msgspec import Struct

from scorekeeper.cli.talk import key_words, remarks
from scorekeeper.cli.talk.gist import HAND, WHO, gist_of, sides_named, whole
from scorekeeper.cli.talk.small_talk import is_small_talk
from scorekeeper.cli.talk.trying import hand_of, refusal_of, stands
from scorekeeper.entry.english import ARTICLES, COUNT_LINKS, NUMBERS
from scorekeeper.errors import UnknownWord
from scorekeeper.rules.spec import plain_name
from scorekeeper.scoring.entries import Hand
from scorekeeper.scoring.game import Game

_MOST_STRANGE_WORDS = 6
_LEADS_TO_A_NUMBER = (*COUNT_LINKS, "got", "scores", "scored", "holding", "held", "made", "was")
# After a figure, a new sentence may start with no stop: `Ray 1360 don't ask`.
_RUNS_ON = r"(?P<told>.*\d(?: (?:left|points|pts|deadwood|each|melded|in hand))*) (?P<rest>\D+)"
_STARTS_A_SENTENCE = r"^(?:@|i|im|we|s?hes?|they|dont|what an?|serves|thanks|no thanks)\b.* "
_BEFORE_A_NAME = r"(?i) (?:when|where|which (?:leaves|left)|leaving) (?=(?:{names})\b)"
# These may change what a figure is, wherever they stand.
_OF_A_FIGURE = r"(?i)grand|k|back|behind|ahead|put|set|from|above|below|about|around|odd|than"
_STOCK_RAN_OUT = (
    r"^(?:the )?(?:stock|deck|pack|cards) ran out before (?:anyone|anybody|either \w+ \w+) [a-z ]+$"
)
_SAT_OUT = (
    r"(?:sat|sits?|sitting) (?:\w+ ){0,3}out|(?:miss|missed|misses|skip|skips|skipped) "
    r"(?:it|th\w+|him|her|@|%)|(?:wasnt|isnt|werent|not) (?:in|playing)|did not play"
    r"|was (?:out|away) .*(?:%|that one)|didnt play"
)


class HandAmong(Struct, frozen=True):
    text: str  # What is left, which stands as a hand.
    passed_over: list[str]
    # Whether it can be nothing but the next hand, provided that those words are harmless.
    is_clear: bool


def hand_among(line: str, game: Game) -> HandAmong | None:
    for text, dropped in _without_remarks(line, game):
        words, strange, follows_a_figure = text.split(), [], False
        while (at := strange_word_at(words, game)) is not None and _may_drop(words, at, game):
            follows_a_figure |= _follows_a_figure(words, at, game)
            strange.append(_drop(words, at))
        text = re.sub(r"(?: ?,)+", ",", " ".join(" ".join(words).split())).strip(",;:.! ")
        if len(strange) > _MOST_STRANGE_WORDS or not stands(text, game):
            continue
        if len(strange) > 1 and not gist_of(text, game).people:
            continue  # They may be what the sides are called, and not in seat order.
        passed_over = list(filter(None, [*dropped, " ".join(strange)]))
        is_clear = _is_told_in_full(text, strange, game) and not follows_a_figure
        is_clear &= not _may_be_told_again(hand_of(text, game), line, game)
        return HandAmong(text, passed_over, is_clear or not passed_over)
    return None


def _is_told_in_full(text: str, strange: list[str], game: Game) -> bool:
    """Whether no word that is passed over can have been someone's name, or their count."""
    hand, gist = hand_of(text, game), gist_of(text, game)
    if hand.as_points and len(gist.numbers) == 1:
        return not strange and gist.says("scores|scored|wins|won|gets|points|pts|# to @")
    if strange:
        return len(sides_named(gist, game)) == len(game.dealt_in)
    return bool(gist.people)  # Beside bare numbers, a remark may give another order.


def _may_be_told_again(hand: Hand, line: str, game: Game) -> bool:
    """Whether it is the last hand with one number put right, or any hand as it was."""
    if re.search(r"(?i)\b(?:again|another|next)\b", line):
        return False
    for row in game.hands:
        before = {(each.name, each.call, each.count, each.score) for each in row.hand.players}
        now = {(each.name, each.call, each.count, each.score) for each in hand.players}
        if len(now - before) <= (row is game.hands[-1]) and not hand.as_points:
            return True
    return False


def _without_remarks(line: str, game: Game) -> Iterator[tuple[str, list[str]]]:
    """First without the remarks that have a strange word, and then without any."""
    parts = list(_parts(line, game))
    for drops_all in (False, True):
        kept, dropped, subject = [], [], ""
        for part in parts:
            gist = gist_of(part, game)
            if re.match(f"(?:and |so |but |that |thats )?{WHO}", gist.text):
                subject = gist.people[0]
            if gist.says(_STOCK_RAN_OUT):
                kept.append("stock-out")
            elif subject and gist.says(_SAT_OUT) and not gist.numbers:
                kept.append(f"{subject} sits out")
                dropped.append(re.split(whole(_SAT_OUT), gist.text)[-1].replace(HAND, ""))
            elif _is_a_remark(part, drops_all, game):
                dropped.append(part)
                continue
            elif subject and not gist.people:  # Jo drew a king, and went gin.
                kept.append(f"{subject} {part}")
            else:
                kept.append(part)
            subject = ""
        yield re.sub(r"(?i), (?=and )", " ", ", ".join(kept)), dropped


def _parts(line: str, game: Game) -> Iterator[str]:
    names = "|".join(map(re.escape, game.seats))
    for part in remarks.parts_of(re.sub(_BEFORE_A_NAME.format(names=names), ", ", line)):
        run_on = re.fullmatch(_RUNS_ON, part)
        if run_on and _is_a_sentence(run_on["rest"], game):
            yield from (run_on["told"], run_on["rest"])
        else:
            yield part


def _is_a_sentence(text: str, game: Game) -> bool:
    is_talk = is_small_talk(text, game) or re.match(
        _STARTS_A_SENTENCE, f"{gist_of(text, game).text} "
    )
    return bool(is_talk) and _is_a_remark(text, False, game)


def _is_a_remark(part: str, drops_all: bool, game: Game) -> bool:
    gist = gist_of(part, game)
    if remarks.tells_of_a_hand(gist, game) or re.fullmatch(r"(?:and )?@", gist.text):
        return False
    return drops_all or isinstance(refusal_of(part, game), UnknownWord)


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


def _may_drop(words: list[str], at: int, game: Game) -> bool:
    if not may_pass_over(words[at], game) or _governs_a_number(words, at, game):
        return False
    leads_on = words[at] == bare(words[at]) and at + 1 < len(words)
    return leads_on or not (at and words[at - 1] in ARTICLES)  # Or the article would be an ace.


def _drop(words: list[str], at: int) -> str:
    strange = bare(words[at])
    words[at] = words[at].replace(strange, "")  # Its comma may part two clauses.
    if at and words[at - 1] in ARTICLES:
        words[at - 1] = ""  # What is left of `a cheeky 3` is no ace.
    return strange


def _follows_a_figure(words: list[str], at: int, game: Game) -> bool:
    """`Jo 3 higher` is no count of 3."""
    clause = re.split(r",| and ", " ".join(words[:at]))[-1]
    since_the_name = gist_of(clause, game).text.rpartition(WHO)[2]
    return "#" in since_the_name and not is_small_talk(bare(words[at]), game)


def _governs_a_number(words: list[str], at: int, game: Game) -> bool:
    """True of `Al forfeits 20`, but not of `Al somehow had 20` or `Al had a cheeky 20`."""
    before = gist_of(" ".join(words[:at]), game).text.split()
    if WHO not in before or before[-1] in ARTICLES:
        return False
    if "#" in " ".join(before).rpartition(WHO)[2]:
        return False
    for word in gist_of(" ".join(words[at + 1 :]), game).text.split():
        if word == WHO or word in _LEADS_TO_A_NUMBER:
            return False
        if word == "#":
            return True
    return False
