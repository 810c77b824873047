"""Finding rule files by name, alias or path, and loading them with all that they extend."""

import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

from scorekeeper import files, limits, rulesets
from scorekeeper.errors import Ambiguous, BadFile, RummyError, Unreadable
from scorekeeper.rules.nested import Data
from scorekeeper.rules.ruleset import Ruleset, built_on, common_rules
from scorekeeper.rules.schema import Rules
from scorekeeper.rules.spec import plain_name
from scorekeeper.wording import did_you_mean, listing

# The alias of the rules that the referee uses when there is no game and none are named.
DEFAULT = "default"
# The keys that are about a file, and not rules of its game.
HEADING = ("extends", "aliases", "family")
# Where a game is listed if neither it nor anything that it extends names a family.
NO_FAMILY = "Other"
# Said round a game's name, as in "let's play the British one".
_IDLE = """
    the a an of one game version kind please thanks let lets s we re are were play playing it
    its i d like want to just ok some tonight in pairs partners teams with
"""
_IDLE_WORDS = frozenset(_IDLE.split())


class FileHead(NamedTuple):
    # The name or path of what the file extends, if anything.
    parent: str
    # Its other names, in their plain spelling.
    aliases: list[str]
    # Empty if it takes its parent's.
    family: str


@cache
def bundled_files() -> dict[str, Path]:
    # Not importlib.resources: importing it would cost a fifth of a whole `check`.
    return files.toml_files(Path(rulesets.__file__).parent)


def house_folder() -> Path:
    return files.home() / "rules"


def house_files() -> dict[str, Path]:
    return {plain_name(name): path for name, path in files.toml_files(house_folder()).items()}


def is_bundled(path: Path) -> bool:
    return path.resolve().parent == Path(rulesets.__file__).resolve().parent


def find(name: str, beside: Path | None = None) -> Path:
    """The file that a name, an alias or a path means. `beside` is the file that extends it."""
    if files.is_path(name):
        folder = beside.parent if beside else Path()
        path = folder / files.typed_path(name)
        if path.exists():
            return path
        return house_files().get(plain_name(name[: -len(".toml")]), path)
    word = plain_name(files.match_key(name))
    house = {}
    if not (beside and is_bundled(beside)):
        house = {key: path for key, path in house_files().items() if path != beside}
    known = bundled_files() | house
    # House rules come first, so that a game bundled later cannot displace a family's own.
    matches = named(word, house)
    if beside and word not in house:
        matches = [key for key in matches if not _builds_on(house[key], word, beside)]
    if not matches and (matches := named(word, bundled_files())):
        known = bundled_files()
    if not matches and beside is None:
        matches = _described(word, known)
    if len(matches) == 1:
        return known[matches[0]]
    if matches:
        raise Ambiguous(f"{name} could be {listing(matches, 'or')}. Name the one you play.")
    every_name = list(known)
    for path in known.values():
        every_name += aliases(path)
    hint = did_you_mean(word, every_name)
    name = name.rstrip(".")
    raise Unreadable(f"There are no rules called {name}.{hint} `rummy rules list` shows them all.")


def named(word: str, known: dict[str, Path]) -> list[str]:
    """The file of this name, or else all those with this alias."""
    if word in known:
        return [word]
    return [key for key, path in known.items() if word in aliases(path)]


def _builds_on(path: Path, word: str, child: Path) -> bool:
    """Whether a file is built on this child, or on the name that the child extends."""
    house = house_files()
    for _ in range(limits.EXTENDS_DEPTH):
        parent = plain_name(heading_of(path).parent).removesuffix(".toml")
        if parent in (word, plain_name(child.stem), *aliases(child)):
            return True
        if parent not in house or house[parent] == path:
            break
        path = house[parent]
    return False


def _described(said: str, known: dict[str, Path]) -> list[str]:
    """The games that some words pick out: a title, or a name with more of that game's words."""
    words = _telling_words(said)
    if not words:
        return []
    # For each game, the words of each of its names.
    names = {}
    for key, path in known.items():
        names[key] = [_telling_words(name) for name in (key, _title(path), *aliases(path)) if name]
    if exact := [key for key in known if words in names[key]]:
        return exact
    fitting = [key for key in known if words - {"rummy"} <= set().union(*names[key])]
    named_whole, begun = [], []
    for key in fitting:
        if any(name <= words for name in names[key] if name != {"rummy"}):
            named_whole.append(key)
        elif any(words <= name for name in names[key]):
            begun.append(key)
    if len(named_whole) == 1 and not begun:
        return named_whole
    return fitting if named_whole else []


def _telling_words(text: str) -> set[str]:
    return set(re.findall(r"[^\W_]+", plain_name(files.match_key(text)))) - _IDLE_WORDS


def _title(path: Path) -> str:
    try:
        return str(_split(read_text(path), path)[1].get("title", ""))
    except RummyError:
        return ""


def aliases(path: Path) -> list[str]:
    return heading_of(path).aliases


def heading_of(path: Path) -> FileHead:
    try:
        return _split(read_text(path), path)[0]
    except RummyError:  # One broken house file must not hide every other game.
        return FileHead("", [], "")


