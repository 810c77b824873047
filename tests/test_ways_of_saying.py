"""The same entry in each of the shapes that players give it, at a terminal that asks nothing."""

# ruff: noqa: F811

import re

import pytest

from scorekeeper.cli.prompt.offers import offer_for
from scorekeeper.cli.session import Session
from scorekeeper.cli.talk.meaning import meaning_of
from scorekeeper.cli.talk.rewordings import IN_ANY_GAME, WHERE_MELDS_SCORE
from tests.test_prompt import at_table  # noqa: F401
from tests.test_second_look import play  # noqa: F401

GIN = "gin\nme and Walt, I'm Nora\n1c\n\n"
POOL = "british\nAlf Bev Dot Col\n10p\n\nI'm Alf\n"
CANASTA = "canasta\nPat and Lou vs Ray and Sue\n\n\nI'm Pat\n"
TWO_OF_GIN = GIN + "Nora knock 5, Walt 23\nWalt gin, Nora 14\n"
TWO_OF_CANASTA = CANASTA + "1240 685\n410 1530\n"
TWO_OF_POOL = POOL + "4 26 41 12\n18 3 33 22\n"
DOT_IS_OUT = TWO_OF_POOL + "38 20 40 2\n"


def game():
    return Session().open().game


def flat(text):
    return " ".join(text.split())


@pytest.mark.parametrize(
    "count",
    [
        "27 left for Walt",
        "27 for poor old Walt",
        "27 was Walt's count",
        "27 left in Walt's hand",
        "27 is what Walt had",
        "Walt finished with 27",
        "Walt was caught out with 27",
        "Walt got away with 27",
        "Walt could only get down to 27",
        "Walt could not do any better than 27",
        "Walt had nothing to lay off and had 27",
        "Walt had no melds, 27",
        "Walt had 27, all face cards",
        "Walt had 27 and isn't pleased",
        "put Walt down for 27",
        "Walt had 72 no wait 27",
    ],
)
def test_a_count_is_its_owners_wherever_the_name_stands(rummy, play, count):
    play(f"{GIN}Nora knocked with 4, {count}\n")
    assert rummy.scores == [23, 0]


@pytest.mark.parametrize(
    "call",
    [
        "knock on 4 by Walt",
        "knock with 4 for Walt",
        "with 4 left Walt knocked",
        "another knock from Walt, 4",
        "Walt knocked on turn three with 4",
        "Walt knocked on me with 4",
        "Walt finished with 4",
        "Walt finished me off by knocking with 4",
        "Walt got the two of clubs and knocks with 4",
    ],
)
def test_a_call_is_its_callers_however_it_came_about(rummy, play, call):
    play(f"{GIN}{call}, I had 27\n")
    assert rummy.scores == [0, 23]


@pytest.mark.parametrize(
    ("line", "scores"),
    [
        ("Nora knocked with 8, but Walt undercut her, as he had only 5.", [0, 28]),
        ("Walt gin, Nora had kd as", [0, 36]),
        ("Walt gin, Nora had as left", [0, 26]),
        ("finally got gin! caught Walt with 13", [38, 0]),
        ("gin for Walt, and 8 left in my hand", [0, 33]),
        ("me again, knock 1 v his 18", [17, 0]),
        ("I went down with 8 and wouldn't you know it he only had 5", [0, 28]),
        ("Walt knocks on 3, I have 17 after I lay off my jack", [0, 14]),
        ("I went gin, and my husband had fourteen against him.", [39, 0]),
        ("went down with 3, walter has a king a jack and a 2 left", [19, 0]),
        ("I knock 3, Walt 22\nhang on he laid the 2 off on my run so he only had 20", [17, 0]),
        ("Nora knock 3, Walt 3 higher\nYes, that is quite correct.", [0, 25]),
        ("Nora knock 3, Walt 3 higher\nwibble\ny", [0, 25]),
        ("walt 8 me 6 his knock", [27, 0]),
        ("me 6 walt 8 my knock", [2, 0]),
        ("got gin, walt 42", [67, 0]),
        ("I knock 3, walt has k q and a 3", [20, 0]),
        ("im down on 3, walt 27 less a 7 he laid off", [17, 0]),
        ("Walt went gin that time, and I am sorry to say I had fourteen.", [0, 39]),
        ("he knocks with 9, I got stuck with 26 cause I was busy talking", [0, 17]),
        ("Walt 7 me 2 he knocked", [30, 0]),
        ("Walt 4 Nora 19 he knocked", [0, 15]),
        ("went gin and Walt got 30", [55, 0]),
        ("Walt scores 5\nThis time I really have gone gin, and Walt had eleven.", [36, 5]),
        ("Walt ginned, only 2 in my hand though", [0, 27]),
        ("down on 1 and caught Walt with 19, you beauty", [18, 0]),
        ("walt knocked and we both had 9 lol", [25, 0]),
        ("Walt knocked with eight and I had twelve, so that is four points for him.", [0, 4]),
    ],
)
def test_a_hand_is_read_from_a_whole_sentence(rummy, play, line, scores):
    play(f"{GIN}{line}\n")
    assert rummy.scores == scores


