"""A question about how this game stands or went, and not about its rules. Pure."""

from scorekeeper.cli.talk.gist import Gist, gist_of, question_in, without_chatter
from scorekeeper.cli.talk.question_words import PAYING, WHOLE_EVENING
from scorekeeper.scoring.entries import BuyIn
from scorekeeper.scoring.game import Game

_HOW_FAR = (
    r"how (?:far|close|near)|how (?:many|much) more|how many can @|needs? to (?:win|reach)"
    r"|(?:over|past|under) #(?= now| yet)|(?:close|closest|near\w*) to"
    r"|(?:win|won|lose|lost|beat \S+) by|how \w+ did \S+ (?:beat|lose)|(?:up|down) by|near #"
    r"|(?:what|much)(?: is)? between(?= us| them)|beating|difference between (?:us|the (?:# "
    r"|two )?(?:sides|teams|scores))|margin|gap|(?:in the )?lead|leading|ahead"
    r"|behind|(?<!for )winning|^by how (?:much|many)"
    r"|losing"
)
# With one of these it is about what may be done, whoever is named.
_RULES = (
    r"can|cant|cannot|could|may|must|needs? to (?:go out|call)|allowed|permitted|legal"
    r"|rules?|worth|happens|bonus|extra|penalty"
    r"|(?:have|has) to|tie\w*|were (?:even|level)|(?<!many )box(?:es)?"
    r"|discard\w*|draw|pick\w*|lay\w*|jokers?|wilds?|aces?|pile|stock|(?:goes|go|plays) first"
    r"|starts|leads off|up ?card|first chance"
)
_PAST = r"did|was|were|called|knocked|went|(?<!has @ )(?<!have @ )got|scored|won|last time"
_HISTORY = (
    r"(?:biggest|best|worst|highest|lowest|top) (?:single )?(?:hand|score|round)|recap"
    r"|(?:has|have) (?:anyone|anybody|we|either of us|@) (?:had|been|gone|\w+ed)"
    r"|many (?:hands|rounds|times)|which hand|scores? after"
)
_MONEY = (
    rf"{PAYING}|leave on the table|sunk|payable|due|(?:put|chip|chipped) in|spen[dt]|money|cash"
    r"|quid|dollars?|bucks?"
)
_THE_PRIZE = (
    r"winner (?:actually )?(?:gets?|takes?|wins?)|prize"
    r"|(?:split|chop|chopped|shared?|divided?) (?:of )?(?:it|the (?:pot|pool|kitty))"
    r"|much .*takes? out(?: of it)?$|^what do (?:i|we) (?:each )?get(?: again| back)?$"
    r"|(?:much|money|whats?|is) (?:is |(?:should|ought to) (?:there )?be |have we got )?"
    r"(?:sitting |there |left )?in the (?:pot|pool|kitty|jar|tin|middle|bowl|saucer|dish|cup|can"
    r"|hat|bank|box|ashtray)|big is the (?:pot|pool|kitty)|(?:pot|pool) be divided|(?:pot|pool"
    r"|kitty) (?:be|at|up to)"
    r"|gets? if (?:i|he|she|@) wins?"
)
_IN_MONEY = r"in (?:dollars|pounds|euros|rupees|money|cash|real money)$"
_PRICE = r"(?<!in )for|cost|playing"
_COMING_BACK = r"(?:come|comes|coming|get|buy|buys|bought) back|re-?(?:buy|join)\w*|buy in"
_A_SIDE = r"sides|teams|gap|margin|we|us|i|they|them|he|she|each|both"
_DEALING = r"got the (?:cards|deck|pack)|deal|deals|dealing|dealer|shuffle|dish"
_SOMEONE = r"@|who|whos|whose|anyone|anybody|everyone|everybody"
_OURSELVES = r"have (?:i|we) got$|are we on #|(?:am i|are we) (?:still )?(?:in|out|on|at)$"
_STANDING = (
    r"out|in|on|at|up|down|scores?|totals?|points|boxes|partners?|stand\w*|needs?|left|got|have"
    r"|has|doing|playing|win|wins|bust"
)


