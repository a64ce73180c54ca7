"""Installing as users do: outside the checkout, with no Node on the PATH."""

import os
import re
import shutil
import subprocess
import sys
import venv
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.screen import HexScreen, launch
from tests.hosting import hosted
from tests.playouts import digests

ROOT = Path(__file__).parent.parent


def run(*command, **how):
    return subprocess.run([*map(str, command)], check=True, text=True, stdout=subprocess.PIPE, **how).stdout


@pytest.fixture
def clone(tmp_path):
    """A repository of the working tree as it stands, without what git ignores."""
    for name in run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT).split("\0"):
        if (ROOT / name).is_file():
            (tmp_path / "clone" / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, tmp_path / "clone" / name)
    author = ["-c", "user.name=test", "-c", "user.email=test@localhost", "-c", "commit.gpgsign=false"]
    for command in (["init", "-q"], ["add", "."], [*author, "commit", "-qm", "test"]):
        run("git", *command, cwd=tmp_path / "clone")
    return tmp_path / "clone"


@pytest.fixture
def without_node(tmp_path):
    tools = tmp_path / "tools"
    tools.mkdir()
    for folder in ("/usr/bin", "/bin"):
        for tool in Path(folder).iterdir():
            if not re.match("node|npm|npx|deno", tool.name) and not (tools / tool.name).is_symlink():
                (tools / tool.name).symlink_to(tool)
    return {**{key: value for key, value in os.environ.items() if key != "PYTHONPATH"}, "PATH": str(tools)}


def new_python(folder):
    venv.create(folder, with_pip=True)
    return folder / "bin/python"


def assert_serves_the_game(command, tmp_path, environment):
    with hosted(tmp_path / "data", command=command, cwd=tmp_path, env=environment) as (address, _):
        assert address.startswith("http://127.0.0.1:")
        with sync_playwright() as playwright:
            screen = HexScreen(launch(playwright), address)
            screen.open_game("wargame/skirmish", [None, "recruit"])
            screen.wait_for_turn()
            screen.press("End turn")
            screen.until(lambda: screen.view["round"] == 2)
            assert screen.errors == []


@pytest.mark.timeout(1500)
def test_a_wheel_is_compiled_serves_the_game_and_plays_as_the_source_does(clone, tmp_path, without_node):
    python = new_python(tmp_path / "venv")
    run(python, "-m", "pip", "wheel", "-q", "--no-deps", clone, "-w", tmp_path / "dist", env=without_node)
    run(python, "-m", "pip", "install", "-q", *(tmp_path / "dist").iterdir(), env=without_node)
    shutil.rmtree(clone / "src")
    assert "(compiled)" in run(python.with_name("soldatiki"), "--version", cwd=tmp_path)
    assert_serves_the_game([python.with_name("soldatiki")], tmp_path, without_node)

    assert "(interpreted)" in run(sys.executable, "-m", "soldatiki", "--version")
    script = "from tests.playouts import digests; print(*digests())"
    assert run(python, "-c", script, cwd=clone, env=without_node).split() == digests()
    # Compiled code checks types and bounds in its own way, so the engine's tests run on it too.
    (wheel,) = (tmp_path / "dist").iterdir()
    run(python, "-m", "pip", "install", "-q", f"{wheel}[rl]", "pytest", "hypothesis", env=without_node)
    suites = ["tests/match", "tests/test_every_game.py", *(path.parent for path in clone.glob("tests/*/invariants.py"))]
    suites += ["tests/env", "tests/test_api.py"]
    subprocess.run([python, "-m", "pytest", "-q", *suites], cwd=clone, env=without_node, check=True)


def test_a_git_install_with_no_c_compiler_serves_the_game(clone, tmp_path, without_node):
    python = new_python(tmp_path / "venv")
    run(python, "-m", "pip", "install", "-q", f"git+file://{clone}", env={**without_node, "CC": "no-such-compiler"})
    shutil.rmtree(clone)
    assert "(interpreted)" in run(python.with_name("soldatiki"), "--version", cwd=tmp_path)
    assert_serves_the_game([python.with_name("soldatiki")], tmp_path, without_node)


def test_play_opens_the_game_from_a_clean_clone(clone, tmp_path, without_node):
    environment = {**without_node, "SOLDATIKI_INTERPRETED": "1"}
    assert_serves_the_game([sys.executable, clone / "play"], tmp_path, environment)
    assert run(sys.executable, clone / "play", "--version", env=environment).startswith("soldatiki ")
    assert run("git", "status", "--porcelain", cwd=clone) == ""
