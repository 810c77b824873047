"""Asking for the one thing that a hand lacks: a count, its caller or a card."""

import re
from collections.abc import Sequence

from scorekeeper.cli.output import complain, say
from scorekeeper.cli.prompt.keyboard import Ask
from scorekeeper.cli.talk.full_names import with_full_names
from scorekeeper.cli.talk.gist import gist_of, is_regretful, sides_named, without_chatter
from scorekeeper.cli.talk.phrases import NO
from scorekeeper.cli.talk.speakers import without_subject
from scorekeeper.cli.talk.trying import hand_of, reading_of, refusal_of, stands
from scorekeeper.errors import Ambiguous, Missing, RummyError, Unreadable
from scorekeeper.reports.document import Text
from scorekeeper.rules.describe import as_verb
from scorekeeper.scoring.game import Game
from scorekeeper.scoring.seating import matching, members
from scorekeeper.wording import listing

_HINT = "The rest of the hand is kept. Enter alone drops it."
_OWNING_UP = (
    r"(?i)^(?:i )?(?:forgot|missed|left out) (?:myself|me|him|her|them|that)[,.!] |,? (?:like"
    r"|as) i said$"
)
# By the rule that needs it, a fact and the question that gets it.
_FACTS = {
    "upcard": ("upcard", "Which card was turned up?"),
    "wilds.rank": ("wild", "Which rank was wild?"),
}


def completed(text: str, game: Game, ask: Ask) -> str:
    """The hand with the answers added. It may still be one to refuse."""
    asked = set()
    while (refusal := refusal_of(text, game)) and refusal.reason not in asked:
        asked.add(refusal.reason)
        text = _with_answer(refusal, text, game, ask)
    return text


def unclaimed_bonus(text: str, game: Game) -> str:
    """What to ask before a side that still holds cards is paid for a call that nobody named."""
    typed = reading_of(text, game, game.dealt_in)
    if typed is None or not stands(text, game):
        return ""
    hand, rules = hand_of(text, game), game.rules()
    bonus = rules.all_calls[rules.plain_call].bonus
    for line in hand.players:
        holds_cards = line.count and line.score is None
        was_named = any(clause.calls or clause.wins for clause in typed.of(line.name))
        if bonus and line.call == rules.plain_call and holds_cards and not was_named:
            return f"Did {line.name} {as_verb(line.call, rules)}, for a bonus of {bonus}?"
    return ""


def _with_answer(refusal: RummyError, text: str, game: Game, ask: Ask) -> str:
    if isinstance(refusal, Ambiguous):
        return _with_caller(text, game, ask)
    if not isinstance(refusal, Missing):
        return text
    if refusal.rule in _FACTS:
        fact, question = _FACTS[refusal.rule]
        return _with_fact(fact, question, text, game, ask)
    if refusal.player in game.dealt_in and _tells_of_the_others(text, refusal.player, game):
        return _with_count(refusal.player, refusal.reason, text, game, ask)
    return text


def _with_fact(fact: str, question: str, text: str, game: Game, ask: Ask) -> str:
    while answer := ask(question, _HINT, ()):
        fuller = f"{text}; {fact}={answer}"
        refusal = refusal_of(fuller, game)
        if not isinstance(refusal, Unreadable) or isinstance(refusal, Missing):
            return fuller
        complain(refusal)
    return text


def _with_count(side: str, lack: str, text: str, game: Game, ask: Ask) -> str:
    question, mark, how = lack.partition("?")
    while answer := ask(question + mark, f"{how.strip().rstrip('.')}. {_HINT}", ()):
        if _may_put_right(answer, game):
            complain(
                Ambiguous(f"If that is for {side}, give just the number. If not, press Enter.")
            )
            continue
        answer = without_subject(re.sub(_OWNING_UP, "", without_chatter(answer, game)))
        named = sides_named(gist_of(answer, game), game)
        if named and side not in named:
            complain(Ambiguous(f"That is about {named[0]}. To start the hand again, press Enter."))
            continue
        # Parts add up, so one that is said again would count twice.
        if _parts_of(side, text, game) & _parts_of(side, f"{side}: {answer}", game):
            complain(
                Ambiguous(f"Part of that is already down for {side}. Give only what is missing.")
            )
            continue
        if answer.isdecimal() and _parts_of(side, text, game):
            answer = f"held={answer}"
        fuller = _said_of(side, answer, text)
        refusal = refusal_of(fuller, game)
        lacks_more = isinstance(refusal, Missing) and refusal.reason != lack
        if refusal is None or lacks_more or not _blames_answer(refusal, side, fuller, game):
            return fuller
        complain(refusal)
        say([Text(_HINT, "quiet")])
    return text


def _may_put_right(answer: str, game: Game) -> bool:
    """`Sorry, 5` may be about the number that has just been typed."""
    gist = gist_of(answer, game)
    return not gist.people and (is_regretful(answer, game) or gist.says("^(?:plus|and) #"))


def _parts_of(side: str, text: str, game: Game) -> set[str]:
    typed = reading_of(text, game, game.dealt_in)
    if typed is None:
        return set()
    return {part for clause in typed.of(side) for part in clause.parts}


def _said_of(side: str, answer: str, text: str) -> str:
    """The answer goes in the side's own clause, if it has one."""
    person = "|".join(map(re.escape, members(side)))
    named = rf"(?i)(?<!\w)(?:{person})(?:(?: and | ?[&+] ?)(?:{person}))*(?:'s|:)?(?!\w)"
    answer = re.sub(named, "", answer).strip()
    # Everyone else is told of, so "I" can only be this side.
    if found := re.search(named, text) or re.search(r"(?i)\b(?:i|me)\b(?:'\w+)?", text):
        return f"{text[: found.end()]} {answer}, {text[found.end() :].lstrip(', ')}".rstrip(", ")
    return f"{text}; {side}: {answer}"


def _blames_answer(refusal: RummyError, side: str, text: str, game: Game) -> bool:
    if refusal.player == side:
        return True
    return not _tells_of_the_others(text, side, game)  # It can no longer be read.


def _tells_of_the_others(text: str, side: str, game: Game) -> bool:
    typed = reading_of(text, game, game.dealt_in)
    if typed is None:
        return False
    return all(typed.of(other) for other in game.dealt_in if other != side)


def _with_caller(text: str, game: Game, ask: Ask) -> str:
    call = game.rules().plain_call
    able = [side for side in game.dealt_in if stands(f"{text}; {side}: {call}", game)]
    if len(able) < 2:
        return text
    if side := one_of(able, f"Who ended the hand, {listing(able, 'or')}?", _HINT, game, ask):
        return f"{text}; {side}: {call}"
    return text


def one_of(sides: Sequence[str], question: str, hint: str, game: Game, ask: Ask) -> str:
    """Ask until the answer names one of these sides. Empty if they give up."""
    while (answer := ask(question, hint, sides)) and answer.lower() not in NO:
        people = gist_of(with_full_names(answer, game), game).people or matching(answer, game.seats)
        named = {game.side_of[person] for person in people}
        if len(named) == 1 and named <= {*sides}:
            return named.pop()
        say([Text(f"Give a name: {listing(sides, 'or')}.", "quiet")])
    return ""
