"""Shorthand, small talk and pronouns, as they come up in an evening at a terminal."""

import pytest

from scorekeeper.cli.talk.small_talk import is_farewell
from tests.test_prompt import at_table  # noqa: F401
from tests.test_second_look import CANASTA, GIN, POOL, play  # noqa: F401

STRANGERS = "canasta\nPat and Lou vs Ray and Sue\n\n\n"
TWO_SIDES = (
    "Sue went out. They had two natural canastas and one mixed, one red three and 385 in cards. "
    "We had one mixed canasta, 210 on the table and 65 left in our hands"
)


@pytest.mark.parametrize(
    ("keys", "scores"),
    [
        (CANASTA + TWO_SIDES, [445, 1885]),
        (STRANGERS + f"{TWO_SIDES}\nPat", [445, 1885]),
        (CANASTA + "I went out with 2 naturals, 420 in cards, Lou had 10 left\n300", [1510, 300]),
        (CANASTA + "we went out, 1 natural, 340 melded\n200", [940, 200]),
        (STRANGERS + "we got 100 and Ray and Sue got 50\nus 20, them 10", [120, 60]),
        (CANASTA + "Amy replaces Pat\nwe got 100, they got 50", [100, 50]),
        (CANASTA + "90 50\n30 40\nhand 1 should have been 70 for us", [100, 90]),
        (CANASTA + "90 50\n+20 them hand 1", [90, 70]),
        (CANASTA + "neg 340 for us, 1200 for them", [-340, 1200]),
        (GIN + "11 for me", [11, 0]),
        (GIN + "Walt gets 11\nno that was mine, I got the 11 not Walt", [11, 0]),
        (
            GIN + "I knocked with five. He had twenty, but laid off a six, which leaves fourteen",
            [9, 0],
        ),
        (GIN + "He knocked with 7, I had 15 but I laid off my king so 5", [27, 0]),
    ],
)
def test_pronouns_go_to_the_side_that_they_stand_for(rummy, play, keys, scores):  # noqa: F811
    play(f"{keys}\n")
    assert rummy.scores == scores


@pytest.mark.parametrize(
    "hand",
    [
        TWO_SIDES,
        "Sue went out, 2 naturals, 385 in cards. We had one mixed, 210 on the table",
        "I went out with 2 naturals, 420 in cards, Lou had 10 left",
    ],
)
def test_a_partnership_is_not_guessed_from_a_pronoun(rummy, hand):
    rummy("new canasta Pat+Lou Ray+Sue")
    refused = rummy.attempt(["hand", hand])
    assert (refused.status, "Use each" in refused.err) == (2, True)


@pytest.mark.parametrize(
    ("keys", "scores"),
    [
        (GIN + "Walt knocked with 3 and I had 11, sorry for the wait, phone rang", [0, 8]),
        (GIN + "I got gin! Walt's left with 42, poor guy", [67, 0]),
        (GIN + "walt got gin i had 33 im crying", [0, 58]),
        (POOL + "1 17 3 4\nhang on, Bev's was 11, she counted a six twice", [1, 11, 3, 4]),
        (POOL + "1 17 3 4\nthat's not right, Bev should have 11", [1, 11, 3, 4]),
        (POOL + "1 17 3 4\n1 2 3 4\nh1 bev 26", [2, 28, 6, 8]),
        (POOL + "1 17 3 4\n1 2 3 4\ntwo hands ago Bev had 7, not 17", [2, 9, 6, 8]),
        (POOL + "1 17 3 4\ntake 10 off Bev's last hand, she counted a jack twice", [1, 7, 3, 4]),
        ("british\nAl, Aunt Barb, Cy\n\n\nBarb called with 5, Al 22, Cy 31", [22, 5, 31]),
    ],
)
def test_small_talk_and_shorthand_need_no_question(rummy, play, keys, scores):  # noqa: F811
    play(f"{keys}\n")
    assert rummy.scores == scores


