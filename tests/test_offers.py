"""What a terminal offers or asks, where piped input would refuse or infer."""

import pytest

from scorekeeper.cli.prompt.offers import offer_for
from scorekeeper.cli.session import Session
from scorekeeper.cli.talk.meaning import meaning_of
from scorekeeper.cli.talk.yes_or_no import yes_or_no
from scorekeeper.rules.unit import as_stake
from tests.test_prompt import at_table  # noqa: F401

GIN = "gin Marge Al"
CANASTA = "canasta Rosa+Ed Lil+Hank"
TALLIES = (
    "Rosa and Ed 2 naturals 1 red three 310 melded 40 left in hand; "
    "Lil and Hank no canastas, 95 melded, 130 in hand"
)


@pytest.fixture
def play(at_table):  # noqa: F811
    return at_table


def offered(line):
    game = Session().open().game
    offer = offer_for(line, meaning_of(line, game), game)
    return offer and " ".join(offer.arguments)


@pytest.mark.parametrize(
    ("game", "keys", "scores"),
    [
        (GIN, "Al knocked with a cheeky 3, Marge somehow had 20", [0, 17]),
        (GIN, "Al knocked with 3, Marge had 20, just for practice\n", [0, 0]),
        (GIN, "Al knocked with 3, Marge had 20, just for practice\ny", [0, 17]),
        (GIN, "blimey, Al knocks w/ 3, Marge 20, typical", [0, 17]),
        (GIN, "Al knocked with 3, Marge had 17 but laid off 5\n", [0, 9]),
        (GIN, "Al knocked with 3, Marge had 17\nMarge had 17 but laid off 5\n", [0, 9]),
        (GIN, "nobody knocked, dead hand\nno score that hand\namend 2 Al knock 3 Marge 9", [0, 6]),
        (GIN, "Al scores 9\nhand 1 Al scores 12\n", [0, 12]),
        (CANASTA, f"{TALLIES}\nno", [1370, -35]),
        (CANASTA, f"{TALLIES}\nyes", [1470, -35]),
        (CANASTA, f"{TALLIES}\ny\noh wait, Lil and Hank had a red three too\n", [1470, 65]),
        (CANASTA, f"{TALLIES}\ny\nRosa had another red three\n", [1570, -35]),
        (CANASTA, "900 220\noh wait, Lil and Hank had a red three too\n", [900, 320]),
        (CANASTA, "900 to Lil and Hank and 200 to us", [200, 900]),
        ("phase-10 Ann Bob", "Ann out, Bob 40 didn't phase", [0, 40]),
    ],
)
def test_a_line_at_a_terminal_comes_to_the_right_score(rummy, play, game, keys, scores):
    play(f"{keys}\n", game)
    assert rummy.scores == scores


@pytest.mark.parametrize(
    "line",
    [
        "Al never knocked with 3, Marge had 20",
        "Al knocked with 3, Marge forfeits 20",
        "Al knocked with 3, Marge had 20 doubled",
        "Al knocked with 3, Marge had a hundred",
        "Al isn't leaving",
        "give Marge a red three",
        "there's a penalty for Al",
    ],
)
def test_no_offer_changes_the_sense_or_invents_a_number(rummy, line):
    rummy(f"new {GIN}", "hand 5 20")
    assert offered(line) is None


def test_a_command_is_offered_without_its_strange_words_or_from_the_advice(rummy):
    rummy(f"new {GIN}")
    assert offered("stake 5p you cheapskates") == "agree game.unit=5p"
    assert offered("a quid") == "agree game.unit=£1"
    assert offered("fancy a rematch anyone") == "new"


def test_piped_input_passes_over_nothing(rummy):
    rummy(f"new {GIN}")
    assert rummy.attempt("hand Al knocked with a cheeky 3, Marge had 20").status == 2


def test_sums_have_nicknames(rummy):
    rummy(f"new {GIN} a nickel a point", "hand 5 25")
    assert "$1.00" in rummy("settle")
    said = ["a nickel a point", "a dime", "a quarter", "a buck", "a quid", "a tenner"]
    assert [as_stake(each) for each in said] == ["$0.05", "$0.10", "$0.25", "$1", "£1", "£10"]


def test_an_answer_may_go_on_after_its_yes_or_no(rummy):
    rummy("new british Dot Raj Tom --target 50", "hand 1 20 60")
    assert yes_or_no("yes he's back in", Session().open().game, about="Tom") is True
    assert offered("Dot and Tom agree to split the pot") == "end --split"
    rummy("end")
    assert yes_or_no("no that's it for tonight", Session().open().game) is False


