"""Yes or no, as players say it. Pure."""

import re

from scorekeeper.cli.main import command_name
from scorekeeper.cli.talk import key_words
from scorekeeper.cli.talk.gist import Gist, clauses_of, gist_of, sides_named, whole
from scorekeeper.cli.talk.meaning import meaning_of
from scorekeeper.cli.talk.phrases import NO, YES
from scorekeeper.reports.stakes import price_of_buying_in
from scorekeeper.rules import library
from scorekeeper.scoring.game import Game

# Unlike `ok`, these are an answer whatever follows them.
_PLAIN_YES = (
    "yes", "yeah", "yep", "yup", "aye", "ya", "yea", "yeh", "ye", "haan", "sure", "absolutely",
)  # fmt: skip
_PLAIN_NO = ("no", "nope", "nah", "naw", "nup")
_LAUGHTER = (
    r"(?i)^(?:(?:lol|lmao|ha(?:ha)*|oh|ah|och|ugh|um|erm?|god|hell|well|jaysus|gosh|heck"
    r"|ha)[,.!]* )+|,? (?:lol|lmao|haha)$"
)
_SECOND_THOUGHTS = (
    f"but|wait|sorry|actually|out|home|leav\\w+|had|should|{key_words.DOUBTS}|{key_words.ENDS.keys}"
    f"|{key_words.SPLITS.keys}|{key_words.DELETES.keys}"
)
_IS_OUT = r"^(?:@|hes?|shes?)(?: is)? (?:out|broke|skint|passes|passing)$"
_NO_IN_NAME_ONLY = (
    r"^no (?:problem|probs|worries|question|doubt|choice|idea|clue)"
    r"|^(?:no|nah) (?:\S+ )*(?:hang on|hold on|go on|(?:is|s?hes?|im) (?:back )?in)"
)
_OTHER_TERMS = (
    r"\d|\b(?:for fun|money|doubled?|stakes? up|(?:higher|lower|bigger) stakes?|penny|nickel|dime"
    r"|quarter|pound|dollar|with(?:out)? (?!the same|pleasure)\w+)\b"
)
_REFUSES = (
    r"not a (?:hope|chance)|no (?:chance|way|fear)|not (?:likely|on your life|bloody likely)"
    r"|tapped out|cleaned out|pass(?:es)?$|forget (?:it|about it)|too (?:rich|dear|steep)"
    r"|rather (?:not|keep)|out of (?:money|cash|change)|(?:^|to |for )bed$|bedtime"
)
_IS_WILLING = (
    r"^(?:go on(?: then)? )?(?:@|s?he|i) (?:will|does|is|would|might as well)(?: so)?$"
    r"|course (?:@|s?he|i) (?:does|do|will)$|^(?:@ is|s?hes|im) (?:keen|game|up for it)$"
)
_CANNOT_BE_BOTHERED = (
    r"^(?:@|hes?|shes?|im?)(?: is)? (?:not|cant be|wont) (?:bother\w*|fussed|interested)$"
)
_HAS_GONE = (
    r"^(?:@|hes?|shes?)(?: is| has)? (?:gone|left|went|off)(?: \w+){0,3} (?:bus|train|home|bed)$"
)
_PAYS_UP = (
    r"^(?:@|s?he|i|ive) (?:is )?(?:just )?(?:threw|thrown|throwing|put|chipped) in (?:his|her|my)"
)
_SHORT_YES = (
    r"^(?:@|i|ill|im|s?he|s?hell)(?: is| will| wants to)? "
    r"(?:yes|is|does|do|will|in|(?:buys?|buying) (?:back in|back|in))$"
)
_SHORT_NO = (
    r"^(?:(?:@|i|im|ill|s?he|s?hell)(?: is| ll| will)? (?:no|not|isnt|doesnt|dont|wont|pass)"
    r"|(?:not|no for) (?:@|me))$"
)


