"""The gist of a line: its chatter dropped, and its names, numbers and hand picked out. Pure."""

import re
from collections.abc import Iterable

from msgspec import Struct

from scorekeeper.cli.talk import phrases
from scorekeeper.entry.english import NUMBERS
from scorekeeper.entry.vocabulary import vocabulary_of
from scorekeeper.scoring.game import Game
from scorekeeper.scoring.seating import folded

# Before what should have been said.
SCRAP_THAT = r"(?:scrap|scratch|cancel|undo|ignore) that(?=, .*\d)"
# Openers that take back what went before.
REGRETS = (
    r"sorry|soz|silly me|hang on|hang about|hold on|hold (?:your|ya|yer) horses|hold up|hold it"
    r"|(?:yeah )?nah(?= undo| wait| scra| take| that)|wait|noo+"
    r"|no(?=[,.!]| wrong| wait| sorry| no| hang| hold| actually| that| scra| cancel| undo| delete"
    r"| forget| ignore| take| make| change| it| i[ ']| we | mine| s?he (?:had|was)"
    r"| they (?:had|got))|actually|(?:wh)?oo+ps|my (?:mistake|bad|fault)|correction|i meant?"
    rf"|make that|{SCRAP_THAT}|(?:that'?s|i (?:got|wrote|typed|put) (?:that|it)"
    r"(?: down| in)?) wrong(?=,)|(?:that'?s|that is) not right"
    r"|(?:i |we )?(?:stuffed|messed|screwed|mucked) (?:that|it) up"
    r"|i (?:hit|pressed) the wrong key|i beg your pardon|on a recount|by mistake|just noticed"
    r"|(?:it )?turns out(?: that)?|i apologi[sz]e|my apologies|(?:excuse|pardon) me(?=,)"
    r"|(?:i|we)(?:'ve| have)? made (?:a mistake|an error)(?=[,.:] )"
    r"|(?:scratch|scrap) that(?= [a-z]+ (?:had|got|was) \d+$)"
    r"|i(?:'?m| am)(?: so| very| terribly)? sorry|small correction"
    r"|nah(?=,? \w+(?:'s)? .*\b(?:not|should)\b| (?:ya|you|i)\S* got | it'?s still )"
)
_OPENERS = (
    r"oh dear|oh no|ok|okay|so(?! far)|right(?:o| then)?|all ?right|well|now|and|oh|ah|hey|u[mh]+"
    r"|erm?"
    r"|hmm+|please|then|anyway|look|yes|yeah|good|great|lovely|i think|lol|omg|haha|ugh|wow"
    r"|(?:shoot|dang(?: it)?|darn(?: it)?|drat|rats|bother|blast|crap|bugger|damn(?: it)?"
    r"|oh (?:boy|gosh|my))(?=[,.!]| i | we | that)|it'?s getting (?:late|on)(?=[,.!]| so)|whoa"
    r"|would you believe(?: it)?|(?:rough|tough|close|tight|good|bad|big|nice|short|long) "
    r"(?:one|hand|round)(?: for (?:us|me|them|you|everyone)(?![,.!] (?:minus |down |-)?\d))?"
    r"(?=[,.!])|(?:rough|tough|bad|good|big|nice) "
    r"(?:one|hand|round) for(?= \w+, (?:minus |down |-)?\d)|hi|hello|hon|strewth|crikey|blimey"
    r"|righty?[- ]?(?:ho|o)|ye|k"
    r"|let us(?! \w+ out)|kindly|och|aye|settle an argument|quick question|tell me this"
    r"|we(?:'ve| have)?(?: all)? (?:agreed|decided)(?: to)?"
    r"|(?:a|one) (?:sec|second|minute|moment)|what an? (?:\w+ )?(?:hand|round|game)(?=!|,)"
)
_CLOSERS = (
    r"please|pls|plz|lol|would you|thanks|thank you|ta|then|love|dear|mate|folks|guys|sorry"
    r"|eh|yaar|hon|honey|sugar|bud|thank you very much|cheers|(?:please|kindly) (?:update|rectify"
    r"|correct)(?: it)?"
    r"|actually|i'm afraid|soz|fat fingers|(?<=, )my (?:mistake|fault)|my bad"
)
_GAP = r"(?:[,.!:]+ ?| - | )"
_HAND = (
    r"\b(?:(?:in|on|for|from) )?(?:(?:hand|round) (?:number )?(?P<number>\d{1,9}|[a-z]+)"
    r"|the (?:hand|round|one) before (?:last|that)|the (?P<entry>first) entry"
    r"|(?P<score>first|second|third|last)(?= score\b)"
    rf"|(?:the |that )?(?P<which>{phrases.WHICH}) (?:hand|round|(?<!last )one|time|deal))\b"
)
_CLAUSE_BREAK = r"[,;.!]+ | - | (?=(?:because|so|as|for|but) )"
_WORD = r"[@%]|-?\d+(?:,\d{3})*(?!\w|\.\w)|[^\s,;:.!?]+"
# What stands in `Gist.text` for a player, a number and one of the hands.
WHO, NUMBER, HAND = "@", "#", "%"


class Gist(Struct, frozen=True):
    # The words in small letters, with a sign in place of each name, number and hand.
    text: str
    # The people named, in order. Partners named together count once.
    people: list[str]
    # The numbers, in order. `minus 20` is -20.
    numbers: list[int]
    # The hands spoken of, each as a number or `last`.
    hands: list[str]
    # The words that had a capital letter and are no player's name.
    capitals: list[str]

    def says(self, pattern: str) -> bool:
        return bool(re.search(whole(pattern), self.text))


def whole(pattern: str) -> str:
    return rf"(?<!\S)(?:{pattern})(?!\S)"


