"""The short answer to a question at the table: for this many players, and the best lines only."""

import re
from itertools import pairwise

from scorekeeper.reports.document import Block, Bullets, Report, Table, Text
from scorekeeper.reports.rulebook.bearing import bearings, worths_asked_for
from scorekeeper.reports.rulebook.questions import topics_in
from scorekeeper.reports.rulebook.sheet import extract
from scorekeeper.rules.ruleset import Ruleset

_FEWEST_LINES, _MOST_LINES = 2, 4
# A further line must bear on the question at least this share as much as the best one does.
_LEAST_SHARE = 0.55
_ASKS_WHETHER = r"(?i)(?:is|are) there |what happens "


def brief_answer(question: str, ruleset: Ruleset, players: int) -> Report | None:
    """None if the answer is just one line."""
    report = extract(_for_table(ruleset, players), None, question)
    items = [item for block in report.blocks if isinstance(block, Bullets) for item in block.items]
    says = list(dict.fromkeys(items))
    if len(says) < 2:
        return None
    topics = topics_in(question, ruleset)
    if worths := worths_asked_for(says, question, topics):
        return Report([Bullets(worths)], report.data)
    bearing = bearings(says, question, topics)
    least = max(bearing.values()) * _LEAST_SHARE
    best = sorted(says, key=bearing.__getitem__, reverse=True)[:_MOST_LINES]
    best = [line for line in best if bearing[line] or not least]
    best[_FEWEST_LINES:] = [line for line in best[_FEWEST_LINES:] if bearing[line] >= least]
    blocks: list[Block] = []
    if all(topic.broad for topic in topics) and re.match(_ASKS_WHETHER, question):
        blocks.append(Text("No rule was found on just that. These are the nearest:", "quiet"))
    blocks += _with_their_tables(best, report)
    if len(best) < len(says):
        named = [
            topic.name for topic in topics if topic.is_in(best[0]) and not topic.name.isdigit()
        ]
        blocks.append(
            Text(f"For more: rules show --about {(named or [topics[0].name])[0]}", "quiet")
        )
    return Report(blocks, report.data)


def _with_their_tables(lines: list[str], report: Report) -> list[Block]:
    tables = {}
    for block, following in pairwise(report.blocks):
        if isinstance(block, Bullets) and isinstance(following, Table):
            tables[block.items[-1]] = following
    blocks: list[Block] = []
    for line in lines:
        blocks.append(Bullets([line]))
        if line in tables:
            blocks.append(tables[line])
    return blocks


def _for_table(ruleset: Ruleset, players: int) -> Ruleset:
    """The rules with whatever hangs on the number of players alone already settled."""
    by_size = [when for when in ruleset.whens if when.conditions.keys() == {"players"}]
    settled = Ruleset(
        ruleset.name, ruleset.data, tuple(w for w in ruleset.whens if w not in by_size)
    )
    for when in by_size:
        if when.applies({"players": players}):
            settled = settled.changed(when.changes)
    return settled
