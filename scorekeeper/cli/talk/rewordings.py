"""Turns of phrase that come to something plainer, or to nothing. Each is shown by an example.

They are tried in order, in any letter case, and only on a line that is not understood as it stands.
"""

from msgspec import Struct

from scorekeeper.cli.talk.phrases import EPITHET, ITS_VERB


class Rewording(Struct, frozen=True):
    example: str
    pattern: str
    plainly: str = ""


_TYPED_SHORT = (
    Rewording("can ya", r"\b(can|do|would) ya\b", r"\1 you"),
    Rewording("r we", r"\br(?= (?:we|they|you|just|going|\w+ing)\b)", "are"),
    Rewording("y did", r"\by(?= (?:did|do|does|is|are)\b)", "why"),
    Rewording("whys he", r"\bwhys\b", "why does"),
    Rewording("whits the score", r"\bwh?its\b", "what's"),
    Rewording("whit happens", r"\b(?:whit|wit)(?= (?:do|does|happens|is|are)\b)", "what"),
    Rewording("wants to no", r"\bwants to no\b", "wants to know"),
    Rewording("much is an ace", r"^much(?= (?:is|for|do|does|did)\b)|\bhows much\b", "how much"),
    Rewording("skip this 1", r"\bthis 1$", "this one"),
    Rewording("other 2 got", r"\b(?:the )?other 2(?= got| had| made)", "the other two"),
    Rewording("theres was 40", r"\btheres(?= (?:was |is )?\d)", "theirs"),
    Rewording("in there hand", r"\bin there hand", "in their hand"),
    Rewording("should of", r"\b(should|could|must) of\b", r"\1 have"),
    Rewording("ill deal", r"^ill(?= deal| sit| buy)", "I'll"),
    Rewording("who deals??", r"\?\?+", "?"),
    Rewording("out.got 9", r"(?<=[a-z\d])\.(?=[a-z]{2})", ". "),
    Rewording("1 v her 18", r"(?<=\d) v\.? (?=\w+(?:'s)? \d)", " vs "),
)

_WHAT_A_HAND_FOR = r"^(?:that was|what) an? (?:\w+ ){1,2}(?:hand|one|round) for"
_OPENINGS = (
    Rewording("last one: Jo 5, Al 9", r"^last one(?=[:,]? \D*\d+\D+\d)", "last hand"),
    Rewording(
        "mine again, called on 3",
        r"^(?:finally )?(?:mine again|one for me|got there in the end),? (?=\w+ed )",
        "I ",
    ),
    Rewording("got it down, called on 3", r"^(?:finally )?got (?:it|there)(?: down)?, (?=\w+ed )"),
    Rewording("me again, out 1 vs her 18", r"^(\w+) again, (?=\w+ (?:on |with )?\d+ vs )", r"\1 "),
    Rewording("another call from Jo", r"^(?:yet )?another (?=\w+ (?:from|for|by|to) )"),
    Rewording("undercut! knocked on 7", r"^(?:got )?undercut[.,!] (?=knocked)", "I "),
    Rewording(
        "what a bad hand for us. Jo got 20",
        rf"{_WHAT_A_HAND_FOR} \w+[.,!] (?=\w+ \D)(?!who|minus|down)",
    ),
    Rewording(
        "that was a bad one for Jo, who had 60",
        rf"{_WHAT_A_HAND_FOR} ([\w ]+), (?:who |(?=minus|down|-?\d))",
        r"\1 ",
    ),
    Rewording(
        "a better hand for us: 900",
        r"^an? (?:much )?\w+ (?:hand|one|round) for (\w+)(?:, [a-z' ]+)?[:,.] (?=\d)",
        r"\1 ",
    ),
    Rewording(
        "that was a grim hand. Jo got 20", r"^that was an? \w+ (?:hand|one|round)[.,!] (?=\w+ \D)"
    ),
    Rewording(
        "Jo's back and she called",
        r"^(\w+(?: \w+)??)(?:'?s| is| comes| came) back and (?:s?he )?(?=\w+(?:ed|s)\b)",
        r"\1 ",
    ),
    Rewording(
        "Al has just pointed out that I had 8",
        r"\b\w+ (?:has |have )?(?:just )?(?:pointed out|noticed|reminded me) that ",
        "sorry, ",
    ),
    Rewording(
        "can you add that up: 1 natural",
        r"^(?:can|could) you (?:add|work|tot) (?:th\w+|it)(?: one)? (?:up|out)[a-z ]*[:?,] ",
    ),
)