def family_of(path: Path) -> str:
    for _ in range(limits.EXTENDS_DEPTH):
        heading = heading_of(path)
        if heading.family or not heading.parent:
            return heading.family or NO_FAMILY
        try:
            path = find(heading.parent, path)
        except RummyError:
            break
    return NO_FAMILY


def families() -> dict[str, list[tuple[str, Path]]]:
    """Every game's name and file, by family. In each, house rules follow the bundled games."""
    spellings: dict[str, str] = {}
    found: dict[str, list[tuple[str, Path]]] = {}
    for name, path in (*sorted(bundled_files().items()), *sorted(house_files().items())):
        family = family_of(path)
        family = spellings.setdefault(plain_name(family), family)
        found.setdefault(family, []).append((name, path))
    in_order = sorted(found, key=lambda family: (family == NO_FAMILY, family.casefold()))
    return {family: found[family] for family in in_order}


def read_text(path: Path) -> str:
    return files.read_text(path, limits.RULE_FILE_BYTES)


def _split(text: str, path: Path) -> tuple[FileHead, Data]:
    """A file's heading, and its rules."""
    data = files.parse_toml(text, path)
    own = {key.lower(): data.pop(key) for key in [*data] if key.lower() in HEADING}
    try:
        return read_heading(own), data
    except Unreadable as error:
        raise BadFile(f"{path}: {error.reason}") from None


def read_heading(own: Data) -> FileHead:
    parent, names, family = own.get("extends", ""), own.get("aliases", []), own.get("family", "")
    if not isinstance(parent, str) or not parent.isprintable():
        raise Unreadable("extends needs the name of a game, in quotes.")
    if not isinstance(names, list) or not all(isinstance(name, str) for name in names):
        raise Unreadable('aliases needs a list of names, such as ["ours"].')
    if not isinstance(family, str) or not family.isprintable() or len(family) > limits.NAME_LENGTH:
        raise Unreadable("family needs a word or two, in quotes.")
    return FileHead(parent, [plain_name(name) for name in names], family.strip())


def parent_of(path: Path) -> Path | None:
    parent = _split(read_text(path), path)[0].parent
    return find(parent, path) if parent else None


def bundled_ancestor(path: Path) -> Path | None:
    """The bundled game that a house file, once loaded, turns out to be built on."""
    parent = parent_of(path)
    if parent is None or is_bundled(parent):
        return parent
    return bundled_ancestor(parent)


def load_file(path: Path, text: str | None = None) -> Ruleset:
    """The rules in a file, or the rules it would hold if it held `text`."""
    ruleset = _extended(path, read_text(path) if text is None else text, ())
    if not is_bundled(path):  # The tests verify those once, for everyone.
        from scorekeeper.rules.consistency import verify_ruleset

        try:
            verify_ruleset(ruleset)
        except RummyError as error:
            raise BadFile(f"{path}: {error.reason}") from None
    return ruleset


def _extended(path: Path, text: str, children: tuple[Path, ...]) -> Ruleset:
    if path.resolve() in children:
        raise BadFile(f"{path} extends itself. Point extends at another game.")
    if len(children) >= limits.EXTENDS_DEPTH:
        raise BadFile(f"{path}: extends may go at most {limits.EXTENDS_DEPTH} files deep.")
    heading, data = _split(text, path)
    try:
        parent = inherited(path, heading.parent, children)
        ruleset = built_on(parent, data, path.stem)
        if not is_bundled(path):
            from scorekeeper.rules.consistency import verify_new_names

            verify_new_names(ruleset, parent)
        return ruleset
    except (Unreadable, Ambiguous) as error:
        raise BadFile(f"{path}: {error.reason}") from None


def inherited(path: Path, parent: str, children: tuple[Path, ...] = ()) -> Ruleset:
    """The rules that a file starts from, if it extends this."""
    if not parent:
        return common_rules()
    found = find(parent, path)
    ruleset = _extended(found, read_text(found), (*children, path.resolve()))
    # A title is never inherited: house rules must not pass for the game they changed.
    return ruleset.changed({"title": ""})


def load_ruleset(name: str) -> Ruleset:
    return load_file(find(name))


def with_changes(ruleset: Ruleset, changes: Data) -> Ruleset:
    if not changes:
        return ruleset
    # Slow to import, and a bundled game as it comes has no need of it.
    from scorekeeper.rules.consistency import verify_new_names, verify_ruleset

    changed = ruleset.without_contracts(changes).changed(changes)
    verify_new_names(changed, ruleset)
    verify_ruleset(changed)
    return changed


def load_rules(name: str | Path, players: int | None = None, deal: int = 1) -> Rules:
    """The rules with this name, alias or path; for the fewest players unless told."""
    path = name if isinstance(name, Path) else find(name)
    return load_file(path).at(players, deal)


def bundled_calls() -> set[str]:
    """Every word that is a call in some bundled game."""
    calls: set[str] = set()
    for path in bundled_files().values():
        _, data = _split(read_text(path), path)
        calls.update(data.get("calls", {}))
    return calls
