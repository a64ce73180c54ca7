"""WAR GAME in Chromium, by real clicks."""

import json
import math

from playwright.sync_api import expect

from soldatiki import load_setup
from soldatiki.match.record import Record
from soldatiki.match.verify import first_difference
from tests.browser.screen import ONLY_TOUCH, PHONE, HexScreen, next_to_act

MOST_TURNS = 150

PRICES = {name: unit.price for name, unit in load_setup("wargame/classic").ruleset.units.items()}


def own_units(screen):
    return screen.units(screen.standing["seat"])


def nearest_enemy(screen):
    own, enemies = own_units(screen), screen.units(1 - screen.standing["seat"])
    return min(enemies, key=lambda enemy: min(math.dist(enemy["at"], unit["at"]) for unit in own))


def play_turn(screen):
    """Attack the nearest enemy with all who can, march the rest toward it, fight what is owed, and end the turn."""
    enemy = nearest_enemy(screen)
    if screen.options["units"]:
        screen.press("Select all")
        screen.tap(enemy["at"])
        if screen.page.locator(".order .primary").count():
            screen.hit(screen.page.locator(".order .primary"))
        else:
            screen.press("Select all")
            taken = [place for unit in screen.view["units"] for place in (unit["at"], unit["tail"])]
            column, row = enemy["at"]
            screen.tap(min(([column, r] for r in range(40) if [column, r] not in taken), key=lambda h: abs(h[1] - row)))
            if screen.button("March", exact=True).count():
                screen.press("March", exact=True)
    if screen.button("Resolve all battles").count():
        screen.press("Resolve all battles")
    if not screen.view["outcome"]:
        screen.press("End turn")


def play_to_the_end(*screens, turns=MOST_TURNS):
    for _ in range(turns):
        screen = next_to_act(screens)
        if screen.view["outcome"]:
            return
        play_turn(screen)
    next_to_act(screens)


def test_the_classic_game_from_the_first_pick_to_the_end_screen(open_screen):
    screen = open_screen(HexScreen)
    page = screen.page
    page.goto("/")
    page.get_by_role("link", name="The classic game").click()
    screen.press("Start")
    page.wait_for_selector(".market")
    screen.wait_for_turn()
    for ware in ("Elephant", "Spearman", "Chariot"):
        page.locator(".ware strong").get_by_text(ware, exact=True).click()
    screen.press("+3")
    screen.press("Buy a balanced army")
    screen.until(lambda: screen.view["players"][0]["holdings"]["points"] < 4)
    screen.press("Finish buying")
    screen.until(lambda: screen.view["phase"] == "deployment")

    screen.press("Elephant")
    screen.tap((40, 31))
    assert screen.view["players"][0]["layout"][0]["at"] == [40, 31]
    screen.press("Line", exact=True)
    screen.press("Ready for battle")
    play_to_the_end(screen, turns=4)

    before = screen.view
    page.reload()
    page.wait_for_selector(".board")
    screen.wait_for_turn()
    assert screen.view == before and before["outcome"] is None
    play_to_the_end(screen)

    outcome = screen.view["outcome"]
    title = "A draw" if outcome["side"] is None else "Victory!" if outcome["side"] == 0 else "Defeat"
    expect(page.get_by_role("dialog", name=title)).to_be_visible()
    assert any(e["stage"] == "attack" and e["defender"]["seat"] == 1 for e in screen.events("Clashed"))
    with page.expect_download() as download:
        page.get_by_role("link", name="Download the record").click()
    assert first_difference(Record.read(download.value.path())) is None


def test_p21_a_skirmish_to_the_end_by_touch_alone(open_screen):
    screen = open_screen(HexScreen, device=PHONE)
    screen.page.add_init_script(ONLY_TOUCH)
    screen.open_game("wargame/skirmish", [None, "recruit"])
    play_to_the_end(screen)
    expect(screen.page.get_by_role("dialog")).to_contain_text("Rounds played")


def test_p16_twenty_units_advance_in_two_gestures_and_one_undo(open_screen):
    screen = open_screen(HexScreen)
    screen.open_game("wargame/mirror", [None, "recruit"])
    screen.wait_for_turn()
    before, mouse = own_units(screen), screen.page.mouse
    screen.page.keyboard.down("Shift")
    mouse.move(*screen.spot((26, 29)))
    mouse.down()
    mouse.move(*screen.spot((49, 33)), steps=3)
    mouse.up()
    screen.page.keyboard.up("Shift")
    screen.tap((38, 26))
    assert sum(now["at"][1] < then["at"][1] for now, then in zip(own_units(screen), before, strict=True)) >= 20
    screen.press("Undo")
    assert own_units(screen) == before


def test_a_refusal_names_its_rule_in_russian_and_changes_nothing(open_screen):
    screen = open_screen(HexScreen, locale="ru")
    screen.open_game("wargame/skirmish", [None, "recruit"])
    screen.wait_for_turn()
    screen.tap((38, 25))
    screen.tap((38, 23))
    before = screen.view
    screen.tap((38, 22))
    expect(screen.page.get_by_role("alert")).to_have_text("У этого бойца не осталось шагов.правило W13")
    assert screen.view == before


