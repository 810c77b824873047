"""A hand told in pronouns, which says nothing until it is known who they stand for. Pure."""

import re

from scorekeeper.cli.talk import key_words
from scorekeeper.cli.talk.gist import WHO, Gist, gist_of, people_named, sides_named, without_chatter
from scorekeeper.cli.talk.phrases import EPITHET, ITS_VERB
from scorekeeper.cli.talk.set_phrases import command_said
from scorekeeper.cli.talk.trying import hand_of, refusal_of, stands
from scorekeeper.entry import english
from scorekeeper.entry.vocabulary import vocabulary_of
from scorekeeper.errors import Ambiguous, Missing
from scorekeeper.scoring.game import Game
from scorekeeper.scoring.seating import members

_OURS = (
    r"self|my partner and i|our (?:side|team)|we|(?<!let )(?<!of )us|ours?(?! opponents)"
    r"|ourselves|i|me|myself"
    r"|mine|im|ive|weve|yours truly|muggins(?: here)?"
    rf"|(?<!in )my(?! (?:{'|'.join(key_words.RELATIONS.split())})\b)"
)
_THEIRS = (
    r"(?:(?:our|the) )?opponents|their (?:side|team)|that lot|those two"
    r"|(?:the )?other (?:two|lot|mob)|they|them|theirs?|you|yours|(?<!in )your|he|she|him"
    rf"|her(?= with| \d)|his(?= \d| deadwood| count)|hers|himself(?= ha)|{EPITHET}(?={ITS_VERB})"
    r"|my (?:wife|husband|opponent)(?= ha| \d| got| was| is| kn| went)|opps|shes|hes|theyre|theyve"
)
GROUPS = "|".join(english.GROUPS)
# Beside "we", these are the other side.
_THE_OTHER_PAIR = rf"(?i)\b(?:the )?(?:other )?(?:{GROUPS})\b"
_WITH_MY_PARTNER = (
    r"(?i)\bme and (?:my|the) (?:partner|wife|missus|husband"
    r"|hubby)\b(?= (?:\d|got|had|made|scored))"
)
_SHORT_VERB = r"(?:['’](?:ve|re|m|d|s|ll))?"
_PRONOUN = re.compile(rf"(?i)\b(?:(?P<ours>{_OURS})|{_THEIRS}){_SHORT_VERB}\b")
# The speaker as the one who keeps the score, and not as a player.
_AS_SCORER = (
    r"(?i)(?:i|we)(?:['’]ve)? (?:just )?(?:put|typed|wrote|said|meant|gave|told|entered|forgot"
    r"|missed|mixed|got(?= mine)|swapped|flipped|switched|reversed|can'?t (?:count|add)|mis\w+"
    r"|counted|recounted|make|made a mistake|think|shorted|agreed|decided|didn'?t count"
    r"|got the(?! \d))\b|my (?:bad|mistake|fault)|i['’]m (?:afraid|sorry)"
)
_QUOTED = (
    r"(?:this is )?(?P<who>.+?)(?: here[,.:]?|:| says,?| said,?| (?:now|again)[,.:]) "
    r"(?P<rest>(?:i|we)\b.*)",
    r"this is (?P<who>.+?)(?: now)?[,.:] (?P<rest>.+)",
    r"(?P<rest>.+?),? (?:says|said) (?P<who>.+?)[.!]*",
)
_TAKES_THE_KEYBOARD = r"(?i)this is |\w+ here\b"
_NO_SUBJECT = (
    r"(?i)(?:^|(?<=[,.!] ))(?:finally )?"
    r"(?:(?:got|went) (?:\w+ )??(\w+)(?<!ed)|(\w+ed)|(\w+)(?= (?:on|with) \d+,? and caught))\b"
    r"(?! by| for [^\d])"
)
_OWNING = ("my", "our", "your", "their", "his")
_SEVERAL = r"we|us|our|they|them|their|you"
_ASKS_FOR_TIME = r"(?i)(?:^|, )give (?:me|us) \d\d?[.!]?$"
_ASKS_FOR = r"(?i)\b(?:tell|show|remind|read|let|can|could|would|thank) $"


def needs_speaker(line: str, game: Game) -> bool:
    """Whether it is a hand or a deal that has only pronouns to tell two sides apart."""
    if len(game.dealt_in) != 2 or not _PRONOUN.search(line):
        return False
    said = without_chatter(line, game).removeprefix("hand ")
    gist = gist_of(said, game)
    if gist.people:
        is_of_partners = game.rules().partners.per_side > 1
        refusal = refusal_of(said, game)
        says_we_and_they = refusal is not None and gist.says("^we .*they")
        is_in_doubt = is_of_partners and (isinstance(refusal, Ambiguous) or says_we_and_they)
        return is_in_doubt and _stands_for_a_speaker(said, game)
    if gist.says("deal|dealt|dealing"):
        command = command_said(as_said_by(game.dealt_in[0], said, game), game) or []
        is_one_person = game.rules().partners.per_side == 1
        if command[:1] == ["dealer"] and command[1:] and is_one_person:
            return not gist.says("he|she|we|they")
    if not gist.numbers:
        return False
    if gist.says("he|she|him|her") and not re.search(rf"(?i)\b(?:{_OURS})\b", said):
        return False
    return _stands_for_a_speaker(said, game)


