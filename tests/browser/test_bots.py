"""Advice, a finished turn and a user's own bot, in Chromium."""

import pytest
from playwright.sync_api import expect

from tests.browser.screen import PHONE, Screen
from tests.hosting import hosted


@pytest.mark.parametrize("scenario", ["wargame/skirmish", "fantasy/first-battle"])
def test_a_move_is_suggested_with_a_reason_and_the_turn_is_finished(open_screen, scenario):
    screen = open_screen(Screen, device=PHONE)
    screen.open_game(scenario, [None, "gentle"])
    screen.wait_for_turn()
    before = screen.view
    screen.press("Suggest a move")
    expect(screen.button("Do it")).to_be_enabled(timeout=20_000)
    assert len(screen.page.locator(".advice p").inner_text().split()) > 3 and screen.view == before
    screen.press("Do it")
    assert screen.view != before
    screen.press("Finish my turn for me")
    screen.until(lambda: screen.view["round"] > before["round"])


def test_a_users_bot_is_offered_and_its_failures_are_shown(browser, tmp_path):
    with hosted(tmp_path, "--bot", "tests.own_bots:Raises") as (address, _):
        screen = Screen(browser, address)
        screen.page.goto("/#/new/wargame/skirmish")
        screen.page.get_by_label("Who plays Blue").select_option(label="Raises")
        screen.press("Start")
        screen.page.wait_for_selector(".table")
        screen.wait_for_turn()
        screen.press("End turn")
        expect(screen.page.locator(".banners")).to_contain_text("Blue: the bot failed", timeout=20_000)
        screen.context.close()
