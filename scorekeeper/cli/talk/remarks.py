"""Telling a remark that changes nothing from one that may change what the line means. Pure.

Players talk about anything, so harmless words cannot all be listed. Those that bear on an entry
can. They are listed here, written as in `key_words`, and none is ever passed over unasked.
"""

import re
from collections.abc import Iterable
from itertools import pairwise

from scorekeeper.cli.talk import key_words
from scorekeeper.cli.talk.gist import Gist, gist_of, whole
from scorekeeper.entry.tokens import Called, Ended, Fact, Noted, Part
from scorekeeper.entry.vocabulary import vocabulary_of
from scorekeeper.scoring.game import Game

_PUNCTUATION = r"(?:[;!?()]|(?<!\d)[,.:]|[,.:](?!\d))+| - "
_JOINING = r"and|but|so|because|cos|as|since|while|which|although|though"
_SUBJECT = r"s?he'?s|i'?m|i'?ve|we'?re|we'?ve|we'll|they'?re|it'?s|that'?s|(?:i|we|s?he|it) w\w+"
# A line may have no punctuation at all: `Col's off home hes got an early train`.
BREAK = rf"(?i) ?(?:{_PUNCTUATION}) ?| (?=(?:{_JOINING}|{_SUBJECT}) )"

_NOT_MEANT = (
    r"if|unless|suppos\w+|assum\w+|imagin\w+|hypothetical\w*|example|eg|maybe|might|perhaps"
    r"|probably|possibly|whether|pretend\w*|kidding|joking|jk|joke|psych|dream\w*|wish\w*|hop(?:e"
    r"|es|ed|ing)"
    r"|predict\w*|guess\w*|not sure|unsure|dunno|roughly|approx\w*|estimat\w+|or so|ish"
    r"|claim\w*|disput\w+|disagree\w*|lying|fib\w*|cheat\w*|threaten\w*|considering|thinking"
    r"|for fun|^(?:lets )?say|not really|^not$|in theory|normally|usually|typically|used to"
)
_NOT_FOR_REAL = r"practi[cs]\w+|warm-?up|warm up|dry run|trial|demo|test\w*"
_ANOTHER_TIME = (
    r"yesterday|(?:last|other|previous|next) (?:week|night|game|time|year|month|day|\w+day)"
    r"|last \w+day|earlier|ago|after (?:this|the next|next|one|another)|when(?! @)|once|not yet"
)
_SECOND_THOUGHTS = (
    r"never mind|nvm|second thoughts?|changed? (?:\w+ |@ is )mind|(?:keep|leave) (?:it|that|them)"
    r"|(?:dont|do not|doesnt|didnt|wont|shouldnt|not|never) (?:\w+ )?(?:count|record|write|put"
    r"|save|enter|add|score|change|do|bother|log|want|allowed|agree)\w*|hold (?:on|off|it)"
    r"|actually no|no wait|already (?:\w+ )?(?:in|down|entered|recorded|typed|there)"
)
_A_SLIP = (
    f"{key_words.DELETES.keys}|{key_words.SWAPS.keys}|wrong\\w*|mistake\\w*|error|actually|meant"
    r"|oops|whoops|typo|mis(?:count|read|typ|heard|add)\w*|recount\w*|correct\w*|fix\w*|chang\w+"
    r"|amend\w*|instead|forgot\w*|overlook\w*|should (?:be|have been|read|say)|redo|replay\w*"
)
_OF_THE_SCORE = (
    r"doubl\w+|tripl\w+|half|halv\w+|bonus\w*|penal\w+|fined?|forfeit\w*|dock\w*|deduct\w*"
    r"|subtract\w*|minus|negative|plus|extra|less|fewer|owes?|overall|running|totals?|cumulative"
    r"|so far|standings?|scoreboard|under water|underwater|hole|loss|below|misdeal\w*|reneg\w+"
    r"|illegal\w*|invalid|foul\w*|lay\w* off|laid \w+ off|laid off|lay-?offs?|exclud\w+|except"
    r"|not counting|before (?:the )?(?:box|bonus|cards|count)\w*|each|both|same|too$|as well|also"
    r"|ditto|likewise"
)
_OF_THE_TABLE = (
    rf"{key_words.LEAVES.keys}|join\w*|buys?|buying|re-?buy\w*|deals|dealing|dealer|stakes?|target"
    r"|split\w*|replac\w+|tak\w+ over"
)
_SOMEONE_ELSE = r"too|also|as well|both|everyone|everybody|all of us|so (?:is|am|are|does)|with @"
_NOT_NOW = r"later|soon|tomorrow|in a (?:bit|minute|while|sec)|nearly|almost|about to|will be here"
_A_SUM = r"cents?|pence|penny|dollars?|pounds?|quid|rate|stakes?|units?|target|limit"

