"""The plain yes or no that goes above the referee's ruling on some cards. Pure."""

import re

from scorekeeper.cards.notation import read_cards
from scorekeeper.cli.talk.gist import gist_of, sides_named
from scorekeeper.cli.talk.replies import call_asked_about, may_call_with, to_open
from scorekeeper.errors import RummyError
from scorekeeper.referee import questions
from scorekeeper.rules.deck import deck_of
from scorekeeper.scoring.game import Game

_ASKS_A_WORTH = r"(?i)\b(?:worth|how m\w+|(?:add|come)s? (?:up )?to|count|total)\b"
_NO_YES_OR_NO = r"(?i)\b(?:wh\w+|how|not|\w+n'?t|illegal|wrong|pure|impure|clean|dirty)\b"


def may_call(question: str, cards: str, game: Game) -> str:
    """For the cards that are left over. On a whole hand, the referee says so itself."""
    rules = game.rules()
    call = call_asked_about(re.findall(r"\w+", question.lower()), game)
    if not call:
        return ""
    try:
        position, layout = questions.least_count(cards, (), False, rules)
    except RummyError:
        return ""
    if len(position.cards) - rules.pack.hand_size in (0, 1):
        return ""
    return may_call_with(layout.deadwood, call, game)


def is_a_meld(question: str, cards: str, game: Game) -> str:
    """Empty where a plain yes or no could mislead, as when another kind of meld was asked for."""
    rules = game.rules()
    if deck_of(rules).wild_is_chosen or re.search(_NO_YES_OR_NO, question):
        return ""
    try:
        [(_, ruling), *others] = questions.check(cards, (), rules)
    except RummyError:
        return ""
    if others or ruling.notes:
        return ""
    if not ruling.legal:
        return "No."
    meld = ruling.readings.best
    kind = rules.kinds.get(meld.kind)
    names = {meld.shape, meld.kind, kind.counts_as if kind else ""}
    every_name = {"run", "set", *rules.kinds, *(k.counts_as for k in rules.kinds.values() if k)}
    asked = every_name & {*re.findall(r"\w+", question.lower())}
    if meld.going_out or not asked <= names:
        return ""
    return "Yes." if asked else "Yes, that is a meld."


def worth_of(question: str, cards: str, game: Game) -> str:
    """Where melds score, cards count the same whether or not they could be melded."""
    rules = game.rules()
    if not rules.scoring.melds or not re.search(_ASKS_A_WORTH, question):
        return ""
    deck = deck_of(rules)
    try:
        held = read_cards(cards, deck.pack)
    except RummyError:
        return ""
    if any(map(deck.tabled_as, held)):
        return ""
    return f"Left in hand, those cards count {deck.count(held)}."


def as_melds(cards: str, game: Game) -> str:
    """An opening may be several melds, so each is put in its brackets."""
    try:
        _, layout = questions.least_count(cards, (), False, game.rules())
    except RummyError:
        return cards
    if len(layout.melds) < 2:
        return cards
    melds = [" ".join(card.code for card in meld.best.cards) for meld in layout.melds]
    loose = " ".join(card.code for card in layout.loose)
    return " ".join(f"[{meld}]" for meld in (*melds, loose) if meld)


def may_open(question: str, cards: str, game: Game) -> str:
    """Whether the cards are worth enough, and what each side needs."""
    gist = gist_of(question, game)
    needed = to_open(gist, game)
    sides = sides_named(gist, game) or game.playing
    try:
        judged = questions.check(cards, (), game.rules())
    except RummyError:
        return needed
    if not (needed and questions.all_legal(judged)):
        return needed
    if "wild" in question.lower():  # Which wild it is changes the sum.
        return f"{needed} This takes the wild for a joker."
    if any(ruling.readings.best.going_out for _, ruling in judged):
        return needed
    worth = sum(max(meld.value for meld in ruling.readings) for _, ruling in judged)
    leasts = [game.rules(side).opening.value or 0 for side in sides]
    if worth < min(leasts):
        return f"{worth} falls short. {needed}"
    if worth >= max(leasts):
        return f"{worth} is enough. {needed}"
    return needed
