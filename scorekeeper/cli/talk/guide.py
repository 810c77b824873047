"""Showing the way: `help` at the prompt, and what to say to a line that is not understood."""

import re
from collections.abc import Iterator

from msgspec import Struct

from scorekeeper.cli.talk import examples, phrases
from scorekeeper.cli.talk.gist import clauses_of, gist_of, whole, words_of_names
from scorekeeper.cli.talk.key_words import LEAVING
from scorekeeper.errors import RummyError
from scorekeeper.reports.document import Block, Heading, Text
from scorekeeper.rules.unit import MONEY, in_figures
from scorekeeper.scoring.entries import Join
from scorekeeper.scoring.game import Game
from scorekeeper.scoring.permits import verify_event
from scorekeeper.wording import did_you_mean, listing

RULE_QUESTION = "how do we score?"

_END = "the end of the game (`quit` only leaves it)"
_CORRECTION = "a correction"
_SPLIT = "sharing the pool"
# In words. A longer line is a sentence, and no mistyped command.
_LONGEST_SLIP = 3


class Advice(Struct, frozen=True):
    text: str
    # The one line that it says to try, which a terminal may offer to run.
    suggestion: str = ""


def suggest(lead: str, line: str) -> Advice:
    return Advice(f"{lead}: {line}", line)


class _Subject(Struct, frozen=True):
    """Something that a line may be about."""

    # A pattern for the words that tell of it.
    words: str
    # As it follows "That looks like".
    name: str
    # A line that would work. None if the game has no room for such a thing now.
    example: str | None


def can_deal(game: Game) -> bool:
    return not game.over and len(game.playing) > 1


def help_page(game: Game) -> list[Block]:
    """It fits 80 by 24, with the prompt under it."""
    blocks = [*_how_to_type_a_hand(game), Heading("Or say")]
    last = examples.people(game)[-1]
    lines = [
        ["score", "who deals", "who pays", "sheet", "board"],
        _ways_to_put_right(game),
    ]
    if not game.over:
        lines.append([f"{last} deals", _coming(game) or "", f"{last} leaves"])
        lines.append(["stake 10p", f"play to {_further_target(game)}", "end"])
    lines.append([f"is {examples.cards(game)} a meld?", RULE_QUESTION])
    blocks += [Text(" | ".join(filter(None, line)), indent=2) for line in lines]
    blocks.append(Text("`commands` lists every command, and `help amend` explains one."))
    blocks.append(Text("`quit` leaves. Everything is saved as you go."))
    return blocks


def _ways_to_put_right(game: Game) -> list[str]:
    if not game.hands:
        return ["oops"]
    return ["oops", examples.correction(game) or "", "delete last hand"]


def _how_to_type_a_hand(game: Game) -> Iterator[Block]:
    if not can_deal(game):
        yield Text(_what_next(game))
        return
    yield Heading(f"Type a hand of {game.ruleset.title}")
    rules = game.rules()
    numbers = rules.count_name
    if rules.game.numbers == "points" or (rules.scoring.melds and rules.scoring.method == "deduct"):
        numbers = "score"
    seats = ", ".join(game.dealt_in)
    ways = {
        f"Everyone's {numbers}, in seat order ({seats}):": examples.in_seat_order(game),
        "As you would say it:": examples.as_said(game),
        "As points already worked out:": examples.as_points(game),
    }
    for way, example in ways.items():
        if example:
            yield Text(way, "quiet")
            yield Text(example, indent=2)
    yield Text("Enter alone asks player by player.", "quiet")


def _what_next(game: Game) -> str:
    if game.over:
        return "This game is over. To start another, type: same again"
    return f"Only {listing(game.playing)} is still in. To finish, type: end"


def _further_target(game: Game) -> int:
    highest = max(game.rules().game.target or 100, *map(game.score, game.sides))
    return highest + 50


def _coming(game: Game) -> str | None:
    """A way in that is open to someone now."""
    if game.may_buy_in:
        return f"{game.may_buy_in[0]} buys in"
    name = examples.latecomer(game)
    try:
        verify_event(Join(name), game)
    except RummyError:
        return None
    return f"{name} joins"


def way_forward(line: str, game: Game, is_question: bool) -> Advice:
    """What the line looked like, and one line of that kind that would work. It ends the message."""
    if line.lower() in (*phrases.YES, *phrases.NO):
        return Advice(f"That looks like an answer, but nothing was asked. {hand_example(game)}")
    if resemblance := resembles(line, game):
        return resemblance
    if is_question:
        return Advice(
            "That looks like a question, but not one about the score, a rule or some cards. "
            f"Try: is {examples.cards(game)} a meld?"
        )
    if close := did_you_mean(line, ("score", "who deals", "who pays", "oops"), closeness=0.8):
        return Advice(f"That looks like a slip of the fingers.{close}")
    if len(line.split()) > _LONGEST_SLIP and not re.search(r"\d", line):
        return Advice(f"That looks like a remark, so nothing is written down. {hand_example(game)}")
    unknown = f"'{line[:60]}' does not look like a hand, a question or a command."
    return Advice(f"{unknown} {hand_example(game)}")


