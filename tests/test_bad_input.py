"""Whatever is typed or saved, only the product's own errors come out, and quickly."""

import random
import re
import sys
from contextlib import suppress
from functools import cache
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scorekeeper import best_arrangement, check_meld, limits, parse_cards
from scorekeeper.entry.amend import amended
from scorekeeper.entry.hand import referee_hand
from scorekeeper.errors import RummyError
from scorekeeper.ledger.ledger import read_game
from scorekeeper.referee import questions
from scorekeeper.referee.turn import Turn, judge_turn
from scorekeeper.reports.events import explanation
from scorekeeper.reports.formats import rendered
from scorekeeper.reports.rulebook import rule_sheet
from scorekeeper.reports.sheet import sheet
from scorekeeper.reports.standings import standings
from scorekeeper.rules import library
from scorekeeper.rules.keys import every_key
from scorekeeper.scoring.game import Game
from scorekeeper.scoring.records import Records
from scorekeeper.scoring.replay import apply
from tests.support import BUNDLED, NAMES, ROOT, in_a_process, rules_of, sides_for

CARD_WORDS = """
    A 2 3 7 10 J K 7H 8H 9H 7S 7D 3C AS KS QS 2H JK JK=8H JK=K red-joker 7-9S 2H-5H Kx3 Kx7 2x3
    R7 R8 B7 K7 R1-5 7O 6O 10O sota of hearts red ♥ 🂺 - x = , [ ] [+ ٣ ²
    [7H,8H,9H] [Kx3] [JK,JK,5H] [+10H]
"""
HAND_WORDS = """
    Ann Bob Cy Ann: b a: Ann+Cy out out knock gin rummy slam drop chinchon left draw misdeal
    0 0 5 20 -15 10+10 99999999999 ; : +
    wild=7 wild= upcard=4S dealer=Bob dealer= held=5 melded=30 natural=1 red-threes=1
"""
TOML_VALUES = """
    0 1 2 7 -1 999999 1.5 nan true false 1979-05-27 [] ["A"] [[]] {} {a=1} {run=1}
    "" "run" "wilds" "A" "wild" "tiles" "chosen" "endless"
"""
VALUES = TOML_VALUES.split()


def jumbles(words):
    word = st.one_of(*[st.sampled_from(words.split())] * 9, st.text(max_size=4))
    return st.lists(st.tuples(word, st.sampled_from("      -") | st.just("")), max_size=12).map(
        lambda pairs: "".join(word + gap for word, gap in pairs)
    )


@cache
def game_of(name):
    ruleset = library.load_ruleset(name)
    return Game(ruleset, sides_for(ruleset, ruleset.base.players.min), NAMES[0])


@given(st.sampled_from(BUNDLED), jumbles(CARD_WORDS), jumbles(CARD_WORDS))
def test_any_cards_get_a_ruling_or_a_refusal(name, text, other):
    rules = rules_of(name)
    with suppress(RummyError):
        cards = parse_cards(text, rules)
        assert check_meld(cards, rules).reason
        assert best_arrangement(cards, rules).layout.deadwood >= 0
    with suppress(RummyError):
        assert questions.check(text, [other], rules)
    with suppress(RummyError):
        played, laid_off = questions.read_melds([text], rules)
        turn = Turn(
            table=questions.read_table([other], rules),
            played=played,
            laid_off=laid_off,
            opening=True,
        )
        assert judge_turn(turn, rules).reason


@given(st.sampled_from(BUNDLED), *[jumbles(f"{CARD_WORDS} {HAND_WORDS}")] * 3, st.booleans())
def test_any_entry_is_a_hand_or_a_refusal(name, first, second, correction, named):
    game = game_of(name)
    with suppress(RummyError):
        hand = referee_hand(f"Ann {first} Bob {second}" if named else first, game)
        assert game.scored(hand).points() is not None
        amended(hand, correction, game, "")