def test_a_card_that_was_drawn_is_not_added_to_the_count_called_on(rummy):
    rummy("new gin Nora Walt")
    assert "two counts" in rummy.refused(["hand", "Walt got 2C and knocks with 3, Nora 14"], 2)


@pytest.mark.parametrize(
    ("line", "scores"),
    [
        ("we came away with 640, Ray and Sue 1315", [640, 1315]),
        ("We got 1315, 640 even for them", [1315, 640]),
        ("We got 1315, they got 640 including the going out bonus", [1315, 640]),
        ("deck ran out, 540 us 310 them", [540, 310]),
        ("sue and her dad 640, we only managed 470", [470, 640]),
        ("we were set 140, they made 900", [-140, 900]),
        ("minus 140 for us, plus 900 for them", [-140, 900]),
        ("That was a bad one for Ray and Sue, who went 135 in the hole. We got 520.", [520, -135]),
        ("We did much better this time, with 1,875 to their 420.", [1875, 420]),
        ("they pulled 890 that time and we only managed 545 woop", [545, 890]),
        ("we never even got down lol minus 135, them 1280", [-135, 1280]),
        ("we got 850 and 100 for going out, they got 400", [950, 400]),
        ("we got 800 and the girls got 200\nboys 100 girls 50", [900, 250]),
        ("We finished 135 points in the red, while our opponents scored 1,120.", [-135, 1120]),
        ("we went out, a clean one a dirty one 2 red threes, 315 down. they 420", [1415, 420]),
        ("we went out and got 900. Ray 140 melded, two red 3s, minus 95", [900, 245]),
        ("Our side finished with a deficit of 180, while theirs scored 1350.", [-180, 1350]),
        ("Sue went out us 420 them 850", [420, 850]),
        ("Lou went out, them 420, us 850", [850, 420]),
        ("Ray out, 2 clean 1 dirty a red 3 and 420 in cards, we got 75", [75, 1920]),
        ("1640-415 to us", [1640, 415]),
        ("dead heat at 800 each", [800, 800]),
        ("Our base is 1300 and our count is 340. Their base is 300, count 115", [1640, 415]),
        ("we went out, 3 canastas (1 clean 2 dirty), 340 in cards. they got 415", [1540, 415]),
        ("we went out, 2 naturals, 300 melded, less 35 still in my hand, they got 40", [1365, 40]),
    ],
)
def test_a_partnerships_score_is_taken_as_it_is_told(rummy, play, line, scores):
    play(f"{CANASTA}{line}\n")
    assert rummy.scores == scores


@pytest.mark.parametrize("melds", ["3 canastas, 1 clean 1 dirty", "2 canastas and 2 mixed"])
def test_melds_of_no_named_kind_must_be_just_those_that_are_then_told(rummy, melds):
    rummy("new canasta Pat+Lou Ray+Sue")
    assert "Which canasta" in rummy.refused(["hand", f"Pat out {melds}, melded 300; Ray 40"], 2)


@pytest.mark.parametrize(
    "line",
    [
        "I put Dot down for 33 but it was 38",
        "I gave Dot 33 by mistake, it was 38",
        "Dot's 33 needs to be 38",
        "would you mind changing Dot's 33 to 38?",
        "change the 33 to a 38",
        "Dot didn't have 33, she had 38",
        "Dot was 38 in round 2, I put 33",
        "turns out Dot had 38",
        "Dot was 5 under last hand",
        "Hold on, Dot had 38 in the last hand, I misheard her as 33",
        "I made a mistake. Dot had 38.",
        "I need to change Dot's score in the last hand to 38",
    ],
)
def test_a_correction_is_made_however_the_slip_is_told(rummy, play, line):
    play(f"{TWO_OF_POOL}{line}\n")
    assert rummy.scores == [22, 29, 79, 34]


