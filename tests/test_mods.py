"""Rules files, scenario files and army lists, as the command line and Python read them."""

import re
from collections import Counter
from itertools import islice
from pathlib import Path

import msgspec
import pytest

from soldatiki import InputError, Match, load_setup
from soldatiki.cli import rules
from soldatiki.games import GAMES
from soldatiki.match.files import MAX_CHAIN
from soldatiki.match.setup import differences, replaced
from soldatiki.match.verify import first_difference
from tests.playouts import steps

HOUSE = {
    "общие/основа.toml": 'extends = "wargame"\n[options]\nanswer = false\n[units.elephant]\nprice = 77\nmove = 5\n',
    "дом.toml": 'extends = "общие/основа.toml"\n[units.elephant]\nprice = 88\n',
    "слоны.toml": 'army = "wargame"\nname = "Слоны"\n[units]\nelephant = 2\narcher = 3\n',
    "бой.toml": """game = "wargame"
rules = "дом.toml"
zones = [{ start = [10, 22], end = [29, 27] }, { start = [29, 15], end = [20, 12] }]
[[armies]]
list = "слоны.toml"
ranks = [{ unit = "axeman", at = [20, 22], count = 2 }]
[[armies]]
units = { spearman = 4 }
formation = "block"
""",
}
WAR, TOYS = 'game = "wargame"\n', 'game = "fantasy"\n'
LISTED = "[[armies]]\nunits = { axeman = 1 }\n"
SQUAD = "[[armies]]\nwarriors = 1\n"
STATIONED = '[[armies]]\nplaced_figures = [{ kind = "warrior", at = [900, 600] }]\n'


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """P19: every file here lies under a Russian path."""
    (tmp_path / "Мои игры/Алёша/общие").mkdir(parents=True)
    monkeypatch.chdir(tmp_path / "Мои игры/Алёша")


def write(files, saved=lambda text: text):
    for name, text in files.items():
        Path(name).write_bytes(saved(text).encode())


def as_on_windows(text):
    return "\ufeff" + text.replace("\n", "\r\n\r\n").replace('"общие/основа.toml"', "'общие\\основа.toml'")


def play_a_while(setup):
    match = Match.new(setup, seed=1)
    assert list(islice(steps(match, ("recruit", "recruit")), 12))
    match.save("партия.jsonl")
    assert Match.load("партия.jsonl").view(0) == match.view(0) and first_difference(match.record()) is None


@pytest.mark.parametrize("saved", [str, as_on_windows])
def test_p19_a_scenario_uses_a_chain_of_rules_files_an_army_list_and_its_own_zones(saved, monkeypatch):
    write(HOUSE, saved)
    monkeypatch.chdir("../..")
    setup = load_setup("Мои игры/Алёша/бой.toml")
    assert differences(setup) == {"options": {"answer": False}, "units": {"elephant": {"price": 88, "move": 5}}}
    units = Match.new(setup, seed=1).view(0).units
    assert Counter(unit.kind for unit in units) == {"axeman": 2, "elephant": 2, "archer": 3, "spearman": 4}
    assert all(20 <= unit.at[0] <= 29 and 12 <= unit.at[1] <= 15 for unit in units if unit.seat == 1)
    play_a_while(setup)


def test_a_scenarios_own_rules_lie_on_the_file_that_they_extend_and_under_the_rules_option():
    write({**HOUSE, "a.toml": WAR + '[rules]\nextends = "дом.toml"\nunits.elephant = { move = 6, save = 1 }\n'})
    elephant = load_setup("a.toml", {"units": {"elephant": {"save": 2}}}).ruleset.units["elephant"]
    assert (elephant.price, elephant.move, elephant.save) == (88, 6, 2)


def test_a_packed_file_stands_alone_and_plays_the_same(capsys):
    write(HOUSE)
    whole = load_setup("бой.toml")
    rules.pack(Path("бой.toml"))
    write({**dict.fromkeys(HOUSE, ""), "packed.toml": capsys.readouterr().out})
    packed = load_setup("packed.toml")
    assert (packed.ruleset, packed.scenario) == (whole.ruleset, whole.scenario)


def test_listed_armies_that_are_not_placed_are_deployed_by_their_players():
    write({"a.toml": WAR + "placed = false\n" + LISTED * 2})
    match = Match.new("a.toml", seed=1)
    assert (match.view(0).phase.value, match.options(0).reserve) == ("deployment", {"axeman": 1})
    play_a_while(match.setup)


def test_placed_toys_stand_where_they_are_put_and_the_rest_around_them():
    army = 'shells = 4\nplaced_guns = [{ kind = "cannon", at = [380, 600] }]\n'
    tower = 'placed = true\nbuildings = [{ kind = "tower", at = [900, 600] }]\n'
    write(
        {
            "b.toml": 'army = "fantasy"\nwarriors = 3\n',
            "a.toml": f'{TOYS}{tower}[[armies]]\nlist = "b.toml"\n{army}{STATIONED}',
        }
    )
    gun, guard, *rest = Match.new("a.toml", seed=1).view(0).pieces
    assert (gun.seat, gun.at, gun.shells, guard.seat, guard.at) == (0, (380, 600, 0), 4, 1, (900, 600, 150))
    assert [man.seat for man in rest] == [0, 0, 0]
    play_a_while(load_setup("a.toml"))


