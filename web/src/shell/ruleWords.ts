/** Words for the keys and values of rules and scenarios, and for what is wrong with them. */
import { GAMES } from "../games.ts";
import type { Flaw, Text } from "./wire.gen.ts";
import { hasWords, language, own, t } from "./words.ts";

export type Path = (string | number)[];

/** The sections of a ruleset whose keys are ids, chosen by a mod's maker. */
export const CATALOGUES = ["units", "figures", "guns", "cards"];

const SETTINGS = new Map(Object.entries({
  budget: "budget",
  depth: "depth",
  teams: "teams",
  teams_by: "teams-by",
  squad: "squad",
  aim_help: "aim",
  warriors: "warriors",
  shells: "shell-count",
}));

/** For what the new-game screen also asks, the stem of its words there. */
function stemOf(path: Path): string | undefined {
  const key = String(path.at(-1));
  const options = Object.values(GAMES).flatMap(({ optionWords }) => Object.entries(optionWords));
  return (path.at(-2) === "options" ? new Map(options) : SETTINGS).get(key);
}

function labelKey(path: Path): string {
  const stem = stemOf(path);
  return stem ? `setting-${stem}` : `key-${path.at(-2) === "scatter" ? "scatter-" : ""}${path.at(-1)}`;
}

export const labelOf = (path: Path) => (hasWords(labelKey(path)) ? t(labelKey(path)) : String(path.at(-1)));
export const hintOf = (path: Path) => (hasWords(`${labelKey(path)}-hint`) ? t(`${labelKey(path)}-hint`) : undefined);

/** Files hold a share where people are shown a percentage. */
export const scaleOf = (path: Path) => (path.at(-1) === "break_at" ? 100 : 1);

export function valueInWords(path: Path, value: unknown): string {
  if (value === null || value === undefined) return t("no");
  if (typeof value === "boolean") return t(value ? "yes" : "no");
  if (typeof value === "number") return (value * scaleOf(path)).toLocaleString(language());
  if (Array.isArray(value)) return path.at(-1) === "hit" ? value.join(" ") || t("no") : [...new Set(value)].join("…");
  if (path.includes("name")) return own(value as Text | string);
  return t(`${path.at(-1) === "formation" ? "template" : stemOf(path) ?? "word"}-${value}`);
}

/** Not every key is a label: ids and numbers in a list stand as they are. */
export const placeOf = ({ key }: Flaw): string =>
  key.split(".").filter((part) => part !== "rules")
    .map((part, index, path) => (CATALOGUES.includes(path[index - 1]!) ? part : labelOf(path.slice(0, index + 1))))
    .join(" › ");

export const causeOf = ({ code, values }: Flaw): string => t(`flaw-${code}`, values);
export const flawInWords = (flaw: Flaw): string => [placeOf(flaw), causeOf(flaw)].filter(Boolean).join(": ");
