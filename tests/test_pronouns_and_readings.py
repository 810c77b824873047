"""Hands told with pronouns, or with a player named twice: each number goes to the right side."""

import pytest

from tests.support import refusal, scored

GIN = "gin Ann Bob"
THREE = "straight Ann Bob Cy"
FOUR = "straight Ann Bob Cy Di"
CANASTA = "canasta Ann+Cy Bob+Di"
FIVE_HUNDRED = "500 Ann Bob"


@pytest.mark.parametrize(
    ("game", "hand"),
    [
        (FOUR, "Ann out, the other two 20"),
        (FOUR, "Ann out, the other side 20"),
    ],
)
def test_the_other_two_or_the_other_side_cannot_be_three_players(rummy, game, hand):
    assert "Who are the others?" in refusal(rummy, game, hand)


@pytest.mark.parametrize(
    "hand",
    [
        "both had 6, Bob knocked",
        "both 6 Bob knock",
        "both Ann and Bob had 6, Bob knocked",
        "Ann and Bob both had 6, Bob knocked",
    ],
)
def test_both_gives_each_of_two_players_the_count(rummy, hand):
    assert scored(rummy, GIN, hand) == [25, 0]


def test_both_names_nobody_among_three_players(rummy):
    assert "Whose is '6'?" in refusal(rummy, THREE, "both had 6, Ann out")


@pytest.mark.parametrize(
    "hand",
    [
        "Ann and I got 1240, Bob got 300",
        "Bob got 300, Ann and I got 1240",
        "Bob got 300 and me and Ann got 1240",
        "300 to Bob, 1240 to Ann and me",
        "1240 for Ann and me, 300 for Bob",
        "Ann and I 1240, them 300",
        "Ann and I went out, we got 1240 and they got 300",
        "me and Ann went out, we got 1240 and they got 300",
    ],
)
def test_a_partner_and_i_are_one_side(rummy, hand):
    assert scored(rummy, CANASTA, hand) == [1240, 300]


@pytest.mark.parametrize(
    ("hand", "points"),
    [("Ann out, Bob and I had 20", 20 + 20), ("Ann out, Bob and I had 20 and 12", 20 + 12)],
)
def test_a_player_and_i_are_two_where_there_are_no_partners(rummy, hand, points):
    assert scored(rummy, THREE, hand) == [points, 0, 0]


@pytest.mark.parametrize(
    "hand",
    [
        "I knocked with 2, says Ann, Bob had 12",
        "I knocked with 2 and Bob had 12, says Ann, ouch",
        "Ann here, I knocked with 2, Bob had 12",
        "Ann here I knocked with 2 and Bob had 12",
        "Ann says I knocked with 2, Bob had 12",
        "Ann says, I knocked with 2, Bob had 12",
        "Bob had 12 and I knocked with 2, Ann says",
        "Bob had 12, I knocked and I had 2, says Ann",
        "I knocked, I had 2, Bob had 12, says Ann",
    ],
)
def test_i_is_whoever_is_said_to_be_speaking(rummy, hand):
    assert scored(rummy, GIN, hand) == [12 - 2, 0]


@pytest.mark.parametrize(
    "hand", ["Ann here, Bob went gin and I had 12", "Bob went gin and I had 12, Ann here"]
)
def test_the_speaker_may_be_named_away_from_their_own_count(rummy, hand):
    assert scored(rummy, GIN, hand) == [0, 25 + 12]


@pytest.mark.parametrize(
    "hand", ["Ann says gin, I had 11", "I had 11, Ann says gin", "Ann here went gin, I had 11"]
)
def test_a_player_who_only_makes_a_call_is_not_the_speaker(rummy, hand):
    assert scored(rummy, GIN, hand) == [25 + 11, 0]


