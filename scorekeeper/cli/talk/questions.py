"""A question at the table: cards in it go to the referee, and a rule to the rule sheet. Pure."""

import re
from collections.abc import Sequence

from msgspec import Struct

from scorekeeper.cards.notation import read_cards
from scorekeeper.cards.pack import Pack
from scorekeeper.cli.talk import phrases
from scorekeeper.cli.talk.gist import first_names, gist_of, words_of_names
from scorekeeper.entry.english import NUMBERS
from scorekeeper.entry.vocabulary import vocabulary_of
from scorekeeper.errors import RummyError
from scorekeeper.rules.deck import deck_of
from scorekeeper.scoring.game import Game
from scorekeeper.scoring.seating import folded
from scorekeeper.wording import plural

_MOST_WORDS = 60
_LONGEST_ABOUT_A_NUMBER = len(["how", "much", "is", "a", "7", "worth"])
_MELD = "run|set|meld|sequence|group|book|straight|triplet|trio|spread|row|lay-?off"
_WONDERS = (
    r"(?i)\bhow (?:much|many)\b|\b(?:valid|legal|allowed) or not\b"
    r"|\bwhat do (?:i|we|you) (?:do|(?:each )?get)\b"
    r"|(?<!\bi )(?<!he )(?<!we )(?<!you )\b(?:can|may) (?:i|s?he|we|they) \w+(?: [a-z]+){0,4}$"
    r"|\b(?:asks|asking|wonders|wondering) (?:whether|if|how|what|when|why)\b"
    r"|\bis (?:s?he|that) right$|\bis that (?:allowed|legal|ok|okay)$"
    r"|, (?:can|does|do|is|whose|who's|whos|what's|whats) (?:i|we|you|that|it|the|deal)\b"
    r"|^(?:(?:\w+ )?\w+(?:'s| is) asking|\w+ (?:asks|wonders) "
    r"(?:can|if|whether|do|does|is|what|how)|\w+ (?:wants|would like) to (?:know|hear|check|see)"
    r"|i forget|i can(?:'t| never) remember|i'd like to (?:know|check|see)|we can't agree)\b"
    r"|\b(?:wants?|like) to know\b|\bwhat'?s that (?:add|come|worth)"
    r"|\bwhen (?:am|can|do) (?:i|we)\b|[.,] (?:does|is|should|can) (?:it|that|s?he)$"
    r"|\bwho'?s (?:winning|ahead|leading|dealing|up$)|\bwhose deal\b|\bwhat'?s the score\b"
    r"|\b(?:thinks|reckons|says) .* is an? \w+, tell \w+$"
    r"|^if .*\b(?:what (?:do|would|will|happens)|(?:can|may|do|does) (?:i|we|you|s?he|they))\b"
    r"|\b(?:can|may) \w+ still\b"
    r"|\b(?:am i|are we|are you) allowed\b"
)
_COUNTS = phrases.words_in("come count counts left deadwood worth much points total up value score")
_ONTO = frozenset(["on", "onto", "to", "after", "against"])
# With one of these, more is asked than whether the cards are a meld.
_OF_THE_PLAY = (
    r"\b(?:how|what|when|why|which|where|who|if|pile|pick\w*|tak\w+|discard\w*|draw\w*|open\w*"
    r"|first|frozen|swap\w*|replac\w+|add\w*|already|another|second|onto|on)\b"
)
_WILDS_AND_OTHERS = r"(?i)s (?:and|with|plus) \w+ wild|wilds?(?: cards?)? (?:and|with) \w+ \w+s\b"
_WITHIN_A_MELD = (
    r"(?i)\b(?:use|have|put|allowed) (?:two|three|four|[234]) \w+s"
    rf" in (?:an?|one|the same|a single) (?:{_MELD})$"
)
# Where no other card has a suit, `4 10s` is four tens.
_SO_MANY_OF_A_RANK = r"(?<![\dAKQJ] )\b([2-8]) (10|[2-9])s\b(?! \d+s)"
_WITH_A_SUIT = r"\b(?:10|[2-9AKQJ])[cdhCDHS]\b|[♠♣♥♦]"
_A_MELD = r"(?:(?:\w{1,3} ){2,}\w{1,3}|(?:three|four) \w+s)"
_ONTO_TWO_MELDS = rf"(?i)(\bon(?:to)? {_A_MELD}) and ({_A_MELD})$"
_SEVERAL_MELDS = r"(?i)^(?:are|is) .* and .* (?:melds|both\b)"
_TO_OPEN = r"(?i)\b(?:open|(?:go|get) down|(?:make )?(?:our|their|the|a) first meld)\b(?: with)?"
_JUDGING = phrases.words_in("valid legal ok okay alright good anything work works allowed")
_TOGETHER = frozenset(["with", "plus", "a"])
# With only these around them, cards are being offered as a meld.
_OFFERS = phrases.words_in("""
    both trying u ur any at all enough then
    is are isn't was can can't could may do does would will i we you he she they this that these it
    a an the my his her their ok okay legal valid allowed good fine proper right correct real make
    makes form count counts as meld melded lay laid put play played down use have go goes work fit
    fits off add added check if whether what how about here or not please together extend
    pure impure to be alright acceptable permitted possible able for me us now him them
""")


