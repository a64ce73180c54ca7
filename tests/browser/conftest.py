import sys

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.screen import launch
from tests.hosting import hosted


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def address(tmp_path):
    with hosted(tmp_path / "data", command=(sys.executable, "-m", "tests.browser.seeded_server")) as (address, _):
        yield address


@pytest.fixture
def open_screen(browser, address):
    """Any error in a page's console fails the test."""
    screens = []

    def open_screen(kind, **how):
        screens.append(kind(browser, address, **how))
        return screens[-1]

    yield open_screen
    for screen in screens:
        screen.context.close()
        assert screen.errors == []
