"""The players that a sentence names: `my partner is Jim, and we play Di and Al`. Pure."""

import re

from msgspec import Struct

from scorekeeper.cli.talk.key_words import FILLER, RELATIONS, SUPPOSING, is_negated
from scorekeeper.cli.talk.phrases import ALSO_NAMES, words_in
from scorekeeper.entry.english import GROUPS, NUMBERS

_PARTNERING = words_in("with partner partners partnered partnering team teams side pair")
_OPPOSING = words_in("vs v versus against opposite opponents other")
ROUND_NAMES = (
    FILLER
    | _PARTNERING
    | _OPPOSING
    | words_in(f"""
        {RELATIONS} {" ".join(GROUPS)} kid myself n plus hey hi hello thanks thank ta
        tonight today evening afternoon usual lot crowd gang crew from next door in order seating
        clockwise round table theres add play plays playing players on as up only but also called
        oh first second teaming together
    """)
)
# With one of these, someone who is named may not be playing.
_NOT_PLAYING = (
    rf"\b(?:{SUPPOSING}|later|watch\w*|scor\w+|except|instead|sorry|sitting out|deal\w*)\b"
)


class NamesAmong(Struct, frozen=True):
    names: list[str]  # In the order that they were said.
    # Whether the first two are said to be partners, against the last two.
    are_paired: bool

    def __str__(self) -> str:
        names = [f'"{name}"' if " " in name else name for name in self.names]
        if self.are_paired:
            return "{}+{}, {}+{}".format(*self.names)
        return " ".join(names)


def names_among(answer: str) -> NamesAmong | None:
    """None if it may name someone who is not playing, or if a word may or may not be a name."""
    lower = answer.lower().replace("'", "")
    if is_negated(" ".join(re.findall(r"\w+", lower))) or re.search(_NOT_PLAYING, lower):
        return None
    words = re.findall(r"[^\s,.;:!?()&]+|[,.;:!?()&]", re.sub(r"(?<=\w)'s\b", " is", answer))
    has_capitals = any(word.istitle() and word != "I" for word in words[1:])
    if has_capitals and any(map(_may_be_a_name_in_small_letters, re.split(r",| and ", answer))):
        return None
    names: list[str] = []
    before_each: list[set[str]] = [set()]
    for at, word in enumerate(words):
        if not _may_be_a_name(word, has_capitals, is_first=at == 0):
            before_each[-1].add(word.lower())
        elif not names or before_each[-1]:
            names.append(word)
            before_each.append(set())
        elif has_capitals and "," in words:
            names[-1] += f" {word}"
        else:
            return None
    if len(names) < 2:
        return None
    return NamesAmong(names, _are_paired(before_each))


def _may_be_a_name(word: str, has_capitals: bool, is_first: bool) -> bool:
    if word in ALSO_NAMES and not is_first:
        return True
    plain = word.lower().replace("'", "")
    if not word[0].isalpha() or plain in NUMBERS:
        return False
    if has_capitals and word.istitle() and plain in RELATIONS.split() and not is_first:
        return True  # Mum
    return plain not in ROUND_NAMES and (word[0].isupper() or not has_capitals)


def _may_be_a_name_in_small_letters(text: str) -> bool:
    """`big al`, or the middle of `Jan van Dijk`."""
    words = re.findall(r"[\w']+", text.replace("'s", ""))
    return any(map(str.islower, words)) and ROUND_NAMES.isdisjoint(map(str.lower, words))


def _are_paired(before_each: list[set[str]]) -> bool:
    """`before_each` has the words before each name, and then those after the last."""
    match before_each:
        case [opening, in_first, between, in_second, _]:
            is_said = (opening | in_first | between | in_second) & (_PARTNERING | _OPPOSING)
            is_only_company = is_said == {"with"} and "with" not in in_second
            return bool(is_said) and not is_only_company and not (in_first | in_second) & _OPPOSING
    return False