def is_no_for_all(answer: str, game: Game) -> bool:
    """`nobody's buying back` answers for everyone who is still to be asked."""
    gist = gist_of(answer.replace("’", "'"), game)
    has_more = gist.says(
        f"but|except|only|else|not|arent|havent|{'|'.join(_PLAIN_YES)}|if|unless|maybe"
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
    for part in re.split(r"(?i),? (?:but|and) |[,;] ", answer.replace("’", "'")):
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
    """`yes, 20p a point` is about the next game, and must not reprice the last."""
    opener, _, rest = answer.lower().partition(",")
    if opener not in YES:
        opener, _, rest = answer.lower().partition(" ")
    if opener not in YES or not rest:
        return False
    games = [word for word in rest.split() if library.named(word, library.bundled_files())]
    return bool(re.search(_OTHER_TERMS, rest) or {*games} - {game.ruleset.name, "rummy"})


def _is_in_two_minds(gist: Gist, answer: str, game: Game) -> bool:
    """It starts like a yes or a no, but may well be neither: `no idea`, `sure, next time`."""
    if gist.says(_NO_IN_NAME_ONLY) and not gist.says("not|never|wont|isnt|doesnt"):
        return True
    if gist.text.split()[0] not in (*_PLAIN_YES, "ok", "okay"):
        return False
    if game.may_buy_in:
        terms = re.findall(r"\d+", f"{game.entry_score} {price_of_buying_in(game)}")
        if not set(re.findall(r"\d+", answer)) <= set(terms):
            return True
    return gist.says(
        r"next \w+|tomorrow|later|home|another (?:time|day|night)|no(?! problem| worries)"
    )


def _wavers(gist: Gist, answer: str) -> bool:
    """Whether there is more to it than a yes or a no."""
    more = f"but|{'|'.join(_PLAIN_YES)}|{key_words.DOUBTS}|{key_words.BUYS_IN.keys}|one more|again"
    is_denied = gist.says(r"(?:not|isnt|wont|doesnt|dont|never)(?! a | likely| on your| bloody)")
    asks_more = gist.says(f"{key_words.SPLITS.keys}|owes?|pays?|settle|undo|show")
    return answer.endswith("?") or gist.says(more) or is_denied or asks_more or bool(gist.numbers)


def yes_or_no(answer: str, game: Game, about: str = "") -> bool | None:
    """None if it is neither, or says something else that must not be lost.

    `about` is the side that the question named.
    """
    answer = re.sub(_LAUGHTER, "", answer) or answer
    if answer.lower() in (*YES, *NO):
        return answer.lower() in YES
    gist = gist_of(answer.replace("’", "'"), game)
    if not gist.text or answer.lower() == "end" or _is_in_two_minds(gist, answer, game):
        return None
    clauses = clauses_of(re.sub(r"(?i)^(?:no|nah|nope),? ", "", answer)) or [answer]
    is_over = game.over and not (gist.numbers or gist.says("but|who|what|how|show"))
    if is_over and len(clauses) > 1 and key_words.ENDS.is_all_of(gist_of(clauses[0], game)):
        return False
    if about and gist.says(_PAYS_UP) and not key_words.is_negated(gist.text):
        return sides_named(gist, game) in ([], [about]) or None
    if (
        gist.says(_REFUSES)
        and sides_named(gist, game) in ([], [about])
        and not _wavers(gist, answer)
    ):
        return False
    if about and is_no_for_all(answer, game) and gist.says("neither|both"):
        return False
    if any(game.side_of[each] != about for each in gist.people):
        is_lent = gist.says(f"^(?:{'|'.join(_PLAIN_YES)}) @ (?:is )?(?:paying|lending|covering)")
        if about and is_lent and not gist.numbers:
            return True
        is_no = gist.says(f"^(?:{'|'.join(_PLAIN_NO)}|@ is had enough)") and not gist.numbers
        if is_no and gist.says(
            "can have (?:it|the)|wins|takes (?:it|the)|gets the|give (?:it to )?@"
        ):
            return False
        return None
    if about and gist.says(f"{_SHORT_YES}|{_SHORT_NO}|{_HAS_GONE}"):
        return gist.says(_SHORT_YES)
    if about and gist.says(_IS_WILLING) and not _wavers(gist, answer):
        return True
    # To get a purse out is not to stay out.
    without_purse = re.sub(r"\b(?:digging|getting|fishing|pulling) out\b", "", gist.text)
    has_second_thoughts = key_words.is_negated(gist.text) or re.search(
        whole(_SECOND_THOUGHTS), without_purse
    )
    if about and gist.text.split()[0] in _PLAIN_YES and not has_second_thoughts:
        return True
    opener = clauses_of(answer.lower())[0]
    is_no = (opener in NO and opener not in _PLAIN_NO) or gist.says("^not (?:at|for|on) (?:#|that)")
    if is_no and not gist.people and not gist.says("but"):
        return False  # Not tonight, I work at 7.
    gives_a_sum = gist.says("# (?:dollars?|bucks?|pounds?|quid|euros?|rupees?)")
    if opener in NO and gives_a_sum and len(gist.numbers) == 1 and not gist.says("but|not|should"):
        return False  # No, four dollars is her limit.
    if gist.numbers:
        return None
    if about and (is_no_for_all(answer, game) or key_words.STAYS_OUT.is_all_of(gist)):
        return False
    is_stopping = gist.says(key_words.ENDS.keys)
    meaning = meaning_of(answer, game)
    command = meaning.arguments
    if meaning.likely:
        command = meaning.likely.arguments
    only_stops = is_stopping and command in (["settle"], ["end"])
    if command == ["new"] and game.over:
        return True
    if about and (command[:1] == ["leave"] or gist.says("says no")):
        return False
    if command and command_name(command[0]) not in (None, "hand") and not only_stops:
        return None
    if opener in YES and not (gist.says("but") or is_stopping):
        return True
    first, *rest = gist.text.split()
    is_denied = not key_words.NEGATIONS.isdisjoint(rest)
    comes_back = bool(about) and gist.says(key_words.BUYS_IN.keys) and first not in NO
    says_yes = first in _PLAIN_YES or (comes_back and first not in key_words.NEGATIONS)
    if says_yes and not (is_denied or is_stopping or gist.says(f"but|out|{key_words.DOUBTS}")):
        return True
    if opener in NO or gist.says(key_words.STAYS_OUT.keys):
        return False
    if first in _PLAIN_NO and not gist.says(f"{key_words.BUYS_IN.keys}|but|wait|sorry|in|yes"):
        return False
    if about and (gist.says(_CANNOT_BE_BOTHERED) or (gist.says(_IS_OUT) and not is_denied)):
        return False
    if is_stopping and not is_denied and first not in key_words.NEGATIONS - {"no"}:
        return False
    return None