@pytest.mark.parametrize(
    ("game", "hand", "scores"),
    [
        (GIN, "Bob gin, 18 in my hand", [0, 25 + 18]),
        (GIN, "Bob gin, my hand was 18", [0, 25 + 18]),
        (GIN, "Bob gin and I had 18 in my hand", [0, 25 + 18]),
        (GIN, "I knocked, 5 in my hand, Bob 18", [18 - 5, 0]),
        (GIN, "Bob had 12, I knocked and I had 2", [12 - 2, 0]),
        (GIN, "I knocked, I had 2, Bob had 12", [12 - 2, 0]),
        (GIN, "I knocked with 8, but Bob beat me with 5", [0, 25 + 8 - 5]),
        (GIN, "Bob knocked and he had 3, I had 12", [0, 12 - 3]),
        (THREE, "Ann out, Bob 5, 18 in my hand", [5 + 18, 0, 0]),
        (THREE, "Ann out and I had 20, Bob 5", [20 + 5, 0, 0]),
        (FIVE_HUNDRED, "Ann out melded 80, I melded 60, 15 in my hand", [80, 60 - 15]),
    ],
)
def test_i_is_the_one_player_not_named(rummy, game, hand, scores):
    assert scored(rummy, game, hand) == scores


def test_i_could_be_either_of_two_players_not_named(rummy):
    assert "Who is speaking?" in refusal(rummy, FOUR, "Ann out, Bob 5 and I had 20")


@pytest.mark.parametrize(
    ("hand", "points"),
    [
        ("Bob knocked with 3 and she had 12", 12 - 3),
        ("Bob knocked with 3, her count was 12", 12 - 3),
        ("Bob went gin and she had K Q", 25 + 20),
        ("Bob went gin and she had 1", 25 + 1),
    ],
)
def test_she_is_the_other_player_where_the_count_cannot_be_the_callers(rummy, hand, points):
    assert scored(rummy, GIN, hand) == [0, points]


@pytest.mark.parametrize("verb", ["scored", "got", "won"])
def test_he_is_the_caller_where_a_score_follows(rummy, verb):
    assert scored(rummy, GIN, f"Bob went gin and he {verb} 37") == [0, 37]


@pytest.mark.parametrize(
    ("hand", "reason"),
    [
        ("Bob went gin and he had 0", "What did Ann have?"),
        ("Bob knocked with 3 and he had 3", "two counts"),
    ],
)
def test_the_callers_own_count_said_again_is_not_the_other_players(rummy, hand, reason):
    assert reason in refusal(rummy, GIN, hand)


def test_she_is_not_guessed_where_melds_score(rummy):
    refusal(rummy, FIVE_HUNDRED, "Ann out 80 and she had 12")


@pytest.mark.parametrize(
    ("game", "hand"),
    [
        (GIN, "he had 3 and she had 12"),
        (GIN, "we had 3, 12"),
        (CANASTA, "we got 780 and they got 455"),
    ],
)
def test_pronouns_alone_are_not_taken_in_seat_order(rummy, game, hand):
    assert "Who is who?" in refusal(rummy, game, hand)


@pytest.mark.parametrize(
    "hand",
    [
        "Ann went out, we got 780 and they got 455",
        "Ann went out and we got 780 and they got 455",
        "I got 780 with Ann, they got 455",
    ],
)
def test_we_is_asked_about_where_the_player_named_could_be_on_either_side(rummy, hand):
    assert 'Who is "we"?' in refusal(rummy, CANASTA, hand)


@pytest.mark.parametrize(
    "hand",
    [
        "Ann got 780 and we got 455",
        "we got 455 and Ann got 780",
        "Ann 780, them 455",
        "Ann got 780 and we got 455, they went out",
        "I got 455, Ann got 780, they were lucky",
        "Ann went out, we got 780, Bob got 455",
        "Ann went out, we got 780, Bob got 455, they were unlucky",
    ],
)
def test_we_and_them_are_the_side_that_has_no_score_yet(rummy, hand):
    assert scored(rummy, CANASTA, hand) == [780, 455]


