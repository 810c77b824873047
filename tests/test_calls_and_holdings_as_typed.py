"""Who called and what each side held, as a table types it and later puts it right."""

import pytest

from tests.support import scored, why_refused

GIN, STRAIGHT, FOOT = "gin Ann Bob", "straight Ann Bob", "hand-and-foot Ann Bob"
PARTNERS = "canasta Ann+Cy Bob+Di"
FLOURISH = """
scoring.method = "penalty"
words.flourish = { bonus = 10, going_out = "only" }
"""
UNOPENED = """
scoring = { %s }
words.unopened = { bonus = -100, whole_score = true, going_out = "never" }
"""


def start(rummy, rules, players="Ann Bob"):
    rummy.write("ours.toml", rules)
    rummy(f"new ours.toml {players}")


def amend(rummy, *amendments):
    rummy(*(["amend", "1", each] for each in amendments))
    return rummy.scores


@pytest.mark.parametrize(
    ("hand", "points"),
    [
        ("Ann knocked, 2 to Bob's 8", [6, 0]),
        ("Ann knocked, 2 against his 8", [6, 0]),
        ("Bob undercut Ann, 2 to her 8", [0, 25 + 6]),
        ("Bob undercut Ann with 2, Ann had 8", [0, 25 + 6]),
        ("Ann knocked with 8 and was undercut by Bob with 2", [0, 25 + 6]),
        ("Ann got undercut by Bob 2, Ann 8", [0, 25 + 6]),
        ("Gin! Bob had 22", [25 + 22, 0]),
        ("Knocked on 2, Bob had 16", [14, 0]),
        ("Ann got a gin, Bob had 20", [25 + 20, 0]),
        ("A gin for Ann, Bob had 20", [25 + 20, 0]),
        ("Ann rapped with 4, Bob had 20", [16, 0]),
        ("Ann ginned, Bob had 20", [25 + 20, 0]),
        ("Ann knock w/5 Bob 20", [15, 0]),
        ("Ann knock left 0, Bob left 20", [25 + 20, 0]),
        ("Ann big-gin [3C 3D 3H 3S] [6S 7S 8S 9S] [AC AD AH]; Bob 20", [31 + 20, 0]),
        ("Ann scores 25 (gin) + 20 (Bob's 20) = 45", [45, 0]),
        ("Ann knock 5, Bob held=10 + 4 + 3", [12, 0]),
    ],
)
def test_a_hand_of_gin_is_scored_as_it_was_told(rummy, hand, points):
    assert scored(rummy, GIN, hand) == points


@pytest.mark.parametrize(
    ("hand", "reason"),
    [
        ("Bob undercut Ann by 6", "Give both counts, or the whole score"),
        ("Bob wins, Bob had 3, Ann had 5", "It matters who ended the hand"),
        ("Ann knock 5, Bob wins, Bob had 20", "Ann won the hand, not Bob"),
        ("Ann 3 Bob 5", "as in: Ann knock"),
        ("Ann gin big-gin Bob 20", "cannot call both gin and big-gin"),
        ("Ann knock 5 Bob held=20 15", "two counts, 20 and 15"),
        ("Ann knock 5 Bob left K Q counts 25", "count 20, not 25"),
        ("Ann knock 5 Bob 20 wild=7", "have no wild="),
        ("Ann knock 5 Bob 20 upcard=4S", "have no upcard="),
        ("Ann knock 5 Bob sits out", "nobody to play against"),
        (" ", "as in: Ann 0 Bob 25."),
    ],
)
def test_a_doubtful_hand_of_gin_is_refused_with_why(rummy, hand, reason):
    rummy(f"new {GIN}")
    assert reason in why_refused(rummy, ["hand", hand])


@pytest.mark.parametrize(
    "hand",
    [
        "Ann 45 to 20",
        "Ann 5 against 20",
        "Gin! Bob has 47 points",
        "Gin! Bob now has 47",
        "Gin! Bob 47",
        "Knocked on 2 Bob had 16",
    ],
)
def test_figures_that_could_be_scores_or_counts_are_not_guessed_at(rummy, hand):
    rummy(f"new {GIN}")
    why_refused(rummy, ["hand", hand])


