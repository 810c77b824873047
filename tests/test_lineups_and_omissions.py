"""Who is seated, what a hand may leave unsaid, and what an amendment leaves alone."""

import pytest

from tests.support import why_refused

GIN = "gin Ann Bob"
RUM_500 = "500 Ann Bob"
STRAIGHT = "straight Ann Bob"
TONK = "tonk Ann Bob Cy"
INDIAN = "indian-pool Ann Bob Cy"
CANASTA = "canasta Ann+Cy Bob+Di"
BURRACO = "burraco Ann+Cy Bob+Di"
FOOT = "hand-and-foot Ann+Cy Bob+Di"
KHANHOO = "khanhoo Ann Bob"
OKEY = "okey Ann Bob"

CANASTA_OUT = "Ann out natural=1 melded=100"  # 700
BURRACO_OUT = "Ann out clean=1 melded=100"  # 400
FOOT_OUT = "Ann out clean=2 dirty=2 wild-pile=1 melded=600"  # 3800
KNOCK = "Ann knock [7S 8S 9S] [JC JD JH] AC 2D 3H 4H"
PAIRS = "[R1 R1] [R3 R3] [Y5 Y5] [Y7 Y7] [G9 G9] [G2 G2] [K4 K4]"


def house(game, *settings):
    return " ".join([game, *(f"--set {setting}" for setting in settings)])


@pytest.mark.parametrize(
    ("line", "sides"),
    [
        ("straight Ann and Bob", ["Ann", "Bob"]),
        ("straight Ann Bob and Cy", ["Ann", "Bob", "Cy"]),
        ("straight Ann and Bob and Cy and Di", ["Ann", "Bob", "Cy", "Di"]),
        ("straight Mary Ann, Bob and Cy", ["Mary Ann", "Bob", "Cy"]),
        ("straight Mary Ann, Bob", ["Mary Ann", "Bob"]),
        ("straight Ann Bob Cy, 10p a point", ["Ann", "Bob", "Cy"]),
        ("straight Mary Ann, Bob Lee,", ["Mary Ann", "Bob Lee"]),
        ("straight 'Mary Ann' Bob, Cy", ["Mary Ann", "Bob", "Cy"]),
        ("straight 'Mary Ann' 'Bob Lee' Cy, Di", ["Mary Ann", "Bob Lee", "Cy", "Di"]),
        ("straight Ann Bob v", ["Ann", "Bob", "v"]),
        ("straight Ann, And, Bob", ["Ann", "And", "Bob"]),
        ("gin 'Ann and Bob'", ["Ann", "Bob"]),
        ("gin 'Mum and Dad' Bob", ["Mum and Dad", "Bob"]),
        ("gin Mary Ann vs Bob", ["Mary Ann", "Bob"]),
        ("canasta Ann and Bob", ["Ann", "Bob"]),
        ("canasta Ann and Cy Bob and Di", ["Ann+Cy", "Bob+Di"]),
        ("canasta Ann and Cy, Bob and Di", ["Ann+Cy", "Bob+Di"]),
        ("canasta 'Ann and Cy' 'Bob and Di'", ["Ann+Cy", "Bob+Di"]),
        ("canasta Ann + Cy Bob + Di", ["Ann+Cy", "Bob+Di"]),
        ("canasta Ann +Cy Bob+ Di", ["Ann+Cy", "Bob+Di"]),
        ("canasta Ann & Cy vs Bob & Di", ["Ann+Cy", "Bob+Di"]),
    ],
)
def test_players_are_seated_as_the_table_names_them(rummy, line, sides):
    rummy(f"new {line}")
    assert rummy.column("name") == sides


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("gin Ann Bob 100", "100 could be the target or the stake"),
        ("straight Ann V Bob", "2 players (`Ann, Bob`) or 3 players (`Ann, V, Bob`)"),
        ("straight Ann Bob £", "not a name or a stake"),
        ("straight Ann with Bob", "'with' does not look like a name"),
        ("straight Ann and and Bob", "one is missing"),
        ("straight Ann and, Bob", "one is missing"),
        ("straight Ann '' Bob", "name"),
        ("gin Ann Bob and Cy", "2 players (`Ann Bob, Cy`)"),
    ],
)
def test_a_lineup_in_doubt_starts_no_game(rummy, line, reason):
    assert reason in why_refused(rummy, f"new {line}")


