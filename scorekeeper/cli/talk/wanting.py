"""What a line asks to be shown, whatever else it says. Pure.

A look changes nothing, so a word or two is enough to go by. The patterns are written as in
`key_words`.
"""

from scorekeeper.cli.talk.about_the_game import is_a_final_score, money_look
from scorekeeper.cli.talk.gist import Gist, gist_of
from scorekeeper.cli.talk.question_words import PAYING
from scorekeeper.scoring.game import Game
from scorekeeper.scoring.settlement import stake_of

_ASKING = (
    r"show|see|read|tell|give (?:me|us)|gimme|look|inspect|examine|review|audit|list|print|dump"
    r"|display|check"
    r"|remind|know|hear|whats?|hows?|where|whos?|whom|(?:may|can|could) (?:i|we)"
    r"|(?:pull|bring|put)(?:ing)? up|chuck us|please"
)
_TO_BE_SHOWN = "show|see|read|print"
# With one of these it is about the rules, or asks for a change.
_NO_LOOK = (
    r"rules?|works?(?! out)|boxes|box|bonus|tied?|were (?:even|level)|swap|switch|backwards|worth"
    r"|allowed|legal|scoring|calculated|happens|supposed|should(?! like)|change|fix|correct|amend"
    r"|delete|remove|undo|make|add(?! up)|wrong"
)
_HOW_IT_CAME = (
    r"why|how come|how(?! many| much)|explain|(?:walk|talk|run|take) (?:me|us|@) through"
    r"|go (?:over|through)|working|break-?up|break ?down|break (?:it|that) down|work(?:ed|s)? out"
    r"|where .* from"
)
_OF_A_SCORE = r"get|gets|got|getting|scores?|scored|extra|arrived?|come|came|given|that #"
_WHOSE_DEAL = (
    r"(?:whose|whos?|whom|which of us)(?: \S+){0,9} (?:deals?|dealing|dealer|shuffl\w+)"
    r"|(?:is it|am i|do i) (?:\S+ ){0,2}(?:deal|dealing|dishing|shuffling)"
    r"|^whos? (?:has )?got the (?:cards|deck|pack)|does @ (?:have to )?deal"
)
_THE_SHEET = (
    r"(?:score ?)?sheet|scorecard|ledger|history|recap(?! the scores)|log|all the entries"
    r"|earlier hands"
    r"|(?:whole|full) (?:card|thing|game|list|record)"
    r"|(?:all(?: of)?(?: the)?|every|each) (?:hand|round)s?|(?:hand|round|line) by \w+"
)
_THE_SCORES = (
    r"scores|(?:the|current|final|our|my|@ is) score|totals?|standings?|balances|tally|stand"
    r"|points (?:do|does|have|has)(?: \w+){1,2} (?:have|got)|still close|(?:beating|hammering) us"
    r"|how (?:are )?we doing|(?:we|i) (?:sitting|trailing|placed)|out front|is between us"
)
_OF_POINTS = r"worth|counts?|values?|points?|scor\w+|cards?|#|penalty|call\w*|meld\w*|needs?|longer"


def look_wanted(line: str, game: Game) -> list[str] | None:
    """By the whole line, or else by its first clause, if the rest has no hand in it."""
    first, _, rest = line.replace("? ", ", ").partition(", ")
    look = _look_for(gist_of(line, game), game)
    if (
        look is None
        and rest
        and len(gist_of(rest, game).numbers) < 2
        and gist_of(first, game).says(_TO_BE_SHOWN)
    ):
        return _look_for(gist_of(first, game), game)
    return look


def how_much(question: str, game: Game) -> list[str] | None:
    """With no word of the rules in it, it can only be asking about the money."""
    from scorekeeper.reports.rulebook.questions import topics_in

    gist = gist_of(question, game)
    if not (gist.says("how much") and stake_of(game)) or gist.says(_OF_POINTS):
        return None
    if all(topic.broad for topic in topics_in(question, game.ruleset)):
        return money_look(gist, game)
    return None


def _look_for(gist: Gist, game: Game) -> list[str] | None:
    if gist.says(_WHOSE_DEAL) and not gist.says(
        "rules?|after(?! .*(?:that|draw|dead|misdeal))|if|when|first|last|dealt"
    ):
        return ["dealer"]
    if gist.says(_HOW_IT_CAME) and _is_of_the_result(gist, game):
        return ["standings"]
    if gist.says(_NO_LOOK):
        return None
    if hand := _hand_to_explain(gist, game):
        return ["explain", hand]
    if gist.numbers or not gist.says(_ASKING):
        return None
    if gist.says(_THE_SHEET) and not gist.says(
        "many cards|dealt|after (?:each|every)|pays? (?:in|on|for)"
    ):
        return ["sheet"]
    if gist.says(f"{PAYING}|venmoing|monzo|coughing up") and gist.says(
        "@|i|we|s?he|whos?|everyone"
    ):
        return None if gist.says("why|to (?:buy|join)") else money_look(gist, game)
    if gist.says(_THE_SCORES) and not gist.says("if(?! you)|when"):
        return ["standings"]
    return None


def _is_of_the_result(gist: Gist, game: Game) -> bool:
    """The standings of a finished game show how its bonuses and its money add up."""
    has_a_sum = gist.says(r"# (?:euros?|pounds?|dollars?|quid|bucks)|(?:explain|out) the money")
    return is_a_final_score(gist, game) or (has_a_sum and not game.has_units)


def _hand_to_explain(gist: Gist, game: Game) -> str:
    if (
        game.hands
        and gist.hands
        and not gist.numbers
        and gist.says(f"(?:{_TO_BE_SHOWN})(?: \\w+){{0,3}} %")
    ):
        return gist.hands[0]
    if game.hands and gist.says(
        "why (?:does|did) (?:s?he|@|i) (?:get|score) (?:the )?(?:points|anything)"
    ):
        return "last"
    if not game.hands or not gist.says(_HOW_IT_CAME) or len(gist.numbers) > 2:
        return ""
    if gist.hands:
        return gist.hands[0]
    is_of_a_score = gist.says(_OF_A_SCORE) and gist.says(
        "why|how come|how did|how do i|how (?:i|we|@)|where"
    )
    if not (is_of_a_score and gist.numbers) or gist.says("if|buy\\w*|back in"):
        return ""
    for row in reversed(game.hands):
        if gist.numbers[0] in row.points.values() and not gist.says("for that"):
            return str(row.number)
    return "last" if gist.says("that|extra") else ""