def as_a_hand(numbers: int, game: Game) -> str:
    """`numbers` is how many the line had, which tells whether it gave totals or parts."""
    if game.over:  # The refusal says so itself.
        return "To correct the last hand, start the line with: fix last hand"
    if not can_deal(game):
        return _what_next(game)
    totals = examples.as_totals(game) if numbers == len(game.dealt_in) else None
    return f"That looks like a hand. Try: {totals or examples.hand(game)}"


def hand_example(game: Game) -> str:
    if not can_deal(game):
        return _what_next(game)
    return f"For a hand, try: {examples.hand(game)}"


def resembles(line: str, game: Game) -> Advice | None:
    """The way forward, if some word in the line tells what it was about. No clause is dropped."""
    if re.search(r"(?i)\b(?:neither|not|won't|nobody)\b.*\b(?:buy|join|leav)", line):
        return None  # The example would do the opposite.
    line = in_figures(line)
    subjects = list(_subjects(line, game))
    names = words_of_names(game)
    found: dict[str, str | None] = {}
    for clause in clauses_of(line.lower().replace(" and ", ", ")):
        words = " ".join(word for word in re.findall(r"[\w£$€₹]+", clause) if word not in names)
        for subject in subjects:
            if re.search(whole(subject.words), words):
                found[subject.name] = subject.example
                break
    if _SPLIT in found:  # That ends the game too, whereas `end` would give one player the pool.
        found.pop(_END, None)
    if not found:
        return None
    lines = []
    for name, example in found.items():
        if example is None:
            lead = f"That looks like {name}, which this game has no room for now. Try"
            return suggest(lead, "score")
        lines.append(example)
    lead = f"That looks like {listing(list(found))}. Try"
    if list(found) == [_CORRECTION]:
        return Advice(f"That looks like {_CORRECTION}. With the right number, try: {lines[0]}")
    if len(lines) == 1:
        return suggest(lead, lines[0])
    return Advice(f"{lead}: {'; then: '.join(lines)}")


def _about_whom(line: str, game: Game) -> str:
    """The player that an example should name: the one in the line, if there is one."""
    for person in gist_of(line, game).people:
        if game.side_of[person] in game.playing:
            return person
    return examples.people(game)[-1]


def _subjects(line: str, game: Game) -> Iterator[_Subject]:
    """The first that fits a clause is taken. An example has the line's own figures if it can."""
    player, numbers = _about_whom(line, game), re.findall(r"\b\d{1,9}\b", line)
    money = re.search(f"(?i){MONEY}", line)
    stake, target = "10p", str(_further_target(game))
    if money and not re.search(r"\b(?:each|game|hundred|thousand|100)\b", line):
        stake = money[0]
    if len(numbers) == 1:
        target = numbers[0]
    yield _Subject("adjustment", "taking back the last entry", "undo")
    if game.hands:
        correction = examples.correction(game, gist_of(line, game).people) or "delete last hand"
        yield _Subject(
            "undo|delete|remove|erase|cancel|scratch|scrap",
            "taking a hand back",
            "delete last hand",
        )
        yield _Subject(
            "fix|correct|change|edit|wrong|mistake|meant|oops|forgot|actually|miscounted",
            _CORRECTION,
            correction,
        )
    settling = "who pays"
    if game.rules().has_pool and not game.over:
        settling = "score"  # A live pool cannot be settled.
        yield _Subject(r"split\w*|shar\w+|divid\w+|chop", _SPLIT, "split the pot")
    yield _Subject(r"owes?|pay|paying|money", "settling up", settling)
    yield _Subject("rules", "a question about the rules", "what are the rules?")
    yield _Subject("start|restart|rematch", "a new game", "same again")
    yield _Subject(r"stakes?|bet|penny|pence|cents?|\d+p|[£$€₹]\d+", "a stake", f"stake {stake}")
    if game.over:
        return
    yield _Subject(
        "penalty|penali[sz]ed?|dock|deduct|subtract", "an adjustment", f"adjust {player} 10"
    )
    yield _Subject("target|until|limit", "a new target", f"play to {target}")
    yield _Subject(r"(re)?join\w*|buys?|buying|arriv\w+|seat", "someone coming in", _coming(game))
    if can_deal(game):
        yield _Subject(f"{LEAVING}|quits|home", "someone leaving", f"{player} leaves")
    yield _Subject(
        r"deal|deals|dealt(?! in)|dealer|dealing", "a change of dealer", f"{player} deals"
    )
    yield _Subject(r"done|stop|finish|enough", _END, "end")
