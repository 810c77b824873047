"""Hands, corrections and questions as they come up in talk, with whatever is said round them."""

import pytest

from scorekeeper.cli.prompt.offers import offer_for
from scorekeeper.cli.session import Session
from scorekeeper.cli.talk.meaning import meaning_of
from tests.test_prompt import at_table  # noqa: F401

GIN = "gin Nora Walt"
POOL = "british Alf Bev Dot"
CANASTA = "canasta Pat+Lou Ray+Sue"
PLAYED = {
    GIN: ["Nora knock 4 Walt 22", "Walt knock 6 Nora 19"],
    POOL: ["3 28 16", "24 2 33"],
    CANASTA: [
        "Pat 1240 Ray 565",
        "Ray out natural=1 melded=310 held=20; Pat mixed=1 melded=180 held=95",
    ],
}


@pytest.fixture
def play(at_table):  # noqa: F811
    return at_table


@pytest.fixture
def after_two_hands(rummy):
    def start(game):
        rummy(f"new {game}")
        rummy.hands(*PLAYED[game])

    return start


@pytest.mark.parametrize(
    ("game", "line", "scores"),
    [
        (GIN, "Walt gin, Nora stuck with a king, a seven and a three", [0, 45]),
        (GIN, "Walt gin, Nora a king and a three", [0, 38]),
        (GIN, "Walt gin, Nora had a 7, a 4 and a 3", [0, 39]),
        (GIN, "Walt gin, Nora had a whopping 68", [0, 93]),
        (GIN, "Walt had 28 left when Nora knocked with 2", [26, 0]),
        (GIN, "nora knocked w 9 walt had 21", [12, 0]),
        (GIN, "Nora gets caught with 38 as Walt goes gin", [0, 63]),
        (GIN, "Walt knocked on seven, she had thirty two", [0, 25]),
        (GIN, "Walt makes gin, 11 in Nora's hand", [0, 36]),
        (GIN, "gin!! Walt stuck with 22", [47, 0]),
        (GIN, "Knock by Walt, 1 against 18", [0, 17]),
        (GIN, "Quick knock from Nora, 10 to Walt's 57", [47, 0]),
        (GIN, "Walt undercut Nora, 2 to her 8", [0, 31]),
        (GIN, "Walt got undercut. He knocked with 10 and Nora had 3.", [32, 0]),
        (GIN, "I undercut Walt, he knocked with 8 and I had 5", [28, 0]),
        (GIN, "i knocked on 8 but he undercut me with 5\nNora", [0, 28]),
        (GIN, "both had 6, Nora was the one who knocked", [0, 25]),
        (GIN, "Nora knocked with 8, Walt laid off everything", [0, 33]),
        (GIN, "Walt knocks on 9, Nora has 27 but lays off a 6", [0, 12]),
        (GIN, "Hand 1: Nora knocks 3, Walt 16", [13, 0]),
        (GIN, "Put down a gin for Nora, Walt counts 9", [34, 0]),
        (GIN, "Walt knocked holding a deuce and a trey, Nora had 20", [0, 15]),
        (POOL, "bev rummied on 7 other two both 31", [31, 7, 31]),
        (POOL, "Thirty-six for Dot, ten for Bev, and Alf called with one.", [1, 10, 36]),
        (CANASTA, "rays team 1200 pats team 350", [350, 1200]),
        (CANASTA, "Hand 1 totals: Pat/Lou 1,060; Ray/Sue 1,215.", [1060, 1215]),
        (GIN, "Walt ginned, 33 off Nora", [0, 58]),
        (GIN, "Nora gets 21\nscrap that, it was Walt who got 21", [0, 21]),
        (CANASTA, "Sue and I got 1240, the boys got 685", [685, 1240]),
        (CANASTA, "Pat 100 Ray 50\ngirls 760, guys 395\nyes", [100, 50]),
        (GIN, "Nora lost by 12", [0, 12]),
        (GIN, "I knocked with 8 but Walt undercut me, he only had 5", [0, 28]),
        (GIN, "Nora knocks on 3, Walt had 20 after he laid off", [17, 0]),
        (POOL, "Alf 5, Bev and Dot had 10 and 8", [5, 10, 8]),
        (CANASTA, "Pat out, a natural of kings, 200 melded; Ray 60", [800, 60]),
        (
            CANASTA,
            "Lou and I made 100, Ray 50\n"
            "Sue went out. They had 1100 base and 345 count, we had 300 base and 85 count",
            [485, 1495],
        ),
        (CANASTA, "Ray and Sue 930 and we went backwards 120", [-120, 930]),
        (GIN, "I'm Walt by the way\nI knocked with 3, you had 12", [0, 9]),
        (GIN, "draw\nWalt goes down with 3, I had 27 but laid off a 7 so 20", [0, 17]),
        (GIN, "I knocked with 8, Walt had 5\nsorry, I had 9", [0, 29]),
        (POOL, "Dot's back. She called with 4, Alf 38, Bev 11", [38, 11, 4]),
        (CANASTA, "rough one, we're minus 215 and Ray and Sue got 740", [-215, 740]),
        (CANASTA, "90 50\nhand Pat's on 1725, Ray's on 1955", [1815, 2005]),
        (
            CANASTA,
            "Lou and I got 200, Ray 50\nI forgot our red three, add 100 to our last hand\nyes",
            [300, 50],
        ),
        (CANASTA, "Sue and Ray 960, ours came to 730", [730, 960]),
        (CANASTA, "Lou and I got 200, Ray 50\nwe forgot a red three, add 100 to us", [300, 50]),
        (POOL, "Dot sits out\nDot's back with the tea\n1 20 30", [1, 20, 30]),
        (POOL, "Alf 26 Bev 14 Dot 2, Dot called", [26, 14, 2]),
        (POOL, "dot rummy 2, 16 alf, 43 bev", [16, 43, 2]),
        (POOL, "Alf melded the lot and called. Bev 19, Dot 26.", [0, 19, 26]),
        (POOL, "Rummy called by Bev on 1. Alf: 9. Dot: 27.", [9, 1, 27]),
        (POOL, "Put Alf down for 2, Bev for 35 and Dot for 18", [2, 35, 18]),
        (POOL, "Next hand: Dot called with 5, everyone else 25", [25, 25, 5]),
        (CANASTA, "Ray and Sue won that one 1290 to 705", [705, 1290]),
        (CANASTA, "Pat and Lou beat Ray and Sue 1640 to 520", [1640, 520]),
        (CANASTA, "Both sides got 800 that hand", [800, 800]),
        (CANASTA, "nine hundred and fifty to Pat, a thousand and five to Ray", [950, 1005]),
        (CANASTA, "1,150 to Pat and Lou and 495 to Ray and Sue", [1150, 495]),
        (CANASTA, "Lou went out, we got 1455 and they were minus 130\nLou", [1455, -130]),
        (CANASTA, "Pat out, 2 red canastas and a black, 285 in cards. Ray got 640", [1685, 640]),
        (CANASTA, "Pat 900, Ray went back 200", [900, -200]),
        (CANASTA, "Pat and Lou lost, Ray and Sue won 1640 to 520", [520, 1640]),
        (CANASTA, "Pat 900, Ray 500 less 45 in hand", [900, 455]),
        (GIN, "Nora knocked, Walt had 9 to her 4", [5, 0]),
        (GIN, "knocked on 2, Walt had 16", [14, 0]),
        ("gin Mark Chris", "Mark scored 20 against Chris", [0, 0]),
        (CANASTA, "Pat out, 2 nat, 455 meld, 10 hand; Ray 180 down and 95 in hand", [1545, 85]),
        (CANASTA, "Pat out, a pair of naturals, 400 laid down; Ray down 180", [1500, -180]),
        (CANASTA, "Pat out, 1 mixed, 200 melded. Ray never melded, 215 in hand", [600, -215]),
        (CANASTA, "Pat out, 1 mixed, 200 melded. Ray 170 melded, less 45 in hand", [600, 125]),
    ],
)
def test_a_hand_in_a_sentence_scores_as_it_was_meant(rummy, play, game, line, scores):
    play(f"{line}\n", game)
    assert rummy.scores == scores


