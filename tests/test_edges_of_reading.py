"""Hands typed at the edge of what can be read: each is scored rightly, or asked about."""

import pytest

from scorekeeper.entry.vocabulary import vocabulary_of
from tests.support import rules_of, why_refused


def start(rummy, rules, players="Ann Bob"):
    rummy.write("ours.toml", rules)
    return rummy(f"new ours.toml {players}")


@pytest.mark.parametrize(("amendment", "scores"), [("Ann 50", [50, 0]), ("dealer=Bob", [45, 0])])
def test_amending_points_keeps_the_call_that_was_said(rummy, amendment, scores):
    rummy("new gin Ann Bob", "hand Ann gin scores 45", ["amend", "1", amendment])
    assert rummy.scores == scores
    assert "Ann goes gin" in rummy("explain")


def test_amending_points_moves_a_win_that_nobody_called(rummy):
    rummy("new gin Ann Bob", "hand Ann scores 45", ["amend", "1", "Ann 0 Bob 20"])
    assert rummy.scores == [0, 20]
    assert "undercut" not in rummy("sheet")


def test_an_ace_laid_off_low_stays_low_when_its_players_count_is_amended(rummy):
    rummy("new 500 Ann Bob")
    rummy.hands("Ann out [2S 3S 4S] Bob [KS KH KD] [+AS] held=5")
    rummy(["amend", "1", "Bob held=8"])
    assert rummy.scores == [9, 30 + 1 - 8]


@pytest.mark.parametrize(
    "bob",
    [
        "KS 5 and melded 60",
        "KS 5, melded 60",
        "melded=60 KS 5 in hand",
        "melded 60 and 15 in hand",
        "60 points melded, caught with 15 in hand",
    ],
)
def test_what_was_held_is_kept_apart_from_what_was_melded(rummy, bob):
    rummy("new 500 Ann Bob")
    rummy.hands(f"Ann out melded 80, Bob {bob}")
    assert rummy.scores == [80, 60 - 15]


def test_a_tally_keeps_its_number_when_the_cards_held_come_next(rummy):
    rummy("new hand-and-foot Ann Bob")
    rummy.hands("stock-out Ann clean 2 held 30 melded 300, Bob melded=100 held=20")
    assert rummy.scores == [2 * 500 - 30 + 300, 100 - 20]


@pytest.mark.parametrize(("game", "kind"), [("hand-and-foot", "clean"), ("canasta", "natural")])
def test_a_number_between_cards_and_a_tally_could_be_either(rummy, game, kind):
    rummy(f"new {game} Ann Bob")
    hand = f"stock-out Ann melded=300 KS 4 {kind}, Bob melded=100 held=20"
    assert f"Is the 4 a card, or is that {kind}=4?" in why_refused(rummy, ["hand", hand])


ACES = 'extends = "500"\nkinds.aces = {{ shape = "set", only = ["ace"], {} }}'


@pytest.mark.parametrize("worth", ["ladder = [50, 150]", "bonus = 50"])
def test_a_bonus_named_in_the_plural_needs_its_number(rummy, worth):
    start(rummy, ACES.format(worth))
    assert "How many aces?" in why_refused(
        rummy, ["hand", "Ann out melded=80 aces, Bob melded=20 held=5"]
    )
    rummy.hands("Ann out melded=80, 1 aces, Bob melded=20 held=5")
    assert rummy.scores == [80 + 50, 20 - 5]


def test_a_penalty_named_in_the_plural_is_paid_once(rummy):
    start(rummy, ACES.format("bonus = -1"))
    rummy.hands("Ann out melded=80 aces, Bob melded=20 held=5")
    assert rummy.scores == [80 - 1, 20 - 5]


@pytest.mark.parametrize(
    ("held", "cost"),
    [
        ("3S AS AH", 5 + 2 * 20),
        ("3S AS AH AD", 5 + 3 * 20 + 1500),
        ("3S AS AH AD AC", 5 + 4 * 20 + 1500),
    ],
)
def test_three_or_more_aces_in_hand_cost_one_penalty_whatever_else_is_held(rummy, held, cost):
    rummy("new canasta-american Ann+Cy Bob+Di")
    rummy.hands(f"Ann out natural=2 melded=300, Bob natural=1 melded=200 {held}")
    assert rummy.scores == [1000 + 300 + 100, 500 + 200 - cost]


def test_a_meld_with_no_bonus_cannot_be_tallied(rummy):
    rummy("new canasta Ann Bob")
    hand = "stock-out Ann black-threes=1 melded=50 held=5, Bob melded=50 held=5"
    assert "Canasta has no black-threes=." in why_refused(rummy, ["hand", hand])


