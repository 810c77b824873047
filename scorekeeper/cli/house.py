"""Commands for house rules."""

import tempfile
from pathlib import Path

import click

from scorekeeper.cli import options
from scorekeeper.cli.options import Session, complete_rules, json_option
from scorekeeper.cli.output import chosen_format, complain, publish, show
from scorekeeper.errors import BadFile, Missing, RummyError
from scorekeeper.files import decoded
from scorekeeper.reports.document import Heading, Report, Table, TableRow, Text
from scorekeeper.reports.rulebook import difference_table, rule_sheet
from scorekeeper.rules import editing, library
from scorekeeper.rules.consistency import verify_ruleset
from scorekeeper.rules.json_schema import json_schema
from scorekeeper.rules.keys import read_settings
from scorekeeper.rules.ruleset import Ruleset, common_rules

name_argument = click.argument("name", metavar="RULES", shell_complete=complete_rules)
optional_name = click.argument(
    "name", metavar="[RULES]", required=False, shell_complete=complete_rules
)


@click.group()
def rules() -> None:
    """List, show, make and change rule files.

    \b
    Example:
      rummy rules new friday --from british
    """


@rules.command("list")
@json_option
def list_rules(as_json: bool) -> None:
    """List the bundled games and your house rules.

    \b
    Example:
      rummy rules list
    """
    found = []
    for name, path in (*library.bundled_files().items(), *library.house_files().items()):
        try:
            base = library.load_file(path).base
        except RummyError as error:
            complain(error)
            continue
        least, most = base.players.min, base.players.max
        found.append(
            {
                "name": name,
                "title": base.title,
                "players": f"{least}-{most}" if least < most else str(least),
                "aliases": library.aliases(path),
                "bundled": library.is_bundled(path),
            }
        )
    rows = [
        TableRow(
            [
                str(each["name"]),
                f"{each['title']}{'' if each['bundled'] else ' (house)'}",
                str(each["players"]),
            ]
        )
        for each in found
    ]
    show(Report([Table(["Name", "Game", "Players"], rows)], {"rules": found}), as_json)


def _game_rules(session: Session, game: str | None) -> tuple[Ruleset, Path | None]:
    """A game's own rules, and the file that they came from if it still loads."""
    ruleset = session.open(game).game.ruleset
    try:
        path = library.find(ruleset.name)
        library.load_file(path)
    except RummyError:
        return ruleset, None
    return ruleset, path


@rules.command("show")
@optional_name
@options.format_options()
@options.game_command
def show_rules(
    session: Session,
    name: str | None,
    form: str | None,
    output: Path | None,
    game: str | None,
    as_json: bool,
) -> None:
    """Explain a game in plain sentences; by default, the current one.

    \b
    Example:
      rummy rules show friday --output friday.html
    """
    if name is None:
        ruleset, path = _game_rules(session, game)
    else:
        ruleset = library.load_file(path := library.find(name))
    ancestor = path if path is None or library.is_bundled(path) else library.bundled_ancestor(path)
    report = rule_sheet(ruleset, library.load_file(ancestor) if ancestor else None)
    publish(report, chosen_format(form, output, as_json), output)


@rules.command("new")
@click.argument("name")
@click.option(
    "--from",
    "parent",
    metavar="RULES",
    shell_complete=complete_rules,
    help="The rules to start from.",
)
@click.option("--from-game", is_flag=True, help="Start from a game's rules, as agreed so far.")
@options.game_command
def new_rules(
    session: Session,
    name: str,
    parent: str | None,
    from_game: bool,
    game: str | None,
    as_json: bool,
) -> None:
    """Start a file of house rules.

    \b
    Example:
      rummy rules new friday --from british
    """
    if from_game == (parent is not None):
        raise Missing("Say what to start from: either --from RULES or --from-game.")
    if parent is None:
        ruleset, source = _game_rules(session, game)
    else:
        ruleset = library.load_file(source := library.find(parent))
    path = editing.create(name, ruleset, source)
    blocks = [
        Text(f"Made {path}"),
        Text(f"Change it with `rummy rules set {path.stem} KEY=VALUE`, or `rules edit`."),
    ]
    show(Report([*blocks], {"name": path.stem, "path": str(path)}), as_json, wrap_pipes=False)


