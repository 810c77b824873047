"""Each side's line in a hand, once it is known who called: counts, melds and the call's truth."""

from collections.abc import Sequence

from msgspec.structs import replace

from scorekeeper.cards.card import codes
from scorekeeper.entry.calls import Claim
from scorekeeper.entry.holding import Holding
from scorekeeper.entry.melded import bonus_melds, lay_off_values, verify_melds
from scorekeeper.entry.showdown import Showdown, Shown
from scorekeeper.errors import Missing, blaming
from scorekeeper.rules.deck import deck_of
from scorekeeper.rules.schema import Rules
from scorekeeper.scoring.entries import Line


def hand_lines(holdings: Sequence[Holding], claim: Claim | None, rules: Rules) -> dict[str, Line]:
    """`holdings` are in the order of showing, the caller's first, without those who dropped."""
    for index, holding in enumerate(holdings):
        with blaming(holding.side):
            verify_melds(holding, bool(claim) and not index, rules)
    lay_offs = lay_off_values(holdings, rules)
    if rules.scoring.showdown:
        showdown = Showdown(holdings, claim, rules)
        shown, word = showdown.run(), showdown.word
    else:
        shown = [_as_held(h, bool(claim) and not i, rules) for i, h in enumerate(holdings)]
        word = _verified_call(claim, holdings, shown[0], lay_offs) if claim else ""
    lines = [
        _line(holding, each, lay_offs.get(holding.side, 0), rules)
        for holding, each in zip(holdings, shown, strict=True)
    ]
    return {line.name: line for line in (replace(lines[0], call=word), *lines[1:])}


def _verified_call(
    claim: Claim, holdings: Sequence[Holding], shown: Shown, lay_offs: dict[str, int]
) -> str:
    caller, *others = holdings
    with blaming(caller.side):
        claim.verify_melds(caller, _melded(caller, shown) + lay_offs.get(caller.side, 0))
        claim.verify_count(shown.count or 0, None if caller.count else len(shown.loose))
    if not claim.allowed:
        _verify_others_hold_cards(others, claim.rules)
    becomes = (word for word in claim.at_zero() if not claim.rules.all_calls[word].melds)
    return claim.word if shown.count else [claim.word, *becomes][-1]


def _verify_others_hold_cards(others: Sequence[Holding], rules: Rules) -> None:
    """Where held cards count in full, an empty hand would have ended the deal."""
    if rules.scoring.method != "none" and deck_of(rules).held_values[-1]:
        for each in others:
            if not (each.count or each.held or each.left) and each.score is None:
                with blaming(each.side):
                    raise Missing(
                        f"{each.side} did not go out, so what did {each.side} still hold?"
                    )


def _as_held(holding: Holding, is_caller: bool, rules: Rules) -> Shown:
    loose = [*holding.held, *holding.left]
    said = (holding.cards or holding.count is not None or is_caller) and holding.score is None
    with blaming(holding.side):
        count = (holding.count or 0) + deck_of(rules).count(loose) if said else None
    return Shown(count, holding.melds, holding.laid_off, loose)


def _melded(holding: Holding, shown: Shown) -> int:
    return (holding.melded or 0) + sum(meld.value for meld, *_ in shown.melds)


def _line(holding: Holding, shown: Shown, laid_off_value: int, rules: Rules) -> Line:
    scores = rules.scoring.melds
    cards = [f"[{codes(meld.cards)}]" for meld, *_ in shown.melds]
    cards += [f"[+{codes(shown.laid_off)}]"] if shown.laid_off else []
    return Line(
        name=holding.side,
        count=None if rules.scoring.method == "none" else shown.count,
        melded=_melded(holding, shown) + laid_off_value if scores else 0,
        tally=dict(holding.tally + bonus_melds(shown.melds if scores else ())),
        score=holding.score,
        cards=" ".join([*cards, codes(shown.loose)]).strip(),
        typed=holding.typed,
    )
