"""Saving files, and noting which work is safe in them."""

from collections.abc import Sequence
from functools import partial

from game import Problem
from game.model.work import Piece
from game.ui.kit.marks import Picture
from game.ui.session import Session
from game.words import asking
from game.words.language import worded
from game.words.problems import explain


def save(
    session: Session,
    stem: str,
    files: dict[str, bytes | Picture],
    holding: Sequence[Piece] = (),
    remark: str = "",
    folder: str | None = None,
) -> None:
    try:
        where = session.host.save(stem, files, folder or session.record.match.settings.save)
    except Problem as problem:
        at_home = partial(save, session, stem, files, holding, remark, "~")
        session.ask(asking.not_saved(explain(problem)), at_home)
    else:
        notice = worded(where)
        if remark:
            notice = f"{notice.removesuffix('.')}. {remark}"
        session.change(session.record.having_saved(*holding), notice=notice)
