"""Writing out what is typed short: `h2`, `can u`, or one word of a player's name. Pure."""

import re
from collections.abc import Iterable

from scorekeeper.cli.talk import rewordings
from scorekeeper.cli.talk.full_names import WORD, with_full_names
from scorekeeper.cli.talk.gist import words_of_names
from scorekeeper.cli.talk.key_words import RELATIONS
from scorekeeper.cli.talk.rewordings import Rewording
from scorekeeper.entry.english import NUMBERS
from scorekeeper.entry.vocabulary import vocabulary_of
from scorekeeper.scoring.game import Game
from scorekeeper.scoring.seating import folded

_IN_FULL = {
    "u": "you",
    "n": "and",
    "w": "with",
    "tho": "though",
    "acc": "actually",
    "aswell": "as well",
    "oot": "out",
    "doon": "down",
    "hame": "home",
    "nae": "no",
    "naw": "no",
    "noo": "no",
    "naebody": "nobody",
    "wat": "what",
    "wot": "what",
    "wats": "what's",
    "wen": "when",
    "ppl": "people",
    "abt": "about",
    "rly": "really",
    "shd": "should",
    "ur": "your",
    "sry": "sorry",
    "nxt": "next",
    "rn": "now",
    "outta": "out of",
    "owt": "anything",
    "isnt": "isn't",
    "settlement": "settle",
    "del": "delete",
    "thx": "thanks",
    "tonite": "tonight",
    "layed": "laid",
    "yh": "yeah",
    "insted": "instead",
    "shuold": "should",
    "doin": "doing",
    "gtg": "got to go",
    "rd": "round",
    "rnd": "round",
    "min": "minimum",
    "prev": "previous",
    "gonna": "going to",
    "wanna": "want to",
    "shouldve": "should have",
    "how're": "how are",
    "what're": "what are",
    "what've": "what have",
    "what'd": "what did",
    "how'd": "how did",
    "who'd": "who did",
}
# Faces and the like. The playing cards and their suits are in other blocks.
_PICTURES = " ?[\U0001f300-\U0001faff][\U0001f300-\U0001faff\ufe0f\u200d]*"
# A letter and a number could be a card or a tile, anywhere but at the start.
_HAND_NUMBER = r"(?i)^[hr](\d{1,3})\b(?=:? \S)"
_MORE_ON_THAT = r"(?i)((?:another|extra|add) \d+.*?) (?:on|to|for|in) that (?:last )?(?:hand|one)\b"
_TIED = r"(?i)^(\w+ \w+) (?:with|on) (\d+),? (?:and|but) \w+ (?:tied|matched) \w+[.!]*$"
_LEVEL = (
    r"(?i)^(?:(?:it'?s |that'?s )?(?:a tie|a draw|dead heat|dead level|level|same score"
    r"|\w+ ran out)(?:[,.!]"
    r"| at) )?"
    r"(?:(\d{3,}) (?:each(?: side| team)?|apiece|all|(?:for )?both(?: sides| teams)?)"
    r"|(?:we both|both (?:sides|teams)) (?:got |had |made |scored "
    r"|came to )?(?:exactly )?(\d{3,}))(?: believe it or not)?[.!]*$"
)
_WAS_WHOSE = r"(?i)\bthe ([\w-]+) was (\w+)(?:'s)?(?= and|,|\.?$)"
_RUN_INTO_IS = (
    r"\b([a-z]{3,}(?<![seiuoy])(?<![cml]a)(?<!that)(?<!what))s"
    r"(?= (?:here|just (?:got|come)|joining|swapping|taking|playing|asking)\b)"
)
_AND_THEIR_PARTNER = (
    rf"(?i)(?<=\w) (?:and|&) (?:his|her) (?:{'|'.join(RELATIONS.split())})(?= (?:-?\d|got|had"
    r"|made|scored|went))"
)
_HANDS_AGO = r"(?i)\b(\w+) (?:hands|rounds) (?:ago|back)\b"


def written_out(line: str, game: Game) -> str:
    names, vocabulary = words_of_names(game), vocabulary_of(game.rules())

    def in_full(word: re.Match[str]) -> str:
        if folded(word[0]) in names:
            return word[0]
        unstretched = re.sub(r"(?i)(\w)\1{2,}", r"\1", word[0])
        if unstretched != word[0] and len(unstretched) > 1 and vocabulary.meaning(unstretched):
            return unstretched  # Ginnn!
        return _IN_FULL.get(word[0].lower(), word[0])

    def unless_a_name(picture: re.Match[str]) -> str:
        return picture[0] if any(picture[0].strip() in name for name in names) else ""

    def hands_ago(found: re.Match[str]) -> str:
        ago = NUMBERS.get(found[1].lower())
        if found[1].isdecimal():
            ago = int(found[1][:9])
        if not ago or ago > len(game.hands):
            return found[0]
        return f"in hand {len(game.hands) + 1 - ago}"

    line = re.sub(r"(?i)\bw/(?= )", "with", re.sub(_PICTURES, unless_a_name, line))
    line = re.sub(WORD, in_full, with_full_names(line, game))
    line = _reworded(line, rewordings.IN_ANY_GAME)
    if game.rules().scoring.melds:
        line = _reworded(line, rewordings.WHERE_MELDS_SCORE)
    if len(re.findall(_WAS_WHOSE, line)) > 1:
        line = re.sub(_WAS_WHOSE, r"\2 had \1", line)
    line = re.sub(_TIED, r"\1, \2 each", line)
    if game.rules().scoring.melds and len(game.dealt_in) == 2:
        line = re.sub(_LEVEL, r"\1\2 \1\2", line)
    if not (vocabulary.cards.knows("r4") or folded(line).partition(" ")[0] in names):
        line = re.sub(_HAND_NUMBER, r"hand \1", line)
    line = _without_quoter(re.sub(_MORE_ON_THAT, r"\1 on the last hand", line), names)
    line = _without_relations(_with_apostrophe(line, names), names)
    if game.rules().partners.per_side > 1:
        line = re.sub(_AND_THEIR_PARTNER, "", line)
    return re.sub(_HANDS_AGO, hands_ago, line)


def _reworded(line: str, ways: Iterable[Rewording]) -> str:
    for way in ways:
        line = re.sub(way.pattern, way.plainly, line, flags=re.IGNORECASE)
    return line


def _with_apostrophe(line: str, names: set[str]) -> str:
    """`priyas just got in` is about Priya. `james just got in` ends as many names do."""
    found = re.search(_RUN_INTO_IS, line)
    if found is None or found[0] in names:
        return line
    return f"{line[: found.end(1)]}'s{line[found.end() :]}"


def _without_relations(line: str, names: set[str]) -> str:
    """`my husband Gordon` is Gordon."""
    for found in re.finditer(rf"(?i)\b(?:my|our) (?:{'|'.join(RELATIONS.split())}) (\w+)", line):
        if folded(found[1]) in names:
            line = line.replace(found[0], found[1])
    return line


def _without_quoter(line: str, names: set[str]) -> str:
    """In `Lou says Ray had 315`, it is no matter who says so."""
    found = re.search(r"(\w+) (?:says|reckons) (?=(\w+))", line)
    if found and {folded(found[1]), folded(found[2])} <= names:
        return line.replace(found[0], "", 1)
    return line
