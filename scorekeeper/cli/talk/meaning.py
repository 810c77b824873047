"""What a line at the prompt means: table talk, a question, a command or a hand. Pure."""

import re

from msgspec.structs import replace

from scorekeeper.cards.notation import tidy
from scorekeeper.cli.main import command_name, would_save
from scorekeeper.cli.talk import (
    free_talk,
    guide,
    intents,
    key_words,
    questions,
    speakers,
    verdicts,
)
from scorekeeper.cli.talk.about_the_game import is_pool_open, look_asked
from scorekeeper.cli.talk.doubts import NEW_OR_TOTALS, are_the_totals, is_nearly_the_last_hand
from scorekeeper.cli.talk.excuses import without_excuse
from scorekeeper.cli.talk.full_names import with_whole_names
from scorekeeper.cli.talk.gist import (
    REGRETS,
    gist_of,
    is_regretful,
    without_chatter,
)
from scorekeeper.cli.talk.guide import suggest
from scorekeeper.cli.talk.headlines import headline, why_it_scored, why_this_dealer
from scorekeeper.cli.talk.heard import Heard, amendment
from scorekeeper.cli.talk.last_resort import hand_or_nothing
from scorekeeper.cli.talk.lead_in import without_lead_in
from scorekeeper.cli.talk.line import HELP, Meaning, PromptLine, advising, offering, quoted
from scorekeeper.cli.talk.phrases import NOBODY
from scorekeeper.cli.talk.replies import reply_to
from scorekeeper.cli.talk.rules_said import rules_agreed
from scorekeeper.cli.talk.set_phrases import command_said
from scorekeeper.cli.talk.shorthand import written_out
from scorekeeper.cli.talk.small_talk import needs_every_word, without_small_talk
from scorekeeper.cli.talk.trying import refusal_of, stands
from scorekeeper.cli.talk.typed_command import command_for, split_options
from scorekeeper.cli.talk.wanting import how_much, look_wanted
from scorekeeper.errors import Missing
from scorekeeper.rules.unit import MONEY
from scorekeeper.scoring.game import Game
from scorekeeper.scoring.settlement import stake_of

# A longer line is no table talk, and is not worth searching for any.
_LONGEST_TALK = 300
_ONLY_NUMBERS = re.compile(r"[\d\s,+-]*")
_THAT_IS = (
    r"(?i)(?:(?:that|this|it)(?: one| hand)?(?:'?s| is| was)|call (?:it|that)"
    r"|(?:the )?(?:scores|counts) (?:are|were)) (.+?)[.!]*"
)
_REQUEST = (
    r"(?i)(?:can|could|would) you (?:please )?((?:change|fix|correct|remove|delete|undo|cancel"
    r"|record|write|show|read|strike|scratch|erase|take (?:that |it )?back"
    r"|(?:take|add|make|put|go back)(?=.*\b(?:last one|(?:hand|round) \w+|score|off)\b)) .+)"
)
_WOULD_LIKE_TO = (
    r"(?i)^(?:(?:i|we)(?:'d| would| should)? (?:need|like|want|have) to "
    r"(?=change|correct|fix|amend|end|stop the|finish the)|would you mind (?=chang|correct|fix))"
)
_GOES_ON_TO_ASK = (
    r"(?i)[,.] (?:so )?(?:can|could|would) you (?:please |kindly )?"
    r"(?=add|change|fix|take|remove|undo|sw[ai])"
)
_ASKS_WHETHER = r"(?i)(?:is|are|does|do (?:i|we|you|they|\w+s)|did|why(?! don)|when|which) \D*$"
_CHECK_THAT_HAND = r"(?i)check ((?:hand|round) \d+),? (.*\d.*)"
_ASKS_TO_SEE = (
    r"(?i)[,.!] (?:please |can you )?(?:show|read|tell|print|list|let'?s see) | show (?:all|us|me) "
    r"|^\w+\?+ |^(?:read|show) (?:me|us|out) "
)
# After `sorry`, one of these is likely to be what the last hand was.
_VOID_HANDS = (["hand", "stock-out"], ["hand", "misdeal"])
# These commands take at most a name, so with more words than this the line is a sentence.
_EVERYDAY_VERBS = ("delete", "leave", "undo")
_LONGEST_ORDER = 4
# These may have a word wrong though they are understood: a topic, or a part of a name.
_WORTH_REREADING = (["rules"], ["rename"], ["buy-in"], ["leave"], ["dealer"])
_OF_A_NAME = (
    rf"(?i)\b(?:rename|name|(?:is|be|s) called|spel+\w+|new|^add|{key_words.JOINS.keys}"
    rf"|{key_words.SUBSTITUTES.keys})\b|^(?:it|change)"
)
_TELLS_OF_A_STAKE = rf"(?i)^(?:it|we)\b.*{MONEY}.*, "
_SAME_STAKE = "The stake has not been changed, so this is at the old one."
_POOL_IS_OPEN = "Nobody has won the pool yet. To stop here, say `end` or `split the pot`."