# What a remark may not say, beside each command.
_BEARS_ON = {
    "hand": f"{_NOT_FOR_REAL}|{_A_SLIP}|{_OF_THE_SCORE}|{_OF_THE_TABLE}|%",
    "delete": r"fine|(?:was|is|its) (?:right|ok)|both|and %|but|#",
    "amend": (
        r"same|threw|discard\w*|"
        f"{_A_SUM}|doubl\\w+|half|minus|negative|plus|extra|less|more|fewer|another|total|overall"
        r"|altogether|new|next|this (?:hand|time|round|one)|fine|was right|penalty|add|off|up|by"
        f"|{_SOMEONE_ELSE}|reckons|thinks|but|though"
    ),
    "undo": r"fine|(?:was|is|its) (?:right|ok)|two|both|all(?!$)|everything|but|start|game",
    "dealer": rf"{_NOT_NOW}|always|every|badly|slowly|after|then",
    "leave": (
        rf"{_NOT_NOW}|{_SOMEONE_ELSE}|back|return\w*|minutes?|moment|quick\w*|fetch|stay\w*|but"
        r"|(?:this|a|one|next) (?:hand|round|one)|place|seat|instead|tak\w+ over|for (?:him|her)"
    ),
    "join": rf"{_NOT_NOW}|{_SOMEONE_ELSE}|watch\w*|place|seat|instead|for|tea|dinner|supper|and",
    "rename": rf"{_NOT_NOW}|{key_words.NOT_FROM_NOW_ON}",
    "sit-out": rf"{_SOMEONE_ELSE}|but|rest of|for good",
    "buy-in": rf"{_NOT_NOW}|{_SOMEONE_ELSE}|but",
    "agree": r"flat|each|game|hundred|thousand|doubl\w+|from (?:now|here)|next|oclock|[ap]m|or",
    "end": rf"{_NOT_NOW}|or|but|after|one more|next|unevenly|more|most|gets?",
    "new": rf"{_NOT_NOW}|{_A_SUM}|different|without|partners|teams",
}
# What was done with a card, which is then in nobody's count.
_PLAYING_A_CARD = (
    r"drew|drawn|pulled|pick\w*|took|threw|thrown|discard\w*|chuck\w*|fed|wait\w* (?:for|on)|needed"
    r"|saving|hoarding|collecting|fishing|mostly|all \w+s$|cards? (?:away|short|off)"
)
# Words of the game in their everyday sense.
_OUT_OF_THE_GAME = (
    r"one|(?:phone|work|a) call|(?:\w+ing|dog|cat|bins?|lights|power|find|found|turns|turned) out"
    r"|(?:first|last|very|the \w+) draw|\w+ of all|all|lone"
)
_NO_FIGURE = r"# of us|# in it|for #$|# to (?:it|do)|^# (?:doing|special|much)"
_HIGHEST_CARD = 10


def parts_of(line: str) -> list[str]:
    """Its clauses, cut finer than `clauses_of` cuts them."""
    return [part for part in re.split(BREAK, line) if part]


def may_not_be_meant(line: str, game: Game) -> bool:
    """Whether any of it supposes, tells of another time, or takes itself back."""
    doubts = f"{_NOT_MEANT}|{_ANOTHER_TIME}|{_SECOND_THOUGHTS}"
    return any(gist_of(part, game).says(doubts) for part in [line, *parts_of(line)])


def are_harmless(remarks: Iterable[str], arguments: list[str], game: Game) -> bool:
    """Whether they can be left out of a line that otherwise asks for this command."""
    command = "delete" if "--delete" in arguments else arguments[0]
    is_void = arguments[1:] in (["stock-out"], ["misdeal"])
    if command not in _BEARS_ON:
        return False
    for remark in remarks:
        gist = gist_of(re.sub(r"(?i)^(?:and|so|because|cos|as|since) ", "", remark), game)
        if gist.says(_BEARS_ON[command]) or re.fullmatch(r"@|wait", gist.text):
            return False
        if gist.text in ("no", "nah", "nope") and not _takes_back(arguments):
            return False
        if is_void and gist.numbers and not gist.says("# cards"):
            return False
        if command == "hand" and not is_void and tells_of_a_hand(gist, game):
            return False
    return True


def _takes_back(arguments: list[str]) -> bool:
    return arguments[0] in ("undo", "amend")


def tells_of_a_hand(gist: Gist, game: Game) -> bool:
    """Whether it has a count, a card, a call or a tally, other than in telling of the play."""
    vocabulary = vocabulary_of(game.rules())
    words = re.sub(whole(_OUT_OF_THE_GAME), "", gist.text).split()
    is_of_the_play = gist.says(_PLAYING_A_CARD)
    numbers = [] if gist.says(_NO_FIGURE) and len(gist.numbers) == 1 else gist.numbers
    if any(not is_of_the_play or number > _HIGHEST_CARD for number in numbers):
        return True
    for phrase in [*words, *map("-".join, pairwise(words))]:
        meaning = vocabulary.meaning(phrase)
        is_tally = isinstance(meaning, Part) and meaning.part in vocabulary.tallies
        if is_tally or isinstance(meaning, Called | Noted | Ended | Fact):
            return True
        if len(phrase) > 2 and vocabulary.cards.knows(phrase) and not is_of_the_play:
            return True
    return False