@pytest.mark.parametrize(
    "line",
    [
        "oops, spilled my tea",
        "my bad, Nora knocks with 5, Walt has 20",
        "Nora knocks with 5, Walt has 20, just for fun",
        "Walt's gone to let the dog out, back in five minutes",
        "first one was 20 pts",
        "give me 5, I need the loo",
        "Walt leaves, back after lunch",
    ],
)
def test_small_talk_changes_nothing_by_itself(rummy, play, line):  # noqa: F811
    play(f"{GIN}4 22\n{line}\n")
    assert (rummy.scores, rummy.column("playing")) == ([18, 0], [True, True])


@pytest.mark.parametrize(
    ("game", "hand", "scores"),
    [
        ("gin Ann Bob", "Bob scores seven", [0, 7]),
        ("gin Ann Bob", "11 for Ann", [11, 0]),
        ("gin Ann Bob", "Bob takes that one by 19", [0, 19]),
        ("gin Ann Bob", "knocked with 3, Bob had 19", [16, 0]),
        ("gin Ann Bob", "Ann knocked with an ace and a two so 3, Bob 20", [17, 0]),
        ("british Al Bo Cy", "Al-21, Bo-3, Cy-34", [21, 3, 34]),
        ("british Al Bo Cy", "25 Al 6 Bo 10 Cy", [25, 6, 10]),
        ("british Al Bo Cy", "nothing for Bo, thirty-two for Cy and nine for Al", [9, 0, 32]),
        (
            "canasta Ann+Cy Bob+Di",
            "Ann, 800 in canastas, 100 for going out, red threes 200, 280 cards; Bob 90",
            [1380, 90],
        ),
        ("canasta Ann+Cy Bob+Di", "Ann out, 2 canastas both mixed, count 200; Bob 90", [900, 90]),
        ("canasta Ann+Cy Bob+Di", "Ann out 500, Bob 1 mixed, 275 melded with 50 left", [500, 525]),
        ("canasta Ann+Cy Bob+Di", "Ann out 500, Bob 1 mixed 275 meld 50 hand", [500, 525]),
    ],
)
def test_more_ways_to_say_a_hand(rummy, game, hand, scores):
    rummy(f"new {game}", ["hand", hand])
    assert rummy.scores == scores


@pytest.mark.parametrize("part", ["700 in canastas", "red threes 400", "canastas 1500"])
def test_a_bonus_sum_that_no_one_tally_makes_is_refused(rummy, part):
    rummy("new canasta Ann+Cy Bob+Di")
    assert rummy.attempt(["hand", f"Ann out, 1 natural, {part}, 280 melded; Bob 90"]).status == 2


