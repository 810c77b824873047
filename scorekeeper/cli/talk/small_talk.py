"""Remarks that cannot bear on the score: `close one`, `sorry, the dog wants out`. Pure.

A remark is small talk only if each of its words is listed here. One with any other word, such as
`that was practice`, may change what the rest of the line means.
"""

import re
from collections.abc import Sequence

from scorekeeper.cli.talk.gist import REGRETS, gist_of, words_of_names
from scorekeeper.cli.talk.key_words import ENDS
from scorekeeper.cli.talk.phrases import words_in
from scorekeeper.entry.tokens import Called, Noted, Part
from scorekeeper.entry.vocabulary import vocabulary_of
from scorekeeper.scoring.game import Game
from scorekeeper.scoring.seating import folded

_FEELINGS = """
    amazing annoying argh awesome awful bad beautiful beauty believe bless blimey bloody boo
    brilliant brutal bugger bummer cheeky cheers chuffed close comeback congrats congratulations
    cracking crushed crying cursed dang darn decent disaster dreadful dying easy eh embarrassing
    excellent fantastic finally fire fluke fluky fuming geez gg gloating god goodness gosh great
    grief grinning groan grr grumbling gutted ha hah haha handful happy heavens hooray horrible hot
    hurrah hurray hurts jammy jeez killer killing laughing lmao lol lovely luck lucky marvellous
    mercy miracle moaning murder nasty nice nightmare oh omg oof ouch ow painful phew pleased poor
    proud revenge roll rotten rough rubbish rude sad shame shocker mad whatever raging delighted
    remarkably sigh slaughtered smh smug sneaky sod squeaker stinker stinks streak sulking sweet
    terrible thrashed thrilled tight tough typical rip ffs wtf omfg ooh knackered exhausted
    shattered ugh unbelievable unlucky walloped whew woo woohoo woot wow yay yikes
"""
_MANNERS = """
    thanks thank ta hi hello hey hiya hon honey dear love darling mate pal buddy folks guys guy
    yall y yaar pardon apologies btw anyway honestly obviously naturally apparently devil lad lass
    girl boy man woman
"""
_AROUND_THE_HOUSE = """
    baby babysitter barking bathroom beer biscuit biscuits bite brb break brew bus cake cat chai
    chips coffee cookies crisps cup cuppa dessert dinner distracted dog dogs door doorbell drink
    drinks eat eating feed feeding fetch food fridge glass grabbing grandkids hockey hungry kettle
    kid kids kitchen laundry loo lunch nap nipping office oven pause pausing pee phone pie pills
    pizza popcorn popping rain raining rang refill refills restroom ringing roads sandwich
    sandwiches sherry shift sleepy smoke smoko snack snacks snow spilled spilt stretch supper taxi
    asleep awake bbq sausages mins min secs tea telly tick tired toilet tv uber ubers walk walking
    washroom wine woke work yawning
"""
REMARKS = words_in(_FEELINGS + _MANNERS + _AROUND_THE_HOUSE)
# These may go with a remark, but make none by themselves.
_GLUE = words_in("""
    a an the this that thats it its i im ive id ill me my we were weve well us our he hes she shes
    him his her they theyre them their you youre your is are was am be been being has have had
    having got get getting go going gone to for of on in at with and so just very really quite
    such what how too as ever always again about time hand round game here there now up out
    back some bit little quick long big right good all let lets need needs wants want put putting
    make making take taking stop stopping stopped come coming will much sorry wait sec second
    minute minutes moment off more ready while halfway grab check checking answer after early late
    morning tomorrow tmrw do can from by still proper absolutely totally else hang hold
""")
# Said whole, these are remarks, though their words alone would not be.
_SAYINGS = (
    r"(?:not|isn'?t|wasn'?t) (?:very |too |best )?(?:happy|pleased|amused|impressed)|what a mess"
    r"|wouldn'?t you know(?: it)?|what are the (?:odds|chances)|dead (?:heat|level)|fair play"
    r"|not (?:too )?bad|not fair|at (?:long )?last|about time|(?:can'?t|cannot) believe it"
    r"|if you can believe it|would you believe(?: it)?|no luck|as usual|here we go|good hand"
    r"|well (?:done|played)|it(?:'?s| is) (?:getting )?late"
    r"|(?:we'?ve|i'?ve|we|i) (?:all )?lost track|(?:we'?ve|i'?ve) (?:all )?forgotten"
    r"|i can'?t remember|one doubt|got (?:him|her|them) again|(?:sorry )?for the (?:wait|delay)"
    r"|back in (?:five|ten)(?: minutes)?|(?:that|this|it)(?: was|'s been) fun"
    r"|(?:dog|cat)s? (?:\w+ ){0,3}out|i (?:had(?:n'?t| not)|didn'?t have) "
    r"(?:got )?my glasses(?: on)?|i think|it'?s close"
    r"|(?:good|well done) (?:on|for) (?:him|her|them|you|ya)|that (?:should|will|ought to) do it"
    r"|that'?ll do it|you beauty|(?:close|good|bad|nice|tough|rough|tight|quick|big|lucky) one"
)
_BREAK = r"([,;.!]+ | - )"
# `I had 33 im crying` has said all that matters by its last figure.
_RUN_ON = r"(?P<said>.*\d) (?P<remark>(?!(?:in|on|to|for|with|off|more|up|back)\b)\D+)"
_GOODBYE = (
    r"(?:good ?)?bye(?: bye)?|good ?night|(?<!a )(?<!the )night(?: night)?|see (?:you|ya)|cya"
    r"|cheerio|ta-ra|close it"
)
_QUITS = (
    r"(?i)(?:i(?:'d| would) like to |please )?(?:save (?:it )?and )?(?:quit|exit)"
    r"(?: now)?(?:,? please)?[.!]?|:q"
)
_SWITCHES_OFF = (
    r"(?:close|shut|turn|switch) (?:\w+ ){0,2}(?:off|down|program)|good ?night|night all"
    r"|that will be all"
)
_ON_LEAVING = words_in("""
    pick monday tuesday wednesday thursday friday saturday sunday past bed bedtime k ok okay yes no
    everyone everybody tonight today done finished next week later soon thatll enough playing help
    leave paid x xx
""")