class _Span(Struct, frozen=True):
    start: int  # Its first word.
    end: int  # The word after its last.
    text: str  # Those words, joined.
    cards: int  # How many cards it comes to.


def is_question(line: str, game: Game) -> bool:
    """A line that starts with a player called Will or May is not one for that."""
    people = [folded(person) for person in game.seats]
    if re.search(_WONDERS, line):
        return True
    if line.endswith("?") and not folded(line).endswith(tuple(people)):
        return True
    opening = re.match(phrases.BEFORE + phrases.ASKS, line, re.IGNORECASE)
    if opening is None:
        return False
    return first_names(game.seats).isdisjoint(folded(opening[0]).replace(",", " ").split())


def after_a_remark(line: str, game: Game) -> str:
    """The end of `Tom has not played much. What does a black three do?` Else empty."""
    remark, _, asked = line.partition(". ")
    if not re.fullmatch(r"(?i)what (?:does|do|is|are) (?:an?|the) [^.]+", asked):
        return ""
    gist = gist_of(remark, game)
    if gist.numbers or not gist.says("not|never|new|hasnt|forgot\\w*|asking"):
        return ""
    return asked


def about_a_rule(line: str, game: Game) -> list[str] | None:
    from scorekeeper.reports.rulebook.questions import topics_in

    topics = topics_in(line, game.ruleset)
    # A number in a sentence is seldom asked about as a card.
    is_only_numbers = all(topic.name.isdigit() and not topic.is_in(line) for topic in topics)
    is_only_numbers &= not re.search(r"(?i)\b(?:an?|the) \w+ (?:worth|\w+ points)", line)
    if topics and not (is_only_numbers and len(line.split()) > _LONGEST_ABOUT_A_NUMBER):
        return ["rules", "show", "--about", line]
    return None


