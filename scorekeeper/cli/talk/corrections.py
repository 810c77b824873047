"""The amendment that a spoken correction comes to, given the hand as it was recorded. Pure."""

import re
from contextlib import suppress

from scorekeeper.cli.talk import key_words
from scorekeeper.cli.talk.gist import HAND, Gist, sides_named, without_hands
from scorekeeper.cli.talk.trying import reading_of
from scorekeeper.entry.amend import amended
from scorekeeper.entry.tokens import Part
from scorekeeper.entry.vocabulary import vocabulary_of
from scorekeeper.errors import RummyError
from scorekeeper.rules.counted import counted_of
from scorekeeper.scoring.entries import Line
from scorekeeper.scoring.game import Game, Row

_FORGOT = (
    r"(?i)\b(?:(?:we|i|you)(?:'ve)? )?(?:forgot(?:ten)?|missed(?: out)?|left (?:out|off)|^add)"
    r"(?: about| to (?:count|add|put in|give))?\b"
)
_WAS_NOT = (
    r"\b(?:was|had|is|it|be|been)(?: actually| really)?(?: an?)? (?P<new>\w+)(?: \w+)? "
    r"(?:not|instead of|rather than)(?: an?)? (?P<old>\w+)(?: \w+)?$"
)
_HAD_A_WILD = (
    r"(?:the|that|is|their|of @) (?P<old>\w+)(?: \S+){1,9} so it was (?:an? )?(?P<new>\w+)$"
)
_ONE_HAD_A_WILD = r"one of \S+ (?:is )?(?P<old>\w+)(?: \w+)? had a (?:joker|wild|#|deuce) in it$"
_SHOULD_BE = (
    r"(?:the|that|is|their) (?P<old>\w+)(?: \w+)? should(?:ve| have)? (?:be|been)(?: an?)? "
    r"(?P<new>\w+)(?: \w+)?$"
)


def hand_meant(gist: Gist, game: Game) -> Row | None:
    """The hand that is named, or else the last."""
    number = len(game.hands)
    if gist.hands and gist.hands[0] != "last":
        number = int(gist.hands[0])
    if not 0 < number <= len(game.hands):
        return None
    return game.hands[number - 1]


def hands_with(number: int, sides: list[str], game: Game) -> list[Row]:
    """Those in which one of these sides, or any if none is given, had it. The latest first."""
    found = []
    for row in reversed(game.hands):
        had = sides_with(number, row)
        if any(side in had for side in sides or had):
            found.append(row)
    return found


def difference(gist: Gist) -> int:
    """What is to be added, as in `Nora had two more than that`. 0 if nothing is."""
    if len(gist.numbers) == 1 and gist.says(key_words.SO_MANY_MORE):
        return gist.numbers[0]
    if len(gist.numbers) == 1 and gist.says(key_words.SO_MANY_FEWER):
        return -gist.numbers[0]
    return 0


def new_and_old(gist: Gist) -> tuple[int, int | None] | None:
    """The right number, and the wrong one if that was said too."""
    if len(gist.numbers) == 1 and gist.says("# .*(?:minus|negative)$"):
        return -abs(gist.numbers[0]), gist.numbers[0]
    if len(gist.numbers) == 1 and not gist.says("not|wasnt|from"):
        return gist.numbers[0], None
    if len(gist.numbers) != 2:
        return None
    first, second = gist.numbers
    if gist.says("# (?:.* )?(?:not|instead of|rather than) #"):
        return first, second
    if gist.says(
        "(?:not|wasnt|from|typed|entered|put|wrote) # .*#|# (?:to|into|an?) #"
        "|# (?:.* )?(?:should\\w*|must|oughta?|meant|supposed|typo|but|really|actually) (?:.* )?#"
    ):
        return second, first
    return None


def counts_cards(gist: Gist, game: Game) -> bool:
    """Whether a number is a card, or how many cards or melds: `a red three`, `2 naturals`."""
    if gist.says("(?:red|black) #|(?:had|has|holding|forgot) an? #(?! point)"):
        return True
    vocabulary = vocabulary_of(game.rules())
    for word in re.findall(r"# (?:of )?(\w{3,})", gist.text):
        meaning = vocabulary.meaning(word)
        if isinstance(meaning, Part) and meaning.part not in ("held", "melded"):
            return True
        if meaning is None and (vocabulary.cards.knows(word) or word in vocabulary.cards.suits):
            return True
    return False


