"""Who "the ladies" are, or "Mo". The prompt asks once, and never saves it."""

import re

from scorekeeper.cli.prompt.follow_up import one_of
from scorekeeper.cli.prompt.keyboard import Ask
from scorekeeper.cli.talk.gist import gist_of, people_named, words_of_names
from scorekeeper.cli.talk.meaning import meaning_of
from scorekeeper.cli.talk.questions import is_question
from scorekeeper.cli.talk.speakers import GROUPS
from scorekeeper.cli.talk.strange_words import bare, may_pass_over, strange_word_at
from scorekeeper.cli.talk.yes_or_no import yes_or_no
from scorekeeper.entry.english import CALL_VERBS
from scorekeeper.entry.vocabulary import vocabulary_of
from scorekeeper.scoring.game import Game
from scorekeeper.scoring.seating import members
from scorekeeper.wording import listing

_AFTER_A_NAME = r"\d+|has|had|got|gets|went|goes|scored|scores|made|wins|won"


def groups_named(line: str, known: dict[str, str], game: Game, ask: Ask) -> dict[str, str]:
    """If a hand is told of two such groups and nobody by name: a player from each."""
    groups = _groups_in(line)
    gist = gist_of(line, game)
    has_two_pairs = len(game.dealt_in) == 2 and game.rules().partners.per_side > 1
    if not has_two_pairs or len(groups) != 2 or gist.people or len(gist.numbers) < 2:
        return {}
    if not words_of_names(game).isdisjoint(groups):
        return {}
    groups.sort(key=lambda group: known.get(group) not in game.seats)
    question = f"Who are the {groups[0]}: {listing(game.dealt_in, 'or')}?"
    first = game.side_of.get(known.get(groups[0], ""))
    first = first or one_of(game.dealt_in, question, "One name will do.", game, ask)
    if not first:
        return {}
    second = next(side for side in game.dealt_in if side != first)
    return {groups[0]: members(first)[0], groups[1]: members(second)[0]}


def group_shown(line: str, speaker: str, game: Game) -> dict[str, str]:
    """`We got 865 and the girls got 1240` shows that the girls are the other side."""
    groups, gist = _groups_in(line), gist_of(line, game)
    others = [side for side in game.dealt_in if side != speaker]
    if len(groups) != 1 or len(others) != 1 or len(members(speaker)) < 2 or gist.people:
        return {}
    if len(gist.numbers) < 2 or not gist.says(f"(?:we|us)(?! {groups[0]})"):
        return {}
    return {groups[0]: members(others[0])[0]}


def _groups_in(line: str) -> list[str]:
    return list(dict.fromkeys(re.findall(rf"\b(?:{GROUPS})\b", line.lower())))


def stranger_named(line: str, speaker: str, game: Game, ask: Ask) -> dict[str, str]:
    """If a hand has a strange name where it is not plain who is missing: the player meant."""
    words = line.split()
    at = strange_word_at(words, game)
    if at is None or is_question(line, game) or not _stands_as_a_name(words, at, game):
        return {}
    stranger = bare(words[at])
    named = [*people_named(line, game), speaker]
    able = [person for person in game.seats if person not in named]
    able = [each for each in able if _makes_a_hand(line.replace(stranger, each), game)]
    alike = [person for person in able if person[0].lower() == stranger[0].lower()]
    if len(alike) == 1:
        answer = ask(f"Is {stranger} another name for {alike[0]}? [y/N]", "", ())
        return {stranger: alike[0]} if yes_or_no(answer or "no", game) else {}
    if len(able) < 2 or not stranger.istitle():
        return {}
    answer = ask(f"Who is {stranger}: {listing(able, 'or')}?", "Enter alone is none of them.", able)
    meant = [person for person in people_named(answer, game) if person in able]
    return {stranger: meant[0]} if len(meant) == 1 else {}


def _stands_as_a_name(words: list[str], at: int, game: Game) -> bool:
    following = bare("".join(words[at + 1 : at + 2])).lower()
    is_a_call = following in CALL_VERBS or vocabulary_of(game.rules()).call(following)
    is_told_of = is_a_call or re.fullmatch(_AFTER_A_NAME, following)
    is_a_verb = words[at].islower() and words[at].endswith("ed") and len(words[at]) > len("fred")
    return (
        bool(is_told_of)
        and not is_a_verb
        and words[at].isalpha()
        and may_pass_over(words[at], game)
    )


def _makes_a_hand(line: str, game: Game) -> bool:
    """Or would, once the speaker was known or a remark passed over."""
    meaning = meaning_of(line, game)
    return (
        meaning.needs_speaker
        or meaning.is_hand
        or bool(meaning.likely and meaning.likely.command == "hand")
    )
