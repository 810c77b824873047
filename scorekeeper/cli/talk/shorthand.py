"""Writing out what is typed short: `h2`, `can u`, or one word of a player's name. Pure."""

import re

from scorekeeper.cli.talk.full_names import WORD, with_full_names
from scorekeeper.cli.talk.gist import words_of_names
from scorekeeper.cli.talk.key_words import RELATIONS
from scorekeeper.cli.talk.phrases import EPITHET, ITS_VERB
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
_WHAT_A_HAND_FOR = r"(?i)^(?:that was|what) an? (?:\w+ ){1,2}(?:hand|one|round) for"
_THE_BONUS = r"(?:the|all the|our|their) bonus(?:es)?"
_NO_LAY_OFFS = (
    r"(?:(?:had |has )?nothing (?:to lay|laid) off|(?:could|can)(?:n'?t| ?not) lay (?:anything"
    r"|any) off"
    r"|(?:could|can)(?:n'?t| ?not) lay off (?:anything|a thing))"
)
_WHEN_IN_THE_HAND = (
    r"(?:o(?:n|ff) (?:turn \w+|(?:like )?(?:the|his|her|my) (?:very )?\w+ (?:turn|draw|go))"
    r"|after (?:only |just |about |like )?(?:a few|a couple of|\w+) (?:turns|draws|goes)"
    r"|after a long (?:hand|one|time))"
)
_HIGH_CARDS = r"(?:(?:face|picture|court|high|big) cards|pictures)"
_COULD_NOT = r"(?:could|did) ?n[o']?t (?:do|get)(?: any)?"
_PHRASES_IN_FULL = {
    # Typed short, or as it sounds.
    r"(?i)\b(can|do|would) ya\b": r"\1 you",
    r"(?i)\br(?= (?:we|they|you|just|going|\w+ing)\b)": "are",
    r"(?i)\by(?= (?:did|do|does|is|are)\b)": "why",
    r"(?i)\bwhys\b": "why does",
    r"(?i)\bwh?its\b": "what's",
    r"(?i)\b(?:whit|wit)(?= (?:do|does|happens|is|are)\b)": "what",
    r"(?i)\bwants to no\b": "wants to know",
    r"(?i)^much(?= (?:is|for|do|does|did)\b)|\bhows much\b": "how much",
    r"(?i)\bthis 1$": "this one",
    r"(?i)\b(?:the )?other 2(?= got| had| made)": "the other two",
    r"(?i)\btheres(?= (?:was |is )?\d)": "theirs",
    r"(?i)\bin there hand": "in their hand",
    r"(?i)\b(should|could|must) of\b": r"\1 have",
    r"(?i)^ill(?= deal| sit| buy)": "I'll",
    r"\?\?+": "?",
    r"(?i)(?<=[a-z\d])\.(?=[a-z]{2})": ". ",
    # Said another way.
    r"(?i)^last one(?=[:,]? \D*\d+\D+\d)": "last hand",
    r"(?i)\b(with|had|has|on) a dozen\b": r"\1 12",
    r"(?i)(?<=and )another(?= (?:ace|king|queen|jack|joker)\b)": "a",
    r"(?i)\b(?:cards (\d+)|(\d+) cards), less (\d+)": r"\1\2 melded, \3 held",
    r"(?i)(?<=[a-z]) plus (\d+) cards": r", \1 melded",
    r"(?i)\b(\d+ (?:melded|in cards|in melds|on the table)),? (?:less|minus) (\d+)\b"
    r"(?: \w+ was holding)?(?=[,.]|$)": r"\1, \2 held",
    r"(?i)(?<=\d)(,? and|,) put (\w+) down for (?=\d)": r", \2 ",
    # What the rest of the line tells already.
    r"(?i),? so \w+ (?:is|was|am|gets|got) undercut[.!]*$": "",
    r"(?i)(?<=\d),? (?:so|and) (?:\S+ caught \w+ out|that'?s finished \w+)[.!]*$": "",
    r"(?i)^(?:finally )?(?:mine again|one for me|got there in the end),? (?=\w+ed )": "I ",
    r"(?i)\b(finally (?:gets|got|wins|won|calls|called)) one(?=,| with \d)": r"\1 it",
    r"(?i)(?<=\d),? so (?:i think )?\w+ wins (?:it|that one)[.?]?$": "",
    r"(?i)(?<=\w) that (?:won'?t|don'?t|do not) (?:go|fit)(?: anywhere| with anything)?": "",
    r"(?i)(?<=\d) after \w+ laid (?:one|some|a card|a couple) off": "",
    r"(?i),? (?:and )?no (?:red )?threes\b": "",
    r"(?i)\b(threes?) against \w+$": r"\1",
    r"(?i),? never got down(?: at all)?(?:,| so)(?= minus \d+(?:[,.]|$))": "",
    r"(?i)\b\w+ never got down(?: at all)?,? so (?=minus \d+ for)": "",
    r"(?i)\b(pot|it) (?:50/50|50-50|fifty[- ]fifty)": r"\1",
    r"(?i)^(\D*\b(?:deals?|dealing(?: first)?|leaves|leaving)),? not \w+(?:'s)?\.?$": r"\1",
    r"(?i)\bfinish(?:ed|es) \w+ off (?:by|and) (?=\w+(?:ing|ed) )": "",
    rf"{_WHAT_A_HAND_FOR} \w+[.,!] (?=\w+ \D)(?!who|minus|down)": "",
    rf"{_WHAT_A_HAND_FOR} ([\w ]+), (?:who |(?=minus|down|-?\d))": r"\1 ",
    rf"(?i),? (?:with|including) {_THE_BONUS}(?: already)? (?:\w+ed(?: in)?|in)\b": "",
    rf"(?i)\b(\w+) {_COULD_NOT} (?:better than|lower than|below) (?=\d)": r"\1 had ",
    r"(?i)^(me|mine|\w+) again, (?=\w+ (?:on |with )?\d+ vs?\.? )": r"\1 ",
    r"(?i)\bcloses it out\b": "goes out",
    r"(?i)\b(?:got|drew) (?:the|his|her|my) \w+ of \w+s,? and (?=[a-z]+ (?:with|on) \d)": "",
    r"(?i)(?<=\d) v\.? (?=\w+(?:'s)? \d)": " vs ",
    r"(?i)^(?:yet )?another (?=\w+ (?:from|for|by|to) )": "",
    r"(?i)(?<=, )(?:put|mark) (\w+) down (?:for|as|with) (?=\d)": r"\1 ",
    r"(?i)(?<=, )(?:put|mark)(?: down)? (?=\d+ for )": "",
    r"(?i)\b(\d+) is what (\w+) (?:had|has|got)\b": r"\2 had \1",
    r"(?i)(?<=\d) (?:goes to|in (?=\w+(?:'s)? column))": " for ",
    r"(?i)\b(our|their|\w+'s) column\b": r"\1 side",
    r"(?i)(?<=, )plus (?=\d+ (?:for|to) )": "",
    r"(?i)\b(\d+) (?:negative|minus)(?=,|$)": r"minus \1",
    r"(?i)\b(?:pipped|did|came in under) (?:me|him|her)(?= with (?:an? )?\d)": "beat it",
    r"(?i)^(?:got )?undercut[.,!] (?=knocked)": "I ",
    r"(?i)(?<=ed) before \w+ could (?:\w+ ){0,2}\w+(?=,)": "",
    r"(?i)^(\w+ (?:got|took|gets|takes) \d+)(?: points)? off (?:me|him|her)\b": r"\1",
    r"(?i)(?<=\d)(?:,| and) (?:our|their) (?=count\b)": ", ",
    r"(?i)^(\d{3,}) ?(?:-|to) ?(\d+),? (?:to us|in our favou?r)\.?$": r"we won \1 to \2",
    r"(?i)\ba single (?=red |black )": "a ",
    r"(?i)(?<=ed),? (?:and|but) (?:we )?both (?:had|have|were on) (\d+)": r", \1 each",
    r"(?i)\ba baker'?s dozen\b": "13",
    r"(?i)\bwent negative(?: lol)?,? (?=-\d|minus)": "",
    r"(?i)^credit (\w+)(?: with)? (\d+)(?: points)? for th\w+ hand": r"\1 scores \2",
    r"(?i)^an? (?:much )?\w+ (?:hand|one|round) for (\w+)(?:, [a-z' ]+)?[:,.] (?=\d)": r"\1 ",
    r"(?i)\bafter \w+ (?:lay|lays|laid) off\b": "after laying off",
    r"(?i)\bnothing (?:left )?but\b": "with only",
    r"(?i)\b(?:squeak|sneak|scrap)\w+ (?:one|it) (?:out|in)(?= with| on)": "went out",
    r"(?i)\bthe two (?=ladies|girls|women|men|boys|lads|guys)": "the ",
    r"(?i)^(\w+(?: \w+)??)(?:'?s| is| comes| came) back and (?:s?he )?(?=\w+(?:ed|s) )": r"\1 ",
    r"(?i)\bi shall (?=\w+ (?:with|on) )": "I ",
    # What tells nothing.
    r"(?i)(?<=\w),? i(?:'m| am)? (?:\w+ ){1,2}to (?:say|report)(?: that)?,?(?= )": "",
    r"(?i)(?<=\w),? which (?:i \w+ )?finishes \w+(?: off)?(?=[,.]|$)": "",
    r"(?i), (?:sugar|honey|hon|bud|mate|dear|love|eh)(?=[,.?!])": "",
    r"(?i)(\bhad \w+) against (?:him|her|me)(?=[,.]|$)": r"\1",
    r"(?i)(?<=out) myself\b|,? thank you very much(?=[,.!])": "",
    r"(?i)\b(?:wouldn'?t you know|would you believe)(?: it)?,? (?!it\b)(?=\w+ \w)": "",
    r"(?i)(?<=\d),? (?:and )?never (?:got|made) an? \w+(?=[,.]|$)": "",
    r"(?i)^that was an? \w+ (?:hand|one|round)[.,!] (?=\w+ \D)": "",
    r"(?i)(?<=what) (?:the (?:heck|hell)|on earth)\b|(?<=\w) y'?all(?=\??$)": "",
    r"(?i)^(?:finally )?got (?:it|there)(?: down)?, (?=\w+ed )": "",
    r"(?i)(?<=\d),? (?:no )?thanks to [a-z' ]+(?=[,.]|$)": "",
    r"(?i)(?<=ed) on (?:me|us|him|her|them)(?= with \d)": "",
    rf"(?i)(?<=\w)(?: (?:and|with))? {_NO_LAY_OFFS}(?: and(?= ha[sd] ))?": "",
    rf"(?i)(?<=\w) {_WHEN_IN_THE_HAND}(?= with|,|\.| and| ha| lol)": "",
    r"(?i)(?<=\d),? after (?:taking off|deducting|subtracting) [a-z' ]+(?=[,.]|$)": "",
    r"(?i)(?<=\d),? including (?:the |our |their )?[a-z -]*bonus(?:es)?": "",
    rf"(?i)(?<=\d),? (?:literally )?(?:all|mostly|in|of) {_HIGH_CARDS}": "",
    r"(?i)^(.*\b(?:not \d|actually|should).*?),? (?:i )?can'?t (?:count|add)$": r"\1",
    r"(?i)^(.*\d),? sorry,? fat \w+$": r"sorry, \1",
    r"(?i)(?<=\w), can you add (?:that|it|those) up(?: for me)?\??$": "",
    r"(?i)^(?:can|could) you (?:add|work|tot) (?:th\w+|it)(?: one)? (?:up|out)[a-z ]*[:?,] ": "",
    r"(?i)^(\w+ \w+ed \D*\d+\D+\d+),? (?:so )?what (?:happens(?: now)?|now)\??$": r"\1",
    r"(?i)(?<=\w) from (?:next door|\w+stairs|(?:over|across|down) the (?:road|street))": "",
    rf"(?i)(?<=\w),? {EPITHET}\b(?!{ITS_VERB})(?<!and the wife)(?<!and the missus)": "",
    # A number that is put right in the middle of a hand.
    r"(?i)(?<=\w )\d+,? (?:no wait|sorry|i mean),? (?=\d+(?:,? \w+ \d|$))": "",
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
    for pattern, in_words in _PHRASES_IN_FULL.items():
        line = re.sub(pattern, in_words, line)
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