def meaning_of(text: str, game: Game | None) -> Meaning:
    if game is None:
        return Meaning(command_for(text, ()))
    arguments = command_for(text, game.seats)
    if re.match(r"(?i)play (?:up )?(?:to|till|until|for) ", text):  # No command, at the prompt.
        arguments = ["hand", *arguments]
    if len(text) > _LONGEST_TALK or _ONLY_NUMBERS.fullmatch(text):
        return Meaning(arguments)
    said, options = split_options(tidy(text.lstrip("\ufeff")).replace("’", "'"))
    if said == "?":
        return Meaning(HELP)
    if request := re.fullmatch(_REQUEST, said):
        return meaning_of(" ".join([request[1].replace("?", "."), *options]).rstrip("."), game)
    if not options and (reworded := _reworded(said, game)) != said:
        return meaning_of(reworded, game)
    line = PromptLine(arguments, said, without_chatter(said, game), options)
    meaning = _as_it_stands(line, game)
    if not options and not line.is_command:
        meaning = _in_plainer_words(line, meaning, game) or meaning
    if _only_asks(line, game) and (
        meaning.likely or not meaning.arguments or would_save(meaning.arguments)
    ):
        meaning = _as_question(line, game) or meaning
    if meaning.arguments in _VOID_HANDS and game.hands and is_regretful(said, game):
        return offering(replace(amendment(game.hands[-1], meaning.arguments[1:]), is_whole=False))
    if meaning.is_talk:
        return _with_headline(meaning, line, game)
    return meaning


def _with_headline(meaning: Meaning, line: PromptLine, game: Game) -> Meaning:
    match meaning.arguments:
        case ["explain", number]:
            return replace(meaning, headline=why_it_scored(line.said, number, game))
        case ["dealer"]:
            return replace(meaning, headline=why_this_dealer(line.said, game))
        case ["settle"] if is_pool_open(game):
            return Meaning(["standings"], is_talk=True, reply=_POOL_IS_OPEN)
        case ["standings" | "settle", *_] if not meaning.headline:
            if stake_of(game) and re.search(_TELLS_OF_A_STAKE, line.said):
                return replace(meaning, headline=_SAME_STAKE)
            return replace(meaning, headline=headline(line.plain.rstrip("?"), game))
    return meaning


def _only_asks(line: PromptLine, game: Game) -> bool:
    """`is ace high or low` has no question mark, but agrees no house rule."""
    return bool(re.match(_ASKS_WHETHER, line.plain)) and questions.is_question(line.plain, game)


def _reworded(said: str, game: Game) -> str:
    """Without what only leads up to a change or a question, or excuses it."""
    if checked := re.fullmatch(_CHECK_THAT_HAND, said):
        return f"in {checked[1]} {checked[2].replace(' there,', ',')}"
    if re.match(_WOULD_LIKE_TO, said):
        return re.sub(_WOULD_LIKE_TO, "", said).rstrip("?")
    if re.search(_GOES_ON_TO_ASK, said):
        return re.sub(_GOES_ON_TO_ASK, ", ", said).rstrip("?")
    if (named := with_whole_names(said, game)) != said and not _is_about_a_name(said):
        return named
    return questions.after_a_remark(said, game) or without_excuse(said, game)


