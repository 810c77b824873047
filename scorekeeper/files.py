"""Where things are kept, and how a file is read and safely replaced."""

import os
import re
import sys
import time
import unicodedata
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import click
import rtoml

from scorekeeper.errors import BadFile, Unreadable

LOCK_SECONDS = 30
# Python sets aside all the room that a read may need, which is slow over a thousand small files.
_USUAL_BYTES = 64_000
RENAME_WAITS = (0.01, 0.05, 0.2, 0.5, 1)


def home() -> Path:
    return Path(os.environ.get("RUMMY_HOME") or click.get_app_dir("rummy")).expanduser()


def current_pointer() -> Path:
    """The file that names the current game."""
    return home() / "current"


def match_key(name: str) -> str:
    """A name as it is matched: file systems differ over letter case and how accents are stored."""
    return unicodedata.normalize("NFC", name).casefold()


def toml_files(folder: Path) -> dict[str, Path]:
    if not folder.is_dir():
        return {}
    found = {}
    for path in sorted(folder.iterdir(), key=lambda path: path.stem):
        if path.suffix.lower() == ".toml" and not path.name.startswith("."):
            found[match_key(path.stem)] = path
    return found


def is_path(text: str) -> bool:
    return text.lower().endswith(".toml") or "/" in text or "\\" in text


def typed_path(text: str) -> Path:
    if not text.isprintable():
        raise Unreadable("A path cannot hold control characters.")
    return Path(os.path.expanduser(text))  # noqa: PTH111 - pathlib's raises on an unknown ~user.


def file_name(name: str) -> str:
    """The file for a game or house rules called `name`, if Windows too could hold it."""
    stem = name[:-5] if name.lower().endswith(".toml") else name
    unsafe = r'[/\\<>:"|?*]|^[. -]|[. ]$|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)'
    if not 0 < len(stem.encode(errors="replace")) <= 120 or not stem.isprintable():
        raise Unreadable("A name is 1 to 120 printable characters, such as friday.")
    if re.search(unsafe, stem, re.IGNORECASE):
        raise Unreadable(f"{name} cannot name a file. Use letters, digits, spaces and hyphens.")
    return f"{stem}.toml"


def read_text(path: Path, max_bytes: int) -> str:
    try:
        with path.open("rb") as file:
            content = file.read(_USUAL_BYTES)
            if len(content) == _USUAL_BYTES:
                content += file.read(max_bytes)
    except OSError as error:
        raise BadFile(f"Cannot read {path}: {error.strerror}.") from None
    if len(content) > max_bytes:
        raise BadFile(f"{path} is too large: the limit is {max_bytes:,} bytes.")
    return decoded(content, path)


def decoded(content: bytes, path: Path) -> str:
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise BadFile(f"{path} is not UTF-8 text at line {line}. Save it as UTF-8.") from None


def parse_toml(text: str, source: object) -> dict[str, Any]:
    try:
        return rtoml.loads(text)
    except rtoml.TomlParsingError as error:
        raise BadFile(f"{source} is not valid TOML: {error}.") from None


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Keep other writers away from `path`. The system frees the lock if the holder dies."""
    import locket  # Not filelock, whose import alone takes a third as long as starting Python.

    real = path.resolve()
    try:
        real.parent.mkdir(parents=True, exist_ok=True)
        with locket.lock_file(real.with_name(f".{real.name}.lock"), timeout=LOCK_SECONDS):
            yield
    except locket.LockError:
        raise BadFile(f"Something else is still writing {path}. Try again.") from None
    except OSError as error:
        raise BadFile(f"Cannot write {path}: {error.strerror}. Nothing was changed.") from None


def replace_text(path: Path, text: str) -> None:
    """Swap in a file's new text whole or not at all. The caller holds `locked(path)`."""
    path = path.resolve()  # Renaming onto a link would cut it off from its target.
    _swap_in(path, text)
    _sync_folder(path.parent)


def create_all(texts: Mapping[Path, str]) -> None:
    """Write new files, each whole or not at all, waiting for each folder only once."""
    for path, text in texts.items():
        _swap_in(path, text)
    for folder in {path.parent for path in texts}:
        _sync_folder(folder)


def _swap_in(path: Path, text: str) -> None:
    draft = path.with_name(f".{path.name}.tmp")
    try:
        with draft.open("wb") as file:
            if path.exists():
                path.open("ab").close()  # A rename would ignore the file being read-only.
                draft.chmod(path.stat().st_mode)
            file.write(text.encode())
            file.flush()
            _sync(file.fileno())
        _rename(draft, path)
    except BaseException:
        draft.unlink(missing_ok=True)
        raise


def _sync_folder(folder: Path) -> None:
    """A rename must reach the disk too. Windows and some shares cannot sync a folder."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def _sync(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":  # There, fsync stops at the drive's own cache.
        import fcntl

        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)


def _rename(draft: Path, path: Path) -> None:
    """Windows refuses while a reader or a virus scanner has the file open for a moment."""
    for seconds in RENAME_WAITS:
        try:
            draft.replace(path)
            return
        except PermissionError:
            time.sleep(seconds)
    draft.replace(path)