def test_whoever_is_said_to_have_called_is_the_caller_though_another_is_lower(rummy):
    rummy(f"new {POOL}")
    assert "Bev calls rummy" in rummy("hand Bev called on 5 but Alf had 3, Dot 20")


@pytest.mark.parametrize(
    ("game", "line"),
    [
        (GIN, "Walt gin, Nora A king"),
        (GIN, "Walt won 25 to 3"),
        (CANASTA, "Pat out, melded three hundred and two naturals; Ray 100"),
    ],
)
def test_a_sentence_with_two_meanings_is_refused(rummy, game, line):
    rummy(f"new {game}")
    rummy.refused(f"hand '{line}'", status=2)


@pytest.mark.parametrize(
    ("game", "line", "scores"),
    [
        (GIN, "walt actually knocked with 5", [18, 14]),
        (GIN, "oops that last one was gin for walt not a knock", [18, 44]),
        (GIN, "Redo hand 1: Walt knocked with 8, Nora had 20", [0, 25]),
        (GIN, "that 22 should be 32", [28, 13]),
        (GIN, "Make Walt's count twenty in the hand before last", [16, 13]),
        (GIN, "Nora had two more than I said last hand\nyes", [18, 15]),
        (GIN, "actually i laid off a 7 so i only had 12\nNora", [18, 6]),
        (GIN, "scrub that last hand", [18, 0]),
        (POOL, "Change Bev's 28 to 31", [27, 33, 49]),
        (POOL, "In the last hand Alf was 27 and Dot was 31", [30, 30, 47]),
        (CANASTA, "Oops, Pat and Lou had 75 in hand", [1645, 1455]),
        (CANASTA, "sorry 310 was meant to be 370", [1625, 1515]),
        (GIN, "Make that 22 a 32", [28, 13]),
        (GIN, "I stuffed up the first hand, Nora actually had gin\nyes", [47, 13]),
        (CANASTA, "pat and lous canasta was natural not mixed my bad", [1825, 1455]),
        (CANASTA, "the natural should have been a mixed", [1625, 1255]),
        (CANASTA, "Pat didn't have a mixed after all", [1325, 1455]),
        (CANASTA, "Kindly amend hand 1, Pat and Lou should be 1420.", [1805, 1455]),
        (GIN, "hang on he actually knocked with 9", [18, 10]),
        (GIN, "wait, Nora could lay off her four, so she only had 15", [18, 9]),
        (CANASTA, "hand 1 should have been 665 for ray and sue, forgot a red three", [1625, 1555]),
        (CANASTA, "no we got 1400 not 1240", [1785, 1455]),
        (CANASTA, "Ray actually had a natural too\nyes", [1625, 1955]),
        (GIN, "I wrote that down wrong, Walt's knock was 5", [18, 14]),
        (GIN, "scratch that last hand, Walt had eleven cards so we're redealing\nyes", [18, 0]),
        (CANASTA, "I got those two backwards", [2130, 950]),
        (GIN, "sorry, Nora's was 25, she missed a six", [18, 19]),
        (GIN, "in hand 1 Walt's king was actually a 9, so he had 21\nyes", [17, 13]),
        (GIN, "scratch that last one, Nora hadn't laid off yet\nyes", [18, 0]),
        (CANASTA, "change 565 to 655", [1625, 1545]),
        (CANASTA, "Forgot to say Sue went out concealed", [1625, 1555]),
        (CANASTA, "oops i flipped those", [2130, 950]),
    ],
)
def test_a_correction_changes_only_what_it_names(rummy, play, after_two_hands, game, line, scores):
    after_two_hands(game)
    play(f"\n{line}\n")
    assert rummy.scores == scores


