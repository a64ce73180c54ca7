"""The examples in the READMEs and the docs work."""

import re
from pathlib import Path

import pytest

from soldatiki.cli.rules import check
from soldatiki.env import make

ROOT = Path(__file__).parent.parent
PAGES = sorted([*ROOT.glob("README*.md"), *ROOT.glob("docs/**/*.md"), *ROOT.glob("examples/**/*.md")])


def examples(language):
    found = [
        pytest.param(example, id=f"{page.name}-{number}")
        for page in PAGES
        for number, example in enumerate(re.findall(rf"```{language}\n(.*?)```", page.read_text("utf-8"), re.DOTALL), 1)
    ]
    assert found
    return pytest.mark.parametrize("example", found)


@examples("(?:python|py)")
def test_a_python_example_runs(example, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    exec(example, {"__name__": "__main__"})


@examples("toml")
def test_an_example_file_is_valid(example, tmp_path, capsys):
    (tmp_path / "example.toml").write_text(example, encoding="utf-8")
    check(tmp_path / "example.toml")
    assert "valid" in capsys.readouterr().out


def test_the_training_examples_scenario_is_the_same_from_both_seats():
    env = make(ROOT / "examples/maskable_ppo/outpost.toml")
    places = [env.legend.split(env.observe(agent)["observation"])["pieces"][:, :5] for agent in env.agents]
    assert places[0] == pytest.approx(places[1])
