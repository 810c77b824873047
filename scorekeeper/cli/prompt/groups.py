"""Who "the ladies" and "the lads" are. The prompt asks once, and never saves it."""

import re

from scorekeeper.cli.prompt.follow_up import one_of
from scorekeeper.cli.prompt.keyboard import Ask
from scorekeeper.cli.talk.gist import gist_of, words_of_names
from scorekeeper.cli.talk.speakers import GROUPS
from scorekeeper.scoring.game import Game
from scorekeeper.scoring.seating import members
from scorekeeper.wording import listing


def groups_named(line: str, game: Game, ask: Ask) -> dict[str, str]:
    """If a hand is told of two such groups and nobody by name: a player from each."""
    groups = list(
        dict.fromkeys(word.lower() for word in re.findall(rf"(?i)\b(?:{GROUPS})\b", line))
    )
    gist = gist_of(line, game)
    has_two_pairs = len(game.dealt_in) == 2 and game.rules().partners.per_side > 1
    if not has_two_pairs or len(groups) != 2 or gist.people or len(gist.numbers) < 2:
        return {}
    if not words_of_names(game).isdisjoint(groups):
        return {}
    question = f"Who are the {groups[0]}: {listing(game.dealt_in, 'or')}?"
    first = one_of(game.dealt_in, question, "One name will do.", game, ask)
    if not first:
        return {}
    second = next(side for side in game.dealt_in if side != first)
    return {groups[0]: members(first)[0], groups[1]: members(second)[0]}
