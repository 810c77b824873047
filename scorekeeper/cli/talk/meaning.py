"""What a line at the prompt means: table talk, a question, a command or a hand. Pure."""

import re

from msgspec.structs import replace

from scorekeeper.cards.notation import tidy
from scorekeeper.cli.main import command_name
from scorekeeper.cli.talk import (
    examples,
    guide,
    intents,
    key_words,
    questions,
    speakers,
    terms_said,
)
from scorekeeper.cli.talk.about_the_game import is_pool_open, look_asked
from scorekeeper.cli.talk.doubts import doubted
from scorekeeper.cli.talk.gist import (
    REGRETS,
    SCRAP_THAT,
    clauses_of,
    is_regretful,
    people_named,
    without_chatter,
)
from scorekeeper.cli.talk.guide import suggest
from scorekeeper.cli.talk.headlines import headline
from scorekeeper.cli.talk.heard import SIT_OUT, Heard, amendment
from scorekeeper.cli.talk.last_resort import SAY_WHO_SITS_OUT, hand_or_nothing, names_someone
from scorekeeper.cli.talk.lead_in import without_lead_in
from scorekeeper.cli.talk.line import HELP, Meaning, PromptLine, advising, offering, quoted
from scorekeeper.cli.talk.replies import reply_to
from scorekeeper.cli.talk.restating import as_earlier_hand, without_excuse
from scorekeeper.cli.talk.set_phrases import command_said
from scorekeeper.cli.talk.shorthand import written_out
from scorekeeper.cli.talk.small_talk import without_small_talk
from scorekeeper.cli.talk.trying import refusal_of, stands
from scorekeeper.cli.talk.typed_command import command_for, split_options
from scorekeeper.errors import Missing
from scorekeeper.scoring.game import Game

# A longer line is no table talk, and is not worth searching for any.
_LONGEST_TALK = 300
_ONLY_NUMBERS = re.compile(r"[\d\s,+-]*")
_THAT_IS = (
    r"(?i)(?:(?:that|this|it)(?: one| hand)?(?:'?s| is| was)|call (?:it|that)"
    r"|(?:the )?(?:scores|counts) (?:are|were)) (.+?)[.!]*"
)
_MAY_WE = (
    rf"(?:can|could|may)(?! you)(?= .*\b(?:join|{key_words.SPLITS.keys}|(?:play|first) to"
    rf"|deal \w+ in)\b)"
)
_PROPOSAL = rf"(?i)(?:shall we|how about(?: we)?|why don't we|{_MAY_WE}) (.+?)\??"
_MAY_THEY_JOIN = r"(?i), can (?:s?he (?:join|play|get in)\b.*|we deal (?:him|her) in)\??$"
_REQUEST = (
    r"(?i)(?:can|could|would) you (?:please )?"
    r"((?:change|fix|correct|remove|delete|undo|cancel|record|write|show|read|strike|scratch"
    r"|(?:take|add|make|put|go back)(?=.*\b(?:last one|(?:hand|round) \w+|score|off)\b)) .+)"
)
_VERBS = ("undo", "redo", "delete")
_NEW_GAME = r"(?i)new game\b"
_NEW_PLAYERS = rf"{_NEW_GAME}[,:]? (?:with |for )?(?P<players>.+)"
_NEW_PARTNERS = (
    r"(?i).*\b(?:new game|rematch|again|another|swap|switch|change)\b.*?[,:] "
    r"(?P<players>\w+ (?:and|&) \w+ (?:vs?\.?|against|versus) \w+ (?:and|&) \w+)"
)
_POOL_IS_OPEN = "Nobody has won the pool yet. To stop here, say `end` or `split the pot`."


def meaning_of(text: str, game: Game | None) -> Meaning:
    if game is None:
        return Meaning(command_for(text, ()))
    arguments = command_for(text, game.seats)
    if len(text) > _LONGEST_TALK or _ONLY_NUMBERS.fullmatch(text):
        return Meaning(arguments)
    said, options = split_options(tidy(text.lstrip("\ufeff")).replace("’", "'"))
    if said == "?":
        return Meaning(HELP)
    if request := re.fullmatch(_REQUEST, said):
        return meaning_of(" ".join([request[1].replace("?", "."), *options]).rstrip("."), game)
    if (correction := without_excuse(said, game)) != said and not options:
        return meaning_of(correction, game)
    line = PromptLine(arguments, said, without_chatter(said, game), options)
    meaning = _as_it_stands(line, game)
    if not options and not line.is_command:
        meaning = _in_plainer_words(line, meaning, game) or meaning
    if meaning.is_talk and meaning.arguments in (["standings"], ["settle"]):
        return replace(meaning, headline=meaning.headline or headline(said, game))
    return meaning


