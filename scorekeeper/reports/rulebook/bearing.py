"""How much each line of the rules bears on a question."""

import re
from collections import Counter
from collections.abc import Sequence

from scorekeeper.reports.rulebook.topics import Topic, plain_words, whole_words

# These tell nothing of what is being asked.
_IDLE = """
    a an the is are was be it its of to in on at for with and or if i we you he she they my our your
    their that this there what how when which who can could may do does did have has had get got any
    so not no just still again one card cards hand player rule much many happen allowed ok me us
    up says right
"""
# By what players say, the words that the rule sheet has for it.
_SHEET_WORDS = {
    r"pick\w*|grab\w*|taking|taken|took": "take",
    r"froze\w*|freez\w+": "frozen",
    r"joker|deuce|two|2": "wild",
    r"frozen? .*(?:pick|tak)\w*|(?:pick|tak)\w* .*(?:frozen?|wild|match\w*)": "natural pair needs",
    r"when (?:is|does) .*(?:frozen|freeze)|what freezes": "freezes wild discarded",
    r"without|before": "needs",
    r"highest|most|lowest|how low": "less",
    r"longer|how long": "more",
    r"wrap\w*|round the corner|as a run|high|after (?:the |a )?king|above (?:the |a )?king": "low",
    r"throw\w*|threw|put back|chuck\w*": "discard",
    r"deck": "pack stock",
    r"how many (?:card|tile)s .*deal": "dealt each",
    r"runs? out|ran out|no cards left|empty": "stock used",
    r"same (?:count|score|deadwood)|(?:have|had|got) the same": "equals undercut",
    r"tie|tied|were (?:even|level)": "equals undercut",
    r"(?:first|initial) meld|minimum|go down": "open least",
    r"ask\w*|permission": "ask",
    r"kitty|pot": "pool",
    r"identical|same suit|duplicate": "suits",
    r"add\w*|extend\w*": "lay off",
    r"swap\w*|replac\w+|take (?:\w+ ){1,2}back": "swapped",
    r"bonus\w* .*(?:reach\w*|at the end|wins? the game)": "end winner game box",
    r"cost|price": "units",
    r"skunk\w*|blitz\w*|schneider\w*|whitewash\w*": "shutout",
}
_ASKS_WORTH = (
    r"\b(?:how much|worth|points?|values?|counts?(?! as an? )|bonus|scores?|get for|cost"
    r"|\d+ or \d+)\b"
)
_ASKS_ONLY_A_WORTH = r"\b(?:how much|worth|points?|values?)\b"
# By the words that ask for a worth or a limit, those of a sentence that gives one.
_KINDS_OF_ANSWER = {
    _ASKS_WORTH: r"\b(?:scores?|counts?|worth|costs?|earns?|bonus of|box of) -?\d",
    r"\b(?:how many(?! points)|most|max\w*|limit|(?:use|have|put) (?:\d|two|three|four))\b": (
        r"\b(?:at most|no more than|or less|or fewer|up to)\b"
    ),
}
_ONLY_A_WORTH = r"[\w ]+ counts? -?\d+\."
_HOW_IT_IS_SAID = " is announced as in "
# In words. A line of this length counts half, as it shares more words by chance.
_LONG_LINE = 30
# How many times more a line counts if it is the kind of answer that was asked for.
_RIGHT_KIND = 2.5
# What a card that is only mentioned adds, beside 1 for any other topic.
_PASSING_MENTION = 0.25


def bearings(lines: Sequence[str], question: str, topics: Sequence[Topic]) -> dict[str, float]:
    """A word that few of the lines have tells more than one that they all have."""
    question = plain_words(question)
    asked = _stems(question)
    for said, written in _SHEET_WORDS.items():
        if re.search(whole_words(said), question):
            asked |= _stems(written)
    shared = {line: asked & _stems(line) for line in lines}
    lines_with = Counter(stem for stems in shared.values() for stem in stems)
    found = {}
    for line in lines:
        found[line] = sum(0.5 + 1 / lines_with[stem] for stem in shared[line])
        for topic in topics:
            if topic.is_in(line):
                found[line] += _PASSING_MENTION if topic.card and len(topics) > 1 else 1
        if len(topics) > 1 and all(topic.is_in(line) for topic in topics):
            found[line] += 1
        if re.fullmatch(_ONLY_A_WORTH, line) and not re.search(_ASKS_WORTH, question):
            found[line] = 0
        if _HOW_IT_IS_SAID in line and "announc" not in asked:
            found[line] = 0
        found[line] /= 1 + len(line.split()) / _LONG_LINE
        for asks, gives in _KINDS_OF_ANSWER.items():
            if re.search(asks, question) and re.search(gives, line):
                found[line] *= _RIGHT_KIND
    return found


def worths_asked_for(lines: Sequence[str], question: str, topics: Sequence[Topic]) -> list[str]:
    """The whole answer, if all that is asked is what some cards count."""
    worths = [line for line in lines if re.fullmatch(_ONLY_A_WORTH, line)]
    is_of_cards = all(topic.card for topic in topics) and len(worths) == len(topics)
    if is_of_cards and re.search(_ASKS_ONLY_A_WORTH, plain_words(question)):
        return worths
    return []


def _stems(text: str) -> set[str]:
    text = re.sub(r"\b(red|black) (?:three|3)e?s?\b", r"\g<1>3", plain_words(text))
    words = set(text.split()) - set(_IDLE.split())
    return {re.sub(r"(?<=\w{3})(?:ing|ed|es|e|s)$|(?<=\d)s$", "", word) for word in words}
