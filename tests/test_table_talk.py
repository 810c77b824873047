import io
import re

import pytest

from scorekeeper.cli.prompt import hints
from scorekeeper.cli.session import Session
from scorekeeper.cli.talk import examples
from scorekeeper.cli.talk.meaning import meaning_of
from scorekeeper.rules import library
from tests.support import BUNDLED, sides_for


@pytest.fixture
def say(rummy, monkeypatch):
    def piped(*lines):
        monkeypatch.setattr("sys.stdin", io.StringIO("\n".join(lines)))
        return rummy.attempt("play")

    return piped


def game():
    return Session().open().game


SAID = {
    "standings": "score|Scores?|who's winning|what’s the score?|show me the scores please"
    "|what is Bob on|how much does Bob owe",
    "dealer": "who deals|whose deal is it?|who's dealing next|is it Bob's deal?",
    "dealer Cy": "Cy deals|Cy's deal|dealer Cy|dealer is Cy|OK, Cy is dealing|dealer=Cy",
    "join Fred": "Fred joins|add Fred|deal Fred in|Fred has joined the game|join Fred please",
    "join Mary Jo --after Ann --score 30": "Mary Jo joins after Ann on 30"
    "|join Mary Jo after Ann with 30",
    "leave Bob": "Bob leaves|Bob has left|Bob's going home|Bob quits.|remove Bob",
    "buy-in Cy": "rejoin Cy|Cy buys in|Cy buys back in|Cy is back in|rebuy Cy|Cy rejoins",
    "amend 3 Cy 15": "fix hand 3 Cy 15|correct the third hand: Cy 15|change Cy to 15 in hand 3"
    "|Cy should have 15 in hand 3|amend hand 3 Cy 15"
    "|fix hand 3, Cy should be 15|Cy had 15 in hand 3",
    "amend last Cy 15": "amend last Cy 15|fix the last hand Cy 15",
    "amend 3 --delete --strike": "delete hand 3 --strike|amend 3 --delete --strike",
    "amend last --delete": "undo the last hand|delete last hand",
    "undo": "oops|Whoops!|scratch that|take that back|undo last",
    "agree game.unit=10p": "stake 10p|10p a point|let's play for 10 pence|the stakes are 10p",
    "agree game.unit=1.00": "stake 1",
    "agree game.target=150": "play to 150|target 150|first to 150|we're playing to 150 points",
    "explain 2": "explain hand 2|show the second hand",
    "check QH KH AH": "is QH KH AH a run?|can I meld QH KH AH|QH KH AH?|is QH KH and AH legal"
    "|check if QH KH AH is a valid run",
    "check 7H 8H 9H": "is 7H 8H 9H a run in this game?|is 7H 8H 9H a pure sequence",
    "check Q K A": "is Q K A a run",
    "check a 2 3": "is a 2 3 a run",
    "check 9H --onto 6H 7H 8H": "can I put a 9H on 6H 7H 8H?|can Bob add 9H to 6H 7H 8H",
    "deadwood K Q 7": "how much is K Q 7?|can I go out with K Q 7|what does K Q 7 count",
    "rules show --about how much is an ace?": "how much is an ace?",
    "rules show --about are 2s wild": "are 2s wild",
}


def test_each_wording_means_its_command(rummy):
    rummy("new british Ann Bob Cy")
    meant = {line: command for command, lines in SAID.items() for line in lines.split("|")}
    assert {line: " ".join(meaning_of(line, game()).arguments) for line in meant} == meant


def test_what_has_no_one_meaning_changes_nothing(rummy, say):
    rummy("new british Ann Bob Cy Ian", "hand 4 20 30 40")
    before = rummy.files()
    lines = "Cy deals?|Fred never joins|who joins|add up|I leave|can Fred join?|fix Cy 15|Cy dealt"
    lines += "|is 4 5 6 7|play for 100|Fred and Jo join|nobody leaves|yes please|Bob sits out"
    lines += "|join Fred and Jo|add 10"
    for line in lines.split("|"):
        say(line)
        assert rummy.files() == before, line


