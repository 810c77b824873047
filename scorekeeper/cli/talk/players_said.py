"""The players, as they are named in answer to "Who is playing?" Pure."""

import re
from collections.abc import Callable, Iterable

from scorekeeper.cli.talk.key_words import RELATIONS, is_negated
from scorekeeper.cli.talk.names_among import ROUND_NAMES
from scorekeeper.cli.talk.phrases import words_in
from scorekeeper.errors import Unreadable
from scorekeeper.scoring.seating import seat_order

# Small words that names do have.
_IN_NAMES = words_in("the of de da di du del der den van von la le bin al")
_ASIDES = words_in("""
    maybe perhaps probably but later money watching partners first again plus only no not in pot
    the of us as there are same usual thanks let last sorry with oh
""")
ME = r"(?<![^\s,+&])(?:me|Me|myself|I)(?![^\s,+&])"
ME_BY_NAME = r"(?i:\b(?:me|myself)), (?P<name>\w+)(?=,|\.?$)"
# Only one name follows the "and" that ends a list.
_LAST_OF_A_LIST = r"^((?:(?!and |vs? |against )[^\W\d]+ ){3,}and) ((?!my )[^\W\d]+ [^\W\d]+)$"
# These are no name by themselves.
TITLES = "big|little|wee|old|young|aunt|auntie|uncle|cousin|pastor|mrs?|ms|dr"
_TITLED = rf'(?i)(?<![\w"])(?<!my )(?:{TITLES})\.? (?!and\b)\w+'
# The dealer, when that is "he" or "she".
THE_OTHER = "the other"
# And when it is "I".
THE_SPEAKER = "the speaker"
_MY_NAME = (
    r"(?i)[,.;]? ?\(?(?:and )?\b(?:i'?m|i am|my name(?:'s| is)) "
    r"(?!(?:here|with|just|playing|partner\w*)\b)([^\s,.()]+)(?:\)|[,.])?"
)
_HOW_MANY = (
    r"(?:there(?:'s| are| is| will be) )?(?:just |only )?(?:the )?\w+ of us(?: tonight| today)?"
)
_BEFORE_NAMES = (
    r"(?i)^(?:(?:it'?s|it is|it will be|(?:it|that)'ll be|there'?s|we'?re|we are|we'?ve got"
    r"|we have|just|only|the players are|(?:the )?(?:teams|partners|sides) are"
    rf"|(?:ok|okay|so|right|well|tonight),?|{_HOW_MANY}(?:[.,:;]| -)) )+"
)
_EXCLAMATION = (
    r"(?i)^[a-z ]+! |^(?:we are )?(?:two|three|four|five|six)(?: players)?[.:,] (?:namely )?"
)
_COMPASS_POINTS = r"(?i)\b(?:north[-/ ]south|east[-/ ]west)(?::| are| is)? "
# An initial or a title keeps its own.
_FULL_STOP = r"(?i)(?<=\w\w)(?<!\bmrs)(?<!\bm[rs])(?<!\b[djs]r)(?<!\bst)\.(?= \w)"
_PLAYING_AGAINST = (
    r"(?: are partners,?(?: and(?: they)?)?)? (?:(?:are|is|will be) )?"
    r"(?:playing (?:against|versus|vs\.?)|taking on|up against) | (?:are|is|play|plays) against "
    r"| takes? on "
)
_AFTER_NAMES = r"(?: (?:are|is) playing| tonight| today| please|\.$)+$"
_AND_WHO_DEALS = (
    r"(?P<players>.+?) ?[.,;] (?:and )?(?P<dealer>\w+)(?: will| to| is|'s|'m| am|'ll)? deal(?:s"
    r"|ing)?"
    r"(?: first)?\.?"
)
_RELATION = rf"\b(?:[Mm]y|[Tt]he) ({'|'.join(RELATIONS.split())}|other half)(?:-in-law)?\b"
# The names may be the two who were just described, or two more.
_COUPLE = (
    rf"(?:{ME} and {_RELATION}|{_RELATION} and (?:me|myself|I))"
    r" ?[,:(-] ?([^,]+ (?:and|&) [^,)]+)\)?"
)