def _is_about_a_name(said: str) -> bool:
    """In `rename Mary Ann to Ann` and `Ann joins`, one word of a name may be a name itself."""
    return bool(re.search(_OF_A_NAME, said))


def _in_plainer_words(line: PromptLine, meaning: Meaning, game: Game) -> Meaning | None:
    """A second reading, with shorthand written out and small talk left out."""
    in_full = written_out(line.said, game)
    plainer = without_small_talk(in_full, game)
    if plainer == line.said.rstrip(",;.! -"):
        return None
    is_understood = meaning.sitters or not meaning.is_refused(game)
    if is_understood and meaning.arguments[:1] not in _WORTH_REREADING:
        return None
    if not plainer or re.fullmatch(f"(?i){REGRETS}", plainer):  # `Oops` alone would undo.
        return None
    plainly = meaning_of(plainer, game)
    if meaning.arguments[:1] == ["rename"] and plainly.arguments[:1] != ["rename"]:
        return None  # The new name may be the start of the old one.
    has_dropped_words = len(plainer.split()) < len(line.said.split())
    if has_dropped_words and needs_every_word(plainly.arguments):
        if in_full == line.said:
            return None
        return meaning_of(in_full, game)
    return plainly


def _as_it_stands(line: PromptLine, game: Game) -> Meaning:
    return (
        free_talk.as_end_and_settling(line, game)
        or free_talk.as_money_question(line, game)
        or _as_set_phrase(line, game)
        or _as_house_rule(line, game)
        or _after_lead_in(line, game)
        or _as_told_in_pronouns(line, game)
        or free_talk.as_free_talk(line, game)
        or _after_chatter(line, game)
        or _as_question(line, game)
        or _as_command(line)
        or _as_remark_and_look(line, game)
        or hand_or_nothing(line, game)
    )


def _as_set_phrase(line: PromptLine, game: Game) -> Meaning | None:
    talk = command_said(line.said, game) or command_said(line.plain, game)
    if reply := reply_to(line.said, game):
        return Meaning(talk or [], is_talk=True, reply=reply)
    if not talk:
        return None
    if talk == ["new"] and game.hands and not game.over and "game" not in line.plain.lower():
        question = "Leave this game as it stands, and start a new one?"
        return offering(Heard(talk, question, is_certain=False, is_whole=False))
    if talk == HELP:
        return Meaning(HELP)
    if talk[0] == line.arguments[0] and " ".join(talk) == line.said:
        return Meaning(line.arguments)  # A command typed out in full keeps its own quoting.
    return Meaning([*talk, *line.options], is_talk=True)


def _as_house_rule(line: PromptLine, game: Game) -> Meaning | None:
    settings = rules_agreed(line.plain, game.rules())
    if settings is None or line.is_command or gist_of(line.plain, game).people:
        return None
    if not settings:
        return Meaning([], reply="That is the rule already.")
    return Meaning(["agree", *settings], is_talk=True)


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
    if plain != line.plain and are_the_totals(gist_of(plain, game), game):
        return offering(Heard(["hand", plain], NEW_OR_TOTALS, is_certain=False, is_whole=False))
    regrets = is_regretful(line.said, game)
    regrets |= plain != line.plain and is_nearly_the_last_hand(plain, game)
    if not regrets and stands(line.said, game):
        return None
    text = " ".join([plain, *map(quoted, line.options)])
    meaning = meaning_of(text, game)
    if regrets and game.hands and meaning.is_hand and _gives_numbers(text, game):
        return offering(amendment(game.hands[-1], text.split()))
    return meaning


