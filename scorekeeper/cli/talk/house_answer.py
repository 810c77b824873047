"""The answer to "Any other target or house rules?", without its manners and remarks. Pure."""

import re
from collections.abc import Sequence

from scorekeeper.cli.talk import terms_said
from scorekeeper.cli.talk.gist import without_chatter
from scorekeeper.cli.talk.key_words import ARITHMETIC, FILLER
from scorekeeper.cli.talk.phrases import words_in
from scorekeeper.cli.talk.rules_said import rules_said
from scorekeeper.entry.english import NUMBERS
from scorekeeper.entry.lineup import shell_words
from scorekeeper.rules import library
from scorekeeper.rules.ruleset import Ruleset
from scorekeeper.rules.spec import plain_name

HOW_TO_ANSWER = ("a target such as 150", "a house rule such as `aces high or low`")
# Words that may be said round a target or the name of some house rules.
_PASSED_OVER = FILLER | words_in("""
    play playing at out target points rules usual first up we're let's go game wins normal standard
    fine that's no one till until make bust you're ones as we'll reach reaches anyone someone when
    normally same always before default defaults regular ordinary nope nah naw keep leave they're
    good only yes yeah sounds works thanks ta with stick way thank any house nothing none else other
    strictly add yep changes change by book set group down here short
    it's winner win gets get who whoever score total use how
""")
# With one of these, a remark that has no rule in it may follow.
_SETTLES_IT = (
    r"(?i)\b(?:usual|normal|standard|regular|ordinary|default|same|nothing|none|nope|nah|fine"
    r"|nowt|sweet|cool|perfect|lovely|great|grand|spot on|good|precisely|exactly|correct|happy"
    r"|(?:looks|sounds"
    r"|seems) (?:right|good|ok)|(?:will )?suits? (?:us|me)"
    r"|always play|how \w+ plays?|no house rules"
    r"|no changes?|that'?ll do"
    r"|that will do|as (?:it )?is|leave it|(?:to|do|at|till|until|it|is) \d{2,9}(?= |$)|^\d{2,9},"
    r"|^no,)"
)
# A price, a bonus, a tally or an hour of the clock.
_NO_TARGET = (
    r"(?i)\bfor \d|\d (?:points )?(?:for|to|a|per|each|buy\w*|re-?buys?)\b(?! win)"
    r"|\b(?:buy\w*(?: back)?(?:[- ]ins?)?|going out|go out(?= is))(?: up| is| to| at| on)* \d"
    r"|\b(?:until|till) \d\d?\b|\d (?:hands|rounds|deals|games|cards|packs|decks|tiles)\b"
)
# Among other words, a lower number is likelier to count hands or cards.
_LOWEST_TARGET = 50
_THE_CLOCK = (
    r"(?i)\b(?:at|by|an?) (?:[1-9]|1[0-2]|two|three|four|five|six|seven|eight|nine)(?:[ap]m)?$"
)
_ONLY_LEADS_ON = (
    r"(?i)^(?:can|could|shall|might) we\b|\b(?:sh|w)ould (?:like|prefer|rather)\b|(?<=\d)'?s\b"
    r"|(?<=\d)\?"
    r"|\b(?:or(?= we'?ll)|short(?= game| one)|otherwise stock|(?<=play it )straight|half an hour"
    r"|don'?t (?:have"
    r"|got) (?:long|all night)"
    r"|\w+ty min\w*|(?<=\d,) nobody'?s)\b|^short\b"
)
_QUALIFIES = rf"(?i)\b(?:{ARITHMETIC}|but|not|except|apart|though|plus|also|if|or|\w+n't)\b|[?=]"


def house_words(answer: str, ours: Sequence[str], ruleset: Ruleset) -> list[str]:
    """Targets, settings and `ours`, the table's own files. Any other word was not understood."""
    if plain_name(answer) in ours:
        return [answer]
    if re.fullmatch(r"(?i)we (?:do not|don'?t) (?:\w+ ){0,4}any(?: house rules)?\.?", answer):
        return []
    said = re.sub(r"\s*=\s*", "=", answer)
    settings: list[str] = []
    if "=" not in answer:
        said = re.sub(r"(?<=\d),(?=\d{3})", "", without_chatter(answer.replace("’", "'")))
        said = re.sub(_ONLY_LEADS_ON, " ", re.sub(_THE_CLOCK, "", said))
        spoken = rules_said(said.rstrip(".!?"), ruleset.base)
        if re.search(_NO_TARGET, spoken.rest):
            return [spoken.rest]
        settings, said = spoken.settings, terms_said.without_usual_terms(spoken.rest, ruleset.base)
    words = []
    for word in shell_words(said):
        word = word.rstrip(",")
        if "=" not in word:
            word = word.rstrip(".!;?")
        if plain_name(word) in ours or (word and word.lower() not in _PASSED_OVER):
            words.append(word)
    remark = [word for word in words if not (word.isdecimal() or plain_name(word) in ours)]
    figures = [int(word[:9]) for word in words if word.isdecimal()]
    has_target = len(figures) == 1 and figures[0] >= _LOWEST_TARGET
    if has_target or settings:  # The usual rules, but to 150.
        said = re.sub(r"(?i)\b(?:but|except)\b", "", said)
    is_settled = (has_target or re.search(_SETTLES_IT, said)) and not re.search(_QUALIFIES, said)
    has_low_figure = any(figure < _LOWEST_TARGET for figure in figures)
    if (
        remark
        and is_settled
        and not has_low_figure
        and not _bears_on_the_game(" ".join(remark), ruleset)
    ):
        words = [word for word in words if word not in remark]
    return [*words, *settings]


def _bears_on_the_game(remark: str, ruleset: Ruleset) -> bool:
    from scorekeeper.reports.rulebook.questions import topics_in

    words = remark.lower().split()
    has_figure = re.search(r"\d", remark) or any(NUMBERS.get(word) for word in words)
    names_a_variant = any(library.named(word, library.bundled_files()) for word in words)
    names_a_rule = any(not topic.broad for topic in topics_in(remark, ruleset))
    return bool(has_figure or names_a_variant or names_a_rule)
