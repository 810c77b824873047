"""Yes or no, as players say it, and whatever they go on to ask. Pure.

The patterns are written as in `key_words`.
"""

import re

from msgspec import Struct
from msgspec.structs import replace

from scorekeeper.cli.main import would_save
from scorekeeper.cli.talk import key_words, questions, remarks
from scorekeeper.cli.talk.gist import Gist, gist_of, sides_named
from scorekeeper.cli.talk.meaning import meaning_of
from scorekeeper.cli.talk.phrases import NO, YES
from scorekeeper.cli.talk.shorthand import written_out
from scorekeeper.reports.stakes import price_of_buying_in
from scorekeeper.rules import library
from scorekeeper.scoring.game import Game

_BEFORE_AN_ANSWER = (
    r"^(?:(?:lol|lmao|ha(?:ha)*|o+h|ah|och|ugh|um|erm?|god|hell|well|jaysus|gosh|heck|so|and"
    r"|why(?= yes| of)"
    r"|(?:@|s?he) (?:says|said)|thats an?|that is an?|nah(?= yeah)|yeah(?= nah)|(?:fine|ok"
    r"|okay)(?= \S)) )+"
)
_PLAIN_YES = (
    r"y|yes+|yeah|yep|yup|aye|ya|yea|yeh|yh|ye|yah|haan|sure|absolutely|certainly|definitely"
)
_PLAIN_NO = r"n|no+|nae|nope|nah|naw|nup"
_RUNS_ON = rf"(?i)^({_PLAIN_YES}|{_PLAIN_NO}) (?=wh|how|show|can|were?\b|split|lets)"
# These have a no in them, and mean yes.
_WHY_NOT = (
    r"why not|no (?:problem|probs|worries|question|doubt|choice)|wouldnt miss|cant resist"
    r"|not half|(?:wouldnt|wont|cant) say no|cant stop"
    r"|(?:not|isnt|aint) (?:giving up|done|finished|quitting|beaten|going (?:anywhere|home))"
    r"|never (?:quits|gives up)|no quitter"
)
_NO_OF_SOMETHING_ELSE = (
    r"^no (?:rush|hurry|change(?!$)|reason|need to|way (?:@|s?hes?))|never says?|not to$"
    r"|^not for (?:money|cash|stakes)|but yes|like (?:@|s?hed?)"
)
_UNSURE = (
    r"no (?:idea|clue)|(?:dont|doesnt) know|dunno|not sure|hang on|hold on|wait|sorry|actually"
    r"|(?:not|hasnt) (?:decided|said)|out of the room|ask (?:her|him)|(?:is|s?hes?) thinking"
    r"|one sec|just a (?:minute|sec|moment)"
    rf"|(?:{key_words.SUPPOSING})(?! another| next| tomorrow| some other)(?!$)|^maybe$"
)
_WILLING = (
    r"(?:of )?course|obviously|indeed|too right|you bet|for sure|sure does|think so|love to"
    r"|delighted|(?:glad|happy) to|yeah$"
    r"|^(?:ok|okay|fine)(?: then)?$|^then$|^(?:that is )?correct|go on|go ahead|keen$|up for it"
    r"|im down"
    r"|(?:@|s?he|i) (?:will|does|do|is|would)(?: so)?$|^@ (?:yes|in)$"
    r"|(?:@ is|s?hes?|im) (?:game|in(?= again| for| too| as|$))|same again|go(?:ing)? again"
    r"|one more"
    r"|(?:a|is) yes$|bloody oath|staying in|(?:certainly|sure|definitely) (?:does|is|will)"
    r"|twisted \w+ arm"
    r"|in for a penny|best of (?:#|three)|deal (?:th)?em|another (?:go|game|try)|rematch|revenge"
    r"|(?:threw|thrown|throwing|put|putting|chipped"
    r"|chucked|chucking) in|(?:ill|s?hell) pay|(?:of|in|her|his) (?:purse|wallet|pocket\w*)"
    rf"|{key_words.BUYS_IN.keys}"
)
# These say no, even after a yes.
_UNWILLING = (
    r"declin\w+|pass(?:es|ing)?(?! me| us| the)|skint|broke|tapped out|cleaned out"
    r"|forget (?:about )?it|too (?:rich|dear|steep|tight|much|pricey|expensive)|(?:sack|screw"
    r"|stuff|sod|bugger) (?:that|it)"
    r"|(?:youre|your|must be) joking|rather keep|out of (?:money|cash|change)|bed"
    r"|bedtime|home|next (?:time|week|game)|tomorrow|later"
    r"|(?:another|some other) (?:time|day|night)|wrap|plenty|quit(?:s|ting)?|rather go"
    r"|(?:leave|count|deal) (?:her|him|me|@) out|skip|(?:his|her|my) lot|stopping|giv(?:es"
    r"|ing) up|bow\w* out|keeping (?:his|her|my) money|decided against|off to|calling it"
    r"|(?:dinner|tea|supper|lunch)s? (?:is )?ready|(?:@|s?hes?|im)(?: is)? out|(?:gone|left"
    r"|off)(?: \w+){0,3} (?:bus|train)"
    rf"|that will be all|{key_words.ENDS.keys}|{key_words.STAYS_OUT.keys}|{key_words.LEAVES.keys}"
)
_OTHER_TERMS = (
    r"\d|\b(?:for fun|for money|doubled?|stakes? up|(?:higher|lower|bigger) stakes?|penny|nickel"
    r"|dime|quarter|pound|dollar|with(?:out)? (?!the same|pleasure)\w+)\b"
)
# Another player may be named for these, and the answer is still about the one who was asked.
_ONLY_MENTIONED = (
    r"paying|lending|covering|spotting|can have|wins|takes (?:it|the)|gets the|give (?:it to )?@"
)
_A_GROAN = r"(?i)oh no+[.,!]*(?: poor \w+[.!]*)?$"
_LOOKS = (["standings"], ["sheet"], ["settle"], ["dealer"], ["explain"])


