import shutil

import pytest

from scorekeeper.scorer import score, start
from scorekeeper.scorer.pad import Pad
from scorekeeper.scoring.likeness import are_alike
from tests.support import ROOT


def test_a_rename_holds_from_the_first_hand_and_can_be_undone(rummy):
    rummy("new gin Ann Bob", "hand Ann gin Bob 80", "rename Ann Zoe")
    assert (rummy.column("name"), rummy.scores) == (["Zoe", "Bob"], [105, 0])
    assert "Ann" not in rummy("sheet") + rummy("explain 1")
    assert "from Ann to Zoe" in rummy("undo")
    assert rummy.column("name") == ["Ann", "Bob"]
    rummy("redo")
    assert rummy.column("name") == ["Zoe", "Bob"]


@pytest.mark.parametrize(
    "names", ["Ann bob", "Ann Ann", "Ann Cy+Di", "Ann 12", "Ann", "Ann to", "Cy Di"]
)
def test_a_rename_needs_a_player_and_a_free_name(rummy, names):
    rummy("new gin Ann Bob")
    assert rummy.refused(f"rename {names}")


def test_letter_case_alone_can_be_changed_and_changed_back(rummy):
    rummy("new gin ann Bob", "hand ann knock 5 Bob 20", "rename ann Ann", "hand Ann knock 5 Bob 9")
    assert (rummy.column("name"), rummy.scores) == (["Ann", "Bob"], [19, 0])
    rummy("undo", "undo", "hand ann knock 1 Bob 2")
    assert (rummy.column("name"), rummy.scores) == (["ann", "Bob"], [16, 0])


@pytest.mark.parametrize(
    "entry", ["Ann knock 5 Bob 20", "ann knock 5 bo 20", "A knock 5 B 20", "Bob 20, Ann: knocks 5"]
)
def test_a_hand_from_before_a_swap_keeps_its_caller_when_amended(rummy, entry):
    rummy("new gin Ann Bob", ["hand", entry], "rename Ann X", "rename Bob Ann", "rename X Bob")
    assert "knock" in rummy.refused("amend 1 Bob 15 Ann 3", 1)
    rummy("amend 1 Ann 30")
    assert (rummy.column("name"), rummy.scores) == (["Bob", "Ann"], [25, 0])


def test_saved_cards_and_partnerships_follow_a_rename(rummy):
    rummy("new gin Jack Bob")
    rummy.hands("Jack: knock [7S 8S 9S] [JC JD JH] AC 2D 3H 4H; Bob 23")
    rummy("rename Jack Mary Ann", "amend 1 Bob 30")
    assert rummy.scores == [20, 0]
    rummy("new canasta Ann+Cy Bob+Di --dealer Cy")
    rummy.hands("Ann out melded=300 natural=1 Cy held=20; Bob melded=100 held=30")
    before = rummy.scores
    rummy("rename Cy Zed", "amend 1 Zed held=10")
    assert rummy.column("name") == ["Ann+Zed", "Bob+Di"]
    assert rummy.scores == [before[0] + 10, before[1]]
    assert "Zed dealt" in rummy("explain 1")


def test_a_latecomer_may_take_an_old_name_and_every_entry_follows_its_player(rummy):
    rummy(
        "new british Ann Bob Cy",
        "hand 4 20 55",
        "join Di --after Ann",
        "adjust Ann 3",
        "dealer Ann",
    )
    rummy(
        "rename Ann Zoe", "rename Di Dee", "join ann", "end --split Zoe=2 ann=1", "rename Zoe Eve"
    )
    assert rummy.column("name") == ["Eve", "Dee", "Bob", "Cy", "ann"]
    assert rummy.scores[0] == 7
    assert "Eve 2 and ann 1" in " ".join(rummy("sheet").split())


def test_names_with_spaces_need_quotes_only_where_they_have_two_readings(rummy):
    rummy("new british 'Mary Ann' Mary Bob")
    assert '`rename "Mary Ann" Lee`' in rummy.refused("rename Mary Ann Lee")
    rummy.refused("rename Mary Ann")
    rummy("rename Mary Ann to Jo Lee", "rename Jo Lee Sue Ray")
    assert rummy.column("name") == ["Sue Ray", "Mary", "Bob"]


def test_all_games_are_checked_before_any_is_renamed(rummy):
    rummy("new gin Kath Bob --name a", "new gin Kath Cath --name b", "new gin kath Di --name c")
    assert "both play in b" in rummy.refused("rename Kath Cath --all-games", 1)
    rummy.refused("rename Kat Cath --all-games")
    rummy("delete b")
    assert rummy.json("rename Kath Cath --all-games")["games"] == ["a", "c"]
    assert rummy.column("name") == ["Cath", "Di"]


def test_a_damaged_game_stops_a_rename_only_if_it_has_the_name(rummy):
    rummy("new gin Ann Bob")
    rummy.write("home/games/torn.toml", 'players = ["Ann", ')
    assert "delete torn" in rummy.refused("rename Ann Zoe --all-games")
    assert "in 1 game" in rummy("rename Bob Rob --all-games")


def test_copies_of_a_game_still_count_once_after_a_rename(rummy):
    rummy("new gin Ann Bob --name b")
    shutil.copy(rummy.game_file, rummy.home / "games/short.toml")
    rummy("hand Ann gin Bob 80")
    shutil.copy(rummy.game_file, rummy.home / "games/a.toml")
    assert "gone further" in rummy.refused("rename Ann Zoe --game short")
    assert rummy.json("rename Ann Zoe --all-games")["games"] == ["b"]
    assert {player["name"] for player in rummy.json("stats")["players"]} == {"Zoe", "Bob"}


