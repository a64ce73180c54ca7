"""Playing by link, each person in a browser of their own."""

import math

import pytest
from playwright.sync_api import expect

from tests.browser import test_fantasy as fantasy
from tests.browser import test_wargame as wargame
from tests.browser.screen import HexScreen, ToyScreen, next_to_act

SMALL = {"viewport": {"width": 900, "height": 620}}


def gather(open_screen, kind, scenario, players, **wishes):
    host = open_screen(kind, device=SMALL)
    host.open_game(scenario, [None] + ["friend"] * (players - 1), **wishes)
    invitation = host.page.get_by_label("Invitation link").input_value()
    screens = [host]
    for seat in range(1, players):
        screens.append(friend := open_screen(kind, device=SMALL))
        friend.page.goto(invitation)
        friend.page.get_by_label("Your name").fill(f"<b>{seat}</b>")
        friend.button("Take this seat").first.click()
        friend.until(lambda friend=friend, seat=seat: friend.standing["seat"] == seat)
        assert friend.page.url == host.page.url  # the token has left the address bar
    for screen in screens:
        screen.page.wait_for_selector(".table")
    return screens


def link_from_menu(screen, name):
    screen.press("Menu")
    screen.press(name)
    address = screen.page.get_by_label(name).input_value()
    screen.press("Close")
    return address


def watch(open_screen, kind, host):
    spectator = open_screen(kind, device=SMALL)
    spectator.page.goto(link_from_menu(host, "Link for spectators"))
    spectator.page.wait_for_selector(".table")
    return spectator


def test_two_against_two_from_the_invitation_to_a_joint_battle(open_screen):
    screens = red, orange, blue, _ = gather(
        open_screen, HexScreen, "wargame/grand", 4, settings={"budget": 12, "depth": 19}
    )
    spectator = watch(open_screen, HexScreen, red)
    for screen in screens:
        screen.press("Light cavalry")
    red.until(lambda: all(player["holdings"]["units"] for player in red.view["players"]))
    red.press("Trade")
    red.page.get_by_label("You give").get_by_label("Points").fill("2")
    red.press("Make the offer")
    orange.press("Accept")
    assert orange.view["players"][1]["holdings"]["points"] == 4
    for _ in screens:
        buyer = next_to_act(screens)
        buyer.press("Finish buying")
        if buyer is orange:
            buyer.press("Finish buying")  # he has points left, so he is asked again

    for screen, place in zip(screens, [(39, 21), (41, 21), (40, 18), (60, 3)], strict=True):
        screen.press("Light cavalry")
        screen.tap(place)
    for screen in (*screens, spectator):
        screen.settle()
    seen = [[bool(player["layout"]) for player in screen.view["players"]] for screen in (red, blue, spectator)]
    assert seen == [[True, True, False, False], [False, False, True, True], [False] * 4]
    for screen in screens:
        screen.press("Ready for battle")
    while (mover := next_to_act(screens)) not in (red, orange):
        mover.press("End turn")

    for screen, place, button in ((orange, (41, 21), "Only move in"), (red, (39, 21), "Move in and attack")):
        screen.settle()
        screen.tap(place)
        screen.tap((40, 18))
        screen.press(button)
    spectator.until(lambda: spectator.events("Clashed"))
    assert [who["seat"] for who in spectator.events("Clashed")[0]["attackers"]] == [0, 1]

    orange.press("Chat")
    orange.page.get_by_label("Message").fill("<img src=x> к бою")
    orange.press("Send")
    spectator.press("Chat")
    expect(spectator.page.locator(".chat")).to_contain_text("<b>1</b>: <img src=x> к бою")
    red.press("Point at the map")
    red.tap((40, 22))
    orange.until(lambda: {"type": "Pinged", "seat": 0, "at": [40, 22]} in orange.frames)