_WHEN_IN_THE_HAND = (
    r"(?:o(?:n|ff) (?:turn \w+|(?:like )?(?:the|his|her|my) (?:very )?\w+ (?:turn|draw|go))"
    r"|after (?:only |just |about |like )?(?:a few|a couple of|\w+) (?:turns|draws|goes)"
    r"|after a long (?:hand|one|time))"
)
_CALLS = (
    Rewording(
        "finally got one, Jo 9",
        r"\b(finally (?:gets|got|wins|won|calls|called)) one(?=,| with \d)",
        r"\1 it",
    ),
    Rewording(
        "finished me off by calling with 1",
        r"\bfinish(?:ed|es) \w+ off(?: (?:by|and) (?=\w+(?:ing|ed) )|, s?he )",
    ),
    Rewording("closes it out", r"\bcloses it out\b", "goes out"),
    Rewording(
        "squeaked one out with 1",
        r"\b(?:squeak|sneak|scrap)\w+ (?:one|it) (?:out|in)(?= with| on)",
        "went out",
    ),
    Rewording(
        "drew the king of clubs and called with 3",
        r"\b(?:got|drew) (?:the|his|her|my) \w+ of \w+s,? and (?=[a-z]+ (?:with|on) \d)",
    ),
    Rewording("I shall call with 3", r"\bi shall (?=\w+ (?:with|on) )", "I "),
    Rewording("went out myself", r"(?<=out) myself\b"),
    Rewording("called on me with 4", r"(?<=ed) on (?:me|us|him|her|them)(?= with \d)"),
    Rewording("called before I could move,", r"(?<=ed) before \w+ could (?:\w+ ){0,2}\w+(?=,)"),
    Rewording(
        "called on turn three with 4", rf"(?<=\w) {_WHEN_IN_THE_HAND}(?= with|,|\.| and| ha| lol)"
    ),
    Rewording(
        "pipped me with 4",
        r"\b(?:pipped|did|came in under) (?:me|him|her)(?= with (?:an? )?\d)",
        "beat it",
    ),
    Rewording(
        "called and we both had 9",
        r"(?<=ed),? (?:and|but) (?:we )?both (?:had|have|were on) (\d+)",
        r", \1 each",
    ),
)

