"""An entry said among remarks: taken at once if they cannot bear on it, and else asked about."""

# ruff: noqa: F811

import re

import pytest

from scorekeeper.cli.session import Session
from scorekeeper.cli.talk.shorthand import written_out
from tests.test_prompt import at_table  # noqa: F401
from tests.test_second_look import CANASTA, GIN, POOL, play  # noqa: F401

TWO_OF_GIN = GIN + "Nora knocks with 5, Walt has 23\nWalt gin, Nora 14\n"
# Dot deals next.
TWO_OF_POOL = POOL + "4 26 41 12\n18 3 33 22\n"
TWO_OF_CANASTA = CANASTA + "1240 685\n410 1530\n"
SCORES_AFTER = {TWO_OF_GIN: [18, 39], TWO_OF_POOL: [22, 29, 74, 34], TWO_OF_CANASTA: [1650, 2215]}


def flat(text):
    return " ".join(text.split())


def game():
    return Session().open().game


@pytest.mark.parametrize(
    ("line", "scores"),
    [
        ("Gin for me. Walt had 36, as he was saving kings again.", [61, 0]),
        ("I finally drew the seven of clubs and made gin. Walt counts 31.", [56, 0]),
        ("walt went down with 1, caught me with 33 i was watching the cat", [0, 32]),
        ("Walt has gone gin again, the rascal, and I am stuck with 22.", [0, 47]),
        ("walt got gin the jammy beggar i had 31", [0, 56]),
        ("I knocked with 10 but the old fox only had 4", [0, 31]),
        ("GIN lol walt on 12", [37, 0]),
        ("walt knokced 3 me 31", [0, 28]),
        ("Walt knocked with a lone deuce and caught me with 38.", [0, 36]),
        ("Okay, next hand: I knocked with a 3 and he had 20", [17, 0]),
        ("Walt knocked with 6 and caught me, Nora, holding 29", [0, 23]),
        ("Big gin for Nora, all eleven cards, and Walt has 26", [57, 0]),
        ("I knocked with 2. Walt had 26 but he put a 7 on my run so 19", [17, 0]),
        ("I knocked on 9. Walt had 25, but after laying off he is down to 17.", [8, 0]),
        ("walt knock 2 me 19 after i laid one off", [0, 17]),
        ("Nora knocks on 8 but he lays off and gets down to 5", [0, 28]),
        ("knocked on 9, walt had 30 but he got a 7 laid off so 23", [14, 0]),
        ("ok I got rid of the king and knocked with 8, he had 19 left", [11, 0]),
        ("Gin for me, 16 in his hand", [41, 0]),
        ("drew a 3 and dumped the king, knocked with 9. Walt had 31, laid off a 7 so 24", [15, 0]),
        ("I knocked with 4 and Walt had 33, which ought to finish it.", [29, 0]),
        ("i went down with 8 but the old goat only had 5", [0, 28]),
        ("Gin to Walt, and I'm stuck with a dozen", [0, 37]),
        ("Walt takes it with a 3 against my 21", [0, 18]),
        ("ginnn get in, walt 12", [37, 0]),
        ("Nora knocks with 3, Walt lays off and is left with 14", [11, 0]),
        ("walt down for 3 i had 27 but got rid of a 7 on his run so 20", [0, 17]),
        ("I knocked on 9 but Walt only had 5, what happens now?", [0, 29]),
        ("Walt knocked right away with 8, and I was stuck with 41.", [0, 33]),
        ("I knocked with 9 but he only had 5, so I think he wins that one?", [0, 29]),
        ("how much is 6 2 A?\nok knocking w that, he has 27", [18, 0]),
        ("Walt knocked with 9 but I only had 4 so I've caught him out", [30, 0]),
        ("finally one for me, knocked on 5 against his 22", [17, 0]),
        ("I knocked with 3. Walt had 27 but he's put a 9 on my run so 18", [15, 0]),
        ("Wally knocks on 8 ive got 12\ny", [0, 4]),
    ],
)
def test_a_hand_of_gin_is_taken_from_among_remarks(rummy, play, line, scores):
    play(f"{GIN}{line}\n")
    assert rummy.scores == scores


