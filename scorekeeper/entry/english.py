"""The English that any game's hands are said in. A phrase is spelled with hyphens."""

from collections.abc import Sequence

from scorekeeper.entry import tokens
from scorekeeper.entry.links import LINKS
from scorekeeper.entry.tokens import Ended, Fact, Link, Part, Token

# After a call, these lead to a count: knocks with 7, and Jo has 23.
COUNT_LINKS = ("with", "has", "had", "have", "on")
LOSING = ("lose", "loses", "lost")
MINUS = ("minus", "less", "negative", "neg", *LOSING)
# The other side, where one side's number is all said. Elsewhere they are only links.
WE = ("we", "we've", "we're", "us", "ours", "ourselves")
THEY = ("they", "they've", "they're", "them", "theirs")
# The other of two players, where only one is named and it cannot be that one.
HE_OR_SHE = ("he", "she", "he's", "she's", "him", "her", "hers")
SUBJECTS = ("we", "they", "he", "she", "we're", "they're", "them", "us")
# What one side may call the other.
GROUPS = (
    "boys", "girls", "gals", "guys", "lads", "lasses", "men", "women", "ladies", "gentlemen",
    "gents", "fellas", "blokes", "kids", "oldies", "in-laws", "neighbours", "neighbors",
)  # fmt: skip
# The one side that is not named.
OTHER_SIDE = (
    "the-other-side", "the-other-team", "the-other-pair", "the-other-lot", "the-other-couple",
    "other-guys", "the-other-guys", "other-side", "other-team",
    "the-opposition", "the-opponents", "their-opponents",
    "opponents", "that-lot", "those-two", "their-side", "their-team",
    *(f"the-{group}" for group in GROUPS), "boys", "girls", "lads",
)  # fmt: skip
# One partnership, or two players.
OTHER_TWO = ("the-other-two", "other-two")
OTHER_THREE = ("the-other-three", "other-three", "all-three-others")
# Before a call these are only links. With none, they are the game's plain call.
CALL_VERBS = ("call", "calls", "called", "calling", "caller", "declares", "declared")
# Between "a" and a number: a whopping 68.
EPITHETS = (
    "whopping", "massive", "huge", "big-fat", "hefty", "nasty", "lousy", "rotten", "measly",
    "mere", "wee", "miserable", "little", "tiny", "lovely", "tidy", "sad", "quick", "lone",
)  # fmt: skip
ARTICLES = ("a", "an")
# In small letters, these may be aces.
ALSO_CARDS = ("as", "As", "ah", "Ah")
# The cards that follow one of these are no longer in the count.
AFTER_LAYING_OFF = (
    "after-laying-off",
    "after-he-laid-off",
    "after-she-laid-off",
    "after-i-laid-off",
)
# Those that follow these may or may not be.
NOT_LAID_OFF = ("couldn't-lay-off", "can't-lay-off")
# Before a call in the past tense, these make it something that was done to the player.
PASSIVE = ("got", "gets", "get", "was", "were", "been")
# After "no", these make a count of nothing.
COUNTED = ("card", "cards", "count", "deadwood", "dead-wood", "unmatched")
GOING = ("go", "goes", "going", "went", "gone")
DENIALS = ("no", "not", "never", "didn't", "did-not", "hasn't", "has-not")
GOES_OUT = (
    "out", "finished", "finishes", "closes", "closed", "laid-down", "lays-down", "went-down",
    "goes-down", "gone-down", "put-down-with", "caught-us-out",
    "snuck-out", "sneaked-out", "got-rid-of-everything",
)  # fmt: skip
NOBODY = ("nobody", "no-one", "neither-of-us", "none-of-us")
# Before something that is tallied: a pair of naturals.
TWO_OF = ("a-pair-of", "a-couple-of")

