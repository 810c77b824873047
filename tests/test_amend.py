import pytest


@pytest.fixture
def pool(rummy):
    """Cy goes out on hand 2, buys in on 41, and plays hand 3."""
    rummy("new british Ann Bob Cy", "hand 4 20 55", "hand 4 20 50", "buy-in Cy", "hand 4 20 12")
    return rummy


def test_an_amendment_replaces_the_clauses_given_and_keeps_the_rest(rummy):
    rummy("new oklahoma Ann Bob", "hand upcard=9S Ann knock [A-9H] 2S Bob 10H KD")
    rummy("amend 1 Bob 10H JH 5D")
    assert rummy.scores == [6, 0]


def test_a_new_call_takes_the_place_of_the_old(rummy):
    rummy("new gin Ann Bob", "hand Ann knock 8 Bob 5", "amend 1 Bob knock 5")
    assert rummy.scores == [0, 3]


def test_amending_one_partner_keeps_the_other(rummy):
    rummy("new canasta Ann+Cy Bob+Di", "hand Ann out [Kx7] Cy K Q Bob 100", "amend 1 Cy K")
    assert rummy.scores == [660, 100]


def test_a_buy_in_no_longer_due_is_handed_back(pool):
    said = pool("amend 2 Cy 15")
    assert "Taken back: Cy buys in" in said
    assert (pool.scores[2], pool.column("units")[2]) == (82, -9)


def test_a_player_who_now_goes_out_earlier_buys_in_there(pool):
    pool("amend 1 Cy 70", "hand --before 1 1 2 40")
    assert "Cy buys in on 23 for 3 units, having played on" in pool("sheet")
    assert pool.scores == [13, 62, 85]


def test_a_player_now_still_in_who_sat_out_has_left(rummy):
    rummy("new british Ann Bob Cy", "hand 4 20 55", "hand 4 20 50", "hand 1 2", "amend 2 Cy 5")
    assert (rummy.scores[2], rummy.column("playing")) == (60, [True, True, False])


def test_an_amendment_can_reopen_a_game_that_the_last_survivor_ended(rummy):
    rummy("new british Ann Bob Cy --target 50", "hand 1 50 60", "end")
    assert "open again" in rummy("amend 1 Bob 15")
    assert rummy.json()["pool"] == 13


def test_later_hands_that_cannot_stand_are_named_and_can_be_struck(rummy):
    rummy("new straight Ann Bob", *["hand 0 30"] * 4)
    assert "hands 3 and 4" in rummy.refused("amend 1 Bob 70", status=1)
    rummy("amend 1 Bob 70 --strike")
    assert rummy.json()["hands"] == 2
    rummy("undo")
    assert rummy.scores == [120, 0]


def test_a_reworked_buy_in_comes_straight_after_the_hand_that_put_them_out(rummy):
    rummy("new british Ann Bob Cy", "hand 5 20 60", "hand 5 20 30", "leave Bob", "adjust Cy 5")
    rummy("hand 3 1", "amend 2 Cy 45")
    assert rummy.scores == [13, 40, 47]


def test_with_no_buy_ins_a_hand_played_by_someone_now_out_cannot_stand(rummy):
    rummy("new british Ann Bob Cy --set buy_in.cost=false", *["hand 5 20 40"] * 2, "hand 1 2 3")
    assert "hand 3" in rummy.refused("amend 2 Cy 60", status=1)
    assert "Taken back: Hand 3" in rummy("amend 2 Cy 60 --strike")


def test_a_caller_who_is_amended_away_is_not_a_zero(rummy):
    rummy("new gin Ann Bob", "hand Ann gin Bob 20")
    assert "What did Ann have" in rummy.refused("amend 1 Bob knock 3", status=2)


def test_deleting_a_hand_renumbers_the_rest(pool):
    pool("amend 1 --delete")
    assert pool.json("explain 2")["totals"] == {"Ann": 8, "Bob": 40, "Cy": 62}


def test_undo_and_redo_walk_the_entries_and_a_new_one_ends_redo(pool):
    assert "Hand 3" in pool("undo")
    assert "buys in" in pool("undo")
    pool("redo", "hand 1 2 3")
    assert "nothing to redo" in pool.refused("redo", status=1)
    pool(*["undo"] * 4)
    assert "nothing to undo" in pool.refused("undo", status=1)


def test_the_journal_only_grows(pool):
    before = pool.game_file.read_text("utf-8")
    pool("undo", "amend 1 Bob 21")
    assert pool.game_file.read_text("utf-8").startswith(before)