@pytest.mark.parametrize(
    ("line", "scores"),
    [
        ("Quick one before the snags burn: Col 2, Bev 11, Dot 19, me 42", [42, 11, 19, 2]),
        (
            "Bev called with 7, which leaves me with 30, Col with 11 and Dot with 45",
            [30, 7, 45, 11],
        ),
        ("Dot sat this one out to answer the door. I called on 6, Bev 21, Col 13", [6, 21, 0, 13]),
        ("Bev's settling the baby so skip her. Dot called 3, Col 26, I had 9", [9, 0, 3, 26]),
        ("I'm down with 2, Bev got caught with 41, Dot 19, Col 27", [2, 41, 19, 27]),
        ("Bev rummied with 6, Col, Dot and I had 14 each", [14, 6, 14, 14]),
        ("rummy for me on 2, both the guys have 31, Bev 18", [2, 18, 31, 31]),
        ("I called on 1 only, all three others are 15 each", [1, 15, 15, 15]),
        ("called it with 7, then bev has 23 dot has 25 and col has 11", [7, 23, 25, 11]),
        ("Bev called with 3, me 20, Dot 10, Col 9. whose deal is it?", [20, 3, 10, 9]),
    ],
)
def test_a_hand_of_pool_rummy_is_taken_from_among_remarks(rummy, play, line, scores):
    play(f"{POOL}{line}\n")
    assert rummy.scores == scores


@pytest.mark.parametrize(
    ("line", "scores"),
    [
        ("pat 540 ray 1360 dont ask", [540, 1360]),
        ("Lou went out! 1475 to us all in, 240 to them", [1475, 240]),
        ("They had a lovely hand, 1810. We only managed 295.", [295, 1810]),
        ("ray and sue 470 me and the wife 1120", [1120, 470]),
        ("Ray went out, and their side made 1,720. The other side only made 355.", [355, 1720]),
        ("The stock ran out before anyone could go out. We scored 890, they 745.", [890, 745]),
        ("Sue went out, and their side scored 1,580 while we only managed 320.", [320, 1580]),
        ("Lou went out and we made 1520, the fellas went backwards by 135", [1520, -135]),
        ("Lou went out, they got 300, we got 1200", [1200, 300]),
        ("Lou and I went out, they got 300, we got 1200", [1200, 300]),
        ("Lou went out and they got 300\n1200", [1200, 300]),
        ("Ray went out but we won 1200 to 300\nwe got 500, they got 100", [1700, 400]),
        ("Sue went out, and they finished with 1,075 to our 730.", [730, 1075]),
        ("Lu went out, clever girl! 1160 to us all told, and they got 390\ny", [1160, 390]),
        ("I went out! 2 dirty, 345 on the table and Lou still had 40. They got 55", [1005, 55]),
        ("we went out, 2 red canastas all four red threes 380 count. they got 65", [2280, 65]),
        ("890 us, 640 ray n sue", [890, 640]),
        ("Sue out, they have 2 mixed, cards 340, less 15. We got 120", [120, 1025]),
        ("760 us 655 ray n sue", [760, 655]),
        ("They went out, 2 mixed, cards add up to 310, Ray still holding 40. We 650", [650, 970]),
        ("we went out, 2 dirty, 265 in cards less 40 Lou was holding. They got 510", [925, 510]),
        (
            "I went out, 900. they had a clean and 240 down, ray holding 45 sue holding 30",
            [900, 665],
        ),
        ("us 800 them 600 to the bad", [800, -600]),
        (
            "I went out, a clean and a dirty, one red three, cards come to 225. "
            "They melded 180, Ray's holding 40 and Sue 25",
            [1225, 115],
        ),
        (
            "we went out with 1 red canasta 1 black 2 red threes and 345 on the table. "
            "they had a black canasta 180 on the table and 65 in there hands",
            [1445, 415],
        ),
        (
            "Lou went out, all four red threes, two naturals, 310 melded, 10 left in my hand. "
            "They never got on the board and are holding 185 between them",
            [2200, -185],
        ),
    ],
)
def test_a_hand_of_canasta_is_taken_from_among_remarks(rummy, play, line, scores):
    play(f"{CANASTA}{line}\n")
    assert rummy.scores == scores


def test_what_they_melded_is_never_added_to_what_the_speaker_melded(rummy):
    rummy("new canasta Pat+Lou Ray+Sue")
    hand = "Pat went out, a clean, melded 225. They melded 180, Ray's holding 40"
    assert "each side's names" in rummy.refused(["hand", hand], 2)


def test_their_side_beside_we_is_asked_about_until_the_speaker_is_known(rummy):
    rummy("new canasta Pat+Lou Ray+Sue")
    hand = "Sue went out, and their side scored 1,580 while we only managed 320"
    assert "each side's names" in rummy.refused(["hand", hand], 2)


def test_to_finish_on_a_score_is_not_to_go_out(rummy, play):
    said = play(f"{CANASTA}1510 to us, and they finished 120 in the hole\n")
    assert (rummy.scores, "go out" in said) == ([1510, -120], False)


