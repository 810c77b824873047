"""Lines as different players would say them. A leading ? marks what is only offered."""

import pytest

from scorekeeper.cli.session import Session
from scorekeeper.cli.talk.meaning import meaning_of
from scorekeeper.cli.talk.players_said import players_in
from scorekeeper.cli.talk.terms_said import is_for_fun, unit_in
from scorekeeper.cli.talk.yes_or_no import yes_or_no
from scorekeeper.errors import Ambiguous, Unreadable
from scorekeeper.rules import library
from tests.test_prompt import at_table  # noqa: F401

GIN = ("new gin Maureen Derek", "hand Maureen knock 5 Derek 18")
BRITISH = ("new british Sheila Tom Raj Bev", "hand 3 14 32 7")
CANASTA = ("new canasta Viv+Howard Pat+Len", "hand 1250 220")
SAID = {
    GIN: {
        "amend 1 Derek 28": "sorry, Derek had 28 not 18|Derek should have had 28|oops, Derek had 28"
        "|Derek had 28, not 18|no, Derek's was 28|change Derek's 18 to 28|make that 28 for Derek"
        "|I meant 28 for Derek|Derek actually had twenty-eight|Derek had 28 last hand"
        "|my mistake, Derek had 28|Derek's count should be 28 instead of 18",
        "?amend 1 Derek 28": "Derek had 28 not 19",
        "amend 1 Maureen scores 23": "Maureen should have scored 23|Maureen got 23 not 13",
        "?amend 1 Maureen 8": "Maureen should be 8",
        "?amend 1 Maureen 4 Derek 20": "sorry, Maureen 4 Derek 20",
        "amend 1 Maureen: 18; Derek: knock 5": "no wait, those are the wrong way round|swap them"
        "|other way around|I got those backwards|sorry, I mixed them up",
        "undo": "scrap that last one|forget that|ignore that one please|no wait, cancel that"
        "|hang on, undo that|rub that out|can you undo that?",
        "amend 1 --delete": "get rid of the last hand|scrap that hand|delete that hand"
        "|delete hand 1",
        "adjust Derek 10": "give Derek 10|add 10 points to Derek's score|Derek gets another 10"
        "|could you give Derek 10 more",
        "adjust Derek -10": "take 10 off Derek|dock Derek 10 points|10 point penalty for Derek",
        "rename Derek to Derrick": "it's Derrick, not Derek|rename Derek to Derrick"
        "|sorry, Derek is spelt Derrick",
        "?end": "we're done|let's call it a night|that's enough for tonight"
        "|I think we'll stop there",
        "amend 1 Derek 21": "it was 21 not 18|Derek had 21, I typed it wrong|Derek had 21, sorry",
        "?undo": "no that's wrong|I made a mistake|oops wrong person",
        "amend 1 Derek 22": "that last one Derek had 22|Derek's was 22 actually"
        "|I put 18 but it was 22|Derek's 18 was really 22",
        "?amend 1 Derek: knock 5; Maureen: 18": "sorry that was Derek who knocked"
        "|Derek knocked, not Maureen",
        "?agree game.target=200": "shall we play to 200?",
        "explain": "who won that one?|how did you work that out?",
        "dealer Derek": "give Derek the deal|Derek to shuffle",
        "?new": "let's have another game",
        "agree game.target=150": "let's go up to 150 instead|make the target 150|ok, first to 150",
        "standings": "how's it going|who's in the lead now?|what am I on|how far behind is Derek?"
        "|tell me the score again love",
    },
    BRITISH: {
        "amend 1 Bev 30": "hang on, Bev's was 30|Bev should be 30|wait, Bev had 30"
        "|Bev was 30 not 7|Bev miscounted, she had 30|sorry Bev's got 30",
        "amend 1 Tom: 32; Raj: 14": "Tom and Raj are the wrong way round|swap Tom and Raj's scores",
        "sits Bev": "Bev sits this one out|Bev's making the tea, she's sitting this one out"
        "|Bev is skipping this hand|deal Bev out this time|Bev's not playing this one"
        "|Bev will sit the next one out",
        "join Colin": "Colin's just arrived, deal him in|Colin wants to play"
        "|Colin is joining us now"
        "|we've got a new player, Colin|can you deal Colin in",
        "buy-in Raj": "Raj is bust, he wants to buy back in|Raj is out but he's buying in again"
        "|Raj'll buy back in|put Raj back in the game|yes Raj wants to rebuy",
        "sits Tom Raj": "Tom and Raj are sitting out",
        "sits Raj": "Raj's popped to the loo, skip him this hand",
        "join Eve": "Eve's here, she's going to play|Eve would like to join",
        "?join Colin": "oh, Colin's turned up",
        "?join Mary Jane": "Mary Jane has just arrived",
        "end --split": "we'll share the pool|let's stop there and split the pot",
        "?amend 1 Tom 16 and Raj 30": "sorry, Tom 16 and Raj 30",
        "leave Tom": "Tom's off home|Tom has got to go|Tom's had enough|Tom is calling it a night",
        "?leave Tom": "Tom's taxi is here, he's leaving",
        "dealer Raj": "Raj, your deal|it's Raj's turn to deal now|Raj can deal this time",
        "adjust Tom 10": "Tom gets a 10 point penalty|put 10 on Tom",
        "agree game.unit=£1.00": "we're playing for £2 each|£2 a head",
        "standings": "what's everyone on?|where does everybody stand|how much is in the kitty"
        "|what are we all on|read the scores|what's Raj got|what do I owe Sheila?"
        "|time to settle up|who owes who money|let's square up",
        "dealer": "whose turn is it to deal then?|who's meant to be dealing|am I dealing?",
        "sheet": "show me every hand|let's see the whole sheet",
    },
    CANASTA: {
        "amend 1 Pat+Len -220": "that 220 was minus"
        "|Pat and Len should have been minus 220|sorry, Pat & Len were -220"
        "|Len's score should be -220 not 220",
        "adjust Viv+Howard 100": "add 100 to Viv and Howard|another 100 for Viv and Howard",
        "amend 1 Viv+Howard 1350": "Viv forgot a red three last hand, give them another 100",
        "adjust Pat+Len -100 --note for the misdeal": "take 100 off Pat and Len for the misdeal",
        "amend 1 Viv+Howard: 220; Pat+Len: 1250": "those scores are back to front",
        "amend 1 Pat+Len: 220+100": "oh wait, Pat and Len had a red three too",
        "standings": "how are Pat and Len doing?|what are the totals now",
    },
}
UNSETTLED = """
    don't give Tom 10|give Tom 10 if he wins|Tom isn't leaving|Tom might leave|give Tom and Raj 10
    Raj doesn't want to buy back in|should Bev be 30?|Bev should be 30 or 31|give Zed 10
    give Tom 10p
    Colin hasn't arrived|Tom's leaving after this hand|those are the wrong way round
    don't undo that
    Bev should not be 30|we're not done|Tom is leaving, no he's not|Bev should be on 30
    give Tom a beer
    give Tom 10 from Raj|Tom's going home soon|Tom needs to go out|swap Tom and Raj's seats
    Tom needs another 10|Tom has to go first|Tom should deal 7|fix Bev 30
    Tom had enough points
"""


