import { call } from "../shell/api.ts";
import type { Mod } from "../shell/wire.gen.ts";

const OLD_LISTS = "soldatiki.wargame.armies";

export interface ArmyList {
  name: string;
  units: Record<string, number>;
}

/** Army lists are kept on the server, among the mods. */
export const listsAmong = (mods: Mod[]): (ArmyList & { id: string })[] =>
  mods.filter(({ table }) => table.army === "wargame").map(({ id, table }) => ({ name: "", units: {}, ...table, id }));

export const forgetList = (id: string) => call("DELETE", `mods/${id}`);

/** `rules` say what the units are, where they are not the book's. */
export const saveList = (list: ArmyList, rules = {}) =>
  call("POST", "mods", { table: { army: "wargame", ...list, rules } });

/** Lists that a browser still holds in its own storage move to the server. */
export async function handInOldLists() {
  const lists: ArmyList[] = JSON.parse(localStorage.getItem(OLD_LISTS) ?? "null")?.state.lists ?? [];
  while (lists[0] && await saveList(lists[0])) {
    lists.shift();
    localStorage.setItem(OLD_LISTS, JSON.stringify({ state: { lists } }));
  }
}

/** A balanced army to start from: a kind, and how many of it to each 100 points. */
const BALANCED = {
  spearman: 1.5,
  light_swordsman: 1.5,
  heavy_swordsman: 1,
  axeman: 1,
  halberdier: 0.5,
  archer: 1,
  light_cavalry: 0.75,
  heavy_cavalry: 0.5,
  elephant: 0.25,
  cannon: 0.25,
  chariot: 0.25,
  staffman: 0.5,
};

export function balancedPicks(points: number, price: (kind: string) => number): string[] {
  const picks: string[] = [];
  const shares = Object.entries(BALANCED).map(([kind, share]) => ({ kind, share, count: 0 }));
  for (;;) {
    const [next] = shares.filter(({ kind }) => price(kind) <= points)
      .sort((a, b) => (a.count + 0.5) / a.share - (b.count + 0.5) / b.share);
    if (!next) return picks;
    next.count++;
    points -= price(next.kind);
    picks.push(next.kind);
  }
}
