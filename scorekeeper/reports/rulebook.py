"""A game's rules in plain sentences, and how two sets of rules differ."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from statistics import mode

import msgspec
from msgspec.structs import replace

from scorekeeper.reports.document import Block, Bullets, Heading, Report, Table, TableRow, Text
from scorekeeper.rules.deck import deck_of
from scorekeeper.rules.describe import (
    Statement,
    condition,
    differences,
    sentence_for,
    shown,
    statements,
)
from scorekeeper.rules.keys import every_key, toml_value, written
from scorekeeper.rules.ruleset import Ruleset
from scorekeeper.rules.schema import Rules
from scorekeeper.wording import listing

SECTIONS = {
    "Players and cards": ("players", "partners", "pack", "values", "held_values"),
    "Melds": ("melds", "kinds", "wilds"),
    "A turn": ("opening", "turn", "pile"),
    "Ending a hand": ("calls", "upcard"),
    "Scoring": ("scoring", "bonus_cards"),
    "The game": ("game",),
    "The pool and buy-ins": ("pool", "buy_in"),
}
# Worth saying even at their defaults. Any other key is said only when a file has set it.
_BASICS = (
    "players.",
    "pack.copies",
    "pack.hand_size",
    "values",
    "melds.min_set",
    "melds.duplicates",
    "turn.meld_in_play",
    "scoring.method",
    "game.target",
    "game.next_dealer",
)


def _worth_saying(statement: Statement, ruleset: Ruleset) -> bool:
    rules, key = ruleset.base, statement.key
    if statement.subject and statement.subject != "opening":
        table, _, name = key.rpartition(".")
        ordinary = table in ("kinds.set", "kinds.run")
        if name == "shape":
            return not ordinary
        if name == "limit":
            return rules.all_calls[statement.subject].cost is None
        if name == "at_zero":
            return statement.value in rules.all_calls
        return not statement.usual and (statement.value is not None or key == "kinds.run")
    relevant = {
        "melds.ace": rules.kinds.get("run"),
        "melds.min_run": rules.kinds.get("run"),
        "game.at_target": rules.game.target,
        "scoring.ties": rules.scoring.method == "collect",
        "scoring.showdown": rules.scoring.method != "none",
    }
    return bool(relevant.get(key, key.startswith(_BASICS))) or not statement.usual


def _sentences(chosen: Iterable[Statement]) -> Iterator[str]:
    """Whatever is said of one call, kind of meld or bonus goes together, under its name."""
    for subject, same in groupby((each for each in chosen if each.text), lambda each: each.subject):
        texts = [each.text for each in same]
        yield from (
            [f"{subject.replace('-', ' ').capitalize()}: {' '.join(texts)}"] if subject else texts
        )


def _card_values(rules: Rules) -> str:
    """The selectors of the `values` table, worked out for the cards that are in the pack."""
    deck = deck_of(rules)
    by_value: dict[int, list[str]] = {}
    for rank, same in groupby(dict.fromkeys(deck.playable), lambda card: card.rank):
        values = {card.symbol: deck.value(card, held=False) for card in same}
        usual = mode(values.values())
        by_value.setdefault(usual, []).append(deck.style.card(rank).code if rank else "joker")
        for symbol in (symbol for symbol in values if values[symbol] != usual):
            by_value.setdefault(values[symbol], []).append(symbol)
    at_face = [str(value) for value, names in by_value.items() if str(value) in names]
    parts = [f"{listing(at_face)} at face value"] if len(at_face) > 2 else []
    for value, names in sorted(by_value.items()):
        if rest := [name for name in names if name != str(value) or len(at_face) <= 2]:
            parts.append(f"{listing(rest)} = {value}")
    special = {key: rules.values[key] for key in ("low_ace", "wild") if key in rules.values}
    parts += filter(None, [shown("values", special)])
    return sentence_for("values", dict(every_key())["values"], "; ".join(parts))


def rule_sheet(ruleset: Ruleset, ancestor: Ruleset | None) -> Report:
    said = list(statements(msgspec.to_builtins(ruleset.base)))
    said = [
        replace(each, text=_card_values(ruleset.base)) if each.key == "values" else each
        for each in said
    ]
    blocks: list[Block] = [Heading(ruleset.title)]
    if ancestor and differences(ruleset, ancestor):
        was = {each.key: each for each in statements(msgspec.to_builtins(ancestor.base))}
        items = [
            f"{text} ({each.key} = {toml_value(each.value)})"
            for each in said
            if _is_a_change(each, was)
            for text in [*_sentences([each])] or _sentences([_no_longer(was[each.key])])
        ]
        items += _variations(ruleset, unlike=ancestor)
        blocks += [Text(), Heading(f"How it differs from {ancestor.title}"), Bullets(items)]
    # House notes add to the account of the game, and do not replace it.
    for notes in dict.fromkeys(each.base.notes for each in (ruleset, ancestor) if each):
        blocks += [Text(), Text(notes)] if notes else []
    for title, tables in SECTIONS.items():
        chosen = (s for s in said if s.key.split(".")[0] in tables and _worth_saying(s, ruleset))
        if items := list(_sentences(chosen)):
            blocks += [Text(), Heading(title), Bullets(items)]
    if items := list(_variations(ruleset)):
        blocks += [Text(), Heading("What varies"), Bullets(items)]
    return Report(blocks, {"name": ruleset.name, **ruleset.resolved()})


def _is_a_change(statement: Statement, was: dict[str, Statement]) -> bool:
    key = statement.key
    if key not in was:  # Of a new call or kind, only what the file says is news.
        return not statement.usual
    differs = toml_value(statement.value) != toml_value(was[key].value)
    return differs and key not in ("title", "notes")


def _no_longer(statement: Statement) -> Statement:
    return replace(statement, text=f"No longer so: {statement.text}")


def _variations(ruleset: Ruleset, unlike: Ruleset | None = None) -> Iterator[str]:
    for when in ruleset.whens:
        if not unlike or when not in unlike.whens:
            said = " ".join(_sentences(statements(when.changes))) or toml_value(when.changes)
            yield f"{condition(when).capitalize()}: {said}"


def difference_table(ours: Ruleset, theirs: Ruleset) -> Report:
    changed = differences(ours, theirs)
    rows = [TableRow([key, toml_value(a), toml_value(b)]) for key, (a, b) in changed.items()]
    table = Table(["Key", ours.name, theirs.name], rows)
    data = {key: written(list(pair)) for key, pair in changed.items()}
    same = Text(f"{ours.name} and {theirs.name} have the same rules.")
    return Report(
        [table if rows else same], {"rules": [ours.name, theirs.name], "differences": data}
    )