def _in_plainer_words(line: PromptLine, meaning: Meaning, game: Game) -> Meaning | None:
    """A second reading, with shorthand written out and small talk left out."""
    plainer = without_small_talk(written_out(line.said, game), game)
    if plainer == line.said.rstrip(",;.! -"):
        return None
    if _is_settled(meaning, game) and meaning.arguments[:1] != ["rules"]:
        return None
    if not plainer or re.fullmatch(f"(?i){REGRETS}", plainer):  # `Oops` alone would undo.
        return None
    return meaning_of(plainer, game)


def _is_settled(meaning: Meaning, game: Game) -> bool:
    if meaning.is_hand:
        return stands(meaning.hand_text, game)
    is_mistyped = bool(meaning.arguments) and not meaning.is_talk and meaning.arguments != HELP
    return not (is_mistyped or (meaning.advice and not meaning.sitters))


def _as_it_stands(line: PromptLine, game: Game) -> Meaning:
    return (
        _as_end_and_settling(line, game)
        or _as_money_question(line, game)
        or _as_set_phrase(line, game)
        or _after_lead_in(line, game)
        or _as_told_in_pronouns(line, game)
        or _as_free_talk(line, game)
        or _after_chatter(line, game)
        or _as_question(line, game)
        or _as_command(line)
        or hand_or_nothing(line, game)
    )


def _as_end_and_settling(line: PromptLine, game: Game) -> Meaning | None:
    """`that's it for tonight, who pays what?` A terminal settles up as a game ends."""
    stop, *rest = clauses_of(line.plain.replace(" and ", ", ", 1)) or [""]
    looks = [intents.look_meant(" ".join(rest[at:]), game) or [] for at in range(len(rest))]
    if game.over or not any("settle" in look for look in looks):
        return None
    heard = intents.change_meant(stop, game)
    if not (heard and heard.arguments == ["end"] and heard.is_whole):
        return None
    if is_pool_open(game):  # They may mean to share it.
        return offering(heard)
    return Meaning(heard.arguments, is_talk=True)


def _as_money_question(line: PromptLine, game: Game) -> Meaning | None:
    if line.is_command or line.options or _change_and_look(line.plain, game):
        return None
    if look := intents.money_meant(line.plain, game):
        return Meaning(look, is_talk=True)
    return None


def _as_set_phrase(line: PromptLine, game: Game) -> Meaning | None:
    talk = command_said(line.said, game) or command_said(line.plain, game)
    if reply := reply_to(line.said, game):
        return Meaning(talk or [], is_talk=True, reply=reply)
    if not talk:
        return None
    if talk == HELP:
        return Meaning(HELP)
    if talk == ["settle"] and not line.is_command and is_pool_open(game):
        return Meaning(["standings"], is_talk=True, reply=_POOL_IS_OPEN)
    if talk[0] == line.arguments[0] and " ".join(talk) == line.said:
        return Meaning(line.arguments)  # A command typed out in full keeps its own quoting.
    return Meaning([*talk, *line.options], is_talk=True)


def _after_lead_in(line: PromptLine, game: Game) -> Meaning | None:
    hand = without_lead_in(line.plain, game)
    if hand == line.plain or is_regretful(line.said, game) or questions.is_question(hand, game):
        return None
    if stands(" ".join(line.arguments[1:]), game):
        return None
    if stands(hand, game) or speakers.needs_speaker(hand, game):
        return meaning_of(" ".join([hand, *map(quoted, line.options)]), game)
    return None


def _as_told_in_pronouns(line: PromptLine, game: Game) -> Meaning | None:
    if speakers.names_nobody(line.said, game):
        return Meaning([], f"Say who had what, by name. {guide.hand_example(game)}")
    if not speakers.needs_speaker(line.said, game):
        return None
    named = speakers.as_said_by(game.dealt_in[0], line.plain, game)
    advice = f"{speakers.who_speaks(game)}? Use the names, as in: {named}"
    return Meaning([], advice, needs_speaker=True)


def _as_free_talk(line: PromptLine, game: Game) -> Meaning | None:
    if line.options:
        return None
    if meaning := _change_and_look(line.plain, game) or _proposed(line.plain, game):
        return meaning
    # `delete that one` starts with a command, but is not one.
    only_seems_a_command = line.arguments[0] in _VERBS and len(line.arguments) > 2
    only_seems_a_command |= bool(re.match(f"{_NEW_GAME}|amend hand ", line.said))
    if line.is_command and not only_seems_a_command:
        return None
    return _with_new_players(line.said, game) or _by_key_words(line.said, game)


