import { lazy } from "react";
import type { GameClient } from "../games.ts";
import { liveryNamed } from "../shell/liveries.ts";
import { own } from "../shell/words.ts";
import { drawCover } from "./art/cover.ts";
import { armiesOf, Settings } from "./Settings.tsx";
import type { Briefing, Scenario } from "./wire.gen.ts";

export const fantasy: GameClient = {
  cover: () => drawCover(liveryNamed("red"), liveryNamed("blue")),
  firstGame: "fantasy/first-battle",
  lesson: () => import("./lesson.ts"),
  Deck: lazy(() => import("./Deck.tsx")),
  limits(card) {
    const { zones, armies } = card.scenario as Scenario;
    const hasPlaces = armies.some((army) => army.placed_guns.length || army.placed_figures.length);
    return hasPlaces ? null : { sides: zones.length, players: 8 };
  },
  nameOf(briefing, section, id) {
    const entry = (briefing as Briefing).rules[section as "figures" | "guns" | "cards"][id];
    return entry && own(entry.name);
  },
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
