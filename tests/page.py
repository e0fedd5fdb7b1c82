"""The Python half of the page, driven as page.js and runs.js drive it, with no browser."""

import json
import zlib
from base64 import b64decode
from unittest.mock import patch

from game.hosts.desktop.host import DesktopHost
from game.hosts.web import runner
from scripts.puppet import Puppet

ADDRESS = "https://ms-lovelace.school.example/hot-or-cold/"
# Not the real main.py, so that editing that breaks no test.
MAIN = """\
import sys
from dataclasses import replace
from game.cli import run
from scripts.standard import SETTINGS

def mine(view):
    return view.w0_range.at(0.4), view.w1_range.at(0.6)

TURNS = 4
DATA = "generated"
PLAYERS = ("human", "human")
sys.exit(run(replace(SETTINGS, turns=TURNS, data=DATA, players=PLAYERS, my_bots=[mine])))
"""


class PagePuppet(Puppet):
    def __init__(self, link="", source=MAIN, address=ADDRESS):
        self.address = address
        with patch("sys.stdin"):
            self.runner = runner.Runner(DesktopHost().text_width)
        self.link = link
        self.source = source
        assert self._run(source, link, None, afresh=True) == {"started": True}

    @property
    def tab(self):
        return self.runner.tab

    def _run(self, source, link, memory, afresh, command=""):
        request = {"source": source, "link": link, "command": command}
        as_the_page = patch("game.hosts.desktop.window.play", runner.play)
        with as_the_page, patch("sys.argv"), patch("gc.freeze"):
            reply = self.runner.run(request | {"memory": memory, "afresh": afresh})
        if reply.get("started"):
            self.source = source
            self.link = link
            self.take_over(self.tab.app)
        return reply

    def frame(self, *events):
        request = {"dt": 1, "size": self.session.view.pixels, "events": events}
        request["address"] = self.address
        return json.loads(
            self.tab.frame(request | {"density": 1, "zoom": 1, "calm": False, "repaint": True})
        )

    def share(self):
        self.frame()
        self.click("share")

    def shared_link(self):
        """From the # on, as Copy link would copy it."""
        self.share()
        if not self.session.dialog.scene:
            self.click("Share it")
        return self.frame()["state"]["link"].removeprefix(self.address)

    def stored(self):
        return self.tab.memory().for_storage(self.tab.settings)

    def stored_bytes(self):
        return zlib.decompress(b64decode(self.stored()))

    def reload(self):
        assert self._run(self.source, self.link, self.stored(), afresh=False)["started"]

    def run(self, source=None, command=""):
        source = self.source if source is None else source
        afresh = source != self.source or bool(command)
        return self._run(source, "", self.tab.whole_memory(), afresh, command)

    def follow_link(self, link):
        assert self._run(self.source, link, self.tab.whole_memory(), afresh=True)["started"]
