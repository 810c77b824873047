"""Questions about this game that one sentence answers. Pure."""

import re
from collections import Counter

from scorekeeper.cli.talk import key_words, phrases, question_words
from scorekeeper.cli.talk.gist import Gist, gist_of, question_in, sides_named, without_chatter
from scorekeeper.cli.talk.set_phrases import prices_a_point_in_vain
from scorekeeper.cli.talk.speakers import introduced
from scorekeeper.entry.english import CALL_VERBS
from scorekeeper.entry.vocabulary import vocabulary_of
from scorekeeper.referee.calls import count_limit
from scorekeeper.rules.describe import as_noun, as_verb
from scorekeeper.scoring.game import Game
from scorekeeper.scoring.settlement import stake_of

_SAVED = "Everything is saved. `quit` leaves, and `rummy play` picks the game up again."
_FIRST_MELD = r"(?i)(?:(?<=down )|(?<=meld ))the first time"  # That is not the first hand.
_WE_PAUSE = r"^(?:we|were|lets?)(?: \w+){0,3} (?:pause|pausing|a (?:\w+ )?break)|^back in # [^#]*$"


def reply_to(line: str, game: Game) -> str:
    """Empty if it is no such question."""
    asked = question_in(without_chatter(line, game))
    gist = gist_of(re.sub(_FIRST_MELD, "first", asked), game)
    if re.search(phrases.KEEPS_THE_GAME, line.lower()) and not gist.numbers:
        return _SAVED
    if _is_a_pause(line, gist):
        return _SAVED
    if game.over and not stake_of(game) and key_words.ENDS.is_all_of(gist):
        return "Everything is saved. `quit` leaves."
    if (game.over or not game.rules().has_pool) and gist.says(key_words.HAS_PAID):
        return "Good. Paying up is not written down, so there is nothing to add."
    if prices_a_point_in_vain(line, game):
        return "This game is for a sum a game. To play by the point, start a new one."
    if person := introduced(gist):
        return f"Hello, {person}."
    if len(gist.numbers) < 3 and question_words.NEEDS_TO_OPEN.is_all_of(gist):
        return to_open(gist, game)
    if (
        gist.says("needs?")
        and gist.says("(?:past|over) #")
        and question_words.TO_OPEN.is_all_of(gist)
    ):
        return to_open(gist, game)
    if gist.says("^why .*needs? #") and game.rules().opening.value:
        return f"It goes by the score. {to_open(gist, game)}"
    if gist.says(question_words.WHOSE_STAKE) and game.rules().partners.per_side > 1:
        return "The stake is for the side. Partners share what it wins or loses."
    if len(gist.numbers) == 1:
        return _may_call(gist, game)
    if gist.numbers or gist.hands not in ([], ["last"]):
        return ""
    if question_words.HANDS_WON.is_all_of(gist) and game.hands:
        return _hands_won(game)
    if question_words.BEST_HAND.is_all_of(gist) and game.hands:
        return _best_hands(gist, game)
    if question_words.WHO_WON.is_all_of(gist) and not game.over:
        return "Nobody has won the game yet."
    if gist.says(question_words.WHO_STARTS) and not (game.over or gist.says("after|rules?|if")):
        return _first_to_play(game)
    if question_words.WHO_DEALT.is_all_of(gist):
        return _last_dealer(game)
    if question_words.TO_OPEN.is_all_of(gist) and (
        gist.people or gist.says("needs?|requires?|must|minimum|each|weve")
    ):
        return to_open(gist, game)
    if key_words.STAYS_OUT.is_all_of(gist) and game.side_of[gist.people[0]] not in game.playing:
        return f"{game.side_of[gist.people[0]]} stays out."
    return _bonus(gist, game)


def _is_a_pause(line: str, gist: Gist) -> bool:
    if gist.says("whos?|whats?|whose") or not re.search(phrases.PAUSES, line.lower()):
        return False
    is_of_the_game = gist.people or re.search(r"\d(?!\d* ?min)|(?<!saved)\?", line)
    return gist.says(_WE_PAUSE) or not is_of_the_game


