"""What a line is for, told by its key words, however they are strung together. Pure.

A change is certain if just one intent fits and it accounts for every word, name and number.
With strange words left over it is only likely, and so is offered rather than made.
"""

import re
from collections.abc import Iterator

from msgspec.structs import replace

from scorekeeper.cli.talk import (
    changes,
    corrections,
    key_words,
    newcomers,
    question_words,
    questions,
)
from scorekeeper.cli.talk.about_the_game import money_look
from scorekeeper.cli.talk.afterthoughts import afterthought
from scorekeeper.cli.talk.gist import (
    Gist,
    clauses_of,
    gist_of,
    is_regretful,
    question_in,
    sides_named,
    without_chatter,
)
from scorekeeper.cli.talk.heard import Heard
from scorekeeper.scoring.game import Game

_MOST_STRANGE_WORDS = 4
_BEFORE_A_LOOK = r"\?+ | (?=(?:show|list) (?:all|the|us|me|every) )"


def look_meant(line: str, game: Game) -> list[str] | None:
    """A command that only looks. A wrong guess costs nothing, so word order is no matter."""
    gist = gist_of(without_chatter(line, game), game)
    if len(gist.hands) == 1 and question_words.ABOUT_A_HAND.is_all_of(gist):
        return ["explain", gist.hands[0]]
    if question_words.SCORE_BACK_THEN.is_all_of(gist):
        return ["sheet"]
    if gist.numbers or gist.hands:
        return None
    for command, words in question_words.LOOKS.items():
        if gist.says(words.keys) and not words.strange_in(gist.text):
            if command == "settle" and (gist.people or gist.says(question_words.WHOLE_EVENING)):
                return money_look(gist, game)
            return [command]
    return None


def look_among(line: str, game: Game) -> list[str] | None:
    """The look that one clause asks for, if the others have no figure and ask nothing."""
    clauses = [each for clause in clauses_of(line) for each in re.split(_BEFORE_A_LOOK, clause)]
    for clause in reversed(clauses):
        rest = " ".join(other for other in clauses if other != clause)
        look = look_meant(clause.rstrip("?"), game)
        if look and not _has_digit(rest) and not questions.is_question(rest, game):
            return look
    return None


def money_meant(line: str, game: Game) -> list[str] | None:
    """The command that answers what a named player pays or wins, however that is asked."""
    gist = gist_of(question_in(line), game)
    if not gist.people or gist.numbers or gist.hands or not questions.is_question(line, game):
        return None
    is_of_paying = gist.says(question_words.PAYING)
    if gist.says(question_words.OF_THE_PLAY) or not (
        is_of_paying or gist.says(question_words.FARING)
    ):
        return None
    if questions.about_cards(line, game):
        return None
    if game.over or is_of_paying:
        return money_look(gist, game)
    return ["standings"]


def change_meant(line: str, game: Game) -> Heard | None:
    said = without_chatter(line, game)
    gist = gist_of(said, game)
    if heard := newcomers.substitution(gist, game) or afterthought(line, gist, game):
        return heard
    if is_regretful(line, game):
        gist = replace(gist, text=f"sorry {gist.text}")
    if gist.says(key_words.DOUBTS) or len(gist.hands) > 1:
        return None
    fits = list(_fits(gist, game))
    with_a_reason = list(_fits_with_a_reason(said, gist, game))
    whole = [heard for heard in fits if heard.is_whole]
    best = _certain(fits) or _certain(with_a_reason) or whole or fits or with_a_reason
    if len(best) != 1:
        return None
    return best[0]


def changes_in(gist: Gist, game: Game) -> list[Heard]:
    """Each change that one clause may ask for."""
    if heard := newcomers.substitution(gist, game):
        return [heard]
    if gist.says(key_words.DOUBTS) or len(gist.hands) > 1:
        return []
    return list(_fits(gist, game))


def _certain(fits: list[Heard]) -> list[Heard]:
    return [heard for heard in fits if heard.is_certain]


def _fits(gist: Gist, game: Game) -> Iterator[Heard]:
    if corrections.counts_cards(gist, game):
        return
    for words, meaning in changes.INTENTS:
        if not gist.says(words.keys) or not words.has_room_for(gist):
            continue
        strange = words.strange_in(gist.text)
        if len(strange) > _MOST_STRANGE_WORDS or not key_words.NEGATIONS.isdisjoint(strange):
            continue
        heard = meaning(gist, game)
        if heard is None:
            continue
        used = " ".join(heard.arguments[1:]).lower().split()
        left_over = set(strange) - set(used)
        if not left_over:
            yield heard
        elif left_over.isdisjoint(_may_be_names(gist)) and not _has_digit(*left_over):
            heard = heard.passing_over([" ".join(word for word in strange if word in left_over)])
            yield replace(heard, is_clear=heard.is_clear and _is_pinned_down(heard, gist))


def _is_pinned_down(heard: Heard, gist: Gist) -> bool:
    """Strange words do not unsettle a figure or a hand, as they do `Jo is leaving for Spain`."""
    if heard.command == "undo":
        return gist.says("last|entry")
    if heard.command == "amend":
        is_an_order = "--delete" in heard.arguments or gist.says(key_words.PUTS_RIGHT)
        return (bool(gist.hands) and is_an_order) or len(gist.numbers) == 2
    return heard.command == "agree" or heard.arguments in (
        ["hand", "stock-out"],
        ["end", "--split"],
    )


def _may_be_names(gist: Gist) -> set[str]:
    """A line's first word has a capital anyway, so is no stranger's name if a player is named."""
    names = {word.lower() for word in gist.capitals}
    if len(gist.people) == 1:
        names.discard(gist.text.split()[0])
    return names


def _fits_with_a_reason(line: str, gist: Gist, game: Game) -> Iterator[Heard]:
    """One clause says what to do with a player, and the others say why."""
    clauses = clauses_of(line)
    if len(sides_named(gist, game)) != 1 or len(clauses) < 2:
        return
    for clause in clauses:
        reason = " ".join(other for other in clauses if other != clause)
        why = gist_of(reason, game)
        if _has_digit(re.sub(r"(?i)(red|black) 3|hand \d+", "", reason)):
            continue
        if key_words.is_negated(why.text) or why.says(key_words.FOR_THE_HAND):
            continue
        what = replace(gist_of(clause, game), people=gist.people[:1])
        for heard in _fits(what, game):
            if heard.command == "amend" and what.hands != gist.hands:
                continue  # The reason names the hand.
            if heard.command == "adjust" and why.says("^for @"):
                continue  # That is whose the points are, and no reason.
            if heard.command == "adjust" and why.says(key_words.REASONS):
                yield replace(heard, arguments=[*heard.arguments, "--note", reason])
            else:
                yield replace(heard.passing_over([reason]), is_clear=False)


def _has_digit(*words: str) -> bool:
    return any(re.search(r"\d", word) for word in words)