def _with_new_players(said: str, game: Game) -> Meaning | None:
    found = re.fullmatch(_NEW_PARTNERS, said) or re.fullmatch(_NEW_PLAYERS, said)
    if found is None or not names_someone(said, game):
        return None
    players = found["players"]
    unnamed = [person for person in game.seats if person not in people_named(players, game)]
    if len(unnamed) == 1:
        players = re.sub(terms_said.ME, lambda _: unnamed[0], players)
    if re.search(terms_said.ME, players):
        return Meaning([], "Give everyone's name, your own too: new game with NAME and NAME")
    arguments = ["new", game.ruleset.name, *players.split()]
    if game.over and people_named(players, game) == game.seats:
        return Meaning(arguments, is_talk=True)
    return offering(Heard(arguments, f"Start a new game of {game.ruleset.title}, with {players}?"))


def _after_chatter(line: PromptLine, game: Game) -> Meaning | None:
    """A hand that follows `sorry` is more likely the last one again than the next."""
    if line.is_command:
        return None
    plain = line.plain
    rest = re.fullmatch(_THAT_IS, plain)
    if rest and stands(rest[1], game):
        plain = rest[1]
    if plain == line.said:
        return None
    regrets = is_regretful(line.said, game)
    if not regrets and stands(line.said, game):
        return None
    text = " ".join([plain, *map(quoted, line.options)])
    meaning = meaning_of(text, game)
    if regrets and game.hands and meaning.is_hand and _gives_numbers(text, game):
        return offering(amendment(game.hands[-1], text.split()))
    return meaning


def _as_question(line: PromptLine, game: Game) -> Meaning | None:
    if line.is_command and line.arguments[0] not in ("check", "rules", "explain"):
        return None
    if line.options or "--help" in line.arguments or not questions.is_question(line.said, game):
        return None
    arguments = (
        questions.about_cards(line.said, game)
        or look_asked(line.said, game)
        or intents.look_among(line.said, game)
        or questions.about_a_rule(line.said, game)
    )
    if arguments:
        return Meaning(arguments, is_talk=True)
    return advising(guide.way_forward(line.said, game, is_question=True))


def _as_command(line: PromptLine) -> Meaning | None:
    arguments = line.arguments
    if arguments[0] == "join" and "and" in arguments:
        lead = "That looks like two people. One at a time, try"
        return advising(suggest(lead, f"{arguments[1]} joins"))
    if re.fullmatch(r"(?i)undo (?:that|it)[,.!] \D+", line.said):
        return advising(suggest("To take back the last entry, try", "undo"))
    if re.match(r"(?i)hand \d+ [^\W\d]", line.said):
        return advising(suggest("To correct that hand, try", f"fix {line.said}"), arguments)
    says_hand = command_name(line.said.partition(" ")[0]) == "hand"
    if line.is_command or says_hand or "--help" in arguments:
        return Meaning(arguments)
    return None


def _change_and_look(said: str, game: Game) -> Meaning | None:
    """`it's 1p a point, what do we owe?` is two commands."""
    clauses = clauses_of(said)
    if len(clauses) != 2:
        return None
    change = command_said(clauses[0], game)
    look = intents.look_meant(clauses[1], game)
    if not change or not look or intents.look_meant(clauses[0], game):
        return None
    return Meaning(change, is_talk=True, then=look)


def _proposed(said: str, game: Game) -> Meaning | None:
    """`shall we play to 200?` changes nothing until the table says yes."""
    if re.search(_MAY_THEY_JOIN, said):
        change = re.sub(_MAY_THEY_JOIN, " joins", said)
    elif proposal := re.fullmatch(_PROPOSAL, said):
        change = proposal[1]
    else:
        return None
    heard = intents.change_meant(change, game)
    if heard and heard.question and heard.command != "amend":
        return offering(heard)
    return None


def _by_key_words(said: str, game: Game) -> Meaning | None:
    if stands(said, game):
        if said.startswith("hand "):  # Typed as the command, it is no remark.
            return None
        if heard := as_earlier_hand(said, game) or doubted(said, game):
            return offering(heard)
        return None
    if look := intents.look_meant(said, game):
        return Meaning(look, is_talk=True)
    plain = without_chatter(said, game)
    is_request = re.match(r"(?i)(?:can|could|would) you ", plain)
    if questions.is_question(plain, game) and not is_request:
        return None
    heard = intents.change_meant(said, game)
    if heard is None or (command_name(said.split()[0]) == "delete" and not heard.is_certain):
        return None
    if heard.command == SIT_OUT:
        example = examples.sitting_out(game) or examples.hand(game)
        advice = f"{SAY_WHO_SITS_OUT} Try: {example}"
        return Meaning([], advice, sitters=tuple(heard.arguments[1:]))
    replaces = re.search(f"(?i){SCRAP_THAT}|^(?:i meant|make that) ", said)
    if heard.is_certain and (replaces or not stands(plain, game)):
        return Meaning(heard.arguments, is_talk=True)
    return offering(heard)


def _gives_numbers(line: str, game: Game) -> bool:
    """Whether it is a whole hand, or some of the numbers for one."""
    refusal = refusal_of(line, game)
    return refusal is None or (isinstance(refusal, Missing) and bool(re.search(r"\d", line)))