def test_to_swap_two_scores_leaves_who_went_out(play):
    play(f"{CANASTA}Sue went out, we got 1580, they got 320\nthose two scores are backwards\n")
    lines = game().hands[0].hand.players
    assert [(line.score, line.call) for line in lines] == [(320, ""), (1580, "out")]


@pytest.mark.parametrize(
    ("start", "line", "scores"),
    [
        (TWO_OF_GIN, "Walt had 25 in the first hand, not 23. He's lost his readers.", [20, 39]),
        (TWO_OF_GIN, "Strike hand 2 from the record, please. It was a misdeal.", [18, 0]),
        (TWO_OF_GIN, "Whoops, toddler got the keyboard, get rid of the last one", [18, 0]),
        (TWO_OF_GIN, "Please reverse the last entry; I posted it in error.", [18, 0]),
        (TWO_OF_POOL, "Dot says hers was 43 she had a ten under her glass", [22, 29, 84, 34]),
        (TWO_OF_POOL, "Dot's nine was really a six, she had it upside down", [22, 29, 71, 34]),
        (TWO_OF_POOL, "got them back to front, dot was the 18 and i was the 33", [37, 29, 59, 34]),
        (TWO_OF_CANASTA, "hold up i flipped those, we had the 1530", [2770, 1095]),
        (TWO_OF_CANASTA, "last hand was us 1530 them 410", [2770, 1095]),
        (TWO_OF_CANASTA, "Sue found a red three, can you add 100 to their last hand", [1650, 2315]),
        (TWO_OF_POOL, "I mixed up Dot and Col. She had the 22 and he the 33.", [22, 29, 63, 45]),
        (TWO_OF_GIN, "hand 1 should be the other way about: Walt knock 5, Nora 23", [0, 57]),
        (TWO_OF_GIN, "in hand 2 my 6 shouldve been a 4", [18, 37]),
        (TWO_OF_CANASTA, "ray forgot a red three so stick another 100 on theirs", [1650, 2315]),
        (TWO_OF_CANASTA, "I shorted us a red three on that last hand.", [1750, 2215]),
        (TWO_OF_POOL, "I mixed up mine and Dot's, she had the 18 and I the 33", [37, 29, 59, 34]),
        (TWO_OF_CANASTA, "I wrote those down backwards. Would you switch them?", [2770, 1095]),
        (TWO_OF_GIN, "hang on my 4 goes on his run so i only had 10", [18, 35]),
        (TWO_OF_GIN, "oh hang on, that jack was actually a 7, my bad", [18, 36]),
        (TWO_OF_POOL, "that jack was actually a 7\nmine", [19, 29, 74, 34]),
        (TWO_OF_CANASTA, "I forgot Lou still had 35 points in hand when I went out", [1615, 2215]),
        (TWO_OF_POOL, "check hand 2, Dot had 29 there, not 33", [22, 29, 70, 34]),
        (TWO_OF_POOL, "Please change Bev's 26 in hand one to 16", [22, 19, 74, 34]),
        (TWO_OF_POOL, "Dot had 23 not 33, what's the score now", [22, 29, 64, 34]),
        (TWO_OF_CANASTA, "forgot ray still had 20 in his hand knock that off", [1650, 2195]),
        (TWO_OF_CANASTA, "they had another red three hiding under the plate", [1650, 2315]),
        (TWO_OF_CANASTA, "Scratch that, I had the two columns reversed", [1240, 685]),
        (TWO_OF_CANASTA, "bin hand 1 we were a card short", [410, 1530]),
    ],
)
def test_a_correction_is_taken_from_among_remarks(rummy, play, start, line, scores):
    play(f"{start}{line}\n")
    assert rummy.scores == scores


@pytest.mark.parametrize(
    ("line", "playing"),
    [
        ("col is off home hes got the early train", "Alf Bev Dot"),
        ("Dot's lift is here so she's off home", "Alf Bev Col"),
        ("Col leaves and Dot leaves", "Alf Bev"),
        ("Fred has just arrived and would like to be dealt in.", "Alf Bev Dot Col Fred"),
        ("priyas just got back from work can she join", "Alf Bev Dot Col Priya"),
    ],
)
def test_coming_and_going_are_taken_from_among_remarks(play, line, playing):
    play(f"{TWO_OF_POOL}{line}\n")
    assert set(game().playing) == set(playing.split())


