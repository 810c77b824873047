"""Commands for putting things right."""

import click

from scorekeeper.cli import options
from scorekeeper.cli.options import NEGATIVES, POINTS, Session, game_command, joined, words_argument
from scorekeeper.cli.output import show
from scorekeeper.cli.score import record_event
from scorekeeper.errors import Unreadable
from scorekeeper.ledger import actions
from scorekeeper.ledger.ledger import Ledger, record
from scorekeeper.reports.document import Text
from scorekeeper.reports.events import after_amendment, describe, with_standings
from scorekeeper.scoring.entries import Amend, Leave, Redo, Undo


def _last_done(ledger: Ledger) -> str:
    entry = ledger.history.done[-1]
    if isinstance(entry.action, Amend):
        hand = entry.action.hand
        return f"The amendment: {hand.typed}" if hand else "The deletion of a hand."
    rows = [row for row in ledger.game.rows if row.id == entry.id and not row.implied]
    return describe(rows[-1]) if rows else "An entry that had no effect."


@click.command()
@game_command
def undo(session: Session, game: str | None, as_json: bool) -> None:
    """Take back the last entry, whatever it was.

    \b
    Example:
      rummy undo
    """
    was, now = record(session.path(game), lambda _: Undo())
    show(with_standings([Text(f"Undone. {_last_done(was)}")], now.game), as_json)


@click.command()
@game_command
def redo(session: Session, game: str | None, as_json: bool) -> None:
    """Put back what undo took.

    \b
    Example:
      rummy redo
    """
    _, now = record(session.path(game), lambda _: Redo())
    show(with_standings([Text(f"Redone. {_last_done(now)}")], now.game), as_json)


@click.command(context_settings=NEGATIVES)
@click.argument("number", type=int, metavar="N")
@words_argument("entry", "[ENTRY]", required=False)
@click.option("--delete", is_flag=True, help="Remove the hand.")
@options.strike_option
@options.allow_option
@game_command
def amend(
    session: Session,
    number: int,
    entry: tuple[str, ...],
    delete: bool,
    strike: bool,
    allow: str | None,
    game: str | None,
    as_json: bool,
) -> None:
    """Correct hand N, and work everything after it out again.

    The clauses you give replace the old ones; the rest are kept.

    \b
    Examples:
      rummy amend 2 Cy 14
      rummy amend 3 --delete
    """
    text = joined(entry)
    if bool(text) == delete:
        raise Unreadable(f"Give either the correction, as in `amend {number} Cy 14`, or --delete.")
    was, now = record(
        session.path(game), lambda now: actions.amend(now, number, text or None, allow, strike)
    )
    said = f"Hand {number} is {'deleted' if delete else 'amended'}."
    show(after_amendment(said, None if delete else now.hand(number), was.game, now.game), as_json)


@click.command(context_settings=NEGATIVES)
@words_argument("player", "PLAYER")
@click.argument("points")
@click.option("--note", help="Why, for the score sheet.")
@game_command
def adjust(
    session: Session,
    player: tuple[str, ...],
    points: str,
    note: str | None,
    game: str | None,
    as_json: bool,
) -> None:
    """Add to or take from a score, by agreement.

    \b
    Example:
      rummy adjust Cy -15 --note "dealt a card short"
    """
    joined([*player, points])
    amount = POINTS(points.replace("−", "-").replace("–", "-"))
    record_event(
        session, game, as_json, lambda now: actions.adjust(now, " ".join(player), amount, note)
    )


@click.command()
@click.argument(
    "settings",
    nargs=-1,
    required=True,
    metavar="KEY=VALUE...",
    shell_complete=options.complete_settings,
)
@game_command
def agree(session: Session, settings: tuple[str, ...], game: str | None, as_json: bool) -> None:
    """Change a rule from the next hand on.

    \b
    Example:
      rummy agree game.target=150
    """
    record_event(session, game, as_json, lambda now: actions.agree(now, settings))


@click.command()
@click.argument("player", nargs=-1, required=True, metavar="PLAYER")
@click.option(
    "--after",
    metavar="NAME",
    shell_complete=options.complete_players,
    help="Whose left they sit on. Default: the last seat.",
)
@click.option("--score", type=POINTS, metavar="N", help="Default: the buy-in score, or 0.")
@game_command
def join(
    session: Session,
    player: tuple[str, ...],
    after: str | None,
    score: int | None,
    game: str | None,
    as_json: bool,
) -> None:
    """Seat a latecomer, who pays the stake.

    \b
    Example:
      rummy join Di --after Ann
    """
    record_event(
        session, game, as_json, lambda now: actions.join(now, " ".join(player), after, score)
    )


@click.command()
@words_argument("player", "PLAYER")
@game_command
def leave(session: Session, player: tuple[str, ...], game: str | None, as_json: bool) -> None:
    """Let a player go. They keep their score and forfeit their stake.

    \b
    Example:
      rummy leave Bob
    """
    record_event(
        session, game, as_json, lambda now: actions.by_player(now, Leave, " ".join(player))
    )