def players_in(answer: str) -> str:
    """`me and Derek, I'm Maureen` is `Maureen and Derek`."""
    answer = re.sub(_COMPASS_POINTS, "", answer)
    answer = re.sub(_EXCLAMATION, "", _with_own_name_spelled_out(answer))
    answer = re.sub(_PLAYING_AGAINST, " vs ", re.sub(_FULL_STOP, ",", answer))
    if re.search(r" (?:vs?\.?|versus|against) ", answer):
        answer = answer.replace(" with ", " and ").replace("/", "+")
    answer = re.sub(r"(?<=[\w)]) (?:n|'n'|an) (?=\w)", " and ", re.sub(_BEFORE_NAMES, "", answer))
    if "," not in answer and "+" not in answer and len(answer.split()) > 3:
        answer = re.sub(_LAST_OF_A_LIST, r'\1 "\2"', answer)
        answer = re.sub(_TITLED, r'"\g<0>"', answer)
    if mine := re.search(_MY_NAME, answer):
        rest = re.sub(_MY_NAME, " ", answer).replace(" ,", ",").strip(" .,")
        rest = re.sub(
            r"(?i)\b(?:I have|I've got|i'?m(?: here)?(?= with))\b|\b(?:here )?with me\b", "", rest
        )
        answer, said_me = re.subn(ME, lambda _: mine[1], rest.strip())
        if not said_me and mine[1].lower() not in re.findall(r"\w+", rest.lower()):
            others = re.sub(r"^(?:and |with |playing |against |this is | )+", "", rest)
            joint = "with" if re.match(r"(?i) ?with .*\b(?:and|playing)\b.* and ", rest) else "and"
            answer = f"{mine[1]} {joint} {others.strip()}"
    return re.sub(_AFTER_NAMES, "", re.sub(_BEFORE_NAMES, "", answer))


def _with_own_name_spelled_out(answer: str) -> str:
    """`me (Noor)` and `Noor (me)` are `me (I'm Noor)`."""
    answer = re.sub(r"(?i)\b(?:me|myself|I) \((\w+)\)", r"me (I'm \1)", answer.replace("’", "'"))
    answer = re.sub(
        r"(?i)^(?:(?:hi|hey),? )?(?:this is (\w+),|it'?s (\w+)(?: here,?|,(?= i)))",
        r"I'm \1\2,",
        answer,
    )
    answer = re.sub(r"^[Mm]yself (?!and\b)(\w+)(?=,| and )", r"me (I'm \1)", answer)
    answer = re.sub(r"(?i)(?<=and )(?:me|myself), (\w+)\.?$", r"me (I'm \1)", answer)
    answer = re.sub(r"(?i)^(?:there'?s )?me (\w+),? then ", r"me (I'm \1), ", answer)
    answer = re.sub(r"(?i)(\w+),? that'?s me\b", r"\1 (me)", answer)
    return re.sub(r"(?i)(\w+) \((?:that's )?(?:me|myself)\)", r"me (I'm \1)", answer)


def with_own_name(name: str, answer: str) -> str:
    """In `me, Kylie and Bec`, the speaker may turn out to be Kylie."""
    beside = re.search(ME_BY_NAME, answer)
    if beside and beside["name"].lower() == name.lower():
        return answer.replace(beside[0], name)
    return re.sub(ME, lambda me: name or me[0], answer)


def without_dealer(answer: str) -> tuple[str, str]:
    """`Al and Bo. Bo deals first.` as the players, and the dealer."""
    found = re.fullmatch(_AND_WHO_DEALS, answer)
    if found and found["dealer"].lower() in ("he", "she"):
        return found["players"], THE_OTHER
    if found and found["dealer"].lower() == "i":
        return found["players"], THE_SPEAKER
    if found is None or found["dealer"] not in found["players"]:
        return answer, ""
    return found["players"], found["dealer"]


def verify_no_sentence(sides: Iterable[str]) -> None:
    """Between commas a name may have spaces, so a remark could be taken for one."""
    for person in seat_order(list(sides)):
        words = person.replace("'", "").split()
        small = [word for word in words if word.islower() and word not in _IN_NAMES]
        is_talk = any(word in ROUND_NAMES or is_negated(word) or word in _ASIDES for word in small)
        is_sentence = len(words) > 1 and (is_talk or (small and words[0][0].isupper()))
        if is_sentence or person in _ASIDES:
            raise Unreadable(
                f"'{person}' does not look like a name. Give just the names; if that is one, "
                "give each word a capital."
            )


def speaker_in(answer: str) -> str:
    """The name that follows `I'm`, if any."""
    mine = re.search(_MY_NAME, _with_own_name_spelled_out(answer))
    return mine[1] if mine else ""


def couple_in(answer: str) -> str:
    """The two names that end `me and my husband, Maureen and Derek`, if it is such a line."""
    found = re.fullmatch(_COUPLE, answer)
    return found.groups()[-1] if found else ""


def with_relations_named(answer: str, name_of: Callable[[str], str]) -> str:
    """`my husband Derek` is Derek. For a bare `my husband`, `name_of` is asked."""
    answer = re.sub(rf"{_RELATION} (?!(?:and|vs|against)\b)(?=\w)", "", answer)
    answer = re.sub(rf"{_RELATION}, (?=\w+$)", "", answer)
    answer = re.sub(rf"(?<=\w) is {_RELATION}(?=[,.]|$)", "", answer)
    return re.sub(_RELATION, lambda found: name_of(found[1]) or found[0], answer)
