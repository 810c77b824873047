"""A correction without the account of how the slip came about. Pure."""

import re

from msgspec.structs import replace

from scorekeeper.cli.talk import corrections, key_words
from scorekeeper.cli.talk.gist import (
    Gist,
    gist_of,
    hand_called,
    is_regretful,
    sides_named,
    without_chatter,
)
from scorekeeper.cli.talk.phrases import NUMBER_IN_WORDS
from scorekeeper.entry.tokens import Part
from scorekeeper.entry.vocabulary import vocabulary_of
from scorekeeper.scoring.game import Game

# With no comma, an excuse starts at its subject: `he had 27 he can't count`.
_BREAK = (
    r"(?i)[,;.!]+ (?:so |because |cos |as )?| - | (?:because|cos|cause|bc|since) "
    r"|(?<=\d) (?=(?:i|we|s?he|they|forgot|missed|miscounted) \D+\d?$)"
    r"|(?:(?<= up)|(?<= backwards)|(?<=round)|(?<=count)|(?<=counted)) (?=(?:\w+ (?:had|was) ))"
    r"|(?<=red 3) (?=add|stick|put|give)"
)
# These say by themselves that a number was wrong.
_MISCOUNTED = (
    r"mis(?:counted|read|heard|added|typed)|recount\w*|typo|(?:cant|cannot) (?:count|add)"
    r"|(?:counted|added|wrote|typed|read|copied)(?: \w+){0,3} (?:wrong|twice|backwards|again)"
    r"|found (?:an?|another)|(?:# |the )digits"
)
# These are excuses only with something of the game after them: not `I forgot my glasses`.
_OVERLOOKED = (
    r"laid|forgot|missed|counted|added|found|typed|wrote|copied|swapped|had|s?hed|there was"
)
_OF_THE_GAME = r"#|cards?|hand|bonus|lay|count|carry|discard|numbers?|columns?|line"
_SAYS_WHAT_IS_RIGHT = (
    r"should\w*|meant|not #|really|actually|instead of|rather than|make|change|fix"
)
_MOVES_A_SCORE = r"off|add|give|make|should\w*|not|really"
_SECOND_THOUGHTS = (
    f"{key_words.SUPPOSING}|but|though|keep|leave|never mind|joking|kidding|only|not @|practice"
    "|right|correct|fine|ignore|scrap|scratch|undo|cancel|says|reckons|thinks|claims|wishes"
    "|no|nah|nope|sure|too|same|as well|^(?:and|plus|minus|less|double)|first|before|previous|new"
    "|who|what|how|why|is (?:that|it)|yesterday|week|game|total|altogether|next"
)
# A number in an excuse is no count if it can only be a hand or a card.
_A_CARD = r"(?i)\b(?:hand|round) \d+|\b(?:an?|red|black|off (?:my|his|her|the|that)) (?:[2-9]|10)\b"
_A_COUNT = rf"(?i)\d|\b(?:had|was|be|been) (?:the )?(?:{NUMBER_IN_WORDS})\b"
_ADDS = r"(?i)^(?:put|stick) (another \d+) on(?: (?:for|to))?(?! that)"
_ADDS_TO_THAT = r"(?i)^(?:put|stick|add) ((?:another )?\d+) (?:on|to) that(?: one| hand)? for (.+)"
_OURS = "ours?|us|my|mine"
_HE_WAS = r"(?i)^s?he(?: was| had|'s on) (\d+)(?: (?:that|this) (?:hand|time|one))?$"
_HE = r"(?i)\b(?:he|she|his|hers?|him)\b"
_ON_THAT_HAND = r"(?i) (?:on|to|for|in) that (?:last )?(?:hand|one)\b"


def without_excuse(line: str, game: Game) -> str:
    """`Sal found another card, make his 28` is `make Sal 28`. Any other line is left as it is."""
    said = without_chatter(line, game)
    clauses = re.split(_BREAK, said.rstrip(".!"))
    figured = [clause for clause in clauses if _has_a_count(clause)]
    excuses = [clause for clause in clauses if clause not in figured and not _is_old(clause)]
    if not (figured and excuses) or "?" in line:
        return line
    why = gist_of(", ".join(excuses), game)
    told = ", ".join(clause for clause in clauses if clause not in excuses)
    correction = _in_full(told, why, game)
    what = gist_of(correction, game)
    if _puts_two_right(why, what, game):
        return f"fix {hand_called(why.hands[0])} {told}" if why.hands else f"fix last {correction}"
    are_slips = all(_tells_of_a_slip(excuse, game) for excuse in excuses)
    if not (are_slips and _is_only_an_excuse(why, what, game)):
        return line
    opener = line.partition(said)[0]
    if why.says(_MISCOUNTED) and not is_regretful(line, game):
        opener = "sorry, "
    if _corrects(what, is_regretful(opener + correction, game), game):
        return opener + correction
    says_whose = what.says("@|i|me|my|mine|we|us|ours?|them|theirs?|him|his|hers?|not #")
    if what.says(_MOVES_A_SCORE) and says_whose:
        return correction
    return line


