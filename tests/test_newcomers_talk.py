"""What newcomers say about money, about each other and about their cards."""

import pytest

from scorekeeper.cli.session import Session
from scorekeeper.cli.talk.meaning import meaning_of
from scorekeeper.cli.talk.terms_said import ante_in, is_for_fun, unit_in
from scorekeeper.rules import library
from tests.test_prompt import at_table  # noqa: F401


@pytest.fixture
def play(at_table):  # noqa: F811
    return at_table


def command(line):
    return meaning_of(line, Session().open().game).arguments


def test_what_a_player_pays_is_the_standings_until_the_pool_is_won(rummy):
    asked = ["how much does Ken have to pay, and who to?", "what does Ken get?", "is Ken up?"]
    rummy("new british Ann Ken Cy")
    assert [command(line) for line in asked] == [["standings"]] * 3
    assert command("what does Ken pay to buy back in?") != ["standings"]
    rummy.hands("0 60 60", "0 60 60")
    rummy.attempt("end")
    assert [command(line) for line in asked] == [["settle"]] * 3


@pytest.mark.parametrize(
    "said", ["we're each putting in a pound", "everyone chips in £1", "we put one pound in the pot"]
)
def test_one_sum_from_everyone_is_the_ante(said):
    rules = library.load_rules("british")
    assert unit_in(ante_in(said), rules) == unit_in("£1 each", rules)


@pytest.mark.parametrize(
    "said",
    ["half a pound each", "£1 or £2 each", "£4 in the pot altogether", "two pounds fifty each"],
)
def test_a_doubtful_sum_is_no_ante(said):
    assert not ante_in(said)


def test_no_sum_and_a_word_against_money_is_no_stake():
    for said in ("no money, just for fun", "we don't play for money", "nothing tonight"):
        assert is_for_fun(said), said
    for said in ("a pound, just for fun", "no idea", "not sure about money"):
        assert not is_for_fun(said), said


@pytest.mark.parametrize("others", ["the others", "the other side", "the other two", "them"])
def test_the_others_are_the_side_that_is_not_named(rummy, play, others):
    play(f"1650 for Ruth and Bill, 430 for {others}\n", "canasta Ruth+Bill Al+Di")
    assert rummy.scores == [1650, 430]


@pytest.mark.parametrize("stake", ["", "\n"])
def test_a_hand_in_place_of_an_answer_starts_the_game(rummy, play, stake):
    said = play(f"gin\nMaggie Tom\n{stake}Maggie knocked on 4 and Tom was left with 19\n")
    assert "That was a hand" in said
    assert rummy.scores == [15, 0]


@pytest.mark.parametrize(
    ("line", "scores"),
    [
        ("I knocked with 2, says Tom, and Maggie's got 11", [0, 9]),
        ("Tom says I knocked with 2 and Maggie has 11", [0, 9]),
        ("Tom here, I knocked with 2, Maggie 11", [0, 9]),
        ("Maggie knocked with 2 and I had 11, said Tom", [9, 0]),
        ("Tom says gin, I had 11", [0, 36]),
    ],
)
def test_a_line_may_say_who_is_speaking(rummy, play, line, scores):
    play(f"{line}\n", "gin Maggie Tom")
    assert rummy.scores == scores


def test_cards_that_are_ok_to_put_down_are_checked(rummy):
    rummy("new british Ann Ken Cy")
    assert command("are 7 of hearts, 8 of hearts and a joker ok to put down?")[0] == "check"


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("what's the score looking like", "standings"),
        ("who's got the deal and how do we stand?", "standings"),
        ("who's got the deal?", "dealer"),
        ("is it my deal or Rita's?", "dealer"),
    ],
)
def test_asking_how_things_stand_is_not_asking_for_a_rule(rummy, line, meant):
    rummy("new gin Rita Tom")
    assert command(line) == [meant]


def test_points_given_for_a_hand_are_never_taken_as_an_adjustment(rummy):
    rummy("new gin Rita Tom", "hand Rita scores 9")
    assert "adjust" not in command("give Tom 31 for that hand")
    offered = meaning_of("give Tom 31 for that hand", Session().open().game).likely
    assert offered.arguments == ["hand", "Tom scores 31"]
