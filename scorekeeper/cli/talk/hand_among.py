"""The hand that a line tells, among words that the game does not know. Pure."""

import re
from collections.abc import Iterator

from msgspec import Struct

from scorekeeper.cli.talk import key_words, remarks
from scorekeeper.cli.talk.gist import HAND, WHO, gist_of, sides_named, whole
from scorekeeper.cli.talk.trying import hand_of, refusal_of, stands
from scorekeeper.entry.english import ARTICLES, COUNT_LINKS, NUMBERS
from scorekeeper.errors import UnknownWord
from scorekeeper.rules.spec import plain_name
from scorekeeper.scoring.game import Game

_MOST_STRANGE_WORDS = 6
_LEADS_TO_A_NUMBER = (
    *COUNT_LINKS,
    "got",
    "scores",
    "scored",
    "holding",
    "held",
    "made",
    "were",
    "was",
)
# After a figure, words with no figure of their own may be a remark: `Ray 1360 don't ask`.
_RUNS_ON = r"(?P<told>.*\d(?: (?:left|points|pts|deadwood|each|melded|in hand))*) (?P<rest>\D+)"
_LEADS_TO_A_NAME = r"(?i) (?:when|where|which (?:leaves|left)|leaving) (?=(?:{names})\b)"
_OF_A_FIGURE = r"(?i)grand|k|back|behind|ahead|put|set|from|above|below|about|around|odd"
_SAT_OUT = (
    r"(?:sat|sits?|sitting) (?:\w+ ){0,3}out|(?:miss|missed|misses|skip|skips|skipped) (?:it|th\w+"
    r"|him|her|@|%)|(?:wasnt|isnt|werent|not) (?:in|playing)|was (?:out|away) .*(?:%|that one)"
    r"|didnt play"
)


class HandAmong(Struct, frozen=True):
    text: str  # What is left, which stands as a hand.
    passed_over: list[str]
    # Whether it tells of every side, so that what was passed over cannot have been one's count.
    is_told_in_full: bool


def hand_among(line: str, game: Game) -> HandAmong | None:
    for text, passed_over in _without_remarks(line, game):
        words, strange = text.split(), []
        while (at := strange_word_at(words, game)) is not None and _may_drop(words, at, game):
            strange.append(_drop(words, at))
        text = re.sub(r"(?: ?,)+", ",", " ".join(" ".join(words).split())).strip(",;:.! ")
        if len(strange) > _MOST_STRANGE_WORDS:
            continue
        if len(strange) > 1 and not gist_of(text, game).people:
            continue  # They may be what the sides are called, and not in seat order.
        if stands(text, game):
            left_out = [*passed_over, " ".join(strange)]
            return HandAmong(text, list(filter(None, left_out)), _is_in_full(text, strange, game))
    return None


def _is_in_full(text: str, strange: list[str], game: Game) -> bool:
    hand, gist = hand_of(text, game), gist_of(text, game)
    if hand.as_points and len(gist.numbers) == 1:
        return not strange and gist.says("scores|scored|wins|won|points|pts|# to @")
    return not gist.people or len(sides_named(gist, game)) == len(game.dealt_in) or not strange


def _without_remarks(line: str, game: Game) -> Iterator[tuple[str, list[str]]]:
    """First without the remarks that have a strange word, and then without any."""
    parts = list(_parts(line, game))
    for drops_all in (False, True):
        kept, dropped, subject = [], [], ""
        for part in parts:
            gist = gist_of(part, game)
            if re.match(f"(?:and |so |but |that |thats )?{WHO}", gist.text):
                subject = gist.people[0]
            if subject and gist.says(_SAT_OUT) and not gist.numbers:
                kept.append(f"{subject} sits out")
                dropped.append(re.split(whole(_SAT_OUT), gist.text)[-1].replace(HAND, ""))
                subject = ""
            elif remarks.tells_of_a_hand(gist, game) or not _is_a_remark(part, drops_all, game):
                if subject and not gist.people:  # Jo drew a king, and went gin.
                    part = f"{subject} {part}"
                kept.append(part)
                subject = ""
            else:
                dropped.append(part)
        yield re.sub(r"(?i), (?=and )", " ", ", ".join(kept)), dropped


def _parts(line: str, game: Game) -> Iterator[str]:
    for part in remarks.parts_of(
        re.sub(_LEADS_TO_A_NAME.format(names=_any_name(game)), ", ", line)
    ):
        run_on = re.fullmatch(_RUNS_ON, part)
        if run_on and _is_strange_remark(run_on["rest"], game):
            yield from (run_on["told"], run_on["rest"])
        else:
            yield part


def _any_name(game: Game) -> str:
    return "|".join(map(re.escape, game.seats))


def _is_strange_remark(text: str, game: Game) -> bool:
    if len(text.split()) < 2:  # `20 doubled`
        return False
    return _has_a_strange_word(text, game) and not remarks.tells_of_a_hand(
        gist_of(text, game), game
    )


def _is_a_remark(part: str, drops_all: bool, game: Game) -> bool:
    is_only_a_name = re.fullmatch(r"(?:and )?@", gist_of(part, game).text)
    return not is_only_a_name and (drops_all or _has_a_strange_word(part, game))


def _has_a_strange_word(text: str, game: Game) -> bool:
    return isinstance(refusal_of(text, game), UnknownWord)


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
    if gist.says(f"{key_words.DELETES.keys}|{key_words.OF_A_SLIP}"):
        return False  # It is about a hand that has been recorded.
    is_negation = key_words.is_negated(gist.text)
    return not (is_negation or gist.says(key_words.DOUBTS) or gist.says(key_words.ARITHMETIC))


def _may_drop(words: list[str], at: int, game: Game) -> bool:
    if re.fullmatch(_OF_A_FIGURE, bare(words[at])):
        return False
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
