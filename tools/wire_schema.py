"""Writes the JSON Schema of what the server sends and takes, from which the client's types are generated."""

import json
from importlib import import_module
from pathlib import Path
from types import GenericAlias
from typing import Any

import msgspec

from soldatiki.games import GAMES
from soldatiki.manual.pages import Manual
from soldatiki.server import experiments, messages

WEB = Path(__file__).parent.parent / "web/src"
TYPES: dict[str, dict[str, Any]] = {
    "shell": {
        "Request": messages.Request,
        "Reply": messages.Reply,
        "Http": tuple[
            messages.NewGame,
            messages.Created,
            messages.GameCard,
            messages.ScenarioCard,
            messages.Failure,
            messages.Minted,
            messages.Suggestion,
            messages.Fork,
            messages.Story,
            messages.OpenMod,
            messages.Blueprint,
            Manual,
        ],
    },
    "lab": {"Http": experiments.ExperimentCard | None},
}
for game in GAMES.values():
    events, questions, view = (
        import_module(f"soldatiki.games.{game.name}.{name}") for name in ("events", "questions", "view")
    )
    TYPES[game.name] = {
        "Action": game.action_type,
        "Event": events.AnyEvent,
        "Question": game.question_type,
        "Advice": questions.AnyAnswer,
        "Shown": GenericAlias(tuple, (view.Briefing, view.View, view.Options, game.scenario_type)),
    }


def schema(named: dict[str, Any]) -> dict[str, Any]:
    roots, definitions = msgspec.json.schema_components(named.values(), schema_hook=lambda _: {})
    for definition in definitions.values():
        if "properties" in definition:
            definition["required"] = list(definition["properties"])  # the server writes defaults out too
    definitions |= dict(zip(named, roots, strict=True))
    return {"title": "Wire", "anyOf": [{"$ref": f"#/$defs/{name}"} for name in named], "$defs": definitions}


if __name__ == "__main__":
    for folder, named in TYPES.items():
        (WEB / folder / "wire.gen.json").write_text(json.dumps(schema(named)), encoding="utf-8")