@pytest.mark.parametrize(
    ("keys", "answer"),
    [
        (GIN + "4 22\nsorry had to let the dog out, whose deal is it", "Walt deals."),
        (POOL + "1 27 3 4\nhow much am I in for", "Alf is in for £0.20"),
        (POOL + "1 27 3 4\nwhy are we paying in after each hand?", "1 unit for every full 10"),
        (POOL + "1 27 3 4\nwhat would we each get if we split the pot?", "£0.25"),
        (CANASTA + "90 50\n30 70\nwhat was our best hand?", "Pat+Lou 90, in hand 1"),
        (CANASTA + "1600 50\ndo we need 90 now", "must be worth 90"),
        (GIN + "what happens if she knocks and we tie", "Whoever equals or beats"),
        (POOL + "is there no penalty for calling and getting beat?", "Nothing extra"),
        (POOL + "can I call with exactly 7 or does it have to be under", "with 7 or less"),
        (CANASTA + "what do we need to go down this hand", "must be worth 50"),
        (GIN + "do you get anything extra for winning the game", "game bonus of 100"),
        (POOL + "Bev is asking can she call with 8", "7 or less"),
        (
            CANASTA + "Sue asks can you pick up the pile with a black three on top",
            "cannot be taken",
        ),
        (GIN + "I've got a king, a 2 and an ace left over, can I knock", "Gin rummy: 13"),
        (GIN + "4 22\nhow many boxes do we each have", "Nora 1, Walt 0"),
        (POOL + "can Bev call if she is holding 8?", "No. You can call rummy with 7 or less"),
        (POOL + "how much is in the jar", "There is £0.80"),
        (POOL + "60 1 2 3\n60 1 2 3\nis he allowed to buy in twice?", "no limit"),
        (POOL + "60 1 2 3\n60 1 2 3\nwhy 7?", "1 point above the highest"),
        (
            POOL + "1 20 30 4\nsplit the pot 3 to me and 10 to Bev",
            "Up or down: Bev +£0.60, Alf +£0.10",
        ),
        (CANASTA + "1600 20\ncan I open with three kings and a joker", "must be worth 90 or more."),
        (CANASTA + "is two kings and a joker enough for Ray to open", "worth 70"),
        (GIN + "how much is a K, a 5 and a 3", "Gin rummy: 18"),
        (GIN + "4 22\nWalt doesn't believe me, read out all the hands so far", "| 18 18 |"),
        (GIN + "back in 10 mins, surgery's on the phone", "picks the game up again"),
        (POOL + "what happens if you call and somebody's got less than you", "Nothing extra"),
        (POOL + "if we chop it now what do we each get", "£0.20 each"),
        (GIN + "what are boxes?", "At the end the winner"),
        (CANASTA + "pile is frozen, can I pick it up with one king and a wild?", "natural pair"),
    ],
)
def test_a_question_is_answered_through_its_remarks(play, keys, answer):  # noqa: F811
    assert answer in " ".join(play(f"{keys}\n").split())


@pytest.mark.parametrize(
    ("answer", "playing"),
    [
        ("sure why not", True),
        ("he does", True),
        ("he threw in his 30p", True),
        ("not tonight, I work at 7", False),
    ],
)
def test_yes_and_no_may_come_with_a_reason(rummy, play, answer, playing):  # noqa: F811
    play(f"{POOL}60 1 2 3\n60 1 2 3\n{answer}\n")
    assert rummy.column("playing")[0] is playing


def test_house_rules_may_be_said_in_words(rummy, play):  # noqa: F811
    play("british\nAl Bo Cy\n\ncall on 9 or less, out at 100, and you can buy back in\n9 20 30\n")
    assert rummy.scores == [9, 20, 30]


@pytest.mark.parametrize(
    ("line", "leaves"),
    [
        ("k bye", True),
        ("Thanks, that was fun, bye!", True),
        ("That's all for tonight, thank you very much. Goodnight.", True),
        ("let's call it a night", False),
        ("Bev's going home, night", False),
    ],
)
def test_a_goodbye_leaves_the_prompt(line, leaves):
    assert is_farewell(line) is leaves


