"""Lines that would work in this game as it stands, with its own players. Pure."""

from collections.abc import Iterable, Iterator, Sequence

from scorekeeper.cli.talk.trying import stands
from scorekeeper.entry.vocabulary import vocabulary_of
from scorekeeper.rules.deck import deck_of
from scorekeeper.scoring.game import Game
from scorekeeper.scoring.seating import matching, members

_LATECOMERS = ("Fred", "Gwen", "Hugo", "Ines", "Jude", "Kit", "Lou", "Mo", "Ned", "Oz", "Pia")


def people(game: Game) -> list[str]:
    """One name for each side that is playing."""
    return [members(side)[0] for side in game.dealt_in]


def in_seat_order(game: Game) -> str | None:
    return _first_that_stands(_numbers(game), game)


def as_said(game: Game) -> str | None:
    return _first_that_stands(_sentences(game), game)


def as_points(game: Game) -> str | None:
    first, *others = people(game)
    lines = [f"{first} scores 20"]
    tables = [(120, 40), (20 * len(others), -20)]
    if game.rules().low_wins:
        tables.insert(0, (0, 20))
    for won, lost in tables:
        losers = (f"{name} scores {lost}" for name in others)
        lines.append(", ".join([f"{first} scores {won}", *losers]))
    return _first_that_stands(lines, game)


def as_totals(game: Game) -> str | None:
    """None unless a lone number is a side's finished score."""
    scoring = game.rules().scoring
    if not (scoring.melds and scoring.method == "deduct"):
        return None
    totals = (f"{name} {120 - 40 * (seat % 3)}" for seat, name in enumerate(people(game)))
    return _first_that_stands([", ".join(totals)], game)


def hand(game: Game) -> str:
    return as_said(game) or in_seat_order(game) or as_points(game) or "misdeal"


def sitting_out(game: Game) -> str | None:
    *playing, away = people(game)
    if len(playing) < 2:
        return None
    lines = (f"{line}, {away} sits out" for line in _sentences(game, playing))
    return _first_that_stands(lines, game)


def correction(game: Game, people: Sequence[str] = ()) -> str | None:
    """It gives a player what they have now, since any other number might not stand."""
    for row in reversed(game.hands):
        named = [line for line in row.hand.players if {*members(line.name)} & {*people}]
        for line in (*named, *reversed(row.hand.players)):
            fix = f"fix hand {row.number} {members(line.name)[0]}"
            if line.score is not None:
                return f"{fix} {line.score}"
            if line.count is not None and not line.call:
                if row.rules.scoring.melds:
                    return f"{fix} held {line.count}"
                return f"{fix} {line.count}"
    return None


def latecomer(game: Game) -> str:
    """A name for the next side to join."""
    free = [name for name in _LATECOMERS if not matching(name, game.seats)]
    return "+".join(free[: game.rules().partners.per_side])


def cards(game: Game) -> str:
    """Three in a row, of one suit; or three of a rank, in a game without runs."""
    pack = deck_of(game.rules()).pack
    if not any(kind and kind.shape == "run" for kind in game.rules().kinds.values()):
        return " ".join(pack.style.card(pack.ranks[-1], suit).code for suit in pack.suits[:3])
    return " ".join(pack.style.card(rank, pack.suits[-1]).code for rank in pack.ranks[3:6])


def _numbers(game: Game) -> Iterator[str]:
    others = range(len(game.dealt_in) - 1)
    counts = [20 + 10 * (seat % 4) for seat in others]
    tables = [[5, *counts], [0, *counts], [20] + [0] * len(counts)]
    tables.append([sum(counts), *(-count for count in counts)])
    if game.rules().scoring.melds:
        tables.insert(0, [120, *counts])
    for numbers in tables:
        yield " ".join(map(str, numbers))


def _sentences(game: Game, playing: list[str] | None = None) -> Iterator[str]:
    rules = game.rules()
    first, *others = playing or people(game)
    call = f"{first} {rules.all_calls[rules.plain_call].said or 'goes out'}"
    if rules.scoring.melds:
        for tally in ("", *(f"1 {name} " for name in vocabulary_of(rules).tallies)):
            for held in (" held 15", ""):
                losers = (f"{name} melded 30{held}" for name in others)
                yield ", ".join([f"{call} {tally}melded 90", *losers])
    counts = [f"{name} has {20 + 10 * (seat % 4)}" for seat, name in enumerate(others)]
    if rules.scoring.method == "none":
        yield call
    yield ", ".join([f"{call} with 5", *counts])
    yield ", ".join([call, *counts])


def _first_that_stands(lines: Iterable[str], game: Game) -> str | None:
    pack = deck_of(game.rules()).pack
    upcard = pack.style.card(pack.ranks[-1], pack.suits[0]).code
    for line in lines:
        for text in (line, f"{line} upcard={upcard}"):
            if stands(text, game):
                return text
    return None
