"""Gathering what one side holds and has melded from its clauses, and telling numbers from cards."""

from collections.abc import Sequence

from scorekeeper.cards.card import Card, codes
from scorekeeper.cards.notation import held_reading
from scorekeeper.entry import slips
from scorekeeper.entry.clause import Clause, Loose
from scorekeeper.entry.miscounts import verify_numbers
from scorekeeper.entry.side import Holding, hand_size, room_for_count
from scorekeeper.entry.tally import held_tally, melds_tally
from scorekeeper.entry.vocabulary import HELD, MELDED
from scorekeeper.entry.words import scoring_words, words_said
from scorekeeper.errors import Ambiguous, Illegal, Unreadable
from scorekeeper.referee.joining import sets_joined
from scorekeeper.referee.melds import best_melds, require_meld
from scorekeeper.rules.counted import tallied_kinds
from scorekeeper.rules.deck import deck_of
from scorekeeper.rules.schema import Rules
from scorekeeper.scoring.counted import tallied
from scorekeeper.scoring.entries import Line


def takes_finished_scores(rules: Rules) -> bool:
    """Whether a lone number is a side's score for the hand, and not the count of its cards."""
    return rules.scoring.method == "deduct" and rules.scoring.melds


def read_holding(side: str, clauses: Sequence[Clause], rules: Rules) -> Holding:
    holding = Holding(side, call_of(side, clauses, rules))
    holding.words = words_said(side, clauses, rules)
    _take_melds_and_parts(clauses, holding, rules)
    hands = _take_hands(clauses, holding, rules)
    verify_numbers(holding, rules)
    deck_of(rules).verify(holding.cards)
    deck_of(rules).verify_held(holding.cards)
    for clause, cards in zip(clauses, hands, strict=True):
        holding.tally += held_tally(clause, cards, rules)
    _take_dealt_hand(holding, rules)
    _take_whole_score(holding, rules)
    if holding.cards or len(clauses) > 1:
        holding.typed = "; ".join(map(str, clauses))
    return holding


def _take_melds_and_parts(clauses: Sequence[Clause], holding: Holding, rules: Rules) -> None:
    for clause in clauses:
        for meld in clause.melds:
            deck_of(rules).verify(meld)
        melds = [require_meld(meld, rules) for meld in clause.melds]
        holding.melds += melds
        if clause.calls and len(clauses) > 1:
            holding.own_melds += melds
        holding.laid_off += clause.laid_off
        for part, number in clause.parts.items():
            _take_part(part, number, holding, rules)
    if rules.melds.one_set_a_rank:
        holding.melds = sets_joined(holding.melds, rules)


def _take_hands(clauses: Sequence[Clause], holding: Holding, rules: Rules) -> list[list[Card]]:
    """Take what was typed outside brackets, and give the cards in hand of each clause."""
    numbers, hands = [], []
    for clause in clauses:
        held: list[Card] = []
        left: list[Card] = []
        if clause.loose and _is_number(clause.loose, holding, rules):
            numbers.append(clause.loose)
        elif clause.loose:
            held = _cards(clause.loose, _cards_missing(holding, rules))
            holding.held += held
        if clause.left and _is_number(clause.left, holding, rules):
            _take_part(HELD, clause.left.number or 0, holding, rules)
        elif clause.left:
            left = _cards(clause.left, None)
            holding.left += left
        hands.append(held + left)
    if numbers:
        _take_numbers(numbers, holding, rules)
    return hands


def _cards_missing(holding: Holding, rules: Rules) -> int | None:
    """How many more make up a hand. None where hands shrink as melds are laid."""
    if rules.turn.meld_in_play:
        return None
    return hand_size(rules, holding.call) - len(holding.cards)


def _take_dealt_hand(holding: Holding, rules: Rules) -> None:
    """A count that makes the call as dealt is its proof, and is not held against the caller."""
    if not holding.call or holding.melds or holding.laid_off:
        return
    count = holding.count
    if count is None and len(holding.cards) == rules.pack.hand_size:
        count = sum(map(deck_of(rules).value, holding.cards))
    if count in rules.all_calls[holding.call].dealt_counts:
        holding.count, holding.held, holding.left = None, [], []


def _take_whole_score(holding: Holding, rules: Rules) -> None:
    """A side whose whole score is known need say no more, unless another collects its count."""
    if holding.score is not None:
        return
    if rules.scoring.method == "collect" and not (rules.scoring.zero_sum and not holding.call):
        return
    tally = holding.tally + melds_tally(holding.melds, rules)
    for each in tallied(Line(holding.side, tally={**tally, **holding.words}), rules):
        if each.worth.whole_score and not each.worth.needs.asks_for_melds:
            holding.score, holding.is_whole = each.points, True


