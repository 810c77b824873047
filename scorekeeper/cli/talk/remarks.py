"""Telling a remark that changes nothing from one that may change what the line means. Pure.

Players talk about anything, so harmless words cannot all be listed. A remark is passed over only
if it is a clause of its own, and has none of the words here. They are written as in `key_words`.
"""

import re
from collections.abc import Iterable
from itertools import pairwise

from scorekeeper.cli.talk import key_words
from scorekeeper.cli.talk.gist import Gist, gist_of, whole
from scorekeeper.entry.english import CALL_VERBS
from scorekeeper.entry.tokens import Called, Ended, Fact, Noted, Part
from scorekeeper.entry.vocabulary import vocabulary_of
from scorekeeper.scoring.game import Game

_PUNCTUATION = r"(?:[;!?()]|(?<!\d)[,.:]|[,.:](?!\d))+| - "
_JOINING = r"and|but|so|because|cos|as|since|while|which|although|though"
_SUBJECT = (
    r"s?he had an?|s?he'?s|i'?m|i'?ve|we're|were(?= \w+ing| all| just| feeling)|we'?ve|we'll"
    r"|they'?re|it'?s|that'?s|(?:i|we|s?he|it) w\w+"
)
# A line may have no punctuation at all: `Col's off home hes got an early train`.
_BREAK = rf"(?i) ?(?:{_PUNCTUATION}) ?| (?<!no way )(?=(?:{_JOINING}|{_SUBJECT}) )"

# With one of these anywhere in a line, nothing is passed over.
_NOT_MEANT = (
    r"if(?! you please| you could| you would| you dont mind| theres? (?:is )?room)|unless"
    r"|suppos\w+|assum\w+|imagin\w+|hypothetical\w*|example|eg|maybe|might|perhaps|probably"
    r"|possibly|whether|pretend\w*|kidding|joking|jk|joke|psych|dream\w*|wish\w*"
    r"|hop(?:e|es|ed|ing)|predict\w*|guess\w*|not sure|unsure|dunno|roughly|approx\w*|estimat\w+"
    r"|or so|ish|claim\w*|disput\w+|disagree\w*|lying|lied|fib\w*|cheat\w*|threaten\w*"
    r"|considering|thinking|for fun|^(?:lets )?say|not really|^not$|in theory|normally|usually"
    r"|typically|used to|always says"
)
_ANOTHER_TIME = (
    r"yesterday|(?:last|other|previous|next) (?:week|night|game|time|year|month|day|\w+day)"
    r"|on \w+day|earlier|ago|after (?:this|the next|next|one|another)|when(?! @)"
    r"|once(?! more| again)|not yet"
)
_SECOND_THOUGHTS = (
    r"never mind|nvm|second thoughts?|changed? (?:\w+ |@ is )mind|(?:keep|leave) (?:it|that|them)"
    r"|(?:dont|do not|doesnt|didnt|wont|shouldnt|not|never) (?:\w+ )?"
    r"(?:count|record|write|put|save|enter|add|score|change|do|bother|log|want(?! to talk)"
    r"|allowed|agree)\w*|dont$|hold (?:off|it)|actually no|(?<=\S )no wait|(?<=\S )wait no"
    r"|already (?:\w+ )?(?:in|down|entered|recorded|typed|there)"
)