def with_tallies(said: str, adds: bool, row: Row, game: Game) -> str | None:
    """The amendment for a line that gives one side some bonus cards or melds, and nothing else."""
    said = without_hands(said, game)[0].replace(HAND, "")
    said = re.sub(_FORGOT, "", said)
    said = re.sub(
        r"(?i)\b(?:more|extra|other|actually|really|says)\b",
        "",
        re.sub(r"(?i)\banother\b", "a", said),
    )
    said = re.sub(r"(?i)^ *(.+) for (.+)", r"\2 had \1", said)
    typed = reading_of(said, game, game.playing)
    if typed is None and not said.rstrip(".! ").endswith("s"):  # `Pat's red three` is one.
        typed = reading_of(said.replace("'s ", " had 1 "), game, game.playing)
    if typed is None or len(typed.clauses) != 1:
        return None
    clause = typed.clauses[0]
    if clause.calls or clause.gives_held:
        return None
    side, tallies = clause.side, clause.parts
    line = _line_of(side, row)
    if not line or not tallies or not tallies.keys() <= {*vocabulary_of(row.rules).tallies}:
        return None
    if adds:
        return with_more(side, tallies, row)
    if line.score is not None:
        return None
    return f"{side}: {' '.join(f'{name}={count}' for name, count in tallies.items())}"


def with_more(side: str, tallies: dict[str, int], row: Row) -> str | None:
    """The amendment that adds these to what the side was recorded with."""
    line = _line_of(side, row)
    if line is None:
        return None
    if line.score is not None:  # A finished score has no parts, so their worth goes on top.
        worth = sum(counted_of(row.rules)[name].each * count for name, count in tallies.items())
        return f"{side}: {line.score}{worth:+}"
    parts = [f"{name}={line.tally.get(name, 0) + count}" for name, count in tallies.items()]
    return f"{side}: {' '.join(parts)}"


def with_kind_changed(gist: Gist, row: Row, game: Game) -> str | None:
    """The amendment for `it was a natural, not a mixed`: one meld changes its kind."""
    ways = (
        re.search(way, gist.text) for way in (_WAS_NOT, _SHOULD_BE, _HAD_A_WILD, _ONE_HAD_A_WILD)
    )
    found = next(filter(None, ways), None)
    if found is None or (gist.numbers and not gist.says("had a # in it")):
        return None
    old = _kind_called(found["old"], row)
    new = _with_a_wild(old, row)
    if "new" in found.groupdict():
        new = _kind_called(found["new"], row)
    if not (new and old) or new == old:
        return None
    sides = sides_named(gist, game) or game.playing
    lines = [line for line in row.hand.players if line.name in sides and line.tally.get(old)]
    if len(lines) != 1:
        return None
    tally = lines[0].tally
    return f"{lines[0].name}: {new}={tally.get(new, 0) + 1} {old}={tally[old] - 1}"


def _with_a_wild(name: str, row: Row) -> str:
    """The one other kind that a meld without wild cards becomes, if there is just one."""
    kind = row.rules.kinds.get(name)
    if not kind or kind.max_wilds != 0:
        return ""
    alike = [
        other
        for other, each in row.rules.kinds.items()
        if each and other != name and (each.shape, each.counts_as) == (kind.shape, kind.counts_as)
    ]
    return alike[0] if len(alike) == 1 else ""


def _kind_called(word: str, row: Row) -> str:
    meaning = vocabulary_of(row.rules).meaning(word)
    if isinstance(meaning, Part) and meaning.part in row.rules.kinds:
        return meaning.part
    return ""


def _line_of(side: str, row: Row) -> Line | None:
    return next((line for line in row.hand.players if line.name == side), None)


def count_of(side: str, row: Row) -> int:
    """What the side was recorded as holding. 0 if no count was given."""
    line = _line_of(side, row) or Line(side)
    return line.count or 0


def has_finished_score(side: str, row: Row) -> bool:
    line = _line_of(side, row)
    return line is not None and line.score is not None


