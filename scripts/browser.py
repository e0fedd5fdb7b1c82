"""Drives the built page in Chromium, offline, for tests, pictures and the benchmark."""

import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from playwright.sync_api import Browser, Page, sync_playwright

from scripts.build_web import OUTPUT

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=["--disable-gpu"])
        try:
            yield browser
        finally:
            browser.close()


def open_page(
    browser: Browser,
    link: str = "",
    size: tuple[int, int] = (1280, 720),
    before: Callable[[Page], object] | None = None,
    **options: Any,
) -> Page:
    viewport: Any = {"width": size[0], "height": size[1]}
    page = browser.new_context(viewport=viewport, offline=True, **options).new_page()
    if before:
        before(page)
    page.goto(OUTPUT.as_uri() + link)
    wait_until_ready(page)
    return page


def wait_until_resting(page: Page) -> None:
    """Until the game has dealt with all that was pressed, and nothing moves."""
    page.wait_for_selector("body[data-resting]", state="attached", timeout=90_000)


def press(page: Page, *keys: str) -> None:
    """As someone would who looks before each press."""
    for key in keys:
        wait_until_resting(page)
        page.keyboard.press(key)


def click(page: Page, name: str) -> None:
    """The button with this name, once the game has come to rest."""
    wait_until_resting(page)
    page.get_by_role("button", name=name, exact=True).click()


def wait_until_ready(page: Page) -> None:
    page.wait_for_selector("body[data-ready]", state="attached", timeout=90_000)
