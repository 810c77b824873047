"""What a line means by its key words, where it is no set phrase. Pure."""

import re

from msgspec.structs import replace

from scorekeeper.cli.main import command_name
from scorekeeper.cli.talk import (
    examples,
    intents,
    key_words,
    players_said,
    questions,
)
from scorekeeper.cli.talk.about_the_game import is_pool_open
from scorekeeper.cli.talk.change_among import change_among
from scorekeeper.cli.talk.doubts import doubted
from scorekeeper.cli.talk.gist import (
    SCRAP_THAT,
    clauses_of,
    people_named,
    without_chatter,
)
from scorekeeper.cli.talk.heard import SIT_OUT, Heard
from scorekeeper.cli.talk.last_resort import SAY_WHO_SITS_OUT, names_someone
from scorekeeper.cli.talk.line import Meaning, PromptLine, offering
from scorekeeper.cli.talk.restating import as_earlier_hand
from scorekeeper.cli.talk.set_phrases import command_said
from scorekeeper.cli.talk.trying import stands
from scorekeeper.cli.talk.wanting import look_wanted
from scorekeeper.rules.unit import MONEY
from scorekeeper.scoring.game import Game
from scorekeeper.scoring.settlement import stake_of

_MAY_WE = (
    rf"(?:can|could|may)(?! you)(?= .*\b(?:join|{key_words.SPLITS.keys}|(?:play|first) to"
    r"|deal \w+ in|(?:make it|do(?= \d+[pc]|.* a point)|(?:bump|raise|lower|change|extend|up"
    r"|go)\b.*) [£$]?\d\w*)\b)"
)
_PROPOSAL = rf"(?i)(?:shall we|how about(?: we)?|why don't we|{_MAY_WE}) (.+?)\??"
_ONLY_SUGGESTS = r"(?i)shall|how about|why"
_MAY_THEY_JOIN = (
    r"(?i),? can (?:s?he (?:join|play|(?:get|hop|jump) in)\b.*|we deal (?:him|her) in)\??$"
)
_VERBS = ("undo", "redo", "delete", "leave")
_NEW_GAME = r"(?i)new game\b"
_NEW_PLAYERS = rf"{_NEW_GAME}[,:]? (?:with |for )?(?P<players>.+)"
_NEW_PARTNERS = (
    r"(?i).*\b(?:new game|rematch|again|another|swap|switch|change)\b.*?[,:] "
    r"(?P<players>\w+ (?:and|&) \w+ (?:vs?\.?|against|versus) \w+ (?:and|&) \w+)"
)


def as_end_and_settling(line: PromptLine, game: Game) -> Meaning | None:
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


def as_money_question(line: PromptLine, game: Game) -> Meaning | None:
    if line.is_command or line.options or _change_and_look(line.plain, game):
        return None
    if look_wanted(line.plain, game) == ["sheet"]:
        return None
    if look := intents.money_meant(line.plain, game):
        return Meaning(look, is_talk=True)
    return None


def as_free_talk(line: PromptLine, game: Game) -> Meaning | None:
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
    if found is None or not (
        names_someone(said, game) or re.search("(?i)with .*(?:,| and )", said)
    ):
        return None
    players = found["players"]
    unnamed = [person for person in game.seats if person not in people_named(players, game)]
    if len(unnamed) == 1:
        players = re.sub(players_said.ME, lambda _: unnamed[0], players)
    if re.search(players_said.ME, players):
        return Meaning([], "Give everyone's name, your own too: new game with NAME and NAME")
    arguments = ["new", game.ruleset.name, *players.split()]
    if stake_of(game) and not re.search(MONEY, players):
        arguments += ["--unit", game.rules().game.unit]
    if game.over and people_named(players, game) == game.seats:
        return Meaning(arguments, is_talk=True)
    return offering(Heard(arguments, f"Start a new game of {game.ruleset.title}, with {players}?"))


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
    """`shall we play to 200?` waits for a yes. At a terminal, `can we play to 200?` does not."""
    if re.search(_MAY_THEY_JOIN, said):
        change = re.sub(_MAY_THEY_JOIN, " joins", said)
    elif proposal := re.fullmatch(_PROPOSAL, said):
        change = proposal[1]
    else:
        return None
    heard = intents.change_meant(change, game)
    if not (heard and heard.is_whole):
        heard = change_among(change, game) or heard
    if heard is None or not heard.question or heard.command == "amend":
        return None
    if re.match(_ONLY_SUGGESTS, said):
        return offering(replace(heard, is_certain=False, is_clear=False))
    return offering(replace(heard, is_certain=False, is_clear=heard.is_certain or heard.is_clear))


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
    if heard and not heard.is_whole and (look := look_wanted(plain, game)):
        return Meaning(look, is_talk=True)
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
