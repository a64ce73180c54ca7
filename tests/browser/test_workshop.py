"""The workshop in Chromium: from an idea to a game against the computer."""

import tomllib

from playwright.sync_api import expect

from soldatiki import load_setup
from tests.browser.screen import PHONE, HexScreen, Screen, ToyScreen

TABLE_MM = 1800


def start_mod(screen, scenario):
    screen.page.goto("/")
    screen.page.get_by_role("link", name="Workshop", exact=True).click()
    screen.press(scenario, exact=True)
    expect(screen.button("Undo")).to_be_disabled()


def invent(screen, section, what, name, model):
    screen.press(section, exact=True)
    screen.press(f"New {what}")
    dialog = screen.page.get_by_role("dialog")
    dialog.get_by_label("Name").fill(name)
    dialog.get_by_label("Start as a copy of").select_option(label=model)
    screen.press("Create")


def fill(screen, label, text):
    screen.page.get_by_label(label, exact=True).fill(text)
    screen.settle()


def switch_on(screen, label):
    screen.page.get_by_role("group", name=label).get_by_role("button", name="Yes").click()
    screen.settle()


def use(screen, tool, *points):
    """On the toy table, at these millimetres."""
    screen.press(tool, exact=True)
    plan = screen.page.get_by_role("img", name="The toy table")
    scale = plan.bounding_box()["width"] / TABLE_MM
    for x, y in points:
        plan.tap(position={"x": x * scale, "y": y * scale})
        screen.settle()


def play(screen):
    screen.page.get_by_role("link", name="Play this").click()
    screen.page.get_by_label("Who plays Blue").select_option("recruit")
    screen.press("Start")
    screen.page.wait_for_selector(".table")
    screen.settle()
    return next(frame["briefing"] for frame in screen.frames if frame["type"] == "Snapshot")


def exported(screen, what, folder):
    screen.press("Save as a file")
    with screen.page.expect_download() as download:
        screen.page.get_by_role("link", name=what).click()
    screen.press("Close")
    download.value.save_as(folder / "mod.toml")
    return folder / "mod.toml"


def test_a_new_unit_is_placed_exported_played_and_measured(open_screen, tmp_path):
    screen = open_screen(HexScreen)
    start_mod(screen, "Skirmish")
    invent(screen, "Units", "unit", "<b>=1+1", "Archer")
    fill(screen, "Price", "-5")
    expect(screen.page.locator(".setting", has_text="Price")).to_contain_text("It must be at least 1.")
    expect(screen.page.get_by_role("link", name="Play this")).to_have_count(0)
    fill(screen, "Price", "77")
    fill(screen, "Hits on", " ".join("6" * 12))

    screen.press("Battlefield")
    screen.press("<b>=1+1", exact=True)
    screen.tap((40, 22))
    screen.tap((40, 22))
    expect(screen.page.locator(".notice")).to_contain_text("no room")
    screen.press("Move", exact=True)
    screen.tap((40, 22))
    screen.tap((39, 21))
    screen.press("Remove", exact=True)
    screen.tap((39, 21))
    screen.press("Undo")
    screen.page.reload()
    file = exported(screen, "Scenario with its rules", tmp_path / "Мои игры/Алёша")
    assert load_setup(file).ruleset.units["b_1_1"].price == 77

    workbench = screen.page.url
    play(screen)
    screen.wait_for_turn()
    (ours,) = [unit for unit in screen.units(0) if unit["kind"] == "b_1_1"]
    assert ours["at"] == [39, 21]
    target = next(it["shoot"][0] for it in screen.options["units"] if it["unit"] == ours["id"])
    aimed_at = next(unit["at"] for unit in screen.units(1) if unit["id"] == target)
    screen.tap(ours["at"])
    expect(screen.page.locator(".side")).to_contain_text("<b>=1+1")
    screen.tap(aimed_at)
    if not screen.events("Shot"):
        screen.tap(aimed_at)
    assert screen.events("Shot")
    screen.press("Menu")
    expect(screen.page.get_by_role("dialog")).to_contain_text("New unit “<b>=1+1” — Class: light infantry")

    screen.page.goto(workbench)
    screen.page.get_by_role("link", name="Measure this").click()
    screen.press("Match-up")
    for number in (1, 2):
        screen.page.get_by_label(f"Bot {number}").select_option("recruit")
    screen.page.get_by_label("Games for each pair").fill("4")
    screen.press("Run")
    with screen.context.expect_page(timeout=90_000) as report:
        screen.page.get_by_role("link", name="Open the report").click(timeout=90_000)
    expect(report.value.get_by_role("rowheader", name="<b>=1+1")).to_be_visible()
    report.value.close()
    screen.press("Winner")
    expect(screen.page.locator(".status")).to_contain_text("Replay")