def _stands_for_a_speaker(said: str, game: Game) -> bool:
    """Or would do, once the other partnership had been asked for its part."""
    for side in game.dealt_in:
        refusal = refusal_of(as_said_by(side, said, game), game)
        lacks_a_side = isinstance(refusal, Missing) and refusal.player in game.dealt_in
        if refusal is None or (lacks_a_side and len(members(side)) > 1):
            return True
    return False


def side_speaking(line: str, game: Game) -> str:
    """The side that "I" is, if the line shows it: `Marge and I`, `Jo knocked and I had 9`."""
    said = without_chatter(line, game)
    gist = gist_of(said, game)
    if person := introduced(gist):
        return game.side_of[person]
    if (quote := quoted(line, game)) and re.match(_TAKES_THE_KEYBOARD, line):
        side, _ = quote
        return side
    if game.rules().partners.per_side > 1 and gist.says("^(?:@ and (?:i|me)|me and @)"):
        return game.side_of[gist.people[0]]
    if not (gist.people and gist.says("i|ive|im|me|we|weve|us")):
        return ""
    points = _points_of(said, game)
    if points is None:
        return ""
    # Only the speaker's name can go in place of the pronouns and leave the hand as it was.
    able = []
    for side in game.dealt_in:
        named = as_said_by(side, said, game)
        if named != said and _points_of(named, game) == points:
            able.append(side)
    if len(able) != 1:
        return ""
    return able[0]


def introduced(gist: Gist) -> str:
    """Whoever says that they are the one typing, if anyone does."""
    if gist.says(key_words.INTRODUCES):
        return gist.people[0]
    if gist.says(key_words.TAKES_OVER_TYPING):
        return gist.people[-1]
    return ""


def _points_of(text: str, game: Game) -> dict[str, int] | None:
    if not stands(text, game):
        return None
    return game.scored(hand_of(text, game)).points()


def _only_cries_a_call(said: str, speaker: str, game: Game) -> bool:
    """In `Gin baby! Jo 12`, the call is not Jo's, so with two playing it is the speaker's."""
    cry, *rest = re.split(r"[,.!]+ ", re.sub(r"(?i)^(?:finally|yay) ", "", said), maxsplit=1)
    vocabulary, gist = vocabulary_of(game.rules()), gist_of(cry, game)
    if (
        len(game.dealt_in) != 2
        or not rest
        or gist.people
        or gist.numbers
        or key_words.is_negated(gist.text)
    ):
        return False
    told = gist_of(rest[0], game)
    is_of_the_other = len(told.people) == 1 and speaker not in sides_named(told, game)
    is_a_count = len(told.numbers) == 1 and not told.says("scores?|wins|gets|points")
    has_one_call = vocabulary.call(cry.split()[0]) and not vocabulary.calls_in(told.text.split())
    return bool(has_one_call) and is_of_the_other and is_a_count


def with_subject(speaker: str, line: str, game: Game) -> str:
    """`Got gin, Jo had 20` and `ginned again` leave out the "I"."""
    said = without_chatter(line, game)
    if _only_cries_a_call(said, speaker, game):
        return f"{members(speaker)[0]} {said}"
    if speaker in sides_named(gist_of(said, game), game):
        return line
    for opening in re.finditer(_NO_SUBJECT, said):
        verb = next(filter(None, opening.groups())).lower()
        if people_named(said[: opening.start()], game):
            break
        if vocabulary_of(game.rules()).call(verb) or verb in english.CALL_VERBS:
            return f"{said[: opening.start()]}{members(speaker)[0]} {said[opening.start() :]}"
    return line


def quoted(line: str, game: Game) -> tuple[str, str] | None:
    """The side that a line says is speaking, and the rest of it: `Tom here, I got gin`."""
    for pattern in _QUOTED:
        found = re.fullmatch(pattern, line, re.IGNORECASE)
        who = found and gist_of(found["who"], game)
        if found and who and who.text == WHO and not re.match(_AS_SCORER, found["rest"]):
            return game.side_of[who.people[0]], found["rest"]
    return None


def names_nobody(line: str, game: Game) -> bool:
    """`he had 5 and she had 20` would stand in seat order, which may not be what is meant."""
    gist = gist_of(line, game)
    if gist.people or not gist.numbers or not gist.says("he|she|him|her"):
        return False
    return stands(without_chatter(line, game), game)


