"""Putting a name in place of "I", "she", "we" or "the others", where only one can be meant."""

from collections.abc import Sequence
from itertools import pairwise, takewhile

from scorekeeper.entry import english, tokens
from scorekeeper.entry.loose import number_in
from scorekeeper.entry.tokens import BREAKS, Called, Ended, Link, Name, Part, Token, Word
from scorekeeper.entry.vocabulary import HELD, MELDED
from scorekeeper.errors import Ambiguous
from scorekeeper.referee.calls import count_limit
from scorekeeper.scoring.game import Game
from scorekeeper.scoring.seating import members

_WE = [Link(word) for word in english.WE]
_THEY = [Link(word) for word in english.THEY]
_SOMEONE = [Link(word) for word in ("he", "she", "they")]
_HE_OR_SHE = [Link(word) for word in english.HE_OR_SHE]
_OTHER_SIDE = [Link(phrase) for phrase in english.OTHER_SIDE]
_THEIR_SIDE = (Link("their-side"), Link("their-team"))
_OTHER_TWO = [Link(phrase) for phrase in english.OTHER_TWO]
_OTHER_THREE = [Link(phrase) for phrase in english.OTHER_THREE]
_OTHERS = (tokens.OTHERS, *_OTHER_TWO, *_OTHER_THREE, *_OTHER_SIDE)
_ONE_HAND = [Link(word) for word in ("hand", "round", "that-time", "that-one")]
_SAYS = (Link("says"), Link("said"))


def with_names(said: Sequence[Token], playing: Sequence[str], game: Game) -> list[Token]:
    _verify_somebody_named(said)
    _verify_own_side_known(said, game)
    _verify_no_new_speaker(said)
    if any(token in _OTHER_SIDE and token not in _THEIR_SIDE for token in said):
        said = [token for token in said if token not in _THEIR_SIDE]  # It is the one just named.
    said = _without_speaker_beside_partner(_as_said_by_named_speaker(said), game)
    said = _with_speaker_named(_with_other_named(said, playing, game), playing, game)
    named: list[Token] = []
    for at, token in enumerate(said):
        if other := _we(said, at, playing, game):
            named.append(other)
        elif token in _OTHERS:
            is_of_each = _has(said, [tokens.BOTH, Link("each"), Link("apiece")])
            if token in _OTHER_SIDE and is_of_each and game.rules().partners.per_side == 1:
                named += _others(_OTHER_TWO[0], everyone_else(said, playing, game), game)
                continue  # The girls had 20 each.
            named += _others(token, everyone_else(said, playing, game), game)
        elif _is_everyone(said, at, playing):
            named += everyone_else((), playing, game)
        else:
            named.append(token)
    _verify_pronouns_stay_with_their_side(named, playing, game)
    return named


def _verify_pronouns_stay_with_their_side(
    said: Sequence[Token], playing: Sequence[str], game: Game
) -> None:
    """In `Sue went out with 2 naturals, we had 1 mixed`, the mixed may be the other side's."""
    if game.rules().partners.per_side == 1:
        return
    is_everyone_named = everyone_else(said, playing, game) == [tokens.STOP]
    known: list[Link] = []  # The pronouns that stand for the side last named.
    parts: list[Token] = []  # What has been counted for it, which is not said twice.
    has_figures = False
    for at, token in enumerate(said):
        if isinstance(token, Name):
            known, parts, has_figures = [], [], False
        elif _is_a_figure(token):
            has_figures = True
            if isinstance(token, Part):
                parts.append(token)
        elif token in (*_WE, *_THEY) and token not in known:
            may_be_another = bool(known) or (has_figures and not is_everyone_named)
            rest = list(takewhile(lambda each: not isinstance(each, Name), said[at:]))
            may_be_another |= has_figures and any(part in rest for part in parts)
            if may_be_another and any(map(_is_a_figure, rest)):
                raise Ambiguous('Who is "we", and who "they"? Use each side\'s names.')
            known = _WE if token in _WE else _THEY


def _is_a_figure(token: Token) -> bool:
    return isinstance(token, Word | Part)


def _others(said: Token, others: list[Token], game: Game) -> list[Token]:
    names = [token for token in others if isinstance(token, Name)]
    people = [person for name in names for person in members(game.side_of[name.person])]
    is_not_two = said in _OTHER_TWO and len(people) != 2
    is_not_three = said in _OTHER_THREE and len(people) != 3
    if is_not_two or is_not_three or (said in _OTHER_SIDE and len(names) != 1):
        raise Ambiguous("Who are the others? Use each player's name.")
    return others


def _is_everyone(said: Sequence[Token], at: int, playing: Sequence[str]) -> bool:
    """True of `both had 6, Jo knocked`, but not of `Bob and Cy both had 6` or `both are on 60`."""
    if said[at] != tokens.BOTH or len(playing) != 2:
        return False
    if any(isinstance(token, Name) for token in said[: at + 2]):
        return False
    return any(isinstance(token, Called | Ended) or token in _ONE_HAND for token in said)