@pytest.mark.parametrize("names", ["Ann and Bob and Cy", "'Ann' 'Bob' 'Cy Lee' Di"])
def test_too_many_players_are_not_offered_a_reading_that_does_not_fit(rummy, names):
    assert "could be" not in why_refused(rummy, f"new gin {names}")


def test_a_latecomer_brings_no_stake_of_their_own(rummy):
    rummy(f"new {STRAIGHT}")
    assert "Leave out 10p" in why_refused(rummy, ["join", "Cy for 10p"])


@pytest.mark.parametrize(
    ("game", "hand", "scores"),
    [
        (STRAIGHT, "Ann out Bob left K 9", [19, 0]),
        (STRAIGHT, "Ann out Bob 10 + 10 + 4", [24, 0]),
        (STRAIGHT, "Ann out Bob 10+ 4", [14, 0]),
        (house(STRAIGHT, "held_values.QS=0"), "Ann out Bob 0", [0, 0]),
        ("british Ann Bob Cy", "4 10 + 10 + 6 41", [4, 26, 41]),
        (RUM_500, "Ann out melded=60 Bob 30 + 30 + 5", [60, 65]),
        (CANASTA, "Ann out 1,240 Bob -1,200", [1240, -1200]),
        # Where melds score nothing, the meld that a card went on need not be given.
        (STRAIGHT, "Ann out [2S 3S 4S] [+9D]; Bob K Q", [20, 0]),
        (RUM_500, "Ann out melded=60; Bob melded=30 5D 6D 7D", [60, 30 - 18]),
        (RUM_500, "Ann out melded=60; Bob 2-9D 2-9H", [60, -88]),
        # A side can go out and lose points, if a partner or the caller may still hold cards.
        (CANASTA, "Ann out -50 Bob 200", [-50, 200]),
        (house(RUM_500, "calls.out.limit=false"), "Ann out -5 Bob 20", [-5, 20]),
        (FOOT, f"{FOOT_OUT}; Bob melded=200 held=0 held-red-threes=1", [3800, 100]),
        ("liverpool Ann Bob Cy", "Ann out cut; Bob 40; Cy 25", [-50, 40, 25]),
        (INDIAN, "Ann out Bob drop 20 Cy 30", [0, 20, 30]),
        (GIN, "Ann knock 5 Bob KS QD 9C 7H 5S 3D AC", [45 - 5, 0]),
        (OKEY, f"shown=K10 Ann pairs {PAIRS}", [20, 16]),
        ("vatikan Ann Bob", "Ann out Bob 5H 6H 7H", [1, 0]),
        ("vatikan Ann Bob", "Ann out 0 Bob 30", [1, 0]),
        (KHANHOO, "Ann out melded=12; Bob [AH 2S 3D] 5H 9S", [17, 5]),
        (
            house(RUM_500, "wilds.melded_value=replaced"),
            "Ann out [QS KS AS] [+JK]; Bob K 9",
            [35 + 10, -19],
        ),
        (
            house(STRAIGHT, "words.neat.going_out=only", "words.neat.bonus=10"),
            "Ann out neat Bob 20",
            [30, 0],
        ),
        (
            house(
                RUM_500,
                "kinds.pair.min_size=2",
                "kinds.pair.max_size=2",
                "kinds.pair.ordinary=false",
                "words.twins.needs.melds.pair=1",
                "words.twins.bonus=25",
            ),
            "Ann out melded=60; Bob twins [KS KH] held=5",
            [60, 20 + 25 - 5],
        ),
    ],
)
def test_a_hand_that_says_enough_is_scored(rummy, game, hand, scores):
    rummy(f"new {game}", ["hand", hand])
    assert rummy.scores == scores


