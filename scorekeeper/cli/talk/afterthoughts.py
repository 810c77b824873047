"""Changes to a hand that need more than key words: a lay-off, a tally, a reason given. Pure."""

import re

from msgspec.structs import replace

from scorekeeper.cli.talk import changes, corrections, key_words, phrases
from scorekeeper.cli.talk.gist import (
    Gist,
    clauses_of,
    gist_of,
    is_regretful,
    sides_named,
    without_chatter,
)
from scorekeeper.cli.talk.heard import Heard, amendment
from scorekeeper.cli.talk.misread_card import misread_card
from scorekeeper.cli.talk.overlooked import overlooked
from scorekeeper.cli.talk.restating import restated
from scorekeeper.cli.talk.trying import hand_of, refusal_of, stands
from scorekeeper.entry.english import NUMBERS
from scorekeeper.entry.vocabulary import vocabulary_of
from scorekeeper.errors import UnknownWord
from scorekeeper.scoring.game import Game

_FORGOT_CARDS_HELD = (
    r"forgot (?:that )?@ (?:still |also )?(?:had|has|was holding|was caught with) # (?:left|in \w+)"
    r"|@ still had # (?:left|in \w+ hand) .*(?:that|it) off"
    r"|forgot to (?:take off|subtract|deduct) (?:the )?# (?:\w+ )?(?:in|from) @ is hand"
)
_OWNING_UP = "miscounted|misread|mistake|typo|wrong"
_WHERE_IT_WAS = (
    r"(?i) (?:(?:hiding|hidden|tucked|stuck) )?(?:under|behind) (?:the|his|her|their|a) [a-z ]+$"
)
_SECOND_THOUGHTS = "keep|leave|thoughts|actually|no|wait|dont|or"


def afterthought(line: str, gist: Gist, game: Game) -> Heard | None:
    """`gist` is that of the line without its chatter."""
    heard = (
        _lays_off(line, gist, game)
        or misread_card(line, gist, game)
        or _changes_kind(gist, game)
        or _still_held(gist, game)
        or overlooked(without_chatter(line, game), gist, game)
        or _deletes_with_a_reason(without_chatter(line, game), game)
        or _swaps_with_a_reason(without_chatter(line, game), game)
    )
    if heard:
        return heard
    again = restated(line, game)
    if again and again.is_certain:
        return again
    return _tallies(line, gist, game) or _concludes(line, gist, game) or again


def _lays_off(line: str, gist: Gist, game: Game) -> Heard | None:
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
        return changes.whose(row, left, {each: [f"{each} {left}"] for each in game.playing})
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
        r"(?i)\b(?:my|his|her|\w+'s) (\w+) went on(?:to)? \S+ (?:run|set)", r"laid off a \1", said
    )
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


def _concludes(line: str, gist: Gist, game: Game) -> Heard | None:
    """In `Jo's king was actually a 9, so she had 22`, only the end matters."""
    row = corrections.hand_meant(gist, game)
    is_of_a_slip = gist.hands or gist.says("actually|really|found") or is_regretful(line, game)
    if row is None or len(gist.people) != 1 or not (is_of_a_slip and gist.says(key_words.SO_HAD)):
        return None
    if row.rules.scoring.melds:  # It could be any part of the score.
        return None
    return amendment(row, [gist.people[0], str(gist.numbers[-1])])


def _deletes_with_a_reason(said: str, game: Game) -> Heard | None:
    """No number in `scratch the last hand, Herb had eleven cards` is a count."""
    first, *reasons = clauses_of(said) or [""]
    gist = gist_of(first, game)
    why = gist_of(" ".join(reasons), game)
    if not (reasons and key_words.DELETES.is_all_of(gist)):
        return None
    if not gist.says("%|last") and (why.numbers or not why.says(_OWNING_UP)):
        return None
    heard = changes.deletion(gist, game)
    if heard is None or not (why.people or why.numbers or why.says(_SECOND_THOUGHTS)):
        return heard
    return replace(heard, is_certain=False)


def _swaps_with_a_reason(said: str, game: Game) -> Heard | None:
    """`that's backwards, I knocked` is certain if the reason is what the swap would make true."""
    first, *reasons = clauses_of(said) or [""]
    gist, why = gist_of(first, game), gist_of(" ".join(reasons), game)
    row = corrections.hand_meant(gist, game)
    if not (row and reasons and key_words.SWAPS.is_all_of(gist)) or why.hands:
        return None
    if (
        not gist.people and len(why.numbers) == 2 and len(row.hand.players) > 2
    ):  # They tell which two are meant.
        gist = replace(gist, people=why.people)
    heard = changes.swap(gist, game)
    if key_words.SWAPS.is_all_of(why) and not why.people:  # It only says so again.
        return heard
    are_recorded = all(corrections.sides_with(number, row) for number in why.numbers)
    if heard and gist.people and len(why.numbers) == 2 and are_recorded and not why.people:
        return heard  # She had the 12, and he the 33.
    if heard and why.people and not key_words.is_negated(why.text):
        holders = changes.sides_told_of(replace(why, numbers=why.numbers[:1]), row)
        is_first = not why.says("^[^@]*#")  # So the first number is the first player's.
        if (
            len(holders) == 1
            and game.side_of[why.people[0]] not in holders
            and are_recorded
            and is_first
        ):
            return heard
    if heard is None or why.numbers:
        return None
    return replace(heard, is_certain=False, is_whole=False)


def _still_held(gist: Gist, game: Game) -> Heard | None:
    """`We forgot that Lou still had 20 in hand`, where cards in hand come off the score."""
    row, scoring = corrections.hand_meant(gist, game), game.rules().scoring
    if row is None or not (scoring.melds and scoring.method == "deduct") or not gist.people:
        return None
    if not gist.says(_FORGOT_CARDS_HELD) or len({*gist.numbers}) != 1:
        return None
    if gist.says(key_words.DOUBTS) or key_words.is_negated(gist.text):
        return None
    sides, held = sides_named(gist, game), gist.numbers[0]
    if len(sides) != 1:
        return None
    if corrections.has_finished_score(sides[0], row):
        return amendment(row, [sides[0], str(row.points[sides[0]] - held)], is_certain=True)
    had = corrections.count_of(sides[0], row)
    return amendment(row, [sides[0], f"held={had + held}"], is_certain=not had)


def _changes_kind(gist: Gist, game: Game) -> Heard | None:
    row = corrections.hand_meant(gist, game)
    if row is None or gist.says(f"{key_words.DOUBTS}|{key_words.NOT_YET_SO}"):
        return None
    entry = corrections.with_kind_changed(gist, row, game)
    if entry is None:
        return None
    return amendment(row, [entry], is_certain=True)


def _tallies(line: str, gist: Gist, game: Game) -> Heard | None:
    """`Lil had a red three too` adds to what was recorded."""
    row, adds = corrections.hand_meant(gist, game), gist.says(key_words.AS_WELL)
    if row is None or not (adds or gist.hands or is_regretful(line, game)):
        return None
    said = re.sub(_WHERE_IT_WAS, "", without_chatter(line, game))
    entry = corrections.with_tallies(said, adds, row, game)
    if entry is None:
        return None
    is_of_a_slip = gist.hands or gist.says("forgot|hid\\w+|under") or is_regretful(line, game)
    return amendment(row, [entry], adds and bool(is_of_a_slip) and not gist.says(key_words.DOUBTS))