class Answer(Struct, frozen=True):
    # None if it is neither, or says something else that must come first.
    agrees: bool | None
    # What it goes on to ask for, as a line to run.
    then: str = ""


def yes_or_no(answer: str, game: Game, about: str = "") -> bool | None:
    """For a question that nothing can follow. `about` is the side that it named."""
    said = answer_in(answer, game, about)
    if said.then and would_save(meaning_of(said.then, game).arguments):
        return None
    return said.agrees


def answer_in(answer: str, game: Game, about: str = "") -> Answer:
    if answer.lower() in (*YES, *NO):
        return Answer(answer.lower() in YES)
    if re.match(_A_GROAN, answer):
        return Answer(None)
    parts = _parts(written_out(answer.replace("’", "'"), game))
    for at in range(1, len(parts)):
        then = re.sub(r"(?i)^(?:and|but|so|although) (?:then |only )?", "", ", ".join(parts[at:]))
        then = re.sub(r"(?i)^to (\d+)(?: this time)?$", r"play to \1", then)
        agrees = _agrees(parts[:at], game, about)
        is_taken_back = agrees and gist_of(then, game).says(_UNWILLING)
        if agrees is not None and not is_taken_back and _may_follow(then, game):
            return Answer(agrees, then)
    if answer.lower() == "end" or _only_asks(answer, game) or _comes_first(answer, game):
        return Answer(None)
    return Answer(_agrees(parts, game, about))


def _only_asks(answer: str, game: Game) -> bool:
    """`is he allowed back in?` is no yes, and `Trev doesn't believe it, show the sheet` no no."""
    first = _plainly(next(iter(_parts(answer)), ""), game)
    if first.says(f"^(?:{_PLAIN_YES}|{_PLAIN_NO}|not|why not|{_WILLING})|^what the"):
        return False
    if questions.is_question(first.text, game) and not first.says("^(?:will|would|do|may as)"):
        return True
    return (
        answer.endswith("?")
        or first.says("show|see(?! you| ya)|read|look at|inspect")
        or (len(first.people) == 1 and first.says("wants to (?:see|know)"))
    )


def _parts(answer: str) -> list[str]:
    """A yes or a no may run straight on: `nah whats the score`."""
    answer = re.sub(r"(?i)\b(?:might|may) as well\b,?", "why not,", answer)
    return remarks.parts_of(re.sub(_RUNS_ON, r"\1, ", answer))


