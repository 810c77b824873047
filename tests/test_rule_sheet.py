"""`rules show`: the whole sheet, and the part that someone asks about."""

import re

import pytest

from scorekeeper.reports.rulebook import sections
from scorekeeper.reports.rulebook.questions import topics_in
from scorekeeper.reports.rulebook.sheet import rule_sheet
from scorekeeper.reports.text import width_of
from scorekeeper.rules.cleaning import read_settings
from scorekeeper.rules.library import load_ruleset
from scorekeeper.rules.spec import every_key
from scorekeeper.wording import counted
from tests.support import BUNDLED
from tests.test_rule_keys import PROBES


def probed_game(setting):
    return load_ruleset(re.search(r"(?:^new|-r) (\S+)", PROBES[setting])[1])


def shown(rummy, line):
    return " ".join(rummy(f"rules show {line}").split())


@pytest.mark.parametrize("setting", PROBES)
def test_changing_any_key_changes_the_sheet(setting):
    usual = probed_game(setting)
    changed = usual.changed(read_settings([setting]))
    assert rule_sheet(changed, None).blocks != rule_sheet(usual, None).blocks


CHOICES = {key: spec for key, spec in every_key() if spec.choices and key != "pack.style"}


@pytest.mark.parametrize("key", CHOICES)
def test_each_choice_of_a_key_reads_differently(key):
    """A writer that has used a key up must not miss a choice that is added to it later."""
    pattern = re.escape(key).replace("NAME", r"[\w-]+") + "[.=]"
    setting = next(setting for setting in PROBES if re.match(pattern, setting))
    usual = probed_game(setting).changed(read_settings(["turn.rearrange=any"]))
    choices = [*CHOICES[key].choices]
    if bool in CHOICES[key].types:
        choices = [choice for choice in choices if choice != "usual"] + ["true", "false"]
    sheets = set()
    for choice in choices:
        changed = usual.changed(read_settings([f"{setting.partition('=')[0]}={choice}"]))
        sheets.add(repr(rule_sheet(changed, None).blocks))
    assert len(sheets) == len(choices)


def test_a_key_that_no_writer_says_is_shown_by_its_description(rummy, monkeypatch):
    mute = [sections.Section(each.title, lambda _: [], each.tables) for each in sections.SECTIONS]
    monkeypatch.setattr(sections, "SECTIONS", mute)
    sheet = shown(rummy, "gin")
    assert "Winning - The winner of the game adds 100." in sheet
    assert "Big gin: It is worth 31 to the caller." in sheet


@pytest.mark.parametrize("name", BUNDLED)
def test_every_sheet_fits_a_phone_and_reads_as_prose(rummy, monkeypatch, name):
    monkeypatch.setenv("COLUMNS", "45")
    sheet = rummy(f"rules show {name}")
    assert sheet.startswith(load_ruleset(name).title)
    assert max(map(width_of, sheet.splitlines())) <= 45
    assert not re.search(r"None|False|_|at most 0|\b(1|one) (card|unit|pack)s|left out:", sheet)
    assert not re.search(r"Other rules| -\d| = ", sheet)


@pytest.mark.parametrize(
    ("game", "says"),
    [
        ("british", "3 to 5 players."),
        ("canasta", "Two packs and four jokers"),
        ("gin", 'Knock (or "rap", "chap" or "down") with 10 or less.'),
        ("gin", "Jack, queen and king: 10 - 2 to 10: face value - Ace: 1"),
        ("straight", "dealt 10 cards when 2 play, 7 when 3 or 4 play, and 6 when 5 or 6 play."),
        ("contract", "Deal Dealt Contract 1 10 Two sets of 3 2 10 A set of 3 and a run of 4"),
        ("contract", "In deal 7, the opening must use the whole hand."),
        ("canasta", "Below 0 15 0 to 1499 50 1500 to 2999 90 3000 or more 120"),
        ("rummy-500", "With 5 to 8 players, two packs and four jokers"),
        ("contract", "In a run, a wild card may be swapped for the card that it stands for"),
        ("kalooki", "lay off at most two cards on each end of a run in one turn."),
        ("rummy-500", "A buried card may be taken from the pile with all above it"),
        ("rummikub", "Each player is dealt 14 tiles."),
        ("canasta-american", "A side without a canasta loses their value instead."),
        ("canasta-american", "loses as much instead. A side with a canasta is spared the loss."),
        ("canasta-american", "Each hand caught with three or more aces costs 1500."),
        ("canasta-american", "including at least four jokers. It costs 2500."),
        ("hand-and-foot", "The top seven cards of the pile are taken together"),
        ("liverpool", "takes 50 off the score. Only one side can have it in a hand."),
        ("five-crowns", "Jokers are always wild. The wild rank changes with the deal"),
        ("five-crowns", "3 to 10: face value - Any card of the wild rank: 20 Scoring"),
        ("okey", "If a player goes out, each of the others loses 2 points."),
        ("okey", "costs each opponent 1."),
        ("phase-10", "Two packs, eight wild cards and four skips, 108 cards in all."),
        ("phase-10", "seven or more cards of one colour"),
        ("shanghai", "In the opening, each set must be of a different rank."),
        ("canasta-american", "To open, lay down a pure meld. "),
        ("canasta-american", 'After opening, on going out, nobody may call "garbage". '),
        ("canasta-american", "needs two quads and two triplets, making exactly 14 cards"),
        ("canasta-american", "On going out, any card but a 3 may be discarded."),
        ("chinchon", 'Close (or "cierro" or "corto")'),
    ],
)
def test_related_keys_are_said_together(rummy, game, says):
    assert says in shown(rummy, game)