@pytest.mark.parametrize(
    ("game", "hand", "points"),
    [
        ("straight Ann Bob Cy", "Ann won, Bob had 20, Cy had 30", [50, 0, 0]),
        ("british Ann Bob Cy", "Ann rummied with 4, Bob 20, Cy 30", [4, 20, 30]),
        (STRAIGHT, "Ann rummies, Bob 20", [40, 0]),
        (STRAIGHT, "Ann out rummy, Bob 20", [40, 0]),
        (GIN, "Ann knock gin, Bob 20", [45, 0]),
        ("carousel Ann Bob Cy", "Ann undercuts 3, Bob 5, Cy 30", [2 + 27 + 10, 0, 0]),
        ("indian-pool Ann Bob Cy", "Ann out, Bob dropped, Cy 30", [0, 20, 30]),
        ("straight-fives Ann Bob", "Ann out Bob 8+8+8+8+8", [40, 0]),
        ("oklahoma Ann Bob", "upcard=4 ♠ Ann knock 3 Bob 20", [34, 0]),
        ("oklahoma Ann Bob", "stock-out", [0, 0]),
        ("michigan Ann Bob", "Ann out melded=50, Bob melded=30 15", [65, 30]),
        ("500 Ann Bob", "Ann out, melded one hundred and nothing in hand, Bob 20", [100, 20]),
        ("liverpool Ann Bob Cy", "Ann out; Bob 40; Cy cut 25", [0, 40, -25]),
    ],
)
def test_the_call_and_the_counts_are_found_in_any_game(rummy, game, hand, points):
    assert scored(rummy, game, hand) == points


@pytest.mark.parametrize(
    ("game", "hand", "reason"),
    [
        ("conquian Ann Bob", "Ann out [3C 3D 3H] [6S 7S JS QS] [AC AD AH]", "11"),
        ("chinchon Ann Bob", "Ann out [4O 5O 6O 7O 10O] 1C 1E; Bob 20", "2 cards unmelded"),
        ("straight-wild Ann Bob", "Ann out Bob K 7 3", "Which rank was wild?"),
        ("oklahoma Ann Bob", "Ann knock 3 Bob 20", "Which card was turned up?"),
        ("straight Ann Bob Cy", "Ann out Bob 20 Cy sits out 15", "has no call, count or score"),
        ("liverpool Ann Bob Cy", "misdeal Cy cut", "`adjust Cy -50`"),
        ("500 Ann Bob", "Ann melded=50 held=0, Bob held=0", "It matters who ended the hand"),
        ("500 Ann Bob", "Ann held=0, Bob melded=30 held=10", "What did Ann meld?"),
        ("500 Ann Bob", "Ann out melded=9; Bob [7S 7S 7S] held=5", "pack holds only 1"),
        (PARTNERS, "Ann out 900; Bob [3S 3C 3S] held=5", "did not go out"),
    ],
)
def test_a_hand_that_the_rules_do_not_bear_out_is_refused(rummy, game, hand, reason):
    rummy(f"new {game}")
    assert reason in why_refused(rummy, ["hand", hand])


@pytest.mark.parametrize(
    ("said", "number"),
    [
        ("a hundred", 100),
        ("a hundred and five", 105),
        ("two hundred forty five", 245),
        ("twenty five hundred", 2500),
        ("two thousand three hundred and ten", 2310),
        ("one thousand and fifty", 1050),
    ],
)
def test_a_score_may_be_said_in_words(rummy, said, number):
    assert scored(rummy, PARTNERS, f"Ann out {said}, Bob 60") == [number, 60]


def test_an_and_after_a_number_in_words_leads_to_the_next_side(rummy):
    assert scored(rummy, PARTNERS, "Ann out nine hundred twenty and Bob sixty") == [920, 60]


@pytest.mark.parametrize(
    ("held", "count"),
    [("a king a six", 16), ("had A King and A Six", 16), ("had a 7, a 4 and a 3", 14)],
)
def test_the_word_a_before_a_card_is_no_ace(rummy, held, count):
    assert scored(rummy, STRAIGHT, f"Ann went out, Bob {held}") == [count, 0]


@pytest.mark.parametrize("held", ["a 7♥", "a 7 and 4 5", "K, a 7"])
def test_an_a_that_could_be_an_ace_is_asked_about(rummy, held):
    rummy(f"new {STRAIGHT}")
    assert "A for an ace" in why_refused(rummy, ["hand", f"Ann went out, Bob had {held}"])


@pytest.mark.parametrize(
    ("game", "hand", "points"),
    [
        ("straight Ann Ray Rachel", "Ann out, rays 20, Rachel 5", [25, 0, 0]),
        ("straight Ann Barry", "Ann out, barrys 20", [20, 0]),
        ("straight Rob Robson", "robs out, Rob 20", [0, 20]),
        ("straight Ann Jack", "Ann out, Jack two jacks", [20, 0]),
        ("gin Win Bob", "Bob wins 20", [0, 20]),
        ("straight Jo Jo2", "Jo out, Jo2 20", [20, 0]),
        ("straight Ann Bob", "Ann=0 Bob=20", [20, 0]),
        ("straight 'Mary Ann' 'Mary Jo'", "Mary Jo out, Mary Ann 20", [0, 20]),
        ("straight Ann Bob", "b: 20 a: out", [20, 0]),
        ("rummikub Ann B Cy", "Ann out, B: 5, Cy: R2 B7", [14, -5, -9]),
        ("straight-wild Ann De", "wild=7 De out Ann K 7", [0, 30]),
        ("straight-wild Ann Di", "wild=7 d: out Ann K 7", [0, 30]),
        (PARTNERS, "Ann/Cy out 900, Bob/Di 200", [900, 200]),
    ],
)
def test_a_name_is_told_from_the_words_and_cards_like_it(rummy, game, hand, points):
    assert scored(rummy, game, hand) == points