@pytest.mark.parametrize(
    ("game", "line"),
    [
        (GIN, "last hand Walt knocked with 5, Nora had 20"),
        (GIN, "actually Nora knocked with 5"),
        (GIN, "if Walt actually knocked with 5"),
        (GIN, "whoa Walt got gin"),
        (GIN, "wait Walt has gin"),
        (GIN, "Walt should have gone gin"),
        (GIN, "Walt is 5 points back"),
        (GIN, "put Nora's score at 25"),
        (GIN, "put Nora on 25 points"),
        (GIN, "Nora's sitting on 18 points"),
        (GIN, "when Nora knocks with 4 and Walt has 4 who wins"),
        (GIN, "Nora wins when she gets to 100"),
        (GIN, "Walt won 13 in which hand"),
        (GIN, "it was Nora who knocked with 6, Walt had 19"),
        (GIN, "Walt knocked with 3, Nora had 25 but laid off 3 cards"),
        (GIN, "Walt gin, Nora had 25 but laid off 5"),
        (GIN, "Walt got clobbered for 40"),
        (GIN, "Walt got beat by 20"),
        (GIN, "Walt undercut Nora by 3"),
        (GIN, "Gin! Nora has 43 now"),
        (GIN, "Nora was beat by 12"),
        (GIN, "Nora is up by 5"),
        (GIN, "Nora knocked with 4, Walt lost by 18"),
        (GIN, "Nora's score is 18"),
        (GIN, "Walt's score is now 13"),
        (GIN, "has Nora scored 18"),
        (GIN, "Nora knocked with 4, no points for Walt"),
        (GIN, "Nora knocked with 4, Walt gets nothing"),
        (GIN, "Nora knocked with 4, Walt gets 27"),
        (GIN, "Nora knocked with 4, Walt had 3 cards left"),
        (GIN, "Walt picked up the 7"),
        (GIN, "Walt should have knocked with 8"),
        (GIN, "No Walt had 5 Nora had 19"),
        (GIN, "in the first hand Nora knocked with 4 and Walt had 25"),
        (GIN, "Nora finally won one"),
        (GIN, "Nora to draw"),
        (GIN, "Nora knocked with 4, Walt had 9 oh 10"),
        (POOL, "Alf 5, Bev 20, Dot still on 49"),
        (POOL, "Alf called with 5, the others had 10 and 8"),
        (POOL, "Dot should have 50 by now"),
        (CANASTA, "Pat actually had a natural"),
        (CANASTA, "Pat won by 200, Ray 500"),
        (CANASTA, "Pat 900, Ray lost only 20"),
        (CANASTA, "Pat's on 1725, Ray's on 1955"),
        (CANASTA, "so that's Pat 1625, Ray 1455"),
        (CANASTA, "Pat is up to 2500, Ray is up to 2900"),
        (CANASTA, "sorry Pat has to meld 90"),
        (CANASTA, "I wish Ray had a mixed not a natural"),
        (CANASTA, "Pat 900, Ray 300 base, down 40"),
        (CANASTA, "Pat 1000 with 800 in bonuses, Ray 5"),
        (CANASTA, "Pat 900, Ray and Sue melded 90 and held 20 each"),
        (CANASTA, "sorry Lou had 20 in hand too"),
        (CANASTA, "Pat 900, Ray 60 in the hole, 140 in hand"),
        (CANASTA, "forgot to say Ray had a natural"),
        (CANASTA, "sorry Lou also had 30 in hand"),
        (CANASTA, "Pat and Lou got beat 1640 to 520"),
        (CANASTA, "the score is Pat 1625, Ray 1455"),
        (CANASTA, "put Pat on 1500 and Ray on 1800"),
        (CANASTA, "Pat needs a natural not a mixed"),
        (CANASTA, "Ray should have a natural and a mixed"),
        (CANASTA, "both teams are on 1500"),
        (CANASTA, "each side gets 15 cards"),
        (CANASTA, "Pat two grand, Ray 500"),
        (CANASTA, "put down 60 for Pat and 20 against Ray"),
        (CANASTA, "Pat 1455 and she was minus 130, Ray 5"),
    ],
)
def test_a_line_that_is_in_doubt_changes_nothing_unasked(rummy, after_two_hands, play, game, line):
    after_two_hands(game)
    saved = rummy.game_file.read_text()
    play(f"\n{line}\n")
    assert rummy.game_file.read_text() == saved


