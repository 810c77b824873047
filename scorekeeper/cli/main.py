"""The `rummy` command: finding the subcommand, and the one place where errors become messages."""

from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from keyword import iskeyword

import click

from scorekeeper.cli.output import complain
from scorekeeper.cli.session import Session
from scorekeeper.cli.streams import guard_streams, lost_output
from scorekeeper.errors import BadFile, RummyError, Unreadable
from scorekeeper.wording import did_you_mean

# Each heading of --help, and the module that each command is imported from when it is needed.
GROUPS = {
    "Keep score": {
        **dict.fromkeys(("play", "new"), "start"),
        **dict.fromkeys(("hand", "buy-in", "foul", "end"), "score"),
        "board": "board",
    },
    "Put things right": {
        **dict.fromkeys(
            ("undo", "redo", "amend", "adjust", "agree", "join", "leave", "dealer"), "correct"
        ),
        "rename": "tidy",
    },
    "Referee": dict.fromkeys(("check", "deadwood", "turn"), "referee"),
    "Print": dict.fromkeys(("standings", "sheet", "explain"), "report"),
    "Saved games": {
        **dict.fromkeys(("settle", "games", "resume", "stats"), "accounts"),
        **dict.fromkeys(("delete", "restore"), "tidy"),
        "import": "importing",
    },
    "House rules": {"rules": "house"},
}
COMMANDS = {name: module for group in GROUPS.values() for name, module in group.items()}
# The exit status after Ctrl-C.
INTERRUPTED = 130
# Commands that save nothing unless given --output. The lines of `play` each speak for themselves.
_LOOKS = (
    "check",
    "deadwood",
    "turn",
    "standings",
    "sheet",
    "explain",
    "settle",
    "games",
    "stats",
    "play",
    "board",
)
_LOOKS_AT_RULES = ("list", "show", "check", "diff", "schema")


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        name = command_name(cmd_name)
        if name is None:
            if not ctx.resilient_parsing:
                ctx.fail(f"No such command '{cmd_name}'.{did_you_mean(cmd_name, COMMANDS, 0.66)}")
            return None
        module = import_module(f"scorekeeper.cli.{COMMANDS[name]}")
        function = name.replace("-", "_")
        if iskeyword(function):
            function += "_"
        command: click.Command = getattr(module, function)
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for title, names in GROUPS.items():
            rows = []
            for name in names:
                if command := self.get_command(ctx, name):
                    rows.append((name, command.get_short_help_str(66)))
            with formatter.section(title):
                formatter.write_dl(rows)


def command_name(word: str) -> str | None:
    bare = word.lower().replace("-", "").replace("_", "")
    return next((name for name in COMMANDS if name.replace("-", "") == bare), None)


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="rummy-scorekeeper")
def rummy() -> None:
    """Keep score and referee for rummy games played with real cards.

    \b
    Example:
      rummy play
    """


def would_save(arguments: Sequence[str]) -> bool:
    """Whether these are meant to change something. A mistyped command may have been."""
    if not arguments or {"--help", "-h", "--version", "--dry-run"} & {*arguments}:
        return False
    if any(word.startswith(("--output", "-o")) for word in arguments):
        return True
    command = command_name(arguments[0])
    if command == "rules":
        return len(arguments) > 1 and arguments[1] not in _LOOKS_AT_RULES
    if command in ("dealer", "restore"):
        return len(arguments) > 1 and not arguments[1].startswith("--")
    return command not in _LOOKS


def _verify_text(arguments: Sequence[str]) -> None:
    """Python passes on bytes that are not UTF-8 as characters that cannot be encoded."""
    for word in arguments:
        try:
            word.encode()
        except UnicodeEncodeError:
            shown = word.encode(errors="replace").decode()[:60]
            raise Unreadable(f"{shown} is not UTF-8 text. Type or save it as UTF-8.") from None


def run_program(arguments: Sequence[str]) -> int:
    """Run a command from a shell. Output that is lost fails it only if it saved nothing."""
    guard_streams()
    session = Session()
    status = run(arguments, session)
    failure = lost_output()
    if failure is None:
        return status
    reason = f"Cannot write the output: {failure.strerror}."
    if session.saved:
        complain(BadFile(f"{reason} What you entered is saved."))
        return status
    complain(BadFile(reason))
    return status or BadFile.exit_status


def run(arguments: Sequence[str], session: Session) -> int:
    """Run one command, from a shell or from the prompt, and give its exit status."""
    from_prompt, game = session.at_prompt, session.game
    try:
        return _run(arguments, session)
    finally:
        if session.board and not from_prompt:
            session.board.stop()
        elif session.board and session.game not in (game, None):
            with suppress(RummyError):  # The command has said what is wrong with the game.
                session.board.table.follow(session.pad())


def _run(arguments: Sequence[str], session: Session) -> int:
    try:
        _verify_text(arguments)
        # Windows would otherwise have click expand names and notes as file patterns.
        status = rummy.main(
            arguments, "rummy", obj=session, standalone_mode=False, windows_expand_args=False
        )
    except RummyError as error:
        complain(error)
        return error.exit_status
    except OSError as error:
        complain(BadFile(f"Cannot use {error.filename or 'a file'}: {error.strerror}."))
        return BadFile.exit_status
    except click.exceptions.NoArgsIsHelpError as error:
        click.echo(error.format_message())
        return 0
    except click.ClickException as error:
        ctx = error.ctx if isinstance(error, click.UsageError) else None
        hint = f"\n`{ctx.command_path} --help` shows how." if ctx else ""
        complain(Unreadable(error.format_message() + hint))
        return error.exit_code
    except click.Abort:
        return INTERRUPTED
    if would_save(arguments):
        session.saved = True
    return int(status or 0)