def _has_a_count(clause: str) -> bool:
    return bool(re.search(_A_COUNT, re.sub(_A_CARD, "", clause)))


def _puts_two_right(why: Gist, what: Gist, game: Game) -> bool:
    """`I mixed them up, Jo had 33 and Al 26`: each number is one that the hand has already."""
    row = corrections.hand_meant(why, game)
    if row is None or len(what.numbers) != 2 or what.hands or why.numbers or what.says("s?he"):
        return False
    if not why.says(key_words.SWAPS.keys) or why.says(_SECOND_THOUGHTS) or what.says("not"):
        return False
    return all(corrections.sides_with(number, row) for number in what.numbers)


def _is_old(clause: str) -> bool:
    """The end of `Jo had twelve, not two`."""
    return bool(re.fullmatch(r"(?i)not [\w-]+(?:'s)?", clause))


def _in_full(correction: str, why: Gist, game: Game) -> str:
    """With the player or the hand that only the excuse names."""
    correction = re.sub(_ADDS_TO_THAT, r"add \1 to \2 on the last hand", correction)
    correction = re.sub(_ADDS, r"add \1 to", correction)
    correction = re.sub(_ON_THAT_HAND, " on the last hand", correction)
    what = gist_of(correction, game)
    if len(why.people) == 1 and not what.people:
        correction = _about(why.people[0], correction, what)
    if len(why.hands) == 1 and not what.hands:
        return f"{correction} in {hand_called(why.hands[0])}"
    return correction


def _about(person: str, correction: str, what: Gist) -> str:
    correction = re.sub(_HE_WAS, r"he really had \1", correction)
    if what.says("^(?:add|give)"):  # Elsewhere, `theirs` may be the other side's.
        correction = re.sub(r"\bthe(?:m|ir)\b", "his", correction)
    named, pronouns = re.subn(_HE, lambda _: person, correction)
    if what.says("^add (?:another )?#(?: on)?$"):
        return f"add {what.numbers[0]} to {person}"
    if not pronouns and what.says("^add .*%$") and not what.says(_OURS):
        return f"{correction} for {person}"
    return named


def _tells_of_a_slip(excuse: str, game: Game) -> bool:
    """Any other remark may change what is meant, and so is left for the table to pass over."""
    gist, vocabulary = gist_of(excuse, game), vocabulary_of(game.rules())
    if gist.says(f"{_MISCOUNTED}|{key_words.SWAPS.keys}|my (?:mistake|bad|fault)|sorry"):
        return True
    is_of_the_game = gist.says(_OF_THE_GAME)
    for word in gist.text.split():
        is_a_card = len(word) > 2 and vocabulary.cards.knows(word)
        is_of_the_game |= is_a_card or isinstance(vocabulary.meaning(word), Part)
    return is_of_the_game and gist.says(_OVERLOOKED)


def _is_only_an_excuse(why: Gist, what: Gist, game: Game) -> bool:
    if why.says(_SECOND_THOUGHTS) or vocabulary_of(game.rules()).calls_in(why.text.split()):
        return False
    if why.says("laid") and not what.says(r"should\w*|not #"):  # Or it is still to come off.
        return False
    if why.says(key_words.SWAPS.keys) and not what.says(_SAYS_WHAT_IS_RIGHT):
        return False
    if why.numbers and not why.says(f"(?:an?|red|black|that|the|her|his|my) #|{_MISCOUNTED}"):
        return False
    if not {*why.hands} <= {*what.hands}:
        return False
    if what.says(_OURS) and not what.people:  # The side is yet to be named.
        return True
    return {*sides_named(why, game)} <= {*sides_named(what, game)}


def _corrects(what: Gist, is_regret: bool, game: Game) -> bool:
    if is_regret:
        what = replace(what, text=f"sorry {what.text}")
    elif not what.says(_SAYS_WHAT_IS_RIGHT):
        return False
    is_of_two_sides = len(sides_named(what, game)) > 1 or what.says("# .*(?:@|i|we|s?he|they) .*#")
    return key_words.CORRECTS.is_all_of(what) and not is_of_two_sides