@pytest.mark.parametrize(("shape", "asked"), [("run", []), ("group", ["long"])])
def test_only_a_run_shares_its_tally_with_a_set_that_scores_the_same(shape, asked):
    big = "kinds.big.min_size=5 kinds.big.bonus=50"
    long = f"kinds.long.min_size=5 kinds.long.bonus=50 kinds.long.shape={shape}"
    assert vocabulary_of(rules_of(f"500 {big} {long}")).parts == ["big", *asked, "melded", "held"]


@pytest.mark.parametrize("verb", ["ginned", "ginning", "gins"])
def test_a_call_is_understood_in_any_tense(rummy, verb):
    rummy("new gin Ann Bob")
    rummy.hands(f"Ann {verb}, Bob 20")
    assert rummy.scores == [20 + 25, 0]


def test_a_rank_spelled_out_is_a_card_and_counts_as_the_game_counts_it(rummy):
    rummy("new straight-fives Ann Bob")
    assert "could be the number 7, or cards that count 5" in why_refused(
        rummy, ["hand", "Ann out Bob 7"]
    )
    rummy.hands("Ann out Bob seven")
    assert rummy.scores == [5, 0]


def test_the_cards_that_a_refusal_suggests_can_be_typed(rummy):
    rummy("new straight-fives Ann Bob")
    assert "give suits for the cards, as in 7S." in why_refused(rummy, ["hand", "Ann out Bob 7"])
    rummy.hands("Ann out Bob 7S")
    assert rummy.scores == [5, 0]


@pytest.mark.parametrize(("number", "part"), [(0, 0), (-15, 15)])
def test_a_bare_number_beside_melds_is_offered_back_as_either_part(rummy, number, part):
    rummy("new 500 Ann Bob")
    said = why_refused(rummy, ["hand", f"Ann out melded=50, Bob {number} melded=20"])
    assert f"name the part: held={part} or melded={part}." in said


@pytest.mark.parametrize(("typed", "shown"), [("melded=60", "melded=60"), ("melded", "melded=N")])
def test_a_part_before_any_name_is_quoted_back(rummy, typed, shown):
    rummy("new 500 Ann Bob")
    said = why_refused(rummy, ["hand", f"{typed} Ann out"])
    assert f"Whose is '{shown}'? Put the name first, as in: Ann {shown}." in said


def test_two_scorers_are_shown_the_first_ones_number_as_points_and_as_a_count(rummy):
    rummy("new gin Ann Bob")
    said = why_refused(rummy, ["hand", "Ann scores 20 Bob scores 7"])
    assert "as in: Ann scores 20. Or give the counts, as in: Ann held=20" in said


def test_points_beside_two_scoring_words_are_asked_about_one_word_at_a_time(rummy):
    start(rummy, 'extends = "straight"\nwords = { early.bonus = 5, late.bonus = -5 }')
    said = why_refused(rummy, ["hand", "Ann scores 20 early late"])
    assert "allow for Ann's early? If so, leave it out (early=0)." in said


def test_a_house_payment_lifts_the_most_that_a_hand_can_score(rummy):
    rummy("new straight Ann Bob")
    assert "Ann cannot have scored 520" in why_refused(rummy, ["hand", "Ann scores 520"])
    prize = '{ after = "stands", payer = "nobody", payee = "caller", points = 500 }'
    start(rummy, f'extends = "straight"\nscoring.payments.prize = {prize}')
    rummy.hands("Ann scores 520")
    assert rummy.scores == [520, 0]


def test_a_finished_score_is_no_count_of_nothing_to_undercut_the_knocker(rummy):
    start(rummy, 'extends = "gin"\nscoring = { method = "deduct", melds = true }')
    rummy.hands("Ann knock melded=50 held=4, Bob 20")
    assert rummy.scores == [50 - 4, 20]


def test_a_side_whose_word_is_its_whole_score_has_no_count_to_win_with(rummy):
    start(
        rummy, 'extends = "knock"\nwords.bust = { bonus = -50, whole_score = true }', "Ann Bob Cy"
    )
    rummy.hands("Bob knock 5 Ann bust Cy 20")
    assert rummy.scores == [-50, 50 + 15, -15]