_NOT_FOR_REAL = (
    r"practi[cs]\w+|warm\w*[- ]?up|dry run|trial|demo|test\w*|would(?! you)|(?:it|that) again$"
)
_A_SLIP = (
    r"wrong\w*|mistake\w*|error|actually|meant|typo|mis(?:count|read|typ|heard|add)\w*|recount\w*"
    r"|correct\w*|fix\w*|amend\w*|forgot\w*|overlook\w*|should (?:be|have been|read|say)|messed"
    rf"|mess|typed|fingers?|keyboard|pressed|(?:cant|cannot) (?:count|add)|{key_words.SWAPS.keys}"
)
_SAID_AGAIN = (
    r"oops|whoops|chang\w+|instead|redo|replay\w*|missed|found|silly|rather$|^that is$|said|told"
    rf"|already$|checking|remember|(?:thats?|is) right$|hang on|hold on|{key_words.DELETES.keys}"
)
_OF_THE_SCORE = (
    r"doubl\w+(?! checked)|tripl\w+|twice|half|halv\w+|bonus\w*|penal\w+|fined?|forfeit\w*"
    r"|dock\w*|deduct\w*|subtract\w*|minus|negative|plus|extra|less|fewer|(?<!one )(?<!once )more"
    r"|than|least|owes?|overall|running|totals?|cumulative|so far|standings?|scoreboard|sheet"
    r"|under ?water|hole|loss|below|big(?! (?:one|hand) for)|misdeal\w*|reneg\w+|illegal\w*"
    r"|invalid|foul\w*|no good|la(?:y|ys|id|ying)|lay-?offs?|^and got rid|rid of (?:it|all|them"
    r"|every\w+)"
    r"|exclud\w+|except|counting|to (?:come|follow|go)$|cards|meld\w*|runs?|sets?|each|both|same"
    r"|too$|as well|also|ditto|likewise|nearly|almost|^far$|puts|brings|won|wins|^but|nobody|no one"
)
_AN_ORDER = r"(?:@|me|mine) (?:first|last)|start\w*|ending|\w*clockwise|order|other way|opener"
_OF_THE_TABLE = (
    rf"{key_words.LEAVES.keys}|join\w*|buys?|buying|re-?buy\w*|deals|dealing|dealer|stakes?|target"
    r"|split\w*|replac\w+|tak\w+ over"
)
_SOMEONE_ELSE = (
    r"too|also|as well|both|everyone|everybody|all of us|so (?:is|am|are|does|do|will)|with @"
)
_NOT_NOW = r"later|soon|in a (?:bit|minute|while|sec)|nearly|almost|about to|will be here"
_A_SUM = r"cents?|pence|penny|dollars?|pounds?|quid|rate|stakes?|units?|target|limit"
_IT_WAS_RIGHT = r"fine|(?:was|is|its) (?:right|ok)|^but"

_STILL_ASKING = r"^(?:and |so |but )?(?:whats?|hows?|is (?:that|it)|would|should)|fair"
_ANOTHER_ORDER = rf"adjust\w*|^(?:and |then |also |please )*(?:{key_words.DELETES.keys})"

# What a remark may not say, beside each command.
_BEARS_ON = {
    "hand": "|".join(
        [_NOT_FOR_REAL, _A_SLIP, _SAID_AGAIN, _OF_THE_SCORE, _AN_ORDER, _OF_THE_TABLE, "%"]
    ),
    "void": f"{key_words.LEAVES.keys}|%|last|#(?! cards)",
    "delete": rf"{_IT_WAS_RIGHT}|both|%|#|first|second|^no \w+",
    "amend": (
        rf"{_A_SUM}|{_IT_WAS_RIGHT}|{_SOMEONE_ELSE}|doubl\w+|half|minus|negative|plus|extra|less"
        r"|more|fewer|another|total|overall|altogether|new|next|this (?:hand|time|round|one)"
        r"|penalty|add|off|by|same|threw|discard\w*|reckons|though|seats?|places?|pass\w*"
        r"|\w*clockwise"
    ),
    "undo": rf"{_IT_WAS_RIGHT}|both|all(?!$)|everything|start|game",
    "dealer": rf"{_NOT_NOW}|always|every|after|then",
    "leave": (
        rf"{_NOT_NOW}|{_SOMEONE_ELSE}|back|return\w*|minutes?|moment|quick\w*|fetch|stay\w*|but"
        r"|(?:this|a|one|next) (?:hand|round|one)|place|seat|instead|tak\w+ over|for (?:him|her)"
    ),
    "join": (
        rf"{_NOT_NOW}|{_SOMEONE_ELSE}|tomorrow|watch\w*|place|seat|instead|for|tea|dinner|supper"
        r"|start\w*|scores?|#|scratch"
    ),
    "rename": rf"{_NOT_NOW}|{key_words.NOT_FROM_NOW_ON}",
    "sit-out": rf"{_SOMEONE_ELSE}|{_OF_THE_TABLE}|but|rest of|for good",
    "buy-in": rf"{_NOT_NOW}|{_SOMEONE_ELSE}|but",
    "agree": (
        r"flat|each|a game|hundred|thousand|doubl\w+|from (?:now|here)|next|oclock|[ap]m|club|home"
    ),
    "end": rf"{_NOT_NOW}|tomorrow|or|but|after|one more|next|unevenly|more|most|gets?",
    "new": rf"{_NOT_NOW}|{_A_SUM}|different|without|partners|teams",
}