def meant(line):
    meaning = meaning_of(line, Session().open().game)
    if meaning.sitters:
        return f"sits {' '.join(meaning.sitters)}"
    if meaning.likely:
        return "?" + " ".join(meaning.likely.arguments)
    return " ".join(meaning.arguments).replace("amend last", "amend 1")


@pytest.mark.parametrize("start", SAID)
def test_each_wording_is_understood(rummy, start):
    rummy(*start)
    wanted = {line: command for command, lines in SAID[start].items() for line in lines.split("|")}
    assert {line: meant(line) for line in wanted if meant(line) != wanted[line]} == {}


def test_what_is_denied_or_in_doubt_changes_nothing(rummy):
    rummy(*BRITISH)
    lines = [line.strip() for row in UNSETTLED.strip().splitlines() for line in row.split("|")]
    changes = ("amend", "adjust", "leave", "join", "buy-in", "undo", "end", "dealer ")
    assert {line: meant(line) for line in lines if meant(line).startswith(changes)} == {}


@pytest.mark.parametrize(
    ("start", "keys", "scores"),
    [
        (GIN, "those are the wrong way round", [0, 13]),
        (GIN, "Derek scores 30\nswap them", [43, 0]),
        (
            GIN,
            "that's a draw\ncall it a draw\nthat one was a draw\namend 4 Maureen knock 4 Derek 9",
            [18, 0],
        ),
        (GIN, "right then, Derek knock 3 Maureen 20, ta", [13, 17]),
        (GIN, "it's Derrick, not Derek\nDerrick scores 9", [13, 9]),
        (GIN, "no wait that was 21\nwhat\nDerek", [16, 0]),
        (GIN, "Derek scores 120\nno wait that was 21", [13, 21]),
        (GIN, "Derek knocks with 4\nbanana\n260\nMaureen had 20", [13, 16]),
        (GIN, "Derek wins, Maureen had 20\n4", [13, 16]),
        (GIN, "Derek 4 Maureen 9\nDerek\nsorry that was Maureen who knocked\n", [13, 30]),
        (BRITISH, "Sheila, Tom 14, Raj 32, Bev 7\nnothing", [3, 28, 64, 14]),
        (GIN, "Maureen got 23 not 13", [23, 0]),
        (GIN, "Maureen should be 8\n", [10, 0]),
        (GIN, "Maureen should be 8\nno", [13, 0]),
        (GIN, "Derek knocks with 4\n20", [13, 16]),
        (GIN, "Derek 4 Maureen 6\nDerek", [13, 2]),
        (("new oklahoma Ann Bob",), "Ann knock 3 Bob 20\n4S", [34, 0]),
        (BRITISH, "Sheila's out, Tom 14, Raj 32, Bev 7\n2", [5, 28, 64, 14]),
        (BRITISH, "Tom sits this one out\n1 10 20\n1 9 9 9", [5, 23, 51, 36]),
        (BRITISH, "Tom sits this one out\nSheila 1 Raj 10 Bev 20", [4, 14, 42, 27]),
        (BRITISH, "Tom sits this one out\n\n1\n10\n20", [4, 14, 42, 27]),
        (BRITISH, "Tom sits out\nTom's back\n\n1\n9\n10\n20", [4, 23, 42, 27]),
        (BRITISH, "thanks, bye\n1 9 10 20", [3, 14, 32, 7]),
        (BRITISH, "Tom sits this one out\n1 9 10 20", [4, 23, 42, 27]),
        (CANASTA, "Pat and Len should have been minus 220\nswap them", [-220, 1250]),
        (
            CANASTA,
            "Viv out natural=1 melded=200; Pat melded=90 held=30\nswap them",
            [1310, 1020],
        ),
    ],
)
def test_talk_at_a_terminal_comes_to_the_right_score(rummy, at_table, start, keys, scores):  # noqa: F811
    rummy(*start)
    at_table(f"\n{keys}\n")
    assert rummy.scores == scores


