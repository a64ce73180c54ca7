/** Games that start with one click, and how far the player has got in a tutorial. */
import { create } from "zustand";
import { persist } from "zustand/middleware";
import { GAMES } from "../games.ts";
import { call } from "./api.ts";
import type { Created } from "./wire.gen.ts";

/** `round` is the one in which the step began. */
export interface Progress {
  step: number;
  round: number;
}

/** By the id of the game that is being played as a tutorial. */
export const useTutorials = create<Record<string, Progress | undefined>>()(
  persist(() => ({}), { name: "soldatiki.tutorials" }),
);

/** Resolves to whether the game began. */
async function startAgainst(bot: string, scenario: string, prepare?: (id: string) => void) {
  const created = await call<Created>("POST", "games", { scenario, seats: [{}, { bot }] });
  if (!created) return false;
  prepare?.(created.id);
  location.hash = `#/game/${created.id}`;
  return true;
}

export const startQuickGame = (game: string, bot: "veteran" | "gentle") => startAgainst(bot, GAMES[game]!.firstGame);

export const startTutorial = (game: string) =>
  startAgainst("recruit", `tutorial/${game}`, (id) => useTutorials.setState({ [id]: { step: 0, round: 1 } }));
