"""Every acknowledged entry survives, and a damaged file is never overwritten."""

import errno
import json
import re
import shutil
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from scorekeeper.errors import BadFile
from scorekeeper.ledger.ledger import Ledger, read_game
from tests.support import ROOT, in_a_process

FIXTURES = ROOT / "tests" / "saved"


@pytest.fixture
def game(rummy):
    rummy("new knock Ann Bob", "hand Ann knock 5 Bob 41")
    return rummy


def test_many_writers_at_once_lose_nothing(game):
    def write(writer):
        lines = f"adjust Ann {10**writer}\n".encode() * 5
        return in_a_process("play", input=lines).stdout.count(b"is adjusted")

    with ThreadPoolExecutor(6) as pool:
        assert list(pool.map(write, range(6))) == [5] * 6
    assert game.scores[0] == 555_555 + 36


def test_games_started_at_once_each_get_a_name(rummy):
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda _: in_a_process("new", "gin", "Ann", "Bob"), range(4)))
    assert len(rummy.json("games")["games"]) == 4


STEPS = {
    "taking the lock": ("scorekeeper.ledger.ledger.text_of", 1),
    "opening the draft": ("pathlib.Path.chmod", 1),
    "writing the draft": ("os.fsync", 1),
    "syncing the draft": ("pathlib.Path.replace", 1),
    "renaming the draft": ("scorekeeper.files._sync_folder", 2),
    "syncing the folder": ("click.echo", 2),
}


@pytest.mark.parametrize("after", STEPS)
def test_a_writer_killed_at_any_step_leaves_the_old_game_or_the_new(game, after):
    target, hands = STEPS[after]
    die = f"import os, unittest.mock as m; m.patch({target!r}, lambda *a, **k: os._exit(9)).start()"
    assert in_a_process("hand", "Bob knock 1 Ann 2", before=die).returncode == 9
    assert game.json()["hands"] == hands
    game("hand Bob knock 1 Ann 2")
    assert (game.json()["hands"], len(game.json("games")["games"])) == (hands + 1, 1)


@pytest.mark.skipif(sys.platform == "win32", reason="needs a limit on file size")
def test_a_full_disk_is_reported_and_costs_nothing(game):
    before = game.files()
    full = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))"
    done = in_a_process(
        "hand", "Bob knock 1 Ann 2", before=full, env={"PYTHONDONTWRITEBYTECODE": "1"}
    )
    assert (done.returncode, done.stdout, game.files()) == (2, b"", before)
    assert b"Nothing was changed" in done.stderr


@pytest.mark.parametrize("step", ["locket.lock_file", "os.fsync", "pathlib.Path.replace"])
def test_a_read_only_folder_can_be_read_and_refuses_writes(game, monkeypatch, step):
    # Simulated, because the tests may run as root, whom no permission stops.
    def refuse(*_, **__):
        raise OSError(errno.EROFS, "Read-only file system")

    with monkeypatch.context() as patch:
        patch.setattr(step, refuse)
        assert "Read-only" in game.refused("undo", status=2)
        assert game.scores == [36, -36]


def test_a_rename_that_windows_refuses_for_a_moment_is_tried_again(game, monkeypatch):
    refusals, replace = [PermissionError(), PermissionError()], Path.replace

    def busy(draft, target):
        if refusals:
            raise refusals.pop()
        return replace(draft, target)

    monkeypatch.setattr(Path, "replace", busy)
    game("undo")
    assert (refusals, game.scores) == ([], [0, 0])


def test_a_file_cut_anywhere_is_damaged_or_holds_only_whole_entries(game):
    game("adjust Ann 12 --note why")
    text, path = game.game_file.read_text("utf-8"), game.game_file
    whole = Ledger.open(path).journal.entries
    for length in range(len(text)):
        try:
            entries = read_game(path, text[:length]).journal.entries
        except BadFile:
            continue
        assert entries == whole[: len(entries)]