@pytest.mark.parametrize(
    ("game", "hand"),
    [
        (CANASTA, "Ann went out, we had 410"),
        (CANASTA, "Ann went out, we melded 780, held 20"),
    ],
)
def test_we_is_not_the_other_side_until_the_named_side_has_a_score(rummy, game, hand):
    assert "What did Bob+Di have?" in refusal(rummy, game, hand)


def test_we_is_not_guessed_among_three_players(rummy):
    refusal(rummy, "500 Ann Bob Cy", "Ann out, Bob 20 and we got 30")


@pytest.mark.parametrize(
    ("rest", "points"),
    [
        ("Bob and Cy had 10 and 8, Di 3", 10 + 8 + 3),
        ("Bob and Cy had 10 and 8 each, Di 3", 18 + 18 + 3),
        ("Bob and Cy both had 10 and 8, Di 3", 18 + 18 + 3),
        ("Bob and Cy both had 6, Di 3", 6 + 6 + 3),
        ("Bob 5, the other two 20", 5 + 20 + 20),
    ],
)
def test_players_named_together_have_a_number_apiece_unless_each_has_all(rummy, rest, points):
    assert scored(rummy, FOUR, f"Ann out, {rest}") == [points, 0, 0, 0]


def test_numbers_are_not_shared_out_among_players_who_are_not_named(rummy):
    assert "Who had which?" in refusal(rummy, FOUR, "Ann out, Bob 5, the others 10 and 8")


@pytest.mark.parametrize(
    ("game", "hand", "scores"),
    [
        (GIN, "Ann +0, Bob +27", [0, 27]),
        (GIN, "Ann +5, Bob 18", [18 - 5, 0]),
        (GIN, "Bob gets 18", [0, 18]),
        (GIN, "Bob by 18", [0, 18]),
        (GIN, "Bob gin for 43", [0, 43]),
        (GIN, "Bob gin, Ann 18", [0, 25 + 18]),
        (GIN, "5 for Ann, 18 for Bob", [18 - 5, 0]),
        ("knock Ann Bob Cy", "Ann +40, Bob -15, Cy -25", [40, -15, -25]),
    ],
)
def test_numbers_are_points_only_where_the_words_or_signs_say_so(rummy, game, hand, scores):
    assert scored(rummy, game, hand) == scores


def test_points_that_could_be_held_or_scored_are_asked_about(rummy):
    assert "read two ways" in refusal(rummy, GIN, "Bob 18 points, Ann 0")


def test_a_number_before_any_name_is_asked_about(rummy):
    assert "Whose is '4'?" in refusal(rummy, THREE, "4; Ann out, Bob 5, Cy 7")


@pytest.mark.parametrize(
    "hand",
    [
        "7 wild, Ann out, Bob 7H KS",
        "wild is 7, Ann out, Bob 7H KS",
        "Ann out, Bob 7H KS, wild is the 7",
        "Ann out, Bob 7H KS, 7 wild",
    ],
)
def test_the_wild_rank_may_stand_on_either_side_of_the_word(rummy, hand):
    assert scored(rummy, "straight-wild Ann Bob", hand) == [20 + 10, 0]


@pytest.mark.parametrize(
    "hand", ["Ann out, Bob KS 7H wild", "Ann out, Bob wild 7 5", "7 5 wild, Ann out, Bob KS"]
)
def test_the_wild_rank_is_not_taken_from_a_list_of_cards(rummy, hand):
    assert "Which wild do you mean?" in refusal(rummy, "straight-wild Ann Bob", hand)


@pytest.mark.parametrize(
    ("game", "hand", "scores"),
    [
        (GIN, "Ann knock 5, Bob 18, Ann scores 13", [13, 0]),
        (GIN, "Ann knock 5, Bob 18, Ann knock", [13, 0]),
        (GIN, "Ann knocks and scores 13, Bob 18, Ann 5", [13, 0]),
        (CANASTA, "Ann out natural=1; Bob 100; Ann melded=280", [100 + 500 + 280, 100]),
    ],
)
def test_a_player_may_be_named_again_for_something_new(rummy, game, hand, scores):
    assert scored(rummy, game, hand) == scores


