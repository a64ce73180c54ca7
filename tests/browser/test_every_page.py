"""Every page, in Russian on a phone: accessible, big enough for a finger, no wider than the screen, and translated."""

import re

import pytest

from tests.browser.screen import PHONE
from tests.browser.tour import WALKS, WEB, Tourist

NAMES = {"Soldatiki", "WAR", "GAME", "Fantasy", "EN", "RU", "Shift", "Enter", "Esc", "TOML", "host"}
AXE = """async () => (await axe.run({ resultTypes: ["violations"] })).violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 120)}`)"""
# A link inside a sentence is as high as its line, and a checkbox is pressed by its label.
SMALL_CONTROLS = """() => [...document.querySelectorAll("button, a, input, select, summary")]
    .filter((it) => it.checkVisibility() && !it.matches("p a"))
    .filter((it) => {
        const { width, height } = (it.closest("label") ?? it).getBoundingClientRect();
        return Math.min(width, height) < 43.5;
    })
    .map((it) => `under 44 px: ${it.outerHTML.slice(0, 120)}`).slice(0, 3)"""
SQUEEZED = """() => [...document.querySelectorAll("button")]
    .filter((it) => it.scrollWidth > it.clientWidth + 1)
    .map((it) => `its words do not fit: ${it.textContent}`)"""
ALL_WORDS = """() => {
    const page = document.body.cloneNode(true), words = [document.title];
    for (const it of page.querySelectorAll("code, samp, script, style")) it.remove();
    for (const it of page.querySelectorAll("*")) {
        words.push(...["title", "alt", "placeholder", "aria-label"].map((name) => it.getAttribute(name)));
        words.push(...[...it.childNodes].map((child) => child.nodeValue));
    }
    return words.join(" ");
}"""


def faults_of(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate((WEB / "node_modules/axe-core/axe.min.js").read_text(encoding="utf-8"))
    english = set(re.findall(r"[A-Za-z]{2,}", page.evaluate(ALL_WORDS))) - NAMES
    is_wide = page.evaluate("document.documentElement.scrollWidth") > page.viewport_size["width"]
    found = [fault for check in (AXE, SMALL_CONTROLS, SQUEEZED) for fault in page.evaluate(check)]
    return [*found, *sorted(english), *["too wide"] * is_wide]


@pytest.mark.parametrize("walk", WALKS)
def test_nothing_is_inaccessible_small_too_wide_or_in_english(open_screen, walk):
    screen = open_screen(Tourist, device=PHONE, locale="ru")
    assert [f"{stop}: {fault}" for stop in walk(screen) for fault in faults_of(screen.page)] == []
