"""Which topics a word or a free question asks about."""

import re
from collections.abc import Iterator

from msgspec import Struct

from scorekeeper.cards.card import ACE, JOKER
from scorekeeper.cards.notation import notation
from scorekeeper.cards.selectors import selector
from scorekeeper.errors import Unreadable
from scorekeeper.reports.rulebook.names import picked, rank_name
from scorekeeper.reports.rulebook.topics import ENDING, TOPICS, Topic, plain_words, whole_words
from scorekeeper.rules.counted import words_of
from scorekeeper.rules.deck import deck_of
from scorekeeper.rules.ruleset import Ruleset
from scorekeeper.rules.schema import Rules
from scorekeeper.wording import plural, spoken

_A_COUNT = r"\bcall\w* (?:\w+ )?(?:with|on) (?:exactly )?\d"
_GOING_DOWN = r"\b(?:go|goes|going|come|get|lay|laying|put) down\b"


class _Mention(Struct, frozen=True):
    letters: range  # Where it is in the question.
    topic: Topic


def _mention(found: re.Match[str], topic: Topic) -> _Mention:
    return _Mention(range(found.start(), found.end()), topic)


def topics_in(question: str, ruleset: Ruleset) -> list[Topic]:
    """What a word or a free sentence asks about, in this game. Empty if it is not about a rule."""
    text = re.sub(_GOING_DOWN, _going_down_in(ruleset), plain_words(question))
    mentions = list(_cards_in(text, ruleset.base))
    for topic in (*own_topics(ruleset), *TOPICS):
        for pattern in filter(None, (topic.words, topic.asks)):
            for found in re.finditer(whole_words(pattern), text):
                mentions.append(_mention(found, topic))
    # The longest phrase has its words to itself: "big gin" is not also "gin".
    topics: list[Topic] = []
    taken: set[int] = set()
    for mention in sorted(mentions, key=lambda each: len(each.letters), reverse=True):
        if taken.isdisjoint(mention.letters):
            taken.update(mention.letters)
            topics.append(mention.topic)
    exact = [topic for topic in topics if not topic.broad]
    if re.search(_A_COUNT, text):  # That number is no card.
        exact = [topic for topic in exact if not topic.name.isdigit()]
        topics = [topic for topic in topics if not topic.name.isdigit()]
    by_name: dict[str, Topic] = {}
    for topic in exact or topics:
        by_name.setdefault(topic.name, topic)
    return list(by_name.values())


def _going_down_in(ruleset: Ruleset) -> str:
    """It is opening, in a game that has an opening. Elsewhere it is ending the hand."""
    if ruleset.at().opening != Rules().opening:
        return "open"
    if ruleset.base.plain_call == "out":
        return "go out"
    return spoken(ruleset.base.plain_call)


def own_topics(ruleset: Ruleset) -> Iterator[Topic]:
    """This game's calls and kinds of meld, and whatever else it has its own word for."""
    rules = ruleset.base
    for name, call in rules.all_calls.items():
        keys = f"calls.{name}."
        if name == rules.plain_call:
            keys += " upcard.sets_limit scoring.undercut scoring.tied_caller scoring.showdown"
        if name != "out":
            yield Topic(spoken(name), _any_of(name, *call.also), keys)
        elif call.also:
            yield Topic(spoken(call.also[0]), _any_of(*call.also), ENDING)
    names: dict[str, tuple[str, ...]] = {}
    for name, kind in rules.kinds.items():
        if kind:
            names[name] = kind.also
            names.setdefault(kind.counts_as, ())
    for name, also in names.items():
        if name not in ("", "set", "run"):
            yield Topic(spoken(name), _any_of(name, *also), f"kinds.{name}.")
    if rules.count_name != Rules().count_name:
        yield Topic(rules.count_name, _any_of(rules.count_name), "count_name")
    yield from _other_own_topics(rules)