def test_a_new_card_and_a_fort_are_made_and_played_on_a_phone(open_screen):
    screen = open_screen(ToyScreen, device=PHONE)
    start_mod(screen, "Open field")
    invent(screen, "Cards", "card", "<i>Bog", "Mire")
    fill(screen, "Amount", "4")
    screen.press("Magic die")
    for face in range(1, 7):
        screen.page.get_by_label(f"face {face}").select_option(label="<i>Bog")

    screen.press("Battlefield")
    use(screen, "Tower", (1450, 300), (1450, 900))
    use(screen, "Wall", (1450, 300), (1450, 900))
    use(screen, "Gate", (1450, 600))
    use(screen, "Ruin", (500, 60), (700, 60))
    use(screen, "Place", (1450, 300))
    use(screen, "Tower", (1790, 600))
    expect(screen.page.locator(".notice")).to_contain_text("over the edge")
    switch_on(screen, "Skip deployment")
    screen.press("Options")
    switch_on(screen, "Shots may be left unfired")

    built = play(screen)["obstacles"][-5:]
    assert [it["kind"] for it in built] == ["tower", "tower", "wall", "wall", "ruin"]
    assert built[3]["area"]["start"][1] - built[2]["area"]["end"][1] == 80
    assert (screen.piece(0)["seat"], screen.piece(0)["at"][2]) == (0, 150)
    for _ in range(40):
        screen.wait_for_turn()
        if {event["seat"] for event in screen.events("CardPlayed")} == {0, 1}:
            break
        screen.press("Pass" if screen.options["guns"] else "Done")
    assert {(event["seat"], event["card"]) for event in screen.events("CardPlayed")} == {(0, "i_bog"), (1, "i_bog")}


def test_an_army_list_and_own_zones_make_a_scenario(open_screen, tmp_path):
    screen = open_screen(HexScreen)
    screen.page.goto("/#/workshop")
    screen.page.get_by_role("region", name="WAR GAME").get_by_role("button", name="army list").click()
    fill(screen, "Name of the list", "<b>Слоны")
    fill(screen, "Elephant", "3")
    troops = tomllib.loads(exported(screen, "Army list", tmp_path).read_text(encoding="utf-8"))["units"]
    start_mod(screen, "The classic game")
    screen.press("Given by list")
    screen.page.get_by_label("Take an army list").select_option(label="<b>Слоны")
    screen.tap((5, 25))
    screen.tap((24, 34))
    zone = play(screen)["zones"][0]
    assert [zone[edge] for edge in ("left", "top", "right", "bottom")] == [5, 25, 24, 34]
    assert screen.options["reserve"] == troops and troops["elephant"] == 3


def test_p19_a_russian_player_imports_a_windows_file_and_reads_it_all_in_russian(open_screen, tmp_path):
    screen = open_screen(Screen, locale="ru")
    file = tmp_path / "Мои игры/Алёша/Крепость.toml"
    file.parent.mkdir(parents=True)
    armies = "".join(f"[[armies]]\r\nwarriors = {count}\r\n" for count in (1, 2, 5, 21))
    text = f'\ufeffgame = "fantasy"\r\nsides = [2, 2]\r\n{armies}[rules.guns.cannon]\r\nshell_mas = 2\r\n'
    screen.page.goto("/#/workshop")
    file.write_bytes(text.encode())
    screen.page.get_by_label("Открыть файл").set_input_files(file)
    expect(screen.page.locator(".flaw")).to_have_text(
        "Крепость.toml: rules.guns.cannon: «shell_mas» — такого здесь нет. Может быть, «shell_mass»?"
    )
    assert "400" in screen.errors.pop()
    file.write_bytes(text.replace("shell_mas", "shell_mass").encode())
    screen.page.get_by_label("Открыть файл").set_input_files(file)
    expect(screen.page.get_by_role("heading", name="Крепость")).to_be_visible()

    screen.page.get_by_role("link", name="Играть").click()
    summaries = screen.page.locator("summary:has(img)")
    expect(summaries).to_have_count(4)
    assert [it.split(", ")[-1] for it in summaries.all_inner_texts()] == ["1 воин", "2 воина", "5 воинов", "21 воин"]
    screen.page.get_by_label("Кто играет").last.select_option("by link")
    screen.press("Начать")
    expect(screen.page.locator(".lobby")).to_contain_text("Пушка — Масса снаряда, г: 2 (обычно 1)")
