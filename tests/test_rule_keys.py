"""No key is decoration: for each one, changing it changes a ruling or a score."""

import json
import re

import pytest

from scorekeeper.rules.keys import every_key

CANASTA = "new canasta Ann+Cy Bob+Di"
OUT_AND_BACK = "new british Ann Bob Cy | hand 5 20 60 | hand 5 20 60 | buy-in Cy"
GIN_WON = "new gin Ann Bob | hand Ann gin Bob 80"
THREES = f"{CANASTA} | hand Ann out natural=1 melded=70 Bob melded=60 held=5"

# A setting, and commands in which it makes a difference. The first command is given the setting.
PROBES = {
    "title=Ours": "check -r gin 7S 8S 9S",
    "notes=Hush": "new gin Ann Bob | rules show",
    "count_name=rubbish": "deadwood -r gin KS",
    "players.min=2": "new british Ann Bob",
    "players.max=3": "new gin Ann Bob Cy",
    "partners.per_side=2": "new straight Ann+Cy Bob+Di",
    "partners.sides=3": "new canasta Ann Bob Cy",
    "pack.style=tiles": "check -r gin R7 R8 R9",
    "pack.ranks=A,2,3,4,5,6,7,J,Q,K": "check -r gin 6S 7S JS",
    "pack.suits=hearts,spades": "check -r gin 6C 7C 8C",
    "pack.unsuited=K": "check -r gin JS QS KS",
    "pack.copies=2": "deadwood -r gin 7H 7H",
    "pack.jokers=1": "check -r gin 7H JK 9H",
    "pack.hand_size=8": "new british Ann Bob Cy | hand 5 20 75",
    "pack.hands_grow=true": "new straight Ann Bob | hand 0 130",
    "values.QS=40": "deadwood -r gin QS",
    "values.ace=15": "deadwood -r gin AS",
    "values.low_ace=5": "check -r gin AS 2S 3S",
    "values.pip=5": "deadwood -r gin 9S",
    "values.ten=5": "deadwood -r gin 10S",
    "values.court=face": "deadwood -r gin KS",
    "values.joker=20": "deadwood -r kalooki JK",
    "values.wild=25": "deadwood -r straight-wild --wild 7 7S",
    "held_values.ace=30": "deadwood -r gin AS",
    "melds.ace=high": "check -r gin QS KS AS",
    "melds.min_run=4": "check -r gin 7S 8S 9S",
    "melds.min_set=4": "check -r gin 7 7 7",
    "melds.duplicates=false": "check -r british 7H 7H 7S",
    "melds.one_set_a_rank=false": "turn -r canasta --mine [Kx3] --play [Kx3]",
    "melds.without=7": "check -r gin 7 7 7",
    "kinds.royal.cards=J,Q,Q": "check -r khanhoo J Q K",
    "kinds.set.shape=run": "check -r gin 7 7 7",
    "kinds.set.only=court": "check -r gin 7 7 7",
    "kinds.set.min_size=4": "check -r gin 7 7 7",
    "kinds.set.max_size=3": "check -r gin 7 7 7 7",
    "kinds.set.min_wilds=1": "check -r gin 7 7 7",
    "kinds.run.max_wilds=0": "check -r kalooki 7S JK 9S",
    "kinds.black-threes.going_out=false": "turn -r canasta --play [3Sx2,3C]",
    "kinds.mixed.counts_as=other": f"{CANASTA} | hand Ann out mixed=1 melded=90 Bob 5",
    "kinds.natural.bonus=600": THREES,
    "wilds.rank=2": "check -r gin 7S 2H 9S",
    "wilds.if_joker_cut=K": "deadwood -r indian-pool --wild JK KS",
    "wilds.use=stop": "check -r kalooki 7S JK 9S",
    "wilds.max_per_meld=1": "check -r kalooki 7S JK JK",
    "wilds.min_naturals=2": "check -r kalooki 7S JK JK",
    "wilds.naturals_per_wild=3": "check -r kalooki 7S 8S JK",
    "wilds.melded_value=own": "check -r kalooki 7S 8S JK",
    "opening.melds.run=1": "turn -r straight --opening --play [7x3]",
    "opening.value=30": "turn -r straight --opening --play [7x3]",
    "opening.cards=4": "turn -r straight --opening --play [7x3]",
    "opening.loose=0": "turn -r straight --opening --play [7x3] --no-discard",
    "opening.exact=false": "turn -r contract --opening --play [7x4][9x3]",
    "opening.alone=false": "turn -r rummikub --opening --table [B1-3] --play [R9-11][+B4]",
    "opening.runs_apart=false": "turn -r contract --deal 3 --opening --play [2-5H][6-9H]",
    "opening.waived_going_out=false": "turn -r canasta --players 4 --opening --out --play [4x7]",
    "turn.meld_in_play=true": "turn -r gin --play [7x3]",
    "turn.max_melds=2": "turn -r straight --play [7x3][9x3]",
    "turn.more_melds_going_out=false": "turn -r straight --play [7x3][9x3] --out",
    "turn.lay_off_needs_meld=true": "turn -r straight --opening --table [7x3] --play [+7]",
    "turn.lay_off_on_others=false": "turn -r straight --table [7x3] --play [+7]",
    "turn.rearrange=own": "turn -r straight --mine [4-7H] --after [4-6H][7H,7S,7C]",
    "turn.discard=never": "turn -r straight --discard KD",
    "turn.discard_taken_card=false": "turn -r straight --took KD --discard KD",
    "turn.discard_to_go_out=true": "turn -r straight --play [7x3] --out",
    "turn.discard_on_going_out=false": "turn -r straight --play [7x3] --out --discard KD",
    "turn.out_on_first_turn=true": "turn -r straight --play [7x3] --out --first-turn",
    "turn.forcing=true": "check -r straight 9H --onto 6-8H",
    "turn.joker_discard_skips.red=2": "turn -r kalooki --discard red-joker",
    "turn.joker_discard_skips.black=5": "turn -r kalooki --discard black-joker",
    "pile.must_meld=true": "turn -r straight --took 7H --discard KD",
    "pile.blocked_by=ace": "turn -r straight --took AH --discard KD",
    "pile.natural_pair=always": "turn -r canasta --mine [Kx3] --took K --play [+K]",
    "calls.out.melds.canasta=2": THREES,
    "calls.out.value=100": THREES,
    "calls.out.cards=3": "new conquian Ann Bob | hand Ann out [7x3]",
    "calls.out.loose=2": "new chinchon Ann Bob | hand Ann out left 1O 2C Bob 20",
    "calls.knock.also=rap": "new gin Ann Bob | hand Ann rap 5 Bob 20",
    "calls.knock.limit=4": "new gin Ann Bob | hand Ann knock 5 Bob 20",
    "calls.knock.at_zero=false": "new gin Ann Bob | hand Ann knock 0 Bob 20",
    "calls.gin.lay_offs=true": "new gin Ann Bob | hand Ann gin [A-10H] Bob JH",
    "calls.gin.unbeatable=false": "new gin Ann Bob | hand Ann gin Bob 0",
    "calls.gin.bonus=20": GIN_WON,
    "calls.slam.counter=20": "new american-slam Ann Bob | hand Ann slam Bob 0",
    "calls.rummy.multiplier=3": "new straight Ann Bob | hand Ann rummy Bob 20",
    "calls.drop.cost=25": "new indian-pool Ann Bob | hand Bob drop",
    "calls.out.units=3": "new kalooki Ann Bob | hand Ann out Bob 20",
    "calls.rummy.wins_game=true": "new straight Ann Bob | hand Ann rummy Bob 20",
    "upcard.sets_limit=false": "new oklahoma Ann Bob | hand upcard=2H Ann knock 5 Bob 20",
    "upcard.multiplier.hearts=3": "new oklahoma Ann Bob | hand upcard=9H Ann knock 5 Bob 20",
    "bonus_cards.red-threes.cards=3H": f"{THREES} red-threes=3",
    "bonus_cards.red-threes.each=50": f"{THREES} red-threes=1",
    "bonus_cards.red-threes.all=900": f"{THREES} red-threes=4",
    "bonus_cards.red-threes.all_against=false": f"{CANASTA} | hand Ann out 700 Bob red-threes=4 K",
    "bonus_cards.red-threes.needs.melds.canasta=1": f"{THREES} red-threes=1",
    "bonus_cards.red-threes.needs.value=100": f"{THREES} red-threes=1",
    "scoring.method=deduct": "new straight Ann Bob | hand 0 20",
    "scoring.showdown=false": "new british Ann Bob Cy | hand Ann 5 Bob K K K Cy 20",
    "scoring.lay_offs=false": "new gin Ann Bob | hand Ann knock [A-9H] 2S Bob 10H KD",
    "scoring.first_melds.run=1": "deadwood -r gin 7S 7H 7D",
    "scoring.low_ace_in_hand=false": "new straight-fives Ann Bob | hand Ann out Bob AH 2H 3H",
    "scoring.cap=15": "new straight Ann Bob | hand 0 20",
    "scoring.melds=true": "new straight Ann Bob | hand Ann out [Kx3] Bob 20",
    "scoring.zero_sum=true": "new straight Ann Bob | hand 0 20",
    "scoring.ties=each": "new straight Ann Bob Cy | hand stock-out 5 5 20",
    "scoring.tied_caller=shares": "new gin Ann Bob | hand Ann knock 5 Bob 5",
    "scoring.undercut=10": "new gin Ann Bob | hand Ann knock 5 Bob 4",
    "scoring.stock_out=scored": "new gin Ann Bob | hand stock-out 5 20",
    "scoring.foul=20": "new american-slam Ann Bob | foul Ann",
    "game.target=150": GIN_WON,
    "game.deals=1": "new gin Ann Bob | hand 5 20",
    "game.at_target=end": OUT_AND_BACK,
    "game.next_dealer=winner": "new gin Ann Bob | hand 5 20",
    "game.bonus=50": GIN_WON,
    "game.box=20": GIN_WON,
    "game.shutout_doubles=boxes": GIN_WON,
    "game.columns=2": GIN_WON,
    "game.unit=10p": f"{GIN_WON} | settle",
    "pool.ante=5": "new british Ann Bob Cy",
    "pool.per_points=5": "new british Ann Bob Cy | hand 5 20 60",
    "pool.per_deal=2": "new conquian Ann Bob | hand draw",
    "buy_in.cost=5": OUT_AND_BACK,
    "buy_in.offset=0": OUT_AND_BACK,
    "buy_in.max=0": OUT_AND_BACK,
    "buy_in.min_survivors=3": OUT_AND_BACK,
    "buy_in.up_to_score=30": OUT_AND_BACK,
}


def result(rummy, commands):
    """The last command's status and what it found, without the wording of any refusal."""
    for command in commands:
        outcome = rummy.attempt(command)
        if outcome.status:
            assert "rule key" not in outcome.err
            return outcome.status
    if command.startswith(("new", "hand", "buy-in", "foul")):
        return json.dumps(rummy.json())
    return re.sub(r"\d{4}-\S+", "", outcome.out)


@pytest.mark.parametrize("setting", PROBES)
def test_changing_a_key_changes_a_result(rummy, setting):
    first, *rest = PROBES[setting].split(" | ")
    key = setting.partition("=")[0]
    assert key not in rummy.attempt(f"{first} --set {setting}").err.partition("House rule")[0]
    assert result(rummy, [first, *rest]) != result(rummy, [f"{first} --set {setting}", *rest])


def test_every_key_has_a_probe():
    for key, _ in every_key():
        pattern = re.escape(key).replace("NAME", r"[\w-]+") + "[.=]"
        assert any(re.match(pattern, setting) for setting in PROBES), key
