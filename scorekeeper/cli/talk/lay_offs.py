"""A count that is told with its lay-offs: `had 17 but laid off 5`. Pure."""

import re

from msgspec import Struct
from msgspec.structs import replace

from scorekeeper.cli.talk import amending, corrections, key_words, phrases
from scorekeeper.cli.talk.gist import (
    Gist,
    gist_of,
    is_regretful,
    sides_named,
    without_chatter,
)
from scorekeeper.cli.talk.heard import Heard, amendment
from scorekeeper.cli.talk.trying import hand_of, refusal_of, stands
from scorekeeper.entry.english import NUMBERS
from scorekeeper.entry.vocabulary import vocabulary_of
from scorekeeper.errors import UnknownWord
from scorekeeper.scoring.game import Game, Row

_IN_DOUBT = rf"(?!after (?:\S+ )?la[yi])(?:{key_words.DOUBTS})"


class _Told(Struct, frozen=True):
    """The words that tell of a count and its lay-offs, and what they leave."""

    before: str
    after: str
    left: int
    had: int | None = None  # The count before the lay-offs, if what is left was not said.
    is_in_order: bool = True  # In `had 17 and laid off 5`, the 17 may be after the lay-off.

    @property
    def entry(self) -> str:
        return f"{self.before}{self.left}{self.after}"

    @property
    def working(self) -> str:
        if self.had is None:
            return ""
        return f"{self.had} less {self.had - self.left} leaves {self.left}."


def lays_off(line: str, gist: Gist, game: Game) -> Heard | None:
    scoring = game.rules().scoring
    if not scoring.lay_offs or scoring.melds or gist.says(_IN_DOUBT):
        return None
    row, said = corrections.hand_meant(gist, game), _as_one_sum(without_chatter(line, game))
    sides = sides_named(gist_of(said, game), game)
    if row and re.fullmatch(phrases.LAID_OFF_ONLY, gist.text):
        return _from_recorded_count(gist.numbers[0], sides[0], row)
    told = _told_in(said, game)
    if told is None or told.left < 0 or re.match(r" \w+s\b", told.after):  # Laid off two fours.
        return None
    has_a_call = bool(vocabulary_of(game.rules()).calls_in(gist.text.split()))
    is_regret = is_regretful(line, game)
    if has_a_call and not is_regret and isinstance(refusal_of(told.entry, game), UnknownWord):
        return None  # It is a new hand, with remarks.
    correction = row and _as_correction(told, sides, row, has_a_call, is_regret, game)
    return correction or _as_new_hand(told, game)


def _told_in(said: str, game: Game) -> _Told | None:
    found = re.search(phrases.LAID_OFF_LEAVING, said) or re.search(phrases.AFTER_LAYING_OFF, said)
    if found and _is_the_callers(said[: found.start()], game):
        found = found.re.search(said, found.start() + len(found[0].split()[0]))
    if found:
        return _Told(said[: found.start()], said[found.end() :], int(found["left"]))
    found = re.search(phrases.LAID_OFF, said)
    if found is None:
        return None
    had = int(found["had"])
    left = had - int(found["laid_off"])
    return _Told(said[: found.start()], said[found.end() :], left, had, bool(found["then"]))


def _from_recorded_count(laid_off: int, side: str, row: Row) -> Heard | None:
    had = corrections.count_of(side, row)
    if not 0 < laid_off <= had:
        return None
    told = _Told("", "", had - laid_off, had)
    return amendment(row, [f"{side} {told.left}"], lead=told.working)


def _as_correction(
    told: _Told, sides: list[str], row: Row, has_a_call: bool, is_regret: bool, game: Game
) -> Heard | None:
    if wrong := re.fullmatch(r",? not (\d{1,3})[.!]*", told.after):
        had_that = corrections.sides_with(int(wrong[1]), row)
        if len(had_that) == 1 and not has_a_call:
            return amendment(row, [f"{had_that[0]} {told.left}"], is_certain=True)
    is_a_hand = stands(told.entry, game)
    if not (sides or is_a_hand):
        entries = {each: [f"{each} {told.left}"] for each in game.playing}
        return amending.whose(row, f"should be {told.left}", entries)
    if len(sides) != 1 or (is_a_hand and not is_regret):
        return None
    if told.had is not None and sides[0] not in corrections.sides_with(told.had, row):
        return None
    is_certain = is_regret and told.had is None
    heard = amendment(row, [f"{sides[0]} {told.left}"], is_certain, told.working)
    return replace(heard, is_whole=is_regret or not has_a_call)  # Or it is a new hand.


def _as_new_hand(told: _Told, game: Game) -> Heard:
    ends_clause = told.after[:1] in ("", ",", ".", ";")
    is_certain = told.is_in_order and ends_clause and _allows_lay_offs(told.entry, game)
    return Heard(["hand", told.entry], f"{told.working} Record: {told.entry}?".lstrip(), is_certain)


def with_counts_left(line: str, game: Game) -> str:
    """`Jo had 31 but laid off a 7 so 24` is `Jo had 24`."""
    said = _as_one_sum(line)
    found = re.search(phrases.LAID_OFF_LEAVING, said)
    if (
        not found
        or _is_the_callers(said[: found.start()], game)
        or not game.rules().scoring.lay_offs
    ):
        return line
    return said.replace(found[0], found["left"])


def _is_the_callers(before: str, game: Game) -> bool:
    """Whether the number after these words is the one that was called on, and so was not cut."""
    *_, call, link = ["", "", *before.split()]
    return link in ("on", "with") and bool(vocabulary_of(game.rules()).call(call))


def _as_one_sum(said: str) -> str:
    """`Jo had twenty but Jo laid off a six` is `Jo had 20 but laid off a 6`."""
    said = re.sub(
        r"(?i)\b(?:my|his|her|\w+'s) (\w+) (?:went|goes) on(?:to)? \S+ (?:run|set)",
        r"laid off a \1",
        said,
    )
    said = re.sub(r"(?i)^(laid off a \w+,? so) (\w+)(?<!he)(?<!\bi) (?=only|had)", r"\2 \1 ", said)
    said = re.sub(r"(?i)\blaid (?:the|that|an?|his|her|my) (\w+) off\b", r"laid off a \1", said)
    said = re.sub(r"(?i)(?<=\d) less (?:an?|the) (\w+) \w+ laid off", r" but laid off a \1", said)
    said = re.sub(r"(?i)\bgot rid of (an? \w+) on \S+ (?:run|set)", r"laid off \1", said)
    said = re.sub(r"(?i)(\blaid off an? \w+) on \S+ (?:run|set)", r"\1", said)
    if not re.search(r"(?i)\b(?:laid|lays?) off\b", said):
        return said
    said = re.sub(r"(?i)\b(?!no\b)[a-z-]+\b", lambda w: str(NUMBERS.get(w[0].lower(), w[0])), said)
    said = re.sub(r"(?i)\bgot (an? \w+) laid off\b", r"laid off \1", said)
    said = re.sub(r"(?i)(\boff (\w+)'s \w+,? so )\2 ", r"\1", said)
    said = re.sub(r"(?i)(\b(\w+)(?: could\S*)? laid off .*?\bso )\2 ", r"\1", said)
    return re.sub(r"(?i)(\b(\w+)(?: \w+){0,2} \d+,? (?:but|and|then) )\2 ", r"\1", said)


def _allows_lay_offs(entry: str, game: Game) -> bool:
    if not stands(entry, game):
        return False
    return game.scored(hand_of(entry, game)).call.lay_offs