def test_a_rule_is_answered_briefly_and_for_this_table(rummy, at_table):  # noqa: F811
    rummy(*CANASTA)
    said = at_table("\ndo we need a canasta to go out?\n")
    assert "Going out needs a canasta" in said
    assert "two canastas" not in said
    assert "black threes" not in said


@pytest.mark.parametrize(
    ("start", "keys", "reply"),
    [
        (GIN, "who won", "Nobody has won the game yet."),
        (GIN, "who dealt last?", "Maureen dealt hand 1. Derek is next."),
        (GIN, "what's the bonus for gin again?", "The bonus for gin is 25."),
        (GIN, "we're playing a penny a point, what do we owe", " 0.13"),
        (
            CANASTA,
            "400 10\nwhat do Viv and Howard need for their first meld",
            "be worth 90 or more.",
        ),
        (BRITISH, "Bev sits out\n1 9 10 20", "Bev is in this hand, so is dealt in"),
        (BRITISH, "Bev sits out\n1 9 10\nBev's back", "Bev plays the next hand."),
        (BRITISH, "let's stop and somehow divide things, I'm tired\n", "Nothing is changed."),
    ],
)
def test_the_table_is_answered(rummy, at_table, start, keys, reply):  # noqa: F811
    rummy(*start)
    assert reply in at_table(f"\n{keys}\n")


