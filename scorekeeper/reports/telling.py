"""An entry in words: how a hand ended, or what else the table did."""

import re
from collections.abc import Iterator
from typing import Any

from scorekeeper.cards.notation import notation
from scorekeeper.reports.subjects import does
from scorekeeper.rules.deck import deck_of
from scorekeeper.rules.describe import announced
from scorekeeper.rules.nested import flatten
from scorekeeper.rules.schema import Rules
from scorekeeper.rules.toml_text import toml_value
from scorekeeper.rules.unit import NO_STAKE
from scorekeeper.scoring import entries
from scorekeeper.scoring.game import Row
from scorekeeper.scoring.result import Result
from scorekeeper.wording import counted, listing


def with_symbols(cards: str, rules: Rules) -> str:
    spellings = notation(deck_of(rules).style).spellings

    def symbol(word: re.Match[str]) -> str:
        card = spellings.get(word.group().lower())
        if card is None:
            return word.group()
        return card.symbol

    return re.sub(r"\w+", symbol, cards)


def how_it_ended(row: Row) -> str:
    hand, result = row.hand, row.result
    if result is None or result.void:
        if hand.ending == "misdeal":
            return "a misdeal"
        return "nobody went out, so it is void"
    if result.drawn:
        return f"a draw between {listing(result.drawn)}"
    if result.caller is None and hand.ending:
        return "nobody went out"
    if result.caller is None or hand.unnamed:
        return ""
    call = next(line.call for line in hand.players if line.name == result.caller)
    return does(result.caller, announced(call, row.rules))


def hand_facts(row: Row) -> list[str]:
    hand = row.hand
    facts = []
    if hand.wild:
        facts.append(f"{hand.wild} wild")
    if hand.upcard:
        facts.append(f"upcard {with_symbols(hand.upcard, row.rules)}")
    if hand.allowed:
        facts.append(f"allowed by the table: {hand.allowed}")
    return facts


def progress(row: Row, result: Result) -> Iterator[str]:
    """Extra boxes earned, and stages completed."""
    for name, boxes in result.boxes.items():
        yield does(name, f"earns {counted(boxes, 'extra box')}")
    for name in row.totals:
        if name in row.completed:
            yield does(name, f"completes stage {row.completed[name]}")


def describe(row: Row) -> str:
    """One sentence for anything but a hand."""
    match row.event:
        case entries.BuyIn(player):
            said = f"buys in on {row.totals[player]} for {counted(row.paid[player], 'unit')}"
            if row.implied:
                said += ", having played on"
            return does(player, f"{said}.")
        case entries.Join(player):
            said = f"joins on {row.totals[player]}"
            if row.paid[player]:
                said += f", paying {counted(row.paid[player], 'unit')}"
            return does(player, f"{said}.")
        case entries.Leave(player) if row.implied:
            return f"{does(player, 'leaves')}, having missed the next hand."
        case entries.Leave(player):
            return f"{does(player, 'leaves')}."
        case entries.Deal(dealer):
            return f"The deal passes to {dealer}."
        case entries.TakeOver(old, new):
            return f"{new} takes over from {old}, with the score so far."
        case entries.Foul(player):
            effects = listing(f"{name} {points:+}" for name, points in row.points.items())
            return does(player, f"makes a mistaken claim: {effects}.")
        case entries.Adjust(player, points, note):
            said = f"{player}'s score is adjusted by {points:+}"
            if note:
                said += f": {note}"
            return f"{said}."
        case entries.Agree(rules):
            return _agreement(flatten(rules))
        case entries.End(shares=shares) if shares:
            parts = listing(f"{name} {share}" for name, share in shares.items())
            return f"The game ends here, and the pool is split in proportion: {parts}."
        case entries.End(split) if split:
            return "The game ends here, and the pool is split."
        case entries.End(last_left=True):
            return "Nobody else is left in, so the game is over."
        case entries.End():
            return "The game ends here."
    return f"Hand {row.number}: {row.hand.typed}"


def change_of_name(rename: entries.Rename) -> str:
    return f"The sheet now has {rename.new} in place of {rename.old}."


def _agreement(changes: dict[str, Any]) -> str:
    sentences = []
    stake = changes.pop("game.unit", None)
    if stake == NO_STAKE:
        sentences.append("Agreed for the whole game: there is no stake.")
    elif stake is not None:
        if isinstance(stake, float) and stake == round(stake, 2):
            stake = f"{stake:.2f}"
        sentences.append(f"Agreed for the whole game: the stake is {stake}.")
    if changes:
        settings = (f"{key} = {toml_value(value)}" for key, value in changes.items())
        sentences.append(f"Agreed from the next hand: {', '.join(settings)}.")
    return " ".join(sentences)