@pytest.mark.parametrize(
    ("game", "hand", "reason"),
    [
        (CANASTA, "Ann out melded=100; Bob 50", "cannot go out"),
        (house(STRAIGHT, "calls.out.melds.run=1"), "Ann out [3S 3H 3D] Bob 20", "cannot go out"),
        (RUM_500, "Ann out -5 Bob 20", "leaves nothing to deduct"),
        (BURRACO, "Ann out no-pozzetto melded=60; Bob 50", "cannot have gone out with"),
        (FOOT, f"{FOOT_OUT}; Bob melded=200 held=0 red-threes=1", "did not go out"),
        (CANASTA, f"{CANASTA_OUT}; Bob [3S 3S 3C] K", "did not go out, so cannot have melded"),
        (CANASTA, f"{CANASTA_OUT}; Bob [K K K] [+9D] Q", "only to their own melds"),
        (CANASTA, "Ann out natural=40 melded=900; Bob 50", "natural"),
        (FOOT, f"{FOOT_OUT}; Bob [Kx4] [Kx4] Q", "has to join"),
        (
            house(OKEY, "kinds.pair.mixes=false"),
            "shown=K10 Ann out; Bob [R1 R1] [G4 G5 G6]",
            "cannot lie beside",
        ),
        (OKEY, f"shown=K10 Ann out {PAIRS}", "pair"),
        (KHANHOO, "Ann out melded=12; Bob 4H 5H 6H", "Did Bob meld"),
        (KHANHOO, "Ann out melded=12; Bob J Q K 4 5 6", "Did Bob meld"),
        (INDIAN, "Ann out Bob drop 30 Cy 30", "counts 20 by itself"),
        (INDIAN, "wild=2 Ann out Bob drop KS QD Cy 30", "counts 20 by itself"),
        (house(INDIAN, "words.cut.bonus=5"), "Ann out Bob drop cut Cy 30", "all that Bob scores"),
        ("british Ann Bob Cy", "Ann rummy 4 Bob 26 Cy 410", "410"),
        ("vatikan Ann Bob", "Ann out Bob held=-1", "cannot have a count of -1"),
        ("vatikan Ann Bob", "Ann out Bob held=5000000", "cannot have a count"),
        (GIN, "Ann knock 5 Bob KS QD 9C 7H 5S 3D AC 2H", "has 8 cards, but a hand is 10"),
        (STRAIGHT, "Ann out Bob left 2-9D 2-5H", "has 12 cards, but a hand is 10"),
        (STRAIGHT, "Ann out Bob K 15", "on top of K?"),
        (STRAIGHT, "Ann out Bob 10 K 15", "on top of 10 K?"),
        (GIN, "Ann knock Bob 20", "What did Ann have left?"),
        (RUM_500, "Ann out; Bob melded=30 held=5", "What did Ann meld?"),
        (CANASTA, "Ann out natural=1; Bob 50", "What are the cards in Ann+Cy's natural worth?"),
        (STRAIGHT, "Ann 18", "type: Ann scores 18"),
        (
            house(STRAIGHT, "calls.out.value=20", "held_values.ace=15"),
            "Ann out [2S 3S 4S] [+AS]; Bob 20",
            "cannot go out",
        ),
    ],
)
def test_a_hand_that_cannot_be_right_or_says_too_little_is_refused(rummy, game, hand, reason):
    rummy(f"new {game}")
    assert reason in why_refused(rummy, ["hand", hand])


@pytest.mark.parametrize(
    ("game", "hand"),
    [("british Ann Bob Cy", "Ann 5"), ("straight Ann Bob Cy", "Ann 18 Bob 0")],
)
def test_points_are_suggested_only_for_a_lone_number_that_could_be_collected(rummy, game, hand):
    rummy(f"new {game}")
    reason = why_refused(rummy, ["hand", hand])
    assert "left out is not a zero" in reason
    assert "scores" not in reason


