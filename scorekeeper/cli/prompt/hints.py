"""Help while typing: what Tab completes, and what the line so far would score."""

from collections.abc import Sequence

from scorekeeper.cli.completion import key_names, rule_names
from scorekeeper.cli.main import COMMANDS
from scorekeeper.cli.prompt.bare_numbers import both_ways, scores_of
from scorekeeper.cli.prompt.sitters import with_sitters
from scorekeeper.cli.talk.gist import hand_called
from scorekeeper.cli.talk.meaning import meaning_of
from scorekeeper.cli.talk.speakers import who_speaks
from scorekeeper.cli.talk.trying import tried
from scorekeeper.entry.vocabulary import vocabulary_of
from scorekeeper.errors import RummyError
from scorekeeper.ledger import store
from scorekeeper.rules.unit import NO_STAKE
from scorekeeper.scoring.game import Game
from scorekeeper.scoring.permits import verify_can_deal

_FOR_FUN = f"game.unit={NO_STAKE}"
_DOES = {
    "standings": "Shows the scores.",
    "sheet": "Shows the score sheet.",
    "board": "Serves the score as a live page.",
    "dealer": "Says who deals.",
    "settle": "Says who pays whom.",
    "undo": "Takes back the last entry.",
    "redo": "Puts back what was undone.",
    "end": "Ends the game.",
    "new": "Starts the same game again.",
}


def completions(before: str, game: Game | None) -> list[str]:
    """The words that could follow the whole words already typed."""
    words = before.lower().split()
    follows_rules_command = len(words) == 2 and words[0] == "rules"
    if follows_rules_command or words[-1:] in (["new"], ["-r"], ["--rules"], ["--from"]):
        return rule_names()
    if words[-1:] == ["--set"] or words[:1] == ["agree"] or words[:2] == ["rules", "set"]:
        return [f"{key}=" for key in key_names()]
    if words == ["rules"]:
        return ["list", "show", "new", "set", "unset", "edit", "check", "diff", "schema"]
    if words[-1:] in (["resume"], ["settle"], ["--game"]):
        return [path.stem for path in store.saved_games().values()]
    commands = []
    if not words:
        commands = [name for name in (*COMMANDS, "help", "quit") if name != "play"]
    if game is None:
        return commands
    vocabulary = vocabulary_of(game.rules())
    if words:
        return [*game.seats, *vocabulary.after_a_name, *vocabulary.anywhere]
    return [*game.seats, *commands, *vocabulary.anywhere]


def preview(line: str, game: Game | None, sitters: Sequence[str] = ()) -> str:
    if game is None or (game.over and not line.strip()):
        return "`new` starts a game, `settle` says who pays, `help` lists the rest."
    if not line.strip():
        playing = [side for side in game.dealt_in if side not in sitters]
        return f"Type the hand for {', '.join(playing)}, or just press Enter."
    meaning = meaning_of(line, game)
    if meaning.sitters:
        return f"Deals the next hand without {', '.join(meaning.sitters)}."
    if meaning.needs_speaker:
        return f"Asks first: {who_speaks(game)}?"
    if meaning.reply:
        return meaning.reply
    if meaning.likely:
        return f"Asks first: {meaning.likely.question}"
    if meaning.is_talk:
        return _what_it_does(meaning.arguments)
    if not meaning.is_hand or meaning.has_options:
        return ""
    text = with_sitters(meaning.hand_text, sitters, game)
    hand = tried(text, game)
    try:
        verify_can_deal(game)
    except RummyError as refusal:
        hand = refusal
    if isinstance(hand, RummyError):
        starts_command = any(name.startswith(line.strip().lower()) for name in COMMANDS)
        # Half a line of table talk is no faulty hand.
        if starts_command or meaning.advice:
            return ""
        return hand.reason
    if both := both_ways(text, game):
        return f"As counts: {both.as_counts}. As points: {both.as_points}."
    return scores_of(hand, game) or "A void hand."


def _what_it_does(arguments: list[str]) -> str:
    match arguments:
        case ["dealer", player]:
            return f"Passes the deal to {player}."
        case ["join", player]:
            return f"Seats {player}."
        case ["leave", player]:
            return f"{player} leaves the game."
        case ["rename", old, "to", new, "--takes-over"]:
            return f"{new} takes over from {old}."
        case ["buy-in", player]:
            return f"{player} buys in."
        case ["amend", number, "--delete"]:
            return f"Deletes {hand_called(number)}."
        case ["amend", number, *entry]:
            return f"Corrects {hand_called(number)}: {' '.join(entry)}"
        case ["adjust", player, points, *_]:
            return f"Adjusts {player}'s score by {int(points):+}."
        case ["hand", "stock-out" | "misdeal"]:
            return "A void hand."
        case ["board", "--share"]:
            return "Opens the board to phones on this network."
        case ["rules", "show", *_]:
            return "Looks it up in the rules."
        case ["check" | "deadwood", *_]:
            return f"Asks the referee: {' '.join(arguments)}"
        case ["agree", setting] if setting.startswith("game.target="):
            return f"Plays to {setting.partition('=')[2]}, from the next hand."
        case ["agree", setting] if setting.startswith("game.unit=") and setting != _FOR_FUN:
            return f"Makes a point or unit worth {setting.partition('=')[2]}, from the first hand."
        case [command] if command in _DOES:
            return _DOES[command]
    return f"The same as: {' '.join(arguments)}"
