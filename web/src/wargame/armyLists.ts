import { create } from "zustand";
import { persist } from "zustand/middleware";

export interface ArmyList {
  name: string;
  units: Record<string, number>;
}

export const useArmyLists = create<{ lists: ArmyList[] }>()(
  persist(() => ({ lists: [] as ArmyList[] }), { name: "soldatiki.wargame.armies" }),
);

// Another tab's lists would otherwise be overwritten by this one's next save.
addEventListener("storage", () => void useArmyLists.persist.rehydrate());

export function forgetList(name: string) {
  useArmyLists.setState(({ lists }) => ({ lists: lists.filter((list) => list.name !== name) }));
}

export function saveList(list: ArmyList) {
  forgetList(list.name);
  useArmyLists.setState(({ lists }) => ({ lists: [...lists, list] }));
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
