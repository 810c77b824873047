"""House rules as they are said: `knock on 7 or less`, `25 a box`, `aces high or low`. Pure."""

import re
from collections.abc import Iterator

from msgspec import Struct

from scorekeeper.cli.talk.phrases import NUMBER_IN_WORDS, words_in
from scorekeeper.entry.english import CALL_VERBS, NUMBERS
from scorekeeper.entry.vocabulary import vocabulary_of
from scorekeeper.rules.schema import Rules

_FIGURE = rf"(?P<number>\d{{1,4}}|{NUMBER_IN_WORDS})"
_CALL = r"(?:call (?=\w+ (?:on|with|at)\b))?(?P<call>(?:big )?[a-z]+)"
_LIMITS = (
    rf"{_CALL} (?:on|with|at) {_FIGURE}(?: points)? (?:or|and) (?:less|under|fewer|below|lower)",
    rf"{_FIGURE} (?:or|and) (?:less|under|fewer|below) to (?:call (?=\w))?(?P<call>[a-z]+)",
    rf"{_CALL} (?:on|with) (?:anything )?up to {_FIGURE}",
    rf"(?P<call>[a-z]+) limit (?:is |to |of |at |should be )?{_FIGURE}",
)
_BONUSES = (
    rf"{_FIGURE}(?: points| bonus)? (?:for|a|an|per)(?: an?| the| each| going)? {_CALL}(?: bonus)?",
    r"(?P<call>(?:big )?[a-z]+)(?: bonus (?:is |of |to )?| (?:is|are) (?:worth )?| pays? )"
    rf"{_FIGURE}(?: points| each)?",
)
_MELDS_TO_GO_OUT = rf"(?:(?:you|we) )?(?:need |must have )?{_FIGURE} (?P<kind>[a-z]+?)s? to go out"
_ACES = {
    "either": r"aces? (?:(?:are|is|go|count|can be|can go) )?(?:high (?:or|and) low|low or high)",
    "wrap": r"(?:(?:aces?|runs) (?:can )?(?:go )?)?a?round the corner",
}
# With only these beside it, a rule is being agreed and is not part of a hand.
_AGREEING = words_in("""
    we we've weve we're always usually normally play played playing that you can may it is it's its
    our house rule rules here in this lets let's make change set the a and from now on be
    allowed to allow but so say says anyone
""")
_AGREES = (
    r"(?i)\b(?:play\w*|rules?|make|change|set|let'?s|limit|now on|or (?:less|under)|to go out"
    r"|aces?)\b"
)


class _Setting(Struct, frozen=True):
    key: str
    value: int | str
    usual: object  # What the rules have now.


class RulesSaid(Struct, frozen=True):
    settings: list[str]  # Each as key=value. Those that would change nothing are left out.
    rest: str  # The words that were about something else.
    is_of_rules: bool  # Whether any rule was said, changed or not.


def rules_said(text: str, rules: Rules) -> RulesSaid:
    text = re.sub(r"(?i)\b(\w+) and (\w+) are (?:both|each) (\d+)", r"\1 is \3, \2 is \3", text)
    text = re.sub(
        r"(?i)\b(\w+) is (\d+),? and so is (?:the |an )?(\w+)", r"\1 is \2, \3 is \2", text
    )
    settings, rest, last_said = [], text, ""
    for said, setting in _settings_in(text, rules):
        if said not in rest and said != last_said:  # Its words have gone to another.
            continue
        last_said = said
        rest = rest.replace(said, " ", 1)
        if setting.value != setting.usual:
            settings.append(f"{setting.key}={setting.value}")
    return RulesSaid(settings, " ".join(rest.split()), rest != text)


def rules_agreed(line: str, rules: Rules) -> list[str] | None:
    """The settings, if the line does nothing but agree them."""
    if not re.search(_AGREES, line) or line.endswith("?"):
        return None
    said = rules_said(line, rules)
    other_words = set(re.findall(r"[^\s,.;:!]+", said.rest.lower()))
    if not said.is_of_rules or not other_words <= _AGREEING:
        return None
    return said.settings


def _settings_in(text: str, rules: Rules) -> Iterator[tuple[str, _Setting]]:
    for patterns, read in ((_LIMITS, _limit), (_BONUSES, _bonus)):
        for pattern in patterns:
            for found in re.finditer(rf"(?i)\b{pattern}\b", text):
                if setting := read(found["call"].lower(), _number_in(found), rules):
                    yield found[0], setting
    for found in re.finditer(rf"(?i)\b{_MELDS_TO_GO_OUT}\b", text):
        for setting in _melds_needed(found["kind"].lower(), _number_in(found), rules):
            yield found[0], setting
    for ace, pattern in _ACES.items():
        for found in re.finditer(rf"(?i)\b{pattern}\b", text):
            yield found[0], _Setting("melds.ace", ace, rules.melds.ace)


def _number_in(found: re.Match[str]) -> int:
    return NUMBERS.get(found["number"].lower()) or int(found["number"])


def _melds_needed(kind: str, number: int, rules: Rules) -> Iterator[_Setting]:
    """For each call that asks for such melds already."""
    for name, call in rules.all_calls.items():
        if kind in call.melds:
            yield _Setting(f"calls.{name}.melds.{kind}", number, call.melds[kind])


def _limit(word: str, number: int, rules: Rules) -> _Setting | None:
    name = rules.plain_call
    is_the_call = word in CALL_VERBS or vocabulary_of(rules).call(word) == name
    if not is_the_call or not rules.all_calls[name].limit:
        return None
    return _Setting(f"calls.{name}.limit", number, rules.all_calls[name].limit)


def _bonus(word: str, number: int, rules: Rules) -> _Setting | None:
    if word in ("box", "boxes") and rules.game.box:
        return _Setting("game.box", number, rules.game.box)
    if word in ("undercut", "undercuts") and rules.scoring.undercut:
        return _Setting("scoring.undercut", number, rules.scoring.undercut)
    name = vocabulary_of(rules).call(word.replace(" ", "-"))
    if name and rules.all_calls[name].bonus and word != "out":  # Out is 100 may be the target.
        return _Setting(f"calls.{name}.bonus", number, rules.all_calls[name].bonus)
    return None
