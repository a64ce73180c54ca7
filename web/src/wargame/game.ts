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

export function useGame(link: Link): Game {
  const setting = useSetting<Briefing, Action>(link);
  const profile = (kind: string) => setting.briefing.profiles[kind]!;
  const kindName = (kind: string): string =>
    profile(kind).parts.length ? profile(kind).parts.map(kindName).join(" + ") : own(profile(kind).name);
  return { ...setting, profile, kindName, ...latest(link) };
}
