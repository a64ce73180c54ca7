import { type ComponentType, createContext, useContext } from "react";
import type { Path } from "../shell/ruleWords.ts";
import type { Blueprint, Mod, Text } from "../shell/wire.gen.ts";
import type { Draft, DraftState } from "./draft.ts";
import type { Table } from "./tables.ts";

export type Entry = Table & { name: Text | string };

/** All that the workshop knows of a game. */
export interface Bench {
  /** For each section of named things in its rules: an entry's picture, and what it comes to in a few words. */
  catalogues: Record<string, { picture: (id: string, entry: Entry) => string; caption?: (entry: Entry) => string }>;
  /** Sections of its rules that have a form of their own. */
  forms: Record<string, ComponentType>;
  /** The troops of a new army list. Its keys are all that a list may have. */
  troops: Table;
  Troops: ComponentType<{ path: Path }>;
  Field: ComponentType;
}

export interface Editing extends DraftState {
  draft: Draft;
  bench: Bench;
  blueprint: Blueprint;
  /** The game's own rules with the mod's on top. */
  rules: Table;
  others: Mod[];
}

export const EditingContext = createContext<Editing | null>(null);
export const useEditing = () => useContext(EditingContext)!;
