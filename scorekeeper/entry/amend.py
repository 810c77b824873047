"""Correcting a hand: the clauses given replace the old ones, and the rest are kept."""

from msgspec.structs import replace

from scorekeeper.entry.clauses import Clause, Typed, readings
from scorekeeper.entry.hand import referee_hand
from scorekeeper.scoring.entries import Hand, Line
from scorekeeper.scoring.game import Game
from scorekeeper.scoring.seating import members


def players_of(hand: Hand, game: Game) -> list[str]:
    return [line.name for line in hand.players] or game.playing


def amended(old: Hand, text: str, game: Game, allowed: str) -> Hand:
    """`game` stands just before the hand."""
    playing, calls = players_of(old, game), game.rules().all_calls
    caller = next((line.name for line in old.players if _ends_hand(line.call, game)), None)

    def complete(new: Typed) -> Typed:
        named = {person for clause in new.clauses for person in clause.people}
        ends = any(calls[call].cost is None for clause in new.clauses for call in clause.calls)
        forget_caller = ends or bool(new.ending) or old.unnamed
        kept = [
            _without_call(clause, old) if forget_caller and line.name == caller else clause
            for line in old.players
            for clause in _clauses_of(line, game, playing)
            if not named.intersection(clause.people)
        ]
        facts = {"wild": old.wild, "upcard": old.upcard, "dealer": old.dealer}
        # Counts for a misdeal mean that it was played after all.
        over = ends or (old.ending and new.clauses and not old.players)
        return Typed(
            new.clauses + kept,
            {name: value for name, value in facts.items() if value} | new.facts,
            new.ending or ("" if over else old.ending),
        )

    # The table allowed one call at one count. It has not allowed a different one.
    touched = {clause.side for clause in readings(text, game, playing)[0].clauses}
    allowed = allowed or ("" if caller in touched else old.allowed)
    return referee_hand(text, game, allowed, playing, complete)


def _without_call(clause: Clause, old: Hand) -> Clause:
    """A count of 0 went with the call, so what they really held has to be asked."""
    words = [word for word in clause.words if word != "held=0" or old.unnamed]
    return replace(clause, calls=[], words=words)


def _ends_hand(word: str, game: Game) -> bool:
    call = game.rules().all_calls.get(word)
    return call is not None and call.cost is None


def _clauses_of(line: Line, game: Game, playing: list[str]) -> list[Clause]:
    calls = [line.call] if line.call in game.rules().all_calls else []
    if line.typed:
        first, *others = readings(line.typed, game, playing)[0].clauses
        said = any(clause.calls for clause in (first, *others))
        return [first if said else replace(first, calls=calls), *others]
    parts = {"held": line.count, **line.tally}
    if game.rules().scoring.melds and line.score is None:
        parts["melded"] = line.melded
    words = [f"{key}={number}" for key, number in parts.items() if number is not None]
    return [Clause(line.name, tuple(members(line.name)), calls, words, line.score)]
