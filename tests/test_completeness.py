"""Nothing is left out: every rule has a test, and every refusal has words in both languages."""

import re
from pathlib import Path

import pytest

from soldatiki.games import GAMES
from soldatiki.manual.source import BLANK, source_of
from soldatiki.match.setup import load_rules

ROOT = Path(__file__).parent.parent
LAST_RULES = {"wargame": ("W", 37), "fantasy": ("F", 38)}


def text_of(folder, pattern):
    return "\n".join(path.read_text(encoding="utf-8") for path in (ROOT / folder).rglob(pattern))


def messages(language):
    found = re.findall(r"^([\w-]+) = (.*(?:\n[ }].*)*)", text_of("web/src", f"{language}.ftl"), re.MULTILINE)
    assert len(found) == len(dict(found)), "a key is given twice"
    return dict(found)


@pytest.mark.parametrize("game", GAMES)
def test_every_rule_has_a_test_and_is_in_the_docs(game):
    letter, last = LAST_RULES[game]
    rules = {f"{letter}{number}" for number in range(1, last + 1)}
    marks = " ".join(re.findall(r"^@rule\(.*\)", text_of(f"tests/{game}", "test_*.py"), re.MULTILINE))
    assert set(re.findall(rf"{letter}\d+", marks)) == rules
    for page in (f"{game}-rules.md", f"{game}-rules.ru.md"):
        assert set(re.findall(rf"^\| ({letter}\d+) \|", text_of("docs", page), re.MULTILINE)) == rules


@pytest.mark.parametrize("game", GAMES)
def test_every_link_to_a_rule_leads_to_one(game):
    code = text_of(f"web/src/{game}", "*.ts") + text_of(f"src/soldatiki/games/{game}", "*.py")
    linked = set(re.findall(r'"([WF]\d+)"', code))
    assert len(linked) > 25 and linked <= {rule.id for chapter in source_of(game).chapters for rule in chapter.rules}


@pytest.mark.parametrize("game", GAMES)
def test_the_rules_give_the_same_numbers_in_both_languages_and_every_option(game):
    source = source_of(game)
    rules = [rule for chapter in source.chapters for rule in chapter.rules]
    for text in [*(rule.text for rule in rules), *source.words.values(), *source.scenarios.values()]:
        english, russian = ({blank["path"] for blank in BLANK.finditer(it)} for it in (text.en, text.ru))
        assert english == russian and re.search("[а-я]", text.ru), text
    assert all(rule.caption.en and rule.caption.ru for rule in rules if rule.diagram)
    options = load_rules(GAMES[game]).options.__struct_fields__
    assert {name for rule in rules for name in rule.options} == set(options)
    assert set(source.scenarios) == set(GAMES[game].scenarios)


@pytest.mark.parametrize("game", GAMES)
def test_every_step_of_a_tutorial_has_words(game):
    steps = re.findall(r'name: "([\w-]+)"', text_of(f"web/src/{game}", "lesson.ts"))
    keys = {f"{game}-lesson-{step}{part}" for step in steps for part in ("", "-text")}
    assert len(steps) > 5 and keys == {key for key in messages("en") if key.startswith(f"{game}-lesson-")}


def test_every_cue_of_a_tutorial_has_words():
    code = text_of("web/src", "lesson.ts")
    cues = {key.removeprefix("cue-") for key in messages("en") if key.startswith("cue-")}
    said = re.findall(r'(?:say: |say = |confirm\(|endTurn\(|(?:press|tap|attack|walkUp)\(.+?, )"([\w-]+)"', code)
    assert len(said) > 20 and set(said) <= cues
    assert {cue for cue in cues if f'"{cue}"' not in code} == {"wait"}  # said by the coach itself


def test_both_languages_have_the_same_keys():
    assert messages("en").keys() == messages("ru").keys()


def test_every_refusal_has_words():
    codes = set(re.findall(r'(?:Reason\(|Refusal\(|Failure\(|HTTPException\(\d+, )"([a-z-]+)"', text_of("src", "*.py")))
    assert len(codes) > 50
    assert {code for code in codes if f"refusal-{code}" not in messages("ru")} == {"game-has-secrets"}  # only to bots


def test_every_key_that_the_client_spells_out_has_words():
    keys = set(re.findall(r'\bt\("([\w-]+)"', text_of("web/src", "*.ts*")))
    assert len(keys) > 50 and keys <= messages("en").keys()
