"""A walk through every page, dialog and common error. Each stop is yielded by name while it is on screen."""

import re
from pathlib import Path

from tests.browser.screen import HexScreen

WEB = Path(__file__).parents[2] / "web"
FACE_TO_FACE = {"armies": [{"ranks": [{"unit": "spearman", "at": [38, row], "count": 4}]} for row in (21, 19)]}


class Tourist(HexScreen):
    """Finds buttons by the keys of their words, so that one walk serves both languages."""

    def __init__(self, browser, address, locale, **how):
        super().__init__(browser, address, locale=locale, **how)
        text = "\n".join(path.read_text(encoding="utf-8") for path in (WEB / "src").rglob(f"{locale}.ftl"))
        self.words = dict(re.findall(r"^([\w-]+) = (.*)", text, re.MULTILINE))

    def use(self, key):
        self.press(self.words[key], exact=True)

    def visit(self, address, shown):
        self.page.goto(f"/#/{address}")
        self.page.wait_for_selector(shown)
        self.settle()

    def expect_failure(self, shown):
        self.page.wait_for_selector(shown)
        assert "status of 4" in self.errors.pop()

    def resign(self):
        for key in ("menu", "resign", "resign"):
            self.use(key)
        self.page.wait_for_selector(".epilogue")

    def advice(self):
        self.use("suggest")
        self.page.wait_for_selector(".advice .primary:enabled")


def pages(screen):
    screen.visit("", ".more-games .scenario")
    yield "home"
    screen.page.locator(".import input").set_input_files({"name": "x", "mimeType": "text/plain", "buffer": b"{}"})
    screen.expect_failure(".notice")
    yield "refused record"
    screen.page.locator(".notice button").click()
    screen.visit("game/none", ".curtain h2")
    yield "no such game"
    for scenario in ("wargame/classic", "fantasy/siege"):
        game = scenario.split("/")[0]
        screen.visit(f"new/{scenario}", ".new-game")
        yield f"new {game}"
        screen.visit(f"rules/{game}", ".book article")
        yield f"rules of {game}"
        screen.visit(f"sheet/{game}", "table")
        yield f"sheet of {game}"
    screen.open_game("wargame/skirmish", [None, "friend"])
    yield "lobby"
    screen.visit("", ".saved")
    yield "saved games"
    screen.page.locator(".starters .primary").first.click()
    screen.page.wait_for_selector(".coach h2")
    screen.page.wait_for_selector(".board")
    yield "tutorial"


def wargame(screen):
    screen.open_game("wargame/classic", [None, "recruit"], settings={"budget": 40})
    screen.wait_for_turn()
    yield "draft"
    for dialog in ("trade", "army-lists"):
        screen.use(dialog)
        yield dialog
        screen.use("close")
    screen.use("fill-army")
    screen.use("finish-buying")
    screen.until(lambda: screen.view["phase"] == "deployment")
    yield "deployment"
    screen.open_game("wargame/skirmish", [None, "recruit"])
    screen.wait_for_turn()
    yield "battle"
    screen.advice()
    yield "advice"
    screen.open_game("wargame/skirmish", [None, None], settings=FACE_TO_FACE)
    screen.use("select-all")
    yield "group"
    screen.tap(screen.units(1 - screen.standing["seat"])[1]["at"])
    yield "odds"
    screen.use("order-charge")
    screen.page.keyboard.press("KeyZ")
    screen.page.wait_for_selector(".notice")
    if screen.button(screen.words["log"]).count():
        screen.page.locator(".finish .phone-only").click()
    yield "log and a refusal"
    screen.use("menu")
    yield "menu"
    screen.use("close")
    screen.page.locator(".notice button").first.click()
    screen.resign()
    yield "end"
    screen.page.get_by_role("link", name=screen.words["watch-replay"]).click()
    screen.page.wait_for_selector(".replay .board")
    yield "replay"


def fantasy(screen):
    screen.open_game("fantasy/siege", [None, "recruit"])
    screen.wait_for_turn()
    yield "toy deployment"
    screen.open_game("fantasy/first-battle", [None, None])
    screen.advice()
    yield "toy advice"
    screen.use("suggest")
    screen.use("done")
    screen.page.keyboard.press("KeyT")
    screen.settle()
    yield "aiming"
    screen.resign()
    yield "toy end"


def workshop(screen):
    screen.visit("workshop", ".workshop .segments button")
    yield "workshop"
    for start in ("wargame/skirmish", "fantasy/siege"):
        mod = screen.context.request.post("/api/mods", data={"start": start, "table": {}}).json()["id"]
        screen.visit("", ".starters")
        screen.visit(f"workshop/{mod}", ".tabs")
        for number, tab in enumerate(screen.page.locator(".tabs button").all()):
            tab.click()
            screen.settle()
            yield f"{start.split('/')[0]} mod, tab {number}"


def lab(screen):
    wish = {"study": "matchup", "scenario": "fantasy/first-battle", "bots": ["recruit"] * 2, "games": 4}
    assert screen.context.request.post("/api/experiments", data=wish).ok
    screen.visit("lab", ".lab a.primary")
    yield "lab"
    (card,) = screen.context.request.get("/api/experiments").json()
    screen.page.goto(screen.page.locator(".lab a.primary").get_attribute("href"))
    yield "report"
    failed = {**card, "state": "failed", "fault": "The armies do not fit", "headlines": []}
    screen.page.route("**/api/experiments", lambda route: route.fulfill(json=[failed]))
    screen.visit("lab", ".lab [role=status] p")
    yield "failed experiment"


WALKS = [pages, wargame, fantasy, workshop, lab]
