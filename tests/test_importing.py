"""Imported games are saved whole, and each is counted once."""

from pathlib import Path

import pytest

from tests.support import BUNDLED

SEASON = "Date,Ann,Bob\n2026-04-23,80,40\n2026-04-23,20,35\n2026-04-30,25,75\n"
FIRST, SECOND = "2026-04-23-rummy-500", "2026-04-30-rummy-500"


def command(rummy, text, options="", file="old.csv"):
    rummy.write(file, text)
    return f"import {file} --rules rummy-500 {options}"


def bring(rummy, text, options="", file="old.csv"):
    games = rummy.json(command(rummy, text, options, file))["games"]
    return [game["status"] for game in games]


def scores(rummy, game):
    return {
        each["name"]: each["score"] for each in rummy.json(f"standings --game {game}")["players"]
    }


def saved(rummy):
    return sorted(path.stem for path in (rummy.home / "games").glob("*.toml"))


@pytest.mark.parametrize("rules", BUNDLED)
def test_any_rules_take_a_sheet_as_written_past_their_target_and_table(rummy, rules):
    rummy.write("old.csv", "Ann,Bob,Cy\n9000,0,-5\n" + "10,20,\n5,0,3\n" * 6)
    rummy(f"import old.csv --rules {rules} --name old")
    game = rummy.json("standings --game old")
    assert (game["hands"], game["over"]) == (13, True)
    finals = {player["name"]: player["final"] for player in game["players"]}
    assert finals == {"Ann": 9090, "Bob": 120, "Cy": 13}
    assert not any(player["units"] for player in game["players"])


def test_games_keep_their_dates_and_the_current_game_stays(rummy):
    rummy("new gin Ann Bob --name tonight")
    rummy(command(rummy, SEASON.lower()))
    assert rummy.game_file.stem == "tonight"
    assert scores(rummy, FIRST) == {"Ann": 100, "Bob": 75}
    assert "30 April 2026" in rummy(f"sheet --game {SECOND}")


def test_a_dry_run_says_what_it_would_do_and_saves_nothing(rummy):
    out = rummy(command(rummy, f"Fridays\n{SEASON}Total,125,150\n", "--dry-run --name club"))
    assert "row 1 (title); row 6 (totals)" in out
    assert "club-2 (30 April 2026, 1 hand): Ann 25, Bob 75" in out
    assert not rummy.home.exists()


def test_a_sheet_saved_another_way_is_skipped(rummy):
    bring(rummy, SEASON)
    again = "BOB;ann;Day\n40;80;23/4/26\n35;20;\n75;25;30/4/26\n"
    out = rummy(command(rummy, again, file="copy.txt"))
    assert "Skipped 2 games" in out
    assert FIRST in out
    assert saved(rummy) == [FIRST, SECOND]


def test_a_sheet_can_be_brought_in_again_as_it_grows(rummy):
    bring(rummy, SEASON)
    grown = f"{SEASON}2026-04-30,5,\n2026-05-07,25,75\n"
    assert bring(rummy, grown) == ["skipped", "grown", "new"]
    assert bring(rummy, grown) == ["skipped"] * 3
    assert scores(rummy, SECOND) == {"Ann": 30, "Bob": 75}
    assert rummy.json(f"standings --game {SECOND}")["over"]


def test_a_sheet_with_no_dates_grows_and_another_is_new(rummy):
    bring(rummy, "Ann,Bob\n50,20\n", "--name pad")
    assert bring(rummy, "Ann,Bob\n50,20\n5,0\n") == ["grown"]
    assert bring(rummy, "Ann,Bob\n7,9\n1,0\n", file="other.csv") == ["new"]
    assert scores(rummy, "pad") == {"Ann": 55, "Bob": 20}


def test_identical_games_all_count(rummy):
    twins = "Date,Game,Ann,Bob\n2026-04-23,1,9,8\n2026-04-23,2,9,8\n2026-04-30,1,9,8\n"
    assert bring(rummy, twins) == ["new"] * 3
    assert bring(rummy, twins) == ["skipped"] * 3
    assert bring(rummy, "Date,Ann,Bob\n2026-05-07,9,8\n", file="may.csv") == ["new"]


@pytest.mark.parametrize(
    "changed",
    [
        SEASON.replace("80", "85"),
        SEASON.replace("Ann,Bob", "Bob,Ann"),
        SEASON.replace("2026-04-23,20,35\n", ""),
        SEASON.replace("04-23", "04-22"),
        SEASON.replace("Bob", "Bob,Cy").replace("35", "35,10"),
    ],
)
def test_a_changed_game_is_never_counted_twice(rummy, changed):
    bring(rummy, SEASON)
    assert f"rummy delete {FIRST}" in rummy.refused(command(rummy, changed), 2)
    assert bring(rummy, changed, "--as-new")[0] == "new"


def test_a_game_corrected_here_is_still_known(rummy):
    bring(rummy, SEASON)
    rummy(f"amend 1 Ann 85 --game {FIRST}")
    assert bring(rummy, SEASON) == ["skipped"] * 2


def test_a_deleted_game_stays_deleted_and_can_be_replaced(rummy):
    bring(rummy, SEASON)
    rummy(f"delete {FIRST}")
    assert bring(rummy, SEASON) == ["deleted", "skipped"]
    assert bring(rummy, SEASON.replace("80", "85")) == ["new", "skipped"]
    assert scores(rummy, FIRST) == {"Ann": 105, "Bob": 75}


def test_a_renamed_player_is_followed_whichever_name_the_sheet_has(rummy):
    bring(rummy, SEASON)
    rummy("rename Ann Anne --all-games")
    assert bring(rummy, SEASON.replace("Ann", "Anne")) == ["skipped"] * 2
    grown = f"{SEASON}2026-04-30,5,1\n2026-05-07,3,4\n"
    assert bring(rummy, grown) == ["skipped", "grown", "new"]
    assert scores(rummy, SECOND) == {"Anne": 30, "Bob": 76}
    assert scores(rummy, "2026-05-07") == {"Anne": 3, "Bob": 4}
    longer = grown.replace("Ann", "Anne").replace("5,1\n", "5,1\n,2,2\n")
    assert bring(rummy, longer) == ["skipped", "grown", "skipped"]


def test_a_failed_write_leaves_every_game_as_it_was(rummy, monkeypatch):
    bring(rummy, SEASON)
    rename = Path.replace

    def full_disk(draft, path):
        if "05-14" in path.name:
            raise OSError(28, "No space left on device")
        rename(draft, path)

    monkeypatch.setattr(Path, "replace", full_disk)
    grown = f"{SEASON}2026-04-30,5,1\n2026-05-07,3,4\n2026-05-14,3,9\n"
    assert "No space" in rummy.refused(command(rummy, grown))


@pytest.mark.parametrize("ending", ["txt", "csv", "md", "html", "json"])
def test_our_own_sheet_is_refused_with_how_to_copy_the_game(rummy, ending):
    rummy("new rummy-500 Ann Bob", "hand 50 20", f"sheet --output ours.{ending}")
    assert "copy the saved game" in rummy.refused(f"import ours.{ending} --rules rummy-500")


@pytest.mark.parametrize(
    "content", [b"PK\x03\x04\xff", SEASON.encode("utf-16"), "Zoë,Bob\n1,2".encode("cp1252")]
)
def test_a_workbook_or_other_encoding_is_refused_with_how_to_save_it(rummy, content):
    (rummy.folder / "old.csv").write_bytes(content)
    assert "CSV UTF-8" in rummy.refused("import old.csv --rules rummy-500", 2)
