"""What can be asked about in any game."""

import re
import unicodedata

from msgspec import Struct

from scorekeeper.reports.rulebook.line import RuleLine


class Topic(Struct, frozen=True):
    # What an answer about it is headed.
    name: str
    # A pattern for the words that ask about it. A sentence with one of them is about it too.
    words: str
    # How the keys that are about it begin, parted by spaces.
    keys: str = ""
    # A pattern for more ways to ask, too loose to pick sentences by.
    asks: str = ""
    # A broad topic gives way to any other: "how much is an ace?" is about the ace alone.
    broad: bool = False
    # The selector, if it is a card.
    card: str = ""

    def is_in(self, text: str) -> bool:
        return bool(self.words and re.search(whole_words(self.words), plain_words(text)))

    def covers(self, line: RuleLine) -> bool:
        starts = tuple(self.keys.split())
        if any(f"{key}.".startswith(starts) for key in line.keys):
            return True
        return not line.if_asked and self.is_in(line.text)


ENDING = "calls. turn.discard_to_go turn.discard_on_going turn.out_on scoring.showdown"
_DEALING = "pack.hand_size game.next_dealer game.dealer_sits_out"
TOPICS = (
    Topic("wild cards", "wild|wild ?card", "wilds.", "swap(ping)?|replac(e|ing)|deuce"),
    Topic(
        "the pile",
        "pile|up ?card|frozen?|freeze",
        "pile.",
        "discard pile|pick(ing)? (it |them )?up|top card",
    ),
    Topic("discards", "discard(ing|ed)?", "turn.discard turn.never_discard", "throw(ing|n)?|threw"),
    Topic(
        "the stock",
        "stock",
        "scoring.stock_out",
        "draw(ing)?|stock ?pile|runs? out( of cards)?|dead",
    ),
    Topic(
        "lay-offs",
        "(lay|lays|laying|laid) ?(\\w+ ){0,3}?off",
        "turn.lay_off scoring.lay_offs",
        "add(ing)? to|extend(ing)?|(put|play|add) (\\w+ ){0,3}on(to)? (\\w+ ){0,2}meld",
    ),
    Topic("going out", "(go|goes|going|gone|went) out", ENDING, "ending a hand|end (a|the) hand"),
    Topic(
        "opening",
        "open|opened|opening|contract",
        "opening.",
        "(first|initial) meld|minimum|need \\d\\d+",
    ),
    Topic(
        "runs",
        "run",
        "melds.min_run melds.ace",
        "sequence|straight(?! away| off| after)|round the corner|wrap\\w*",
    ),
    Topic(
        "sets", "set(?! to| at)", "melds.min_set melds.duplicates", "group|book|(\\w+ )?of a kind"
    ),
    Topic("rearranging", "rebuild", "turn.rearrange", "rearrang(e|ing)|mov(e|ing)|split(ting)?"),
    Topic("the count", "deadwood", "count_name scoring.first_melds scoring.showdown", "cap"),
    Topic(
        "undercuts",
        "undercut(ting)?",
        "scoring.undercut scoring.tied_caller",
        "(someone|somebody|anyone|anybody)s?( else)? (is |has |had |was |got )?(lower|less|fewer)"
        "|wrong (call|show)|penalty for that|same (count|deadwood)|(have|had|got) the same"
        "|(had|has|have) (less|lower|fewer)"
        "|(get|gets|getting|got) beat(en)?",
    ),
    Topic("ties", "tie|tied", "scoring.tie scoring.undercut", "were (even|level)"),
    Topic("boxes", "box", "game.box"),
    Topic("bonuses", "bonus|earns", "bonus_cards. words. game.bonus game.box", "extra"),
    Topic("shutouts", "shutout", "game.shutout", "skunk(ed)?|blitz|schneider|whitewash"),
    Topic("the cut", "cut|cutting"),
    Topic("partners", "partner|partnership", "partners.", "(?<!both )(?<!each )(team|side)"),
    Topic(
        "the target",
        "target",
        "game.target game.columns",
        "play(ing?)? (up )?to|game (end|over)|ends the game|points (is game|to win)|out of the game"
        "|bust"
        "|(go|goes|get|gets) (over|past) (\\d )?\\d\\d\\d+|(reach|reaches|pass|passes|break|hit)"
        " (\\d\\d\\d+|\\d+k|\\w+ (thousand|hundred))"
        "|out if (\\w+ ){1,3}\\d\\d+|eliminated|happens (at|on) (exactly )?\\d\\d\\d+|(out|gone)"
        " (on|at|over) (exactly )?\\d\\d+",
    ),
    Topic(
        "buy-ins",
        "buy(ing)? ?(back )?in",
        "buy_in.",
        "re ?(buy|join|entry|enter)|buy (\\w+ )?back|(come|get|allowed) back (in|on)",
    ),
    Topic("the pool", "pool", "pool. buy_in.cost", "pot|kitty|ante"),
    Topic(
        "the stake",
        "stake|unit",
        "game.unit pool. scoring.payments.",
        "money|pay(ing|ment)?|bet|(much|what)( is it)? (a|per) point|playing for",
    ),
    Topic(
        "the deal",
        "deal|dealt|dealer",
        _DEALING,
        "dealing|deal out|how many (card|tile)|hand size",
        broad=True,
    ),
    Topic("the pack", "pack", "pack.copies pack.ranks", "deck|suit|tile", broad=True),
    Topic("players", "", "players. partners.", "player|people|how many (can )?play", broad=True),
    Topic("melds", "", "melds. kinds. turn.meld_in_play", "meld(ing|ed)?", broad=True),
    Topic("a turn", "", "turn. pile.", "turn", broad=True),
    Topic("calls", "", ENDING, "call(ing)?|out|finish(ing)?|declar(e|ing)|show", broad=True),
    Topic(
        "card values",
        "",
        "values. held_values. wilds.melded_value count_name scoring.method",
        "(card )?value|worth|how much|count",
        broad=True,
    ),
    Topic(
        "scoring",
        "",
        "scoring. values. held_values. bonus_cards. words. calls. upcard.multiplier game.bonus",
        "scor(e|ed|ing)|point|penalty|penalties",
        broad=True,
    ),
    Topic("winning", "", "game.target game.bonus game.shutout", "win(ner|ning)?", broad=True),
)


def plain_words(text: str) -> str:
    """Lower-case words and numbers, with no accents or punctuation. Suit signs are kept."""
    letters = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text.casefold()))
    return " ".join(re.findall(r"(?:[^\W_]|[♠♣♥♦])+", re.sub("['’]", "", letters)))


def whole_words(pattern: str) -> str:
    return rf"(?<!\S)(?:{pattern})(?:e?s)?(?!\S)"