def test_p13_itemised_odds_are_shown_before_an_attack(open_screen):
    screen = open_screen(HexScreen)
    screen.open_game("wargame/skirmish", [None, "recruit"])
    screen.wait_for_turn()
    while min(math.dist(nearest_enemy(screen)["at"], unit["at"]) for unit in own_units(screen)) > 2.5:
        screen.press("End turn")
        screen.wait_for_turn()
    screen.press("Select all")
    screen.tap(nearest_enemy(screen)["at"])
    answers = [frame.get("answer") or {} for frame in screen.frames]
    odds = [answer.get("odds") or answer for answer in answers]
    odds = [found for found in odds if found.get("type") == "BattleOdds"][-1]
    expect(screen.page.locator(".chances")).to_contain_text(odds["defender"]["killed"])
    expect(screen.page.locator(".sums")).to_contain_text(f"Attack {odds['attack']}")


def test_p10_nothing_secret_is_in_the_page_behind_the_curtain_even_after_a_reload(open_screen):
    screen = open_screen(HexScreen)
    screen.open_game("wargame/classic", [None, None], settings={"budget": PRICES["elephant"]})
    for button in ("Elephant", "Elephant", "Finish buying", "Finish buying"):
        expect(screen.page.locator(".curtain")).to_have_count(0)
        screen.press(button)
    screen.press("I am ready")
    screen.press("Line", exact=True)
    first = screen.standing["seat"]
    secret = json.dumps(screen.view["players"][first]["layout"])
    screen.press("Ready for battle")
    for _ in range(2):
        expect(screen.page.get_by_role("heading")).to_have_text(f"Pass the screen to {('Blue', 'Red')[first]}")
        assert screen.standing["seat"] is None and secret not in json.dumps(screen.standing)
        assert screen.page.locator("canvas, img").count() == 0
        assert "elephant" not in screen.page.evaluate("JSON.stringify([localStorage, sessionStorage])")
        screen.frames.clear()
        screen.page.reload()
    screen.press("I am ready")
    screen.press("Line", exact=True)
    assert screen.standing["seat"] == 1 - first and secret not in json.dumps(screen.frames)
    screen.press("Ready for battle")
    mover = screen.standing["seat"]
    screen.press("End turn")
    assert screen.standing["seat"] == 1 - mover and screen.page.locator(".curtain").count() == 0


def test_a_trade_a_saved_list_and_a_rider_put_aboard(open_screen):
    screen = open_screen(HexScreen)
    screen.open_game("wargame/classic", [None, "recruit"], settings={"budget": 40})
    for ware in ("Spearman", "Chariot"):
        screen.press(ware)
        screen.wait_for_turn()
    screen.press("Army lists")
    screen.page.get_by_label("Name of the list").fill("<b>Вихрь</b>")
    screen.press("Save")

    screen.open_game("wargame/classic", [None, "recruit"], settings={"budget": 40})
    screen.press("Army lists")
    expect(screen.page.get_by_role("dialog")).to_contain_text("<b>Вихрь</b>")
    screen.press("Buy", exact=True)
    left = 40 - PRICES["spearman"] - PRICES["chariot"]
    screen.until(lambda: screen.view["players"][0]["holdings"]["points"] == left)
    screen.press("Trade")
    screen.page.get_by_label("You give").get_by_label("Points").fill(str(left))
    screen.press("Make the offer")
    expect(screen.page.locator(".log")).to_contain_text("Blue accepts the offer from Red")
    screen.press("Finish buying")
    screen.until(lambda: screen.view["phase"] == "deployment")
    for kind in ("Chariot", "Spearman"):
        screen.press(kind)
        screen.tap((40, 32))
    assert [placed["unit"] for placed in screen.view["players"][0]["layout"]] == ["chariot+spearman"]


def test_the_new_game_screen_sets_the_terms_and_the_list_resumes(open_screen):
    screen = open_screen(HexScreen)
    screen.page.goto("/#/new/wargame/grand")
    screen.page.get_by_label("Budget").fill("16")
    screen.page.get_by_label("Deployment line").fill("4")
    for button in ("Add a side", "In secret", "After", "Start"):
        screen.press(button)
    screen.page.wait_for_selector(".market")
    screen.page.goto("/")
    screen.page.get_by_role("link", name="Resume").click()
    screen.press("Axeman")
    screen.press("Axeman")
    screen.press("Finish buying")
    screen.press("Side 3")
    screen.until(lambda: screen.view["phase"] == "deployment")
    briefing = next(frame["briefing"] for frame in screen.frames if "briefing" in frame)
    assert (briefing["side_sizes"], briefing["zones"][1]["bottom"]) == ([2, 2, 1], 3)
    assert screen.view["players"][0]["side"] == 2 and screen.view["players"][1]["holdings"] is None


def test_animations_play_and_can_be_skipped(open_screen):
    screen = open_screen(HexScreen, animated=True)
    screen.open_game("wargame/skirmish", [None, "recruit"])
    while not screen.page.locator(".dice-show").count():
        screen.button("End turn").click()
        screen.page.wait_for_selector(".table[aria-busy=true]")
        screen.page.wait_for_selector(".dice-show, .table[aria-busy=false] .finish .primary:enabled")
    screen.page.keyboard.press("Escape")
    expect(screen.page.locator(".dice-show")).to_have_count(0)
    screen.wait_for_turn()
    expect(screen.page.locator(".log")).to_contain_text(f"Round {screen.view['round']} · Red")
