"""The home page, the tutorials and the rules, as a newcomer meets them."""

import re

from playwright.sync_api import expect

from tests.browser.learner import Learner
from tests.browser.screen import PHONE, HexScreen, Screen

FIRST_PAGE_BYTES = 250_000
CANNON, FLANKER = 0, 7


def seats(screen):
    return [frame for frame in screen.frames if frame["type"] == "Snapshot"][-1]["company"]["seats"]


def test_the_home_page_is_light_and_starts_a_gentle_game_with_one_tap(open_screen):
    screen = open_screen(Screen, device=PHONE)
    screen.page.goto("/", wait_until="networkidle")
    for button in screen.button("Learn in five minutes").all() + screen.button("For a child").all():
        expect(button).to_be_in_viewport(ratio=1)
    sizes = screen.page.evaluate("performance.getEntries().map((entry) => entry.transferSize ?? 0)")
    assert 50_000 < sum(sizes) < FIRST_PAGE_BYTES
    screen.button("For a child").first.tap()
    screen.page.wait_for_selector(".board")
    assert [seat["bot"] for seat in seats(screen)] == [None, "gentle"]


def test_the_wargame_tutorial_by_touch_in_russian_with_a_reload(open_screen):
    screen = open_screen(Learner, device=PHONE, locale="ru")
    screen.begin("WAR GAME", "Научиться")
    assert screen.follow(until="attack") == ["welcome", "move", "group", "control"]
    screen.page.reload()
    screen.page.wait_for_selector(".coach h2")
    assert screen.follow() == ["attack", "finish", "archery", "turn", "more"]
    assert any(len(clash["attackers"]) == 3 for clash in screen.events("Clashed"))
    assert "finished" in [kill["cause"] for kill in screen.events("Killed")] and screen.events("Shot")
    screen.press("Быстрая партия")
    expect(screen.page.locator(".coach")).to_have_count(0)
    screen.until(lambda: len(screen.context.request.get("/api/games").json()) == 1)
    assert [seat["bot"] for seat in seats(screen)] == [None, "veteran"]


def test_the_wargame_tutorial_takes_back_a_player_who_strays(open_screen):
    screen = open_screen(Learner)
    screen.begin("WAR GAME", "Learn")
    screen.follow(until="attack")
    enemy = screen.look()["at"]
    screen.press("Select all")  # the horseman charges too, so nobody is left to finish off
    screen.tap_at(*enemy)
    screen.press("Move in and attack")
    assert len(screen.events("Clashed")[0]["attackers"]) == 4
    assert screen.follow() == ["finish", "archery", "turn", "more"]
    assert "finished" in [kill["cause"] for kill in screen.events("Killed")]


def test_the_fantasy_tutorial(open_screen):
    screen = open_screen(Learner, webgl=True)
    screen.begin("Fantasy Battles", "Learn")
    assert {"steps", "melee", "aim", "magic"} <= set(screen.follow())
    assert all(screen.events(kind)[0]["seat"] == 0 for kind in ("Moved", "Duelled", "Fired", "CardPlayed"))
    screen.press("Take the tutorial again")
    expect(screen.page.locator(".coach")).to_have_attribute("data-step", "welcome")


def test_the_fantasy_tutorial_with_a_detour_and_skipping(open_screen):
    screen = open_screen(Learner)
    screen.begin("Fantasy Battles", "Learn")
    screen.follow(until="steps")
    while screen.view["steps_left"] > 1:
        x, y, _ = screen.piece(FLANKER)["at"]
        screen.drag(screen.body(FLANKER), screen.spot(x - 35, y))
    x, y, _ = screen.piece(CANNON)["at"]
    screen.drag(screen.body(CANNON), screen.spot(x + 45, y))  # the last step, so no man can follow it
    assert screen.piece(CANNON)["crewed"] and screen.look()["step"] == "melee"
    screen.press("Skip step")
    screen.press("Next", exact=True)
    assert screen.follow(until="more")[0] == "aim" and screen.events("Fired")[0]["seat"] == 0
    screen.press("Skip the tutorial")
    screen.press("Play on here without hints")
    expect(screen.page.locator(".coach")).to_have_count(0)


def test_a_refusal_and_the_log_open_the_rules_of_this_game(open_screen):
    screen = open_screen(HexScreen)
    page = screen.page
    screen.open_game("wargame/skirmish", [None, None], options={"quiet_rounds": 37})
    unit = screen.units(screen.standing["seat"])[0]
    far_away = [unit["at"][0], 39 if unit["at"][1] > 20 else 0]
    screen.tap(unit["at"])
    screen.tap(far_away)
    assert screen.events("Moved") and page.locator(".log .rule-link").count() == page.locator(".log li").count()

    page.locator(".log").get_by_role("button", name="rule W11").last.click()
    rules = page.get_by_role("dialog", name="The rules of this game")
    expect(rules.locator(".sought")).to_contain_text(re.compile("W11 book.*highest roll"))
    expect(rules.locator(".sought")).to_be_in_viewport()
    screen.press("Close")
    screen.press("Menu")
    screen.press("Rules", exact=True)
    expect(rules).to_contain_text("37 whole rounds")
    screen.press("Close")

    screen.tap(far_away)  # it has no moves left
    page.get_by_role("alert").get_by_role("button", name="rule W13").click()
    expect(rules.locator(".sought h4")).to_contain_text("W13")


def test_the_rules_and_the_sheet_open_from_the_home_page(open_screen):
    screen = open_screen(Screen, device=PHONE, locale="ru")
    page = screen.page
    page.goto("/")
    page.get_by_role("link", name="Правила", exact=True).last.tap()
    expect(page.locator(".book article .origin")).to_have_count(38)
    expect(page.locator(".deck figure").first).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    with screen.context.expect_page() as opened:
        page.get_by_role("link", name="Памятка для печати").tap()
    sheet = opened.value
    cards = screen.context.request.get("/api/manuals/ru/fantasy").json()["briefing"]["rules"]["cards"]
    expect(sheet.locator(".deck figure:visible")).to_have_count(sum(card["copies"] for card in cards.values()))
    assert len(re.findall(rb"/Type /Page\b", sheet.pdf(format="A4"))) == 3
