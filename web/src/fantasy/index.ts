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
  Settings,
  Table: lazy(() => import("./Table.tsx")),
};