@pytest.mark.parametrize(
    ("game", "lacks"),
    [
        ("gin", "wild"),
        ("gin", "pool"),
        ("canasta", "Aces are"),
        ("vatikan", "face"),
        ("hand-and-foot", "extend a run"),
        ("shanghai", "any missing suit"),
    ],
)
def test_what_does_not_apply_is_left_out(rummy, game, lacks):
    assert lacks not in shown(rummy, game)


@pytest.mark.parametrize(
    "said", ["2 dirty", "2 runs of seven", "2 boxes", "2 mixed", "2 black threes", "2 buy-ins"]
)
def test_plurals(said):
    one = {"runs of seven": "run of seven", "boxes": "box", "buy-ins": "buy-in"}
    assert counted(2, one.get(said[2:], said[2:])) == said


def test_melded_bonus_cards_are_not_said_to_go_on_the_table(rummy):
    jokers = '{ cards = "joker", where = "melded", each = 10, falls_on = "both" }'
    rummy.write("ours.toml", f"pack.jokers = 2\nbonus_cards.jokers = {jokers}")
    assert "Jokers in melds earn 10 each from each opponent." in shown(rummy, "ours.toml")


def test_the_houses_differences_come_first_and_alone(rummy):
    rummy("rules new ours --from gin", "rules set ours melds.ace=either calls.big-gin=false")
    differences = shown(rummy, "ours").partition("Players and cards")[0]
    assert "Aces are high or low" in differences
    assert 'Nobody may call "big gin".' in differences
    assert "Knock with" not in differences


@pytest.mark.parametrize(
    ("game", "setting", "says"),
    [
        ("shanghai", "opening.differ=[]", "Opening sets may share a rank"),
        ("contract", "opening.alone=false", "may play to the other melds in that turn."),
        ("samba", "kinds.black-threes=false", 'There is no meld called "black threes".'),
        ("liverpool", "words.cut=false", 'Nothing is scored for "cut".'),
        ("rummikub", "wilds.melded_value=own", "A melded wild tile keeps its own value."),
        ("carousel", "pack.copies=2 pack.jokers=2", "Two packs and two jokers"),
    ],
)
def test_where_a_rule_is_lifted_the_sheet_says_what_holds(rummy, game, setting, says):
    rummy(f"rules new ours --from {game}", f"rules set ours {setting}")
    assert says in shown(rummy, "ours").partition("Players and ")[0]


@pytest.mark.parametrize(
    ("game", "setting", "says"),
    [
        ("contract", "opening.max_wilds=1", "Each opening meld takes at most one wild card."),
        ("okey", "kinds.pair.mixes=false", "A side that has one makes no ordinary melds."),
        ("burraco", "turn.reserve_needs.melds.burraco=1", "the pozzetto, a side needs a burraco."),
    ],
)
def test_a_rule_that_no_bundled_game_has_is_said_plainly(rummy, game, setting, says):
    rummy(f"rules new ours --from {game}", f"rules set ours {setting}")
    assert says in shown(rummy, "ours")


