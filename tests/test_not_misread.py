"""Everyday English that has a hand, a stake or an answer in it, but means something else."""

# ruff: noqa: F811

import pytest

from scorekeeper.cli.session import Session
from scorekeeper.scoring.entries import Hand, Start
from tests.test_prompt import at_table  # noqa: F401
from tests.test_second_look import CANASTA, GIN, POOL, play  # noqa: F401

KNOCKED = GIN + "Nora knocks with 3, Walt has 20\n"
ONE_HAND = POOL + "3 20 15 40\n"
MELDED = CANASTA + "we got 780 and they got 455\n"
WON = GIN + "Walt scores 120\n"


def written_down():
    """An amendment adds no row, so the journal itself is looked at."""
    return [type(entry.action) for entry in Session().open().journal.entries]


@pytest.mark.parametrize(
    ("left", "score"),
    [
        ("9 after laying off 5", 5),
        ("a king after laying off a five", 6),
        ("9 left after he laid off a five and a six", 5),
        ("7, a king and a 4", 17),
    ],
)
def test_cards_that_were_laid_off_are_not_added_to_the_count(rummy, left, score):
    rummy("new gin Nora Walt", ["hand", f"Nora knocked with 4, Walt had {left}"])
    assert rummy.scores == [score, 0]


@pytest.mark.parametrize(
    "hand",
    [
        "Nora no gin, Walt 12",
        "no knock, Nora 4, Walt 12",
        "Nora knocked with 4, Walt no score",
        "Walt was ginned, Nora had 22",
        "gin against Nora, Walt 22",
        "Nora went for gin but Walt had 3",
        "Nora got gin, Walt had a lot",
        "Nora knocked with 4, Walt had 9, a five and a four",
        "Nora knocked with 4, Walt had 8, two fours",
        "Nora knocked with 4, Walt had 9 but couldn't lay off the king",
        "Nora gin, Walt 12, now Walt deals",
    ],
)
def test_a_denial_a_hope_or_an_aside_is_not_scored(rummy, hand):
    rummy("new gin Nora Walt")
    assert rummy.refused(["hand", hand], 2)


def test_a_sum_between_several_is_not_given_to_each(rummy):
    rummy("new british Al Bo Cy")
    assert "what each" in rummy.refused(["hand", "Al 3, the others had 30 between them"], 2)


@pytest.mark.parametrize(
    ("start", "line"),
    [
        (KNOCKED, "Nora has scored 17 in total"),
        (KNOCKED, "I got gin on your seven"),
        (KNOCKED, "Nora has won 2"),
        (KNOCKED, "so that's 17 to Nora"),
        (KNOCKED, "Nora scored 17 in the first hand"),
        (KNOCKED, "Nora knocked for 3"),
        (KNOCKED, "Nora got her 7"),
        (KNOCKED, "Walt draw"),
        (KNOCKED, "never mind"),
        (ONE_HAND, "Pizza's here"),
        (ONE_HAND, "scores are Alf 3, Bev 20, Dot 15, Col 40"),
        (MELDED, "Pat went down with 50, Ray went down with 90"),
        (KNOCKED, "that's one to me"),
        (KNOCKED, "Nora wins 2-0"),
        (ONE_HAND, "Alf called with 3, Bev 20, Dot 15, Col goes to 52"),
        (ONE_HAND, "so now Alf 6 Bev 45 Dot 30 Col 55"),
        (ONE_HAND, "give Bev the ten"),
        (ONE_HAND, "Fred joins at 8"),
        (MELDED, "we have 1680 in total, they have 855"),
        (MELDED, "we're at 1680, they're at 855"),
        (MELDED, "we got 900, they got 200 against"),
        (WON, "yes, canasta"),
        (WON, "ok, that's it for tonight"),
        ("gin\nAl Bo\n£5 a game\n\n4 20\n", "make it 10p a point"),
    ],
)
def test_nothing_is_saved_until_the_table_has_been_asked(rummy, play, start, line):
    play(f"{start}{line}\n")
    assert len(list((rummy.home / "games").glob("*.toml"))) == 1
    assert written_down() == [Start, Hand]


def test_a_dealer_who_is_put_right_deals(play):
    assert "The deal passes to Dot." in play(f"{ONE_HAND}Dot deals, not Bev\n")


