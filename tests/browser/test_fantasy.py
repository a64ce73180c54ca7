"""Битвы Fantasy in Chromium, by real drags and taps."""

import math

from playwright.sync_api import expect

from tests.browser.screen import ONLY_TOUCH, PHONE, ToyScreen, next_to_act

MOST_DECISIONS = 900


def men(screen, own):
    seat = screen.standing["seat"]
    standing = [piece for piece in screen.view["pieces"] if piece["status"] == "field" and not piece["is_gun"]]
    return [piece for piece in standing if (piece["seat"] == seat) == own]


def nearest(pieces, spot):
    return min(pieces, key=lambda piece: math.dist(piece["at"], spot))


def pull_back(screen, gun, target, **how):
    """Away from the target, and the further the more distant it is."""
    (x, y), (gun_x, gun_y, z) = screen.body(gun), screen.piece(gun)["at"]
    away_x, away_y = screen.spot(gun_x + (gun_x - target[0]) / 9, gun_y + (gun_y - target[1]) / 9, z + 24)
    scale = (24 + math.dist(target[:2], (gun_x, gun_y)) / 7.5) / math.dist((x, y), (away_x, away_y))
    screen.drag((x, y), (x + (away_x - x) * scale, y + (away_y - y) * scale), **how)


def answer_a_card(screen):
    """Returns whether there was a card's decision to make."""
    options = screen.options
    if options["returning"] is not None:
        screen.press("Put him anywhere")
    elif options["choices"]:
        screen.press("This one")
    elif options["movable"] and not options["can_finish"]:
        screen.drag(screen.body(options["movable"][-1]), screen.spot(450, 300))
    else:
        return False
    return True


def play_to_the_end(*screens):
    for number in range(MOST_DECISIONS):
        screen = next_to_act(screens)
        options, before = screen.options, screen.view
        if before["outcome"]:
            return
        if answer_a_card(screen):
            continue
        if options["guns"]:
            gun = options["guns"][0]["gun"]
            target = nearest(men(screen, own=False), screen.piece(gun)["at"])
            if number % 2:
                pull_back(screen, gun, target["at"])
            else:
                screen.tap(target["id"])
                if screen.view == before and screen.button("Fire!").is_enabled():
                    screen.press("Fire!")
        elif options["duels"]:
            screen.press("Fight!")
        else:
            walkers = [man for man in men(screen, own=True) if man["id"] in options["movable"]]
            if walkers:
                target = nearest(men(screen, own=False), walkers[0]["at"])
                screen.drag(screen.body(walkers[0]["id"]), screen.spot(*target["at"]))
            if screen.view == before:
                screen.press("Done")


def test_p21_the_first_battle_to_the_end_by_touch_alone(open_screen):
    screen = open_screen(ToyScreen, device=PHONE, webgl=True)
    screen.page.add_init_script(ONLY_TOUCH)
    screen.page.goto("/")
    screen.hit(screen.page.get_by_role("link", name="First battle"))
    screen.press("Start")
    expect(screen.button("From above")).to_be_visible(timeout=20_000)  # only the table in three dimensions has it
    play_to_the_end(screen)
    expect(screen.page.get_by_role("dialog")).to_contain_text("Rounds played")
    assert any(event["seat"] == 0 for event in screen.events("Moved"))


def test_in_the_siege_deploy_climb_a_wall_capture_a_gun_and_draw_a_card(open_screen):
    screen = open_screen(ToyScreen)
    screen.open_game("fantasy/siege", [None, None], options={"hold_fire": True, "quiet_rounds": 200})
    cannon = next(piece["id"] for piece in screen.view["pieces"] if (piece["kind"], piece["seat"]) == ("cannon", 1))
    screen.drag(screen.body(cannon), screen.spot(1450, 1100))
    assert math.dist(screen.piece(cannon)["at"], (1450, 1100, 0)) < 5
    screen.press("Ready for battle")
    screen.press("Guard the guns")
    screen.press("Ready for battle")

    def has_climbed():
        return any(stride["to"][2] == 100 for move in screen.events("Moved") for stride in move["strides"])

    for _ in range(MOST_DECISIONS):
        if has_climbed() and screen.events("GunTaken") and screen.events("CardPlayed"):
            break
        before, seat = screen.view, screen.standing["seat"]
        if answer_a_card(screen):
            continue
        if before["phase"] == "manoeuvre" and not (has_climbed() if seat else screen.events("GunTaken")):
            goal = (1445, 470, 100) if seat else (1390, 1100, 0)
            walker = nearest([man for man in men(screen, own=True) if man["at"][2] == 0], goal)
            screen.drag(screen.body(walker["id"]), screen.spot(*goal))
        if screen.view == before:
            screen.keys("KeyE")
    assert has_climbed() and screen.piece(cannon)["seat"] == 0
    name = screen.frames[0]["briefing"]["rules"]["cards"][screen.events("CardPlayed")[-1]["card"]]["name"]["en"]
    expect(screen.page.locator(".log")).to_contain_text(name)


def hot_seat_ready_to_shoot(screen):
    screen.open_game("fantasy/first-battle", [None, None])
    screen.press("Done")
    return screen.options["guns"][0]["gun"]


def test_pulling_back_fires_and_sliding_back_cancels(open_screen):
    screen = open_screen(ToyScreen, device=PHONE, webgl=True)
    gun = hot_seat_ready_to_shoot(screen)
    x, y = screen.body(gun)
    screen.drag((x, y), (x + 30, y + 60), (x + 3, y + 3))
    assert screen.events("Fired") == []
    target = men(screen, own=False)[0]["at"]
    pull_back(screen, gun, target)
    (fired,) = screen.events("Fired")
    wanted = math.degrees(math.atan2(target[1] - fired["start"][1], target[0] - fired["start"][0]))
    assert abs((fired["bearing"] - wanted + 180) % 360 - 180) < 4


def test_players_agree_their_armies_and_aim_help(open_screen):
    screen = open_screen(ToyScreen, locale="ru")
    screen.page.goto("/#/new/fantasy/first-battle")
    army = screen.page.locator(".army").first
    army.get_by_label("Воины").fill("21")
    for name in ("Гуроны", "Катапульта", "Нет"):
        army.get_by_role("button", name=name).click()
    screen.press("Начать")
    expect(screen.page.locator(".camp").first).to_contain_text("прицел без помощи")
    agreed = screen.frames[0]["briefing"]["armies"][0]
    assert (agreed["warriors"], agreed["squad"], agreed["guns"]) == (21, "hurons", ["cannon", "catapult"])
