/** What the editor's tools do to a scenario. Whether the result can be played is for the server to say. */
import type { DraftState } from "../../workshop/draft.ts";
import { changed, type Table, valueAt } from "../../workshop/tables.ts";
import { covers, type Hex } from "../hexes.ts";
import { tally } from "../panels/units.tsx";
import type { Briefing, Rank, ReadyArmy, Scenario, UnitView, View } from "../wire.gen.ts";

export const MUSTERS = ["bought", "listed", "placed"] as const;
export type Muster = typeof MUSTERS[number];

const scenarioOf = (table: Table) => table as unknown as Scenario;
const unitsOf = ({ shown }: DraftState) => (shown?.view as View | undefined)?.units ?? [];

export function musterOf(table: Table): Muster {
  const { armies, placed } = scenarioOf(table);
  return armies.length ? (placed ? "placed" : "listed") : "bought";
}

function asList({ units = {}, ranks = [], formation }: Partial<ReadyArmy>) {
  const standing = ranks.flatMap(({ unit, count }) => Array<string>(count).fill(unit)).flatMap((it) => it.split("+"));
  const listed = Object.entries(units).flatMap(([unit, count]) => Array<string>(count).fill(unit));
  return { units: { ...tally([...listed, ...standing]) }, formation };
}

export function mustered(table: Table, muster: Muster, troops: Table): Table {
  const { sides, armies } = scenarioOf(table);
  if (muster === "bought") return { ...table, armies: [], placed: true };
  const ready = armies.length ? armies.map(asList) : sides.flatMap((size) => Array<Table>(size).fill(troops));
  return { ...table, armies: ready, placed: muster === "placed", teams: "before", teams_by: "choice" };
}

export function withZone({ table, shown }: DraftState, side: number, start: Hex, end: Hex): Table {
  const usual = (shown!.briefing as Briefing).zones.map((it) => ({
    start: [it.left, it.top],
    end: [it.right, it.bottom],
  }));
  const { zones } = scenarioOf(table);
  return changed({ ...table, zones: zones.length ? zones : usual }, ["zones", side], { start, end });
}

export function withUnit({ table }: DraftState, seat: number, unit: string, at: Hex): Table {
  const path = ["armies", seat, "ranks"];
  return changed(table, path, [...valueAt(table, path) as Rank[] ?? [], { unit, at, count: 1 }]);
}

function ranksOf(units: UnitView[]): Rank[] {
  const ranks: Rank[] = [];
  for (const { kind, at } of units) {
    const last = ranks.at(-1);
    if (last?.unit === kind && last.at[1] === at[1] && last.at[0] + last.count === at[0]) last.count++;
    else ranks.push({ unit: kind, at, count: 1 });
  }
  return ranks;
}

export const unitOn = (state: DraftState, hex: Hex) => unitsOf(state).find((unit) => covers(unit, hex));

/** With no `to` the unit is taken off. Its whole army then stands in ranks, so that no other unit shifts. */
export function withUnitMoved(state: DraftState, from: Hex, to: Hex | null): Table | null {
  const moved = unitOn(state, from);
  if (!moved) return null;
  const others = unitsOf(state).filter((unit) => unit.seat === moved.seat && unit !== moved);
  return changed(state.table, ["armies", moved.seat], {
    ranks: ranksOf(to ? [...others, { ...moved, at: to }] : others),
  });
}
