"""A browser page, used as a person uses it. What the server sent is read only to decide what to click."""

import json
import os
import shutil

from playwright.sync_api import expect

DESKTOP = {"viewport": {"width": 1366, "height": 800}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
NO_WEBGL = """{
    const original = HTMLCanvasElement.prototype.getContext;
    HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
        return kind === "2d" ? original.call(this, kind, ...rest) : null;
    };
}"""

ONLY_TOUCH = """{
    addEventListener("keydown", () => console.error("a key was pressed"), true);
    addEventListener("pointerdown", (it) => it.pointerType === "touch" || console.error("a mouse was used"), true);
}"""
COUNT_DRAWINGS = """() => {
    // Both boards begin a frame by resetting a canvas.
    const canvas = CanvasRenderingContext2D.prototype, reset = window.reset ??= canvas.reset;
    window.drawings = 0;
    canvas.reset = function () {
        window.drawings++;
        reset.call(this);
    };
}"""


# The system's Chromium if there is one, else Playwright's own.
CHROMIUM = os.environ.get("CHROMIUM") or shutil.which("chromium") or shutil.which("google-chrome")


def launch(playwright):
    return playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)


class Screen:
    def __init__(self, browser, address, device=DESKTOP, locale="en", animated=False, webgl=False):
        motion = "no-preference" if animated else "reduce"
        self.context = browser.new_context(base_url=address, locale=locale, reduced_motion=motion, **device)
        self.context.set_default_timeout(20_000)
        if not webgl:  # without a graphics card it is slow, so only the tests that need it ask
            self.context.add_init_script(NO_WEBGL)
        self.page = self.context.new_page()
        self.by_touch = device.get("has_touch", False)
        self.frames, self.errors, self.standing, self.unanswered = [], [], None, set()
        self.page.on("websocket", self._connected)
        self.page.on("load", lambda _: self.unanswered.clear())
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", lambda message: message.type == "error" and self.errors.append(message.text))

    def _connected(self, socket):
        self.unanswered.clear()
        socket.on("framesent", lambda text: self.unanswered.add(json.loads(text)["id"]))
        socket.on("framereceived", self._received)
        socket.on("close", lambda _: self.unanswered.clear())

    def _received(self, text):
        self.frames.append(frame := json.loads(text))
        self.standing = frame.get("standing", self.standing)
        self.unanswered -= {frame.get("id"), frame.get("answers")}

    @property
    def view(self):
        return self.standing["view"]

    @property
    def options(self):
        return self.standing["options"]

    def events(self, kind):
        return [event for frame in self.frames for event in frame.get("events", []) if event["type"] == kind]

    def button(self, name, exact=False):
        return self.page.get_by_role("button", name=name, exact=exact)

    def press(self, name, exact=False):
        self.hit(self.button(name, exact).last)

    def hit(self, control):
        control.tap() if self.by_touch else control.click()
        self.settle()

    def keys(self, codes):
        for code in codes.split():
            self.page.keyboard.press(code)
            self.settle()

    def open_game(self, scenario, bots, **wishes):
        seats = [{"invited": True} if bot == "friend" else {"bot": bot} for bot in bots]
        created = self.context.request.post("/api/games", data={"scenario": scenario, "seats": seats, **wishes})
        self.page.goto(f"/#/game/{created.json()['id']}")
        self.page.wait_for_selector(".table, .curtain button, .lobby")
        self.settle()

    def settle(self):
        """Until the page has been quiet for a moment: nothing asked, arriving or playing."""
        count = -1
        while count != len(self.frames) or self.unanswered:
            count = len(self.frames)
            self.page.wait_for_timeout(40)
            expect(self.page.locator("[aria-busy=true]")).to_have_count(0, timeout=120_000)

    def until(self, holds, seconds=60):
        for _ in range(seconds * 20):
            if holds():
                return self.settle()
            self.page.wait_for_timeout(50)
        raise TimeoutError(self.view["phase"])

    def wait_for_turn(self):
        self.until(lambda: self.view["outcome"] or self.standing["seat"] in self.view["to_act"])

    def count_drawings(self):
        self.page.evaluate(COUNT_DRAWINGS)

    def drawings(self):
        return self.page.evaluate("window.drawings")

    def tap_at(self, x, y):
        self.page.touchscreen.tap(x, y) if self.by_touch else self.page.mouse.click(x, y)
        self.settle()

    def touch(self, *moments, release=True):
        """Each moment has a point for each finger."""
        tools = self.context.new_cdp_session(self.page)
        for number, fingers in enumerate(moments):
            points = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(fingers)]
            tools.send(
                "Input.dispatchTouchEvent", {"type": "touchMove" if number else "touchStart", "touchPoints": points}
            )
        if release:
            tools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    def pinch(self, x, y):
        """One finger stays on the spot, and the other moves away."""
        self.touch(*([(x, y), (x, y + apart)] for apart in (50, 60, 70)))
        self.settle()

    def drag(self, *points, release=True):
        if self.by_touch:
            self.touch(*([point] for point in points), release=release)
        else:
            self.page.mouse.move(*points[0])
            self.page.mouse.down()
            for point in points[1:]:
                self.page.mouse.move(*point)
            if release:
                self.page.mouse.up()
        self.settle()


def next_to_act(screens):
    """The screen whose player the game is waiting for; the first once it is over."""

    def found():
        return [it for it in screens if it.view["outcome"] or it.standing["seat"] in it.view["to_act"]]

    screens[0].until(found)
    for screen in screens[1:]:
        screen.settle()
    return (found() or [next_to_act(screens)])[0]


class HexScreen(Screen):
    def spot(self, hex_):
        """Where a hex is on screen; None if it is out of sight or under a control."""
        return self.page.evaluate(
            """([column, row]) => {
                const board = document.querySelector(".board"), box = board.getBoundingClientRect();
                const [k, left, top] = board.dataset.camera.split(" ").map(Number);
                const x = box.x + left + k * (column + (row & 1) / 2) * 100, y = box.y + top + k * row * 86.6025;
                return document.elementFromPoint(x, y) === board ? [x, y] : null;
            }""",
            list(hex_),
        )

    def look_at(self, hex_):
        if self.spot(hex_) is None:
            box = self.page.locator(".minimap").bounding_box()
            x, y = box["width"] * (hex_[0] + 0.75) / 80.5, box["height"] * (hex_[1] + 0.7) / 40.4
            self.tap_at(box["x"] + min(max(x, 2), box["width"] - 2), box["y"] + min(max(y, 2), box["height"] - 2))
        while self.spot(hex_) is None:
            self.pinch(150, 300) if self.by_touch else self.page.keyboard.press("Equal")
            self.look_at(hex_)
        return self.spot(hex_)

    def tap(self, hex_):
        self.tap_at(*self.look_at(hex_))

    def units(self, seat):
        return [unit for unit in self.view["units"] if unit["seat"] == seat]


class ToyScreen(Screen):
    def spot(self, x, y, z=0):
        return self.page.evaluate(
            """(spot) => {
                const table = document.querySelector(".tabletop"), box = table.getBoundingClientRect();
                const [x, y] = table.toScreen(spot);
                return [box.x + x, box.y + y];
            }""",
            [x, y, z],
        )

    def piece(self, number):
        return self.view["pieces"][number]

    def body(self, number):
        x, y, z = self.piece(number)["at"]
        return self.spot(x, y, z + 24)

    def tap(self, number):
        self.tap_at(*self.body(number))
