import { lazy } from "react";
import type { GameClient } from "../games.ts";
import { liveryNamed } from "../shell/liveries.ts";
import { drawCover } from "./art/cover.ts";
import { Settings } from "./Settings.tsx";
import type { Scenario } from "./wire.gen.ts";

export const wargame: GameClient = {
  cover: () => drawCover(liveryNamed("red"), liveryNamed("blue")),
  limits: (card) => ((card.scenario as Scenario).armies.length ? null : { sides: 6, players: 8 }),
  optionWords: { purchase: "purchase", allies: "allies", answer: "answer", quiet_rounds: "quiet", break_at: "break" },
  Settings,
  Table: lazy(() => import("./Table.tsx")),
};
