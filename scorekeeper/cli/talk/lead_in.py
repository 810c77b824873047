"""The words that only announce a new hand: `hand 3:`, `next round`, `put down`. Pure."""

import re

from scorekeeper.cli.talk import phrases
from scorekeeper.cli.talk.gist import WHO, gist_of, hand_number
from scorekeeper.scoring.game import Game

_LABEL = (
    rf"(?i)\b(?:(?:for|in|on) )?(?:(?:the )?(?P<which>next|new|another|{phrases.WHICH}) "
    r"(?:hand|round|deal|one|entry|turn)\b|(?:hand|round|deal) #?(?P<number>\w+)"
    r"(?=:|,| - | [^\W\d]))(?: ?[:,.-])?"
)
_WRITE = (
    r"(?i)^(?:(?:can|could|would) you |please |just |kindly )*(?:put|pop|write|mark|note|jot"
    r"|chalk|record|enter|log|chuck|stick)(?: down| up| in| that)?:? "
)
_THE_SCORES_ARE = (
    r"(?i)^(?:the )?(?:scores?|counts|results?)(?: for)? th(?:is|at) (?:hand|round|one|time)"
    r"(?: are| were| is| was|:| -)?:? "
)
_IN_SEAT_ORDER = (
    r"(?i)^(?:(?:going )?a?round the table|(?:in )?(?:seat |seating )?order)[:,]? (?=\d)"
)
# After `put`, these set a running total.
_OF_A_TOTAL = r"scores?|totals?|back|up to|^\w+ @ (?:on|at|to)"


def without_lead_in(line: str, game: Game) -> str:
    def unless_played(label: re.Match[str]) -> str:
        which = hand_number(label["which"] or label["number"]).lower()
        if which in ("next", "new", "another", str(len(game.hands) + 1)):
            return ""
        return label[0]

    unlabelled = " ".join(re.sub(_LABEL, unless_played, line).split())
    if unlabelled != line:  # Only a hand's own totals are its scores.
        line = re.sub(r"(?i)^(?:totals?:?|was|is) ", "", unlabelled)
    line = re.sub(_IN_SEAT_ORDER, "", re.sub(_THE_SCORES_ARE, "", line))
    line = re.sub(r"(?i)^(\w+)(?:'s| is)? back(?:[.,!]| and) (?:he|she)\b", r"\1", line)
    line = re.sub(r"(?i)^\w+(?:'s| is) back[.,!] ", "", line)
    line = re.sub(r"(?i)^(\w+?(?: \w+?)??)(?:'?s| is) back and (?=\w+ (?:on|with) )", r"\1 ", line)
    gist = gist_of(line, game)
    if len(gist.numbers) == len(game.dealt_in) and game.rules().scoring.method != "collect":
        line = re.sub(r"(?i)^(?:add|give) |(?<=, )give |(?<=and )give ", "", line)
    if not re.match(_WRITE, line) or gist.text.startswith(WHO) or gist.says(_OF_A_TOTAL):
        return line
    if gist.says("# against") and not game.rules().low_wins:  # That may be a loss.
        return line
    if gist.says("@ down #"):  # So may this, or else it goes with `put`.
        return line
    line = re.sub(r"(?i) down (?=for |as )", " ", re.sub(_WRITE, "", line))
    return re.sub(r"(?i)(?<=\d) (?:against|on for) ", " for ", line)
