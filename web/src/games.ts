import type { ComponentType } from "react";
import { fantasy } from "./fantasy/index.ts";
import type { Link } from "./shell/link.ts";
import type { ScenarioCard } from "./shell/wire.gen.ts";
import type { Step } from "./tutorial/lesson.ts";
import { wargame } from "./wargame/index.ts";

/** What the new-game screen is about to send. `settings` always holds `sides`. */
export interface Draft {
  settings: Record<string, unknown> & { sides: number[] };
  options: Record<string, unknown>;
}

export interface SettingsProps {
  card: ScenarioCard;
  draft: Draft;
  onChange: (draft: Draft) => void;
}

/** All that the shell knows of a game. */
export interface GameClient {
  cover: () => string;
  /** The scenario of a quick game, for one person and one bot. */
  firstGame: string;
  lesson: () => Promise<{ STEPS: Step[] }>;
  /** The cards in the rules and on the printed sheet. */
  Deck: ComponentType<{ briefing: unknown }>;
  /** The most sides and players that the scenario can be changed to, or null if its sides are fixed. */
  limits: (card: ScenarioCard) => { sides: number; players: number } | null;
  /** The scenario's settings to send, if they are not simply the draft's. */
  settingsFor?: (card: ScenarioCard, draft: Draft) => Record<string, unknown>;
  /** What a unit, figure, gun or card is called in a running game, by its section of the rules. */
  nameOf: (briefing: unknown, section: string, id: string) => string | undefined;
  /** For each option, the stem of the keys that word its name and its values. */
  optionWords: Record<string, string>;
  Settings: ComponentType<SettingsProps>;
  Table: ComponentType<{ link: Link }>;
}

export const GAMES: Record<string, GameClient> = { wargame, fantasy };
