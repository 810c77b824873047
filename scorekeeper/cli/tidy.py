"""Commands for tidying up: a player's name, and games that should not count."""

import click

from scorekeeper.cli import options
from scorekeeper.cli.options import game_command, json_option, words_argument
from scorekeeper.cli.output import show
from scorekeeper.cli.session import Session
from scorekeeper.errors import Ambiguous
from scorekeeper.scorer import aside
from scorekeeper.scorer.rename import in_all_games, in_one_game, take_over


@click.command()
@words_argument("names", "OLD NEW")
@click.option("--all-games", is_flag=True, help="In every saved game. This joins two spellings.")
@click.option("--takes-over", is_flag=True, help="NEW is someone else, who takes OLD's seat now.")
@game_command
def rename(
    session: Session,
    names: tuple[str, ...],
    all_games: bool,
    takes_over: bool,
    game: str | None,
    as_json: bool,
) -> None:
    """Change a player's name, in this game or in all.

    \b
    Examples:
      rummy rename Mary Ann to Marian
      rummy rename Katherine Catherine --all-games
      rummy rename Lou to Amy --takes-over
    """
    if takes_over and all_games:
        raise Ambiguous("A seat is taken over in one game. Leave out --all-games.")
    if takes_over:
        show(take_over(session.pad(game), names), as_json)
    elif not all_games:
        show(in_one_game(session.pad(game), names), as_json)
    elif game is None:
        show(in_all_games(names, session.find()), as_json)
    else:
        raise Ambiguous("Give either --game or --all-games.")


@click.command()
@options.game_argument
@json_option
@click.pass_obj
def delete(session: Session, name: tuple[str, ...], as_json: bool) -> None:
    """Put a game aside, so that it no longer counts.

    Give its whole name. Nothing is destroyed: `restore` brings it back.

    \b
    Example:
      rummy delete friday
    """
    report = aside.delete(" ".join(name), session.find())
    if session.game and not session.game.exists():
        session.game = None
    show(report, as_json)


@click.command()
@click.argument("name", nargs=-1, metavar="[GAME]")
@json_option
def restore(name: tuple[str, ...], as_json: bool) -> None:
    """Bring back a deleted game, or list them.

    \b
    Examples:
      rummy restore
      rummy restore friday
    """
    if name:
        show(aside.restore(" ".join(name)), as_json)
    else:
        show(aside.deleted_games(), as_json)