@pytest.mark.parametrize(
    "line",
    [
        "I got the two ladies turned around. It was Dot who had 22 and Col who had 33.",
        "the 33 was Col's and the 22 was Dot's",
        "I seem to have confused Dot with Col in that hand",
        "nah ya got dot and col arse about, he had the 33",
    ],
)
def test_two_crossed_counts_are_put_back(rummy, play, line):
    play(f"{TWO_OF_POOL}{line}\n")
    assert rummy.scores == [22, 29, 63, 45]


@pytest.mark.parametrize(
    "line",
    [
        "I put Dot down for 34 but it was 38",
        "I said Dot had 33 but she wishes it was 3 or so",
        "Dot had 22 and Col had 33 this time",
        "Dot's 33 takes her to 74",
    ],
)
def test_figures_that_bear_out_no_correction_change_nothing(rummy, play, line):
    play(f"{TWO_OF_POOL}{line}\n\n")
    assert rummy.scores == [22, 29, 74, 34]


@pytest.mark.parametrize(
    ("line", "scores"),
    [
        ("last hand should be Al 44 kev 31", [44, 3, 31]),
        ("kevvy got rummy with 2, Bo 33 and 9 for Al", [40, 36, 46]),
        ("swap me and kev last hand\nAl", [44, 3, 31]),
        ("that was a big one\nAl 1 Bo 20 kev 30", [32, 23, 74]),
    ],
)
def test_one_word_of_a_name_will_do_in_any_line(rummy, play, line, scores):
    play(f"british\nAl, Bo, Big Kev\n\n\n31 3 44\n{line}\n")
    assert rummy.scores == scores


@pytest.mark.parametrize(
    "line",
    ["Dot's bailing", "take Dot out of the game", "Dot is sitting out for the rest of the night"],
)
def test_whoever_is_out_for_good_leaves(play, line):
    play(f"{TWO_OF_POOL}{line}\n")
    assert game().seated == ["Alf", "Bev", "Col"]


@pytest.mark.parametrize("line", ["Dot is taking this hand off", "Dot's not in this hand"])
def test_whoever_is_out_for_a_hand_keeps_the_seat(rummy, play, line):
    play(f"{TWO_OF_POOL}{line}\n1 20 30\n")
    assert (rummy.scores, len(game().playing)) == ([23, 49, 74, 64], 4)


@pytest.mark.parametrize(
    ("answer", "is_in"),
    [
        ("she's not giving up", True),
        ("she's not done yet", True),
        ("why not, it's only 50p", True),
        ("that's a yes", True),
        ("she's giving up", False),
        ("she's keeping her money", False),
        ("too tight", False),
        ("she wouldn't say no", True),
        ("ok leave her out", False),
        ("lol obviously she never quits", True),
        ("no shes in her overdraft", False),
    ],
)
def test_a_buy_in_is_answered_in_any_words(play, answer, is_in):
    said = play(f"{DOT_IS_OUT}{answer}\n")
    assert ("Dot" in game().playing, "Dot stays out" in said) == (is_in, not is_in)


@pytest.mark.parametrize(
    "answer", ["ok one sec", "ok what's the pot", "she's not decided", "oh no"]
)
def test_an_answer_that_is_neither_yes_nor_no_leaves_the_buy_in_open(play, answer):
    said = play(f"{DOT_IS_OUT}{answer}\n")
    assert (game().may_buy_in, "Dot stays out" in said) == (["Dot"], False)