def _as_question(line: PromptLine, game: Game) -> Meaning | None:
    if line.is_command and line.arguments[0] not in ("check", "rules", "explain", "deadwood"):
        return None
    if line.options or "--help" in line.arguments or not questions.is_question(line.said, game):
        return None
    if _tells_a_hand_last(line.said, game):
        return None
    if offered := questions.offered_to_open(line.said, game):
        melds = verdicts.as_melds(offered, game)
        if verdict := verdicts.may_open(line.plain, melds, game):
            return Meaning(["check", melds], is_talk=True, headline=verdict)
    arguments = (
        questions.about_cards(line.said, game)
        or _look_asked_for(line.said, game)
        or intents.look_among(line.said, game)
        or how_much(line.said, game)
        or questions.about_a_rule(line.said, game)
    )
    match arguments:
        case ["check", cards]:
            verdict = verdicts.is_a_meld(line.said, cards, game)
            return Meaning(arguments, is_talk=True, headline=verdict)
        case ["deadwood", cards] if worth := verdicts.worth_of(line.said, cards, game):
            return Meaning([], reply=worth)
        case ["deadwood", cards]:
            return Meaning(
                arguments, is_talk=True, headline=verdicts.may_call(line.said, cards, game)
            )
    if arguments:
        return Meaning(arguments, is_talk=True)
    return advising(guide.way_forward(line.said, game, is_question=True))


def _look_asked_for(question: str, game: Game) -> list[str] | None:
    """A hand or the sheet is asked for in so many words, so beats any other reading."""
    wanted = look_wanted(question, game)
    if _tells_a_hand_first(question, game):
        return None
    if wanted and wanted[0] in ("explain", "sheet"):
        return wanted
    return look_asked(question, game) or wanted


def _tells_a_hand_first(question: str, game: Game) -> bool:
    """To answer only the question would lose the hand."""
    told, _, _ = re.sub(r"[.;!] ", ", ", question).rpartition(", ")
    is_a_hand = stands(told, game) or speakers.needs_speaker(told, game)
    return bool(re.search(r"\d", told)) and is_a_hand


def _tells_a_hand_last(line: str, game: Game) -> bool:
    told = line.partition("? ")[2]
    return bool(told) and (stands(told, game) or speakers.needs_speaker(told, game))


def _as_remark_and_look(line: PromptLine, game: Game) -> Meaning | None:
    """`Jo doesn't believe me, read out all the hands`."""
    if _tells_a_hand_first(line.plain, game):
        return None
    if look := look_wanted(line.plain, game):
        return Meaning(look, is_talk=True)
    if re.search(_ASKS_TO_SEE, line.plain) and (look := intents.look_among(line.plain, game)):
        return Meaning(look, is_talk=True)
    return None


def _as_command(line: PromptLine) -> Meaning | None:
    arguments = line.arguments
    if arguments[0] == "join" and "and" in arguments:
        lead = "That looks like two people. One at a time, try"
        return advising(suggest(lead, f"{arguments[1]} joins"))
    if arguments[0] == "join" and not NOBODY.isdisjoint(arguments[1:]) and not line.options:
        return Meaning([], "Give just the name, as in: Fred joins")
    if re.match(r"(?i)end (?:the|this|it) ", line.said):
        return advising(suggest("To end the game here, try", "end"))
    if re.fullmatch(r"(?i)undo (?:that|it)[,.!] \D+", line.said):
        return advising(suggest("To take back the last entry, try", "undo"))
    if arguments[0] in _EVERYDAY_VERBS and len(arguments) > _LONGEST_ORDER and not line.options:
        lead = f"That starts like the command `{arguments[0]}`, but says more. For its use, try"
        return Meaning([], f"{lead}: help {arguments[0]}")
    if re.match(r"(?i)hand \d+ [^\W\d]", line.said):
        return advising(suggest("To correct that hand, try", f"fix {line.said}"), arguments)
    says_hand = command_name(line.said.partition(" ")[0]) == "hand"
    if line.is_command or says_hand or "--help" in arguments:
        return Meaning(arguments)
    return None


def _gives_numbers(line: str, game: Game) -> bool:
    """Whether it is a whole hand, or some of the numbers for one."""
    refusal = refusal_of(line, game)
    return refusal is None or (isinstance(refusal, Missing) and bool(re.search(r"\d", line)))
