"""The two build steps that pyproject.toml cannot state: the web client and the compiled engine.

An editable install gets neither: a stale compiled module would hide edited source.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from importlib import metadata
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.command.build_py import build_py
from setuptools.errors import BaseError, CCompilerError

SOURCE = Path("src/soldatiki")
COMPILED = [
    "core/dice.py",
    "core/game.py",
    "core/reasons.py",
    "games/*/**/*.py",
    "match/match.py",
    "match/history.py",
    "match/patch.py",
    "bots/bot.py",
    "bots/*/*.py",
    "encoding/**/*.py",
    "server/press.py",
]
# A module that defines a msgspec Struct loses its tags and field types when compiled.
NEVER_COMPILED = {"__init__", "entry", "ruleset", "scenario", "actions", "events", "view", "questions", "position"}


class BuildWithWebClient(build_py):
    def run(self) -> None:
        super().run()
        if self.editable_mode:
            return
        # deno.find_deno_bin() looks in the wrong place under build isolation.
        deno = next(str(file.locate()) for file in metadata.files("deno") or [] if file.name in ("deno", "deno.exe"))
        web = Path(scratch, "web")
        shutil.copytree("web", web, ignore=shutil.ignore_patterns("node_modules"))
        target = Path(self.build_lib, "soldatiki/server/static").resolve()
        for command in (["install", "--frozen", "--quiet"], ["task", "build", "--outDir", str(target)]):
            subprocess.run([deno, *command], cwd=web, check=True, env={**os.environ, "DENO_NO_UPDATE_CHECK": "1"})


class BuildAllOrNothing(build_ext):
    """Without a working C compiler the engine runs interpreted. Half of it compiled would not run at all."""

    def run(self) -> None:
        try:
            super().run()
        except (BaseError, CCompilerError, OSError) as error:
            self.warn(f"the engine could not be compiled, and will run interpreted: {error}")
            for built in self.get_outputs():
                Path(built).unlink(missing_ok=True)
            self.extensions = []


def compiled_engine() -> list[Extension]:
    if "bdist_wheel" not in sys.argv or os.environ.get("SOLDATIKI_INTERPRETED"):
        return []
    from mypyc.build import mypycify

    files = sorted(str(file) for glob in COMPILED for file in SOURCE.glob(glob) if file.stem not in NEVER_COMPILED)
    extensions: list[Extension] = mypycify(
        [f"--cache-dir={scratch}/mypy", *files], debug_level="0", group_name="soldatiki.engine", target_dir=scratch
    )
    if sys.platform != "win32":
        for extension in extensions:
            # Fused multiply-add would make compiled and interpreted games differ in the last bit.
            extension.extra_compile_args = [*extension.extra_compile_args, "-ffp-contract=off", "-Wno-error"]
    return extensions


# A fresh build folder each time: setuptools would ship whatever an earlier build left in its own.
with tempfile.TemporaryDirectory() as scratch:
    setup(
        ext_modules=compiled_engine(),
        cmdclass={"build_py": BuildWithWebClient, "build_ext": BuildAllOrNothing},
        options={"build": {"build_base": f"{scratch}/build"}},
    )