def may_be_total(number: int, side: str, row: Row) -> bool:
    """Whether it is nearer to the side's running score than to anything it had in this hand."""
    own = (row.points.get(side, 0), count_of(side, row))
    return abs(number - row.totals.get(side, 0)) < min(abs(number - each) for each in own)


def sides_with(number: int | None, row: Row) -> list[str]:
    """The sides that were given this count or score, or else any number but nothing."""
    lines = row.hand.players
    if number is None:
        return [line.name for line in lines if line.count or line.score]
    sides = []
    for line in lines:
        if number in (line.count, line.melded or None, row.points.get(line.name)):
            sides.append(line.name)
    return sides


def other_caller(side: str, words: list[str], row: Row, game: Game) -> str | None:
    """The amendment for `it was Sam who knocked`: the call moves, or else the counts too."""
    text = " ".join([f"{side}:", *words])
    typed = reading_of(text, game, game.playing)
    if typed is None or not typed.clauses:
        return None
    clause = typed.clauses[0]
    if clause.words and not (clause.calls or clause.wins):
        return _word_moved(text, side, clause.words, row)
    if words and not (clause.calls or clause.wins):
        return None
    if clause.calls and not row.hand.as_points:
        with suppress(RummyError):
            amended(row.hand, text, game, "")
            return text
    lines = [line for line in row.hand.players if line.name != side and not line.sits_out]
    if len(lines) > 1:
        lines = [line for line in lines if line.call]
    own = _line_of(side, row)
    if len(lines) != 1 or own is None or own.call:
        return None
    return swapped(own, lines[0], row)


def _word_moved(text: str, side: str, words: dict[str, int], row: Row) -> str | None:
    """The amendment for `it was Sam who cut`, if just one other side was given the word."""
    had = [line for line in row.hand.players if line.tally.keys() & words]
    if len(had) != 1 or had[0].name == side:
        return None
    return f"{text}; {had[0].name}: {' '.join(f'{word}=0' for word in words)}"


def one_number(gist: Gist, row: Row, side: str, new: int, old: int | None) -> tuple[str, bool]:
    """What to say of the side in the amendment, and whether nothing else can have been meant."""
    line = _line_of(side, row) or Line(side)
    rules, scored = row.rules, row.points.get(side, 0)
    count, points = str(new), f"scores {new}"
    if rules.scoring.melds:
        count, points = f"held={new}", str(new)
    if rules.low_wins:
        return str(new), old in (None, line.count, scored)
    if gist.says("scored|scores|won|gets?"):
        return points, old in (None, scored)
    if gist.says("left|held|holding|caught|stuck|deadwood|count|knocked|in hand"):
        return count, old in (None, line.count)
    if gist.says("melded|melds") and rules.scoring.melds:
        return f"melded={new}", old in (None, line.melded)
    if old is not None:
        recorded = {points: scored, count: line.count, f"melded={new}": line.melded or None}
        fits = [text for text, number in recorded.items() if number == old]
        if not fits:
            return str(new), False
        return fits[0], len(fits) == 1
    if rules.scoring.melds or line.score is not None:
        return str(new), line.score is not None or not gist.says("had")
    # A winner has both a count and a score.
    return count, scored <= 0 or gist.says("had")


def swapped(first: Line, second: Line, row: Row) -> str:
    """The amendment that gives each of two sides what the other was given."""
    return f"{_as_if(first, second, row)}; {_as_if(second, first, row)}"


def _as_if(line: Line, other: Line, row: Row) -> str:
    words = [f"{line.name}:"]
    call = row.rules.all_calls.get(other.call)
    if not (row.hand.unnamed and call and call.ends_hand):  # Or nobody had said it.
        words.append(other.call)
    if other.sits_out:
        words.append("sits out")
    elif other.score is not None and row.hand.as_points:
        words.append(f"scores {other.score}")
    elif other.score is not None:
        words.append(str(other.score))
    elif row.rules.scoring.melds:
        words += _tallies(line, other)
        words += [f"melded={other.melded}", f"held={other.count or 0}"]
    else:
        if other.count is not None:
            words.append(str(other.count))
        words += _tallies(line, other)
    return " ".join(filter(None, words))


def _tallies(line: Line, other: Line) -> list[str]:
    """The other's words and bonuses, and a 0 for each that only this line had."""
    return [f"{name}={other.tally.get(name, 0)}" for name in line.tally | other.tally]