_PHRASES: dict[Token, str] = {
    tokens.LEFT: "left left-over leftover unmelded loose remaining balance",
    tokens.SCORES: """
        scores scored score scoring earns earned make makes made takes took picks-up picked-up
        hauled-in collects collected racks-up racked-up chalks-up chalked-up totalled totaled
        totted-up gained gains nets netted scraped scraped-up scraped-together carried pulled-in
        bagged brought-in put-up posted piled-up raked-in rang-up clocked clocked-up tallied
        salvaged eked-out squeaked-out banked notched-up
    """,
    tokens.WINS: "wins won win beats beat",
    tokens.ME: "i i'm i've i'd i'll im ive me my mine myself self yours-truly",
    tokens.BASE: "base basic in-bonuses bonuses bonus-points",
    tokens.GETS: "got gets get",
    tokens.OTHERS: "others the-others everyone-else everybody-else rest the-rest",
    tokens.UNDERCUTS: "undercuts undercut underknocks underknocked",
    tokens.UNDERCUT: "got-undercut gets-undercut was-undercut is-undercut been-undercut",
    tokens.BOTH: "both both-sides both-teams both-pairs each-side each-team each-pair",
    tokens.POINTS: "points point pts",
    tokens.SITS_OUT: """
        sits-out sat-out sit-out sitting-out sits-this-one-out sat-this-one-out sits-this-out
        sits-this-hand-out sat-this-hand-out skips skipped skipping sat-this-out sits-it-out
        sat-it-out not-playing isn't-playing wasn't-playing isn't-in didn't-play did-not-play
        away absent
    """,
    tokens.COUNTS: "counts counting",
    tokens.PAYS: "pays",
    Ended("stock-out"): """
        stock-out stockout draw drawn a-draw nobody-went-out nobody-goes-out nobody-out
        no-one-went-out no-one-out noone-went-out stock-ran-out stock-runs-out ran-out-of-cards
        deck-ran-out pack-ran-out nobody-won cards-ran-out ran-out-of-stock no-one-won no-winner
        stock-finished stock-gone stock's-gone deck's-gone deck-finished ran-out-of-deck
        nobody-going-out nobody-gets-anything nobody-got-anything stock-ran-dry stalemate a-wash
        neither-of-us-went-out neither-side-went-out
    """,
    Ended("misdeal"): "misdeal a-misdeal misdealt void redeal",
    Part("held"): """
        caught catch catches catching caught-cold copped-cold caught-with caught-holding stuck
        stuck-with left-with left-holding held holds hold holding in-hand in-the-hand in-hands
        left-in-hand in-his-hand in-her-hand in-their-hand in-their-hands in-our-hands landed-with
        lumbered-with stung hammered clobbered wrecked nailed rinsed smoked copped eats ate eating
        caught-out caught-red-handed done-for hit-for carrying wearing to-come-off
    """,
    Part("melded"): "melded melds meld in-melds on-the-table on-table on-the-board tabled laid",
    Fact("wild"): "wild wilds",
    Fact("upcard"): "upcard up-card",
    Fact("dealer"): "dealer dealt deals",
}

# Only where a score can be below nothing. Elsewhere, going down is going out.
BELOW_NOTHING = (
    "went-down",
    "goes-down",
    "went-back",
    "went-backwards",
    "went-backwards-by",
    "went-back-by",
    "went-down-by",
    "a-deficit-of",
    "were-set",
    "was-set",
    "went-set",
    "got-set",
    "set-back",
    "got-set-back",
    "below-zero",
    "in-the-hole",
    "in-the-hole-by",
    "in-the-red",
    "to-the-bad",
)
# Only where a high score puts a player out, which the standings will say anyway.
BUST = (
    "bust", "busts", "busted", "which-puts-him-out", "which-puts-her-out", "that-puts-him-out",
    "that-puts-her-out",
)  # fmt: skip
# Only where low wins. Elsewhere, whoever "got it" may have undercut the caller.
CALLS_IT = ("got-it", "gets-it", "down-with", "down-on")
# Only where melds score. Elsewhere these would be the cards in hand.
CARD_POINTS = (
    "in-cards", "card-points", "card-count", "card-value", "card-values", "of-cards",
    "cards-came-to", "cards-come-to", "cards-add-up-to", "in-cards-on-the-table",
    "in-cards-down", "in-melded-cards",
    "in-meld", "worth-of-melds", "of-melds", "put-down",
    "laid-down", "lays-down",
)  # fmt: skip
# Only where melds score. Elsewhere the figure before these may be a score, and no count.
WITH_BONUSES = (
    "counting-everything", "after-deductions", "including-bonuses", "with-bonuses",
    "with-the-bonuses", "bonuses-included",
)  # fmt: skip
NOTHING_MELDED = (
    "no-melds-at-all", "no-melds",
    "never-got-down-at-all", "never-melded", "didn't-meld",
    "did-not-meld", "hadn't-melded", "never-got-down",
    "didn't-get-down", "didn't-go-down", "never-went-down", "never-opened", "didn't-open",
    "never-got-on-the-board", "never-got-a-meld-out",
    "never-got-a-meld-down", "never-got-anything-down", "didn't-get-anything-down",
    "got-nothing-down", "had-nothing-down",
)  # fmt: skip
# Only where melds do not score.
NOTHING_HELD = (
    "melded-the-lot", "melded-everything", "everything-melded", "all-melded", "all-cards-melded",
    "clean", "out-clean", "laid-everything-down", "laid-down-everything", "laid-off-everything",
    "laid-everything-off", "laid-off-the-lot", "laid-it-all-off", "cleared-his-hand",
    "cleared-her-hand", "got-rid-of-everything",
    "used-all-his-cards", "used-all-her-cards", "laid-down-all-of-his-cards",
    "laid-down-all-of-her-cards", "laid-down-every-card", "laid-every-card-down",
    "laid-down-all-his-cards", "laid-down-all-her-cards",
    "all-ten-cards", "all-eleven-cards", "all-11-cards", "all-10-cards",
)  # fmt: skip
# Only where melds score. Elsewhere, to finish with a low count is to make the call.
ENDS_ON = ("finished-with", "finishes-with")
FINISHING = ("finished", "finishes")
# Before the name of a second hand: 120 in the foot.
PLACES = ("in", "in-the", "in-his", "in-her", "in-their", "in-my")

