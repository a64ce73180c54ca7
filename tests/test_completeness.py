"""Nothing is left out: every rule has a test, and every refusal has words in both languages."""

import re
from pathlib import Path

import pytest

from soldatiki.games import GAMES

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
    assert set(re.findall(rf"^\| ({letter}\d+) \|", text_of("docs", f"{game}-rules.md"), re.MULTILINE)) == rules


def test_both_languages_have_the_same_keys():
    assert messages("en").keys() == messages("ru").keys()


def test_every_refusal_has_words():
    codes = set(re.findall(r'(?:Reason\(|Refusal\(|Failure\(|HTTPException\(\d+, )"([a-z-]+)"', text_of("src", "*.py")))
    assert len(codes) > 50
    assert {code for code in codes if f"refusal-{code}" not in messages("ru")} == {"game-has-secrets"}  # only to bots


def test_every_key_that_the_client_spells_out_has_words():
    keys = set(re.findall(r'\bt\("([\w-]+)"', text_of("web/src", "*.ts*")))
    assert len(keys) > 50 and keys <= messages("en").keys()