@pytest.mark.parametrize(
    ("game", "hand"),
    [
        (GIN, "Ann scores 18, Ann scores 20"),
        (GIN, "Ann knock 5, Bob 18, Ann gin"),
        (GIN, "Ann gin, Bob 18, Ann knock"),
        (GIN, "Ann scores 13, Bob 18, Ann 5"),
        (THREE, "Bob out, Cy 5, Ann 12, Ann sits out"),
        (THREE, "Bob out, Cy 5, Ann 12, Ann 9"),
        (CANASTA, "Ann out melded=100 natural=1; Bob 100; Ann melded=280"),
        (CANASTA, "Ann out natural=1; Bob 100; Ann 280"),
        (CANASTA, "Ann out natural=1; Bob 100; Ann [K K K]"),
    ],
)
def test_a_player_may_not_be_given_two_calls_counts_or_scores(rummy, game, hand):
    assert "Ann is named twice" in refusal(rummy, game, hand)


def test_partners_may_be_named_together(rummy):
    hand = "Ann and Cy out natural=1 melded=200, Bob and Di melded=100 held=30"
    assert scored(rummy, CANASTA, hand) == [100 + 500 + 200, 100 - 30]


@pytest.mark.parametrize(
    ("game", "hand", "scores"),
    [
        (GIN, "Ann knock 5, Bob 9H 9S 9D left", [27 - 5, 0]),
        (GIN, "Ann knock 5, Bob left 7S and 4S", [11 - 5, 0]),
        (GIN, "Ann knock 5, Bob is on 18", [18 - 5, 0]),
        ("british Ann Bob Cy", "Ann 4, Bob - 26, Cy 41", [4, 26, 41]),
        (THREE, "Ann out, Bob - 5, Cy - 7", [5 + 7, 0, 0]),
        (CANASTA, "Ann 500 base and 315 count, Bob down 220", [815, -220]),
        (CANASTA, "Ann 1455 minus 130, Bob 220 in the hole", [1325, -220]),
        (CANASTA, "Ann 1455 and we were minus 130", [1455, -130]),
    ],
)
def test_words_beside_a_number_or_cards_say_how_they_count(rummy, game, hand, scores):
    assert scored(rummy, game, hand) == scores


@pytest.mark.parametrize(
    ("bob", "points"),
    [
        ("7S 8S 9S | K 5", 24 - 15),
        ("K 5 | 7S 8S 9S", 24 - 15),
        ("7S 8S 9S | KH KD KC | 5H 2D", 24 + 30 - 7),
        ("5H 2D | 7S 8S 9S | KH KD KC", 24 + 30 - 7),
        ("scored 60 melded, 15 in hand", 60 - 15),
        ("melded 60, K 5 in hand", 60 - 15),
        ("melded 60, 5 in hand", 60 - 5),
        ("melded 60, 15 hand", 60 - 15),
    ],
)
def test_melds_are_told_from_cards_in_hand(rummy, bob, points):
    assert scored(rummy, FIVE_HUNDRED, f"Ann out melded 80, Bob {bob}") == [80, points]


