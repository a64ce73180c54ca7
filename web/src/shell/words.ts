import { FluentBundle, FluentResource, type FluentVariable } from "@fluent/bundle";
import { type Language, usePreferences } from "./preferences.ts";
import type { Text } from "./wire.gen.ts";

const SOURCES = import.meta.glob<string>("../**/*.ftl", { query: "?raw", import: "default", eager: true });
const bundles = new Map<Language, FluentBundle>();

function bundleFor(language: Language): FluentBundle {
  let bundle = bundles.get(language);
  if (!bundle) {
    bundles.set(language, bundle = new FluentBundle(language, { useIsolating: false }));
    for (const [path, source] of Object.entries(SOURCES)) {
      if (path.endsWith(`/${language}.ftl`)) bundle.addResource(new FluentResource(source));
    }
  }
  return bundle;
}

export const language = (): Language => usePreferences.getState().language;

export const hasWords = (key: string) => bundleFor(language()).hasMessage(key);

export function t(key: string, values?: Record<string, FluentVariable>): string {
  const bundle = bundleFor(language());
  const pattern = bundle.getMessage(key)?.value;
  if (pattern) return bundle.formatPattern(pattern, values);
  console.error(`No ${language()} text for ${key}`);
  return key;
}

/** Text that came with a ruleset or scenario. */
export const own = (text: Text | string): string => (typeof text === "string" ? text : text[language()]);

/** A detail that the server words only in English is left out of other languages. */
export const ifEnglish = (detail: string): string => (language() === "en" ? detail : "");

/** A user's own bot, `module:Class`, goes by its class. */
export const botName = (bot: string): string => (bot.includes(":") ? bot.split(":").at(-1)! : t(`bot-${bot}`));

export function fractionValue(fraction: string): number {
  const [top, bottom = 1] = fraction.split("/").map(Number);
  return top! / bottom;
}

/** Never rounds a small chance to "impossible", or a large one to "certain". */
export function percent(share: number): string {
  if (share > 0 && share < 0.01) return "<1%";
  return share < 1 && share > 0.99 ? ">99%" : `${Math.round(share * 100)}%`;
}

export function duration(seconds: number): string {
  const [size, unit] =
    ([[86_400, "day"], [3600, "hour"], [60, "minute"]] as const).find(([it]) =>
      seconds >= 1.5 * it || seconds === it
    ) ?? [1, "second"];
  return new Intl.NumberFormat(language(), { style: "unit", unit }).format(Math.round(seconds / size));
}