@pytest.mark.parametrize(
    ("game", "question", "command"),
    [
        (GIN, "What's the gap between them?", "standings"),
        (GIN, "how many points has nora got", "standings"),
        (GIN, "Why did Nora get 18?", "explain 1"),
        (GIN, "What did Walt knock with last time?", "explain last"),
        (GIN, "has anyone had gin yet", "sheet"),
        (GIN, "If we stopped now who would pay whom?", "settle"),
        (GIN, "what do we owe in total", "settle --today"),
        (GIN, "can Walt knock on his first turn?", "rules"),
        (GIN, "Settle an argument, is queen king ace of spades a run?", "check"),
        (POOL, "who owes what", "standings"),
        (POOL, "do u still get points if ur the one who called", "rules"),
        (POOL, "Would two queens be any good as a meld?", "check"),
        (CANASTA, "can you do a meld with two kings and two jokers", "check"),
        (CANASTA, "is two kings and three wild cards a legal meld?", "check"),
        (GIN, "how much am I down", "settle"),
        (GIN, "who won the first game?", "games"),
        (GIN, "is it my deal or hers", "dealer"),
        (CANASTA, "can you use three wild cards in a canasta?", "rules"),
        (POOL, "Is Dot out?", "standings"),
        (POOL, "Is it Dot to deal now?", "dealer"),
        (POOL, "what's Bev owe? she's off for her bus", "standings"),
        (CANASTA, "how much did they win by?", "standings"),
        (CANASTA, "Who is Sue's partner?", "standings"),
        (CANASTA, "can you put three twos with a pair of kings?", "check"),
    ],
)
def test_a_question_about_this_game_is_not_answered_from_the_rules(
    after_two_hands, game, question, command
):
    after_two_hands(game)
    arguments = meaning_of(question, Session().open().game).arguments
    assert arguments[: len(command.split())] == command.split()


