"""Whole sentences at a terminal: excuses, asides, house rules and answers with their reasons."""

# ruff: noqa: F811

import click
import pytest

from tests.test_prompt import at_table  # noqa: F401
from tests.test_second_look import CANASTA, GIN, POOL, play  # noqa: F401

KNOCKED = GIN + "Nora knocks with 4, Walt has 17\n"
ONE_HAND = POOL + "3 26 20 33\n"
TWO_OUT = POOL + "3 7 70 70\n3 7 70 70\n"
MELDED = CANASTA + "Pat 1540 Ray 855\n"


def flat(text):
    return " ".join(click.unstyle(text).split())


@pytest.mark.parametrize(
    ("keys", "scores"),
    [
        (KNOCKED + "wait no he had 27 he cant count", [23, 0]),
        (KNOCKED + "Walt cant add up. His was 26.", [22, 0]),
        (KNOCKED + "oh wait he had 13 not 17 forgot to lay off his 4", [9, 0]),
        (KNOCKED + "Oh dear, I am sorry, I miscounted. I had 5, not 4.", [12, 0]),
        (KNOCKED + "shoot i flipped those", [0, 13]),
        (GIN + "Walt scores 11\nNo wait, those 11 were mine, not Walt's", [11, 0]),
        (ONE_HAND + "Bev's 26 should have been 36, there was a jack hiding", [3, 36, 20, 33]),
        (ONE_HAND + "wait i mixed them up bev had the 33 and col had 26", [3, 33, 20, 26]),
        (
            ONE_HAND + "I muddled those. The twenty was mine and the three was Dot's.",
            [20, 26, 3, 33],
        ),
        (MELDED + "misread my own writing, theirs was 895", [1540, 895]),
        (MELDED + "Ours should be 1450. I wrote it backwards.", [1450, 855]),
        (MELDED + "forgot our red 3 stick another 100 on that for us", [1640, 855]),
        (MELDED + "Sue forgot a red three, add 100 to that last one", [1540, 955]),
    ],
)
def test_a_correction_may_give_its_excuse(rummy, play, keys, scores):
    play(f"{keys}\n")
    assert rummy.scores == scores


@pytest.mark.parametrize(
    "line",
    [
        "Bev should have had 36, but never mind",
        "Bev should be 36, only joking",
        "Bev should be 36, if that was a jack",
        "Bev should be 36, Dot reckons",
        "Bev should have had 36, that was last week",
        "I mixed them up, Bev had 50 and Col had 26",
    ],
)
def test_second_thoughts_are_no_excuse(rummy, play, line):
    play(f"{ONE_HAND}{line}\n")
    assert rummy.scores == [3, 26, 20, 33]


@pytest.mark.parametrize(
    "line",
    [
        "Bev has stepped out to walk the dog, but she will be right back",
        "Bev's just popping out to turn the sausages, back in a tick",
        "brb bevs getting the doordash",
    ],
)
def test_to_step_away_is_not_to_leave_or_to_buy_in(rummy, play, line):
    said = flat(play(f"{ONE_HAND}{line}\n1 10 10 10\n"))
    assert "To play a hand without Bev, say: Bev sits out" in said
    assert rummy.scores == [4, 36, 30, 43]


def test_whoever_steps_away_for_a_hand_sits_it_out(rummy, play):
    play(f"{ONE_HAND}Bev is out for a smoke this hand\n1 10 10\n")
    assert rummy.scores == [4, 26, 30, 43]


@pytest.mark.parametrize(
    ("keys", "scores"),
    [
        (GIN + "gin for me she had 14", [39, 0]),
        (GIN + "i got gin lets gooo she had 31", [56, 0]),
        (GIN + "i knock w 5 shes stuck with 42 lmao", [37, 0]),
        (GIN + "the missus undercut me, 3 to my 5", [0, 27]),
        (GIN + "Walt gins off the deck, Nora's stuck with 17", [0, 42]),
        (POOL + "Dot rummies clean, 21 for Alf, 14 for Bev, Col eats 36", [21, 14, 0, 36]),
        (CANASTA + "next one was 430 for us and 560 for the other two", [430, 560]),
        (CANASTA + "Lou out! we got 1 clean, all 4 red 3s, 295 melded. they got 210", [1695, 210]),
        (CANASTA + "Lou out, 2 natural, 520 in cards, less 35 in my hand. Ray 185", [1585, 185]),
        ("british\nAl, Siobhán, Cy\n\n\nAl 4 siobhan 35 Cy 18", [4, 35, 18]),
    ],
)
def test_a_hand_is_read_through_its_slang(rummy, play, keys, scores):
    play(f"{keys}\n")
    assert rummy.scores == scores


