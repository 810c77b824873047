"""Reading a line again, with names for its pronouns, once the speaker is known. Pure."""

from msgspec import Struct

from scorekeeper.cli.prompt.offers import is_taken_unasked, offer_for
from scorekeeper.cli.talk import speakers
from scorekeeper.cli.talk.excuses import without_excuse
from scorekeeper.cli.talk.line import Meaning
from scorekeeper.cli.talk.meaning import meaning_of
from scorekeeper.cli.talk.shorthand import written_out
from scorekeeper.cli.talk.small_talk import needs_every_word, without_small_talk
from scorekeeper.cli.talk.trying import refusal_of
from scorekeeper.errors import Ambiguous, Missing
from scorekeeper.scoring.game import Game


class Reading(Struct, frozen=True):
    line: str
    meaning: Meaning


def second_look(line: str, meaning: Meaning, speaker: str, game: Game) -> Reading:
    """`speaker` is the side that "I" and "we" are, or empty if that is not known."""
    as_typed = Reading(line, meaning)
    text = _with_names(line, speaker, game)
    if text is None:
        return as_typed
    named = Reading(text, meaning_of(text, game))
    has_small_talk = len(without_small_talk(line, game).split()) < len(line.split())
    if has_small_talk and needs_every_word(named.meaning.arguments):
        return as_typed
    if _is_better(named, as_typed, game):
        return named
    return as_typed


def line_as_taken(line: str, speaker: str, game: Game) -> str:
    """For each keystroke, so a line with nobody to name is not read at all."""
    if _with_names(line, speaker, game) is None:
        return line
    return second_look(line, meaning_of(line, game), speaker, game).line


def _with_names(line: str, speaker: str, game: Game) -> str | None:
    speaker, said = speakers.quoted(line, game) or (speaker, line)
    if speaker not in game.seated:
        return None
    said = without_excuse(written_out(said, game), game)
    said = without_small_talk(said, game) or said
    named = speakers.with_subject(speaker, speakers.as_said_by(speaker, said, game), game)
    if named == said:
        return None
    return written_out(named, game)


def _is_better(named: Reading, as_typed: Reading, game: Game) -> bool:
    new, old = named.meaning, as_typed.meaning
    if old.needs_speaker:
        return True
    is_in_doubt = old.is_hand and isinstance(refusal_of(old.hand_text, game), Ambiguous)
    if is_in_doubt and new.is_hand and not _is_understood(new, game):
        return True  # Its own fault says more than asking who "we" are.
    if old.is_hand and new.is_hand and not new.advice:
        is_anothers = speakers.quoted(as_typed.line, game) and _is_understood(new, game)
        is_of_partners = game.rules().partners.per_side > 1 and _gives_each_side(new, game)
        return bool(is_anothers) or is_of_partners or not _is_understood(old, game)
    if _is_understood(old, game):
        if old.arguments[:1] == ["amend"]:  # `I had 23, not 33`, even if another had the 33.
            has_figures = any(map(str.isdigit, as_typed.line))
            return new.arguments[:1] == ["amend"] or (has_figures and new.likely is not None)
        # In a question about a rule, "I" and "you" are anyone.
        return bool(new.headline) and not old.reply
    is_said = new.is_talk or new.is_hand or bool(new.sitters)
    if is_said and _is_understood(new, game):
        return not (old.likely and new.arguments[:1] == ["rules"])
    new_offer, offer = offer_for(named.line, new, game), offer_for(as_typed.line, old, game)
    if new_offer is None or offer is None:
        return new_offer is not None
    if offer.command in ("amend", "hand"):  # These are about whoever "I" is.
        return is_taken_unasked(new_offer, game) or not is_taken_unasked(offer, game)
    return False


def _gives_each_side(hand: Meaning, game: Game) -> bool:
    """Or would, once it had asked for what is missing."""
    return isinstance(refusal_of(hand.hand_text, game), Missing | None)


def _is_understood(meaning: Meaning, game: Game) -> bool:
    if meaning.sitters or (meaning.is_hand and meaning.has_options):
        return True
    return not meaning.is_refused(game)