def about_cards(line: str, game: Game) -> list[str] | None:
    """The command that rules on the cards, if it is plain what is being asked of them."""
    asked, _, remark = line.partition("? ")
    if remark and not remark.endswith("?") and (ruling := about_cards(asked, game)):
        return ruling
    line, options = _without_facts(line.rstrip("?.! "))
    line = re.sub(r"(?<=\w) \+ (?=\w)", ", ", line)
    line = re.sub(r"(?i)^\w+(?: asks| is asking|'s asking),? ", "", line)
    if not re.search(_WITH_A_SUIT, line):
        line = re.sub(_SO_MANY_OF_A_RANK, _counted_in_words, line)
    line = re.sub(r"(?i)^.*\b(?:wants|like) to know (?:if|whether) ", "", line)
    line = re.sub(r"(?i)\b(\w+) a (\d+|ace|jack|queen|king) and\b", r"\1, a \2 and", line)
    line = re.sub(
        r"(?i)^if (?:i|we|s?he) (?:am |is |are )?(?:holding|hold|have|has) (.*, )(?=does|is)",
        r"\1",
        line,
    )
    line = re.sub(r"(?i) out of\b", "", line)
    line = re.sub(r"(?i) as well\b", "", line)  # Three as well are not three aces.
    line = re.sub(r"(?i)\b((?:add|lay off)\b.*?) to ", r"\1 onto ", line)  # Not a range, 6H to 9H.
    if re.search(_SEVERAL_MELDS, line):
        line = line.replace(" and ", " | ").replace(" two melds", " melds")
    line = re.sub(_ONTO_TWO_MELDS, r"\1 | \2", line)
    has_naturals = re.search(_WILDS_AND_OTHERS, line)
    if deck_of(game.rules()).pack.jokers and has_naturals:  # For a meld, any wild will do.
        line = re.sub(r"(?i)\b(an?|one|two|three|four) wilds?(?: cards?)?\b", _as_jokers, line)
    words = _without_articles(line.replace(". ", " "), game).split()
    if len(words) > _MOST_WORDS:
        return None
    spans = _spans(words, deck_of(game.rules()).pack)
    names = words_of_names(game)
    spans = [span for span in spans if folded(span.text) not in names]
    rest = _telling_words(words, spans, game)
    between = set()
    if len(spans) == 2:
        between = {word.lower() for word in words[spans[0].end : spans[1].start]}
    if between and between <= _TOGETHER:  # Three twos with a pair of kings.
        text, cards = f"{spans[0].text} {spans[1].text}", spans[0].cards + spans[1].cards
        spans = [_Span(spans[0].start, spans[1].end, text, cards)]
        rest = [word for word in rest if word not in _TOGETHER]
    if len(spans) == 2 and spans[1].cards > 2:
        if not between & _ONTO:
            return None
        options += ["--onto", spans[1].text]
        rest = [word for word in rest if word not in _ONTO]
    elif len(spans) != 1 or not _is_several(spans[0]):
        return None
    if re.search(_WITHIN_A_MELD, line):  # They are only some of its cards.
        return None
    calls = vocabulary_of(game.rules()).calls_in(rest)
    if "--onto" in options and not all(game.rules().all_calls[call].lay_offs for call in calls):
        return None  # That the card fits is then no answer.
    command = _command(rest, game)
    if command == ["deadwood"] and "--onto" in options:
        command = ["check"]
    if command is None:
        return None
    return [*command, spans[0].text, *options]


def offered_to_open(line: str, game: Game) -> str:
    """The cards in `are three kings enough to open?` Empty if it asks no such thing."""
    as_a_meld, asks = re.subn(_TO_OPEN, "meld", re.sub(r"(?i)\b(?:enough|for)\b", "", line))
    asks += len(re.findall(r"(?i)\benough(?: for \w+)?\??$", line))
    if not asks:
        return ""
    match about_cards(as_a_meld, game):
        case ["check", cards]:
            return cards
    return ""


def _counted_in_words(cards: re.Match[str]) -> str:
    words = {number: word for word, number in NUMBERS.items()}
    return f"{words[int(cards[1])]} {plural(words[int(cards[2])])}"


def _as_jokers(wilds: re.Match[str]) -> str:
    if wilds[1].lower() in ("a", "an", "one"):
        return "joker"
    return f"{wilds[1]} jokers"


def _telling_words(words: Sequence[str], spans: Sequence[_Span], game: Game) -> list[str]:
    """Those that are not cards or names, and do not just say which game this is."""
    rest = []
    for at, word in enumerate(words):
        if not any(span.start <= at < span.end for span in spans):
            rest.append(folded(word).strip(",:"))
    names = words_of_names(game)
    if "in" in rest:
        at = rest.index("in")
        this_game = folded(f"this game {game.ruleset.name} {game.ruleset.title}").split()
        if names.union(this_game).issuperset(rest[at + 1 :]):
            rest = rest[:at]
    return [word for word in rest if word.removesuffix("'s") not in names]


def _is_several(span: _Span) -> bool:
    """`2s and 3s` are ranks, and not two spades."""
    is_counted = span.text.lower().startswith(("two ", "pair ", "a pair "))
    return span.cards > 2 or (span.cards == 2 and (is_counted or not span.text.endswith("s")))