def test_a_name_one_letter_longer_than_a_players_is_not_theirs(rummy):
    rummy(f"new {STRAIGHT}")
    why_refused(rummy, ["hand", "Anna out, Bob 20"])


def test_the_start_of_a_name_means_whoever_is_still_playing(rummy):
    rummy("new straight Bob Sam Sally", "leave Sally", "hand Sa: out Bob 20")
    assert rummy.scores == [0, 20, 0]
    assert "Sally is not playing" in why_refused(rummy, ["hand", "Bob out Sam 5 Sally 20"])


@pytest.mark.parametrize(
    ("bob", "points"),
    [
        ("2 red threes melded=100 30 in hand", 200 + 100 - 30),
        ("2 red threes, melded 100, 30 in hand", 200 + 100 - 30),
        ("held 45 red threes 2 melded=100", 200 + 100 - 45),
        ("melded=100 held=30, 2 red threes in hand", -200 + 100 - 30),
        ("2 red threes in hand 100 melded held=30", -200 + 100 - 30),
        ("K Q and 2 red threes, melded=100", 200 + 100 - 20),
        ("melded=100 3H K", 100 - 100 - 10),
        ("2 dirties, melded=300 held=30", 600 + 300 - 30),
    ],
)
def test_red_threes_score_on_the_table_and_cost_in_hand(rummy, bob, points):
    assert scored(rummy, FOOT, f"stock-out; Ann melded=60 held=10; Bob {bob}") == [50, points]


def test_a_red_three_at_the_end_of_the_cards_held_is_asked_about(rummy):
    rummy(f"new {FOOT}")
    hand = "stock-out; Ann melded=60 held=10; Bob melded=100 caught with K and a red three"
    assert "on the table, or in hand?" in why_refused(rummy, ["hand", hand])


@pytest.mark.parametrize(
    ("side", "reason"),
    [
        ("Ann concealed [9x4] [8x4] [6x3]; Cy [Kx7]", "from the caller's own hand"),
        ("Ann concealed [Kx7] [9x4]; Cy [9x3]", "added to a partner's melds"),
    ],
)
def test_going_out_concealed_takes_the_callers_own_melds(rummy, side, reason):
    rummy(f"new {PARTNERS}")
    assert reason in why_refused(rummy, ["hand", f"{side}; Bob 100"])


def test_a_partners_melds_do_not_spoil_going_out_concealed(rummy):
    hand = "Ann concealed [Kx7] [9x4]; Cy [Qx5] 5H; Bob 100"
    assert scored(rummy, PARTNERS, hand) == [200 + 500 + 70 + 40 + 50 - 5, 100]


@pytest.mark.parametrize(
    ("hand", "units"),
    [
        ("Ann tonk K K Q J 9", [4, -2, -2]),
        ("Ann tonk 50", [4, -2, -2]),
        ("Ann tonk Bob tonk", [0, 0, 0]),
    ],
)
def test_a_dealt_tonk_is_paid_unless_it_is_shared(rummy, hand, units):
    rummy("new tonk Ann Bob Cy", ["hand", hand])
    assert rummy.column("units") == units


def test_a_whole_score_needs_no_count_where_each_pays_their_own(rummy):
    start(rummy, UNOPENED % 'method = "penalty"')
    rummy.hands("Ann out Bob unopened")
    assert rummy.scores == [0, 100]


def test_a_whole_score_is_what_the_winner_takes_in_a_zero_sum_game(rummy):
    start(rummy, UNOPENED % 'method = "collect", zero_sum = true')
    rummy.hands("Ann out Bob unopened")
    assert rummy.scores == [100, -100]


def test_a_whole_score_still_needs_the_count_that_another_collects(rummy):
    start(rummy, UNOPENED % 'method = "collect"')
    assert "What did Bob have?" in why_refused(rummy, ["hand", "Ann out Bob unopened"])
    rummy.hands("Ann out Bob unopened 30")
    assert rummy.scores == [30, -100]


