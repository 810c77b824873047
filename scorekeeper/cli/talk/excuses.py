"""A correction without the account of how the slip came about. Pure."""

import re

from scorekeeper.cli.talk import key_words
from scorekeeper.cli.talk.gist import REGRETS, gist_of, hand_called, sides_named, without_chatter
from scorekeeper.scoring.game import Game

# Hand 2 should be 510 for Meg, forgot a red three.
_EXCUSE_LAST = (
    rf"(?i)(?P<correction>(?=.*\b(?:should\w*|not|really|off|add|{REGRETS})\b.*,).*\d[^,]*),"
    r"(?: because| cos| as)?(?P<excuse> (?:\w+ )?(?:forgot|missed|(?:mis)?counted|misread|added"
    r"|found|typed|wrote|copied|swapped|had an?|(?<= )s?he'd)\D*)"
)
# Sal found another card, make his 28.
_EXCUSE_FIRST = (
    r"(?i)(?P<excuse>(?:\w+(?:'s|'ve)? )?(?:just )?(?:forgot|missed|miscounted|found"
    r"|can'?t (?:count|add))\D*), (?:so )?"
    r"(?P<correction>(?:add|give|make|put|stick|s?he (?:was|had)|s?he's on|\w+(?: was"
    r"|'s) \d+ not) .*)"
)
_ADDS = r"(?i)^(?:put|stick) (another \d+) on(?: (?:for|to))?"
_HE_WAS = r"(?i)^s?he(?: was| had|'s on) (\d+)(?: (?:that|this) (?:hand|time|one))?$"
_ON_THAT_HAND = r"(?i) (?:on|to|for|in) that (?:last )?(?:hand|one)\b"


def without_excuse(line: str, game: Game) -> str:
    found = re.fullmatch(_EXCUSE_LAST, line)
    if found and _is_only_an_excuse(found["excuse"], found["correction"], game):
        return found["correction"]
    found = re.fullmatch(_EXCUSE_FIRST, without_chatter(line, game))
    if found is None:
        return line
    why = gist_of(found["excuse"], game)
    correction = re.sub(_ADDS, r"add \1 to", found["correction"])
    correction = re.sub(_ON_THAT_HAND, " on the last hand", correction)
    if len(why.people) == 1 and not gist_of(correction, game).people:
        correction = re.sub(_HE_WAS, r"sorry, he had \1", correction)
        correction = re.sub(r"\b(?:he|his|hers?|him)\b", lambda _: why.people[0], correction)
    what = gist_of(correction, game)
    if not (what.people or what.says("# not #")):
        return line
    if len(why.hands) == 1 and not what.hands:
        return f"{correction} in {hand_called(why.hands[0])}"
    return correction


def _is_only_an_excuse(excuse: str, correction: str, game: Game) -> bool:
    why, what = gist_of(excuse, game), gist_of(correction, game)
    if why.hands or why.says(key_words.SUPPOSING):
        return False
    return {*sides_named(why, game)} <= {*sides_named(what, game)}