def call_of(side: str, clauses: Sequence[Clause], rules: Rules) -> str:
    """The plain call gives way to any other, so that `out concealed` is one call."""
    said = []
    for clause in clauses:
        said += clause.calls
    calls = list(dict.fromkeys(said))
    special = [call for call in calls if call != rules.plain_call] or calls
    if len(special) > 1:
        raise Ambiguous(f"{side} cannot call both {special[0]} and {special[1]}. Keep one.")
    return next(iter(special), "")


def _cards(loose: Loose, size: int | None) -> list[Card]:
    return held_reading(loose.typed, loose.readings, size)


def _take_part(part: str, number: int, holding: Holding, rules: Rules) -> None:
    is_idle = part in (MELDED, *rules.kinds) and part not in tallied_kinds(rules)
    if is_idle and not rules.scoring.melds:
        raise Illegal(f"Melds score nothing in {rules.title}: leave out {part}=.", "scoring.melds")
    if part == HELD:
        holding.count = (holding.count or 0) + number
    elif part == MELDED:
        holding.melded = (holding.melded or 0) + number
    else:
        holding.tally[part] += number


def _has_parts(holding: Holding, rules: Rules) -> bool:
    if holding.melded is not None or holding.count is not None:
        return True
    return bool(holding.cards or holding.tally or scoring_words(holding.words, rules))


def _is_number(loose: Loose, holding: Holding, rules: Rules) -> bool:
    """Whether it is a number and not cards. It is refused if it could be both, and they differ."""
    if loose.number is None or not loose.readings:
        return loose.number is not None
    deck, number, cards = deck_of(rules), loose.number, loose.likeliest
    try:
        deck.verify(cards)
    except Unreadable:
        return True
    worth = sum(map(deck.value, cards))
    if worth == number or rules.scoring.method == "none":
        return True
    if takes_finished_scores(rules) and not _has_parts(holding, rules):
        possible, as_number = slips.could_score(number, rules), f"{number}+0"
    else:
        possible = slips.could_count(number, rules, room_for_count(holding, rules))
        as_number = f"held={number}"
    if holding.melds and len(cards) == 1 and not possible:
        return False
    advice = f"No hand makes {as_number}: recount"
    if possible:
        advice = f"Type {as_number} for the number"
    suited = codes(deck.style.card(card.rank, deck.pack.suits[-1]) for card in cards)
    raise Ambiguous(
        f"{holding.side}'s '{loose.typed}' could be the number {number}, or cards that count "
        f"{worth}. {advice}, or give suits for the cards, as in {suited}."
    )


def _take_numbers(numbers: Sequence[Loose], holding: Holding, rules: Rules) -> None:
    """Numbers given with no word to say what they are: one a clause."""
    side, total = holding.side, sum(loose.number or 0 for loose in numbers)
    if takes_finished_scores(rules):
        if len(numbers) == 1 and not _has_parts(holding, rules):
            holding.score = total
            return
        for loose in numbers:
            if not _can_only_be_held(loose, holding):
                raise Ambiguous(
                    f"Is {loose.number} {side}'s finished score, or one part of it? Type a "
                    f"finished score alone, or name the part: held={abs(loose.number or 0)} or "
                    f"melded={abs(loose.number or 0)}."
                )
    if rules.scoring.method == "none" and rules.scoring.melds:
        if total:
            raise Ambiguous(
                f"Held cards cost nothing here. For points, type {side} melded={total}."
            )
        holding.melded = holding.melded or 0
    elif holding.count is not None and (holding.count or total) and not holding.is_partnership:
        raise Ambiguous(f"{side} has two counts, {holding.count} and {total}. Keep one.")
    else:
        holding.count = (holding.count or 0) + total


def _can_only_be_held(loose: Loose, holding: Holding) -> bool:
    """Whether a number, beside these other parts, cannot be the side's finished score."""
    if holding.call and loose.number == 0:
        return True
    if holding.melds and loose.readings and len(loose.likeliest) == 1:
        return True  # One card after the melds, as in [5D 6D 7D] 9.
    melds_told = bool(holding.melds) or holding.melded is not None
    if not melds_told or holding.call or holding.tally or holding.words or holding.laid_off:
        return False
    most = (holding.melded or 0) + sum(
        meld.value + meld.bonus for meld in best_melds(holding.melds)
    )
    return (loose.number or 0) > most