def look_asked(question: str, game: Game) -> list[str] | None:
    """The command whose answer holds what was asked for."""
    gist = gist_of(without_chatter(question_in(question), game), game)
    is_of_someone = gist.says(_SOMEONE)
    if len(gist.people) > 1 and gist.numbers and not question.endswith("?"):
        return None  # `When all was counted, Sue had 1555 and Pat 700` only begins like one.
    if gist.says(
        "(?:(?:am|are) (?:i|we)|much is (?:@|s?he)) (?:up|down)(?! by)|^what have (?:i|we)"
        " (?:made|won|lost)|(?:this|tonight|it) cost (?:me|us|@)|need to send|net"
        " (?:loss|gain|position)|how did"
        " (?:i|we|@) (?:come|make) out"
    ):
        return money_look(gist, game)
    if gist.says("much (?:did|have|has) (?:i|we|@) (?:win|won|lose|lost|make|made)(?! by)"):
        return money_look(gist, game)
    is_of_other_games = gist.says("(?:first|second|last|previous|other) game|(?:many|in) games")
    if is_of_other_games and len(game.columns) > 1:  # They are played side by side.
        return ["standings"]
    if is_of_other_games and not gist.says(_MONEY):
        return ["games"]
    if gist.says("why|how come|hows?") and gist.numbers and gist.numbers[:1] == _buy_in_score(game):
        return ["rules", "show", "--about", "the score to buy in on"]
    if gist.says("still (?:win|catch)") and gist.says(_A_SIDE):
        return ["standings"]
    if gist.says(_COMING_BACK) and is_of_someone:
        return _coming_back(gist, game)
    if gist.says(_HOW_FAR) and gist.hands and gist.says("after|before"):
        return ["sheet"]
    if gist.says(_HOW_FAR) and (is_of_someone or gist.says(_A_SIDE)):
        return ["standings"]
    if gist.says(_THE_PRIZE) and game.rules().has_pool:
        return money_look(gist, game)
    if gist.says("why") and gist.says(PAYING) and is_pool_open(game):
        if game.hands and gist.people and not gist.says("owes?|much|already"):
            return ["explain", (gist.hands or ["last"])[0]]
        return ["rules", "show", "--about", "the pool, and who pays it after each hand"]
    if gist.says(f"who (?:has|have) to pay|(?:that|it) (?:come to )?{_IN_MONEY}"):
        return money_look(gist, game)
    if gist.says("^whose deal|^who deals") and gist.says(
        "after (?:a|that|the) (?:draw|dead hand|misdeal)"
    ):
        return ["dealer"]
    if gist.says(_RULES):
        return None
    if gist.says(_HISTORY) or gist.says("ago|% but one"):
        return ["sheet"]
    if (
        gist.says(_MONEY)
        and gist.says(f"{_SOMEONE}|whom|we|i|me|us|each|either")
        and not gist.says(_PRICE)
    ):
        return money_look(gist, game)
    if gist.says("many cards|each"):
        return None
    if gist.says(_DEALING) and gist.says(f"{_SOMEONE}|my|mine|our|his|her|me|do i"):
        return ["dealer"]
    if gist.says("if|when") and not gist.hands:
        return None
    if hand := _hand_asked_about(gist, game):
        return ["explain", hand]
    if (is_of_someone and gist.says(_STANDING)) or gist.says(_OURSELVES):
        return ["standings"]
    return None


def money_look(gist: Gist, game: Game) -> list[str]:
    """A pool that is still to be won cannot be settled, but the standings show it."""
    if is_pool_open(game):
        return ["standings"]
    if gist.says(WHOLE_EVENING):
        return ["settle", "--today"]
    return ["settle"]


def is_pool_open(game: Game) -> bool:
    return game.rules().has_pool and len(game.playing) > 1 and not game.over


def is_a_final_score(gist: Gist, game: Game) -> bool:
    """Whether its number is one that end-of-game bonuses have gone into."""
    finals = {game.final(side) for side in game.sides if game.final(side) != game.score(side)}
    return not finals.isdisjoint(gist.numbers)


def _buy_in_score(game: Game) -> list[int]:
    """The score that is on offer, or that someone has just bought in on."""
    if game.may_buy_in:
        return [game.entry_score]
    if game.rows and isinstance(event := game.rows[-1].event, BuyIn):
        return [game.score(event.player)]
    return []


def _coming_back(gist: Gist, game: Game) -> list[str] | None:
    """The standings give the terms to whoever has just gone out."""
    if gist.says("yet|so far"):
        return ["sheet"]
    if gist.hands or gist.says("times|twice|second|third|again|limit|why"):  # A second time.
        return None
    if any(game.side_of[person] in game.may_buy_in for person in gist.people):
        return ["standings"]
    return None


def _hand_asked_about(gist: Gist, game: Game) -> str:
    """`Why did Walt get 13?` is about the last hand in which somebody did."""
    if not game.hands:
        return ""
    if gist.hands:
        return gist.hands[0]
    if not gist.says(_PAST) or not (gist.says(f"{_SOMEONE}|why") or gist.numbers):
        return ""
    if is_a_final_score(gist, game):
        return ""
    for row in reversed(game.hands):
        if any(number in row.points.values() for number in gist.numbers):
            return str(row.number)
    return "last"
