import csv
import io
import re

import pytest
from click.shell_completion import ShellComplete

from scorekeeper.cli.main import COMMANDS
from scorekeeper.cli.main import rummy as command_line
from scorekeeper.reports.text import width_of


@pytest.fixture
def evening(rummy):
    rummy("new british Ann Bartholomew-Fitzwilliam 李雷 Di Ed --unit 10p")
    rummy.hands("5 20 60 31 12", "7 30 45 51 9")
    rummy(
        "buy-in 李",
        "adjust Di -12345 --note 'a very long note that has to be wrapped to fit'",
        "end",
    )
    return rummy


@pytest.mark.parametrize("width", [80, 60, 40])
@pytest.mark.parametrize(
    "command", ["sheet", "standings", "explain 1", "stats", "games", "rules show"]
)
def test_text_fits_the_terminal_and_never_cuts_a_number(evening, monkeypatch, command, width):
    monkeypatch.setenv("COLUMNS", "200")
    numbers = set(re.findall(r"(?<!\S)-?£?[\d.]*\d(?!\S)", evening(command)))
    monkeypatch.setenv("COLUMNS", str(width))
    text = evening(command)
    assert max(map(width_of, text.splitlines())) <= width
    assert numbers <= set(text.split())


def test_wide_characters_line_up(rummy):
    table = rummy("new gin 李雷 Bob", "standings").splitlines()[1:4]
    assert len({width_of(line) for line in table}) == 1


def test_the_sheet_has_buy_ins_and_notes_in_place_and_money_at_the_foot(evening):
    text = evening("sheet")
    places = [
        text.index(words) for words in ("李雷 is out", "buys in on 83", "very long note", "Money")
    ]
    assert places == sorted(places)


def test_every_format_carries_the_same_figures(evening):
    scores = [str(score) for score in evening.scores]
    [foot] = [
        row for row in csv.reader(io.StringIO(evening("sheet --format csv"))) if row[0] == "Score"
    ]
    assert [cell for cell in foot[1:] if cell] == scores
    markdown = next(
        line for line in evening("sheet --format markdown").splitlines() if "| Score" in line
    )
    assert re.findall(r"-?\d+", markdown) == scores
    html = next(line for line in evening("sheet --format html").splitlines() if ">Score<" in line)
    assert re.findall(r">(-?\d+)<", html) == scores
    assert [*map(str, evening.json("sheet")["rows"][-1]["totals"].values())] == scores


def test_the_page_is_self_contained_and_charts_the_scores_against_the_target(evening):
    evening("sheet --output pad.html")
    page = (evening.folder / "pad.html").read_text("utf-8")
    assert page.count("<polyline") == 5
    assert "Target 100" in page
    assert not re.search(r"src=|href=|url\(|<script", page)


def test_names_and_notes_stay_text_in_every_format(rummy):
    rummy("new gin '<i>A|*nn' =SUM\\(A1\\)", "adjust '<i' 5 --note '@cmd <script>'", "hand 5 20")
    assert not re.search(
        "<i>|<script", rummy("sheet --format html") + rummy("sheet --format markdown")
    )
    assert r"&lt;i&gt;A\|\*nn" in rummy("standings --format markdown")
    for report in ("sheet", "standings"):
        cells = [
            cell for row in csv.reader(io.StringIO(rummy(f"{report} --format csv"))) for cell in row
        ]
        assert not [cell for cell in cells if cell.startswith(("=", "@", "+"))]


def test_control_characters_never_reach_the_terminal(rummy):
    rummy.refused(["new", "gin", "Ann\x1b[2J", "Bob"])
    rummy("new gin Ann Bob", "adjust Ann 5 --note hush")
    rummy.refused(["adjust", "Ann", "5", "--note", "\x1b]0;x\x07"])
    edited = (
        rummy.game_file.read_text("utf-8")
        .replace("hush", r"\u001b[2J\u009b")
        .replace("Gin r", r"\u0007")
    )
    rummy.game_file.write_text(edited, "utf-8")
    lines = [
        "sheet",
        "sheet --json",
        "sheet --format csv",
        "rules show",
        ["hand", "\x1b[2J"],
        ["\x1b"],
        ["hand", "--\x1b"],
    ]
    assert not re.search("[\x07\x1b\x9b]", "".join(rummy.attempt(line).text for line in lines))


@pytest.mark.parametrize(("no_color", "coloured"), [("", True), ("1", False)])
def test_colour_is_for_terminals_that_want_it(evening, monkeypatch, no_color, coloured):
    assert "\x1b" not in evening("standings")
    monkeypatch.setenv("NO_COLOR", no_color)
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr("sys.stdout.isatty", lambda: True)
    assert ("\x1b" in evening("standings")) is coloured


def test_a_report_is_never_saved_over_a_game(evening):
    assert "saved game" in evening.refused(["sheet", "--output", str(evening.game_file)])
    assert "nowhere" in evening.refused("sheet --output nowhere/pad.html")


def test_explain_shows_every_sum(rummy):
    said = rummy("new gin Ann Bob", "hand Ann knock 9 Bob left 4 3", "explain 1")
    assert "4 + 3 = 7" in said
    assert "2 (Ann's 9 less 7) + 25 (undercut) = 27" in said


def test_stats_count_wins_counts_money_and_head_to_head(rummy):
    rummy(
        "new straight Ann Bob --deals 1 --unit 10p",
        "hand 0 30",
        "new",
        "hand 10 0",
        "new",
        "hand 0 5",
    )
    ann, bob = rummy.json("stats")["players"]
    assert (ann["games"], ann["wins"], ann["average_count"]) == (3, 2, 3.3)
    assert (ann["money"], ann["ahead_of"], bob["ahead_of"]) == (
        {"£": "2.50"},
        {"Bob": 2},
        {"Ann": 1},
    )


def test_a_game_is_found_by_name_part_of_a_name_or_path(rummy):
    rummy("new gin Ann Bob --name Friday", "hand 5 20", "new gin Cy Di")
    for name in ("FRIDAY", "fri", "home/games/Friday.toml"):
        assert rummy.json(f"standings --game {name}")["hands"] == 1
    rummy("resume friday")
    assert [game["name"] for game in rummy.json("games")["games"] if game["current"]] == ["Friday"]


@pytest.mark.parametrize(
    "command",
    [
        *COMMANDS,
        *(
            f"rules {name}"
            for name in ["list", "show", "new", "set", "unset", "edit", "check", "diff", "schema"]
        ),
    ],
)
def test_every_help_has_an_example(rummy, command):
    assert re.search(rf"Examples?:\n +rummy {command}", rummy(f"{command} --help"))


@pytest.mark.parametrize(
    ("words", "start", "wanted"),
    [
        ("", "buy", "buy-in"),
        ("new", "brit", "british"),
        ("buy-in", "b", "Bob"),
        ("resume", "f", "friday"),
        ("agree", "melds.ace=w", "melds.ace=wrap"),
    ],
)
def test_the_shell_completes_commands_rules_players_games_and_keys(rummy, words, start, wanted):
    rummy("new gin Ann Bob --name friday")
    found = ShellComplete(command_line, {}, "rummy", "").get_completions(words.split(), start)
    assert [item.value for item in found] == [wanted]
