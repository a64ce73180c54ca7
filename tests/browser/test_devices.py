"""Fingers, home screens, batteries, and eyes that see no colour."""

import io

import pytest
from PIL import Image, ImageChops, ImageStat
from playwright.sync_api import expect

from tests.browser.screen import CHROMIUM, PHONE, QUIET, HexScreen, ToyScreen
from tests.browser.tour import FACE_TO_FACE

CLEAR_CONTRAST = 60  # of 255 levels of grey


def test_chromium_would_install_it(browser, address, tmp_path):
    # Nothing can be installed from an incognito window, which an ordinary context is.
    context = browser.browser_type.launch_persistent_context(tmp_path / "profile", executable_path=CHROMIUM, args=QUIET)
    page = context.new_page()
    page.goto(address)
    errors = context.new_cdp_session(page).send("Page.getInstallabilityErrors")["installabilityErrors"]
    context.close()
    assert errors == []


@pytest.mark.parametrize("scenario", ["wargame/skirmish", "fantasy/first-battle"])
def test_an_idle_board_draws_nothing(open_screen, scenario):
    screen = open_screen(HexScreen, device=PHONE, animated=True, webgl=True)
    screen.open_game(scenario, [None, None])
    screen.count_drawings()
    screen.keys("KeyN")
    screen.until(screen.drawings)
    for _ in range(20):  # until the camera has come to rest
        screen.count_drawings()
        screen.page.wait_for_timeout(1000)
        if not screen.drawings():
            break
    assert screen.drawings() == 0 and screen.page.evaluate("document.getAnimations().length") == 0


@pytest.mark.parametrize("animated", [True, False])
def test_reduced_motion_stills_the_tutorials_pointer_and_the_battle(open_screen, animated):
    screen = open_screen(HexScreen, animated=animated)
    screen.page.goto("/")
    screen.button("Learn in five minutes").first.click()
    screen.page.locator(".coach > .row > .primary").click()
    screen.page.wait_for_selector(".pointer", state="attached")
    assert (screen.page.evaluate("document.getAnimations().length") > 0) == animated
    screen.press("Menu")
    expect(screen.button("Normal" if animated else "Off", exact=True)).to_have_attribute("aria-pressed", "true")


def test_p21_panning_and_pinching_the_field_give_no_order(open_screen):
    screen = open_screen(HexScreen, device=PHONE)
    screen.open_game("wargame/skirmish", [None, None], settings=FACE_TO_FACE)
    screen.tap(screen.units(screen.standing["seat"])[0]["at"])
    before = screen.view
    for gesture in (lambda x, y: screen.drag((x, y), (x + 20, y), (x + 40, y)), screen.pinch):
        was = screen.spot((39, 20))
        gesture(*screen.spot((38, 20)))
        assert screen.spot((39, 20)) != was and screen.view == before
    screen.tap((38, 20))
    assert screen.view != before


def test_p21_panning_and_pinching_the_table_give_no_order(open_screen):
    screen = open_screen(ToyScreen, device=PHONE, webgl=True)
    screen.open_game("fantasy/first-battle", [None, None])
    man, before = screen.options["movable"][-1], screen.view
    screen.tap(man)
    was, (x, y) = screen.spot(0, 0), screen.spot(450, 450)
    screen.drag((x, y), (x + 20, y), (x + 40, y))
    panned = screen.spot(0, 0)
    screen.pinch(*screen.body(man))
    assert was != panned != screen.spot(0, 0) and screen.view == before


def grey(screen, spot, half):
    x, y = map(round, spot)
    box = {"x": x - half, "y": y - half, "width": 2 * half, "height": 2 * half}
    return Image.open(io.BytesIO(screen.page.screenshot(clip=box))).convert("L")


def pattern_between(one, other):
    """How unevenly two patches differ. A tint, which is all that a colour leaves in grey, gives about 0."""
    darkest, lightest = ImageChops.subtract(one, other, offset=128).getextrema()
    return lightest - darkest


def test_p22_owners_reach_control_and_stun_differ_in_grey_on_the_field(open_screen):
    screen = open_screen(HexScreen)
    ranks = [{"ranks": [{"unit": "spearman", "at": [34, row], "count": 12}]} for row in (21, 19)]
    screen.open_game("wargame/skirmish", [None, None], settings={"armies": ranks}, options={"break_at": 0})
    seat = screen.standing["seat"]
    own, enemy = screen.units(seat)[0]["at"], screen.units(1 - seat)[0]["at"]
    behind_own, behind_enemy = (34, 2 * own[1] - 20), (34, 2 * enemy[1] - 20)

    def patch(hex_, right=0, down=0, half=12):
        x, y = screen.spot(hex_)
        return grey(screen, (x + right, y + down), half)

    assert pattern_between(patch(own, 17, 17, half=5), patch(enemy, 17, 17, half=5)) > CLEAR_CONTRAST  # the emblems
    plain = patch(behind_own), patch(behind_enemy)
    screen.tap(own)
    reach, control = patch(behind_own), patch(behind_enemy)
    assert pattern_between(reach, plain[0]) > CLEAR_CONTRAST / 2 < pattern_between(control, plain[1])
    assert ImageStat.Stat(reach).mean > ImageStat.Stat(plain[0]).mean
    assert ImageStat.Stat(control).mean < ImageStat.Stat(plain[1]).mean

    screen.keys("Escape")
    upright = {unit["id"]: patch(unit["at"], down=-20) for unit in screen.units(1 - seat)}
    for unit in screen.units(seat):
        screen.tap(unit["at"])
        screen.tap((unit["at"][0], 20))
    screen.keys("KeyR")
    stunned = next(unit for unit in screen.units(1 - seat) if unit["stunned"])
    assert pattern_between(patch(stunned["at"], down=-20), upright[stunned["id"]]) > 2 * CLEAR_CONTRAST


def test_p22_owners_of_the_same_squad_differ_in_grey_on_the_table(open_screen):
    screen = open_screen(ToyScreen)
    screen.open_game(
        "fantasy/first-battle", [None, None], settings={"armies": [{"warriors": 2, "squad": "hurons"}] * 2}
    )
    men = {piece["seat"]: screen.spot(*piece["at"]) for piece in screen.view["pieces"] if not piece["is_gun"]}
    dark, pale = (ImageStat.Stat(grey(screen, (x, y + 9), 1)).mean[0] for _, (x, y) in sorted(men.items()))
    assert pale - dark > 2 * CLEAR_CONTRAST
