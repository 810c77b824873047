"""Who is playing and for what, as a table says it: Ann & Cy vs Bob & Di for 10p a point."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain, groupby
from typing import Literal

from msgspec import Struct

from scorekeeper.errors import Ambiguous, Missing, Unreadable
from scorekeeper.rules.ruleset import Ruleset
from scorekeeper.rules.unit import AFTER_STAKE, BEFORE_STAKE, MONEY, NUMBER, as_stake
from scorekeeper.scoring.game import Game
from scorekeeper.scoring.seating import can_seat, folded, members, seat_order
from scorekeeper.wording import listing

_PieceKind = Literal["word", "name", "and", "comma", "versus"]

_AND = ("and", "&")
_VERSUS = ("vs", "vs.", "v", "v.", "versus", "against")
# In small letters these are talk that was not understood, and nobody's name.
_TALK = ("for", "at", "to", "with", "per", "point", "each", "game", "hand", "plays", "playing")
_MISTYPED_MONEY = r"[£$€¥₹]([0-9.].*)?|[0-9½][0-9./]*[pc]"
# Stands between two arguments while a stake, which may take several, is looked for.
_GAP = "\n"
_STAKE = (
    rf"(?<![^\s,])(?:(?:{BEFORE_STAKE})?"
    rf"(?:(?:{MONEY}|{NUMBER}|(?:a|one) (?:penny|cent|pound|dollar|euro|rupee)){AFTER_STAKE}"
    rf"|{MONEY}|[0-9]*\.[0-9]+)|for {NUMBER})\.?(?![^\s,])"
).replace(" ", r"\s")


class _Piece(Struct, frozen=True):
    """A name, a part of one, or what stands between names."""

    text: str  # As it was typed.
    # A `word` may be part of a longer name. A `name` was in quotes, and so is whole.
    kind: _PieceKind


def shell_words(line: str) -> list[str]:
    """A typed line as a shell would part it, but for apostrophes, which names have."""
    found = re.findall(r"""["“]([^"”]*)["”]|(?<!\S)'([^']*)'(?![^\s,])|(\S+)""", line)
    return ["".join(ways) for ways in found]


def without_stakes(arguments: Sequence[str]) -> tuple[list[str], list[str]]:
    """The arguments with every amount of money taken out, and those amounts."""
    if any(_GAP in argument or not argument.strip() for argument in arguments):
        return list(arguments), []  # To be refused as names.
    text = _GAP.join(arguments)
    stakes = [as_stake(found) for found in re.findall(_STAKE, text, re.IGNORECASE)]
    rest = re.sub(_STAKE, _GAP, text, flags=re.IGNORECASE)
    if stakes:  # A comma that only set off the stake must not change how the names are parted.
        rest = rest.strip(f", {_GAP}")
    return [argument.strip() for argument in rest.split(_GAP) if argument.strip()], stakes


def read_sides(arguments: Sequence[str], ruleset: Ruleset) -> list[str]:
    """The sides in seat order. If no reading suits the game, the likeliest, to be refused."""
    arguments = _with_partners_joined(arguments)
    words = _words(arguments)
    _verify_words(words)
    readings = list(_readings(words))
    likeliest = readings[0]
    # Two names in quotes, each with an "and", are partnerships wherever they can be.
    if not any(_are_partners(sides) and can_seat(sides, ruleset) for sides in readings):
        readings += _readings(_words(arguments, as_typed=True))
    suitable = []
    for sides in readings:
        if sides not in suitable and can_seat(sides, ruleset):
            suitable.append(sides)
    if len(suitable) > 1:
        raise _two_meanings(suitable)
    if suitable:
        return suitable[0]
    if not any(word.kind in ("comma", "versus") for word in words):
        # Ann Bob and Cy may be one too many, or Ann Bob may be one person.
        longer = _names(words, by_spaces=False)
        if any(word.kind == "and" for word in words) and can_seat(longer, ruleset):
            partners = ["+".join(name.split()) for name in longer]
            if can_seat(partners, ruleset):
                raise _two_meanings([partners, longer])
            raise _two_meanings([likeliest, longer])
    return likeliest


def read_latecomer(text: str, game: Game) -> str:
    """The one side that `join` is to seat."""
    if not text.strip() or any(folded(text) == folded(side) for side in game.sides):
        return text
    arguments, stakes = without_stakes(shell_words(text))
    if stakes:
        raise Unreadable(f"A latecomer plays for the table's stake. Leave out {stakes[0]}.")
    words = _words(_with_partners_joined(arguments))
    _verify_joints(words)
    names = _names(words, by_spaces=False)
    if len(names) > 1 and game.rules().partners.per_side == 1:
        commands = listing((f"`join {name}`" for name in names), "and then")
        raise Unreadable(f"Seat one player at a time: {commands}.")
    return "+".join(names)


def _with_partners_joined(arguments: Sequence[str]) -> list[str]:
    joined: list[str] = []
    for argument in arguments:
        argument = re.sub(r" *\+ *", "+", argument)
        if joined and (argument.startswith("+") or joined[-1].endswith("+")):
            joined[-1] += argument
        else:
            joined.append(argument)
    return joined