def _may_follow(line: str, game: Game) -> bool:
    """Whether it asks to see something, or for what does not touch the last hand."""
    if gist_of(line, game).says(key_words.SPLITS.keys):
        return True
    meaning = meaning_of(line, game)
    if meaning.arguments[:1] == ["agree"]:
        return game.over
    if meaning.arguments[:1] in (["join"], ["leave"]):
        return not game.over and meaning.arguments[1] not in game.may_buy_in
    return meaning.arguments[:1] in _LOOKS and _asks(line, game)


def _asks(line: str, game: Game) -> bool:
    """`While we're ahead` does not ask who is."""
    return not gist_of(line, game).says("quit(?:s|ting)?|while|keeping")


def _comes_first(answer: str, game: Game) -> bool:
    """`no, undo that` is not about the question."""
    meaning = meaning_of(answer, game)
    if game.may_buy_in and _comes_back(gist_of(answer, game)):
        return False
    if meaning.likely and meaning.likely.is_whole:
        return meaning.likely.command in ("amend", "undo", "adjust") or _names_players(
            meaning.likely.arguments
        )
    if meaning.is_refused(game):
        return False
    return meaning.arguments[:1] in (
        ["amend"],
        ["undo"],
        ["adjust"],
        ["redo"],
        ["check"],
    ) or _names_players(meaning.arguments)


def _names_players(command: list[str]) -> bool:
    return command[:1] == ["new"] and len(command) > 1


def _agrees(parts: list[str], game: Game, about: str) -> bool | None:
    gists = [_plainly(part, game) for part in parts]
    gists = [gist for gist in gists if gist.text]
    if not any(
        gist.says("(?:on|for|had|was) #(?= .*%| and not| not|$)") for gist in gists
    ) and not re.search(r"\d", " ".join(parts)):
        gists = [replace(gist, numbers=[]) for gist in gists]
    if not gists or any(_is_about_something_else(gist, game, about) for gist in gists):
        return None
    first, *rest = gists
    if any(gist.says(_NO_OF_SOMETHING_ELSE) for gist in gists) and not first.says(_WHY_NOT):
        return None
    if _starts_with(_PLAIN_NO, first) and not first.says(_WHY_NOT):
        comes_round = any(
            _starts_with(_PLAIN_YES, gist) or _comes_back(gist) for gist in (first, *rest)
        )
        return None if comes_round else False
    if _starts_with(_PLAIN_YES, first) and not first.says(r"^\w+ not$"):
        second_thoughts = (
            rf"{_UNWILLING}|{key_words.JOINS.keys}|right (?:s?he|@)|but"
            rf"|(?:{_PLAIN_NO})(?! problem| worries)"
        )
        return None if any(gist.says(second_thoughts) for gist in gists) else True
    leanings = {_leaning(gist) for gist in gists} - {None}
    if first.says(r"^(?:not(?! half)|(?:@|s?he) (?:will not|wont|doesnt|declines))"):
        return False
    if _leaning(first) and not any(gist.says(f"{_UNWILLING}|but|^no") for gist in rest):
        return True
    if len(leanings) != 1:
        return None
    return leanings.pop()


def _plainly(part: str, game: Game) -> Gist:
    gist = gist_of(part, game)
    text = re.sub(_BEFORE_AN_ANSWER, "", f"{gist.text} ").strip()
    return replace(gist, text=text)


def _starts_with(words: str, gist: Gist) -> bool:
    return gist.says(f"^(?:{words})")


def _comes_back(gist: Gist) -> bool:
    comes_back = gist.says(
        rf"go on|^one more|(?:is|s?hes?|im) in(?= again| for| too|$)|{key_words.BUYS_IN.keys}"
    )
    return comes_back and not key_words.is_negated(gist.text.partition(" ")[2])


def _leaning(gist: Gist) -> bool | None:
    if gist.says(_WHY_NOT) or (_starts_with(_PLAIN_YES, gist) and not gist.says("not")):
        return True
    if key_words.is_negated(gist.text) or gist.says(f"{_UNWILLING}|{_PLAIN_NO}|none|noone"):
        return gist.says(r"(?:went|gone|bust|out) .*back in") or False
    if gist.says(_WILLING):
        return True
    return None


