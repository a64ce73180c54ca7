import type { Link } from "../shell/link.ts";
import { type SettingOf, type Situation, situationOf, useSetting } from "../shell/seating.ts";
import { own } from "../shell/words.ts";
import type { Action, Briefing, Options, Profile, View } from "./wire.gen.ts";

export interface Setting extends SettingOf<Briefing, Action> {
  profile: (kind: string) => Profile;
  kindName: (kind: string) => string;
}
export type Game = Setting & Situation<View, Options>;

const NO_OPTIONS: Options = {
  can_finish: false,
  picks: {},
  trade_with: [],
  sides: [],
  reserve: {},
  units: [],
  fights: [],
};

/** For code that awaits between orders, and so outlives the render that started it. */
export const latest = (link: Link) => situationOf<View, Options>(link, NO_OPTIONS);

export function kindNameIn(briefing: Briefing, kind: string): string {
  const { parts, name } = briefing.profiles[kind]!;
  return parts.length ? parts.map((part) => kindNameIn(briefing, part)).join(" + ") : own(name);
}

export function useGame(link: Link): Game {
  const setting = useSetting<Briefing, Action>(link);
  const profile = (kind: string) => setting.briefing.profiles[kind]!;
  const kindName = (kind: string) => kindNameIn(setting.briefing, kind);
  return { ...setting, profile, kindName, ...latest(link) };
}