def test_an_upcard_that_only_doubles_must_still_be_given(rummy):
    rummy(f"new {GIN} --set upcard.multiplier.spades=2")
    assert "Which card was turned up?" in why_refused(rummy, ["hand", "Ann knock 3 Bob 20"])


def test_a_call_is_judged_by_the_limit_for_the_callers_own_score(rummy):
    start(rummy, "calls.knock.limit = 10\nwhen = [{ score = 30, calls.knock.limit = 5 }]\n")
    rummy("adjust Ann 40")
    assert "5 or less" in why_refused(rummy, ["hand", "Ann knock 8 Bob 20"])
    rummy.hands("Bob knock 8 Ann 20")


def test_the_table_may_allow_a_call_but_must_say_whose(rummy):
    rummy(f"new {GIN}")
    assert "Nobody could" in why_refused(rummy, ["hand", "Ann 12 Bob 20", "--allow", "misheard"])
    rummy("hand Ann knock 12 Bob 20 --allow misheard")
    assert rummy.scores == [8, 0]


@pytest.mark.parametrize(
    ("game", "hand", "amendments", "points"),
    [
        (GIN, "Ann 5 Bob 20", ["Ann 6", "Ann 25 Bob 3"], [0, 22]),
        ("indian-pool Ann Bob Cy", "Ann out Bob drop Cy 30", ["Cy out Ann 25"], [25, 20, 0]),
        ("straight-wild Ann Bob", "wild=7 Ann out Bob K 3", ["Bob K 7"], [10 + 20, 0]),
        ("american Ann Bob", "stock-out Ann 5 Bob 10", ["Bob left K 5"], [10, 0]),
        (
            "500 Ann Bob",
            "Ann out melded=50; Bob [5D 6D JK=7D] held=5",
            ["Bob held=8"],
            [50, 5 + 6 + 15 - 8],
        ),
        (
            "american Ann Bob Cy --set pack.jokers=1",
            "Ann down [5H 6H JK=4H] AC 2D 3S; Bob 30; Cy 22",
            ["Bob KS QD JC 3H 9S 4D"],
            [(43 - 6) + (22 - 6), 0, 0],
        ),
    ],
)
def test_an_amendment_keeps_what_it_does_not_name(rummy, game, hand, amendments, points):
    rummy(f"new {game}", ["hand", hand])
    assert amend(rummy, *amendments) == points


@pytest.mark.parametrize(
    ("amendment", "points"),
    [("Bob 30", [-10, 30]), ("Ann out Bob 30", [-10, 30]), ("Bob out Ann 15", [15, 0])],
)
def test_a_bonus_for_going_out_stays_only_with_the_call(rummy, amendment, points):
    start(rummy, FLOURISH)
    rummy.hands("Ann out flourish Bob 20")
    assert amend(rummy, amendment) == points


@pytest.mark.parametrize(("bob", "phase"), [("R5", 2), ("R5 didn't phase", 1)])
def test_a_phase_stands_when_cards_replace_the_points_unless_it_is_denied(rummy, bob, phase):
    rummy("new phase-10 Ann Bob")
    rummy.hands("Ann out scores 0, Bob phased scores 20")
    assert amend(rummy, f"Ann out Bob {bob}") == [0, 5]
    assert rummy.column("stage") == [2, phase]


def test_an_earlier_amendment_cannot_change_who_sat_a_hand_out(rummy):
    rummy("new gin-three Ann Bob Cy")
    rummy.hands("Bob knock 5 Cy 20", "Ann knock 2 Bob 12")
    assert amend(rummy, "Cy knock 5 Bob 20") == [10, 0, 15]


def test_the_deal_goes_round_afresh_when_a_hand_is_deleted(rummy):
    rummy(f"new {GIN}")
    rummy.hands("Ann knock 5 Bob 20", "Bob knock 2 Ann 12")
    rummy("amend 1 --delete")
    assert rummy.json()["dealer"] == "Bob"


def test_an_amendment_keeps_the_tile_that_was_shown(rummy):
    rummy("new okey Ann Bob")
    rummy.hands("shown=R4 Ann out")
    assert amend(rummy, "Ann out [K1 K2 R5] [Y1 Y2 Y3] [G1 G2 G3 G4] [G8 G9 G10 G11]") == [20, 18]


def test_cards_laid_off_count_towards_a_call_that_takes_so_many(rummy):
    rummy(f"new {STRAIGHT} --set calls.out.cards=7")
    rummy.hands("Ann out [3S 4S 5S] [9H 9D 9C] [+KD]; Bob 20")
    assert rummy.scores == [20, 0]


def test_no_caller_is_named_when_either_of_two_could_have_called(rummy):
    rummy("new british Ann Bob Cy")
    assert "calls rummy" not in rummy.hands("4 5 30")