_CANNOT = r"(?:could|can)(?:n'?t| ?not)"
_NO_LAY_OFFS = (
    rf"(?:(?:had |has )?nothing (?:to lay|laid) off|{_CANNOT} lay (?:anything|any) off"
    rf"|{_CANNOT} lay off (?:anything|a thing))"
)
_HIGH_CARDS = r"(?:(?:face|picture|court|high|big) cards|pictures)"
_COUNTS = (
    Rewording("had a dozen", r"\b(with|had|has|on) a dozen\b", r"\1 12"),
    Rewording("a baker's dozen", r"\ba baker'?s dozen\b", "13"),
    Rewording("and another ace", r"(?<=and )another(?= (?:ace|king|queen|jack|joker)\b)", "a"),
    Rewording("nothing left but an ace", r"\bnothing (?:left )?but\b", "with only"),
    Rewording(
        "Jo 5 and put Al down for 9", r"(?<=\d)(?:,? and|,) put (\w+) down for (?=\d)", r", \1 "
    ),
    Rewording(
        "Jo out, mark Al down as 9",
        r"(?<=, )(?:put|mark) (\w+) down (?:for|as|with) (?=\d)",
        r"\1 ",
    ),
    Rewording("Jo 5, put 9 for Al", r"(?<=, )(?:put|mark)(?: down)? (?=\d+ for )"),
    Rewording("9 is what Al had", r"\b(\d+) is what (\w+) (?:had|has|got)\b", r"\2 had \1"),
    Rewording(
        "Al could not do better than 9",
        r"\b(\w+) (?:could|did) ?n[o']?t (?:do|get)(?: any)? (?:better than|lower than"
        r"|below) (?=\d)",
        r"\1 had ",
    ),
    Rewording("had 9 against him", r"(\bhad \w+) against (?:him|her|me)(?=[,.]|$)", r"\1"),
    Rewording(
        "a 9 that won't go anywhere",
        r"(?<=\w) that (?:won'?t|don'?t|do not) (?:go|fit)(?: anywhere| with anything)?",
    ),
    Rewording(
        "30, all face cards", rf"(?<=\d),? (?:literally )?(?:all|mostly|in|of) {_HIGH_CARDS}"
    ),
    Rewording("9 after I laid one off", r"(?<=\d) after \w+ laid (?:one|some|a card|a couple) off"),
    Rewording(
        "9 after I lay off a jack", r"\bafter \w+ (?:lay|lays|laid) off\b", "after laying off"
    ),
    Rewording(
        "9 and nothing to lay off",
        rf"(?<=\w)(?: (?:and|with))? {_NO_LAY_OFFS}(?: and(?= ha[sd] ))?",
    ),
    Rewording(
        "Al 72 no wait 27", r"(?<=\w )\d+,? (?:no wait|sorry|i mean),? (?=\d+(?:,? \w+ \d|$))"
    ),
)

_SCORES = (
    Rewording(
        "credit Al with 9 for this hand",
        r"^credit (\w+)(?: with)? (\d+)(?: points)? for th\w+ hand",
        r"\1 scores \2",
    ),
    Rewording(
        "Al got 9 off me",
        r"^(\w+ (?:got|took|gets|takes) \d+)(?: points)? off (?:me|him|her)\b",
        r"\1",
    ),
    Rewording("640 goes to us", r"(?<=\d) (?:goes to|in (?=\w+(?:'s)? column))", " for "),
    Rewording("for our column", r"\b(our|their|\w+'s) column\b", r"\1 side"),
    Rewording("minus 40 for us, plus 900 for them", r"(?<=, )plus (?=\d+ (?:for|to) )"),
    Rewording("we got 140 negative", r"\b(\d+) (?:negative|minus)(?=,|$)", r"minus \1"),
    Rewording("we went negative, -40", r"\bwent negative(?: lol)?,? (?=-\d|minus)"),
    Rewording("the two ladies", r"\bthe two (?=ladies|girls|women|men|boys|lads|guys)", "the "),
)

