"""The rules in words, tables and diagrams, with the numbers of one setup."""

from collections.abc import Callable

from soldatiki.manual import fantasy, wargame
from soldatiki.manual.pages import Chapter, Diagram, Manual, Rule
from soldatiki.manual.source import Author, Language, RuleSource, source_of
from soldatiki.match.match import Match
from soldatiki.match.setup import Setup

AUTHORS: dict[str, Callable[[Setup, Language], Author]] = {"wargame": wargame.WarAuthor, "fantasy": fantasy.ToyAuthor}


def author_for(setup: Setup, language: Language) -> Author:
    return AUTHORS[setup.game.name](setup, language)


def _rule(author: Author, rule: RuleSource) -> Rule:
    options = {name: author.fact(f"options.{name}") for name in rule.options}
    diagram = Diagram(rule.diagram, author.diagram(rule.diagram), author.say(rule.caption)) if rule.diagram else None
    return Rule(rule.id, rule.origin, author.say(rule.text), options, diagram)


def manual_of(setup: Setup, language: Language) -> Manual:
    source, author = source_of(setup.game.name), author_for(setup, language)
    chapters = [
        Chapter(
            author.say(chapter.title),
            [_rule(author, rule) for rule in chapter.rules],
            [chart for name in chapter.charts for chart in author.charts(name)],
        )
        for chapter in source.chapters
    ]
    title, preface, afterword = map(author.say, (source.title, source.preface, source.afterword))
    return Manual(setup.game.name, title, preface, chapters, afterword, Match.new(setup, seed=0).referee.briefing())