@pytest.mark.parametrize(
    ("game", "hand", "amendment", "scores"),
    [
        ("liverpool Ann Bob Cy", "Ann out; Bob 40; Cy cut 25", "Cy 30", [0, 40, -20]),
        (RUM_500, "Ann out 60; Bob melded=30 left K 9", "Bob melded=40", [60, 21]),
        (RUM_500, "stock-out Ann [2S 3S 4S] K; Bob 20", "Ann out", [9, 20]),
        (GIN, f"{KNOCK}; Bob 30", "Ann gin", [55, 0]),
        (GIN, f"{KNOCK}; Bob 30", "Ann AC 2D 3H AH", [23, 0]),
        # Bob still lays the ten and jack off on Ann's run.
        (GIN, f"{KNOCK}; Bob 10S JS 5C 5D 5H 2S 2C 6D QC KH", "Ann AC 2D 3H AH", [30 - 7, 0]),
        (GIN, f"{KNOCK}; Bob 30", "Ann [7S 8S 9S] [QC QD QH]", [20, 0]),
        (GIN, f"{KNOCK}; Bob 30", "Ann [6S 7S 8S 9S] [JC JD JH] AC 2D 3H", [24, 0]),
    ],
)
def test_an_amendment_changes_only_the_part_that_it_names(rummy, game, hand, amendment, scores):
    rummy(f"new {game}", ["hand", hand], ["amend", "1", amendment])
    assert rummy.scores == scores


@pytest.mark.parametrize(
    ("before", "amendment", "score"),
    [
        ("Bob [K K K] Q J", "Di held=15", 30 - 15),
        ("Bob [K K K] Q J; Di held=30", "Di held=15", 30 - 20 - 15),
        ("Bob melded=100 held=20; Di held=30", "Di held=15", 100 - 20 - 15),
        ("Bob melded=100 held=20; Di held=30", "Bob held=15", 100 - 15 - 30),
        ("Bob [K K K] Q J", "Di [A A A]", 60 - 20),
        ("Bob melded=100 held=20; Di red-threes=1 held=30", "Bob red-threes=2", 50 + 200),
        ("Bob [Q Q Q] K red-threes=1", "Bob [A A A] 9", 60 - 10 + 100),
    ],
)
def test_amending_one_partner_keeps_the_rest_of_their_side(rummy, before, amendment, score):
    rummy(f"new {CANASTA}", ["hand", f"{CANASTA_OUT}; {before}"], ["amend", "1", amendment])
    assert rummy.scores == [700, score]


@pytest.mark.parametrize(
    ("game", "hand", "amendment", "scores"),
    [
        (CANASTA, f"{CANASTA_OUT}; Bob 50", "Ann out melded=120 0", [720, 50]),
        (
            CANASTA,
            "stock-out Cy held=20; Ann natural=1 melded=100; Bob 50",
            "Ann out",
            [700 - 20, 50],
        ),
        (
            BURRACO,
            f"{BURRACO_OUT}; Bob no-pozzetto melded=60 held=20; Di held=15",
            "Di no-pozzetto=0",
            [400, 60 - 35],
        ),
        (
            BURRACO,
            f"{BURRACO_OUT}; Bob [KS KH KD] 5H; Di clean=1 melded=70 held=15",
            "Bob melded=150",
            [400, 150 + 200 - 20],
        ),
        (
            FOOT,
            f"{FOOT_OUT}; Bob melded=200 held=20 held-red-threes=1",
            "Bob [K K K]",
            [3800, 30 - 20 - 100],
        ),
    ],
)
def test_a_sides_bonuses_and_penalties_count_once_after_an_amendment(
    rummy, game, hand, amendment, scores
):
    rummy(f"new {game}", ["hand", hand], ["amend", "1", amendment])
    assert rummy.scores == scores


