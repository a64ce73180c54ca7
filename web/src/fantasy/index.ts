import { lazy } from "react";
import type { GameClient } from "../games.ts";
import { liveryNamed } from "../shell/liveries.ts";
import { drawCover } from "./art/cover.ts";
import { armiesOf, Settings } from "./Settings.tsx";
import type { Scenario } from "./wire.gen.ts";

export const fantasy: GameClient = {
  cover: () => drawCover(liveryNamed("red"), liveryNamed("blue")),
  limits: (card) => ({ sides: (card.scenario as Scenario).zones.length, players: 8 }),
  settingsFor: (card, draft) => ({
    sides: draft.settings.sides,
    armies: armiesOf(card, draft).map(({ army }) => army),
  }),
  optionWords: {
    step: "step",
    six_against_six: "sixes",
    hold_fire: "hold_fire",
    friendly_fire: "friendly_fire",
    gun_respite: "gun_respite",
    shells: "shells",
    quiet_rounds: "quiet",
    max_rounds: "max-rounds",
  },
  Settings,
  Table: lazy(() => import("./Table.tsx")),
};
