import { createContext } from "react";
import { useStore } from "zustand";
import type { Link, Seating } from "./link.ts";
import { liveriesFor, type SeatLivery, seatName } from "./liveries.ts";
import type { Outcome } from "./wire.gen.ts";

/** The part of every game's view that the shell reads. */
export interface CommonView {
  round: number;
  to_act: number[];
  outcome: Outcome | null;
  players: { side: number | null }[];
}

export interface Roster {
  liveries: SeatLivery[];
  name: (seat: number) => string;
}

export function rosterOf(table: Seating): Roster {
  const liveries = liveriesFor((table.briefing as { side_sizes: number[] }).side_sizes);
  return { liveries, name: (seat) => seatName(table.seats[seat]!, liveries[seat]!) };
}

/** Asks for another of the seats at this screen, behind the curtain if need be. */
export const TakeSeat = createContext<(seat: number) => void>(() => {});

/** The seat that the screen should show: the present one while it has something to do, else the next that has. */
export function seatToShow(link: Link): number | null {
  const { table, standing } = link.store.getState();
  if (!table || !standing) return null;
  const waitedFor = (standing.view as CommonView).to_act.filter((seat) =>
    table.held.includes(seat) && table.seats[seat]!.stand_in !== "bot"
  );
  if (standing.seat !== null && waitedFor.includes(standing.seat)) return standing.seat;
  return waitedFor[0] ?? standing.seat ?? table.own[0] ?? null;
}

export const seatsOfSide = (view: CommonView, side: number) =>
  view.players.flatMap((player, seat) => (player.side === side ? [seat] : []));

export const sideName = (game: Roster & { view: CommonView }, side: number) =>
  seatsOfSide(game.view, side).map(game.name).join(" + ");

export const isOnline = (table: Seating) => table.seats.some(({ invited }) => invited);

/** What stays the same for a whole game. */
export interface SettingOf<Briefing, Action> extends Roster {
  link: Link;
  briefing: Briefing;
  act: (action: Action) => Promise<boolean>;
}

export interface Situation<View, Options> {
  view: View;
  options: Options;
  seat: number | null;
  canUndo: boolean;
  /** Events are playing or an action is on its way, so the options shown may be out of date. */
  busy: boolean;
}

/** `idle` stands in for the options of a spectator. */
export function situationOf<View, Options>(link: Link, idle: Options): Situation<View, Options> {
  const { standing, playing, unanswered } = link.store.getState();
  const { view, options, seat, can_undo } = standing!;
  return {
    view: view as View,
    options: options as Options | null ?? idle,
    seat,
    canUndo: can_undo,
    busy: playing || unanswered > 0,
  };
}

/** Renders again whenever the link's state changes. */
export function useSetting<Briefing, Action>(link: Link): SettingOf<Briefing, Action> {
  const table = useStore(link.store).table!;
  return { ...rosterOf(table), link, briefing: table.briefing as Briefing, act: (action) => link.act(action) };
}
