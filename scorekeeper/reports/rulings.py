"""The referee's answers: each with its reason, and the rule key that decided it."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from scorekeeper.cards.card import Card, symbols
from scorekeeper.referee.kinds import place_of
from scorekeeper.referee.melds import Meld, Ruling
from scorekeeper.referee.solver.position import Layout, Position
from scorekeeper.reports.document import Block, Heading, Report, Table, TableRow, Text
from scorekeeper.reports.house_rule import house_rule
from scorekeeper.rules.deck import Deck, deck_of
from scorekeeper.rules.describe import melds_needed, setting
from scorekeeper.rules.schema import Rules
from scorekeeper.rules.situations import Situation, grouped
from scorekeeper.wording import listing, sentence, spoken, with_article


def _meld_data(meld: Meld, deck: Deck) -> dict[str, Any]:
    cards = [card.code for card in meld.cards]
    played_as = [place_of(face, deck).code for face in meld.faces]
    return {
        "kind": meld.kind,
        "cards": cards,
        "value": meld.value,
        "bonus": meld.bonus,
        "as": played_as,
    }


def _stand_ins(meld: Meld, deck: Deck) -> str:
    wilds_for: dict[str, list[str]] = {}
    for card, face in meld.stand_ins:
        wilds_for.setdefault(place_of(face, deck).symbol, []).append(card.symbol)
    said = []
    for place, wilds in wilds_for.items():
        if wilds == [place]:
            said.append(f"{place} stands for itself")
        elif len(wilds) == 1:
            said.append(f"{wilds[0]} stands for {place}")
        else:
            said.append(f"{listing(wilds)} each stand for {place}")
    return listing(said)


def _name(meld: Meld) -> str:
    """Its shape, and its kind too unless that only gives a size, as run-of-7 does.

    A kind such as clean-run or pure-meld is name enough.
    """
    name = {"listed": "meld", "wilds": "meld of wild cards"}.get(meld.shape, meld.shape)
    if re.fullmatch(rf"{meld.shape}((-of-)?\d+)?", meld.kind):
        return name
    if meld.kind.endswith((f"-{meld.shape}", "-meld")):
        return spoken(meld.kind)
    return f"{name} ({spoken(meld.kind)})"


def _setting(key: str, variants: Sequence[Rules]) -> str:
    """The key with its value, unless that depends on something that was not told."""
    settings = {setting(rules, key) for rules in variants}
    if len(settings) == 1:
        return settings.pop()
    return key


def _remarks(ruling: Ruling, variants: Sequence[Rules]) -> Iterator[Block]:
    """What goes under a ruling: the rule that decided it, then its notes."""
    if ruling.rule:
        remedy = ""
        if ruling.remedy:
            remedy = f'With "{ruling.remedy}" it would be a run.'
        yield house_rule(_setting(ruling.rule, variants), remedy)
    for note in ruling.notes:
        yield Text(sentence(note.reason))
        if note.rule:
            yield house_rule(_setting(note.rule, variants))


def _verdict(ruling: Ruling) -> dict[str, Any]:
    return {"legal": ruling.legal, "reason": ruling.reason, "rule": ruling.rule}


def _notes_data(rulings: Iterable[Ruling]) -> list[dict[str, str | None]]:
    return [{"text": note.reason, "rule": note.rule} for each in rulings for note in each.notes]


def each_reason(reasons: Mapping[Situation, str]) -> str:
    """One reason if all share it. Otherwise each, saying where it holds."""
    groups = grouped(reasons)
    worded = [reasons[group.situations[0]].split() for group in groups]
    if len(groups) == 1:
        return reasons[groups[0].situations[0]]
    # The words that they all start with are said once.
    start = []
    while all(len(words) > 1 and words[0] == worded[0][0] for words in worded):
        start.append(worded[0][0])
        worded = [words[1:] for words in worded]
    if start[-1:] == ["a"]:  # It belongs with the word after it.
        worded = [["a", *words] for words in worded]
        start.pop()
    endings = []
    for words, group in zip(worded, groups, strict=True):
        rest = " ".join(words)
        if start:
            endings.append(f"{rest} ({group.label})")
        else:
            endings.append(f"{group.label}, {rest}")
    return " ".join([*start, "; ".join(endings)])


def meld_sentence(
    cards: Sequence[Card],
    ruling: Ruling,
    title: str,
    lay_off: bool,
    one_of_several: bool,
    with_worth: bool = True,
) -> str:
    if not ruling.legal:
        what = "a lay-off" if lay_off else "a meld"
        if one_of_several:
            return f"[{symbols(cards)}] is not {what} in {title}: {ruling.reason}."
        return f"Not {what} in {title}: {ruling.reason}."
    meld = ruling.readings.best
    name, worth = _name(meld), ""
    if meld.value and with_worth:
        worth += f", worth {meld.value}"
    if meld.bonus:
        worth += f", with a bonus of {meld.bonus}"
    if lay_off:
        return f"A lay-off in {title}: {symbols(cards)} makes the {name} {meld}{worth}."
    return sentence(f"{with_article(name)} in {title}: {meld}{worth}")


def _about_meld(ruling: Ruling, forced: bool, deck: Deck) -> Iterator[Block]:
    meld = ruling.readings.best
    if len(meld.stand_ins) == len(meld.cards) and len(ruling.readings) > 1:
        yield Text("They are all wild, so the player says what they stand for.")
    elif meld.stand_ins:
        ways = [_stand_ins(each, deck) for each in ruling.readings[:3] if each.stand_ins]
        yield Text(f"{'; or '.join(ways)}.")
    if meld.going_out:
        yield Text("It may be melded only on going out.")
    if forced:
        yield Text("As a discard, it can be forced on the meld's owner.")


def meld_rulings(
    judged: Sequence[tuple[Sequence[Card], Ruling]],
    variants: Sequence[Rules],
    lay_off: bool,
    with_worth: bool,
) -> Report:
    """`variants` are the rules in each situation that the rulings hold for.

    What the melds are worth is left unsaid, unless `with_worth`.
    """
    title, deck = variants[0].title, deck_of(variants[0])
    forced = lay_off and all(rules.turn.forcing for rules in variants)
    blocks: list[Block] = []
    melds = []
    value = 0
    for cards, ruling in judged:
        said = meld_sentence(cards, ruling, title, lay_off, len(judged) > 1, with_worth)
        if ruling.legal:
            blocks += [Text(said, "good"), *_about_meld(ruling, forced, deck)]
            melds.append(_meld_data(ruling.readings.best, deck))
            value += ruling.readings.best.value
        else:
            blocks.append(Text(said, "bad"))
            melds.append({"kind": None, "cards": [card.code for card in cards], "value": 0})
        blocks += _remarks(ruling, variants)
    rulings = [ruling for _, ruling in judged]
    decisive = next((ruling for ruling in rulings if not ruling.legal), rulings[0])
    data = {"value": value, "melds": melds, "notes": _notes_data(rulings), "rules": title}
    if not with_worth:
        data |= {"value": None, "melds": [meld | {"value": None} for meld in melds]}
    return Report(blocks, _verdict(decisive) | data)


def turn_sentence(ruling: Ruling, title: str) -> str:
    verdict = "A legal turn" if ruling.legal else "Not a legal turn"
    return f"{verdict} in {title}: {ruling.reason}."


def turn_ruling(ruling: Ruling, variants: Sequence[Rules], call: str | None) -> Report:
    title = variants[0].title
    line = Text(turn_sentence(ruling, title), "good" if ruling.legal else "bad")
    data = _verdict(ruling) | {"call": call, "notes": _notes_data([ruling]), "rules": title}
    return Report([line, *_remarks(ruling, variants)], data)


def count_sentence(layout: Layout, rules: Rules) -> str:
    return f"{rules.count_name.capitalize()} in {rules.title}: {layout.deadwood}"


def arrangement(
    position: Position, layout: Layout, call: str | None, about_call: Sequence[Text]
) -> Report:
    rules, deck = position.rules, deck_of(position.rules)
    melds = [readings.best for readings in (*position.laid, *layout.melds)]
    cards = list(position.cards)
    for readings in position.laid:
        cards += readings.best.cards
    total = deck.count(cards)
    heading = Heading(count_sentence(layout, rules))
    if total != layout.deadwood:
        heading = Heading(count_sentence(layout, rules), f"({total} before melding)")
    blocks: list[Block] = [heading, Table([], list(_arranged(melds, position, layout)))]
    if not layout.loose:
        blocks.append(Text("Everything melds.", "good"))
    elif rules.turn.rearrange == "any":
        blocks.append(Text("They cannot all be put into melds."))
    if layout.loose and rules.scoring.first_melds:
        needed = melds_needed(rules.scoring.first_melds)
        blocks.append(
            Text(f"Other melds count only after {needed} (scoring.first_melds).", "quiet")
        )
    if rules.scoring.cap is not None and layout.deadwood > rules.scoring.cap:
        blocks.append(Text(f"It would score {rules.scoring.cap} (scoring.cap).", "quiet"))
    blocks += about_call
    data = {
        "deadwood": layout.deadwood,
        "total": total,
        "melds": [_meld_data(meld, deck) for meld in melds],
        "lay_offs": [card.code for lay_off in layout.lay_offs for card in lay_off.cards],
        "loose": [card.code for card in layout.loose],
        "discard": layout.discard and layout.discard.code,
        "call": call,
        "rules": rules.title,
    }
    return Report(blocks, data)


def _arranged(melds: Sequence[Meld], position: Position, layout: Layout) -> Iterator[TableRow]:
    deck = deck_of(position.rules)
    for meld in melds:
        kind = meld.kind.replace("-", " ").capitalize()
        yield TableRow([kind, str(meld), _stand_ins(meld, deck)])
    for lay_off in layout.lay_offs:
        target = position.onto[lay_off.onto][0]
        yield TableRow(["Lay off", symbols(lay_off.cards), f"on {target}"])
    if layout.discard:
        yield TableRow(["Discard", layout.discard.symbol, ""])
    if layout.loose:
        added = ""
        if len(layout.loose) > 1:
            added = " + ".join(str(deck.value(card)) for card in layout.loose)
        yield TableRow(["Loose", symbols(layout.loose), added])