def _words(arguments: Sequence[str], as_typed: bool = False) -> list[_Piece]:
    """With `as_typed`, "Mum and Dad" in quotes is one name, and V is somebody's initial."""
    words: list[_Piece] = []
    for argument in arguments:
        parts = shell_words(re.sub("[,&]", r" \g<0> ", argument))
        has_joint = any(_kind(part) != "word" for part in parts)
        if "," in argument or (has_joint and not as_typed):
            words += [_Piece(part, _kind(part)) for part in parts]
        elif len(parts) != 1 or argument == "V":
            words.append(_Piece(argument, "name"))
        else:
            words.append(_Piece(argument, _kind(argument)))
    return [_in_its_place(words, at) for at in range(len(words))]


def _kind(text: str) -> _PieceKind:
    if text == ",":
        return "comma"
    if text.lower() in _AND:
        return "and"
    if text.lower() in _VERSUS:
        return "versus"
    if " " in text:
        return "name"
    return "word"


def _in_its_place(words: Sequence[_Piece], at: int) -> _Piece:
    """A joining word with a capital, or a lone v, is a name where it has nothing to join."""
    word = words[at]
    if word.kind not in ("and", "versus") or not (word.text.istitle() or word.text == "v"):
        return word
    if at in (0, len(words) - 1) or _is_joint(words[at + 1]):
        return _Piece(word.text, "word")
    if words[at - 1].kind in ("and", "versus") and not words[at - 1].text.istitle():
        return _Piece(word.text, "word")
    return word


def _is_joint(word: _Piece) -> bool:
    return word.kind in ("and", "comma", "versus")


def _verify_joints(words: Sequence[_Piece]) -> None:
    if all(map(_is_joint, words)):
        raise Missing("Who is playing? Give a name.")
    for at, word in enumerate(words):
        if word.kind not in ("and", "versus"):
            continue
        if at in (0, len(words) - 1) or _is_joint(words[at + 1]):
            raise Missing(f"'{word.text}' goes between two names, and one is missing.")


def _verify_words(words: Sequence[_Piece]) -> None:
    _verify_joints(words)
    numbers = [word for word in words if re.fullmatch("[0-9]+", word.text)]
    if numbers == [words[-1]] and len(words) > 2:
        number = words[-1].text
        raise Ambiguous(
            f"{number} could be the target or the stake. Give it as --target {number} or "
            f"--unit {number}. A name that ends in a number goes in quotes."
        )
    for word in words:
        if re.fullmatch(_MISTYPED_MONEY, word.text):
            raise Unreadable(f"'{word.text}' is not a name or a stake. Write one like 10p or £1.")
        if word.text in _TALK:
            raise Unreadable(
                f"'{word.text}' does not look like a name; if it is one, give it a capital. "
                "Say who is playing like this: Ann and Bob for 10p a point. Partners are Ann+Cy."
            )


def _readings(words: Sequence[_Piece]) -> Iterator[list[str]]:
    """Each way to make sides of the words, the likeliest first."""
    has_commas = any(word.kind == "comma" for word in words)
    opposed = _parted(words, ("versus",))
    if len(opposed) > 1:
        yield ["+".join(_names(side, by_spaces=False)) for side in opposed]
        if not has_commas:
            yield ["+".join(_names(side, by_spaces=True)) for side in opposed]
        return
    groups = _groups(words, by_spaces=not has_commas)
    yield _names(words, by_spaces=not has_commas)
    partnerships = ["+".join(group) for group in groups]
    if len(partnerships) > 1 and _are_partners(partnerships):
        yield partnerships


def _parted(words: Sequence[_Piece], kinds: Sequence[str]) -> list[list[_Piece]]:
    runs = groupby(words, key=lambda word: word.kind in kinds)
    return [list(run) for is_parting, run in runs if not is_parting]


def _groups(words: Sequence[_Piece], by_spaces: bool) -> list[list[str]]:
    """The names, with those that "and" joins kept together."""
    groups: list[list[str]] = []
    before = "comma"
    for word in words:
        if word.kind == before == "word" and not by_spaces:
            groups[-1][-1] += f" {word.text}"
        elif not _is_joint(word):
            if before != "and" or not groups:
                groups.append([])
            groups[-1].append(word.text)
        before = word.kind
    return groups


def _names(words: Sequence[_Piece], by_spaces: bool) -> list[str]:
    return list(chain.from_iterable(_groups(words, by_spaces)))


def _are_partners(sides: Sequence[str]) -> bool:
    return all(len(members(side)) > 1 for side in sides)


def _two_meanings(readings: Sequence[Sequence[str]]) -> Ambiguous:
    """Each reading is spelled so that it can be typed again with only that meaning."""
    meanings = []
    for sides in readings:
        spelled = ", ".join(re.sub(r"(?i) *& *| and ", "-and-", side) for side in sides)
        meanings.append(f"{len(seat_order(sides))} players (`{spelled}`)")
    return Ambiguous(f"That could be {listing(meanings, 'or')}. Type the one that you mean.")
