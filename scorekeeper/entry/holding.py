"""Reading what one side's clauses say: its melds, its cards, or the numbers for them."""

import re
from collections import Counter
from collections.abc import Sequence

from msgspec import Struct, field

from scorekeeper import limits
from scorekeeper.cards.card import Card, codes
from scorekeeper.cards.notation import notation, read_cards, read_held
from scorekeeper.entry import slips
from scorekeeper.entry.clauses import Clause
from scorekeeper.entry.words import SUM, total
from scorekeeper.errors import Ambiguous, Illegal, Unreadable
from scorekeeper.referee.melds import Readings, require_meld
from scorekeeper.rules.deck import deck_of
from scorekeeper.rules.schema import Rules
from scorekeeper.scoring.seating import members


class Holding(Struct):
    """The referee may meld the `held` cards. Those `left` count as they are."""

    side: str
    call: str = ""
    melds: list[Readings] = []
    laid_off: list[Card] = []
    held: list[Card] = []
    left: list[Card] = []
    count: int | None = None
    melded: int | None = None
    score: int | None = None
    tally: Counter[str] = field(default_factory=Counter)
    typed: str = ""

    @property
    def cards(self) -> list[Card]:
        laid = [card for readings in self.melds for card in readings[0].cards]
        return [*laid, *self.laid_off, *self.held, *self.left]

    @property
    def lists_all(self) -> bool:
        """Whether the cards are the whole story, with no number standing in for any."""
        return bool(self.cards) and self.count is None and self.melded is None


def hand_size(rules: Rules, call: str) -> int:
    made = rules.all_calls.get(call)
    return (made and made.cards) or rules.pack.hand_size


def _room(holding: Holding, rules: Rules) -> int:
    """How many cards a count could be made of."""
    shown = 0 if rules.turn.meld_in_play else len(holding.cards)
    return hand_size(rules, holding.call) * len(members(holding.side)) - shown


def read_holding(side: str, clauses: Sequence[Clause], rules: Rules) -> Holding:
    holding = Holding(side)
    calls = [*dict.fromkeys(call for clause in clauses for call in clause.calls)]
    special = [call for call in calls if call != rules.plain_call] or calls
    if len(special) > 1:
        raise Ambiguous(f"{side} cannot call both {special[0]} and {special[1]}. Keep one.")
    holding.call = special[0] if special else ""

    loose = [text for clause in clauses for text in _take_parts(clause.words, holding, rules)]
    numbers = [clause.number for clause in clauses if clause.number is not None]
    for text, as_they_are in loose:
        number = _as_number(text, holding, rules)
        if number is None:
            size = hand_size(rules, holding.call) - len(holding.cards)
            _verify_only_cards(text, side, rules)
            fixed = not (as_they_are or rules.turn.meld_in_play)
            cards = read_held(text.replace("+", " "), deck_of(rules).pack, size if fixed else None)
            (holding.left if as_they_are else holding.held).extend(cards)
        elif as_they_are:
            holding.count = (holding.count or 0) + number
        else:
            numbers.append(number)
    if numbers:
        _take_number(sum(numbers), holding, rules)
    _verify_numbers(holding, rules)
    deck_of(rules).verify(holding.cards)
    deck_of(rules).verify_held(holding.cards)
    if holding.cards or len(clauses) > 1:
        holding.typed = "; ".join(map(str, clauses))
    return holding


def _take_parts(words: Sequence[str], holding: Holding, rules: Rules) -> list[tuple[str, bool]]:
    """Take in the brackets and KEY=N words. What remains comes back, before and after `left`."""
    pack = deck_of(rules).pack
    rest: list[list[str]] = [[]]
    for word in words:
        key, _, value = word.partition("=")
        if word.startswith("["):
            inside = word[1:-1].strip()
            cards = read_cards(inside.replace("+", " "), pack)
            if inside.startswith("+"):
                holding.laid_off += cards
            else:
                deck_of(rules).verify(cards)
                holding.melds.append(require_meld(cards, rules))
        elif key in ("held", "melded", *rules.kinds, *rules.bonus_cards) and "=" in word:
            if not SUM.fullmatch(value):
                raise Unreadable(f"{key}= needs a number after it, not '{value}'.")
            _take_keyed(key, total(value), holding, rules)
        elif word == "left":
            rest.append([])
        else:
            rest[-1].append(word)
    texts = [" ".join(each) for each in rest]
    return [(text, index > 0) for index, text in enumerate(texts) if text]


def _take_keyed(key: str, number: int, holding: Holding, rules: Rules) -> None:
    if key in ("melded", *rules.kinds) and not rules.scoring.melds:
        raise Illegal(f"Melds score nothing in {rules.title}: leave out {key}=.", "scoring.melds")
    if key == "held":
        holding.count = (holding.count or 0) + number
    elif key == "melded":
        holding.melded = (holding.melded or 0) + number
    else:
        holding.tally[key] += number