def _show_changed(path: Path, ruleset: Ruleset, as_json: bool = False) -> None:
    parent = library.parent_of(path)
    report = difference_table(ruleset, library.load_file(parent) if parent else common_rules())
    show(
        Report(
            [
                Heading(f"Saved {path.stem}. Games already started keep their rules."),
                *report.blocks,
            ],
            report.data,
        ),
        as_json,
    )


@rules.command("set")
@name_argument
@click.argument(
    "settings",
    nargs=-1,
    required=True,
    metavar="KEY=VALUE...",
    shell_complete=options.complete_settings,
)
@json_option
def set_rules(name: str, settings: tuple[str, ...], as_json: bool) -> None:
    """Change keys in house rules, keeping every comment.

    \b
    Example:
      rummy rules set friday melds.ace=either buy_in.max=1
    """
    path = editing.house_file(name)
    _show_changed(path, editing.set_keys(path, read_settings(settings)), as_json)


@rules.command("unset")
@name_argument
@click.argument(
    "keys", nargs=-1, required=True, metavar="KEY...", shell_complete=options.complete_keys
)
@json_option
def unset_rules(name: str, keys: tuple[str, ...], as_json: bool) -> None:
    """Go back to the inherited value of a key.

    \b
    Example:
      rummy rules unset friday melds.ace
    """
    path = editing.house_file(name)
    _show_changed(path, editing.unset_keys(path, list(keys)), as_json)


@rules.command("edit")
@name_argument
def edit_rules(name: str) -> None:
    """Open house rules in your editor, and check them before saving.

    \b
    Example:
      rummy rules edit friday
    """
    path = editing.house_file(name)
    original = library.read_text(path)
    # Bytes, so that an edit saved in the wrong encoding can still be gone back to.
    content = original.encode()

    def edited(current: str) -> str:
        if current != original:
            raise BadFile(f"{path} was changed by something else while you were editing it.")
        return decoded(content, path)

    while True:
        try:
            content = click.edit(content, extension=".toml", require_save=False) or b""
            _show_changed(path, editing.rewrite(path, edited))
            return
        except click.ClickException:  # The editor itself failed.
            if content == original.encode():
                raise
        except RummyError as error:
            complain(error)
            if _confirmed("Go back to your edit?"):
                continue
        with tempfile.NamedTemporaryFile(
            "wb", prefix=f"{path.stem}-", suffix=".toml", delete=False
        ) as draft:
            draft.write(content)
        raise BadFile(f"{path.stem} is unchanged. Your edit is kept in {draft.name}")


def _confirmed(question: str) -> bool:
    try:
        return click.confirm(question, default=True, err=True)
    except click.Abort:
        return False


@rules.command("check")
@optional_name
@json_option
def check_rules(name: str | None, as_json: bool) -> None:
    """Check a rule file; by default, all your house rules.

    \b
    Example:
      rummy rules check ours.toml
    """
    paths = [*library.house_files().values()] if name is None else [library.find(name)]
    for path in paths:
        verify_ruleset(library.load_file(path))
    blocks = [Text(f"{path} is sound.", "good") for path in paths] or [
        Text("There are no house rules yet.")
    ]
    show(
        Report([*blocks], {"valid": True, "files": [str(path) for path in paths]}),
        as_json,
        wrap_pipes=False,
    )


@rules.command("diff")
@name_argument
@click.argument("other", metavar="[OTHER]", required=False, shell_complete=complete_rules)
@json_option
def diff_rules(name: str, other: str | None, as_json: bool) -> None:
    """Show the keys that differ; by default, from the rules it extends.

    \b
    Example:
      rummy rules diff gin-classic gin
    """
    ours = library.load_file(path := library.find(name))
    theirs = library.parent_of(path) if other is None else library.find(other)
    show(difference_table(ours, library.load_file(theirs) if theirs else common_rules()), as_json)


@rules.command("schema")
@json_option
def schema(as_json: bool) -> None:
    """Print a JSON Schema of rule files, for your editor.

    \b
    Example:
      rummy rules schema > rummy.schema.json
    """
    show(Report([], json_schema()), as_json=True)
