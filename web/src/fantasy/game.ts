import { useMemo } from "react";
import { useStore } from "zustand";
import type { Link } from "../shell/link.ts";
import { type Roster, rosterOf } from "../shell/seating.ts";
import type { Action, Briefing, Options, View } from "./wire.gen.ts";

/** What stays the same for a whole game. */
export interface Setting extends Roster {
  link: Link;
  briefing: Briefing;
  act: (action: Action) => Promise<boolean>;
}

export interface Game extends Setting {
  view: View;
  options: Options;
  seat: number | null;
  canUndo: boolean;
  /** Events are playing or an action is on its way, so the options shown may be out of date. */
  busy: boolean;
}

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

export function useGame(link: Link): Game {
  const { table, standing, playing, unanswered } = useStore(link.store);
  const setting = useMemo(
    (): Setting => ({
      ...rosterOf(table!),
      link,
      briefing: table!.briefing as Briefing,
      act: (action) => link.act(action),
    }),
    [link, table],
  );
  const { view, options, seat, can_undo } = standing!;
  return {
    ...setting,
    view: view as View,
    options: options as Options | null ?? NO_OPTIONS,
    seat,
    canUndo: can_undo,
    busy: playing || unanswered > 0,
  };
}