def test_a_rule_lifted_for_one_moment_is_said_as_what_is_allowed(rummy):
    when = "[[when]]\ngoing_out = true\nturn.never_discard = []"
    rummy.write("ours.toml", f'pack.jokers = 2\nturn.never_discard = ["joker"]\n{when}')
    assert "On going out, any card may be discarded." in shown(rummy, "ours.toml")


@pytest.mark.parametrize(
    ("only", "cards"), [("upcard suit", "cards of the upcard's suit"), ("spades", "spades")]
)
def test_a_run_that_is_held_to_a_suit_names_it_once(rummy, only, cards):
    rummy.write("ours.toml", f'kinds.trump = {{ shape = "run", only = ["{only}"] }}')
    assert f"A trump is three or more {cards}, in order." in shown(rummy, "ours.toml")


def test_a_ruling_names_a_kind_and_its_key_in_plain_words(rummy):
    assert rummy("check -r canasta-american KS KH KD").startswith("A pure meld in ")
    refusal = rummy.refused("check -r canasta 3-5H", 1)
    assert refusal.endswith("Your table can change this. House rule: kinds.run = false.\n")


def test_a_block_with_two_conditions_is_shown_with_the_one_that_it_overrides(rummy):
    when = "[[when]]\nplayers = 2\ndeal = 3\npack.hand_size = 4"
    rummy.write("ours.toml", f'extends = "straight"\n{when}')
    sheet = shown(rummy, "ours.toml")
    assert "With 2 players, in deal 3, each player is dealt 4 cards." in sheet
    assert "the rule with 2 players, in deal 3 overrides the rule with 2 players" in sheet


@pytest.mark.parametrize(
    ("game", "about", "says", "lacks"),
    [
        ("canasta", "joker", "A joker counts 50.", "target"),
        ("canasta", "Red Threes", "100 each", "black"),
        ("canasta", "PILE", "freezes", "5000"),
        ("canasta", "opening", "3000 or more 120", "5000"),
        ("gin", "jokers", "There is no joker in this game.", "Knock"),
        ("gin", "kings", "A king counts 10.", "queen"),
        ("gin", "how much is an ace?", "An ace counts 1.", "king"),
        ("gin", "can I lay off?", "The knocker never lays off.", "target"),
        ("gin", "buy-in", "There are no buy-ins.", "Knock"),
        ("rummy-500", "ace", "A-2-3: 1", "Joker"),
        ("british", "rebuy", "for 3 units", "Aces"),
        ("contract", "contracts", "Three runs", "Aces"),
        ("phase-10", "phase 3", "Stage Contract", "counts"),
        ("phase-10", "skips", "Skip: 15", "Contract"),
        ("hand-and-foot", "foot", "takes up the foot", "Joker: 50"),
        ("burraco", "pozzetto", "costs 100", "2001"),
        ("liverpool", "cut", "takes 50 off", "Aces"),
        ("okey", "shown", "one above the upcard", "20"),
    ],
)
def test_about_gives_just_that_part(rummy, game, about, says, lacks):
    answer = shown(rummy, f"{game} --about '{about}'")
    assert says in answer
    assert lacks not in answer


@pytest.mark.parametrize(
    ("question", "topics"),
    [
        ("How much is a queen worth?", ["queen"]),
        ("what's big gin?", ["big gin"]),
        ("when can I go out", ["going out"]),
        ("can I lay it off", ["lay-offs"]),
        ("how many cards do we get?", ["the deal"]),
        ("what if the stock runs out", ["the stock"]),
        ("are 2s wild?", ["wild cards", "2"]),
        ("can 3 players play?", ["players"]),
        ("is there any more tea?", []),
    ],
)
def test_the_topics_are_found_in_a_free_question(question, topics):
    assert [topic.name for topic in topics_in(question, load_ruleset("gin"))] == topics


@pytest.mark.parametrize("word", ["biscuits", "", "(["])
def test_an_unknown_word_is_told_what_can_be_asked(rummy, word):
    said = " ".join(rummy.refused(["rules", "show", "gin", "--about", word], status=2).split())
    assert "knock, gin, big gin" in said
    assert "lay-offs" in said


def test_an_answer_comes_in_every_format(rummy):
    answer = rummy.json("rules show gin --about king")
    assert answer == {"name": "gin", "about": ["king"], "says": ["A king counts 10."]}
    assert "- A king counts 10." in rummy("rules show gin --about king --format markdown")
    assert "<td" in rummy("rules show contract --about contract --format html")