def who_speaks(game: Game) -> str:
    """The start of the question that finds out."""
    if game.rules().partners.per_side > 1:
        return 'Who is "we"'
    return "Who is speaking"


def without_subject(answer: str) -> str:
    """Asked about one player, `I've got 18` and `she had 18` can only be about that one."""
    return re.sub(rf"(?i)(?:^|(?<=, ))(?:i|mine|my|he|she|we|they){_SHORT_VERB} ", "", answer)


def _is_no_one_side(line: str, word: str, speaker: str, game: Game) -> bool:
    """`We're leaving` may be the whole table, and `our deal` either partner."""
    gist = gist_of(line, game)
    if len(members(speaker)) > 1:
        return gist.says(
            "(?:we|were|they|theyre|are) all(?! #)|all"
            f" of|{key_words.LEAVES.keys}|leave|quit|deals?|dealing"
        )
    if word.startswith("you"):
        return False
    return len(game.dealt_in) > 2 or gist.says(f"all|both|{key_words.LEAVES.keys}|leave|quit")


def _one_of(side: str, pronoun: str, rest: str, people_said: set[str], game: Game) -> str:
    """Not the partner who is told of by name, as in `they had 2 mixed, Ray still holding 40`."""
    if re.match(_SEVERAL, pronoun):
        people_said = {*people_named(rest, game)}
    return min(members(side), key=lambda person: person in people_said)


def as_said_by(speaker: str, line: str, game: Game) -> str:
    """The line with a name in place of each pronoun that can stand for only one side."""
    if len(members(speaker)) > 1 and re.search(r"(?i)\b(?:we|us)\b", line):
        line = re.sub(_THE_OTHER_PAIR, "they", line)
    line = re.sub(r"(?i)^(\w+ed (?:it )?(?:on|with) \d+) myself\b", r"I \1", line)
    line = re.sub(r"(?i)\bwere(?= (?:minus|down|\d+ in the))(?<=, were)", "we're", line)
    line = re.sub(rf"(?i)\b(?:me|myself),? \(?({re.escape(speaker)})\b[,)]?", r"\1", line)
    if len(members(speaker)) > 1:
        line = re.sub(_WITH_MY_PARTNER, "we", line)
    if len(members(speaker)) == 1 and re.search(r"(?i)\b(?:i|me)\b", line):
        line = re.sub(r"(?i)(?<=[,.!] )(\d+) in (?:his|her) hand", r"he had \1", line)
    line = re.sub(r"(?i)^undercut (?=him|her)", "I undercut ", line)
    opening = re.match(r"(?i)(\w+) (?=s?he ha)", line)
    if opening and vocabulary_of(game.rules()).call(opening[1]):  # Gin she had 14.
        line = line.replace(" ", ", ", 1)
    others = [side for side in game.dealt_in if side != speaker]
    people_said = {*people_named(line, game)}
    start = line.find(without_chatter(line, game))

    def name(pronoun: re.Match[str]) -> str:
        word, side = pronoun[0].lower().replace("’", "'"), speaker
        if pronoun.start() < start or re.match(_AS_SCORER, line[pronoun.start() :]):
            return pronoun[0]
        if re.search(_ASKS_FOR, line[: pronoun.start()]) and word in ("me", "us", "you"):
            return pronoun[0]
        if line.startswith("caught us out", pronoun.start() - len("caught ")):
            return pronoun[0]
        if line[: pronoun.start()].endswith("between ") and word in ("us", "them"):
            return pronoun[0]
        if word in ("me", "us") and re.search(_ASKS_FOR_TIME, line):
            return pronoun[0]
        if re.match(_SEVERAL, word) and _is_no_one_side(line, word, speaker, game):
            return pronoun[0]
        if not pronoun["ours"]:
            may_be_partner = len(members(speaker)) > 1 and re.match(
                "s?he|hi|her|my [wh]|the (?!other|opp)", word
            )
            # Of their own side, a partner would say "we", unless they name themselves too.
            is_spoken_of = people_said >= {*members(speaker)} and "theirs" not in word
            is_spoken_of &= not re.search(f"(?i)\\b(?:{_OURS})\\b", line)
            if len(game.dealt_in) != 2 or may_be_partner or is_spoken_of:
                return pronoun[0]
            side = others[0]
        person = _one_of(side, word, line[pronoun.end() :], people_said, game)
        if word.endswith("'s") and line.startswith(" got ", pronoun.end()):
            return f"{person} has"
        if word.endswith("'ll"):
            return f"{person} will"
        if word in _OWNING and re.search(r"(?i)\bin $", line[: pronoun.start()]):  # In our hands.
            return pronoun[0]
        if word in _OWNING or word.endswith(("'m", "'re")) or word == "im":
            return f"{person}'s"
        return person

    return _PRONOUN.sub(name, line)