def test_a_melded_bonus_card_goes_with_the_melds_that_are_replaced(rummy):
    lady = [f"bonus_cards.lady.{key}" for key in ("cards=QS", "where=melded", "each=40")]
    rummy(f"new {house(RUM_500, *lady)}", "hand Ann out 60 Bob melded=30 lady=1 held=5")
    assert rummy.scores == [60, 65]
    rummy(["amend", "1", "Bob [5D 6D 7D]"])
    assert rummy.scores == [60, 18 - 5]


def test_melds_and_lay_offs_stay_on_record_when_a_count_is_amended(rummy):
    rummy(f"new {RUM_500}", ["hand", "Ann out [2S 3S 4S]; Bob [KS KH KD] [+5S] held=5"])
    rummy("amend 1 Bob held=8")
    assert rummy.scores == [9, 35 - 8]
    explained = rummy("explain")
    assert "K♠" in explained
    assert "5♠" in explained


@pytest.mark.parametrize("bob", ["12", "K 2"])
def test_counts_that_were_not_needed_are_kept_for_an_amendment(rummy, bob):
    rummy(f"new {TONK}", f"hand Ann out Bob {bob} Cy 20", "amend 1 Ann drop 15")
    assert rummy.column("units") == [-2, 3, -1]


def test_a_count_left_out_is_asked_for_once_the_call_needs_it(rummy):
    rummy(f"new {TONK}", "hand Ann out Cy 20")
    assert "What did Bob have?" in why_refused(rummy, "amend 1 Ann drop 15")


@pytest.mark.parametrize(
    "setting",
    [
        "game.box=25",
        "pool.per_deal=1",
        "game.next_dealer=winner",
        "game.columns=3",
        "words.first.going_out=implied",
    ],
)
def test_the_winner_of_a_scoreless_hand_is_asked_for_only_where_it_matters(rummy, setting):
    rummy(f"new {STRAIGHT}", "hand Ann scores 0 Bob scores 0")
    rummy(f"new {house(STRAIGHT, setting)}")
    assert "It matters who won" in why_refused(rummy, "hand Ann scores 0 Bob scores 0")


def test_the_wild_rank_is_asked_for_where_it_changes_only_what_the_pool_is_paid(rummy):
    game, hand = (
        house(TONK, "wilds.rank=chosen", "values.wild=20"),
        "hand Ann drop held=3 Bob K 7 Cy 20",
    )
    rummy(f"new {game}", hand)
    assert rummy.column("units") == [2, -1, -1]
    rummy(f"new {house(game, 'pool.per_points=10')}")
    assert "Which rank was wild?" in why_refused(rummy, hand)


@pytest.mark.parametrize(
    ("game", "hand", "old", "typed"),
    [
        ("straight Jo 'Jo Ann'", "Jo Ann out Jo 20", "Jo", "Jo Ann out Zoe 20"),
        ("straight Jack Bob", "Bob out Jack 20", "Jack", "Bob out Zoe 20"),
        ("straight Jack Bob", "Jack out Bob jack K", "Jack", "Zoe out Bob jack K"),
        ("straight Jackie Bob", "Bob out Jack: 20", "Jackie", "Bob out Zoe: 20"),
        ("straight Jackie Bob", "Bob out Jack 20", "Jackie", "Bob out Zoe 20"),
        ("straight Ann Bob", "A 0 B 20", "Ann", "Zoe 0 Bob 20"),
        ("gin Gina Bob", "Bob gin Gina 20", "Gina", "Bob gin Zoe 20"),
        ("tonk Gina Tonka", "Gina tonk", "Tonka", "Gina tonk"),
        ("gin Gin Bob", "Gin 20 Bob knock 5", "Gin", "Zoe 20 Bob knock 5"),
    ],
)
def test_a_rename_changes_the_name_in_a_typed_hand_and_no_card_or_call(
    rummy, game, hand, old, typed
):
    rummy(f"new {game}", ["hand", hand])
    scores = rummy.scores
    rummy(["rename", old, "Zoe"])
    assert rummy.scores == scores
    assert typed in rummy("explain")