@pytest.mark.parametrize(
    ("answers", "said"),
    [
        ("gin\nAl Bo\nto 200\n\n\n", "Gin rummy, to 200"),
        ("british\nAl Bo Cy\n20p per ten points\n\n", "(£1.20)"),
        ("british\nAl Bo Cy\n£6 pot\n", "Is that from each player?"),
        ("straight\nAl Bo Cy\nwinner gets £6\n", "Say what each loser pays"),
        ("british\nAl Bo Cy plus Di\n", "'plus' does not look like a name"),
        ("Indian rummy for points\n", "Did you mean indian-points?"),
        ("gin for three\n", "Did you mean gin-three?"),
        ("gin\nAl Bo\n\nyes\n", "Which?"),
    ],
)
def test_setting_up_takes_no_word_for_what_it_is_not(play, answers, said):
    assert said in " ".join(play(answers).split())


@pytest.mark.parametrize("cards", ["three fives and a wild", "3C 3C 3S KH KD KS KC"])
def test_an_opening_that_hangs_on_more_than_its_sum_is_not_called_enough(play, cards):
    said = play(f"{CANASTA}can I open with {cards}?\n")
    assert ("must be worth 50" in said, "is enough" in said) == (True, False)


def test_lay_offs_may_go_on_two_melds(play):
    said = play(f"{GIN}can I lay off a 5 and a king on 5 5 5 and K K K?\n")
    assert said.count("A lay-off in Gin rummy") == 2


TWO_HANDS = ONE_HAND + "20 3 35 9\n"


@pytest.mark.parametrize(
    ("before", "line", "scores"),
    [
        ("Alf calls 9 Bev 20 Dot 3 Col 14", "sorry, Alf had 6", [23, 23, 50, 49]),
        ("Alf calls 9 Bev 20 Dot 3 Col 14", "oops", [23, 23, 50, 49]),
        ("blah blah", "never mind", [23, 23, 50, 49]),
        ("Dot had 28 in hand 1", "my bad", [23, 23, 63, 49]),
        ("Dot had 28 in hand 1", "Col should be 8", [23, 23, 63, 49]),
        ("what was the score in hand 1?", "Dot should be 31", [23, 23, 50, 49]),
        ("undo", "sorry, Dot had 28", [3, 20, 15, 40]),
        ("give Bev 20", "sorry 25 not 20", [23, 43, 50, 49]),
        ("give Bev 20", "I mean give Bev 25", [23, 43, 50, 49]),
    ],
)
def test_a_line_that_may_be_about_the_one_before_changes_nothing_unasked(
    rummy, play, before, line, scores
):
    play(f"{TWO_HANDS}{before}\n{line}\n\n")
    assert rummy.scores == scores


@pytest.mark.parametrize(
    ("keys", "scores"),
    [
        ("score\nDot should be 30", [23, 23, 45, 49]),
        ("give Bev 20\nDot should be 30", [23, 43, 45, 49]),
        ("Col has 9, should be 8", [23, 23, 50, 48]),
        ("give Bev 20\noops", [23, 23, 50, 49]),
        ("blah blah\nundo", [3, 20, 15, 40]),
        ("fix hand 1 Dot +5", [23, 23, 55, 49]),
        ("fix hand 1 Dot plus 5", [23, 23, 55, 49]),
    ],
)
def test_a_correction_that_can_have_one_meaning_is_made_at_once(rummy, play, keys, scores):
    play(f"{TWO_HANDS}{keys}\n")
    assert rummy.scores == scores


@pytest.mark.parametrize(
    ("start", "line"),
    [(ONE_HAND, "Fred joins next game"), (ONE_HAND, "we'll play to 11"), (MELDED, "Lou has to go")],
)
def test_talk_of_later_or_of_one_partner_changes_no_seat_or_target(rummy, play, start, line):
    play(f"{start}{line}\n\n")
    assert written_down() == [Start, Hand]


@pytest.mark.parametrize(("target", "is_agreed"), [(12, False), (13, True)])
def test_only_a_target_that_may_be_an_hour_is_asked_about(rummy, play, target, is_agreed):
    play(f"{GIN}play to {target}\n")
    assert (Session().open().game.rules().game.target == target) is is_agreed


@pytest.mark.parametrize(("points", "score"), [(10, 20), (11, 31)])
def test_only_a_number_that_may_be_a_card_is_asked_about(rummy, play, points, score):
    play(f"{ONE_HAND}give Bev the {points}\n")
    assert rummy.scores == [3, score, 15, 40]


@pytest.mark.parametrize(
    ("cards", "verdict"), [("a six and a four", "Yes."), ("a six and a five", "No.")]
)
def test_cards_that_come_to_the_limit_may_be_called_on(play, cards, verdict):
    assert f"{verdict} You can knock" in play(f"{GIN}I have {cards} left, can I knock?\n")


@pytest.mark.parametrize("line", ['""', '"", blah blah', "blah, ''"])
def test_empty_quotes_do_not_end_the_evening(rummy, play, line):
    play(f"{KNOCKED}{line}\nWalt scores 5\n")
    assert rummy.scores == [17, 5]