def _may_call(gist: Gist, game: Game) -> str:
    """`can I knock with 11?` The rule sheet answers where the count does not settle it."""
    rules = game.rules()
    asked = re.fullmatch(
        f"{question_words.MAY_CALL}(?: points| left| {rules.count_name})?", gist.text
    ) or re.fullmatch(question_words.HAS_AND_MAY_CALL, gist.text)
    if asked and (verdict := may_call_with(gist.numbers[0], asked[1], game)):
        return verdict
    is_of_a_count = gist.says(question_words.OF_A_COUNT) and not gist.says("cards?|when|upcard")
    is_of_a_count &= not any(
        map(vocabulary_of(rules).cards.knows, set(gist.text.split()) - {"a", "to"})
    )
    call = call_asked_about(gist.text.split(), game)
    if is_of_a_count and gist.says(question_words.WHETHER_ALLOWED) and call:
        return may_call_with(gist.numbers[0], call, game)
    return ""


def call_asked_about(words: list[str], game: Game) -> str:
    """The last of these words that makes a call, if any does."""
    vocabulary = vocabulary_of(game.rules())
    calls = [word for word in words if word in CALL_VERBS or vocabulary.call(word)]
    return calls[-1] if calls else ""


def may_call_with(count: int, said: str, game: Game) -> str:
    """`said` is the call in the players' words. Empty if the count does not settle it."""
    rules = game.rules()
    if count < 0 or rules.scoring.melds:
        return ""
    word = vocabulary_of(rules).call(said.removeprefix("go ").replace(" ", "-"))
    if said in CALL_VERBS or said.removeprefix("call ") == rules.plain_call:
        word = rules.plain_call
    if not word:
        return ""
    call = rules.all_calls[word]
    if not call.ends_hand or count in call.dealt_counts:
        return ""
    if any(game.rules(side).all_calls.get(word) != call for side in game.playing):
        return ""
    limit, key = count_limit(word, rules, upcard=None)
    verb = as_verb(word, rules)
    if limit == 0 and count > 0:
        return f"No. To {verb}, every card must be melded ({key})."
    if limit is not None and count > limit:
        return f"No. You can {verb} with {limit} or less ({key})."
    if rules.upcard.sets_limit and word == rules.plain_call and count > 0:
        return f"Only if the first upcard is worth {count} or more (upcard.sets_limit)."
    if call.asks_for_melds or call.value or call.cards or not limit:
        return ""
    return f"Yes. You can {verb} with {limit} or less ({key})."


def _hands_won(game: Game) -> str:
    won = Counter(side for row in game.hands if row.result for side in row.result.winners)
    each = ", ".join(f"{side} {won[side]}" for side in game.sides)
    return f"Hands won, of {len(game.hands)} played: {each}."


def _best_hands(gist: Gist, game: Game) -> str:
    """Or the worst, or the biggest, whichever way the score runs."""
    word = re.findall(question_words.BEST_HAND.keys, gist.text)[0].split()[0]
    favour = game.rules().favour
    sign = {"best": favour, "worst": -favour, "lowest": -1}.get(word, 1)
    each = []
    for side in sides_named(gist, game) or game.sides:
        scores = {row.number: row.points[side] for row in game.hands if side in row.points}
        if scores:
            number = max(scores, key=lambda hand: scores[hand] * sign)
            each.append(f"{side} {scores[number]}, in hand {number}")
    return f"{word.capitalize()} so far: {'; '.join(each)}."


def _last_dealer(game: Game) -> str:
    if not game.hands:
        return f"Nobody has dealt yet. {game.dealer} is first."
    last = game.hands[-1]
    return f"{game.in_seat_of(last.dealer, last)} dealt hand {last.number}. {game.dealer} is next."


def _first_to_play(game: Game) -> str:
    """The rules do not say who starts, so this gives the seat that most tables go by."""
    following = game.next_after(game.dealer)
    return f"{game.dealer} deals, and {following} is next after the dealer."


def to_open(gist: Gist, game: Game) -> str:
    sentences = []
    for side in sides_named(gist, game) or game.playing:
        if least := game.rules(side).opening.value:
            score = game.score(side)
            sentences.append(
                f"On {score}, the first meld for {side} must be worth {least} or more."
            )
    return " ".join(sentences)


def _bonus(gist: Gist, game: Game) -> str:
    if not gist.says(question_words.BONUS.keys):
        return ""
    rules = game.rules()
    name = vocabulary_of(rules).call("-".join(question_words.BONUS.strange_in(gist.text)))
    if not name or not rules.all_calls[name].bonus:
        return ""
    return f"The bonus for {as_noun(name)} is {rules.all_calls[name].bonus}."