@pytest.mark.parametrize(
    ("game", "hand", "question"),
    [
        (GIN, "Ann knock 5, Bob left K Q 9 counts 25", "count 29, not 25"),
        (GIN, "Ann knock 5, Bob [7S 8S 9S] [JC JD JH] [2C 2D 2H 2S] counts 5", "count 0, not 5"),
        (GIN, "Ann knock 5, Bob KD 7S on 4S 5S 6S", "[+7S]"),
        (GIN, "Ann knock 5", "What did Bob have?"),
        (
            "gin Jack Jo",
            "Jack knock Jack, Jo Jack Jack Jack, Jack won, Jack dealt",
            "colon after each name",
        ),
        (FIVE_HUNDRED, "Ann out 80, Bob - 15", "Is that 15 or -15?"),
        (CANASTA, "Ann 500 base and 315 count and 100, Bob 100", "base and the card count"),
        (CANASTA, "Ann 780, Bob 100 down 220", "Down by how much?"),
        (CANASTA, "Ann 780, Bob down", "Down by how much?"),
        (CANASTA, "Ann 1455 and they were minus 130", "Use each side's names"),
        (CANASTA, "Ann 1455 they -130", "Use each side's names"),
        ("500 Ann Bob", "Ann 45 and they were minus 30", "Whose is the second number?"),
        (CANASTA, "Ann 780, Bob and Di each held 20", "between them"),
        (CANASTA, "Ann 780, Bob melded=100 held=30, red threes", "How many red threes?"),
    ],
)
def test_a_number_in_doubt_is_asked_about(rummy, game, hand, question):
    assert question in refusal(rummy, game, hand)


def test_each_of_two_lone_players_may_hold_the_same(rummy):
    assert scored(rummy, THREE, "Ann out, Bob and Cy each held 20") == [40, 0, 0]


def test_a_red_three_is_one(rummy):
    hand = "Ann 780, Bob melded=100 held=30 and a red three"
    assert scored(rummy, CANASTA, hand) == [780, 100 - 30 + 100]


@pytest.mark.parametrize(
    ("game", "melds", "question"),
    [
        ("burraco Ann Bob", "1 burraco", "clean or dirty? Say so, as in: 1 clean."),
        (CANASTA, "2 canastas", "natural or mixed? Say so, as in: 2 natural."),
    ],
)
def test_a_meld_of_no_stated_kind_is_asked_about(rummy, game, melds, question):
    assert question in refusal(rummy, game, f"Ann out {melds} melded=100, Bob 50")


def test_a_word_that_only_the_caller_can_have_says_who_went_out(rummy):
    rummy("rules new ours --from 500", "rules set ours words.flourish.going_out=only")
    assert scored(rummy, "ours Ann Bob", "Ann flourish melded=80, Bob melded=60 held=15") == [
        80,
        45,
    ]


@pytest.mark.parametrize(
    ("game", "hand", "amendment", "scores"),
    [
        (GIN, "Ann knock 5 Bob 18", "Bob 4", [0, 25 + 5 - 4]),
        (GIN, "Ann 5 Bob 18", "Ann 20 Bob 4", [0, 20 - 4]),
        (THREE, "Ann out rummy, Bob 5, Cy 7", "Bob 10", [2 * (10 + 7), 0, 0]),
        ("gin Jack Jo", "Jack knock 5 Jo Jack 9", "Jack 6", [19 - 6, 0]),
        (
            CANASTA,
            "Ann out concealed natural=1 melded=200, Bob melded=100 held=30",
            "Ann melded=250",
            [200 + 500 + 250, 100 - 30],
        ),
        (
            CANASTA,
            "Bob out natural=1 melded=200, Ann melded=100 held=30 red-threes=1",
            "Ann held=50",
            [100 - 50 + 100, 100 + 500 + 200],
        ),
    ],
)
def test_an_amendment_keeps_the_call_and_tallies_that_were_said(
    rummy, game, hand, amendment, scores
):
    rummy(f"new {game}", ["hand", hand], ["amend", "1", amendment])
    assert rummy.scores == scores


def test_a_cut_stays_when_another_player_is_amended_to_points(rummy):
    rummy("new liverpool Ann Bob Cy", ["hand", "Ann out, Bob 20, Cy cut 15"])
    rummy(["amend", "1", "Bob scores 30"])
    assert rummy.scores == [0, 30, 15 - 50]