@pytest.mark.parametrize(
    ("answer", "agrees"),
    [
        ("no thanks, that's it for tonight", False),
        ("Raj's not buying back in", False),
        ("yes, go on then", True),
        ("Tom's not buying back in", None),
        ("no, Raj had 20", None),
        ("no, undo that", None),
        ("I don't know", None),
    ],
)
def test_yes_or_no_loses_nothing_else_that_was_said(rummy, answer, agrees):
    rummy(*BRITISH)
    assert yes_or_no(answer, Session().open().game, about="Raj") is agrees


def test_leaving_a_card_is_not_leaving_the_game(rummy):
    rummy(*BRITISH)
    meaning = meaning_of("Tom will leave the joker", Session().open().game)
    assert meaning.likely is None
    assert "leaving" not in meaning.advice
    assert "leaves" not in meaning.advice


def test_a_game_is_set_up_in_the_players_own_words(rummy, at_table):  # noqa: F811
    at_table("britsh\nyes\nme, Tom and Raj\nSheila\n£2 each\nfirst to 150\n")
    game = Session().open().game
    assert game.seats == ["Sheila", "Tom", "Raj"]
    assert (game.rules().game.unit, game.rules().game.target) == ("£1.00", 150)


def test_words_pick_out_one_game_or_none():
    games = {
        "british pool rummy": "british",
        "pool rummy, the British one": "british",
        "let's play gin rummy please": "gin",
        "a game of Canasta": "canasta",
        "Oklahoma gin rummy": "oklahoma",
    }
    assert {said: library.find(said).stem for said in games} == games
    with pytest.raises(Ambiguous):
        library.find("pool rummy")
    with pytest.raises(Unreadable):
        library.find("british gin")


def test_players_and_stakes_are_read_as_they_are_said():
    for said in (
        "me and Derek, I'm Maureen",
        "I'm Maureen, it's just me and Derek",
        "I'm Maureen and this is Derek",
        "it's Maureen and Derek tonight",
    ):
        assert players_in(said) == "Maureen and Derek"
    for said in (
        "just for fun",
        "no money",
        "we're not playing for money",
        "nothing, just for fun",
    ):
        assert is_for_fun(said), said
    rules = library.load_rules("british")
    units = {"£2 each": "£1.00", "50p a head": "£0.25", "we play for 10p please": "10p"}
    assert {said: unit_in(said, rules) for said in units} == units


def test_points_are_taken_as_written_where_payments_are_in_points(rummy):
    rummy("new okey Ann Bob Cy Di", "hand Ann scores 0 Bob scores -2 Cy scores -2 Di scores -2")
    assert rummy.scores == [20, 18, 18, 18]


def test_points_past_the_cap_are_refused(rummy):
    rummy("new indian-pool Ann Bob")
    assert "cannot have scored 200" in rummy.refused("hand Ann scores 0 Bob scores 200")
    assert "cannot have scored 81" in rummy.refused("hand Ann scores 0 Bob scores 81")
    rummy("hand Ann scores 0 Bob scores 80")
    assert rummy.scores == [0, 80]


def test_a_bonus_card_said_to_be_held_never_earns_its_bonus(rummy):
    rummy("new canasta Ann Bob")
    said = "hand Ann out melded=500 natural=2 Bob melded=100 held=20 holding a red three"
    assert "no price for one held" in rummy.refused(said)


def test_pronouns_alone_are_never_taken_in_seat_order(rummy):
    rummy("new canasta Ann+Cy Bob+Di")
    assert "Use each player's name" in rummy.refused("hand we got 780 and they got 455")
