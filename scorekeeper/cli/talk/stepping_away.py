"""Someone has left the table for a moment, which is not to leave the game. Pure."""

import re

from scorekeeper.cli.talk import key_words
from scorekeeper.cli.talk.gist import gist_of, sides_named
from scorekeeper.cli.talk.line import Meaning
from scorekeeper.entry.vocabulary import vocabulary_of
from scorekeeper.scoring.game import Game

_GONE = (
    r"(?:step|nip|pop|duck|slip|run|ran|dash|wander)\w* (?:out(?! of)|off|away|outside|to)"
    r"|away to|(?:gone|going|went|off|out|outside|away) (?:out |off )?"
    r"(?:to the|for (?:an?|the|some))|gone (?:out |off )?to|on the phone"
    r"|in the (?:loo|toilet|bathroom|kitchen)"
)
# These may as well be said of the play, so nobody sits out for them.
_BUSY = (
    r"@ (?:is |has |just )*(?:getting|grabbing|making|putting|answering|checking|feeding|letting"
    r"|walking) (?:the|an?|some|his|her|us)|taking a call|brb|(?:right|be) back|back in (?:#|an?)"
    r"|back soon"
)
_FOR_A_HAND = r"(?:this|the next|next|for a|for one) (?:hand|one|round|deal)"
_SKIP_THEM = rf"(?:skip (?:him|her|@)|deal (?:him|her|@) out) (?:for )?{_FOR_A_HAND}$"
_AIMS = r"going for|win|pot|pool"
_FOR_GOOD = (
    f"{key_words.LEAVES.keys}|home|bus|train|taxi|uber|work|shift|night|good|done|quit(?:s|ting)?|wont"
    " be back"
)
_A_WHILE = r"(?i)\b\d+ ?min\w*|back in \d+$"
_NOTHING_TO_NOTE = "There is nothing in that to write down."
ONLY_A_REMARK = Meaning([], reply=f"{_NOTHING_TO_NOTE} Everything so far is saved.")


def stepping_away(line: str, game: Game) -> Meaning | None:
    """Whoever is gone for a hand sits it out. Otherwise the table may simply wait."""
    gist = gist_of(line, game)
    sides = sides_named(gist, game)
    has_figures = re.search(r"\d|\?", re.sub(_A_WHILE, "", line))
    is_settled = not (key_words.is_negated(gist.text) or gist.says(key_words.DOUBTS))
    if gist.says(_SKIP_THEM) and len(sides) == 1 and is_settled and not has_figures:
        return Meaning([], sitters=tuple(sides))
    if has_figures or not gist.says(f"{_GONE}|{_BUSY}") or not {*sides} <= {*game.playing}:
        return None
    if gist.says(f"{_FOR_GOOD}|{key_words.SUBSTITUTES.keys}|{key_words.JOINS.keys}|deals?|dealing"):
        return None
    can_sit_out = len(sides) == 1 and len(game.dealt_in) > 2
    if not can_sit_out:
        return ONLY_A_REMARK
    is_in_doubt = key_words.is_negated(gist.text) or gist.says(f"{key_words.DOUBTS}|wait\\w*|but")
    is_for_a_hand = gist.says(f"{_FOR_A_HAND}|{key_words.SITS_OUT.keys}")
    calls = vocabulary_of(game.rules()).calls_in(set(gist.text.split()) - {"out"})
    is_of_the_play = calls or gist.says(_AIMS)
    if is_for_a_hand and gist.says(_GONE) and not (is_in_doubt or is_of_the_play):
        return Meaning([], sitters=tuple(sides))
    how = f"To play a hand without {sides[0]}, say: {sides[0]} sits out"
    return Meaning([], reply=f"{_NOTHING_TO_NOTE} {how}")
