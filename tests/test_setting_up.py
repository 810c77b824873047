import re
import shlex

import pytest

from scorekeeper.cli.prompt.setting_up import SettingUp
from scorekeeper.cli.session import Session
from scorekeeper.cli.setup import Setup
from scorekeeper.ledger.ledger import Ledger
from scorekeeper.rules import library
from scorekeeper.scorer.start import Terms


def rules_in_force():
    return Session().open().game.rules()


def commands_in(said):
    return re.findall("`([^`]*)`", " ".join(said.split()))


@pytest.mark.parametrize(
    ("line", "sides"),
    [
        ("gin Ann and Bob", "Ann|Bob"),
        ("gin 'Ann & Bob'", "Ann|Bob"),
        ("gin Ann v Bob", "Ann|Bob"),
        ("gin Ann V Bob", "Ann|Bob"),
        ("gin V Bob", "V|Bob"),
        ("gin Ann and V", "Ann|V"),
        ("gin Mary Ann versus Bob", "Mary Ann|Bob"),
        ("gin Mary Ann, Bob", "Mary Ann|Bob"),
        ("gin 'Mary Ann' and Bob", "Mary Ann|Bob"),
        ("gin 'Mum and Dad' Bob", "Mum and Dad|Bob"),
        ("gin 'Player 1' 'Player 2'", "Player 1|Player 2"),
        ("gin Penny Andy", "Penny|Andy"),
        ("straight Ann, V, Bob", "Ann|V|Bob"),
        ("british Ann Bob and Cy", "Ann|Bob|Cy"),
        ("british Ann, Bob, and Cy", "Ann|Bob|Cy"),
        ("british Ann vs Bob vs Cy", "Ann|Bob|Cy"),
        ("british 'Ann, Bob, Cy and Mary Ann'", "Ann|Bob|Cy|Mary Ann"),
        ("british Ann and Cy, Bob and Di", "Ann|Cy|Bob|Di"),
        ("canasta Ann and Bob", "Ann|Bob"),
        ("canasta 'Ann & Cy vs Bob & Di'", "Ann+Cy|Bob+Di"),
        ("canasta 'Ann & Cy' 'Bob & Di'", "Ann+Cy|Bob+Di"),
        ("canasta Ann and Cy against Bob and Di", "Ann+Cy|Bob+Di"),
        ("canasta Mary Ann and Cy, Bob and Di", "Mary Ann+Cy|Bob+Di"),
        ("canasta Ann + Cy v. Bob + Di", "Ann+Cy|Bob+Di"),
    ],
)
def test_names_and_sides_are_parted_as_they_are_said(rummy, line, sides):
    rummy(f"new {line}")
    assert rummy.column("name") == sides.split("|")


@pytest.mark.parametrize(
    "line",
    [
        "canasta Ann Cy vs Bob Di",
        "canasta Ann Cy and Bob Di",
        "straight Ann V Bob",
        "straight 'Mum and Dad' Bob",
    ],
)
def test_two_meanings_are_refused_with_a_way_to_type_each(rummy, line):
    ways = commands_in(rummy.refused(f"new {line}", 2))
    tables = set()
    for way in ways:
        rummy(f"new {line.split()[0]} {way}")
        tables.add(tuple(rummy.column("name")))
    assert len(tables) == 2


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("gin Ann and", "one is missing"),
        ("gin Ann Bob and Cy", "3 players (`Ann, Bob, Cy`) or 2 players (`Ann Bob, Cy`)"),
        ("straight Ann, Bob to 200", "--target 200"),
        ("straight Ann Bob £1 a game", "'game'"),
        ("straight Ann Bob 10p --unit 5p", "10p or 5p"),
        ("straight Ann Bob £1,000", "could be 1000"),
        ("gin 'Mary Ann'", "not 1"),
        ("straight Ann Bob 1/2p", "not a name or a stake"),
        ("gin 10p", "Who is playing?"),
    ],
)
def test_what_is_not_understood_seats_nobody(rummy, line, cause):
    assert cause in rummy.refused(f"new {line}")


@pytest.mark.parametrize(
    ("stake", "owed"),
    [
        ("10p", "£1.00"),
        ("for 10p a point", "£1.00"),
        ("at £1 per point", "£10.00"),
        ("10 p.", "£1.00"),
        ("10p stake", "£1.00"),
        ("$1", "$10.00"),
        ("Rs100", "₹1000.00"),
        ("Rs 100", "₹1000.00"),
        ("5 rupees", "₹50.00"),
        ("25c", "2.50"),
        ("a penny a point", "£0.10"),
        ("0.05", "0.50"),
    ],
)
@pytest.mark.parametrize("form", ["Ann Bob {}", "'Ann and Bob, {}'", "Ann Bob --unit '{}'"])
def test_an_amount_is_the_stake(rummy, stake, owed, form):
    rummy(f"new straight {form.format(stake)}", "hand 0 10")
    assert f"Bob pays Ann {owed}\n" in rummy("settle")


def test_join_seats_one_side_and_nobody_called_and(rummy):
    rummy("new straight Ann Bob")
    rummy.refused("join and", 2)
    rummy.refused("join and Cy", 2)
    rummy(*commands_in(rummy.refused("join Cy and Mary Ann", 2)))
    assert rummy.column("name") == ["Ann", "Bob", "Cy", "Mary Ann"]