def test_a_bonus_for_a_call_is_no_hand_in_seat_order(rummy):
    rummy("new gin Ann Bob")
    assert "Whose gin" in rummy.refused(["hand", "25 for gin"], 2)


@pytest.mark.parametrize(
    ("answer", "playing"),
    [
        ("ah go on she will", True),
        ("yeah go on, chuck me back in", True),
        ("yeah she's keen, she's just digging out her purse", True),
        ("lol no", False),
        ("not a hope", False),
        ("Dot's tapped out, she passes", False),
        ("She has gone for her bus", False),
        ("no, give Alf the pot", False),
    ],
)
def test_a_buy_in_is_answered_in_any_tone(rummy, play, answer, playing):
    said = play(f"{TWO_OUT}{answer}\n")
    assert (rummy.column("playing")[2], "Dot stays out" in said) == (playing, not playing)


def test_an_answer_that_is_neither_is_asked_for_again(rummy, play):
    assert "a yes or a no?" in play(f"{TWO_OUT}on 15? fuhgeddaboudit\nyes\n")
    assert rummy.column("playing")[2]


@pytest.mark.parametrize(
    ("keys", "answer"),
    [
        (GIN + "Walt has a king, a three and a two left over. May he knock?", "No. You can knock"),
        (GIN + "I have a five and a two left, can I knock?", "Yes. You can knock"),
        (POOL + "col has 12 left can he call", "No. You can call rummy with 7 or less"),
        (POOL + "is the ace 1 or 11", "An ace counts 1."),
        (ONE_HAND + "how much is sitting in the kitty now?", "There is £1.50 in the pool."),
        (KNOCKED + "How much does my husband owe me altogether?", "Walt pays Nora £0.13"),
        (MELDED + "what's the spread?", "Pat+Lou lead Ray+Sue by 685."),
        (MELDED + "is K K K and a joker enough for Lou to open?", "80 falls short."),
        (MELDED + "is K K K and a joker enough for Ray to open?", "80 is enough."),
        (CANASTA + "can you pick up the pile off a black 3", "black 3 on top. - Draw from"),
    ],
)
def test_a_question_gets_its_answer_first(play, keys, answer):
    assert answer in flat(play(f"{keys}\n"))


@pytest.mark.parametrize(
    ("keys", "scores"),
    [
        (
            POOL + "wait no we play 10 or less to call\nAlf calls with 9, the rest 20",
            [9, 20, 20, 20],
        ),
        (GIN + "we play 20 for gin\nNora gin, Walt 5", [25, 0]),
        ("gin\nAl Bo\n\ngame is 150, 20 for gin, 10 for an undercut\nAl knocks 5, Bo 3", [0, 12]),
    ],
)
def test_a_house_rule_may_be_said_in_words(rummy, play, keys, scores):
    play(f"{keys}\n")
    assert rummy.scores == scores


@pytest.mark.parametrize(
    ("answers", "heading"),
    [
        ("Kia ora! We'd love a game of gin rummy please\nAl n Bo\n\nnah usual is grand", "to 100"),
        ("gin\nAl Bo\n5 cents a point, loser buys the coffee\nlets do 150", "5 cents a point"),
        ("gin\nAl Bo\n\njust to 400 its a school night", "Gin rummy, to 400"),
        ("partnership canasta\nAl and Cy are playing against Bo and Di.\n\n", "Al+Cy"),
    ],
)
def test_setting_up_takes_whole_sentences(play, answers, heading):
    said = flat(play(f"{answers}\n"))
    assert heading in said.partition("New game")[2]


def test_a_remark_before_the_names_is_not_a_name(rummy, play):
    play(
        "british\nAll of the gang is here. Al, Bo, Cy\nThere are three of us. Al, Bo and Cy.\n\n\n"
    )
    assert rummy.column("name") == ["Al", "Bo", "Cy"]


@pytest.mark.parametrize(
    "answers",
    [
        "bolivian canasta\nAl+Cy Bo+Di\n\n",
        "gin, oklahoma style please mate\nAl Bo\n\n",
        "gin\nAl Bo\n\nusual but spades double",
        "gin\nAl Bo\n\nusual, oklahoma style",
    ],
)
def test_a_variant_is_not_passed_over_as_a_remark(play, answers):
    assert "New game" not in play(f"{answers}\n")