_REMARKS = (
    Rewording("Al 9, so he is undercut", r",? so \w+ (?:is|was|am|gets|got) undercut[.!]*$"),
    Rewording(
        "Al 60, and that's finished him",
        r"(?<=\d),? (?:so|and) (?:\S+ caught \w+ out|that'?s finished \w+)[.!]*$",
    ),
    Rewording(
        "I had 60, which finishes me", r"(?<=\w),? which (?:i \w+ )?finishes \w+(?: off)?(?=[,.]|$)"
    ),
    Rewording("Al 5, so he wins it", r"(?<=\d),? so (?:i think )?\w+ wins (?:it|that one)[.?]?$"),
    Rewording(
        "Jo called on 9, Al 5, what now?",
        r"^(\w+ \w+ed \D*\d+\D+\d+),? (?:so )?what (?:happens(?: now)?|now)\??$",
        r"\1",
    ),
    Rewording(
        "40 held, can you add that up?",
        r"(?<=\w), can you add (?:that|it|those) up(?: for me)?\??$",
    ),
    Rewording("Al 400 thanks to Jo", r"(?<=\d),? (?:no )?thanks to [a-z' ]+(?=[,.]|$)"),
    Rewording(
        "Jo, I regret to say, had 9",
        r"(?<=\w),? i(?:'m| am)? (?:\w+ ){1,2}to (?:say|report)(?: that)?,?(?= )",
    ),
    Rewording(
        "and wouldn't you know it she had 5",
        r"\b(?:wouldn'?t you know|would you believe)(?: it)?,? (?!it\b)(?=\w+ \w)",
    ),
    Rewording("out, thank you very much!", r",? thank you very much(?=[,.!])"),
    Rewording("Al 9, mate, Jo 5", r", (?:sugar|honey|hon|bud|mate|dear|love|eh)(?=[,.?!])"),
    Rewording(
        "what the heck is it", r"(?<=what) (?:the (?:heck|hell)|on earth)\b|(?<=\w) y'?all(?=\??$)"
    ),
    Rewording(
        "Eve from next door",
        r"(?<=\w) from (?:next door|\w+stairs|(?:over|across|down) the (?:road|street))",
    ),
    Rewording(
        "Al, the old fox, has 4",
        rf"(?<=\w),? {EPITHET}\b(?!{ITS_VERB})(?<!and the wife)(?<!and the missus)",
    ),
    Rewording(
        "Al had 9 not 6, I can't count",
        r"^(.*\b(?:not \d|actually|should).*?),? (?:i )?can'?t (?:count|add)$",
        r"\1",
    ),
    Rewording("Al 9, sorry, fat fingers", r"^(.*\d),? sorry,? fat \w+$", r"sorry, \1"),
    Rewording("split the pot 50/50", r"\b(pot|it) (?:50/50|50-50|fifty[- ]fifty)", r"\1"),
    Rewording(
        "Jo deals, not Al",
        r"^(\D*\b(?:deals?|dealing(?: first)?|leaves|leaving)),? not \w+(?:'s)?\.?$",
        r"\1",
    ),
)

IN_ANY_GAME = (*_TYPED_SHORT, *_OPENINGS, *_CALLS, *_COUNTS, *_SCORES, *_REMARKS)

# Elsewhere a figure is a count, which has no bonus in it.
WHERE_MELDS_SCORE = (
    Rewording(
        "cards 180, less 65", r"\b(?:cards (\d+)|(\d+) cards), less (\d+)", r"\1\2 melded, \3 held"
    ),
    Rewording("a natural plus 180 cards", r"(?<=[a-z]) plus (\d+) cards", r", \1 melded"),
    Rewording(
        "180 melded, less 65",
        r"\b(\d+ (?:melded|in cards|in melds|on the table)),? (?:less|minus) (\d+)\b"
        r"(?: \w+ was holding)?(?=[,.]|$)",
        r"\1, \2 held",
    ),
    Rewording(
        "base is 500 and our count is 90", r"(?<=\d)(?:,| and) (?:our|their) (?=count\b)", ", "
    ),
    Rewording("a single red three", r"\ba single (?=red |black )", "a "),
    Rewording("1 mixed and no red threes", r",? (?:and )?no (?:red )?threes\b"),
    Rewording("two red threes against us", r"\b(threes?) against \w+$", r"\1"),
    Rewording(
        "we never got down, minus 90",
        r",? never got down(?: at all)?(?:,| so)(?= minus \d+(?:[,.]|$))",
    ),
    Rewording(
        "we never got down so minus 90 for us",
        r"\b\w+ never got down(?: at all)?,? so (?=minus \d+ for)",
    ),
    Rewording(
        "minus 90, never made a meld", r"(?<=\d),? (?:and )?never (?:got|made) an? \w+(?=[,.]|$)"
    ),
    Rewording(
        "900 with the bonus figured in",
        r",? with (?:the|all the|our|their) bonus(?:es)?(?: already)? (?:\w+ed(?: in)?|in)\b",
    ),
    Rewording("900 including the bonus", r"(?<=\d),? including [a-z -]*bonus(?:es)?"),
    Rewording(
        "900 after taking off our hands",
        r"(?<=\d),? after (?:taking off|deducting|subtracting) [a-z' ]+(?=[,.]|$)",
    ),
    Rewording(
        "900-400 to us",
        r"^(\d{3,}) ?(?:-|to) ?(\d+),? (?:to us|in our favou?r)\.?$",
        r"we won \1 to \2",
    ),
)
