"""Lines with remarks and pronouns in them, at a terminal that knows who is speaking."""

import pytest

from tests.test_prompt import at_table  # noqa: F401

GIN = "gin\nme and Walt, I'm Nora\n1p\n\n"
POOL = "british\nAlf Bev Dot Col\n10p\n\nI'm Alf\n"
CANASTA = "canasta\nPat and Lou vs Ray and Sue\n\n\nI'm Pat\n"


@pytest.fixture
def play(at_table):  # noqa: F811
    return at_table


@pytest.mark.parametrize(
    ("keys", "scores"),
    [
        (GIN + "Nora knocks with 5, Walt has 20, my lucky chair\ny", [15, 0]),
        (
            GIN + "Nora knocks with 5, Walt has 19\nWalt's 19 should be 9, my finger slipped\ny",
            [4, 0],
        ),
        (GIN + "Walt here, I got gin, you had 14", [0, 39]),
        (GIN + "I knocked with 3, you had 12, says Walt", [0, 9]),
        (CANASTA + "Sue went out, we got 780, they got 455", [780, 455]),
        (CANASTA + "I got 780 with Lou, they got 455", [780, 455]),
        (CANASTA + "we got 780 and they got 455, says Sue", [455, 780]),
        (CANASTA + "Pat 485 Ray 900\nswap the two scores in hand 1", [900, 485]),
        (GIN + "Walt scores 19\nUndo that, I was reading the wrong paper\ny", [0, 0]),
        (GIN + "Walt scores 19\noh shoot, that was my 19, not Walt's", [19, 0]),
        (GIN + "Walt scores 19\nthe 19 should go to Nora", [19, 0]),
        (GIN + "cards ran out, nobody got that one\nWalt scores 5", [0, 5]),
        (GIN + "Walt knocks with 9, me 21\nI had those backwards, I knocked\ny", [12, 0]),
        (POOL + "I called rummy, Bev 46, Dot 29, Col 8\nnone", [0, 46, 29, 8]),
        (CANASTA + "90 50\nLast hand was 310 for us and 805 for them\nit's a new hand", [400, 855]),
        (CANASTA + "Bad hand for us, we're in the hole 135. They made 960", [-135, 960]),
        (POOL + "1 2 3 4\nsorry mine was 6 last hand", [6, 2, 3, 4]),
        (POOL + "Dot's back and she's called it on 6. Alf 19, Bev 30, Col 9", [19, 30, 6, 9]),
        (CANASTA + "bad hand for us, we went in the hole 135. Ray and Sue got 1,320", [-135, 1320]),
        (CANASTA + "Pat 485 Ray 900\nOur last score should be 585, not 485", [585, 900]),
    ],
)
def test_a_remark_or_a_pronoun_does_not_stop_a_line(rummy, play, keys, scores):
    play(f"{keys}\n")
    assert rummy.scores == scores


@pytest.mark.parametrize(
    ("keys", "line"),
    [
        (GIN + "5 20", "Nora knocks with 5, Walt has 20, that was practice"),
        (GIN + "5 20", "I miscounted, Nora knocked with 5, Walt 17"),
        (GIN + "5 20", "Nora knocked with 5, Walt 20, is that right"),
        (GIN + "5 20", "oops, spilled my tea"),
        (GIN + "5 20", "delete hand 1, actually keep it"),
        (GIN + "5 20", "stake $5, flat"),
        (POOL + "1 2 3 4", "we're all going home"),
        (POOL + "1 2 3 4", "Bev and I are leaving"),
        (POOL + "1 2 3 4", "Dot left, she'll be right back"),
        (POOL + "1 2 3 4", "they split the pot"),
        (POOL + "1 2 33 4", "I had 23 not 33"),
        (CANASTA + "Pat 485 Ray 900", "swap Lou and Sue"),
        (CANASTA + "Pat 485 Ray 900", "our deal"),
        (CANASTA + "Pat 1240 Ray 900\nPat 485 Ray 900", "we should be 1825"),
    ],
)
def test_a_change_that_is_in_doubt_is_not_made_unasked(rummy, play, keys, line):
    play(f"{keys}\n")
    before = rummy("sheet")
    speaker = rummy.column("name")[0].partition("+")[0]
    play(f"\nI'm {speaker}\n{line}\n")
    assert rummy("sheet") == before


def test_with_nobody_known_to_be_speaking_we_is_asked_about(rummy, play):
    play("Sue went out, we got 780, they got 455\nPat\n", "canasta Pat+Lou Ray+Sue")
    assert rummy.scores == [780, 455]


@pytest.mark.parametrize(
    "line",
    [
        "Sue has to leave, so Mary Jo is taking her seat",
        "Sue has to go pick up her grandson so Mary Jo is taking her place",
        "Mary Jo is playing for Sue",
    ],
)
def test_a_substitute_keeps_the_side_in_the_game(rummy, play, line):
    play(f"{CANASTA}{line}\nyes\n")
    assert rummy.column("name") == ["Pat+Lou", "Ray+Mary Jo"]


@pytest.mark.parametrize(
    ("answer", "scores"),
    [
        ("I'll buy back in but Bev is going home", [7, 120, 4, 6]),
        ("Alf isn't, but Bev is", [120, 7, 4, 6]),
        ("Bev yes, Alf no", [120, 7, 4, 6]),
        ("Alf's buying in and Bev is buying in", [7, 7, 4, 6]),
    ],
)
def test_one_answer_may_settle_two_buy_ins(rummy, play, answer, scores):
    play(f"{POOL}60 60 2 3\n60 60 2 3\n{answer}\n")
    assert rummy.scores == scores


@pytest.mark.parametrize(
    "line",
    ["can Alf and Bev and Dot and Col go halves on the pot?", "we're splitting the pot"],
)
def test_a_pool_is_shared_however_that_is_put(rummy, play, line):
    assert "share" in play(f"{POOL}1 2 3 4\n{line}\n")
    rummy.refused("hand 1 2 3 4")


@pytest.mark.parametrize(
    ("keys", "answer"),
    [
        (GIN + "5 20\n5 20\n20 5\nhow many hands have we each won", "Nora 2, Walt 1."),
        (
            GIN + "5 20\nwe have to stop here, what does Walt owe me for the night\n",
            "Walt pays Nora",
        ),
        (POOL + "is there a penalty if you call and somebody else is lower?", "Nothing extra"),
        (POOL + "1 42 3 4\nWhy does Bev have to pay forty pence?", "Hand 1"),
        (CANASTA + "What happens if both sides go over 5000?", "Canasta: the target"),
        (CANASTA + "5000 90\nno\nall done, thank you", "`quit` leaves."),
        (CANASTA + "can you use three twos in one meld?", "at most three wild cards"),
    ],
)
def test_a_question_gets_its_own_answer(play, keys, answer):
    assert answer in play(f"{keys}\n")


def test_all_four_is_no_card(play):
    said = play(f"{CANASTA}what's a red three worth if you have all four\n")
    assert "800 for all four" in said
    assert "A 4 counts" not in said
