"""A correction that the recorded figures bear out, however the slip is told. Pure."""

import re

from scorekeeper.cli.talk import corrections, key_words
from scorekeeper.cli.talk.gist import Gist, is_regretful, sides_named
from scorekeeper.cli.talk.heard import Heard, amendment
from scorekeeper.entry.vocabulary import vocabulary_of
from scorekeeper.scoring.game import Game, Row

_MAY_MEAN_MORE = (
    rf"{key_words.SUPPOSING}|this (?:hand|time|round|one)|next|now|could(?:ve| have)|wish|joking"
    r"|kidding|more|less|off|too|also|plus|minus|another|extra|total|overall|each|la(?:y|ys|id)"
    r"|right$|fine|keep|leave|melded|in hand|left|bonus|yesterday|week|game"
)
# Each has the wrong number first.
_OLD_THEN_NEW = (
    r"(?:chang|alter|amend|correct|edit|updat|adjust|switch)\w* .*# (?:to|into) (?:an? )?#"
    r"|replace .*# (?:with|by) (?:an? )?#"
    r"|# .*(?:needs?|wants?|supposed|meant|ought|has) to (?:be|read|say|have been) (?:an? )?#"
    r"|(?:put|gave|entered|typed|wrote|said|told|had @ down) .*# .*(?:but|when|mistake|should) .*#"
    r"|# .*(?:is|was) (?:wrong|an? (?:mistake|error|typo)) .*#|(?:didnt|did not) \w+ # .*#"
)
_NEW_THEN_OLD = (
    r"# .*(?:i|you|we) (?:put|typed|wrote|entered|said)(?: down)? #$|# .*mis(?:heard|read) .*#$"
    r"|# (?:% )?(?:and )?not? #$"
)


def borne_out(line: str, gist: Gist, game: Game) -> Heard | None:
    row = corrections.hand_meant(gist, game)
    if row is None or len(gist.numbers) != 2 or len(gist.hands) > 1 or gist.says(_MAY_MEAN_MORE):
        return None
    if len(sides_named(gist, game)) == 2:
        return _crossed(line, gist, row, game)
    return _one_for_another(gist, row, game)


def _one_for_another(gist: Gist, row: Row, game: Game) -> Heard | None:
    """`I put Jo down for 33 but it was 38`, where Jo does have 33."""
    if gist.says(_OLD_THEN_NEW):
        old, new = gist.numbers
    elif gist.says(_NEW_THEN_OLD):
        new, old = gist.numbers
    else:
        return None
    had = corrections.sides_with(old, row)
    sides = sides_named(gist, game) or had
    if len(sides) != 1 or sides[0] not in had or corrections.counts_cards(gist, game):
        return None
    is_of_the_speaker = gist.says(key_words.OWN_NUMBER)
    if is_of_the_speaker or vocabulary_of(row.rules).calls_in(set(gist.text.split()) - {"down"}):
        return None
    entry, is_certain = corrections.one_number(gist, row, sides[0], new, old)
    if not is_certain:
        return None
    return amendment(row, [sides[0], *entry.split()], is_certain=True)


def _crossed(line: str, gist: Gist, row: Row, game: Game) -> Heard | None:
    """`It was Jo who had 40 and Al who had 23`, where each has the other's."""
    if gist.says(rf"{key_words.NOT_YET_SO}|(?:not|never|didnt|wasnt) (?:\w+ )?[@#]"):
        return None
    if not re.search(r"@#@#$|^#@#@$", re.sub("[^@#]", "", gist.text)):
        return None
    first, second = (game.side_of[person] for person in gist.people[-2:])
    had = [corrections.sides_with(number, row) for number in gist.numbers]
    if first == second or second not in had[0] or first not in had[1] or first in had[0]:
        return None
    looks_back = is_regretful(line, game) or gist.says("was|should|the #")
    is_no_new_hand = len(row.hand.players) > 2 and looks_back  # The others would be missing.
    if not (is_no_new_hand or gist.says(key_words.SWAPS.keys)):
        return None
    lines = [each for each in row.hand.players if each.name in (first, second)]
    if any(each.count not in gist.numbers and each.score not in gist.numbers for each in lines):
        return None
    return amendment(row, [corrections.swapped(lines[0], lines[1], row)], is_certain=True)
