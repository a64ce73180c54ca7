"""Playing with no pointer, and what a screen reader is told."""

import re

from playwright.sync_api import expect

from tests.browser.screen import HexScreen, ToyScreen
from tests.browser.tour import FACE_TO_FACE

MOST_TABS = 60
MOST_DECISIONS = 900


def activate(screen, words):
    """Tab to the control with these words, and press it."""
    for _ in range(MOST_TABS):
        screen.page.keyboard.press("Tab")
        if screen.page.locator("a:focus, button:focus", has_text=words).count():
            return screen.keys("Enter")
    raise AssertionError(f"Tab never reached {words}")


def take(screen, name):
    for _ in screen.options["movable"]:
        screen.keys("KeyN")
        if screen.page.locator(".caption").inner_text().startswith(name):
            return


def test_wargame_from_the_first_pick_to_the_end(open_screen):
    screen = open_screen(HexScreen)
    screen.open_game("wargame/classic", [None, "recruit"], settings={"budget": 24, "depth": 18})
    activate(screen, "Buy a balanced army")
    expect(screen.button("Finish buying")).to_be_enabled()
    screen.keys("KeyE")
    screen.until(lambda: screen.view["phase"] == "deployment")
    screen.keys("KeyN ArrowUp Enter")
    ((column, row),) = [placed["at"] for placed in screen.view["players"][0]["layout"]]
    expect(screen.page.locator(".caption")).to_contain_text(f"column {column}, row {row}")
    activate(screen, "Line")
    screen.keys("KeyE")
    screen.wait_for_turn()
    while not screen.view["outcome"]:
        screen.keys("KeyA KeyX Enter Enter KeyR KeyE")
        screen.wait_for_turn()
    assert any(clash["stage"] == "attack" and clash["defender"]["seat"] == 1 for clash in screen.events("Clashed"))
    activate(screen, "New game")
    expect(screen.page.locator(".saved")).to_contain_text("finished")


def test_fantasy_from_deployment_to_the_end(open_screen):
    screen = open_screen(ToyScreen)
    army = {"warriors": 5, "guns": ["cannon"], "shells": 6, "aim_help": "target"}
    screen.open_game("fantasy/first-battle", [None, "recruit"], settings={"placed": False, "armies": [army] * 2})
    before = screen.view
    take(screen, "Warrior 1")
    screen.keys("ArrowLeft ArrowLeft Enter")
    assert screen.view != before
    screen.keys("KeyE")
    for _ in range(MOST_DECISIONS):
        screen.wait_for_turn()
        before, options = screen.view, screen.options
        if before["outcome"]:
            break
        take(screen, "Warrior 1")  # he marches, and the others stay by the gun
        screen.keys("ArrowUp Enter" if options["returning"] is not None else "KeyT Enter")
        if screen.view == before:
            screen.keys("KeyE")
    expect(screen.page.get_by_role("dialog")).to_contain_text("Rounds played")
    done = {event["type"] for frame in screen.frames for event in frame.get("events", []) if event.get("seat") == 0}
    assert {"Moved", "Fired"} <= done


def test_a_gun_is_aimed_by_hand_and_the_caption_says_where_the_shell_falls(open_screen):
    screen = open_screen(ToyScreen)
    screen.open_game("fantasy/first-battle", [None, None])
    screen.keys("KeyE ArrowUp ArrowRight")
    expect(screen.page.locator(".caption")).to_have_text(re.compile(r"Cannon \(\w+\) · ends \d+ cm from the enemy"))
    screen.keys("Enter")
    assert len(screen.events("Fired")) == 1


def test_turns_events_and_the_hex_under_the_cursor_are_announced(open_screen):
    screen = open_screen(HexScreen)
    screen.open_game("wargame/skirmish", [None, None], settings=FACE_TO_FACE)
    mover, other = ("Red", "Blue")[:: -1 if screen.standing["seat"] else 1]
    news, status = screen.page.get_by_role("log"), screen.page.get_by_role("status")
    expect(news).to_be_empty()  # what happened before the page opened is not read out
    screen.keys("KeyN")
    expect(status.filter(has_text=f"Spearman ({mover}) · selected · column 38")).to_have_count(1)
    screen.keys("ArrowUp" if mover == "Red" else "ArrowDown")
    expect(status.filter(has_text="Empty · in reach, touching the enemy · enemy zone of control")).to_have_count(1)
    screen.keys("KeyX")
    expect(status.filter(has_text=re.compile(rf"Spearman \({other}\).*attack, you kill \d+%"))).to_have_count(1)
    screen.keys("Enter Enter KeyE")
    expect(news).to_contain_text(re.compile(f"{mover} moves one unit.*Attack: Spearman.{mover}.*Round . · {other}"))
    expect(status.filter(has_text=f"Your turn, {other}")).to_have_count(1)


def test_p20_keys_work_on_a_russian_layout_and_never_while_typing(open_screen):
    screen = open_screen(HexScreen, locale="ru")
    screen.open_game("wargame/skirmish", [None, None])
    tools = screen.context.new_cdp_session(screen.page)

    def type_letter(letter, code):
        for kind in ("keyDown", "keyUp"):
            tools.send("Input.dispatchKeyEvent", {"type": kind, "key": letter, "text": letter, "code": code})
        screen.settle()

    seat = screen.standing["seat"]
    type_letter("у", "KeyE")
    screen.until(lambda: screen.standing["seat"] == 1 - seat, seconds=5)

    screen.page.goto("/#/workshop")
    screen.press("Стычка", exact=True)
    screen.page.locator(".tabs button").last.click()
    title = screen.page.get_by_role("textbox").first
    title.fill("Арми")
    type_letter("я", "KeyZ")
    expect(title).to_have_value("Армия")
    title.blur()
    type_letter("я", "KeyZ")
    expect(title).not_to_have_value("Армия")