@pytest.mark.parametrize(
    ("line", "partner"),
    [
        ("sue has gone to let the dog out so brian from next door is taking her place", "Brian"),
        ("Sue has to go home, and Lucille is going to take her place.", "Lucille"),
        ("sues knee is acting up so big ed is taking her seat", "Big Ed"),
        ("Sue has to go, so Dad is taking her spot", "Dad"),
        ("jords swapping in for sue", "Jord"),
    ],
)
def test_a_substitute_is_named_by_their_name_alone(rummy, play, line, partner):
    play(f"{TWO_OF_CANASTA}{line}\n")
    assert rummy.column("name") == ["Pat+Lou", f"Ray+{partner}"]


def test_a_nickname_is_asked_about_before_the_speaker_is_known(rummy, play):
    play("Grandpa knocked with 6 and I had 24\nWalt\nGrandpa gin, me 5\n", "gin Nora Walt")
    assert rummy.scores == [0, 48]


def test_a_new_game_with_other_players_keeps_the_stake(rummy, play):
    said = play(f"{POOL}new game with ed, jo and cy\ny\n")
    assert (rummy.column("name"), "Pool 6 (£0.60)" in said) == (["ed", "jo", "cy"], True)


@pytest.mark.parametrize("name", ["Mr. Kowalczyk", "J.R.", "O'Neil", "Jo-Ann", "Zoë B."])
def test_writing_a_name_out_comes_to_an_end(rummy, name):
    rummy(["new", "gin", "Lamont", name])
    for word in re.findall(r"\w+", name):
        once = written_out(f"gin for {word}. K", game())
        assert written_out(once, game()) == once


def test_a_name_in_small_letters_is_put_right(rummy, play):
    play("gin\nal bo\n\n\nher names shannon not bo\n")
    assert rummy.column("name") == ["al", "shannon"]


@pytest.mark.parametrize(
    ("line", "target"),
    [
        ("we'll be here all night, make it first to 3000", 3000),
        ("play to 3000, it's getting late", 3000),
        ("can we bump the target to 6000, it's still pouring out", 6000),
        ("shall we play to 3000?", 5000),
    ],
)
def test_a_request_changes_the_target_but_a_suggestion_waits_for_a_yes(play, line, target):
    play(f"{TWO_OF_CANASTA}{line}\n")
    assert game().rules().game.target == target


def test_one_line_may_sit_a_player_out_and_pass_the_deal(rummy, play):
    play(f"{POOL}Dot sits out, Col deals\n1 2 3\n")
    assert (rummy.scores, game().hands[0].dealer) == ([1, 2, 0, 3], "Col")


def test_the_deal_passes_on_from_a_dealer_who_sits_out(play):
    play(f"{POOL}Alf sits out\n1 2 3\n")
    assert game().hands[0].dealer == "Bev"


def test_whoever_is_only_spoken_of_does_not_sit_out(rummy, play):
    play(f"{POOL}Col sits out because Bev is cross\n1 2 3\n")
    assert rummy.scores == [1, 2, 3, 0]


