"""The examples in the docs work."""

import re
from pathlib import Path

import pytest

from soldatiki.cli.rules import check

DOCS = "\n".join(path.read_text(encoding="utf-8") for path in sorted(Path(__file__).parent.parent.glob("docs/*.md")))


def examples(language):
    found = re.findall(rf"```{language}\n(.*?)```", DOCS, re.DOTALL)
    assert found
    return pytest.mark.parametrize("example", found, ids=range(len(found)))


@examples("python")
def test_a_python_example_runs(example):
    exec(example, {})


@examples("toml")
def test_an_example_file_is_valid(example, tmp_path, capsys):
    (tmp_path / "example.toml").write_text(example, encoding="utf-8")
    check(tmp_path / "example.toml")
    assert "valid" in capsys.readouterr().out