@pytest.mark.parametrize(
    "saved", sorted(ROOT.glob("tests/saved/*/games/*.toml")), ids=lambda p: p.stem
)
def test_a_game_of_any_format_keeps_its_scores_under_a_new_name(rummy, saved):
    shutil.copy(saved, "old.toml")
    rummy("resume old.toml")
    scores, name = rummy.scores, rummy.column("name")[0].split("+")[0]
    rummy(["rename", name, "Zebedee"])
    assert rummy.scores == scores
    assert name not in rummy("standings")


def test_an_edited_rename_that_would_merge_two_players_is_damage(rummy):
    rummy("new gin Ann Bob", "rename Ann Zoe")
    rummy.game_file.write_text(rummy.game_file.read_text("utf-8").replace("Zoe", "bob"), "utf-8")
    assert "damaged" in rummy.refused("standings")


@pytest.mark.parametrize(
    "pair", ["Catherine/Katherine", "Jo/Joe", "Zoe/Zoë", "John/Jonh", "Marc/Mark"]
)
def test_two_spellings_are_alike(pair):
    assert are_alike(*pair.split("/"))


@pytest.mark.parametrize(
    "pair", ["Ann/Dan", "Cy/Di", "Tim/Tom", "Mark/Mary", "Player 1/Player 2", "Sam B/Sam T"]
)
def test_distinct_names_are_not_alike(pair):
    assert not are_alike(*pair.split("/"))


def test_a_name_close_to_a_known_one_is_remarked_on_while_it_is_new(rummy):
    rummy("new gin Catherine Bob")
    advice = "`rename Katherine Catherine`"
    assert advice in " ".join(rummy("new gin Katherine Bob").split())
    assert "rename" not in rummy("new gin Catherine Bob")
    rummy("rename Katherine Catherine --all-games", "new british Ann Bob Cy")
    assert advice in " ".join(rummy("join Katherine").split())
    assert "rename" not in rummy("undo", "new gin Catherine Catharine")


def test_the_table_is_asked_about_a_close_name_where_it_can_be(rummy):
    rummy("new gin Catherine Stephen")
    terms = start.Terms(dealer="Kath")
    start.new_game("british", ["Ann", "Katherine", "Bob"], terms, lambda new, known: True)
    score.join(Pad(rummy.game_file), "Steven", ask=lambda new, known: False)
    assert rummy.column("name") == ["Ann", "Catherine", "Bob", "Steven"]
    assert "Catherine deals" in rummy("dealer")


@pytest.mark.parametrize("name", ["Jack", "K"])
def test_saved_cards_stay_cards_when_a_player_takes_the_name_of_one(rummy, name):
    rummy("new rummy-500 Ann Bob", ["hand", "Ann out melded=50; Bob melded=30 K jack 7"])
    rummy(f"rename Ann {name}", "amend 1 Bob melded=40")
    assert rummy.scores == [50, 13]


def test_a_substitute_has_the_score_but_not_the_earlier_hands(rummy):
    rummy("new gin Ann Bob", "hand Ann gin Bob 20", "rename Ann to Zoe --takes-over")
    rummy("hand Zoe knock 5 Bob 15")
    assert (rummy.column("name"), rummy.scores) == (["Zoe", "Bob"], [55, 0])
    assert "Zoe takes over from Ann" in rummy("sheet")
    assert "Ann played this hand" in rummy("explain 1")
    assert "Ann dealt." in rummy("explain 1")
    assert "Ann" not in rummy("explain 2")
    rummy("undo", "undo")
    assert (rummy.column("name"), rummy.scores) == (["Ann", "Bob"], [45, 0])


def test_a_deal_passed_before_a_substitute_came_was_passed_to_whoever_sat_there(rummy):
    rummy("new gin Ann Bob", "dealer Bob", "hand Ann gin Bob 20", "rename Bob Zoe --takes-over")
    assert "The deal passes to Bob." in rummy("sheet")


def test_a_seat_keeps_each_of_its_holders_through_later_changes_of_name(rummy):
    rummy("new gin Ann Bob", "hand Ann knock 1 Bob 2", "rename Ann Zoe --takes-over")
    rummy("hand Zoe knock 1 Bob 2", "rename Zoe Kim --takes-over", "hand Kim knock 1 Bob 2")
    rummy("rename Kim Kym")
    assert "Ann played this hand, in the seat that Kym has now" in rummy("explain 1")
    assert "Zoe played this hand, in the seat that Kym has now" in rummy("explain 2")
    assert "Kym takes over from Zoe" in rummy("sheet")


def test_a_seat_is_not_taken_over_once_the_game_is_over(rummy):
    rummy("new gin Ann Bob", "hand Ann gin Bob 80")
    assert "over" in rummy.refused("rename Ann Zoe --takes-over")


def test_an_amendment_that_ends_the_game_earlier_leaves_a_substitute_seated(rummy):
    rummy("new gin Ann Bob", "hand Ann gin Bob 20", "rename Ann Zoe --takes-over", "amend 1 Bob 80")
    assert (rummy.column("name"), rummy.scores) == (["Zoe", "Bob"], [105, 0])
