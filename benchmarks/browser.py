"""The client in Chromium, on battles made from a fresh seed, with animation off: `python -m benchmarks.browser`.

A delay runs from the click to the first frame that holds its result, and is the median of several tries.
"""

import random
import secrets
import statistics
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

from playwright.sync_api import sync_playwright

from soldatiki import Match
from soldatiki.games.wargame.actions import Buy, Pass, Ready
from soldatiki.games.wargame.questions import Template
from tests.browser.screen import HexScreen, Screen, ToyScreen, launch
from tests.hosting import hosted

Row = tuple[str, float, str]

TRIES = 5
UNITS, WARRIORS, STEPS = 12, 6, 100
FOOT = ["spearman", "light_swordsman", "heavy_swordsman", "halberdier", "axeman", "staffman"]
FRONT_ROWS = (22, 19)
CAN_UNDO = "[aria-label^=Undo]:enabled"
WATCH = """(selector) => {
    let start = performance.now();
    addEventListener("pointerup", (event) => start = event.timeStamp, { once: true, capture: true });
    window.delay = new Promise((resolve) => {
        const watcher = new MutationObserver(() => {
            if (!document.querySelector(selector)) return;
            watcher.disconnect();
            requestAnimationFrame(() => resolve(performance.now() - start));
        });
        watcher.observe(document.body, { subtree: true, childList: true, attributes: true });
    });
}"""


def delay(screen: Screen, do: Callable[[], object], shown: str, undo: Callable[[], object]) -> float:
    delays = []
    for _ in range(TRIES):
        screen.page.evaluate(WATCH, shown)
        do()
        screen.page.wait_for_selector(shown)
        delays.append(screen.page.evaluate("window.delay"))
        undo()
        screen.page.wait_for_selector(shown, state="detached")
        screen.settle()
    return statistics.median(delays)


def opening(screen: Screen, address: str, shown: str) -> float:
    screen.page.goto("/")
    return delay(screen, lambda: screen.page.goto(address), shown, lambda: screen.page.goto("/#/"))


def suggestion(screen: Screen) -> float:
    ask = screen.button("Suggest a move").click
    return delay(screen, ask, ".advice .primary:enabled", ask)


def panning(screen: Screen) -> float:
    """Processor time in scripts for each frame drawn, while the board is dragged to and fro."""
    tools = screen.context.new_cdp_session(screen.page)
    tools.send("Performance.enable", {"timeDomain": "threadTicks"})

    def spent() -> float:
        return next(it["value"] for it in tools.send("Performance.getMetrics")["metrics"] if "ScriptD" in it["name"])

    mouse = screen.page.mouse
    mouse.move(500, 400)
    mouse.down()
    screen.count_drawings()
    before = spent()
    for x in (350, 650, 500):
        mouse.move(x, 400, steps=15)
    seconds = spent() - before
    mouse.up()
    return 1000 * seconds / screen.drawings()