def _command(rest: Sequence[str], game: Game) -> list[str] | None:
    rules = game.rules()
    melds = f"(?:{_meld_words(game)})s?"
    if "discard" in rest and {"what", "which", "best"} & {*rest}:
        return ["deadwood", "--discard"]
    if {"pile", "pile's", "piles", "frozen"} & {*rest}:
        return None
    if vocabulary_of(rules).calls_in(rest) or _asks_to_call(rest):
        return ["deadwood"]
    others = [word for word in rest if not re.fullmatch(melds, word)]
    names_a_meld = len(others) < len(rest)
    asks_count = not {*rest}.isdisjoint({*_COUNTS, rules.count_name})
    if rest[:1] in (["does"], ["do"], ["would"]) and "count" in rest:  # Does it count as one?
        asks_count = False
    if "best" in rest or (asks_count and not names_a_meld):
        return ["deadwood"]
    is_only_of_a_meld = names_a_meld and not re.search(_OF_THE_PLAY, " ".join(others))
    is_judged = not _JUDGING.isdisjoint(others) and not re.search(_OF_THE_PLAY, " ".join(others))
    if {*others} <= _OFFERS or is_only_of_a_meld or is_judged:
        return ["check"]
    return None


def _asks_to_call(words: Sequence[str]) -> bool:
    """True of `can I call with these?`, but not of `would you call that a run?`"""
    if "call" not in words:
        return False
    following = words[words.index("call") + 1 :]
    if following[:2] in ([], ["it"], ["it", "if"], ["it", "with"]):
        return True
    return following[0] not in ("that", "it", "this")


def _meld_words(game: Game) -> str:
    words = [_MELD]
    for name, kind in game.rules().kinds.items():
        if kind:
            words += re.findall(r"\w+", " ".join([name, kind.counts_as, *kind.also]))
    return "|".join(words)


def _without_facts(line: str) -> tuple[str, list[str]]:
    """wild=7 and upcard=4S, as options."""
    fact = re.compile(r"(?i)(?:with )?\b(wild|upcard)=(\w+)")
    options = [f"--{name.lower()}={value}" for name, value in fact.findall(line)]
    return fact.sub("", line), options


def _without_articles(line: str, game: Game) -> str:
    """An `a` is an ace only among cards: `is Q K A a run`, `is a 2 3 legal`."""
    line = re.sub(r"(?<=\b[kq] )a(?= (?:count|make|work|go|form|be)s?\b)", "A", line)
    kinds = f"(?:legal |valid |good |proper |real |pure )?(?:{_meld_words(game)})"
    line = re.sub(rf"(?i)\b(?:an?|as an?) (?={kinds}\b)", "", line)
    article = r"an|the|a(?= (?![2ak],? [\dakq]\b)(?:\d|\w\w))"
    if re.search(
        r"(?i:\baces?\b)|\ba \w+(?:,| and)? a \w|\ba \w+ and a \w", line
    ):  # So `a` is no ace.
        article = r"an|the|a"
    line = re.sub(rf"\b(?:{article})\b(?= (?!legal|valid|ok|{kinds}\b))", "", line)
    line = re.sub(r"(?i),(?= \w+,? (?:and|&) )", "", line)
    return re.sub(r"(?i)(?<!\]) (?:and|&) ", " ", line)


def _spans(words: Sequence[str], pack: Pack) -> list[_Span]:
    """Each longest stretch of words that reads as cards."""
    spans, start = [], 0
    while start < len(words):
        stretches = (_as_cards(words, start, end, pack) for end in range(len(words), start, -1))
        span = next(filter(None, stretches), None)
        if span:
            spans.append(span)
            start = span.end
        else:
            start += 1
    return spans


def _as_cards(words: Sequence[str], start: int, end: int, pack: Pack) -> _Span | None:
    text = " ".join(words[start:end]).strip(",: ")
    try:
        cards = read_cards(re.sub(r"[\[\]|]", " ", text), pack)
    except RummyError:
        return None
    if not cards:
        return None
    return _Span(start, end, text, len(cards))