def test_a_general_battle_through_a_ransom(open_screen):
    # Close, open ground and steady hands, so that duels, and so a prisoner, come soon.
    settings = {
        "zones": [{"start": [700, 300], "end": [880, 900]}, {"start": [920, 300], "end": [1100, 900]}],
        "buildings": [],
        "armies": [{"warriors": 20, "guns": ["cannon"], "shells": 6}] * 4,
    }
    screens = gather(
        open_screen, ToyScreen, "fantasy/general-battle", 4, settings=settings, options={"hold_fire": True}
    )
    spectator = watch(open_screen, ToyScreen, screens[0])
    for _ in range(fantasy.MOST_DECISIONS):
        screen = next_to_act(screens)
        options, before = screen.options, screen.view
        if options["offers"]:
            break
        if options["duels"]:
            screen.press("Fight!")
        elif not fantasy.answer_a_card(screen):
            if before["phase"] == "manoeuvre" and before["round"] > 1 and before["steps_left"] > 1:
                enemies = [
                    man for man in fantasy.men(screen, False) if man["seat"] // 2 != screen.standing["seat"] // 2
                ]
                pairs = [(man, enemy) for man in fantasy.men(screen, True) for enemy in enemies]
                man, enemy = min(pairs, key=lambda pair: math.dist(pair[0]["at"], pair[1]["at"]), default=(None, None))
                if man and math.dist(man["at"], enemy["at"]) > 74:
                    screen.drag(screen.body(man["id"]), screen.spot(*enemy["at"]))
            if screen.view == before:
                screen.page.keyboard.press("KeyE")
                screen.settle()
    offer = options["offers"][0]
    screen.page.get_by_text("Offer a ransom").click()
    screen.page.locator(".ransom button").first.click()
    screens[offer["captor"] + offer["payer"] - screen.standing["seat"]].press("Accept")
    expect(spectator.page.locator(".log")).to_contain_text("The ransom is agreed")


@pytest.mark.parametrize(
    ("kind", "scenario", "game"),
    [(HexScreen, "wargame/skirmish", wargame), (ToyScreen, "fantasy/first-battle", fantasy)],
)
def test_two_players_to_the_end_then_the_replay_and_a_rematch(open_screen, kind, scenario, game):
    screens = host, friend = gather(
        open_screen, kind, scenario, 2, options={"break_at": 0.2, "quiet_rounds": 5} if game is wargame else {}
    )
    expect(next_to_act(screens).page).to_have_title("● Your turn — Soldatiki")
    game.play_to_the_end(*screens)
    for screen in screens:
        expect(screen.page.get_by_role("table", name="Luck")).to_be_visible(timeout=60_000)
    assert (
        host.page.locator("dialog code").first.text_content() == friend.page.locator("dialog code").first.text_content()
    )

    finished = host.page.url
    host.press("Rematch")
    friend.press("Join the rematch")
    friend.until(lambda: friend.standing["seat"] == 0 and not friend.view["outcome"])

    host.page.goto(finished.replace("/game/", "/replay/"))
    host.press("One step on")
    host.page.get_by_label("Timeline").fill("3")
    expect(host.page.locator("output")).to_contain_text("3/")
    host.press("Play on from here")
    host.page.wait_for_url("**/game/*")
    host.until(lambda: host.options and not host.view["outcome"])


def test_p18_a_private_link_opens_the_seat_elsewhere_with_a_recap_that_can_be_skipped(open_screen):
    screens = gather(open_screen, HexScreen, "wargame/skirmish", 2)
    mover = next_to_act(screens)
    (absent,) = [screen for screen in screens if screen is not mover]
    private = link_from_menu(absent, "My private link")
    absent.page.goto("about:blank")
    mover.press("Select all")
    mover.tap((40, 20))
    mover.press("End turn")

    returned = open_screen(HexScreen, animated=True)
    returned.page.goto(private)
    returned.page.wait_for_selector("text=While you were away", state="attached")
    returned.page.keyboard.press("Space")
    returned.wait_for_turn()
    assert returned.view["units"] == mover.view["units"] and returned.events("Moved")