@pytest.mark.parametrize(
    ("start", "line"),
    [
        (TWO_OF_GIN, "Walt gin, Nora 16, I missed a card"),
        (TWO_OF_GIN, "Walt gin, Nora 16, fat fingers"),
        (TWO_OF_GIN, "Walt gin, Nora 16, my glasses need a wipe"),
        (TWO_OF_GIN, "Walt gin, Nora 14, that's right"),
        (TWO_OF_GIN, "Nora knocked with 5, Walt 23, for your information"),
        (TWO_OF_GIN, "Nora knocked with 4, Walt had 2 more than me"),
        (TWO_OF_GIN, "Nora knocked with 4, Walt 3 higher"),
        (TWO_OF_GIN, "Nora knocked with 4, Walt 20, he laid it all off"),
        (TWO_OF_GIN, "Nora gin, Walt 20 on Tuesday"),
        (TWO_OF_GIN, "Nora gin, Walt 20 would be nice"),
        (TWO_OF_GIN, "Nora gin, Walt 20, but her run was no good"),
        (TWO_OF_GIN, "Nora gin, Walt 20, twice"),
        (TWO_OF_GIN, "Nora gin, Walt 20, and a stray king"),
        (TWO_OF_GIN, "game over, I'm doomed"),
        (TWO_OF_GIN, "Nora gin, Walt 12 plus 25"),
        (TWO_OF_GIN, "same again"),
        (TWO_OF_GIN, "other way round, the cards face down"),
        (TWO_OF_POOL, "20 30 12 5, clockwise from the window"),
        (TWO_OF_POOL, "5 20 30 12, Bev called"),
        (TWO_OF_POOL, "misdeal, then 5 20 30 12"),
        (TWO_OF_POOL, "Bev called with 3, Alf 20, Dot 10, Col 9, is that right?"),
        (TWO_OF_POOL, "forget it"),
        (TWO_OF_POOL, "we wanna just split it, whats fair"),
        (TWO_OF_POOL, "ignore that, it's the doorbell"),
        (TWO_OF_POOL, "cancel that taxi"),
        (TWO_OF_POOL, "delete the last hand, no the first"),
        (TWO_OF_POOL, "delete the last hand, actually don't"),
        (TWO_OF_POOL, "Col leaves, so does Dot"),
        (TWO_OF_POOL, "Col leaves, and so do I"),
        (TWO_OF_POOL, "Dot is leaving for Spain"),
        (TWO_OF_POOL, "Eve has joined the choir"),
        (TWO_OF_POOL, "Eve joins, she'll start from scratch"),
        (TWO_OF_POOL, "Bev deals well"),
        (TWO_OF_POOL, "swap Dot and Col, she's in a draught"),
        (TWO_OF_CANASTA, "us 2450 them 2815 on the sheet"),
        (TWO_OF_GIN, "I knocked with 4\nsorry 5"),
        (TWO_OF_CANASTA, "850 to our 420"),
        (TWO_OF_CANASTA, "850 to 420 for them"),
        (TWO_OF_CANASTA, "first hand was 1340 and 685"),
        (TWO_OF_CANASTA, "we got the 1530, they got the 410"),
        (TWO_OF_CANASTA, "ray forgot a red three, and it was caught in his hand"),
        (TWO_OF_CANASTA, "ray forgot a red three in his hand"),
        (TWO_OF_CANASTA, "ray forgot a red three, he was holding it"),
        (TWO_OF_CANASTA, "Hand 2 should read 510 for Pat and Lou, and strike out the adjustment"),
        (TWO_OF_CANASTA, "us 3350 them 2785 to go"),
        (TWO_OF_CANASTA, "us 800 them 600, canastas to follow"),
        (TWO_OF_CANASTA, "Sue is leaving, Tom takes her home"),
    ],
)
def test_a_remark_that_may_bear_on_the_entry_is_not_passed_over(rummy, play, start, line):
    play(f"{start}{line}\n")
    assert len(game().rows) == 2
    assert rummy.scores == SCORES_AFTER[start]


@pytest.mark.parametrize(
    ("start", "question", "answer"),
    [
        (TWO_OF_GIN, "wait why did he get 39 when i only had 14", "14 (Nora's 14) + 25"),
        (TWO_OF_GIN, "talk me through the first hand there", "18 (Walt's 23 less 5)"),
        (TWO_OF_GIN, "let me see the whole sheet before I pay him", "Nora | Walt"),
        (TWO_OF_GIN, "Walt reckons he can knock with 11, can he?", "No. You can knock with 10"),
        (TWO_OF_GIN, "can I go out with K Q 7", "No. You can knock with 10"),
        (TWO_OF_GIN, "Walt would like to know what the boxes are for.", "box of 25"),
        (TWO_OF_GIN, "Does queen, king, ace count as a run? Mum said not.", "aces are low"),
        (TWO_OF_POOL, "how far behind is Col?", "Alf leads Col by 12."),
        (TWO_OF_POOL, "who's losing?", "Alf leads Dot by 52."),
        (TWO_OF_POOL, "What would each of us get if we divided the pot?", "about £0.52 each"),
        (TWO_OF_POOL, "if I've got an ace, a 2 and a 4 can I call it?", "Yes. You can call"),
        (
            TWO_OF_POOL + "end --split Alf=2 Bev=1\n",
            "the money is already in the jar how much do we each take out",
            "Alf takes £1.40 and Bev takes £0.70.",
        ),
        (TWO_OF_GIN, "Can I lay off 8C on 5C 6C 7C if he has gone gin?", "lays off against it"),
        (TWO_OF_GIN + "Nora knock 9, Walt 5\n", "why did he get an extra 25?", "so was undercut"),
        (TWO_OF_CANASTA, "Who plays first this hand?", "Lou deals, and Sue is next"),
        (TWO_OF_CANASTA, "what do a joker, two aces and a five add up to?", "cards count 95."),
    ],
)
def test_a_question_is_answered_among_remarks(play, start, question, answer):
    assert answer in flat(play(f"{start}{question}\n").partition("Hand 2")[2])


def test_who_was_ahead_is_not_answered_with_who_is(play):
    assert "leads" not in play(f"{TWO_OF_GIN}who was winning after the first hand?\n")


def test_what_a_card_is_worth_is_answered_with_nothing_else(play):
    play(CANASTA)
    answer = play("\nwhat are the twos worth\n").partition("deals.")[2]
    assert ("A 2 counts 20." in answer, "wild" in answer) == (True, False)