def test_a_name_that_is_a_word_of_table_talk_stays_a_name(rummy, say):
    rummy("new british Fix Will Oops")
    assert say("Fix 3 Will 15 Oops 20", "Will 2 Fix 10 Oops 30").status == 0
    assert say("Oops").status == 1
    assert rummy.scores == [13, 17, 50]
    assert say("Will deals", "who will deal").out.endswith("Will deals.\n")


def test_a_hand_may_still_start_with_its_dealer(rummy, say):
    rummy("new british Ann Bob Cy")
    say("dealer Bob 4 20 30", "dealer=Ann 1 10 10")
    assert (rummy.scores, rummy.json()["dealer"]) == ([5, 30, 40], "Bob")


def test_the_deal_goes_on_from_whoever_is_given_it_until_that_is_undone(rummy, say):
    rummy("new british Ann Bob Cy Di")
    say("Cy deals")
    assert rummy.json()["dealer"] == "Cy"
    assert "passes to Cy" in rummy("sheet")
    rummy("hand 4 20 30 40")
    assert rummy("dealer") == "Di deals.\n"
    rummy("undo", "undo", "leave Di")
    assert rummy.json()["dealer"] == "Ann"
    assert "not playing" in rummy.refused("dealer Di", 1)


def test_rejoin_buys_in_one_who_is_out_and_seats_one_who_left(rummy, say):
    rummy("new british Ann Bob Cy Di", "hand 4 20 55 9", "hand 4 20 50 9")
    assert say("rejoin Cy", "Di leaves", "Di buys in").status == 0
    assert rummy.column("playing") == [True] * 4


def test_last_is_the_latest_hand(rummy):
    rummy("new british Ann Bob Cy", "hand 4 20 30", "hand 1 10 10", "amend last Bob 12")
    assert rummy.scores == [5, 32, 40]
    assert rummy("explain last") == rummy("explain 2")
    rummy("amend last --delete")
    assert rummy.scores == [4, 20, 30]


@pytest.mark.parametrize(
    "line",
    [
        *("banana", "that was wrong", "higher stakes", "another person is going to be joining"),
        *("someone's leaving", "swap the dealer", "what's for tea?", "Jo sits out", "no thanks"),
        *("Sam smashed it 5", "7H 8H 9H", "jokers", "a higher target", "we're done"),
        *("a penalty", "start over", "Al dealt", "join Fred and Jo"),
    ],
)
def test_a_line_not_understood_gets_an_example_that_works(rummy, say, line):
    rummy("new british Sam Al Jo", "hand 4 20 30")
    refused = say(line)
    assert refused.status == 1
    assert "Did you mean" not in refused.err
    followed = say(re.split("(?i)try: ", refused.err)[-1])
    assert (followed.status, followed.err) == (0, "")


@pytest.mark.parametrize("name", BUNDLED)
def test_help_fits_a_screen_and_its_hands_work(rummy, say, monkeypatch, name):
    ruleset = library.load_ruleset(name)
    rummy(["new", name, *sides_for(ruleset, ruleset.base.players.min)])
    page = say("help").out
    assert page.startswith("Type a hand")
    assert len(page.splitlines()) <= 22
    ways = (examples.in_seat_order, examples.as_said, examples.as_points)
    hands = [hand for way in ways if (hand := way(game()))]
    assert len(hands) > 1
    for hand in hands:
        assert hand in " ".join(page.split())
        assert say(hand).status == 0, hand
        assert say(examples.correction(game()) or "score", "delete last hand").status == 0, hand
    monkeypatch.setenv("COLUMNS", "45")
    narrow = say("help").out
    assert narrow.split() == page.split()
    assert max(map(len, narrow.splitlines())) <= 45


def test_the_bottom_line_says_what_talk_would_do(rummy):
    rummy("new gin Ann Bob")
    assert hints.preview("Bob deals", game()) == "Passes the deal to Bob."
    assert hints.preview("fix hand 3 Bob 15", game()) == "Corrects hand 3: Bob 15"
    assert hints.preview("who de", game()) == ""


def test_piped_numbers_follow_the_games_setting_unasked(rummy, say):
    rummy("new straight Ann Bob")
    say("18 0")
    assert rummy.scores == [0, 18]