@pytest.mark.parametrize(
    ("keys", "scores"),
    [
        (STRANGERS + "Lou and I got 100, the boys got 50\nus 20 them 10", [120, 60]),
        (STRANGERS + "Sue and I got 100, the girls got 50\nus 20 them 10", [60, 120]),
        (CANASTA + "Ray and I got 100, Pat and Lou got 50\nus 20 them 10", [60, 120]),
        (STRANGERS + "I'm Sue, Ray is my partner\nus 20 them 10", [10, 20]),
        (CANASTA + "us 90 them 40\nno, that's backwards, we had the 40", [40, 90]),
        (CANASTA + "90 540\nsorry theirs should be 640, they forgot a red three", [90, 640]),
        (CANASTA + "90 540\noh we forgot our red three", [190, 540]),
        (CANASTA + "90 540\nwait, Sue says they had a red three as well", [90, 640]),
        (CANASTA + "90 540\nwe forgot Lou's 100 for going out", [190, 540]),
        (
            CANASTA
            + "I went out. us: 1 red canasta, cards 200. them: 1 black, cards 210, holding 95",
            [800, 415],
        ),
        (CANASTA + "Pat out 900, Ray 1 mixed, 210 melded\n1 mixed, 65 in hand\n65", [900, 445]),
        (CANASTA + "970 for us and 340 for the in-laws", [970, 340]),
        (CANASTA + "bad hand for us, minus 180. The men made 1325", [-180, 1325]),
        (CANASTA + "90 215\nLou says theirs was 315 not 215", [90, 315]),
        (CANASTA + "90 215\nwait, Ray says theirs was 315", [90, 315]),
        (CANASTA + "385 215\nours should've been 835, I typed it backwards", [835, 215]),
        (
            CANASTA + "90 20\nRay just found a red three, give them another 100 on that hand",
            [90, 120],
        ),
        (GIN + "Walt knocks on 2, I have 31 but I lay off 9 so 22", [0, 20]),
        (GIN + "Walt knocks on 9 and I have 21 but I can lay off a 7", [0, 5]),
        (GIN + "he undercut me, 7 each", [0, 25]),
        (GIN + "Walt chapped, 7 apiece", [25, 0]),
        (GIN + "4 22\nscrap that, I'd miscounted my hand", [0, 0]),
        (POOL + "1 18 3 4\nsorry, Bev's was 28 not 18, she'd a jack stuck behind", [1, 28, 3, 4]),
        (POOL + "Alf 1 Bevvy 2 Dot 3 Col 4\ny\nAlf 1 Bevvy 2 Dot 3 Col 4", [2, 4, 6, 8]),
        (POOL + "I went out clean, zero. Bev 21 Dot 9 Col 8", [0, 21, 9, 8]),
        ("british\nMe (Al), Bo and Cy\nwe're all putting a quid in\n\nme 1, Bo 2, Cy 3", [1, 2, 3]),
        (GIN + "got gin! she had 27", [52, 0]),
        (GIN + "I knocked with 7 and he tied me", [0, 25]),
        (GIN + "Walt knocked with 7 and I tied him", [25, 0]),
        (GIN + "Walt knock 3, me 20\nhang on I can't count, mine was 22 not 20", [0, 19]),
        (POOL + "Bev is back and calls on 1, me 18, Dot 30, Col 8", [18, 1, 30, 8]),
        (CANASTA + "90 20\nforgot we had a red three as well", [190, 20]),
        (GIN + "Walt knock 3, me 31\nwait I forgot to lay off my 8, so I really had 23", [0, 20]),
        (POOL + "1 9 3 4\n1 19 3 4\nBev miscounted, she had 29", [2, 38, 6, 8]),
        (POOL + "Col laid everything down, me 14, Bev 45, Dot 20", [14, 45, 20, 0]),
        (GIN + "4 17\nhang on he can't count, it was 19 not 17", [15, 0]),
        (GIN + "nobody got out that time, we ran out of cards\nWalt scores 5", [0, 5]),
        (GIN + "Walt knocks w 9, I laid off two cards and had 12 left", [0, 3]),
        (POOL + "1 2 3 4\nI mixed up Bev and Dot on that one, flip them", [1, 3, 2, 4]),
        (
            CANASTA + "90 680\ntheir first hand should have been 860, I swapped the digits",
            [90, 860],
        ),
        (GIN + "knocked on 10 myself, he had 16", [6, 0]),
        (GIN + "he's got gin, 22 against me", [0, 47]),
        (GIN + "I knocked on 8 but he laid off and only had 5 left", [0, 28]),
        (GIN + "Nora knocks 3, Walt 31\nhold on, he laid off a seven so he only had 24", [21, 0]),
        (
            GIN + "Walt knock 3, me 31\noh wait I could've laid off my 8, so I really had 23",
            [0, 20],
        ),
        (GIN + "Walt knock 3, me 22\nhang on I added mine up wrong, it was 24 not 22", [0, 21]),
        (GIN + "pack ran out, nobody went down\nWalt scores 5", [0, 5]),
        (POOL + "Bev went out clean, I had 12, Dot 20, Col 9", [12, 0, 20, 9]),
        (POOL + "I called on 6 but Bev was lower, she only had 4. Dot 29 Col 9", [6, 4, 29, 9]),
        (POOL + "1 27 3 4\nBev's found another card, she was 37 that hand", [1, 37, 3, 4]),
        (POOL + "Col sits out\nBev calls on 2, I'm 19, Dottie 24\ny", [19, 2, 24, 0]),
        (CANASTA + "we never got down, 185 in the hole. they made 960", [-185, 960]),
        (CANASTA + "they got 1130 and we went 140 down, never got a meld out", [-140, 1130]),
        (CANASTA + "90 20\nlast one 920 to us 410 to them\ny", [1010, 430]),
        (CANASTA + "us 790 them 1105\nno I've put those the wrong way round", [1105, 790]),
        (CANASTA + "us 790 them 1105\nthat last hand should be us 1105 them 790", [1105, 790]),
        (
            CANASTA + "90 20\nforgot our red three, stick another 100 on ours for that hand",
            [190, 20],
        ),
        (CANASTA + "90 20\nadd a red three for Ray and Sue last hand", [90, 120]),
        (
            CANASTA
            + "90 20\n5 5\nI forgot our red three in the first hand, put another 100 on for us",
            [195, 25],
        ),
        (STRANGERS + "us 20 them 10\nme and Sue, I'm Ray", [10, 20]),
        (
            "gin\nmyself Al and Bo\n10 paise\none hundred is fine, normal rules only\n5 for me",
            [5, 0],
        ),
        (GIN + "gin for Walt, caught me with two kings and a 6", [0, 51]),
        (GIN + "Walt knocks 5, me 20\noh wait, he had 3, I didn't have my glasses on", [0, 17]),
        (POOL + "1 20 3 4\nBev found another card under her napkin, make hers 28", [1, 28, 3, 4]),
        (CANASTA + "1415 20\nI forgot to take off the 35 I was holding\ny", [1380, 20]),
        (CANASTA + "I went out, 1325 for us and 310 for the other girls", [1325, 310]),
        ("gin\nMe and my sister-in-law Connie\nDot\n\n\nConnie scores 5", [0, 5]),
        (GIN + "ginned again, caught Walt with 14", [39, 0]),
        (GIN + "ginned him! he had 22", [47, 0]),
        (GIN + "Gin! Walt's holding a king, a nine and two fours", [52, 0]),
        (GIN + "Walt has 27\nnothing, I had gin", [52, 0]),
        (GIN + "I knocked with 8 but the bugger undercut me, he had 5", [0, 28]),
        (GIN + "Walt went down with 7, I had 26 but laid off 10 of it", [0, 9]),
        (GIN + "Walt knocks 8 Nora 12\nthat's the wrong way round, it was me that knocked", [4, 0]),
        (GIN + "4 22\nwe're done\n5 20", [33, 0]),
        (POOL + "1 20 3 4\nBev's 20 was really 26, she missed a six", [1, 26, 3, 4]),
        (POOL + "1 20 3 4\nI've got Bev and Dot round the wrong way on that one", [1, 3, 20, 4]),
        (POOL + "Kev's just rocked up and wants in", [0, 0, 0, 0, 0]),
        (POOL + "my roommate Jess just got home, can we deal her in\ny", [0, 0, 0, 0, 0]),
        (
            "british\nAl, Bo and me (Cy)\n\nout at 100, call on 7 or less\nme 1, Al 2, Bo 3",
            [2, 3, 1],
        ),
    ],
)
def test_an_evening_is_scored_as_it_is_told(rummy, play, keys, scores):  # noqa: F811
    play(f"{keys}\n")
    assert rummy.scores == scores


