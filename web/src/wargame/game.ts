import { useMemo } from "react";
import { useStore } from "zustand";
import type { Link } from "../shell/link.ts";
import { type Roster, rosterOf } from "../shell/seating.ts";
import { own } from "../shell/words.ts";
import type { Action, Briefing, Options, Profile, View } from "./wire.gen.ts";

/** What stays the same for a whole game. */
export interface Setting extends Roster {
  link: Link;
  briefing: Briefing;
  profile: (kind: string) => Profile;
  kindName: (kind: string) => string;
  act: (action: Action) => Promise<boolean>;
}

export interface Game extends Setting {
  view: View;
  options: Options;
  seat: number | null;
  canUndo: boolean;
  /** Events are playing or an order is on its way, so the options shown may be out of date. */
  busy: boolean;
}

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
export function latest(link: Link): { view: View; options: Options; seat: number | null } {
  const { view, options, seat } = link.store.getState().standing!;
  return { view: view as View, options: options as Options | null ?? NO_OPTIONS, seat };
}

export function useGame(link: Link): Game {
  const { table, standing, playing, unanswered } = useStore(link.store);
  const setting = useMemo((): Setting => {
    const briefing = table!.briefing as Briefing;
    const profile = (kind: string) => briefing.profiles[kind]!;
    const kindName = (kind: string): string =>
      profile(kind).parts.length ? profile(kind).parts.map(kindName).join(" + ") : own(profile(kind).name);
    return { ...rosterOf(table!), link, briefing, profile, kindName, act: (action) => link.act(action) };
  }, [link, table]);
  return { ...setting, ...latest(link), canUndo: standing!.can_undo, busy: playing || unanswered > 0 };
}
