/** A mod is the table of its TOML file. Changes make new tables, so that undo can keep the old ones. */
import type { Path } from "../shell/ruleWords.ts";

export type Table = Record<string, unknown>;

const isTable = (value: unknown): value is Table => typeof value === "object" && !!value && !Array.isArray(value);

export const valueAt = (table: unknown, path: Path): unknown =>
  path.reduce<unknown>((it, key) => (it && Object.hasOwn(it, key) ? (it as Table)[key] : undefined), table);

/** With `undefined` the key goes, and so does a table that it leaves empty. */
export function changed(table: Table, [key, ...rest]: Path, value: unknown): Table {
  const inner = rest.length ? changed((valueAt(table, [key!]) ?? {}) as Table, rest, value) : value;
  if (Array.isArray(table)) return table.with(key as number, inner) as unknown as Table;
  const isGone = inner === undefined || (value === undefined && !Object.keys(inner as Table).length);
  const { [key!]: _, ...others } = table;
  return isGone ? others : { ...table, [key!]: inner };
}

export function overlay(base: unknown, changes: unknown): unknown {
  if (!isTable(base) || !isTable(changes)) return changes ?? base;
  const merged = Object.entries(changes).map(([key, value]) => [key, overlay(valueAt(base, [key]), value)]);
  return { ...base, ...Object.fromEntries(merged) };
}

/** As the server names it: lists count from 1. */
export const keyOf = (path: Path) => path.map((part) => (typeof part === "number" ? part + 1 : part)).join(".");

export const isList = (table: Table) => "army" in table;
export const gameOf = (table: Table) => (table.game ?? table.army) as string;