def _without_speaker_beside_partner(said: Sequence[Token], game: Game) -> list[Token]:
    """`Bev and I got 1240` names the side already."""
    kept: list[Token] = []
    for token in said:
        kept.append(token)
        match kept[-3:]:
            case [Name() as partner, Link("and"), tokens.ME] | [
                tokens.ME,
                Link("and"),
                Name() as partner,
            ]:
                starts_clause = len(kept) == 3 or kept[-4] in (*BREAKS, Link("for"), Link("to"))
                if starts_clause and len(members(game.side_of[partner.person])) > 1:
                    kept[-3:] = [partner]
    return kept


def _as_said_by_named_speaker(said: Sequence[Token]) -> Sequence[Token]:
    """`I knocked with 2, says Tom` is `Tom knocked with 2`."""
    if tokens.ME not in said:
        return said
    for at in range(len(said) - 1):
        speaker = _speaker_at(said, at)
        if speaker is None or said.count(speaker) > 1:
            continue
        named: list[Token] = []
        for token in (*said[:at], *said[at + 2 :]):
            names = [each for each in named if isinstance(each, Name)]
            if token != tokens.ME:
                named.append(token)
            elif named[-1:] == [Link("in")]:  # 18 in my hand
                return said
            elif names[-1:] != [speaker]:
                named.append(speaker)
        return named
    return said


def _speaker_at(said: Sequence[Token], at: int) -> Name | None:
    """In `Tom says gin, I had 11`, Tom only makes a call."""
    first, second, *after = said[at:]
    ends_clause = not after or after[0] in BREAKS
    if first in _SAYS and isinstance(second, Name) and ends_clause:
        return second
    if not isinstance(first, Name):
        return None
    if second == Link("here") and (ends_clause or after[0] == tokens.ME):
        return first
    # In `Tom says I knocked and he had 12`, Tom may be "he".
    if second not in _SAYS or any(token in _HE_OR_SHE for token in said):
        return None
    words = [token for token in after if token != tokens.COMMA]
    if words[:1] == [tokens.ME] or (ends_clause and tokens.ME in said[:at]):
        return first
    return None


def _with_speaker_named(said: Sequence[Token], playing: Sequence[str], game: Game) -> list[Token]:
    """The speaker is the one player whom the line does not name."""
    unnamed = everyone_else(said, playing, game)
    speaker = None
    if len(unnamed) == 1 and isinstance(unnamed[0], Name) and not _may_be_a_partner(said, game):
        speaker = unnamed[0]
    named: list[Token] = []
    for at, token in enumerate(said):
        if token != tokens.ME:
            named.append(token)
        elif named[-1:] == [Link("in")] and Link("hand") in said[at + 1 : at + 2]:
            named[-1] = Part(HELD)
            figure = len(named) - (3 if named[-2:-1] == [tokens.LEFT] else 2)
            while figure > 0 and named[figure - 1] in (Link("only"), Link("just"), Link("still")):
                figure -= 1
            starts_clause = figure > 0 and named[figure - 1] in (*BREAKS, Link("and"))
            if speaker and starts_clause and speaker not in named:  # Bob gin, 18 in my hand
                named.insert(figure, speaker)
        elif unnamed == [tokens.STOP] and named and isinstance(named[-1], Name):
            continue  # Everyone is named, as in: Bob gin, Ann: I've got 18
        elif speaker is None:
            raise Ambiguous("Who is speaking? Use each player's name.")
        elif speaker in named and named[-1] == tokens.WINS:
            continue  # I knocked, but Jo beat me with 5
        elif [each for each in named if isinstance(each, Name)][-1:] != [speaker]:
            named.append(speaker)
    return named


def _may_be_a_partner(said: Sequence[Token], game: Game) -> bool:
    """In `I went out with 2 naturals, Lou had 10 left`, the two may be on one side."""
    named = {token.person for token in said if isinstance(token, Name)}
    has_parts = any(isinstance(token, Part) or token == tokens.LEFT for token in said)
    return has_parts and any({*members(game.side_of[person])} - named for person in named)


def _with_other_named(said: Sequence[Token], playing: Sequence[str], game: Game) -> list[Token]:
    """With two playing, `Bob knocked with 3 and she had 12` gives the 12 to the other."""
    named = list(said)
    unnamed = everyone_else(said, playing, game)
    if len(playing) != 2 or len(unnamed) != 1 or tokens.ME in said or game.rules().scoring.melds:
        return named
    if not isinstance(other := unnamed[0], Name):
        return named
    for at, token in enumerate(said):
        if token in _HE_OR_SHE and _is_the_other(said, at, game):
            named[at] = other
            break
    return named


