"""Where games are saved, what they are called, and which is the current one."""

from collections.abc import Iterable
from contextlib import AbstractContextManager
from datetime import date
from pathlib import Path

from scorekeeper import files
from scorekeeper.errors import Ambiguous, Illegal, Unreadable
from scorekeeper.wording import did_you_mean, listing

# Of the games that a name could mean.
_MOST_NAMED = 5


def games_folder() -> Path:
    return files.home() / "games"


def saved_games() -> dict[str, Path]:
    return files.toml_files(games_folder())


def deleted_folder() -> Path:
    return files.home() / "deleted"


def deleted_games() -> list[Path]:
    """The games put aside, the latest first. Each keeps its name, in a numbered folder."""
    paths: list[Path] = []
    for number in sorted(_deletions(), reverse=True):
        paths += files.toml_files(deleted_folder() / str(number)).values()
    return paths


def new_deletion_folder() -> Path:
    """The caller holds `naming()`."""
    folder = deleted_folder() / str(max(_deletions(), default=0) + 1)
    folder.mkdir(parents=True)
    return folder


def _deletions() -> list[int]:
    return [int(path.name) for path in deleted_folder().glob("*") if path.name.isdecimal()]


def find_game(name: str) -> Path:
    """The game with this name or path, or the only one whose name holds this text."""
    saved, word = saved_games(), files.match_key(name).removesuffix(".toml")
    if files.is_path(name) and (files.typed_path(name).exists() or word not in saved):
        return files.typed_path(name).absolute()
    if word in saved:
        return saved[word]
    close = [path for key, path in saved.items() if word and word in key]
    if len(close) > 1:
        names = [path.stem for path in close[:_MOST_NAMED]]
        if len(close) > _MOST_NAMED:
            names.append("others")
        raise Ambiguous(f"{name} could be {listing(names, 'or')}. Give the whole name.")
    if not close:
        hint = did_you_mean(name, saved)
        raise Unreadable(f"There is no game called {name}.{hint} `rummy games` lists them.")
    return close[0]


def current_game() -> Path | None:
    if not files.current_pointer().is_file():
        return None
    name = files.read_text(files.current_pointer(), 10_000).strip("\r\n")
    path = games_folder() / name
    return path if name.isprintable() and path.is_file() else None


def make_current(path: Path) -> None:
    # A bare name keeps working when the whole home folder is moved.
    name = path.name if path.parent == games_folder() else str(path)
    with files.locked(files.current_pointer()):
        files.replace_text(files.current_pointer(), name + "\n")


def save_new(text: str, name: str | None, rules_name: str) -> Path:
    """Save a new game under a name that no other has, and make it the current one."""
    wanted = files.file_name(usual_name(date.today(), rules_name) if name is None else name)
    with naming():
        path = free_path(Path(wanted).stem, saved_games())
        if name is not None and path.name != wanted:
            raise Illegal(
                f"There is already a game called {name}. Choose another name, or resume it."
            )
        files.replace_text(path, text)
    make_current(path)
    return path


def save_all(named_texts: Iterable[tuple[str, str]]) -> list[Path]:
    """Save new games, all or none. A name that is taken gains a number. None is made current."""
    games = [(Path(files.file_name(name)).stem, text) for name, text in named_texts]
    with naming():
        names = FreeNames(saved_games())
        texts = {games_folder() / f"{names.take(name)}.toml": text for name, text in games}
        try:
            files.create_all(texts)
        except BaseException:  # Ctrl-C too.
            for path in texts:
                path.unlink(missing_ok=True)
            raise
    return list(texts)


def usual_name(day: date, rules_name: str) -> str:
    return f"{day}-{''.join(c for c in rules_name if c.isalnum() or c == '-')[:60]}"


def naming() -> AbstractContextManager[None]:
    """Held from finding a name free until a game has it."""
    return files.locked(games_folder() / "new")


class FreeNames:
    """Hands out names that no game has, adding a number where it must."""

    def __init__(self, taken: Iterable[str]) -> None:
        self._taken = set(taken)
        # So that five hundred games of one name do not each count up from the start.
        self._last_number: dict[str, int] = {}

    def take(self, name: str) -> str:
        free, number = name, self._last_number.get(name, 1)
        while files.match_key(free) in self._taken:
            number += 1
            free = f"{name}-{number}"
        self._taken.add(files.match_key(free))
        self._last_number[name] = number
        return free


def free_path(name: str, taken: Iterable[str]) -> Path:
    return games_folder() / f"{FreeNames(taken).take(name)}.toml"
