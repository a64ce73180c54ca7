"""Writes the rules pages in docs/, and their diagrams, from src/soldatiki/manual and each game's rules.toml."""

import json
from pathlib import Path
from typing import get_args, get_type_hints

from soldatiki.core.data import Text
from soldatiki.games import GAMES
from soldatiki.manual import author_for, manual_of
from soldatiki.manual.pages import Chapter, Manual, Rule
from soldatiki.manual.source import Language, source_of
from soldatiki.match.setup import shipped_setup

DOCS = Path(__file__).parent.parent / "docs"
SUFFIXES: dict[Language, str] = {"en": ".md", "ru": ".ru.md"}
BANNER = "<!-- Written by tools/rules_pages.py from src/soldatiki/manual. Edit the source, then run the tool. -->"
WORDS = {
    "key": Text(
        "Each rule says where it comes from: **book** (stated there), **reading** (our sense of unclear text) or "
        "**house** (ours). Refusals name these ids. Numbers are the defaults, and `soldatiki rules show {game}` prints "
        "them all. An option is written `name = default | other`. The game shows these rules with its own numbers, "
        "and has the cards and a sheet to print. [По-русски]({game}-rules.ru.md).",
        "У каждого правила указан источник: **книга** (так в ней сказано), **толкование** (так мы поняли неясное "
        "место) или **наше**. На эти номера ссылаются отказы. Числа даны по умолчанию; все их печатает "
        "`soldatiki rules show {game}`. Настройки записаны как `имя = по умолчанию | иначе`. В самой игре те же "
        "правила показаны с числами вашей партии; там же есть карточки и памятка для печати. "
        "[In English]({game}-rules.md).",
    ),
    "head": Text("Id,Origin,Rule", "Номер,Источник,Правило"),
    "book": Text("book", "книга"),
    "reading": Text("reading", "толкование"),
    "house": Text("house", "наше"),
    "scenarios": Text("Scenarios", "Сценарии"),
    "scenario": Text("Name,What it is", "Имя,Что это"),
}


def _table(head: list[str], rows: list[list[str]]) -> str:
    lines = ["| " + " | ".join(cell.replace("|", r"\|") for cell in row) + " |" for row in [head, *rows]]
    return "\n".join([lines[0], "|---" * len(head) + "|", *lines[1:]])


def _options(manual: Manual, rule: Rule) -> list[str]:
    types = get_type_hints(get_type_hints(GAMES[manual.game].ruleset_type)["options"])
    choices = {name: (True, False) if types[name] is bool else get_args(types[name]) for name in rule.options}
    return [
        f"`{name} = {' | '.join(map(json.dumps, dict.fromkeys([value, *choices[name]])))}`."
        for name, value in rule.options.items()
    ]


def _image(manual: Manual, name: str) -> str:
    return f"images/rules/{manual.game}-{name}.svg"


def _chapter(manual: Manual, chapter: Chapter, words: dict[str, str]) -> list[str]:
    rows = [[rule.id, words[rule.origin], " ".join([rule.text, *_options(manual, rule)])] for rule in chapter.rules]
    blocks = [f"## {chapter.title}", _table(words["head"].split(","), rows)]
    for rule in chapter.rules:
        if rule.diagram:
            blocks += [f"![{rule.id}]({_image(manual, rule.diagram.name)})", f"*{rule.id}. {rule.diagram.caption}*"]
    for chart in chapter.charts:
        blocks += [f"### {chart.title}", _table(chart.head, chart.rows)]
    return blocks


def _page(manual: Manual, language: Language) -> str:
    words = {key: getattr(text, language).format(game=manual.game) for key, text in WORDS.items()}
    scenarios = [
        [f"`{manual.game}/{name}`", author_for(shipped_setup(f"{manual.game}/{name}"), language).say(about)]
        for name, about in source_of(manual.game).scenarios.items()
    ]
    blocks = [BANNER, f"# {manual.title}", f"{manual.preface} {manual.afterword}", words["key"]]
    blocks += [block for chapter in manual.chapters for block in _chapter(manual, chapter, words)]
    return "\n\n".join([*blocks, f"## {words['scenarios']}", _table(words["scenario"].split(","), scenarios)])


def files() -> dict[Path, str]:
    written = {}
    for game in GAMES:
        for language, suffix in SUFFIXES.items():
            manual = manual_of(shipped_setup(source_of(game).scenario), language)
            written[f"{game}-rules{suffix}"] = _page(manual, language)
            diagrams = [rule.diagram for chapter in manual.chapters for rule in chapter.rules if rule.diagram]
            written |= {_image(manual, diagram.name): diagram.svg for diagram in diagrams}
    return {DOCS / name: text + "\n" for name, text in written.items()}


if __name__ == "__main__":
    for path, text in files().items():
        path.parent.mkdir(exist_ok=True)
        path.write_text(text, encoding="utf-8", newline="\n")