@pytest.mark.parametrize(
    ("old", "new", "says"),
    [
        ("format = 2", "format = 3", "newer release"),
        ("count = 41", "count = 'lots'", "line"),
        ("count = 41", "cuont = 41", "cuont"),
        ('name = "Bob"', 'name = "Rob"', "Rob is not one of the players"),
        ('name = "Bob"', 'name = "Ann"', "twice"),
        ('call = "knock"', 'call = "zap"', "zap"),
        ("id = 2", "id = 1", "does not come after"),
        ('type = "start"', 'type = "redo"', "nothing to redo"),
        ("undercut = 10", "undercut = 'x'", "scoring.undercut"),
        ("cap = false", "cap = nan", "scoring.cap"),
        ("[[entry]]", "[[entry", "line"),
    ],
)
def test_a_damaged_file_is_reported_with_its_place_and_left_alone(game, old, new, says):
    game.game_file.write_text(game.game_file.read_text("utf-8").replace(old, new), "utf-8")
    for line in ("standings", "hand Bob knock 1 Ann 2", "undo"):
        said = game.refused(line, status=2)
        assert says in said
        assert game.game_file.name in said


def test_one_damaged_game_hides_no_other(game):
    game.write("home/games/torn.toml", "format = 1\nplay")
    for line in ("games", "stats"):
        outcome = game.attempt(line)
        assert (outcome.status, "Ann" in outcome.out, "torn.toml" in outcome.err) == (0, True, True)


def test_a_game_saved_by_another_editor_keeps_its_comments_and_line_ends(game):
    text = game.game_file.read_text("utf-8").replace("\n", "\r\n") + "# Bob disputes this"
    moved = game.write("Jeu d'été.TOML", "\ufeff" + text)
    game(["hand", "Bob knock 1 Ann 7", "--game", str(moved)], ["resume", str(moved)])
    saved = moved.read_bytes().decode("utf-8-sig")
    assert (game.scores, saved.startswith(text)) == ([30, -30], True)
    assert "\n" not in saved.replace("\r\n", "")


def test_a_game_retyped_in_another_letter_case_is_the_same_game(game):
    shouted = re.sub(
        r'(?m)^\w+ =|= "\w+"', lambda m: m[0].upper(), game.game_file.read_text("utf-8")
    )
    game.game_file.write_text(shouted, "utf-8")
    assert game.scores == [36, -36]


def test_editing_or_deleting_house_rules_never_changes_an_old_game(rummy):
    path = rummy.write("ours.toml", 'extends = "gin"\ncalls.gin.bonus = 40')
    rummy("new ours.toml Ann Bob")
    path.unlink()
    rummy("hand Ann gin Bob 2", "rules show", "rules new again --from-game")
    assert rummy.scores == [42, 0]


def test_a_terminal_without_suit_symbols_gets_letters(rummy):
    for encoding in ("ascii", "cp1252"):
        done = in_a_process("check", "7S", "8S", "9S", env={"PYTHONIOENCODING": encoding})
        assert b"[7S 8S 9S]" in done.stdout


@pytest.mark.parametrize(
    "path", sorted(FIXTURES.glob("format-*/games/*.toml")), ids=lambda path: path.stem
)
def test_a_game_saved_by_any_release_opens_with_the_same_standings(rummy, path):
    shutil.copy(path, rummy.folder)
    expected = json.loads(path.with_suffix(".json").read_text("utf-8"))
    found = rummy.json(f"standings --game {path.name}")
    for player in found["players"]:
        for added in player.keys() - expected["players"][0].keys():
            del player[added]
    assert {key: found[key] for key in expected} == expected
    rummy(f"undo --game {path.name}", f"sheet --game {path.name}")


def test_a_house_file_saved_by_any_release_gives_the_same_rules(rummy):
    shutil.copy(FIXTURES / "format-1" / "rules" / "grans.toml", rummy.folder)
    rummy("new grans.toml Ann Bob Cy Di Ed", "hand Ann Q-AH 5x3 Bob left QS 2 Cy 60 Di 9 Ed 10")
    assert (rummy.scores, rummy.json()["pool"]) == ([0, 42, 60, 9, 10], 16)