@pytest.mark.parametrize(
    "line",
    [
        "That hand was a draw, we got down to the last two cards in the stock.",
        "Nobody won this hand, because we ran out of cards in the pile.",
        "deck got over, nobody knocked",
        "went to the wall, no score",
    ],
)
def test_a_dead_hand_is_recorded_with_no_score(rummy, play, line):
    said = play(f"{KNOCKED}{line}\n")
    assert "Hand 2: nobody went out" in said
    assert rummy.scores == [13, 0]


@pytest.mark.parametrize(
    ("keys", "scores"),
    [
        (GIN + "My husband Walt has gone gin, and Nora was caught with 22.", [0, 47]),
        (GIN + "nora knocked on 9 but he only had 4 💀", [0, 30]),
        (POOL + "rummy by Dot 3 points, others have 14 each", [14, 14, 3, 14]),
        (CANASTA + "lou oot. 1490 to 610", [1490, 610]),
        (CANASTA + "Pat scored 1,510, but Ray and Sue went in the hole by 120.", [1510, -120]),
        (CANASTA + "Pat finished with 1 natural, 90 melded, 10 in hand. Ray out 500", [580, 500]),
        (MELDED + "the 1540 must be 1640", [1640, 855]),
        (MELDED + "Pat and Lou get 100 extra in the last round", [1640, 855]),
        (MELDED + "I transposed two digits in hand 1. Ours should be 1,450", [1450, 855]),
        (MELDED + "Hold on, I have those two backwards. Swap them.", [855, 1540]),
    ],
)
def test_each_number_goes_where_the_sentence_puts_it(rummy, play, keys, scores):
    play(f"{keys}\n")
    assert rummy.scores == scores


def test_a_callers_figure_that_is_the_lower_is_not_guessed_at(rummy):
    rummy("new canasta Pat+Lou Ray+Sue")
    assert "more than one number" in rummy.refused(["hand", "Lou out, 610 to 1490"], 2)


def test_the_ladies_and_the_gentlemen_are_asked_about_once(rummy, play):
    play(f"{CANASTA}The ladies made 980, the gentlemen 450\nSue\ngentlemen 20, ladies 10\n")
    assert rummy.scores == [470, 990]


@pytest.mark.parametrize(
    "answer", ["no theyre both skint", "No, thank you. Neither Col nor I will be buying back in."]
)
def test_two_may_decline_at_once(play, answer):
    assert "Dot and Col stay out." in play(f"{TWO_OUT}{answer}\n")


def test_two_currencies_are_not_taken_for_the_first(play):
    said = play("british\nAl Bo Cy\n20 bucks each in the pot, rupees\n\n")
    assert "two currencies" in said
    assert "$" not in said.partition("Rs20.")[2]


def test_the_first_dealer_may_be_named_with_the_players(play):
    assert "Doreen deals." in play("gin\nWalter and Doreen. Doreen deals first.\n\n\n")


@pytest.mark.parametrize(
    "line",
    [
        "Walt should be 12, minus the ace",
        "Walt should be 12, same for me",
        "Walt should be 12, no wait",
        "sorry, Walt had 20, new hand",
        "I should have had 2, I threw the wrong card",
        "I forgot my glasses, give me 5",
        "my cards are over there",
        "the pile is empty",
        "gin is 30",
    ],
)
def test_a_remark_that_may_change_the_meaning_is_not_passed_over(rummy, play, line):
    assert "Hand 2" not in play(f"{KNOCKED}{line}\n")
    assert rummy.scores == [13, 0]


@pytest.mark.parametrize(
    "line",
    [
        "Bev is going to win this hand",
        "Bev is going for a rummy this hand",
        "Bev is making a comeback this round",
    ],
)
def test_talk_of_the_play_sits_nobody_out(play, line):
    assert "sits out the next hand" not in play(f"{ONE_HAND}{line}\n")


@pytest.mark.parametrize("answer", ["pass me my purse", "Dot is keen on cake"])
def test_a_word_of_yes_or_no_in_another_sense_answers_nothing(rummy, play, answer):
    said = play(f"{TWO_OUT}{answer}\n")
    assert ("Dot stays out" in said, rummy.column("playing")[2]) == (False, False)