def _is_about_something_else(gist: Gist, game: Game, about: str) -> bool:
    if gist.says(f"{_UNSURE}|{key_words.DELETES.keys}") and not gist.says("forget (?:about )?it"):
        return True
    if gist.says("had # .*%|% .*had #"):
        return True
    if gist.says("swap\\w*|switch\\w*|vs|against @|partners"):
        return True
    if gist.says(r"^(?:what|how|why(?! not)|can|does (?:@|s?he)|is (?:it|that))"):
        return True
    others = {*sides_named(gist, game)} - {about}
    if about and others and not gist.says(_ONLY_MENTIONED):
        return not others.isdisjoint(game.may_buy_in) or _leaning(gist) is not None
    return _has_other_figures(gist, game)


def _has_other_figures(gist: Gist, game: Game) -> bool:
    """The terms themselves, an hour or a sum of money are no others."""
    if gist.says(
        r"(?:at|past|gone|by|till|of) (?:#|\d+[ap]m)"
        r"|(?:only|the|her|his) \S*\d+[pc]|only [£$€]\S+|# (?:dollars?|bucks?|pounds?|quid|pence"
        r"|cents|coins|quarters|bus|train)"
    ):
        return False
    terms = []
    if game.may_buy_in:
        terms = re.findall(r"\d+", f"{game.entry_score} {price_of_buying_in(game)}")
    figures = [*map(str, gist.numbers), *re.findall(r"\d+(?![\dap]*m)", gist.text)]
    return any(figure != "0" and figure not in terms for figure in figures)


def is_no_for_all(answer: str, game: Game) -> bool:
    """`nobody's buying back` answers for everyone who is still to be asked."""
    gist = gist_of(answer.replace("’", "'"), game)
    has_more = gist.says(
        f"but|except|only|else|not|arent|havent|{_PLAIN_YES}|if|unless|maybe"
        f"|{key_words.SPLITS.keys}"
    )
    has_more |= gist.says("both") and gist.says(f"want\\w*|in|{key_words.BUYS_IN.keys}")
    names_a_loser = any(game.side_of[each] not in game.playing for each in gist.people)
    has_others = names_a_loser or (gist.people and not gist.says("@ (?:can have it|takes it|wins)"))
    if gist.says("neither (?:@|i|me) nor (?:@|i|me)") and len(game.may_buy_in) == 2:
        has_others = not {*sides_named(gist, game)} <= {*game.may_buy_in}
    if has_others or gist.numbers or has_more or answer.endswith("?"):
        return False
    return gist.says(key_words.NO_FOR_ALL)


def answers_for_each(answer: str, game: Game, about: str) -> dict[str, bool]:
    """`Alf buys in, but Dot's going home` answers for both. Empty unless every part is plain."""
    answers: dict[str, bool] = {}
    names = "|".join(map(re.escape, game.may_buy_in))
    between = rf"(?i),? (?:but|and(?! (?:is|has|she|he) )) |[,;] |(?<= in) (?=(?:{names})s?\b)"
    for part in re.split(between, answer.replace("’", "'")):
        part = re.sub(r"(?i)^only ", "", part)
        gist = gist_of(part, game)
        sides = sides_named(gist, game) or [about]
        agrees = yes_or_no(part, game, sides[0])
        if len(sides) > 1 or sides[0] in answers or agrees is None or gist.numbers:
            return {}
        answers[sides[0]] = agrees
    if len(answers) < 2 or not answers.keys() <= set(game.may_buy_in):
        return {}
    return answers


def asks_for_other_terms(answer: str, game: Game) -> bool:
    """`yes, canasta` is not the same again."""
    opener, _, rest = answer.lower().partition(",")
    if opener not in YES:
        opener, _, rest = answer.lower().partition(" ")
    if opener not in YES or not rest:
        return False
    games = [word for word in rest.split() if library.named(word, library.bundled_files())]
    return bool(re.search(_OTHER_TERMS, rest) or {*games} - {game.ruleset.name, "rummy"})