def test_a_game_saved_with_a_player_called_and_goes_on(rummy):
    Ledger.start(library.load_ruleset("straight"), ["Ann", "and", "10p"])
    rummy("hand 0 5 6", "leave and", "join and")
    assert rummy.scores == [11, 0, 0]
    rummy("new")
    assert rummy.column("name") == ["Ann", "and", "10p"]


@pytest.mark.parametrize(
    ("line", "options"),
    [
        ("gin A B C", "--set players.max=3"),
        ("gin A B C D E F", "--set players.max=6 --set pack.copies=2"),
        ("british A B", "--set players.min=2"),
        ("straight A+B C+D", "--set partners.per_side=2"),
    ],
)
def test_a_refused_table_is_told_the_settings_that_seat_it(rummy, line, options):
    assert commands_in(rummy.refused(f"new {line}", 1)) == [options]
    rummy(f"new {line} {options}")


@pytest.mark.parametrize(
    ("before", "line", "advice", "scores"),
    [
        (["new gin A B"], "hand A knock 14 B 30", "calls.knock.limit=14", [16, 0]),
        (["new gin A B"], "join C", "players.max=3", [0, 0, 0]),
        (["new gin A B"], "foul A", "scoring.foul=1", [0, 1]),
        (
            ["new indian A B C", "hand 0 80 80", "hand 0 13 80"],
            "buy-in C",
            "buy_in.up_to_score=93",
            [0, 93, 94],
        ),
    ],
)
def test_a_refusal_names_the_agreement_that_works(rummy, before, line, advice, scores):
    rummy(*before)
    assert commands_in(rummy.refused(line, 1))[-1] == f"agree {advice}"
    rummy(f"agree {advice}", line)
    assert rummy.scores == scores


def test_a_refused_call_names_allow(rummy):
    rummy("new gin Ann Bob")
    option = commands_in(rummy.refused("hand Ann knock 14 Bob 30", 1))[0]
    rummy(f"hand Ann knock 14 Bob 30 {option}")
    assert rummy.scores == [16, 0]


def test_no_advice_is_given_that_would_not_work(rummy):
    rummy("new gin Ann Bob")
    assert "agree" not in rummy.refused("buy-in Ann", 1)
    assert "agree" not in rummy.refused("end --split", 1)
    assert "--set" not in rummy.refused("new gin Ann", 1)


@pytest.mark.parametrize(
    "lines",
    [
        ["new indian A B C --target 201"],
        ["new indian A B C --set game.target=201"],
        ["new indian A B C", "agree game.target=201"],
    ],
)
def test_a_new_target_remarks_on_the_old_ones_buy_in_limit(rummy, lines):
    rummy(commands_in(rummy(*lines))[0])
    assert rules_in_force().buy_in.up_to_score == 179


def test_a_new_target_remarks_on_steps_that_nobody_can_reach(rummy):
    said = " ".join(rummy("new canasta A B --target 2500").split())
    assert "The step at 3000 is never used" in said
    rummy(commands_in(said)[0])
    assert rules_in_force().opening.value == 90


def test_nothing_is_remarked_that_the_table_has_seen_to(rummy):
    assert "Buy-ins" not in rummy("new indian A B --target 201 --set buy_in.up_to_score=174")
    assert "still" not in rummy("new gin A B --target 150") + rummy("new indian A B --target 101")


def opened(rummy, answers, rules=None, players="", **terms):
    """Give these answers, all of which must be asked for. Returns the questions."""
    waiting, questions = answers.split("|") if answers else [], []

    def ask(question, hint="", words=()):
        questions.append(question)
        return waiting.pop(0)

    SettingUp(Session(), ask).choose_game(Setup(rules, tuple(shlex.split(players)), Terms(**terms)))
    assert not waiting
    rummy.capsys.readouterr()
    return questions


def test_enter_twice_gives_the_usual_game(rummy):
    opened(rummy, "gin|Ann and Bob||")
    game = rules_in_force().game
    assert (game.target, game.unit) == (100, "1")


def test_the_stake_target_and_rules_are_asked_until_they_will_do(rummy):
    opened(rummy, "Ann Bob|lots|5p a point|melds.ace=high-ish|to 150, melds.ace = either", "gin")
    rules = rules_in_force()
    assert (rules.game.unit, rules.game.target, rules.melds.ace) == ("5p", 150, "either")


def test_the_last_players_and_the_familys_rules_are_offered(rummy):
    rummy("new canasta Ann+Cy Bob+Di")
    (rummy.home / "rules").mkdir(exist_ok=True)
    rummy.write("home/rules/ours.toml", 'extends = "british"\ngame.target = 75')
    rummy.write("home/rules/other.toml", 'extends = "gin"')
    who, _, house = opened(rummy, "||ours", "british")
    assert "[Ann, Bob, Cy, Di]" in who
    assert "(yours: ours)" in house
    assert (rummy.column("name"), rules_in_force().game.target) == (["Ann", "Bob", "Cy", "Di"], 75)


def test_nothing_is_asked_that_was_given(rummy):
    assert opened(rummy, "", "gin", "Ann Bob") == []
    assert (
        len(opened(rummy, "Ann Bob", "gin", "10p", target=50, settings=("melds.ace=either",))) == 1
    )
    assert "stake" not in " ".join(opened(rummy, "Cy and Di for 5p|", "gin"))


def test_a_table_too_large_may_play_anyway(rummy):
    opened(rummy, "Ann Bob Cy|y||", "gin")
    assert rummy.column("name") == ["Ann", "Bob", "Cy"]