@pytest.mark.parametrize(
    ("start", "line"),
    [
        (TWO_OF_GIN, "I needed a 7 last hand"),
        (TWO_OF_GIN, "I had three kings last hand"),
        (TWO_OF_GIN, "I had 40 last time we played"),
        (TWO_OF_GIN, "Walt scored 39 last hand"),
        (TWO_OF_GIN, "Walt gin, Nora 14 is right"),
        (TWO_OF_GIN, "Walt gets 25 for gin"),
        (TWO_OF_GIN, "I only scored 18"),
        (TWO_OF_GIN, "it was Walt who knocked with 5, I had 23"),
        (TWO_OF_GIN, "give me 5"),
        (TWO_OF_GIN, "no winner yet"),
        (TWO_OF_GIN, "Walt knocked with 8 and I had 12, so that is five points for him"),
        (TWO_OF_GIN, "Walt gin, that takes him to 80"),
        (TWO_OF_GIN, "Walt gin, I had two left, a king and a 5"),
        (TWO_OF_GIN, "I make it 18 to 39"),
        (TWO_OF_GIN, "Walt lost for 20"),
        (TWO_OF_GIN, "Nora knocked with 4, Walt got rid of 10"),
        (TWO_OF_POOL, "Alf 3, Bev 20, Dot 15, Col stays on 34"),
        (TWO_OF_POOL, "Alf called with 3, Bev 20, Dot out by 4, Col 9"),
        (TWO_OF_POOL, "Alf 3, Bev 20, Dot 15, Col held all 7"),
        (TWO_OF_CANASTA, "we 1650 they 2215"),
        (TWO_OF_CANASTA, "we lost 850 to their 1200"),
        (TWO_OF_GIN, "Walt 8, Nora 6, his knock"),
        (TWO_OF_GIN, "give me 21 for that one pls i earned it"),
        (TWO_OF_CANASTA, "Go back over that first hand for me, nice and slow"),
        (TWO_OF_GIN, "Walt 7 Nora 2 he knocked"),
        (TWO_OF_GIN, "I got 25 deadwood"),
        (TWO_OF_GIN, "Walt's got 25"),
        (TWO_OF_GIN, "gin and he's got 30"),
        (TWO_OF_GIN, "Walt got gin and 30"),
        (TWO_OF_GIN, "Walt got gin, I had 45 including the bonus"),
        (TWO_OF_POOL, "Dot was on 41 last hand"),
        (TWO_OF_POOL, "it was 18 3 38 22"),
        (TWO_OF_POOL, "Bev and Dot have swapped"),
        (TWO_OF_POOL, "we play to 150 at the club"),
        (TWO_OF_CANASTA, "that puts us on 2500 and them on 3000"),
        (TWO_OF_CANASTA, "so far we have 1750 and they have 2215"),
        (TWO_OF_CANASTA, "we won the first 1240 to 685"),
        (TWO_OF_CANASTA, "we forfeited 140, they got 900"),
        (TWO_OF_CANASTA, "we crept up to 1800, they got 900"),
    ],
)
def test_talk_about_the_score_writes_nothing_down_unasked(play, start, line):
    play(f"{start}{line}\n")
    assert len(Session().open().journal.entries) == len(["start", "hand 1", "hand 2"])


def test_a_short_word_is_no_initial_and_me_is_not_whoever_sits_out(rummy, play):
    play(
        "british\nwren mateo sage dez\n\n\nsage sits out\nmateo finally got one w 2 me 31 dez 14\n"
    )
    assert rummy.scores == [31, 2, 0, 14]


def test_an_adjustment_is_taken_back_by_its_figure(rummy, play):
    play(f"{TWO_OF_POOL}give Dot 10\ntake that 10 back off\n")
    assert (rummy.scores, len(game().rows)) == ([22, 29, 74, 34], 2)


@pytest.mark.parametrize("answer", ["5 grand is good", "5 is good\n", "ya thats good"])
def test_a_small_number_among_words_is_no_target(play, answer):
    play(f"canasta\nAl+Bo Cy+Di\n\n{answer}\n")
    assert game().rules().game.target == 5000


def test_money_with_no_sign_here_is_kept_in_bare_figures(play):
    assert "Pool 6 (30.00)" in play("british\nAl Bo Cy\nWe each put in R10\n\n")


@pytest.mark.parametrize(
    ("question", "opening"),
    [
        ("is 7h 8h 9h a run", "Yes. A run"),
        ("is 7h 8h 9h ok", "Yes, that is a meld. A run"),
        ("is qh kh ah ok", "No. Not a meld"),
        ("is 7h 8h 9h a set", "A run"),
        ("is qh kh ah not a run?", "Not a meld"),
    ],
)
def test_a_meld_gets_a_plain_yes_or_no_only_where_that_cannot_mislead(play, question, opening):
    said = flat(re.sub(r"\x1b\[[\d;]*m", "", play(f"{GIN}{question}\n")))
    assert said.partition("Ctrl-D leaves. ")[2].startswith(opening)


def test_a_buy_in_says_where_its_score_comes_from(play):
    assert "on 61 for 3 units. That is 1 more than the highest" in flat(play(f"{DOT_IS_OUT}y\n"))


def test_i_is_the_speaker_even_if_a_name_starts_with_it(rummy, play):
    hand = "I called with three, Hamish had 41, and the other two had 18 apiece"
    play(f"british\nHamish Elspeth Ishbel Munro\n\n\n{hand}\nElspeth\n")
    assert rummy.scores == [41, 3, 18, 18]


def test_a_correction_with_a_not_in_it_is_no_answer_to_playing_again(rummy, play):
    correction = (
        "Oh dear, Walt has just pointed out that I had eight in the last hand, and not seven."
    )
    play(f"{GIN}Nora scores 80\nWalt knock 7 Nora 7\n{correction}\n")
    assert (rummy.scores, game().over) == ([80, 1], False)


