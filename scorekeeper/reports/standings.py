"""Where a game stands: the table of scores and money."""

from collections.abc import Callable
from typing import Any

from scorekeeper.reports.document import (
    Block,
    Cell,
    Heading,
    Report,
    Table,
    TableRow,
    Text,
    exact,
    figure,
    money,
)
from scorekeeper.reports.stakes import Purse, has_only_paid_in, purse_data, purse_of
from scorekeeper.reports.what_next import what_next
from scorekeeper.scoring.game import Game
from scorekeeper.wording import counted

# Under each head, what gives a side's cell.
Columns = dict[str, Callable[[str], Cell]]
_AWAY = {"just out": "out", "out": "out", "left": "left"}


def standings_data(game: Game) -> dict[str, Any]:
    purse = purse_of(game)
    columns = []
    if len(game.columns) > 1:
        for column in game.columns:
            columns.append({name: column.scores[name] for name in game.sides})
    return {
        "rules": game.ruleset.name,
        "hands": len(game.hands),
        "over": game.over,
        "winners": game.winners,
        "dealer": game.dealer,
        "pool": game.pool.total,
        **purse_data(purse),
        "columns": columns,
        "players": [_side_data(game, name, purse) for name in game.sides],
    }


def _side_data(game: Game, name: str, purse: Purse | None) -> dict[str, Any]:
    data: dict[str, Any] = {"name": name, "score": game.score(name), "final": game.final(name)}
    if game.rules().game.stages:
        data["stage"] = game.stage(name)  # One past the last means that they are through.
    data["playing"] = game.sides[name].status == "in"
    data["units"] = exact(game.units(name))
    data["money"] = money(purse.won[name]) if purse else None
    return data


def heading(game: Game, purse: Purse | None) -> Heading:
    rules = game.rules()
    aims = [rules.title]
    if rules.game.target is not None:
        if rules.game.at_target == "eliminate":
            reaching = "out at"
        elif rules.game.counts_down:
            reaching = "down to"
        else:
            reaching = "to"
        aims.append(f"{reaching} {rules.game.target}")
    if rules.game.stages:
        aims.append(counted(rules.game.stages, "stage"))
    if rules.game.deals:
        aims.append(counted(rules.game.deals, "deal"))
    pool = ""
    if rules.has_pool and not game.over:
        pool = f"Pool {game.pool.total}"
        if purse and game.pool.total:
            pool += f" ({money(purse.pool, purse.currency)})"
    return Heading(", ".join(aims), pool)


def standings(game: Game, for_spreadsheet: bool = False) -> Report:
    purse = purse_of(game)
    if for_spreadsheet:
        columns = _every_column(game, purse)
    else:
        columns = _score_columns(game) | _money_columns(game, purse)
        if len(game.playing) < len(game.sides):
            columns[""] = lambda name: _AWAY.get(game.sides[name].status, "")
    rows = []
    for name in _ranked(game):
        cells = [cell_of(name) for cell_of in columns.values()]
        rows.append(TableRow([name, *cells]))
    blocks = [heading(game, purse), Table(["", *columns], rows), *what_next(game)]
    return Report(blocks, standings_data(game))


def with_standings(blocks: list[Block], game: Game) -> Report:
    now = standings(game)
    return Report([*blocks, Text(), *now.blocks], now.data)


def _ranked(game: Game) -> list[str]:
    """Seat order, unless there are stages, when the scores alone do not show who leads."""
    rules = game.rules()
    if not rules.game.stages:
        return list(game.sides)

    def merit(name: str) -> tuple[bool, int, int]:
        return name in game.winners, game.stage(name), game.score(name) * rules.favour

    return sorted(game.sides, key=merit, reverse=True)


def stage_cell(game: Game, name: str) -> Cell:
    if game.stage(name) > (game.rules().game.stages or 0):
        return "done"
    return game.stage(name)


def _games_side_by_side(game: Game, label: str) -> Columns:
    if len(game.columns) == 1:
        return {}
    return {f"{label}{n}": column.scores.__getitem__ for n, column in enumerate(game.columns, 1)}


def _score_columns(game: Game) -> Columns:
    """Few and short, so that they fit a phone."""
    games = _games_side_by_side(game, "G")
    columns, rules = dict(games), game.rules().game
    if rules.stages:
        columns["Stage"] = lambda name: stage_cell(game, name)
    has_bonuses = any(game.final(name) != game.score(name) for name in game.sides)
    if game.has_points and not (games and has_bonuses):
        columns["Score"] = game.score
    if rules.target is not None and not (game.over or games):
        columns["To go"] = lambda name: _to_go(game, name)
    if has_bonuses:
        columns["Final"] = game.final
    return columns


def _to_go(game: Game, name: str) -> Cell:
    if name not in game.playing:
        return ""
    return game.rules().game.to_go(game.score(name)) or 0


def _money_columns(game: Game, purse: Purse | None) -> Columns:
    pool_is_live = game.rules().has_pool and not game.over
    if purse:
        if has_only_paid_in(game):
            return {"Paid": purse.paid}
        return {"Money": purse.shown}
    if pool_is_live and max(map(game.units, game.sides)) <= 0:
        return {"Paid": lambda name: figure(-game.units(name))}
    if game.has_units:
        return {"Units": lambda name: figure(game.units(name))}
    return {}


def _every_column(game: Game, purse: Purse | None) -> Columns:
    def status(name: str) -> str:
        if game.over:
            return "won" if name in game.winners else "lost"
        return _AWAY.get(game.sides[name].status, "playing")

    columns = _games_side_by_side(game, "Game ")
    if game.rules().game.stages:
        columns["Stage"] = game.stage
    columns["Score"] = game.score
    columns["Final"] = game.final
    columns["Units"] = lambda name: figure(game.units(name))
    columns["Status"] = status
    if purse:
        columns["Money"] = lambda name: money(purse.won[name])
    return columns