def test_a_figure_put_back_to_its_default_is_still_a_difference():
    setup = load_setup("wargame/classic", {"units": {"elephant": {"raids_elephants": False}}})
    assert [it(setup)["units"]["elephant"] for it in (differences, replaced)] == [
        {"raids_elephants": False},
        {"raids_elephants": True},
    ]


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"a.toml": 'extends = "a.toml"'}, "a.toml: extends: the file extends itself: a.toml -> a.toml"),
        (
            {"a.toml": 'extends = "b.toml"', "b.toml": 'extends = "общие/../a.toml"'},
            "b.toml: extends: the file extends itself",
        ),
        (
            {f"{'a' * size}.toml": f'extends = "{"a" * size}a.toml"' for size in range(1, MAX_CHAIN + 2)},
            f"{'a' * MAX_CHAIN}.toml: extends: a chain may have at most 8 files",
        ),
        ({"a.toml": 'extends = "b.toml"'}, "a.toml: extends: there is no file b.toml"),
        ({"a.toml": 'extends = "wargam"'}, "a.toml: extends: unknown game 'wargam'; did you mean 'wargame'?"),
        (
            {"a.toml": WAR + 'rules = "b.toml"', "b.toml": 'extends = "wargame"\nunits.archer.prise = 3'},
            "b.toml: units.archer: unknown key 'prise'; did you mean 'price'?",
        ),
        (
            {"a.toml": WAR + 'rules = "b.toml"', "b.toml": 'extends = "fantasy"'},
            "b.toml: extends: unknown value 'fantasy'",
        ),
        ({"a.toml": WAR + "rules.units.archer.price = -3"}, "a.toml: rules.units.archer.price: Expected `int` >= 1"),
        ({"a.toml": WAR + "rules.options.break_at = nan"}, "a.toml: rules.options.break_at: Expected `float`"),
        ({"a.toml": WAR + "budjet = 3"}, "a.toml: unknown key 'budjet'; did you mean 'budget'?"),
        ({"a.toml": 'army = "wargame"\nunits.axeman = 1_000_000'}, "a.toml: units.axeman: Expected `int` <= 4000"),
        (
            {"a.toml": 'army = "wargame"\nunits.axman = 1'},
            "a.toml: units: unknown unit 'axman'; did you mean 'axeman'?",
        ),
        ({"a.toml": 'army = "wargame"\nunits.axeman = 401'}, "a.toml: the army does not fit"),
        ({"a.toml": 'army = "wargame"\nunits.chariot = 1'}, "a.toml: an army needs a fighting unit"),
        ({"a.toml": 'army = "fantasy"\nwarriors = 1_000_000'}, "a.toml: warriors: Expected `int` <= 200"),
        (
            {"a.toml": TOYS + SQUAD + '[[armies]]\nlist = "b.toml"', "b.toml": 'army = "fantasy"\nwariors = 1'},
            "b.toml: unknown key 'wariors'; did you mean 'warriors'?",
        ),
        (
            {"a.toml": WAR + "zones = [{ start = [0, 0], end = [9, 9] }, { start = [9, 9], end = [20, 20] }]"},
            "a.toml: zones.2: it overlaps number 1",
        ),
        (
            {"a.toml": WAR + "zones = [{ start = [0, 0], end = [9, 9] }, { start = [20, 20], end = [80, 30] }]"},
            "a.toml: zones.2: it is not wholly on the board",
        ),
        (
            {
                "a.toml": WAR
                + "zones = [{ start = [0, 0], end = [1, 1] }, { start = [5, 5], end = [9, 9] }]\n"
                + LISTED
                + '[[armies]]\nranks = [{unit="axeman", at=[0, 0], count=2}, {unit="axeman", at=[0, 1], count=2}]'
            },
            "a.toml: armies.1: the army does not fit into its zone",
        ),
        ({"a.toml": TOYS + STATIONED * 2}, "a.toml: armies.2: no room for warrior at [900, 600]"),
        (
            {"a.toml": TOYS + SQUAD * 2 + '[rules.magic_die]\n6 = "galle"'},
            "a.toml: rules.magic_die.6: unknown result 'galle'; did",
        ),
    ],
    ids=lambda value: value[-30:] if isinstance(value, str) else "",
)
def test_p25_nonsense_is_refused_with_its_file_key_and_cause(files, message):
    write(files)
    with pytest.raises(InputError, match="^" + re.escape(message)):
        rules.check(Path("a.toml"))


def test_every_key_and_every_fault_has_words_in_the_client():
    root = Path(__file__).parent.parent
    words = (root / "web/src/shell/rules/ru.ftl").read_text(encoding="utf-8")
    source = "".join(path.read_text(encoding="utf-8") for path in (root / "src").rglob("*.py"))
    codes = set(re.findall(r'Fault\(\s*"([a-z-]+)"', source))
    ruleset_keys, values = set(), set()
    for game in GAMES.values():
        for name, struct in msgspec.json.schema(game.ruleset_type)["$defs"].items():
            if name not in ("Text", "RuleOptions"):
                ruleset_keys |= {("scatter-" if name == "Scatter" else "") + key for key in struct["properties"]}
                values |= {value for field in struct["properties"].values() for value in field.get("enum", [])}
    wanted = (
        {f"flaw-{it}" for it in codes}
        | {f"key-{it}" for it in ruleset_keys - {"extends"}}
        | {f"word-{it}" for it in values - set(GAMES)}
    )
    assert len(codes) > 20 and wanted <= set(re.findall(r"^[\w-]+", words, re.MULTILINE))
