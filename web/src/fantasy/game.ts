import type { Link } from "../shell/link.ts";
import { type SettingOf, type Situation, situationOf, useSetting } from "../shell/seating.ts";
import type { Action, Briefing, Options, View } from "./wire.gen.ts";

export type Setting = SettingOf<Briefing, Action>;
export type Game = Setting & Situation<View, Options>;

const NO_OPTIONS: Options = {
  can_finish: false,
  movable: [],
  returning: null,
  storms: [],
  duels: [],
  guns: [],
  choices: [],
  posts: [],
  offers: [],
  answers: [],
};

export const latest = (link: Link) => situationOf<View, Options>(link, NO_OPTIONS);

export function useGame(link: Link): Game {
  return { ...useSetting<Briefing, Action>(link), ...latest(link) };
}
