"""Writes the JSON Schema of what the server sends and takes, from which the client's types are generated."""

import json
from pathlib import Path
from typing import Any

import msgspec

from soldatiki.games.wargame import actions, events, questions, scenario, view
from soldatiki.server import messages

WEB = Path(__file__).parent.parent / "web/src"
TYPES: dict[str, dict[str, Any]] = {
    "shell": {
        "Request": messages.Request,
        "Reply": messages.Reply,
        "Http": tuple[messages.NewGame, messages.Created, messages.GameCard, messages.ScenarioCard, messages.Failure],
    },
    "wargame": {
        "Action": actions.AnyAction,
        "Event": events.AnyEvent,
        "Question": questions.AnyQuestion,
        "Answer": questions.AnyAnswer,
        "Shown": tuple[view.Briefing, view.View, view.Options, scenario.Scenario],
    },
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
