"""A newcomer, who knows nothing but what the tutorial points at."""

from tests.browser.screen import ToyScreen

MOST_GESTURES = 80
LOOK = """() => {
    const coach = document.querySelector(".coach"), pointer = coach.querySelector(".pointer");
    const pixel = (text) => text ? text.split(",").map(Number) : null;
    const words = coach.querySelector(".words");
    return {
        step: coach.dataset.step,
        is_read: coach.querySelector(":scope > .row > .primary") !== null,
        fits: words.scrollHeight <= words.clientHeight + 1,
        at: pixel(pointer?.dataset.at),
        to: pixel(pointer?.dataset.to),
    };
}"""


class Learner(ToyScreen):
    def look(self):
        """What the tutorial shows, once it has stopped changing."""
        before, seen = None, {}
        while seen != before:
            self.page.wait_for_timeout(160)
            before, seen = seen, self.page.evaluate(LOOK)
        return seen

    def begin(self, game, button):
        self.page.goto("/")
        self.page.get_by_role("region", name=game, exact=True).get_by_role("button", name=button).click()
        self.page.wait_for_selector(".coach h2")
        self.page.wait_for_selector(".board, .tabletop")
        self.settle()

    def follow(self, until="end"):
        """Returns the steps that were shown on the way."""
        steps = []
        for _ in range(MOST_GESTURES):
            seen = self.look()
            assert seen["fits"], seen
            if seen["step"] == until:
                return list(dict.fromkeys(steps))
            assert seen["step"] != "end", steps
            steps.append(seen["step"])
            if seen["is_read"]:
                self.hit(self.page.locator(".coach > .row > .primary"))
            elif seen["to"]:
                self.drag(seen["at"], [(a + b) / 2 for a, b in zip(seen["at"], seen["to"], strict=True)], seen["to"])
            elif seen["at"]:
                self.tap_at(*seen["at"])
        raise AssertionError(f"stuck at {seen}")