@pytest.mark.parametrize(("then", "name"), [("n", "bo"), ("y\nchange mateos to mateo", "mateo")])
def test_a_substitute_whose_name_may_have_is_run_into_it_is_asked_about(rummy, play, then, name):
    play(f"gin\nal bo\n\n\nmateos taking over from bo\n{then}\n")
    assert rummy.column("name") == ["al", name]


@pytest.mark.parametrize("way", [*IN_ANY_GAME, *WHERE_MELDS_SCORE], ids=lambda way: way.example)
def test_each_rewording_fits_its_own_example(way):
    assert re.search(way.pattern, way.example, re.IGNORECASE)


def test_a_meld_that_had_a_wild_card_in_it_is_of_the_other_kind(rummy, play):
    play(
        f"{CANASTA}Ray out 2 naturals 300 melded, we got 200\n"
        "one of those naturals had a joker in it\n"
    )
    assert rummy.scores == [200, 1200]


def test_what_was_paid_in_is_told_once_the_pool_is_won(play):
    said = play(f"{TWO_OF_POOL}split the pot\nhow much did Dot put in altogether?\n")
    assert "Paid into the pool: Dot £0.90" in said


def test_a_question_with_no_question_mark_agrees_no_house_rule(play):
    assert "Aces are low" in play(f"{GIN}is ace high or low\n")
    assert game().rules().melds.ace == "low"


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("How many hands has each of us won till now?", "Nora 1, Walt 0"),
        ("How many more points does Nora need in order to win?", "Nora needs 82 to reach 100"),
        ("why does Walt owe 0.18?", "Nora 18 (0.18), Walt -18 (-0.18)"),
        ("whats left if ive got 4h 5h 6h 9s 9d 9c 2c 3d as kd", "16 (58 before melding)"),
        ("May a player knock while still holding 11?", "No. You can knock with 10 or less"),
        ("does q k a count as a run", "aces are low"),
        ("are 3h 4h 5h and 9s 9d 9c both melds", "A set in Gin rummy: [9♠ 9♦ 9♣]"),
        ("stock-out\nWhy is it Walt's deal again?", "After a void hand"),
        ("isnt it Nora's deal", "Walt deals."),
    ],
)
def test_a_question_gets_its_own_answer(play, line, answer):
    said = flat(play(f"{GIN}Nora knock 5 Walt 23\nhelp\n{line}\n"))
    assert answer in said.partition("saved as you go")[2]


@pytest.mark.parametrize(
    ("answers", "sides"),
    [
        ("gin rummy just me and Thalia\nWren", ["Wren", "Thalia"]),
        ("british with Al, Bo and Cy", ["Al", "Bo", "Cy"]),
        ("gin\nMyself Kogie and my cousin Desmond", ["Kogie", "Desmond"]),
        ("gin for me and my wife\nAl Bo", ["Al", "Bo"]),
        (
            "The four of us are sitting down to canasta.\nAl and Bo take on Cy and Di",
            ["Al+Bo", "Cy+Di"],
        ),
        ("canasta\nNorth-South Al and Bo. East-West Cy and Di.", ["Al+Bo", "Cy+Di"]),
        ("canasta\nI'm Al, my partner is Bo, and we're playing Cy and Di", ["Al+Bo", "Cy+Di"]),
    ],
)
def test_players_are_seated_from_whichever_answer_names_them(rummy, play, answers, sides):
    play(f"{answers}\nloser makes the tea\n\n")
    assert rummy.column("name") == sides


@pytest.mark.parametrize(("meant", "pool"), [("each player", "£0.60"), ("a unit", "£1.20")])
def test_small_change_each_may_be_for_each_unit_and_is_asked_about(play, meant, pool):
    assert f"Pool 6 ({pool})" in play(f"british\nAl Bo Cy\n20p each\n{meant}\n\n")


def test_sitting_out_beside_a_doubtful_remark_is_put_as_a_question(play):
    play(TWO_OF_POOL)
    line = "Col sits out, he has to go move his truck off my sprinkler"
    offer = offer_for(line, meaning_of(line, game()), game())
    assert offer.question == "Col sits out the next hand?"


@pytest.mark.parametrize("line", ["I'll sit this one out", "I'm sitting this one out"])
def test_a_few_words_about_oneself_are_not_a_topic_in_the_rules(rummy, play, line):
    play(POOL + f"{line}\n3 20 30\n")
    assert rummy.scores == [0, 3, 20, 30]
