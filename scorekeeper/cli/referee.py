"""Commands that rule on cards and change nothing."""

from typing import Any

import click

from scorekeeper import limits
from scorekeeper.cards.notation import read_card
from scorekeeper.cli import options
from scorekeeper.cli.options import Session
from scorekeeper.cli.output import show
from scorekeeper.errors import Missing, Unreadable
from scorekeeper.referee import questions
from scorekeeper.referee.questions import unless_a_wild_helps
from scorekeeper.reports import rulings
from scorekeeper.rules import library
from scorekeeper.rules.deck import deck_of, with_wild
from scorekeeper.rules.keys import read_settings
from scorekeeper.rules.schema import Rules

rules_options = options.stacked(
    click.option(
        "-r",
        "--rules",
        metavar="RULES",
        shell_complete=options.complete_rules,
        help="A name, an alias or a file. Default: the current game's.",
    ),
    click.option("--wild", metavar="RANK", help="The rank that is wild in this hand."),
    click.option(
        "--players",
        type=click.IntRange(2, limits.PLAYERS),
        metavar="N",
        help="Default: as in the game, or the fewest allowed.",
    ),
    options.set_option,
    options.game_command,
)
onto_option = click.option("--onto", multiple=True, metavar="MELD", help="A meld to lay off on.")


def _rules_in_force(
    session: Session,
    rules: str | None,
    wild: str | None,
    players: int | None,
    settings: tuple[str, ...],
    game: str | None,
    deal: int | None = None,
    score: int | None = None,
    opening: bool = False,
) -> Rules:
    scores = [0]
    if rules is None and session.find(game):
        now = session.open(game).game
        ruleset, players, deal = now.ruleset, players or now.people_playing, deal or now.deal
        scores = [now.score(name) for name in now.playing] or scores
    else:
        ruleset = library.load_ruleset(library.DEFAULT if rules is None else rules)
    ruleset = library.with_changes(ruleset, read_settings(settings))
    in_force, *others = (
        ruleset.at(players, deal or 1, each) for each in (scores if score is None else [score])
    )
    if opening and any(other is not in_force for other in others):
        raise Missing("The opening depends on the side's score. Add it, as in --score 1500.")
    return in_force if wild is None else with_wild(in_force, wild)


@click.command()
@click.argument("cards", nargs=-1, required=True, metavar="CARDS")
@onto_option
@rules_options
def check(
    session: Session, cards: tuple[str, ...], onto: tuple[str, ...], as_json: bool, **which: Any
) -> int:
    """Is this a meld, or a legal lay-off?

    Several [bracketed] melds are each judged. The exit status is 1 if any is not legal.

    \b
    Examples:
      rummy check -r gin QS KS AS
      rummy check 9H 10H --onto "6H 7H 8H"
    """
    rules = _rules_in_force(session, **which)
    judged = unless_a_wild_helps(
        lambda rules: questions.check(" ".join(cards), onto, rules),
        lambda judged: all(ruling.legal for _, ruling in judged),
        rules,
    )
    report = rulings.meld_rulings(judged, rules, lay_off=bool(onto))
    show(report, as_json, wrap_pipes=False)
    return 0 if report.data["legal"] else 1


@click.command()
@click.argument("cards", nargs=-1, required=True, metavar="CARDS")
@onto_option
@click.option("--discard", is_flag=True, help="Pick the best discard first.")
@rules_options
def deadwood(
    session: Session,
    cards: tuple[str, ...],
    onto: tuple[str, ...],
    discard: bool,
    as_json: bool,
    **which: Any,
) -> None:
    """Find the arrangement with the least count.

    Melds and lay-offs are chosen together. Given a jumbled table, it says whether and how
    everything can be put back into melds.

    \b
    Examples:
      rummy deadwood -r gin 4H 5H 5S 5D 6H 6S 7S KC
      rummy deadwood -r rummikub B2-6 R5 O5
    """
    position, layout = unless_a_wild_helps(
        lambda rules: questions.least_count(" ".join(cards), onto, discard, rules),
        lambda answer: -answer[1].deadwood,
        _rules_in_force(session, **which),
    )
    show(rulings.arrangement(position, layout), as_json)


@click.command()
@click.option("--mine", multiple=True, metavar="MELDS", help="The player's melds before the turn.")
@click.option("--table", multiple=True, metavar="MELDS", help="Everyone else's melds before it.")
@click.option(
    "--play", multiple=True, metavar="MELDS", help="What was put down; [+8D] is a lay-off."
)
@click.option("--after", multiple=True, metavar="MELDS", help="Or the whole table afterwards.")
@click.option("--took", metavar="CARD", help="The card taken from the pile, or the faced card.")
@click.option("--frozen", is_flag=True, help="The pile was frozen.")
@click.option("--discard", metavar="CARD", help="The card discarded.")
@click.option("--no-discard", is_flag=True, help="Nothing was discarded.")
@click.option("--out", is_flag=True, help="The hand is now empty.")
@click.option("--opening", is_flag=True, help="The player had not melded before.")
@click.option("--first-turn", is_flag=True, help="It was the player's first turn.")
@click.option(
    "--deal", type=click.IntRange(1, limits.NUMBER), metavar="N", help="Which deal it is."
)
@click.option("--score", type=options.POINTS, metavar="N", help="The side's score so far.")
@rules_options
def turn(session: Session, as_json: bool, **told: Any) -> int:
    """Rule on a disputed turn.

    Only what you tell is judged. The exit status is 1 if the turn is not legal.

    \b
    Examples:
      rummy turn --table "[5H 6H 7H]" --play "[9C 9D 9S] [+8H]" --discard KD
      rummy turn -r rummikub --table "[B4-8]" --after "[B4-6] [B6-8]"
    """
    from scorekeeper.referee.turn import Turn, judge_turn

    which = {
        key: told.pop(key)
        for key in ("rules", "wild", "players", "settings", "game", "deal", "score")
    }
    rules = _rules_in_force(session, **which, opening=told["opening"] or told["first_turn"])
    if told["play"] and told["after"]:
        raise Unreadable("Give --play or --after, not both.")
    told["played"], told["laid_off"] = questions.read_melds(told.pop("play"), rules)
    told["after"] = questions.read_table(told["after"], rules) if told["after"] else None
    for key in ("mine", "table"):
        told[key] = questions.read_table(told[key], rules)
    for key in ("took", "discard"):
        told[key] = None if told[key] is None else read_card(told[key], deck_of(rules).pack)
    ruling = unless_a_wild_helps(
        lambda rules: judge_turn(Turn(**told), rules), lambda r: r.legal, rules
    )
    show(rulings.turn_ruling(ruling, rules), as_json, wrap_pipes=False)
    return 0 if ruling.legal else 1