def test_new_partners_are_asked_again_who_we_are(rummy, play):  # noqa: F811
    play(f"{STRANGERS}us 20 them 10\nLou\nnew canasta Pat+Ray Lou+Sue\nus 30 them 5\nLou\n")
    assert rummy.scores == [5, 30]


@pytest.mark.parametrize(
    ("game", "stake", "hand", "payment"),
    [
        ("gin\nAl Bo", "$5 a game", "Al scores 100", "Bo pays Al $5.00"),
        ("canasta\nAl+Cy Bo+Di", "losers pay 5 bucks each", "5000 20", "Bo pays Al $5.00"),
        ("gin\nAl Bo", "half a cent", "Al scores 20", "Bo pays Al 0.10"),
    ],
)
def test_a_stake_may_be_flat_or_less_than_a_coin(rummy, play, game, stake, hand, payment):  # noqa: F811
    play(f"{game}\n{stake}\n\n{hand}\n")
    assert payment in rummy("settle")


@pytest.mark.parametrize(
    "no",
    [
        "not me, I'm done",
        "Alf's not bothering",
        "he'll pass",
        "not at 96, thanks",
        "not at that price",
    ],
)
def test_one_player_staying_out_does_not_end_the_game(play, no):  # noqa: F811
    assert "Alf stays out." in play(f"{POOL}60 1 2 3\n60 1 2 3\n{no}\n")


