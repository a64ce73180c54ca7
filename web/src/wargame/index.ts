import { lazy } from "react";
import type { GameClient } from "../games.ts";
import { liveryNamed } from "../shell/liveries.ts";
import { own } from "../shell/words.ts";
import { drawCover } from "./art/cover.ts";
import { Settings } from "./Settings.tsx";
import type { Briefing, Scenario } from "./wire.gen.ts";

export const wargame: GameClient = {
  cover: () => drawCover(liveryNamed("red"), liveryNamed("blue")),
  firstGame: "wargame/skirmish",
  lesson: () => import("./lesson.ts"),
  Deck: lazy(() => import("./Deck.tsx")),
  limits(card) {
    const { armies, zones } = card.scenario as Scenario;
    return armies.length ? null : { sides: Math.min(zones.length || 6, 6), players: 8 };
  },
  nameOf: (briefing, _, id) => own((briefing as Briefing).profiles[id]!.name),
  optionWords: { purchase: "purchase", allies: "allies", answer: "answer", quiet_rounds: "quiet", break_at: "break" },
  Settings,
  Table: lazy(() => import("./Table.tsx")),
};