def words_of_names(game: Game) -> set[str]:
    """Each word of each player's name, in small letters."""
    return set(folded(" ".join(game.seats)).split())


def first_names(people: Iterable[str]) -> set[str]:
    """In small letters."""
    return {folded(person).split()[0] for person in people}


def people_named(text: str, game: Game) -> list[str]:
    """In seat order."""
    return [each for each in game.seats if re.search(rf"(?i)(?<!\w){re.escape(each)}(?!\w)", text)]


def sides_named(gist: Gist, game: Game) -> list[str]:
    """In the order that they were named, once each."""
    return list(dict.fromkeys(game.side_of[person] for person in gist.people))


def without_chatter(line: str, game: Game | None = None) -> str:
    """The line without the words at each end that only clear the throat or mind its manners."""
    names = set()
    if game:
        names = words_of_names(game)
    if game and (no := re.match(r"(?i)no (\w+)", line)) and folded(no[1]) in names:
        line = line[no.start(1) :]
    for edge in (rf"^({REGRETS}|{_OPENERS}){_GAP}(?=\S)", rf"(?<=\S){_GAP}({_CLOSERS})[.!]*$"):
        while found := re.search(edge, line, re.IGNORECASE):
            if not names.isdisjoint(folded(found[1]).split()):
                break
            line = line[: found.start()] + line[found.end() :]
    return line


def is_regretful(line: str, game: Game) -> bool:
    """Whether its chatter says that something was wrong."""
    if not line:  # As `""` is, once its quotes are off.
        return False
    opener, _, closer = line.partition(without_chatter(line, game))
    regret = re.search(rf"(?i)\b(?:{REGRETS})", line)
    if opener.lower() == "no " or (regret and regret.start() < len(opener)):
        return True
    return bool(re.search("(?i)sorry|soz|actually|my |fingers", closer))


def question_in(line: str) -> str:
    """Without any remark that follows it: `what does Ken owe? he's off for his bus`."""
    return line.partition("? ")[0]


def clauses_of(line: str) -> list[str]:
    return [clause for clause in re.split(_CLAUSE_BREAK, line) if clause]


def gist_of(line: str, game: Game) -> Gist:
    line = re.sub(r"(?i)\b(?:us (?:\d|two|three|four)|the (?:two|three|four) of us)$", "us", line)
    line = re.sub(
        "(?i)[@#%]|two(?= figures)|(?<=the )two"
        " (?=scores|numbers|names|counts|girls|lads|men|boys|women|ladies)|(?<=mixed )two"
        " (?=people)",
        "",
        line,
    )
    line, people = _without_people(line, game)
    line, hands = without_hands(line, game)
    words: list[str] = []
    numbers, capitals = [], []
    for typed in re.findall(_WORD, line):
        number = _number_in(typed.lower())
        is_a_pair = number == 2 and words[-1:] in (["those"], ["these"], ["them"])
        if number is None or is_a_pair:
            words.append(re.sub("'s$|'", "", typed.lower()) or "is")
            if typed[0].isupper():
                capitals.append(typed.removesuffix("'s"))
            continue
        if words[-1:] in (["minus"], ["negative"], ["neg"]) or words[-2:] == ["were", "down"]:
            words.pop()
            number = -number
        if typed.startswith("+"):
            words.append("add")
        words.append(NUMBER)
        numbers.append(number)
    return Gist(" ".join(words), people, numbers, hands, capitals)


def _number_in(word: str) -> int | None:
    if re.fullmatch(r"[-+]?\d{1,9}(?:,\d{3})?", word):
        return int(word.replace(",", ""))
    if word in ("one", "no"):  # Seldom numbers, outside a hand.
        return None
    return NUMBERS.get(word)


def _without_people(line: str, game: Game) -> tuple[str, list[str]]:
    seats = sorted(game.seats, key=len, reverse=True)
    anyone = "|".join(f"({re.escape(person)})" for person in seats)
    people: list[str] = []
    rest, end = "", 0
    for found in re.finditer(rf"(?i)(?<!\w)(?:{anyone})(?:(?<=\w{{3}})s(?= |$))?(?!\w)", line):
        assert found.lastindex  # Each name is a group of its own.
        person = seats[found.lastindex - 1]
        has_an_s = found[0] != found[found.lastindex]
        if has_an_s and vocabulary_of(game.rules()).cards.knows(folded(found[0])):
            continue  # Jacks are cards, even with Jack at the table.
        between = line[end : found.start()]
        end = found.end()
        is_joined = bool(people) and between.strip().lower() in ("and", "&", "+")
        if not (is_joined and game.side_of[person] == game.side_of[people[-1]]):
            people.append(person)
            rest += f"{between} {WHO} "
    return rest + line[end:], people


def without_hands(line: str, game: Game) -> tuple[str, list[str]]:
    hands = []

    def taken(found: re.Match[str]) -> str:
        said = found["number"] or found["which"] or found["entry"] or found["score"]
        number = hand_number(said or str(len(game.hands) - 1))
        if not (number == "last" or number.isdigit()):
            return found[0]
        hands.append(number)
        return f" {HAND} "

    return re.sub(_HAND, taken, line, flags=re.IGNORECASE), hands


def hand_called(number: str) -> str:
    """`number` is as `Gist.hands` has it."""
    if number == "last":
        return "the last hand"
    return f"hand {number}"


def hand_number(said: str) -> str:
    for word in re.findall(r"\d+|[a-z]+", said.lower()):
        if word in phrases.LAST:
            return "last"
        if number := phrases.ORDINALS.get(word) or NUMBERS.get(word):
            return str(number)
        if word.isdigit():
            return str(int(word))
    return said