PHRASES: dict[str, Token] = {word: Link(word) for word in (*COUNT_LINKS, *LINKS)}
PHRASES |= {phrase: Link(phrase) for phrase in (*CALL_VERBS, *EPITHETS, *OTHER_SIDE)}
PHRASES |= {phrase: Link(phrase) for phrase in (*OTHER_TWO, *OTHER_THREE)}
PHRASES |= {phrase: Link(phrase) for phrase in (*AFTER_LAYING_OFF, *NOT_LAID_OFF)}
for _token, _spellings in _PHRASES.items():
    PHRASES |= dict.fromkeys(_spellings.split(), _token)

_TO_NINETEEN = """
    zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
    sixteen seventeen eighteen nineteen
"""
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
NUMBERS = {word: number for number, word in enumerate(_TO_NINETEEN.split())}
for _tens, _word in enumerate(_TENS.split(), start=2):
    NUMBERS[_word] = _tens * 10
    for _unit in _TO_NINETEEN.split()[1:10]:
        NUMBERS[f"{_word}-{_unit}"] = _tens * 10 + NUMBERS[_unit]
NUMBERS |= dict.fromkeys(("nothing", "nil", "none", "nought", "no", "zip", "zilch", "nowt"), 0)
_SCALES = {"thousand": 1000, "hundred": 100}


def number_said(words: Sequence[str]) -> tuple[int, int] | None:
    """The number in words that these start with, and how many of them it takes."""
    total, length = 0, 0
    for word, scale in _SCALES.items():
        found = _below_a_hundred(words[length:], articles=ARTICLES)
        if found and word in words[length + found[1] :][:1]:
            total += found[0] * scale
            length += found[1] + 1
    if not total:
        return _below_a_hundred(words)
    joins = words[length:][:1].count("and")
    rest = _below_a_hundred(words[length + joins :])
    if rest is None or not rest[0]:
        return total, length
    return total + rest[0], length + joins + rest[1]


def _below_a_hundred(words: Sequence[str], articles: Sequence[str] = ()) -> tuple[int, int] | None:
    if words[:1] and words[0] in articles:
        return 1, 1
    for length in (2, 1):
        if len(words) >= length and (phrase := "-".join(words[:length])) in NUMBERS:
            return NUMBERS[phrase], length
    return None


def inflections(verb: str) -> list[str]:
    """Spellings that may be this verb in another tense. Those that are not do no harm."""
    doubled = verb + verb[-1]
    stem = verb.removesuffix("e")
    if verb.endswith("y"):
        return [f"{verb[:-1]}ies", f"{verb[:-1]}ied", f"{verb}s", f"{verb}ed"]
    return [f"{verb}s", f"{verb}es", f"{stem}ed", f"{doubled}ed", f"{stem}ing", f"{doubled}ing"]


def stems(verb: str) -> list[str]:
    """Spellings that may be this past tense after `didn't`."""
    if verb.endswith("ed"):
        return [verb.removesuffix("d"), verb.removesuffix("ed")]
    return []


def singular_and_plural(noun: str) -> list[str]:
    plural = f"{noun}s"
    if noun.endswith("y"):
        plural = f"{noun[:-1]}ies"
    return [noun, plural, noun.removesuffix("s"), noun.removesuffix("es")]
