"""Whether a call was good, and what it turns out to be."""

from scorekeeper.entry.holding import Holding
from scorekeeper.errors import Illegal
from scorekeeper.referee.requirements import names_of, shortfall, tallied_names
from scorekeeper.rules.schema import Call, Rules
from scorekeeper.scoring.seating import members
from scorekeeper.wording import counted


class Claim:
    """One side's call. If the table has `allowed` it, it stands whatever is wrong with it."""

    def __init__(
        self, side: str, word: str, rules: Rules, upcard: int | None, allowed: bool
    ) -> None:
        self.side, self.word, self.rules, self.allowed = side, word, rules, allowed
        self.call: Call = rules.all_calls[word]
        self.key = f"calls.{word}"
        self.limit, self._limit_key = self.call.limit, f"{self.key}.limit"
        lower = upcard is not None and (self.limit is None or upcard < self.limit)
        if lower and word == rules.plain_call:
            self.limit, self._limit_key = upcard, "upcard.sets_limit"

    def refuse(self, reason: str, rule: str | None) -> None:
        if not self.allowed:
            raise Illegal(f"{self.side} cannot call {self.word}{reason}.", rule)

    def verify_count(self, count: int, loose: int | None) -> None:
        """`loose` is how many cards are unmelded, if that is known."""
        if len(members(self.side)) > 1:
            return  # The cards may be the partner's.
        if self.limit is not None and count > self.limit:
            most = f"the limit is {self.limit}" if self.limit else "no cards may be left"
            self.refuse(f" with {count}: {most}", self._limit_key)
        most_loose = 0 if self.limit == 0 else self.call.loose
        if loose is not None and most_loose is not None and loose > most_loose:
            rule = self._limit_key if self.call.loose is None else f"{self.key}.loose"
            left = counted(loose, "card")
            self.refuse(f" with {left} unmelded: the most is {most_loose}", rule)

    def verify_melds(self, holding: Holding, value: int) -> None:
        """For melds laid during play, as far as they were given."""
        if holding.score is not None:
            if holding.score <= 0 and self.limit == 0 and len(members(self.side)) == 1:
                self.refuse(f" and score {holding.score}: nothing is left to deduct", None)
        elif holding.melds or self.rules.scoring.melds:
            kinds = [*map(names_of, holding.melds), *tallied_names(holding.tally, self.rules)]
            melded = len(holding.cards) - len(holding.held) - len(holding.left)
            cards = melded if holding.melded is None and melded else None
            if fault := shortfall(self.call, self.key, kinds, value, cards):
                self.refuse(f": it {fault.reason}", fault.rule)

    def at_zero(self) -> list[str]:
        """The calls that this one becomes with a count of 0, each a step beyond the last."""
        calls, chain = self.rules.all_calls, [self.word]
        while (word := (calls[chain[-1]].at_zero or "").lower()) in calls and word not in chain:
            chain.append(word)
        return chain[1:]
