"""A line that stands as a hand, but may well be a remark. The table is asked first. Pure."""

import re

from scorekeeper.cli.talk import corrections
from scorekeeper.cli.talk.gist import Gist, gist_of, sides_named
from scorekeeper.cli.talk.heard import Heard
from scorekeeper.cli.talk.trying import hand_of
from scorekeeper.entry.vocabulary import vocabulary_of
from scorekeeper.scoring.entries import Hand
from scorekeeper.scoring.game import Game

NEW_OR_TOTALS = "Is that a new hand, and not the totals so far?"
_TOTALS = (
    r"so now|(?:is|are) at #|(?:go|goes|gets?|got|made it) to #|now(?! @)|still(?= on| at| to)"
    r"|totals are|puts @ (?:on|at)|up to|so far|(?:is|their|his|her) (?:total|score) (?:is|came"
    r"|comes)"
)
_SO_FAR = r"so now|now|so far|still|(?:go|goes|gets?|got|made it|puts @) (?:up )?to #|in total"
# Whatever else the line tells, the figure after these is a running total.
_COMES_TO = (
    r"(?:takes?|gets|brings|puts) (?:him|her|them|us|me|@) (?:up )?to #|that makes (?:it )?#$"
    r"|@ (?:is |goes )?up to #|stays on #|@ still #"
)
_STANDS_ON = r"@ (?:is |are )on #|(?:he|she)s? on #"
_THE_PLAY = (
    r"(?:picks?|picked|took|takes)(?: up)? (?:the|an?) #|(?:^@|@ is|@ to|nice|lucky|unlucky) draw"
    r"|^void (?:that|it)|was void|^has @"
)
_IN_ALL = r"in total|altogether|in all|overall"
_HANDS_WON = (
    r"(?:won|wins|takes|got) one(?=$| at last)|ha(?:s|ve) won #$|one (?:to|for) @$"
    r"|(?:wins|won) # #$"
)
# A card that was taken, a margin, some minutes, or a score that may be below nothing.
_IN_ANOTHER_SENSE = (
    r"# to go|(?:for|just) the cards|(?:that|thats) (?:is )?right$|that is$|"
    r"^[^#]* (?:on|with) @ is \S+$|# over|@ out by #|lost for #|(?:had"
    r"|held) all #(?= @|$)"
    r"|^[^#]*got (?:her|his|the) #$|out for #$"
)
# Where melds score, these may be an opening meld, and no loss.
_GOES_DOWN = r"went down with #|ha(?:s|d|ve) # down$"
# Said of one figure, these may tell of cards in hand, or of what goes on top of a bonus.
_MAY_BE_A_COUNT = r"(?:@ is|ive|s?he) got #$|got \w+ (?:and|plus) #$"
_LOOKS_BACK = r"^so|only|for that|that is|thats"
_NOT_SETTLED = (
    r"is that right|still counting|right$|already said|the (?:first|second) #|only won #$"
)
_SCORING = r"gets|points? for|# (?:points )?for @|(?:knocked|called) and got"


def doubted(line: str, game: Game) -> Heard | None:
    gist, hand = gist_of(line, game), hand_of(line, game)
    if _may_be_totals(gist, hand, game):
        question = NEW_OR_TOTALS
    elif hand.ending == "misdeal" and len(gist.numbers) > 1:
        question = "Record only a misdeal, and none of those numbers?"
    elif _may_have_its_bonus(line, hand, game):
        question = "The bonus is added for you. Is that sum only the cards in hand?"
    elif _may_be_no_score(gist, hand, game):
        question = "Is that the score of a new hand?"
    elif _may_be_points(gist, hand, game):
        question = "Are those numbers the cards left in hand, and not points scored?"
    else:
        return None
    return Heard(["hand", line], question, is_certain=False, is_whole=False)


def are_the_totals(gist: Gist, game: Game) -> bool:
    totals = [game.score(side) for side in game.dealt_in]
    return any(totals) and sorted(gist.numbers) == sorted(totals)


def sides_that_differ(hand: Hand, earlier: Hand) -> int:
    now, before = (
        {(line.name, line.call, line.count, line.score) for line in each.players}
        for each in (hand, earlier)
    )
    return len(now - before)


def is_nearly_the_last_hand(text: str, game: Game) -> bool:
    """Whether a hand that stands differs from the last one for just one side."""
    if not game.hands:
        return False
    return sides_that_differ(hand_of(text, game), game.hands[-1].hand) == 1


def _may_have_its_bonus(line: str, hand: Hand, game: Game) -> bool:
    """`Walt 12 plus 25`, where 25 is what the call earns."""
    rules = game.rules()
    if hand.as_points or rules.scoring.melds:
        return False
    bonuses = _bonuses_called(hand, game)
    return any(int(added[:9]) in bonuses for added in re.findall(r"(?:plus|\+) ?([1-9]\d+)", line))


