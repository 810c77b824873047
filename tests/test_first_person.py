"""Two players who say I, you and she, and a table that answers for everyone."""

import pytest

from scorekeeper.cli.session import Session
from scorekeeper.cli.talk.terms_said import unit_in
from scorekeeper.cli.talk.yes_or_no import is_no_for_all
from scorekeeper.rules import library
from tests.test_prompt import at_table  # noqa: F401

GIN = "gin Maureen Derek"


@pytest.fixture
def play(at_table):  # noqa: F811
    return at_table


@pytest.mark.parametrize(
    ("keys", "scores"),
    [
        ("Derek's got gin, I'm left holding 18", [0, 43]),
        ("Derek ginned, I've got 18", [0, 43]),
        ("Maureen: I've got 18, Derek gin", [0, 43]),
        ("Derek ginned, 18 in my hand", [0, 43]),
        ("Derek ginned, I had 18 in my hand", [0, 43]),
        ("Derek knocked with 3, my deadwood was 18", [0, 15]),
        ("I knocked, Derek had 20, mine was 3", [17, 0]),
        ("Derek ginned, caught me with 12", [0, 37]),
        ("Derek ginned, caught her with 12", [0, 37]),
        ("Derek ginned and she had 12", [0, 37]),
        ("Derek knocked with 3 and she had 12", [0, 9]),
        ("Derek knocked and she had 12\n12", [0, 0]),
        ("I knocked with 3, you had 12\nDerek\nI ginned, she had 10", [0, 44]),
        ("Derek ginned\nI've got 18", [0, 43]),
        ("\nI've got 18\nknock 3", [0, 15]),
        ("Derek knocked with 3, I had 18\nsorry, mine was 16 not 18", [0, 13]),
        ("Derek knocked with 3, I had 18\nno scrap that last one", [0, 0]),
        ("Derek knocked with 3, I had 18\ntake that last one off", [0, 0]),
        ("Derek knocked with 3, I had 18\nMaureen had 21, my mistake", [0, 18]),
        ("Derek knocked with 3, I had 8\nactually I knocked, not Derek\ny", [0, 30]),
        ("Derek ginned, her deadwood was 12", [0, 37]),
    ],
)
def test_each_number_goes_to_the_player_who_was_meant(rummy, play, keys, scores):
    play(f"{keys}\n", GIN)
    assert rummy.scores == scores


def test_a_question_in_the_middle_of_a_hand_is_answered(rummy, play):
    said = play("Derek ginned\nwho dealt last?\nhow are we doing?\n18\n", GIN)
    assert "Nobody has dealt yet" in said
    assert said.count("To go") == 3
    assert rummy.scores == [0, 43]


@pytest.mark.parametrize(
    "keys",
    ["Derek dealt the first one", "my deal\nDerek", "your deal\nMaureen", "I dealt\nDerek"],
)
def test_the_deal_goes_to_the_player_who_was_meant(play, keys):
    play(f"{keys}\n", GIN)
    assert Session().open().game.dealer == "Derek"


@pytest.mark.parametrize(
    "answer",
    [
        "no, nobody's buying back, we're calling it a night",
        "nobody",
        "none of them",
        "we're calling it a night",
    ],
)
def test_one_answer_may_turn_down_every_buy_in(rummy, play, answer):
    rummy("new british Alf Bev Cy Di", "hand 60 60 1 2", "hand 60 60 1 2")
    assert len(Session().open().game.may_buy_in) == 2
    play(f"y\n{answer}\n3 4\n")
    assert rummy.scores[2:] == [5, 8]


def test_a_no_for_one_is_not_a_no_for_all(rummy):
    rummy("new british Alf Bev Cy Di")
    for answer in ("no, he's calling it a night", "nobody but Bev", "we're not done"):
        assert not is_no_for_all(answer, Session().open().game), answer


@pytest.mark.parametrize(
    "keys",
    [
        "just me and my husband, Maureen and Derek",
        "me and my husband Derek\nMaureen",
        "me and my husband\nMaureen\nDerek",
    ],
)
def test_players_may_be_described_as_well_as_named(rummy, play, keys):
    play(f"gin\n{keys}\n\n\n")
    assert rummy.column("name") == ["Maureen", "Derek"]


@pytest.mark.parametrize(
    ("game", "said", "unit"),
    [
        ("british", "a pound each in the kitty", "£0.50"),
        ("british", "£2 in the pot each", "£1.00"),
        ("canasta", "a penny for every ten points", "0.001"),
        ("canasta", "10p a hundred", "£0.001"),
        ("canasta", "50 cents per 100 points", "0.5c"),
    ],
)
def test_a_stake_may_be_for_each_player_or_for_many_points(game, said, unit):
    assert unit_in(said, library.load_rules(game)) == unit


@pytest.mark.parametrize(
    "line", ["oh, we forgot Pat and Ray's red three", "I forgot to count Pat's red three"]
)
def test_a_forgotten_bonus_is_offered_as_a_correction(rummy, play, line):
    play(f"900 400\n{line}\ny\n", "canasta Pat+Ray Lil+Al")
    assert rummy.scores == [1000, 400]