def _is_the_other(said: Sequence[Token], at: int, game: Game) -> bool:
    before, after = said[:at], said[at + 1 :]
    if not any(isinstance(token, Name) for token in before):
        return False
    is_their_count = Link("deadwood") in after[:1] or Link("count") in after[:1]
    if said[at] in (Link("him"), Link("her")) and not is_their_count:  # Caught her with 12
        return Link("with") in after[:1]
    is_a_score = tokens.SCORES in after or tokens.WINS in after or Part(MELDED) in after
    may_be_a_score = said[at] in (Link("he"), Link("she")) and tokens.GETS in after[:1]
    if is_a_score or may_be_a_score or not _has_number(after):
        return False
    calls = [token.call for token in before if isinstance(token, Called)]
    holds_nothing = any(count_limit(call, game.rules(), upcard=None)[0] == 0 for call in calls)
    if holds_nothing or _has_number(before):
        # A number said twice may be the same player's.
        return any(_is_a_count(token) and token not in before for token in after)
    if calls:
        raise Ambiguous('Who is "he" or "she"? Use each player\'s name.')
    return False


def _has_number(said: Sequence[Token]) -> bool:
    return any(isinstance(token, Word) for token in said)


def _is_a_count(token: Token) -> bool:
    return isinstance(token, Word) and number_in(token) != 0


def _verify_no_new_speaker(said: Sequence[Token]) -> None:
    """In `Bob again, I knocked with 4, she had 20`, Bob may be "I"."""
    is_of_another = any(token in (*_HE_OR_SHE, *_THEY) for token in said)
    match [token for token in said if token in (*_WE, tokens.ME) or not tokens.is_idle(token)]:
        case [Name(), speaker, *_] if speaker in (*_WE, tokens.ME) and is_of_another:
            if Link("again") in said[: said.index(speaker)] or Link("now") in said:
                raise Ambiguous("Who is speaking? Use each player's name.")


def _verify_somebody_named(said: Sequence[Token]) -> None:
    """`We got 780 and they got 455` need not be in seat order."""
    has_pronoun = _has(said, [*_WE, *_THEY, *_SOMEONE, Link("our"), Link("their")])
    has_numbers = sum(number_in(token) is not None for token in said) > 1
    if has_pronoun and has_numbers and not any(isinstance(token, Name) for token in said):
        raise Ambiguous("Who is who? Use each player's name.")


def _verify_own_side_known(said: Sequence[Token], game: Game) -> None:
    """In `Sue went out, we got 780 and they got 455`, Sue may be on either side."""
    sides = {game.side_of[token.person] for token in said if isinstance(token, Name)}
    if game.rules().partners.per_side == 1 or len(sides) != 1:
        return
    opening = list(takewhile(lambda token: number_in(token) is None, said))
    is_named = any(isinstance(token, Name) for token in opening)
    we_first, they_first = _has(opening, _WE), _has(opening, [*_THEY, *_THEIR_SIDE])
    names_own_side = tokens.ME in said[:3] and Link("and") in said[:2]  # Lou and I
    is_with_partner = any(
        link == Link("with") and isinstance(name, Name) for link, name in pairwise(said)
    )
    if names_own_side:
        is_in_doubt = they_first
    elif is_named and (we_first or they_first):
        has_both = _has(said, _WE) and _has(said, [Link("they"), Link("them"), *_THEIR_SIDE])
        is_in_doubt = has_both or tokens.WINS in opening
    else:
        is_in_doubt = tokens.ME in said and is_with_partner and Link("they") in said
    if is_in_doubt:
        raise Ambiguous('Who is "we"? Use each side\'s names.')


def _has(said: Sequence[Token], words: Sequence[Token]) -> bool:
    return any(token in words for token in said)


def _we(said: Sequence[Token], at: int, playing: Sequence[str], game: Game) -> Name | None:
    """The unnamed side in `Pat got 1530 and we got 410`, but not in `Pat went out, we had 410`."""
    follows_we = said[at] == Link("they") and any(token in _WE for token in said[:at])
    is_them = (said[at] == Link("them") or follows_we) and game.rules().scoring.melds
    if not (said[at] in _WE or is_them) or len(playing) != 2:
        return None
    numbers = [place for place, token in enumerate(said) if number_in(token) is not None]
    if len(numbers) != 2 or any(isinstance(token, Part) for token in said):
        return None
    is_named_already = any(isinstance(token, Name) for token in said[:at])
    if is_named_already and at < numbers[0]:
        return None
    unnamed = everyone_else(said, playing, game)
    if len(unnamed) == 1 and isinstance(unnamed[0], Name):
        return unnamed[0]
    return None


def everyone_else(said: Sequence[Token], playing: Sequence[str], game: Game) -> list[Token]:
    named = {game.side_of[token.person] for token in said if isinstance(token, Name)}
    names: list[Token] = []
    for side in playing:
        if side not in named:
            names += [tokens.AND_ALSO, Name(members(side)[0])]
    return names[1:] or [tokens.STOP]
