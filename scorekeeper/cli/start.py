"""Commands that start a game."""

import click

from scorekeeper import limits
from scorekeeper.cli import completion, options
from scorekeeper.cli.options import words_argument
from scorekeeper.cli.output import show
from scorekeeper.cli.session import Session
from scorekeeper.cli.setup import Setup
from scorekeeper.scorer.start import Terms

new_game_options = options.stacked(
    click.argument("rules", required=False, shell_complete=completion.complete_rules),
    words_argument("players", "[PLAYER]...", required=False),
    click.option("--dealer", metavar="PLAYER", help="Who deals first. Default: the first named."),
    click.option(
        "--target", type=click.IntRange(1, limits.NUMBER), metavar="N", help="The score to play to."
    ),
    click.option(
        "--deals",
        type=click.IntRange(1, limits.NUMBER),
        metavar="N",
        help="Play N deals, with no target.",
    ),
    click.option("--unit", metavar="AMOUNT", help="What a point or unit is worth, as 10p or Rs5."),
    click.option("--name", help="What to save the game as. Default: the date and the rules."),
    options.set_option,
)


@click.command()
@new_game_options
@options.game_option
@click.pass_obj
def play(
    session: Session,
    rules: str | None,
    players: tuple[str, ...],
    dealer: str | None,
    target: int | None,
    deals: int | None,
    unit: str | None,
    name: str | None,
    settings: tuple[str, ...],
    game: str | None,
) -> int:
    """Keep score at a prompt, with no quoting.

    A line is a hand or any other command. Enter alone asks player by player. With no arguments
    it offers to resume, or asks which game, who is playing, the stake and any house rules.

    \b
    Examples:
      rummy play
      rummy play british Ann Bob Cy Di --unit 10p
    """
    from scorekeeper.cli.prompt.play import play_at_table

    if game is not None:
        session.game = session.open(game).path
    terms = Terms(dealer, target, deals, unit, name, settings)
    return play_at_table(session, Setup(rules, players, terms))


@click.command()
@new_game_options
@options.json_option
@click.pass_obj
def new(
    session: Session,
    rules: str | None,
    players: tuple[str, ...],
    dealer: str | None,
    target: int | None,
    deals: int | None,
    unit: str | None,
    name: str | None,
    settings: tuple[str, ...],
    as_json: bool,
) -> None:
    """Start a game; with no arguments, the same again.

    Name the players in seat order. Ann+Cy is a partnership, whose members sit alternately.
    Commas, "and" and "vs" also part names and sides, and an amount of money is the stake.

    \b
    Examples:
      rummy new british Ann Bob Cy --unit 10p
      rummy new canasta Ann+Cy Bob+Di
      rummy new canasta Ann and Cy vs Bob and Di for 1p
    """
    terms = Terms(dealer, target, deals, unit, name, settings)
    show(Setup(rules, players, terms).start(session), as_json)
