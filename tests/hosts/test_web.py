"""The Python half of the web host, with no browser."""

import runpy
from dataclasses import fields, replace

import pytest

from game import MAIN_FILE, cli
from game.flags import parse
from game.hosts.web import links
from game.hosts.web.memory import Memory
from game.settings import Settings
from game.ui.places import Place
from scripts.puppet import Puppet
from scripts.standard import make_match
from tests.support import refused


def test_a_link_gives_back_the_settings_on_screen():
    changes = {"names": ("--save", "Zoë, 100% & +1"), "w0_range": (-1e3, 2.5), "turns": 7}
    puppet = Puppet(make_match(show_data=True, players=("hard", "human"), **changes))
    fragment, whole = links.fragment(puppet.session)
    settings = puppet.session.match.settings
    usual = runpy.run_path(str(MAIN_FILE))
    defaults = Settings(
        **{f.name: usual[f.name.upper()] for f in fields(Settings) if f.name.upper() in usual}
    )
    opened = cli._settings(defaults, parse(links.arguments(fragment)))
    assert (
        whole
        and replace(opened, my_bots=[], size=settings.size, save=None, fullscreen=False) == settings
    )


def test_a_link_names_the_lab_step_and_admits_what_it_cannot_carry():
    assert links.fragment(Puppet(make_match("cars"), Place.PREDICT).session)[0].startswith(
        "lab&step=4&"
    )
    assert not links.fragment(Puppet(make_match(([1, 2], [3, 5]))).session)[1]


@pytest.mark.parametrize(
    "link", ["#data=/etc/hosts", "#data=class.csv", "#save=x", "#init", "#help", "#names=A"]
)
def test_a_link_carries_no_path_and_no_other_command(link):
    with refused("A link cannot|two values"):
        links.arguments(link)


def test_the_match_the_round_and_the_lab_are_remembered():
    def session_with_a_bot():
        return Puppet(make_match("penguins", players=("human", lambda view: (0, 0))), Place.EXPLORE)

    before, after = session_with_a_bot(), session_with_a_bot()
    before.session.lab.add_point(40, 15)
    before.key("Escape", "Enter", "Tab", "Enter", "Enter")
    packed = Memory(before.session, before.session.match.settings).pack()
    bot = after.session.match.settings.players[1]
    Memory(after.session, after.session.match.settings).restore(packed)
    session = after.session
    assert (session.place, session.duel.guesses) == (Place.DUEL, before.session.duel.guesses)
    assert session.duel.shared and session.match.settings.players[1] is bot
    assert len(session.lab.dataset.points) == 343