def test_a_swap_names_no_caller_that_nobody_named(play):
    assert "go out" not in play("1250 220\nswap them\n", CANASTA)


def test_each_side_is_told_what_it_needs_to_open(play):
    said = " ".join(play("1600 220\nwhat do we need to open?\n", CANASTA).split())
    assert "Rosa+Ed must be worth 90" in said
    assert "Lil+Hank must be worth 50" in said


def test_the_end_of_a_game_with_a_stake_says_who_pays(play):
    assert "Marge pays Al" in play("Al scores 120\n", f"{GIN} 1p")


def test_a_latecomer_is_told_why_and_a_correction_shows_money(rummy):
    rummy("new british Dot Raj Tom 10p", "hand 1 20 66")
    assert "highest score still in" in rummy("join Ed")
    assert "Paid" in rummy("amend 1 Raj 21")


@pytest.mark.parametrize(
    ("game", "keys", "scores"),
    [
        (CANASTA, "we got 780 and they got 455\nLil\nthem 100, us 20", [555, 800]),
        (CANASTA, "they got 455 and we got 780\nEd\nsorry, we got 700, they got 5\n", [700, 5]),
        (CANASTA, "we got 780 and they got 455\n", [0, 0]),
        (GIN, "he had 5 and she had 20", [0, 0]),
        (GIN, "Fred 20 Al 5\ny\n1", [0, 15]),
        (GIN, "Marge knocks 3 Al 22\nAl laid off a 4\n", [15, 0]),
        (GIN, "Mo knocks 3 Al 22\ny", [19, 0]),
        (GIN, "Mo knocks 3 Al 22\n", [0, 0]),
        (GIN, "Al 3, Mrage knocks with 5\ny", [0, 27]),
        (GIN, "Al 3, Marge knoks with 5\ny", [0, 27]),
        (GIN, "Marge knocks 3 Al 22\nhang on, Al laid off a 4 so he had 18\n", [15, 0]),
        (GIN, "Marge knocks 3, Al laid off the king, leaving 12\n", [9, 0]),
    ],
)
def test_pronouns_nicknames_and_lay_offs_are_made_sure_of(rummy, play, game, keys, scores):
    play(f"{keys}\n", game)
    assert rummy.scores == scores


def test_piped_input_does_not_guess_who_we_are(rummy):
    rummy(f"new {CANASTA}")
    meaning = meaning_of("we got 780 and they got 455", Session().open().game)
    assert meaning.arguments == []
    assert "Rosa got 780 and Lil got 455" in meaning.advice


@pytest.mark.parametrize(
    ("line", "command"),
    [
        ("what was the score in hand 2", "explain 2"),
        ("what did Al get in the first hand?", "explain 1"),
        ("who won hand 2?", "explain 2"),
        ("dead hand, we ran out of cards", "hand stock-out"),
        ("no score that hand, we ran out of cards", "hand stock-out"),
        ("scrap that hand, we ran out of cards", "hand stock-out"),
        ("what was the score after hand 1", "sheet"),
        ("we ran out of cards so no score", "hand stock-out"),
    ],
)
def test_talk_of_one_hand_needs_no_offer(rummy, line, command):
    rummy(f"new {GIN}", "hand 5 20", "hand 5 20")
    assert meaning_of(line, Session().open().game).arguments == command.split()


@pytest.mark.parametrize(
    ("rules", "line", "reply"),
    [
        ("gin", "can I knock with 11", "No. You can knock with 10 or less"),
        ("gin", "can Al knock on 10?", "Yes. You can knock with 10 or less"),
        ("gin", "can I go gin with 2 points?", "No. To go gin, every card must be melded"),
        ("oklahoma", "can I knock with 7", "Only if the first upcard is worth 7 or more"),
    ],
)
def test_whether_a_count_may_call_gets_a_plain_answer(rummy, rules, line, reply):
    rummy(f"new {rules} Marge Al")
    assert meaning_of(line, Session().open().game).reply.startswith(reply)


def test_asking_who_pays_at_the_last_buy_in_offers_to_end_the_game(rummy, play):
    rummy("new british Ann Bob Cy 10p", "leave Cy", "adjust Bob 100", "hand 0 60")
    assert "Bob pays Ann" in play("\nwho pays who\n\n")
    assert Session().open().game.over


def test_the_first_dealer_may_be_asked_and_named_while_setting_up(rummy, play):
    said = play("gin\nMarge Al\n\nwho deals first\nAl deals first\n\n")
    assert "Marge deals first" in said
    assert Session().open().game.dealer == "Al"
