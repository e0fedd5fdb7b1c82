"""Share, in the menu. What a table's link holds is said before anyone can scan or copy it."""

import re
from functools import partial
from urllib.parse import urlsplit

from game.hosts.web import link_table, qr
from game.hosts.web.host import WebHost
from game.hosts.web.share_view import Advice, Poster, show_poster
from game.hosts.web.sharing import link_to
from game.model.lab.record import Lab
from game.model.lab.saving import lab_file
from game.ui.actions import saving
from game.ui.kit.dialog import Dialog
from game.ui.kit.part import nothing
from game.ui.session import Action, Session
from game.words.labels import with_its_unit
from game.words.language import tr, tr_count
from game.words.play import shortened

_THIS_DEVICE = re.compile(r"(.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|::1?")
_LONGEST_HEADING = 60


def open_share(session: Session, host: WebHost) -> None:
    shared = link_to(session)
    lab = shared.own
    start = f"{host.address}#{shared.fragment}"
    letters: str | None = ""
    if lab:
        start += "&table="  # last, so that a link that is cut short fails the table's checksum
        letters = link_table.packed(lab.dataset, lab.held)
    code = None if letters is None else qr.code_of(start, letters)
    if lab and code is None:
        session.dialog = _offer_to_save(session, lab)
        return
    centre = code if code and _is_hosted(host.address) else _advice(host.address, lab)
    notes = [_brings_the_table(lab), *shared.left_out] if lab else shared.left_out
    poster = Poster(f"{start}{letters}", centre, shared.round_number, notes)
    if lab:
        session.dialog = _ask_first(lab, partial(show_poster, session, host, poster))
    else:
        show_poster(session, host, poster)


def _brings_the_table(lab: Lab) -> str:
    return tr_count(
        "The link brings your table of {n} row. The round number alone does not.",
        "The link brings your table of {n} rows. The round number alone does not.",
        len(lab.dataset.points),
    )


def _is_hosted(address: str) -> bool:
    """Whether another device could open it."""
    name = urlsplit(address).hostname
    return name is not None and not _THIS_DEVICE.fullmatch(name)


def _advice(address: str, lab: Lab | None) -> Advice:
    """Why there is no code, and what to do."""
    if _is_hosted(address):
        return Advice(tr("This link is too long for a code"), [tr("Copy it, and send it instead.")])
    if address:
        why = tr("This page's address works only on this device, so no other can open it.")
    else:
        why = tr("This page is a file on this device, so no other can open it.")
    if lab:
        meanwhile = tr("Meanwhile, open the lab, save it from its menu, and send that file.")
    else:
        meanwhile = tr("Meanwhile, the same round number and options give everyone the same round.")
    paragraphs = [
        why,
        tr("Put the file on any web server, or fork the project and turn on GitHub Pages."),
        tr("Then open it there, and press Share. The manual's docs/browser.md has the steps."),
        meanwhile,
    ]
    return Advice(tr("A link needs a host"), paragraphs)


def _ask_first(lab: Lab, show: Action) -> Dialog:
    paragraphs = [
        _holdings(lab),
        tr("Anyone who gets the link can read them. Nothing else in your table is shared."),
    ]
    if lab.edited:
        paragraphs.insert(1, tr("The points are as you have changed them in the lab."))
    answers = ((tr("Cancel"), nothing), (tr("Share it"), show))
    return Dialog(tr("Share this table?"), "\n\n".join(paragraphs), answers)


def _offer_to_save(session: Session, lab: Lab) -> Dialog:
    paragraphs = [tr("Save it as a lab, and send that file instead."), _holdings(lab)]
    answers = ((tr("Cancel"), nothing), (tr("Save the lab"), partial(_save, session, lab)))
    return Dialog(tr("This table is too large for a code"), "\n\n".join(paragraphs), answers)


def _save(session: Session, lab: Lab) -> None:
    stem = f"lab-{lab.match.round_number}"
    remark = tr("To open it again, drop it on the game.")
    saving.save(session, stem, {".json": lab_file(lab)}, remark=remark)


def _holdings(lab: Lab) -> str:
    dataset = lab.dataset
    labels = [dataset.x, dataset.y]
    if dataset.source:
        table = dataset.source.table
        labels += [table.label(table.column(place)) for place in lab.held]
    lines = [f"•  {shortened(with_its_unit(label), _LONGEST_HEADING)}" for label in labels]
    return tr_count(
        "You would share {n} row of these columns:\n{columns}",
        "You would share {n} rows of these columns:\n{columns}",
        len(dataset.points),
        columns="\n".join(lines),
    )