def test_an_offer_tells_the_hand_afresh(rummy):
    rummy(f"new {GIN}")
    line, game = "Walt cheekily knocked with 3, Nora had 20, typical", Session().open().game
    question = offer_for(line, meaning_of(line, game), game).question
    assert (
        question
        == "Record a new hand: Nora with 20 left, Walt knocks with 3 left? (Nora +0, Walt +17)"
    )


def test_an_ace_before_an_article_is_still_a_card(play):
    assert "aces are low" in play("is q k a a run\n", GIN)


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("can u use 3 wilds in a canasta", "at most three"),
        ("how many points is going out concealed", "200"),
        ("how many points is game?", "5000"),
    ],
)
def test_the_answer_about_a_rule_has_the_figure_asked_for(play, question, answer):
    assert answer in " ".join(play(f"{question}\n", CANASTA).split("deals.")[-1].split())


@pytest.mark.parametrize(
    "line",
    [
        "Amy replaces Lou",
        "swap lou for amy",
        "lou has to go to work, amy is taking his place",
        "Lou has to get off home, his sister Amy is taking his place",
    ],
)
def test_a_substitute_takes_over_the_seat_and_its_score(rummy, play, line):
    play(f"Pat 100 Ray 50\n{line}\nyes\n", CANASTA)
    assert rummy.column("name") == ["Pat+Amy", "Ray+Sue"]
    assert rummy.scores == [100, 50]


def test_who_dealt_last_is_not_the_substitute(play):
    said = play("Nora gin Walt 20\nZoe replaces Nora\nwho dealt last?\n", GIN)
    assert "Nora dealt hand 1" in said


