"""What was done in the lab carries over to the same points, and to their table once mended."""

from dataclasses import replace

import numpy as np

from game.model.data.datasets import Source
from game.model.lab.held_fixed import other_columns
from game.model.lab.record import Edits, Lab


def carried_over(old: Lab | None, fresh: Lab) -> Lab:
    """The fresh lab, with as much of the old one as still applies."""
    if old is None or (edits := _edits_for(old, fresh)) is None:
        return fresh
    ruler = fresh.spot.ruler
    lab = replace(
        old,
        match=fresh.match,
        duel=fresh.duel,
        player=fresh.player,
        original=fresh.original,
        spot=old.spot.on(ruler),
        plan=old.plan._replace(start=old.plan.start.on(ruler)),
        edits=edits,
        fan=old.fan if _same_points(old, fresh) else (),
        held=_held_for(old, fresh),
    )
    if fresh.duel and fresh.duel is not old.duel and not old.edited:
        plan = lab.plan if old.plan.begun else fresh.plan
        lab = replace(lab, spot=fresh.spot, plan=plan, shown=True)
    return lab


def _same_points(old: Lab, fresh: Lab) -> bool:
    if (old.original.recipe is None) != (fresh.original.recipe is None):
        return False
    before = old.original.dataset.points
    after = fresh.original.dataset.points
    return np.array_equal(before.x, after.x) and np.array_equal(before.y, after.y)


def _sources(old: Lab, fresh: Lab) -> tuple[Source, Source] | None:
    """Where both labs are on the same two columns of one table."""
    before = old.original.dataset.source
    after = fresh.original.dataset.source
    if before is None or after is None or before.table.fingerprint != after.table.fingerprint:
        return None
    return (before, after) if (before.x, before.y) == (after.x, after.y) else None


def _edits_for(old: Lab, fresh: Lab) -> Edits | None:
    if _same_points(old, fresh):
        return old.edits
    sources = _sources(old, fresh)
    if sources is None:
        return None
    if old.edits.sample:  # it was drawn from rows that have changed
        return Edits()
    return _following_rows(old.edits, *sources)


def _following_rows(edits: Edits, before: Source, after: Source) -> Edits | None:
    """A moved or removed point goes by its row in the table, and added ones count on."""
    numbers = {}
    for number in edits.touched:
        if number >= len(before.rows):
            numbers[number] = number - len(before.rows) + len(after.rows)
        elif before.rows[number] in after.rows:
            numbers[number] = int(after.rows.searchsorted(before.rows[number]))
    placed = tuple((numbers[number], x, y) for number, x, y in edits.placed if number in numbers)
    removed = tuple(numbers[number] for number in edits.removed if number in numbers)
    if len(removed) == len(after.rows) + edits.added:
        return None  # no point would be left
    return Edits(added=edits.added, placed=placed, removed=removed)


def _held_for(old: Lab, fresh: Lab) -> tuple[int, ...]:
    if _sources(old, fresh) is None:
        return ()
    offered = {column.place for column in other_columns(fresh.dataset, old.held)}
    return tuple(place for place in old.held if place in offered)
