"""The words that the table is told: verbs that agree, sums with a sign, cards it can print."""

from tests.support import in_a_process


def test_partners_take_a_plural_verb(rummy):
    rummy("new canasta Pat+Lou Ruth+Hal")
    assert "Hand 1: Ruth+Hal go out" in rummy.hands("Ruth out 900; Pat 1000")
    assert "Pat+Lou win the game." in rummy("end")
    assert "Pat+Lou win after 1 hand." in rummy("sheet --format chat")


def test_a_stake_in_cents_is_given_no_currency_sign(rummy):
    rummy("new straight Marge Des --unit 25c")
    assert "-7.75" in rummy.hands("Marge out Des 31")
    assert "Des pays Marge 7.75" in rummy("settle")
    assert rummy.json("settle")["payments"][0]["amount"] == "7.75"


def test_every_way_to_open_is_announced(rummy):
    rummy.write("two.toml", 'extends = "contract"\nopening.or_else.long.melds = { run = 2 }\n')
    said = " ".join(rummy("new two.toml Ann Bob Cy").split())
    assert "open with two sets of 3, or else two runs of 4." in said


def test_a_suit_of_the_packs_own_is_a_letter_where_its_sign_cannot_be_printed():
    asked = ["--deal", "1", "7R", "8R", "9R"]
    done = in_a_process("check", "-r", "five-crowns", *asked, env={"PYTHONIOENCODING": "ascii"})
    assert b"7R 8R 9R" in done.stdout