def test_he_is_the_player_who_is_being_asked_about(play):  # noqa: F811
    said = play(f"{POOL}1 2 60 3\n1 2 60 3\nhow much has he put in so far?\n")
    assert "Dot is in for £1.40" in said


@pytest.mark.parametrize(
    ("keys", "names"),
    [
        (POOL + "add Kev, he's sat between me and Bev", ["Alf", "Kev", "Bev", "Dot", "Col"]),
        (CANASTA + "put Amy back in instead of Lou", ["Pat+Amy", "Ray+Sue"]),
        (CANASTA + "5000 0\nnew game, Pat and Ray vs Lou and Sue", ["Pat+Ray", "Lou+Sue"]),
        (CANASTA + "5000 0\nrematch but swap, me and Sue vs Lou and Ray", ["Pat+Sue", "Lou+Ray"]),
    ],
)
def test_seats_change_as_they_are_told(rummy, play, keys, names):  # noqa: F811
    play(f"{keys}\n")
    assert rummy.column("name") == names


@pytest.mark.parametrize(
    ("keys", "scores"),
    [
        (
            CANASTA + "we went out 900\nthey had 1 mixed and 200 in cards\nthey had 40 in hand",
            [900, 460],
        ),
        (CANASTA + "we went out 900\nthey had 1 mixed and 200 melded\n40", [900, 460]),
        (CANASTA + "we got 900\nsorry, we got 950\n\nwe got 950\n300", [950, 300]),
        (CANASTA + "this is Ray now, we got 400, they got 900\nus 15 them 25", [925, 415]),
        (CANASTA + "lost 900 to 400", [0, 0]),
        (GIN + "this is Walt now, I got gin, she had 20", [0, 45]),
        (GIN + "Walt again, I knocked with 4, she had 20", [0, 16]),
        (GIN + "Walt here\nI got gin, she had 14", [0, 39]),
        (GIN + "Nora's gone to make tea, it's Walt\nI got gin, she had 14", [0, 39]),
        (GIN + "got ginned, had 20", [0, 0]),
        (GIN + "Nora got ginned, Walt 20", [0, 0]),
        (POOL + "Alf 0, Bev a 5, Dot a king, Col a 9 and a 3", [0, 5, 10, 12]),
        (POOL + "1 2 3 4\nDot and Col swap", [1, 2, 3, 4]),
    ],
)
def test_nothing_is_put_down_to_the_wrong_side(rummy, play, keys, scores):  # noqa: F811
    play(f"{keys}\n")
    assert rummy.scores == scores
