"""Changes to a hand that need more than key words: a tally, a reason given. Pure."""

import re

from msgspec.structs import replace

from scorekeeper.cli.talk import amending, corrections, key_words
from scorekeeper.cli.talk.borne_out import borne_out
from scorekeeper.cli.talk.gist import (
    Gist,
    clauses_of,
    gist_of,
    is_regretful,
    sides_named,
    without_chatter,
)
from scorekeeper.cli.talk.heard import Heard, amendment
from scorekeeper.cli.talk.lay_offs import lays_off
from scorekeeper.cli.talk.misread_card import misread_card
from scorekeeper.cli.talk.overlooked import overlooked
from scorekeeper.cli.talk.restating import restated
from scorekeeper.scoring.game import Game

_FORGOT_CARDS_HELD = (
    r"forgot (?:that )?@ (?:still |also )?(?:had|has|was holding"
    r"|was caught with) # (?:points )?(?:left|in \w+)"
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
    said = without_chatter(line, game)
    heard = (
        lays_off(line, gist, game)
        or misread_card(line, gist, game)
        or borne_out(line, gist, game)
        or _changes_kind(gist, game)
        or _still_held(gist, game)
        or overlooked(said, gist, game)
        or _deletes_with_a_reason(said, game)
        or _swaps_with_a_reason(said, game)
    )
    if heard:
        return heard
    again = restated(line, game)
    if again and again.is_certain:
        return again
    return _tallies(line, gist, game) or _concludes(line, gist, game) or again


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
    heard = amending.deletion(gist, game)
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
    if not gist.people and len(why.numbers) == 2 and len(row.hand.players) > 2:
        gist = replace(gist, people=why.people)  # The reason tells which two are meant.
    heard = amending.swap(gist, game)
    if key_words.SWAPS.is_all_of(why) and not why.people:  # It only says so again.
        return heard
    are_recorded = all(corrections.sides_with(number, row) for number in why.numbers)
    if heard and gist.people and why.numbers and are_recorded and why.says("s?he"):
        return heard  # She had the 12, and he the 33.
    if heard and why.people and not key_words.is_negated(why.text):
        holders = amending.sides_told_of(replace(why, numbers=why.numbers[:1]), row)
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
    if gist.says(key_words.SUPPOSING) or key_words.is_negated(gist.text):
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
    if gist.says(key_words.NEVER_PUT_DOWN):
        return replace(amendment(row, [entry]), is_whole=False)
    return amendment(row, [entry], adds and bool(is_of_a_slip) and not gist.says(key_words.DOUBTS))