def _as_number(text: str, holding: Holding, rules: Rules) -> int | None:
    """The text as a number; None if it is cards; refused if it is both and they differ."""
    if not SUM.fullmatch(text):
        return None
    deck, number = deck_of(rules), total(text)
    try:
        cards = read_cards(text.replace("+", " "), deck.pack)
        deck.verify(cards)
    except Unreadable:
        return number
    worth = sum(map(deck.value, cards))
    if worth == number or rules.scoring.method == "none":
        return number
    finished = _is_finished_score(holding, rules)
    if finished:
        possible = slips.could_score(number, rules)
    else:
        possible = slips.could_count(number, rules, _room(holding, rules))
    if holding.melds and len(cards) == 1 and not possible:
        return None
    suited = codes(deck.style.card(card.rank, deck.pack.suits[-1]) for card in cards)
    as_number = f"{number}+0" if finished else f"held={number}"
    advice = (
        f"Type {as_number} for the number" if possible else f"No hand makes {as_number}: recount"
    )
    raise Ambiguous(
        f"{holding.side}'s '{text}' could be the number {number}, or cards that count {worth}. "
        f"{advice}, or give suits for the cards, as in {suited}."
    )


def _verify_only_cards(text: str, side: str, rules: Rules) -> None:
    ranks, words = notation(deck_of(rules).style).ranks, text.replace("+", " ").split()
    for word in words:
        if re.fullmatch("[0-9]+", word) and word not in ranks and int(word[:9]) > 1:
            others = " ".join(each for each in words if each != word) or word
            raise Ambiguous(
                f"{side}'s '{text}' mixes cards with the number {word}. Is {word} the whole count, "
                f"or on top of {others}? Type one number or sum, or else only cards."
            )


def _is_finished_score(holding: Holding, rules: Rules) -> bool:
    has_parts = holding.cards or holding.melded is not None or holding.count is not None
    return rules.scoring.method == "deduct" and rules.scoring.melds and not has_parts


def _take_number(number: int, holding: Holding, rules: Rules) -> None:
    side = holding.side
    if _is_finished_score(holding, rules):
        if holding.tally:
            raise Ambiguous(
                f"Is {number} {side}'s finished score, or one part of it? "
                f"Type it alone, or name the part: melded={number} or held={number}."
            )
        holding.score = number
    elif rules.scoring.method == "none" and rules.scoring.melds:
        if number:
            raise Ambiguous(
                f"Held cards cost nothing here. For points, type {side} melded={number}."
            )
        holding.melded = holding.melded or 0
    elif holding.count is not None and len(members(side)) == 1:
        raise Ambiguous(f"{side} has two counts, {holding.count} and {number}. Keep one.")
    else:
        holding.count = (holding.count or 0) + number


def _verify_numbers(holding: Holding, rules: Rules) -> None:
    side, people = holding.side, len(members(holding.side))
    cost = rules.all_calls[holding.call].cost if holding.call else None
    if cost is not None and (holding.cards or holding.count not in (None, cost)):
        raise Ambiguous(f"{side}'s {holding.call} counts {cost} by itself. Give it or a count.")
    if holding.count is not None and (holding.held or holding.left) and people == 1:
        raise Ambiguous(f"{side} has both a count of {holding.count} and held cards. Keep one.")
    if holding.count is not None and rules.scoring.method != "none" and cost is None:
        slips.verify_count(side, holding.count, rules, _room(holding, rules))
    elif holding.count is not None and not 0 <= holding.count <= limits.NUMBER:
        raise Unreadable(f"{side} cannot have a count of {holding.count}.")
    for name, count in holding.tally.items():
        slips.verify_tally(side, name, count, rules)
    if holding.melded is not None:
        slips.verify_melded(side, holding.melded, holding.tally, rules)
    if holding.score is not None:
        slips.verify_score(side, holding.score, rules)


def verify_size(holding: Holding, rules: Rules) -> None:
    """Where hands have a fixed size, a list just short of it has probably lost a card."""
    read, size = len(holding.cards), hand_size(rules, holding.call) * len(members(holding.side))
    too_long = read > size and not rules.pack.hands_grow
    just_short = size - 3 < read < size and holding.lists_all and not holding.left
    if rules.turn.meld_in_play:
        read = len(holding.held) + len(holding.left)
        too_long, just_short = too_long and read > size, False
    if read and (too_long or just_short):
        longer = [name for name, call in rules.all_calls.items() if call.cards == read]
        hint = f", call {longer[0]}" if longer else ""
        raise Unreadable(
            f"{holding.side} has {read} cards, but a hand is {size}. Check the list{hint}, "
            f"or give only the unmelded cards after `left`.",
            "pack.hand_size",
        )