def _words(text: str) -> list[str]:
    text = re.sub(rf"(?i)\b(?:{_SAYINGS})\b", "lol", text)
    return [re.sub("'s$|'", "", word) for word in re.findall(r"[^\s,;:.!?()]+", folded(text))]


def _are_small_talk(words: Sequence[str]) -> bool:
    return REMARKS.union(_GLUE).issuperset(words) and not REMARKS.isdisjoint(words)


def is_small_talk(line: str, game: Game) -> bool:
    """Whether that is all that the line is. It may be about a player: `Gord's feeding the cat`."""
    names = words_of_names(game)
    return _are_small_talk([word for word in _words(line) if word not in names])


def without_small_talk(line: str, game: Game) -> str:
    """The line without the clauses that are small talk, or any that runs on from its end."""
    clauses_and_breaks = re.split(_BREAK, f"{line.rstrip('.!')}, ")
    kept = ""
    for clause, mark in zip(clauses_and_breaks[::2], clauses_and_breaks[1::2], strict=False):
        run_on = re.fullmatch(_RUN_ON, clause)
        if run_on and _may_be_dropped(run_on["remark"], game):
            kept += run_on["said"] + mark
        elif not _may_be_dropped(clause, game) or _owns_a_figure(clause + mark, line):
            kept += clause + mark
    return kept.rstrip(",;.! -")


def _owns_a_figure(clause: str, line: str) -> bool:
    """`They had a lovely hand, 1810`."""
    is_of_someone = re.match(r"(?i)(?:i|we|s?he|they) (?:had|got)\b", clause)
    return bool(is_of_someone) and line.partition(clause)[2][:1].isdigit()


def needs_every_word(command: Sequence[str]) -> bool:
    """`Give me 5, I need the loo` is no adjustment."""
    return bool(command) and command[0] in ("adjust", "end", "undo")


def _may_be_dropped(remark: str, game: Game) -> bool:
    """Not with a name or a call in it, nor if it owns up to a slip or says a leaver is back."""
    words, vocabulary = _words(remark), vocabulary_of(game.rules())
    if not _are_small_talk(words) or not words_of_names(game).isdisjoint(words):
        return False
    if words[-2:] in (["for", "us"], ["for", "me"], ["for", "them"]):  # Bad hand for us, minus 180.
        return False
    if "back" in words or any(
        isinstance(vocabulary.meaning(word), Called | Noted | Part) for word in words
    ):
        return False
    return not re.search(rf"\b(?:{REGRETS})\b", " ".join(words))


def is_going_home(line: str, game: Game) -> bool:
    """Once the game is over, `that'll do us` can only be goodbye."""
    gist = gist_of(line, game)
    has_more = (
        gist.numbers
        or gist.people
        or gist.says("wh\\w+|how|show|see|but|settle|owes?|pays?|again|not")
    )
    return game.over and gist.says(f"{ENDS.keys}|{_SWITCHES_OFF}") and not (has_more or "?" in line)


def is_farewell(line: str) -> bool:
    if re.fullmatch(_QUITS, line):
        return True
    rest, goodbyes = re.subn(rf"(?i)\b(?:{_GOODBYE})\b", "", line.replace("’", "'"))
    return bool(goodbyes) and REMARKS.union(_GLUE, _ON_LEAVING).issuperset(_words(rest))