def _bonuses_called(hand: Hand, game: Game) -> list[int]:
    calls = game.rules().all_calls
    return [calls[line.call].bonus for line in hand.players if line.call in calls]


def _may_be_no_score(gist: Gist, hand: Hand, game: Game) -> bool:
    if gist.says(f"{_THE_PLAY}|{_HANDS_WON}|{_NOT_SETTLED}|{_IN_ANOTHER_SENSE}"):
        return True
    return _may_be_said_again(gist, hand, game) or _may_be_half_told(gist, hand, game)


def _may_be_said_again(gist: Gist, hand: Hand, game: Game) -> bool:
    """`So that's 15 to Nora` may only repeat what the last hand came to."""
    if any(number.isdecimal() and int(number) <= len(game.hands) for number in gist.hands):
        return True
    if game.hands and gist.says("the #"):
        return all(corrections.sides_with(number, game.hands[-1]) for number in gist.numbers)
    if not (hand.as_points and len(gist.numbers) == 1):
        return False
    if gist.says(r"# (?:points )?for \w+$") and gist.numbers[0] in _bonuses_called(hand, game):
        return True  # Jo gets 25 for gin.
    if gist.says(_MAY_BE_A_COUNT):
        return True
    if not game.hands:
        return False
    if gist.says("only") and gist.numbers[0] in map(game.score, sides_named(gist, game)):
        return True
    is_the_same = game.scored(hand).points() == game.hands[-1].points
    return bool(gist.hands) or (is_the_same and gist.says(_LOOKS_BACK))


def _may_be_half_told(gist: Gist, hand: Hand, game: Game) -> bool:
    """`Nora knocked for 3` may be her count, with the other's still to come."""
    rules = game.rules()
    if gist.says("# against$") and (hand.as_points or rules.scoring.may_be_negative):
        return True
    if rules.low_wins and gist.says("(?:won|wins|beats? @) by #") and len(gist.numbers) > 1:
        return True
    if rules.scoring.melds:
        if gist.says("caught (?:@|them|us) for #|(?:stuck|left) on #"):
            return True
        is_a_loss = any((line.score or 0) < 0 for line in hand.players)
        return is_a_loss and gist.says(_GOES_DOWN)
    limit = rules.all_calls[rules.plain_call].limit or 0
    calls = vocabulary_of(rules).calls_in(gist.text.split())
    is_one_low_number = len(gist.numbers) == 1 and gist.numbers[0] <= limit
    return hand.as_points and rules.plain_call in calls and is_one_low_number


def _may_be_totals(gist: Gist, hand: Hand, game: Game) -> bool:
    if not game.hands or not gist.numbers:
        return False
    if {*gist.text.split()} <= {"@", "#"}:
        is_no_chance = len(game.hands) > 1 and game.rules().scoring.melds and gist.people
        return bool(is_no_chance) and are_the_totals(gist, game)
    if gist.says(_COMES_TO):
        return True
    totals = [game.score(line.name) for line in hand.players]
    if are_the_totals(gist, game):
        return True
    if not hand.unnamed and any(line.call for line in hand.players) and not gist.says(_SO_FAR):
        return False  # Who went out is told of a hand.
    if gist.says(_TOTALS) and (_may_have_grown(hand, game) or game.rules().low_wins):
        return True
    if gist.says(_IN_ALL) and any(totals) and _have_only_grown(hand, game):
        return True
    if gist.says("sitting|sat") and hand.unnamed:
        return True
    is_finished = any(line.score is not None for line in hand.players)
    return gist.says(_STANDS_ON) and (is_finished or _gives_own_total(hand, game))


def _may_have_grown(hand: Hand, game: Game) -> bool:
    """Nobody falls from 3,800 to 760 in one hand."""
    given = {line.name: line.score or line.count or 0 for line in hand.players}
    return all(number * 2 >= game.score(side) for side, number in given.items() if number)


def _gives_own_total(hand: Hand, game: Game) -> bool:
    return any(line.count and line.count == game.score(line.name) for line in hand.players)


def _have_only_grown(hand: Hand, game: Game) -> bool:
    """Whether each number that is given could be what the side's score has come to."""
    for line in hand.players:
        given = line.score or line.count
        if given and given < game.score(line.name):
            return False
    return True


def _may_be_points(gist: Gist, hand: Hand, game: Game) -> bool:
    """`Nora knocked with 4, Walt gets nothing` would be an undercut, if nothing were his count."""
    rules = game.rules()
    if rules.scoring.method != "collect" or rules.scoring.melds or hand.as_points:
        return False
    if gist.says("undercut\\w*") or not hand.players:
        return False
    gets_nothing = gist.says("(?:gets|got) #") and 0 in gist.numbers[-1:]
    if hand.unnamed or len(hand.players) != 2:
        return False
    is_beaten = game.scored(hand).beaten
    return gets_nothing or gist.says("gets #") or (is_beaten and gist.says(_SCORING))
