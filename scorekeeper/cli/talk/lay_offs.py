"""A count that is told with its lay-offs: `had 17 but laid off 5`. Pure."""

import re

from msgspec.structs import replace

from scorekeeper.cli.talk import amending, corrections, key_words, phrases
from scorekeeper.cli.talk.gist import (
    Gist,
    is_regretful,
    without_chatter,
)
from scorekeeper.cli.talk.heard import Heard, amendment
from scorekeeper.cli.talk.trying import hand_of, refusal_of, stands
from scorekeeper.entry.english import NUMBERS
from scorekeeper.entry.vocabulary import vocabulary_of
from scorekeeper.errors import UnknownWord
from scorekeeper.scoring.game import Game


def lays_off(line: str, gist: Gist, game: Game) -> Heard | None:
    """In `had 17 and laid off 5`, the 17 may be after the lay-off. With `but`, it is before."""
    scoring = game.rules().scoring
    is_in_doubt = gist.says(f"(?!after (?:\\S+ )?la[yi])(?:{key_words.DOUBTS})")
    if not scoring.lay_offs or scoring.melds or is_in_doubt:
        return None
    said, is_regret = _as_one_sum(without_chatter(line, game)), is_regretful(line, game)
    row = corrections.hand_meant(gist, game)
    side = ""
    if len({*gist.people}) == 1:
        side = game.side_of[gist.people[0]]
    found = re.search(phrases.LAID_OFF_LEAVING, said) or re.search(phrases.AFTER_LAYING_OFF, said)
    if found and _is_the_callers(said[: found.start()], game):
        found = found.re.search(said, found.start() + len(found[0].split()[0]))
    if found:
        left, lead = int(found["left"]), ""
        is_correction = bool(side)
    elif found := re.search(phrases.LAID_OFF, said):
        had, laid_off = int(found["had"]), int(found["laid_off"])
        left = had - laid_off
        lead = f"{had} less {laid_off} leaves {left}."
        is_correction = row is not None and side in corrections.sides_with(had, row)
    elif row and re.fullmatch(phrases.LAID_OFF_ONLY, gist.text):
        had, laid_off = corrections.count_of(side, row), gist.numbers[0]
        if not 0 < laid_off <= had:
            return None
        left = had - laid_off
        return amendment(row, [f"{side} {left}"], lead=f"{had} less {laid_off} leaves {left}.")
    else:
        return None
    if left < 0 or re.match(r" \w+s\b", said[found.end() :]):  # Laid off two fours.
        return None
    entry = said.replace(found[0], str(left))
    calls = vocabulary_of(game.rules()).calls_in(gist.text.split())
    if row and (wrong := re.fullmatch(r",? not (\d{1,3})[.!]*", said[found.end() :])):
        had_that = corrections.sides_with(int(wrong[1]), row)
        if len(had_that) == 1 and not calls:
            return amendment(row, [f"{had_that[0]} {left}"], is_certain=True)
    if calls and not is_regret and isinstance(refusal_of(entry, game), UnknownWord):
        return None  # It is a new hand, with remarks.
    if row and is_correction and (is_regret or not stands(entry, game)):
        heard = amendment(row, [f"{side} {left}"], is_certain=is_regret and not lead, lead=lead)
        return replace(heard, is_whole=is_regret or not calls)  # Or it is a new hand.
    if row and not gist.people and not stands(entry, game):
        entries = {each: [f"{each} {left}"] for each in game.playing}
        return amending.whose(row, f"should be {left}", entries)
    ends_clause = said[found.end() :][:1] in ("", ",", ".", ";")
    is_certain = (not lead or bool(found["then"])) and ends_clause and _allows_lay_offs(entry, game)
    return Heard(["hand", entry], f"{lead} Record: {entry}?".lstrip(), is_certain)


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
