"""The prompt's own questions, answered in whole sentences."""

# ruff: noqa: F811

from fractions import Fraction

import pytest

from scorekeeper.cli.session import Session
from scorekeeper.scoring.settlement import stake_of
from tests.test_prompt import at_table  # noqa: F401
from tests.test_second_look import GIN, POOL, play  # noqa: F401

DOT_IS_OUT = POOL + "4 26 60 12\n18 3 50 22\n"
WON = GIN + "Walt scores 120\n"


def game():
    return Session().open().game


def answer_to_buy_in(play, answer):
    said = play(f"{DOT_IS_OUT}{answer}\n")
    if "Dot" in game().playing:
        return "yes"
    return "no" if "Dot stays out" in said else "neither"


@pytest.mark.parametrize(
    ("answer", "taken"),
    [
        ("no problem", "yes"),
        ("course she does", "yes"),
        ("Yes, she is getting three quarters out of her purse right now.", "yes"),
        ("Nah yeah, chuck her back in", "yes"),
        ("she says sure why not", "yes"),
        ("She wouldn't miss it for the world", "yes"),
        ("She won't throw good money after bad", "no"),
        ("not worth it", "no"),
        ("she's got her coat on, so no", "no"),
        ("is she allowed back in a second time", "neither"),
        ("no way she's quitting", "neither"),
        ("she never says no", "neither"),
        ("no rush, she's deciding", "neither"),
    ],
)
def test_a_buy_in_is_answered_in_any_words(play, answer, taken):
    assert answer_to_buy_in(play, answer) == taken


def test_a_no_may_go_on_to_share_the_pool(play):
    play(f"{DOT_IS_OUT}No, and the rest of us will just split the pot\n")
    assert game().pool.taken == dict.fromkeys(["Alf", "Bev", "Col"], Fraction(25, 3))


def test_the_last_no_ends_the_game_whatever_it_goes_on_to_ask(play):
    play(f"{POOL}1 60 60 60\n1 60 60 60\nn\nn\nNo, he's had enough. Who owes what?\n")
    assert game().pool.taken == {"Alf": 44}


def test_a_yes_may_go_on_to_seat_a_latecomer(play):
    play(f"{DOT_IS_OUT}yep and Jordan wants to join too\n")
    assert set(game().playing) == {"Alf", "Bev", "Dot", "Col", "Jordan"}


@pytest.mark.parametrize(
    ("answer", "is_over"),
    [
        ("Yes please, Walt's already shuffling", False),
        ("might as well nothing on telly", False),
        ("thats a wrap", True),
        ("thats it for tonite see you next tuesday", True),
        ("No, thank you. It is nearly time for the ten o'clock news.", True),
        ("not tonight im on earlies tomorrow", True),
        ("No, it's past eleven and Bev has to drive to Oakville", True),
    ],
)
def test_the_same_again_is_answered_in_any_words(play, answer, is_over):
    said = play(f"{WON}{answer}\n")
    assert (game().over, "a yes or a no" in said) == (is_over, False)


def test_other_terms_after_a_yes_are_for_the_new_game_alone(rummy, play):
    play(f"{WON}yes, 20p a point\n")
    assert (stake_of(game()).amount, game().hands) == (Fraction(20, 100), [])
    first = min((rummy.home / "games").glob("*.toml"), key=lambda path: len(path.name))
    assert "20p" not in first.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("answer", "name"),
    [
        ("This is our Thursday canasta group.", "canasta"),
        ("Gin rummy, Hollywood not required, just the standard game", "gin"),
        ("canaster", "canasta"),
        ("The British sort, with a kitty, if you know it.", "british"),
    ],
)
def test_the_game_is_found_in_a_sentence(play, answer, name):
    players = "Al Bo Cy" if name == "british" else "Al Bo"
    play(f"{answer}\n{players}\n\n\n")
    assert game().ruleset.name == name


@pytest.mark.parametrize(
    ("rules", "answer", "sides"),
    [
        ("gin", "Me (Tessa) and Walt. Walt's dealing first", "Tessa, Walt"),
        ("gin", "Just me, Kylie, and my sister Bec", "Kylie, Bec"),
        ("gin", "Me (Liezl) and Thandi, she's dealing first", "Liezl, Thandi"),
        ("canasta", "Di and I (Hilary) are taking on Al and Bo", "Di+Hilary, Al+Bo"),
        ("gin", "Harold. Jean.", "Harold, Jean"),
        ("british", "Clive Terry Maureen and Big Ron", "Clive, Terry, Maureen, Big Ron"),
        ("british", "dale virgil wanda and betty jo", "dale, virgil, wanda, betty jo"),
        ("british", "Al, Bo and me, Orla", "Al, Bo, Orla"),
        ("british", "tess, priya, dev. im tess", "tess, priya, dev"),
        ("british", "usual lot, Gaz, Trev, Mo and Sandra", "Gaz, Trev, Mo, Sandra"),
        ("british", "Can you add Ellie, Sam and Kofi?", "Ellie, Sam, Kofi"),
        ("british", "four of us\nAl Bo Cy Di", "Al, Bo, Cy, Di"),
        ("british", "same as last week\nAl Bo Cy", "Al, Bo, Cy"),
        ("canasta", "Jo and Gene are partners against Norma and Al.", "Jo+Gene, Norma+Al"),
        ("canasta", "team 1 is maya and leo, team 2 is chloe and dev", "maya+leo, chloe+dev"),
        ("canasta", "Trish is with Gav and Deb's with Pete", "Trish+Gav, Deb+Pete"),
        ("canasta", "ben/aisha vs cody/lin", "ben+aisha, cody+lin"),
    ],
)
def test_the_players_are_found_in_a_sentence(rummy, play, rules, answer, sides):
    play(f"{rules}\n{answer}\n\n\n")
    assert rummy.column("name") == sides.split(", ")


@pytest.mark.parametrize(
    ("answer", "pennies"),
    [
        ("gran says 10p", 10),
        ("we're using quarters", 25),
        ("were all chucking a quid in", 50),
        ("50p, we are all skint", 50),
        ("we've all chucked in a quid", 50),
        ("Let us make each unit a quarter.", 25),
        ("50p\nno i meant 20p a unit", 20),
    ],
)
def test_the_stake_is_found_in_a_sentence(play, answer, pennies):
    play(f"british\nAl Bo Cy\n{answer}\n\n")
    assert stake_of(game()).amount * 100 == pennies


@pytest.mark.parametrize(
    ("answer", "target"),
    [
        ("The usual rules are fine, but we will play to 3000.", 3000),
        ("first to 4k ive got a 9am", 4000),
        ("Better make it 2500, it's a school night", 2500),
        ("best of 3\n", 5000),
        ("60 hands\n", 5000),
    ],
)
def test_the_target_is_found_in_a_sentence(play, answer, target):
    play(f"canasta\nAl+Bo Cy+Di\n\n{answer}\n")
    assert game().rules().game.target == target


def test_the_melds_needed_to_go_out_may_be_agreed_in_words(rummy, play):
    play("canasta\nAl+Bo Cy+Di\n\n5000, and you need two canastas to go out\n")
    rummy.refused("hand Al out natural=1 melded=90 Cy melded=30 held=15", 1)
    rummy.refused("hand Al concealed natural=1 melded=90 Cy melded=30 held=15", 1)
    rummy("hand Al out natural=2 melded=190 Cy melded=30 held=15")
    assert rummy.scores == [1290, 15]