@pytest.mark.parametrize(
    "line",
    [
        "no one has knocked",
        "this one doesn't count, misdeal",
        "sorry, that was a dead hand",
        "we'll play until 10",
        "Nora gin, Walt 2 10s",
        "Pa knocks with 3, Walt had 27 but he laid off a nine so 18",
    ],
)
def test_enter_alone_does_not_take_a_line_with_two_meanings(rummy, play, line):
    play(KNOCKED)
    before = rummy.game_file.read_text()
    play(f"\n{line}\n\n")
    assert rummy.game_file.read_text() == before


def test_a_dead_hand_after_sorry_is_offered_in_place_of_the_last(rummy, play):
    assert "Hand 2" not in play(f"{KNOCKED}sorry, that was a dead hand\ny\n")
    assert rummy.scores == [0, 0]


def test_a_lay_off_that_explains_a_correction_is_not_taken_off_again(rummy, play):
    play(f"{KNOCKED}Walt's 17 should be 12, he laid off a 5\n")
    assert rummy.scores == [8, 0]


@pytest.mark.parametrize(
    "hand", ["Ray out, that makes it 3000 to 2580", "Ray out, down 990 to 610"]
)
def test_totals_or_a_loss_are_not_taken_for_the_callers_score(rummy, hand):
    rummy("new canasta Pat+Lou Ray+Sue")
    assert rummy.refused(["hand", hand], 2)


@pytest.mark.parametrize(
    ("game", "answer"),
    [
        ("british", "buy in for 5"),
        ("british", "3 buy ins"),
        ("british", "buy in up to 80"),
        ("british", "we play until 10"),
        ("canasta", "200 for going out"),
        ("canasta", "going out is 200"),
        ("canasta", "play for 5"),
    ],
)
def test_a_price_a_bonus_or_an_hour_is_no_target(play, game, answer):
    players = {"british": "Al Bo Cy", "canasta": "Al Bo"}[game]
    said = play(f"{game}\n{players}\n\n{answer}\n")
    assert ("Type a target" in said, "New game" in said) == (True, False)


@pytest.mark.parametrize(
    "names", ["Al, Bo and Cy, no money", "Al, Bo and Cy but not Di", "Al, Bo, Cy and maybe Di"]
)
def test_a_remark_among_the_names_takes_no_seat(rummy, play, names):
    play(f"british\n{names}\nJan van Dijk, big al, Mary Ann\n\n\n")
    assert rummy.column("name") == ["Jan van Dijk", "big al", "Mary Ann"]


@pytest.mark.parametrize(
    "answer",
    ["no idea", "no, she's back in", "sure, next time", "yes, on 20", "yes for 50p"],
)
def test_an_answer_that_only_starts_like_yes_or_no_is_neither(rummy, play, answer):
    said = play(f"{TWO_OUT}{answer}\n")
    assert ("Dot stays out" in said, rummy.column("playing")[2]) == (False, False)


@pytest.mark.parametrize(
    ("cards", "verdict"),
    [
        ("three aces and three kings", "90 is enough."),
        ("K K joker Q Q 2", "110 is enough."),
        ("4 10s and a joker", "90 is enough."),
        ("4 4s and a joker", "70 falls short."),
    ],
)
def test_an_opening_is_the_worth_of_all_its_melds(play, cards, verdict):
    said = play(f"{MELDED}Lou asks is {cards} enough for Pat to open\n")
    assert (verdict in said, "Not a meld" in said) == (True, False)


def test_no_to_the_same_again_may_give_its_reason(play):
    said = play(f"{GIN}Walt scores 120\nno, that'll do, Walt has a bus to catch\n")
    assert "`quit` leaves." in said


@pytest.mark.parametrize(
    ("keys", "scores"),
    [
        (GIN + "i knocked w 8 but he got down to 5 after layoffs", [0, 28]),
        (GIN + "I went down with 9 but she laid off and got to 4", [0, 30]),
        (CANASTA + "870 to us, 455 to the kids", [870, 455]),
        (GIN + "knock 7 for me, 20 for walt", [13, 0]),
        (POOL + "bevs back and called on 6, alf 40 dot 12 col 25", [40, 6, 12, 25]),
    ],
)
def test_a_count_may_come_before_its_name_or_after_a_lay_off(rummy, play, keys, scores):
    play(f"{keys}\n")
    assert rummy.scores == scores