def armies(dice: random.Random, units: int) -> dict:
    """Two blocks of infantry, a short march apart."""
    width = min(units, 30)

    def army(front: int, back: int) -> list[dict]:
        places = ([40 - width // 2 + n % width, front + n // width * back] for n in range(units))
        return [{"unit": dice.choice(FOOT), "at": place} for place in places]

    return {"armies": [{"ranks": army(FRONT_ROWS[0], 1)}, {"ranks": army(FRONT_ROWS[1], -1)}]}


def imported(screen: Screen, match: Match) -> str:
    with tempfile.TemporaryDirectory() as folder:
        match.save(file := Path(folder, "game.jsonl"))
        return screen.context.request.post("/api/records", data=file.read_bytes()).json()["id"]


def first_page(screen: Screen) -> Iterator[Row]:
    screen.page.goto("/", wait_until="networkidle")
    sizes = screen.page.evaluate("performance.getEntries().map((entry) => entry.transferSize ?? 0)")
    yield "The first page, compressed", sum(sizes) / 1000, "kB"


def wargame(screen: HexScreen, dice: random.Random, times: int) -> Iterator[Row]:
    settings, size = armies(dice, UNITS * times), f"{UNITS * times} units a side"
    screen.open_game("wargame/skirmish", [None, None], settings=settings)
    seat, keys = screen.standing["seat"], screen.page.keyboard
    own, enemy = (40, FRONT_ROWS[seat]), (40, FRONT_ROWS[1 - seat])
    ahead = (40, own[1] + (1 if seat else -1))

    def cancel() -> None:
        screen.page.mouse.move(0, 0)
        keys.press("Escape")

    def click(hex_: tuple[int, int]) -> Callable[[], None]:
        # No hovering first, which would fetch the answer ahead of the click.
        return lambda: screen.page.touchscreen.tap(*screen.spot(hex_))

    yield f"Select a unit, {size}", delay(screen, click(own), ".unit-card", cancel), "ms"
    screen.tap(own)
    yield f"Move a unit, {size}", delay(screen, click(ahead), CAN_UNDO, lambda: keys.press("KeyZ")), "ms"
    screen.press("Select all")
    yield f"Odds of a charge by all, {size}", delay(screen, click(enemy), ".chances", cancel), "ms"
    cancel()
    yield f"A suggestion, {size}", suggestion(screen), "ms"
    yield f"Panning, script a frame, {size}", panning(screen), "ms"

    mod = screen.context.request.post("/api/mods", data={"start": "wargame/skirmish", "table": settings}).json()["id"]
    yield f"Open a mod in the workshop, {size}", opening(screen, f"/#/workshop/{mod}", ".workshop .board"), "ms"

    match = Match.new("wargame/mirror", seed=dice.getrandbits(32))
    for _ in range(STEPS * times):
        match.act(match.to_act[0], match.random_action(match.to_act[0]))
    replay = f"/#/replay/{imported(screen, match)}"
    yield f"Open a replay, {STEPS * times} steps", opening(screen, replay, ".replay .board"), "ms"


def grand(screen: HexScreen, dice: random.Random) -> Iterator[Row]:
    match = Match.new("wargame/grand", seed=dice.getrandbits(32))
    while (phase := match.view(None).phase.value) != "battle":
        seat = match.to_act[0]
        if phase == "deployment":
            match.act(seat, match.ask(seat, Template("line")).action)
            match.act(seat, Ready())
        elif phase == "teams":
            match.act(seat, match.random_action(seat))
        else:
            picks = list(match.options(seat).picks.items())
            match.act(seat, Buy(*dice.choice(picks)) if picks else Pass())
    screen.page.goto(f"/#/game/{imported(screen, match)}")
    screen.page.wait_for_selector(".board")
    screen.settle()
    size = f"wargame/grand, {len(screen.view['units'])} units"
    yield f"Panning, script a frame, {size}, as counters", panning(screen), "ms"
    while float(screen.page.locator(".board").get_attribute("data-camera").split()[0]) < 0.24:
        screen.keys("Equal")
    screen.keys("KeyN")
    yield f"Panning, script a frame, {size}, as figures", panning(screen), "ms"


def fantasy(screen: ToyScreen, dice: random.Random, times: int) -> Iterator[Row]:
    """From above, since WebGL without a graphics card would time the software that stands in for one."""
    size = f"{WARRIORS * times} warriors a side"
    armies = [{"warriors": WARRIORS * times}] * 2
    # A move that takes the last step leads to the next roll, and cannot be undone for another try.
    while screen.standing is None or screen.view["steps_left"] < 5:
        screen.open_game("fantasy/first-battle", [None, None], settings={"armies": armies})
    men = [piece for piece in map(screen.piece, screen.options["movable"]) if not piece["is_gun"]]
    dice.shuffle(men)
    man = min(men, key=lambda piece: abs(piece["at"][0] - 450))
    x, y, _ = man["at"]
    screen.tap(man["id"])
    goal = screen.spot(x + (60 if x < 450 else -60), y)
    walk, back = (lambda: screen.page.touchscreen.tap(*goal)), (lambda: screen.page.keyboard.press("KeyZ"))
    yield f"Move a warrior, {size}", delay(screen, walk, CAN_UNDO, back), "ms"
    yield f"A suggestion, {size}", suggestion(screen), "ms"


def measure() -> list[Row]:
    dice = random.Random(secrets.randbits(64))
    device = {"viewport": {"width": 1366, "height": 800}, "has_touch": True}
    studies = [(Screen, first_page, ()), (HexScreen, grand, (dice,))]
    studies += [(kind, it, (dice, n)) for kind, it in ((HexScreen, wargame), (ToyScreen, fantasy)) for n in (1, 10)]
    rows: list[Row] = []
    with tempfile.TemporaryDirectory() as data, hosted(data) as (address, _), sync_playwright() as playwright:
        browser = launch(playwright)
        for kind, study, arguments in studies:
            screen = kind(browser, address, device)
            rows += study(screen, *arguments)
            screen.context.close()
    return rows


if __name__ == "__main__":
    for label, value, unit in measure():
        print(f"{label:<70}{value:8.1f} {unit}")