# What was done with a card, which is then in nobody's count.
_PLAYING_A_CARD = (
    r"got (?:the|his|her|my) \S+ of \w+s|drew|drawn|pulled|got rid of (?:the|an?|my|his|her)"
    r"|pick\w*|took|threw|thrown|discard\w*"
    r"|chuck\w*|dumped|fed|wait\w* (?:for|on)|needed"
    r"|saving|hoarding|collecting|fishing|mostly|all \w+s$|cards? (?:away|short|off)"
)
# Words of the game, in their everyday sense.
_OUT_OF_THE_GAME = (
    r"one|(?:phone|work|a) call|(?:\w+ing|dog|cat|bins?|lights|power|turns|turned) out"
    r"|(?:first|last|very|the \w+) draw|all|(?:that|thats) (?:is )?(?:@|me) (?:out|finished)"
)
_NO_FIGURE = (
    r"(?:@|him|her|me) (?:over|past) #$|# of us|# in it|# to (?:it|do)|^# (?:doing|special|much)"
)


def parts_of(line: str) -> list[str]:
    """Its clauses, cut finer than `clauses_of` cuts them."""
    return [part for part in re.split(_BREAK, line) if part]


def may_not_be_meant(line: str, game: Game) -> bool:
    """Whether any of it supposes, tells of another time, or takes itself back."""
    doubts = f"{_NOT_MEANT}|{_ANOTHER_TIME}|{_SECOND_THOUGHTS}"
    return any(gist_of(part, game).says(doubts) for part in [line, *parts_of(line)])


def owns_up_to_a_slip(line: str, game: Game) -> bool:
    return gist_of(line, game).says(f"{_A_SLIP}|oops|whoops|wasnt right|not right")


def are_harmless(remarks: Iterable[str], command: list[str], game: Game) -> bool:
    """Whether they can be left out of a line that otherwise asks for this command."""
    kind = _kind_of(command)
    return kind in _BEARS_ON and not any(_bears_on(kind, remark, game) for remark in remarks)


def _kind_of(command: list[str]) -> str:
    match command:
        case ["amend", _, "--delete"]:
            return "delete"
        case ["hand", "stock-out" | "misdeal"]:
            return "void"
    return command[0]


def _bears_on(kind: str, remark: str, game: Game) -> bool:
    gist = gist_of(remark, game)
    if re.fullmatch(r"(?:and )?@|wait", gist.text):
        return True
    if gist.text in ("no", "nah", "nope"):
        return kind not in ("undo", "amend", "delete", "void")
    if kind not in ("undo", "delete", "void") and gist.says(_ANOTHER_ORDER):
        return True
    if kind in ("end", "leave", "agree", "new", "buy-in") and gist.says(_STILL_ASKING):
        return True
    if kind == "hand" and tells_of_a_hand(gist, game):
        return True
    is_about_the_entry = kind == "hand" and gist.says(r"^(?:that|thats|it|its) (?:is |was )?just")
    return is_about_the_entry or gist.says(_BEARS_ON[kind])


def tells_of_a_hand(gist: Gist, game: Game) -> bool:
    """Whether it has a count, a card, a call or a tally, other than in telling of the play."""
    is_of_the_play = gist.says(_PLAYING_A_CARD)
    numbers = gist.numbers
    if len(numbers) == 1 and gist.says(_NO_FIGURE):
        numbers = []
    if any(not is_of_the_play or number > key_words.HIGHEST_CARD for number in numbers):
        return True
    vocabulary = vocabulary_of(game.rules())
    words = re.sub(whole(_OUT_OF_THE_GAME), "", gist.text).split()
    for phrase in [*words, *map("-".join, pairwise(words))]:
        meaning = vocabulary.meaning(phrase)
        is_a_tally = isinstance(meaning, Part) and meaning.part in vocabulary.tallies
        if is_a_tally or isinstance(meaning, Called | Noted | Ended | Fact) or phrase in CALL_VERBS:
            return True
        if len(phrase) > 2 and vocabulary.cards.knows(phrase) and not is_of_the_play:
            return True
    return False