def _other_own_topics(rules: Rules) -> Iterator[Topic]:
    for name, word in words_of(rules).items():
        yield Topic(spoken(name), _any_of(name, *word.also), f"words.{name}.")
    for name, bonus in rules.bonus_cards.items():
        if bonus:
            yield Topic(spoken(name), _any_of(name, *bonus.also), f"bonus_cards.{name}.")
    for extra in deck_of(rules).style.extras.values():
        if extra.name != "wild":
            yield Topic(extra.name, _any_of(extra.name, *extra.also), asks=plain_words(extra.code))
    if rules.turn.reserve:
        yield Topic(rules.turn.reserve, _any_of(rules.turn.reserve), "turn.reserve")
    if rules.upcard.also:
        yield Topic("the upcard", _any_of("upcard", *rules.upcard.also), "upcard.")
    if rules.game.stages:
        yield Topic("stages", "stage|phase", "game.stages opening.melds")


def _any_of(*names: str) -> str:
    """A pattern for these names as nouns or as verbs: drop, drops, dropping, closed."""
    patterns = []
    for name in filter(None, map(plain_words, names)):
        patterns += [name, plural(name), f"{name.removesuffix('e')}{name[-1]}?(ing|ed|er)"]
    return "|".join(patterns)


def _cards_in(text: str, rules: Rules) -> Iterator[_Mention]:
    style = deck_of(rules).style
    reader = notation(style)
    ranks = {*reader.ranks, "joker", "jk"}
    if " " in text:  # In a sentence these are ordinary words.
        ranks -= {"a", "as", "t", "one"}
    any_rank, any_suit = "|".join(sorted(ranks)), "|".join(map(re.escape, reader.suits))
    # "3 players" and "two packs" count things, and are not cards.
    things = "joker|wilds|wild card|player|people|card|tile|pack|deck|meld|run|set"
    counting = rf"(?! (?:of a kind|(?:{things})s?\b|(?:ace|jack|queen|king|deuce|two)s\b))"
    card = rf"(?:(red|black) )?({any_rank})(?:s|(?<=x)es)??(?:(?: of | de |)({any_suit}))??"
    for found in re.finditer(
        rf"(?<!\S)(?<!deal )(?<!round )(?<!phase )(?<!stage )(?<!all ){card}(?!\S){counting}", text
    ):
        colour, word, of_suit = found.groups("")
        if of_suit == "s" and (" " in text or len(word) > 2 or word.isdigit()):
            of_suit = ""  # 7s are sevens, not the seven of spades.
        try:
            yield _mention(found, _card_topic(f"{colour} {word} {of_suit}".strip(), rules))
        except Unreadable:
            yield _mention(found, _card_topic(word, rules))
    for found in re.finditer(whole_words("(court|face|picture)( card)?"), text):
        yield _mention(found, _card_topic("court", rules))
    for suit in style.suits:
        name = suit.name.removesuffix("s")
        for found in re.finditer(whole_words(name), text):
            yield _mention(found, Topic(suit.name, name, "pack.suits"))
    # A pack without such cards answers with what it does have.
    for found in re.finditer(whole_words("ace|jack|queen|king"), text):
        yield _mention(found, Topic(found[0], "", "pack.ranks"))


def _card_topic(text: str, rules: Rules) -> Topic:
    deck = deck_of(rules)
    chosen = selector(text, deck.style)
    keys = ""
    if ACE in chosen.ranks:
        keys = "melds.ace "
    cards = [card for card in deck.pack.cards() if chosen.picks(card)]
    if JOKER in chosen.ranks:
        keys = "pack.jokers "
        if cards:
            keys += "wilds."
    elif any(map(deck.is_wild, cards)):
        keys += "wilds."
    # A bare number in a sentence is seldom a card, so only "3s" and "black 3" are taken as one.
    colour = "(red|black)"
    if text.startswith(("red ", "black ")):
        colour = text.split()[0]
    words = []
    for rank in chosen.ranks:
        names = [word for word, number in deck.style.rank_words.items() if number == rank]
        name = rank_name(rank, deck.style)
        either = "|".join([name, *names])
        words.append(f"{colour} ({either})")
        if name.isdigit():
            words.append(f"(?<!red )(?<!black )({either})e?s")
        else:
            words.append(name)
    if any(map(deck.is_wild, cards)):
        words.append("wild")
    return Topic(picked(text, deck.style), "|".join(words), keys, card=text)
