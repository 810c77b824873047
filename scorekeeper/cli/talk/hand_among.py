"""The hand that a line tells, among words that the game does not know. Pure."""

import re
from collections.abc import Iterator

from msgspec import Struct

from scorekeeper.cli.talk import key_words, remarks
from scorekeeper.cli.talk.doubts import sides_that_differ
from scorekeeper.cli.talk.gist import HAND, WHO, Gist, gist_of, sides_named, whole
from scorekeeper.cli.talk.small_talk import is_small_talk
from scorekeeper.cli.talk.strange_words import (
    CHANGES_WHAT_FOLLOWS,
    drop,
    is_measure,
    may_drop,
    measures_a_figure,
    strange_word_at,
)
from scorekeeper.cli.talk.trying import hand_of, refusal_of, stands
from scorekeeper.errors import UnknownWord
from scorekeeper.scoring.entries import Hand
from scorekeeper.scoring.game import Game

_MOST_STRANGE_WORDS = 6
# A remark may follow a figure with no stop, and run on to the next name: `Ray 1360 don't ask`.
_RUNS_ON = (
    r"(?i)(?P<told>.*?\d(?: (?:left|points|pts|deadwood|each|melded|in hand))*) (?P<rest>[^\d]+?)"
    r"(?: (?P<next>(?:{names})\b(?:(?!\b(?:{names})\b)\D)*\d.*))?"
)
_GOES_ON = (
    rf"^(?:for|to|of|in|on|from|with|by|at|against|over|up|down|out|or|an?|{key_words.ARITHMETIC}"
    rf"|not|no|before|after|back|behind|ahead|away)"
)
_BEFORE_A_NAME = r"(?i) (?:when|where|which (?:leaves|left)|leaving) (?=(?:{names})\b)"
# A remark may stand between a name and its figure: `Jo did much better with 640`.
_AFTER_A_REMARK = r"(?i)(?P<remark>\D+?) (?P<told>(?:with|minus) (?:an? |only |just )?\d.*)"
_HOW_THEY_FARED = r"ready|close|near|far|luck\w*|down|well|good|chance|happy|great|hot|best"
_SO_THAT_IS = (
    r"(?i)(?P<told>.*\w),? (?:so|which) (?:(?:that|it)(?:'?s| is| makes| gives)|is|makes|gives)"
    r" (?P<sum>[^,]+)"
)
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
    if told := _without_its_sum(line, game):
        return HandAmong(told, [], is_clear=True)
    for text, dropped in _without_remarks(line, game):
        words, strange, is_a_measure = text.split(), [], False
        while (at := strange_word_at(words, game)) is not None and may_drop(words, at, game):
            is_a_measure |= measures_a_figure(words, at, game)
            strange.append(drop(words, at))
        text = re.sub(r"(?: ?,)+", ",", " ".join(" ".join(words).split())).strip(",;:.! ")
        if len(strange) > _MOST_STRANGE_WORDS or not stands(text, game):
            continue
        if len(strange) > 1 and not gist_of(text, game).people:
            continue  # They may be what the sides are called, and not in seat order.
        passed_over = list(filter(None, [*dropped, " ".join(strange)]))
        is_clear = _is_told_in_full(text, strange, game) and not is_a_measure
        is_clear &= not _may_be_told_again(hand_of(text, game), line, game)
        return HandAmong(text, passed_over, is_clear or not passed_over)
    return None


def _without_its_sum(line: str, game: Game) -> str:
    """The hand before `so that is 4 points for Jo`, if that is just what it comes to."""
    found = re.fullmatch(_SO_THAT_IS, line)
    if found is None or not stands(found["told"], game):
        return ""
    gist = gist_of(found["sum"], game)
    points = game.scored(hand_of(found["told"], game)).points()
    scores = [points.get(side) for side in sides_named(gist, game)] or list(points.values())
    if len(gist.numbers) == 1 and gist.numbers[0] in scores:
        return found["told"]
    return ""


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
        most = 1 if row is game.hands[-1] else 0
        if sides_that_differ(hand, row.hand) <= most and not hand.as_points:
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
            elif subject and _lacks_a_subject(gist):  # Jo drew a king, and went gin.
                kept.append(f"{subject} {part}")
            else:
                kept.append(part)
            subject = ""
        yield re.sub(r"(?i), (?=and )", " ", ", ".join(kept)), dropped


def _lacks_a_subject(gist: Gist) -> bool:
    return not gist.people or gist.says("^(?:and )?with # (?:to|against|vs) @ is #$")


def _parts(line: str, game: Game) -> Iterator[str]:
    names = "|".join(map(re.escape, game.seats))
    for part in remarks.parts_of(re.sub(_BEFORE_A_NAME.format(names=names), ", ", line)):
        yield from _apart_from_remarks(part, _RUNS_ON.format(names=names), game)


def _apart_from_remarks(part: str, runs_on: str, game: Game) -> Iterator[str]:
    found = re.fullmatch(runs_on, part)
    if found and _is_an_aside(found["rest"], game):
        yield from (found["told"], found["rest"])
        if found["next"]:
            yield from _apart_from_remarks(found["next"], runs_on, game)
    elif (split := re.fullmatch(_AFTER_A_REMARK, part)) and _tells_how(split["remark"], game):
        yield from (split["remark"], split["told"])
    else:
        yield part


def _tells_how(text: str, game: Game) -> bool:
    """Whether it only says how someone fared, and so leaves the figure after it as it is."""
    gist = gist_of(text, game)
    if not gist.says("^(?:and |but )?@ \\S+ \\S+") or gist.says(CHANGES_WHAT_FOLLOWS):
        return False
    if key_words.is_negated(gist.text) and not gist.says(_HOW_THEY_FARED):
        return False
    return _is_a_remark(text, False, game)


def _is_an_aside(text: str, game: Game) -> bool:
    """Whether what follows a figure starts afresh, and does not say whose or what that is."""
    gist = gist_of(text, game)
    if not _is_a_remark(text, False, game) or gist.says(_GOES_ON):
        return False
    first, *others = text.split()
    is_a_measure = not gist.says(f"^{WHO}") and is_measure(first, game)
    return is_small_talk(text, game) or (bool(others) and not is_a_measure)


def _is_a_remark(part: str, drops_all: bool, game: Game) -> bool:
    gist = gist_of(part, game)
    if remarks.tells_of_a_hand(gist, game) or re.fullmatch(r"(?:and )?@", gist.text):
        return False
    return drops_all or isinstance(refusal_of(part, game), UnknownWord)
