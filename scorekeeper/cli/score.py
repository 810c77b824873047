"""Commands for keeping score."""

import click

from scorekeeper.cli import options
from scorekeeper.cli.options import NEGATIVES, game_command, joined, words_argument
from scorekeeper.cli.output import show
from scorekeeper.cli.session import Session
from scorekeeper.errors import Unreadable
from scorekeeper.scorer import score


@click.command(context_settings=NEGATIVES)
@words_argument("typed", "HAND")
@click.option("--before", type=int, metavar="N", help="Insert a missed hand before hand N.")
@options.allow_option
@options.strike_option
@game_command
def hand(
    session: Session,
    typed: tuple[str, ...],
    before: int | None,
    allow: str | None,
    strike: bool,
    game: str | None,
    as_json: bool,
) -> None:
    """Record a hand.

    Give one count a player in seat order, or for each player a name, any call, and a number or
    cards. Put quotes round a hand with brackets or semicolons.

    \b
    Examples:
      rummy hand 4 26 41
      rummy hand Ann out Bob K Q 7 Cy 10+10+4
      rummy hand "Ann knock [7S 8S 9S] [JC JD JH] AC 2D 3H 4H; Bob 23"
    """
    text = joined(typed)
    if before is None:
        report = score.record_hand(session.pad(game), text, allow)
    else:
        from scorekeeper.scorer.correct import insert_hand

        report = insert_hand(session.pad(game), before, text, allow, strike)
    show(report, as_json)


@click.command("buy-in")
@words_argument("player", "PLAYER")
@game_command
def buy_in(session: Session, player: tuple[str, ...], game: str | None, as_json: bool) -> None:
    """Bring back a player who has just gone out.

    \b
    Example:
      rummy buy-in Cy
    """
    show(score.buy_in(session.pad(game), " ".join(player)), as_json)


@click.command()
@words_argument("player", "PLAYER")
@game_command
def foul(session: Session, player: tuple[str, ...], game: str | None, as_json: bool) -> None:
    """Record a mistaken claim.

    \b
    Example:
      rummy foul Bob
    """
    show(score.foul(session.pad(game), " ".join(player)), as_json)


@click.command()
@words_argument("shares", "[PLAYER=SHARE]...", required=False)
@click.option("--split", is_flag=True, help="Share the pool among those still in.")
@game_command
def end(
    session: Session, shares: tuple[str, ...], split: bool, game: str | None, as_json: bool
) -> None:
    """Finish here: the best score still in wins.

    A split is equal, or in the proportions given.

    \b
    Examples:
      rummy end --split
      rummy end --split Ann=200 Bob=100
    """
    if not shares:
        report = score.end(session.pad(game), split)
    elif split:
        report = score.end_with_shares(session.pad(game), " ".join(shares))
    else:
        raise Unreadable("Type `end` alone or, to share the pool, `end --split NAME=SHARE ...`.")
    show(report, as_json)