@given(st.sampled_from(BUNDLED), st.integers())
def test_any_rule_file_loads_and_plays_or_is_refused(name, seed):
    rng = random.Random(seed)
    names = ["out", "set", "run", "x1", "red-threes"]
    keys = (key.replace("NAME", rng.choice(names)) for key, _ in rng.sample([*every_key()], 2))
    lines = [f"{key} = {rng.choice(VALUES)}" for key in keys]
    lines.insert(rng.randrange(3), rng.choice(["", "", f"[[when]]\ndeal = {rng.choice(VALUES)}"]))
    with suppress(RummyError):
        ruleset = library.load_file(Path("x.toml"), "\n".join([f'extends = "{name}"', *lines]))
        assert rendered(rule_sheet(ruleset, library.load_ruleset(name)), "text")
        game = Game(ruleset, NAMES[:2], NAMES[0])
        for number, entry in enumerate(
            ["stock-out 5 10", "Ann out Bob 10", "Ann out [7x3] Bob 2 2 2"]
        ):
            with suppress(RummyError):
                apply(game, number, referee_hand(entry, game))
                assert rendered(standings(game), "text")


@given(st.sampled_from(sorted((ROOT / "tests" / "saved").glob("*/games/*.toml"))), st.integers())
def test_any_saved_game_opens_or_is_refused(path, seed):
    rng, text = random.Random(seed), path.read_text("utf-8")
    for _ in range(rng.randint(1, 2)):
        start = rng.choice([0, text.find("[[entry]]")])
        spot = rng.choice(
            [
                *re.finditer(
                    r'"[^"\n]*"|-?\b\d+\b|true|false|^.*\n', text[start:], rng.choice([0, re.M])
                )
            ]
        )
        new = rng.choice([*VALUES, '"Ann"', '"Bob"', '"undo"', '"leave"', '"join"', ""])
        text = text[: start + spot.start()] + new + text[start + spot.end() :]
    with suppress(RummyError):
        ledger = read_game(path, text)
        Records().add(ledger.game)
        assert rendered(sheet(ledger.game, ledger.last_played), rng.choice(["text", "json"]))
        assert all(explanation(row).blocks for row in ledger.game.hands)


@pytest.mark.parametrize(
    "path", ["a\0.toml", "~nobody-at-all/a.toml", "/", "x" * 300 + ".toml", ""]
)
def test_any_path_is_a_file_or_a_refusal(rummy, path):
    for line in (["standings", "--game", path], ["undo", "--game", path], ["rules", "check", path]):
        assert rummy.refused(line, status=2)


def chain_of_files(rummy):
    for depth in range(limits.EXTENDS_DEPTH + 1):
        rummy.write(f"{depth}.toml", f'extends = "{depth + 1}.toml"')


@pytest.mark.skipif(sys.platform != "linux", reason="needs caps on memory and time")
@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        (["hand", "Ann " + "1+" * limits.ENTRY_LENGTH], "too long"),
        (["deadwood", "Kx99 " * 300], "too many cards"),
        (["check", "--set", "pack.copies=1000000", "7"], "from 1 to 8"),
        (["new", "straight", "--set", "players.max=9999", "Ann", "Bob"], "from 2 to 16"),
        (["new", "gin", "Ann", "B" * 5000], "1 to 40"),
        (["rules", "check", "huge.toml"], "too large"),
        (["standings", "--game", "/dev/zero"], "too large"),
        (["rules", "check", "0.toml"], "files deep"),
        (["rules", "check", "nested.toml"], "nested.toml"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_past_a_limit_the_refusal_is_quick_and_clear(rummy, arguments, says):
    rummy("new gin Ann Bob")
    rummy.write("huge.toml", "#" * (limits.RULE_FILE_BYTES + 1))
    rummy.write("nested.toml", "a = " + "[" * 50_000)
    chain_of_files(rummy)
    caps = "from resource import *; setrlimit(RLIMIT_AS, [2**29]*2); setrlimit(RLIMIT_CPU, [9]*2)"
    done = in_a_process(*arguments, before=caps)
    assert (done.returncode, says in done.stderr.decode()) == (2, True), done.stderr


def test_a_search_that_runs_out_of_steps_refuses_and_does_not_guess(monkeypatch):
    monkeypatch.setattr(limits, "SEARCH_STEPS", 1)
    rules = rules_of("rummikub")
    tiles = parse_cards("R1-13 R1-11 B1-13 B2-12 K1-12 K3-9 O1-9 O2-7 O11 O13 O13", rules)
    with pytest.raises(RummyError, match="too many ways"):
        best_arrangement(tiles, rules)