@pytest.mark.parametrize(
    ("players", "sides"),
    [
        ("canasta ann and cy v bob and di", ["ann+cy", "bob+di"]),
        ("canasta Ann And Cy Versus Bob And Di", ["Ann+Cy", "Bob+Di"]),
        ("straight Ann and v Bob", ["Ann", "v", "Bob"]),
    ],
)
def test_a_joining_word_is_a_name_only_where_it_has_nothing_to_join(rummy, players, sides):
    rummy(f"new {players}")
    assert rummy.column("name") == sides


def test_a_named_speaker_may_say_i_twice(rummy):
    rummy("new 500 Ann Bob")
    rummy.hands("Ann out melded 80, I melded 60 and I held 15, says Bob")
    assert rummy.scores == [80, 60 - 15]


@pytest.mark.parametrize(
    "hand",
    [
        "Bob gin; 18 in my hand",
        "Bob gin but 18 in my hand",
        "Gin for Bob, Ann: I've got 18",
        "Bob gin and she had 18",
    ],
)
def test_the_count_after_a_gin_is_the_other_players(rummy, hand):
    rummy("new gin Ann Bob")
    rummy.hands(hand)
    assert rummy.scores == [0, 18 + 25]


@pytest.mark.parametrize(
    ("hand", "question"),
    [
        ("Bob knocked with 3, Ann undercut, I had 2", "Who is speaking?"),
        ("Bob knocked and she had 12", 'Who is "he" or "she"?'),
        ("She had 12, Bob knocked with 3", "Whose is '12'?"),
        ("Bob lost, he had 12", "What did Ann have?"),
    ],
)
def test_a_pronoun_that_could_be_either_player_is_not_guessed(rummy, hand, question):
    rummy("new gin Ann Bob")
    assert question in why_refused(rummy, ["hand", hand])


def test_she_is_not_taken_for_the_unnamed_player_of_three(rummy):
    rummy("new straight Ann Bob Cy")
    why_refused(rummy, ["hand", "Ann out, Bob 5, she had 12"])


def test_we_are_the_side_that_the_line_does_not_name(rummy):
    rummy("new canasta Ann+Cy Bob+Di")
    rummy.hands("Bob got 1530 and we got 410")
    assert rummy.scores == [410, 1530]


@pytest.mark.parametrize(
    ("number", "reason"), [(1, "'1' is not a card."), (14, "mixes cards with the number 14.")]
)
def test_a_one_among_cards_is_a_mistyped_card_and_a_large_number_a_count(rummy, number, reason):
    rummy("new straight Ann Bob")
    assert reason in why_refused(rummy, ["hand", f"Ann out Bob KS {number}"])


@pytest.mark.parametrize(
    "hand", ["Bob knocked with 4, he had 4, Ann had 20", "Bob knocked with 3, has 3 left, Ann 12"]
)
def test_a_count_that_is_said_twice_is_not_added_up(rummy, hand):
    rummy("new gin Ann Bob")
    assert "two counts" in why_refused(rummy, ["hand", hand])


def test_a_gin_cannot_score_less_than_its_bonus(rummy):
    rummy("new gin Ann Bob")
    assert "The bonus alone is 25" in why_refused(rummy, ["hand", "Bob gin scores 24"])
    rummy("hand Bob gin scores 25")
    assert rummy.scores == [0, 25]


@pytest.mark.parametrize(
    ("hand", "scores"),
    [
        ("Ann knock with a count of 5, Bob 20", [15, 0]),
        ("Ann knocked with a total of 5, Bob had a count of 20", [15, 0]),
        ("Ann knocked with a deadwood of 5, Bob 20", [15, 0]),
        ("Ann knocked with a nice 5, Bob 20", [15, 0]),
        ("Ann knocked with a and 5, Bob 20", [14, 0]),
        ("Bob had 9 as Ann went gin", [34, 0]),
        ("Bob was left with a king as Ann went gin", [35, 0]),
        ("Bob had 9 AS Ann went gin", [35, 0]),
        ("bob had 9h as ann went gin", [35, 0]),
    ],
)
def test_the_words_a_and_as_add_no_ace(rummy, hand, scores):
    rummy("new gin Ann Bob")
    rummy.hands(hand)
    assert rummy.scores == scores


def test_down_and_hand_are_the_two_parts_of_a_score(rummy):
    rummy("new 500 Ann Bob")
    rummy.hands("Ann out melded 80, Bob 180 down, 95 hand")
    assert rummy.scores == [80, 85]


def test_a_wild_among_the_melds_is_told_the_names_for_one(rummy):
    rummy("new canasta-american Ann+Cy Bob+Di")
    hand = "Ann out 1500; Bob 1 natural, 1 wild, melded 300, held 10"
    assert "wild-canasta=1" in why_refused(rummy, ["hand", hand])