def test_a_latecomer_is_not_named_for_how_they_are_related(rummy, play):
    play("my buddy derek just showed up, deal him in\n", "british alf bev dot")
    assert rummy.column("name") == ["alf", "bev", "dot", "derek"]


def test_one_answer_may_decline_for_one_player_and_buy_in_for_another(rummy, play):
    said = play("60 60 2 9\n60 60 2 9\nAlf is done but Bev wants to rebuy\n", f"{POOL} Ed 10p")
    assert rummy.scores == [120, 19, 4, 18]
    assert "costs 3 units (£0.30)" in said


def test_whoever_named_themself_at_the_start_is_not_asked_who_is_speaking(rummy, play):
    play("gin\nme and Walt, I'm Nora\n\n\nI knocked with 3, you had 12\nsorry I had 2\n")
    assert rummy.scores == [10, 0]


def test_a_second_game_for_money_is_settled_with_the_first(play):
    said = play("Nora scores 100\nya run it back\nWalt scores 5\nwho pays\n", f"{GIN} 1p")
    assert "Walt pays Nora £3.20" in said.partition("for the whole evening")[2]


@pytest.mark.parametrize(
    ("game", "question", "answer"),
    [
        (GIN, "who's ahead and by how much?", "Nora leads Walt by 5."),
        (POOL, "how far behind Alf is Dot?", "Alf leads Dot by 22."),
        (POOL, "what does the winner get", "There is £1.40 in the pool."),
        (POOL, "what would each get if we split the pot?", "There is £1.40 in the pool."),
        (CANASTA, "what did they beat us by?", "Pat+Lou lead Ray+Sue by 170."),
        (POOL, "what has Dot put in so far?", "Dot is in for £0.60 so far."),
        (CANASTA, "how much did Pat and Lou win by", "Pat+Lou lead Ray+Sue by 170."),
    ],
)
def test_a_question_is_answered_outright(rummy, play, after_two_hands, game, question, answer):
    after_two_hands(game)
    rummy("agree game.unit=10p")
    assert answer in play(f"\n{question}\n")


@pytest.mark.parametrize("yes", ["sure, he'll pay the three bucks", "yeah go on then"])
def test_a_plain_yes_buys_in_whatever_follows_it(rummy, play, yes):
    play(f"60 9 2\n60 9 2\n{yes}\n", POOL)
    assert rummy.scores == [19, 18, 4]


def test_a_knock_given_as_a_finished_score_is_not_taken_for_gin(rummy):
    rummy(f"new {GIN} --set scoring.method=deduct --set scoring.melds=true")
    assert "Nora knocks" in rummy.hands("Nora knock 50, Walt 20")


def test_a_coin_may_be_named_without_its_article(rummy, play):
    play("gin\nNora Walt\npenny a point\n\nNora scores 100\nno thats it for tonight\n")
    assert "Walt pays Nora 3.25" in rummy("settle")


@pytest.mark.parametrize(
    "keys",
    [
        "a penny a point\n\nchange the money to dollars",
        "1p\n\nchange the money to dollars",
        "0.01 dollars\n",
    ],
)
def test_a_penny_may_be_american(rummy, play, keys):
    play(f"gin\nNora Walt\n{keys}\nNora scores 20\n")
    assert "Walt pays Nora $0.20" in rummy("settle")


@pytest.mark.parametrize("no", ["no, Alf's had enough, he's going home", "Alf says no thanks"])
def test_going_home_is_no_to_buying_in(play, no):
    assert "Alf stays out." in play(f"60 9 2\n60 9 2\n{no}\n", POOL)


def test_a_stake_may_be_in_words(rummy, play):
    play("gin\nNora Walt\ntwenty five pence a point\n\nNora scores 20\n")
    assert "Walt pays Nora £5.00" in rummy("settle")


def test_the_usual_terms_may_be_said_aloud(rummy, play):
    play("british, just tonight\nAlf Bev Dot\n\nout at over 100 and you can buy back in\n")
    assert "out at 101" in rummy("standings")
