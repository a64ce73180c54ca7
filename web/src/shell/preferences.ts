import { create } from "zustand";
import { persist } from "zustand/middleware";

export const LANGUAGES = ["en", "ru"] as const;
export type Language = (typeof LANGUAGES)[number];
export const PACES = { normal: 1, fast: 2.5, off: Infinity };

interface Preferences {
  language: Language;
  muted: boolean;
  pace: keyof typeof PACES;
}

export const usePreferences = create<Preferences>()(
  persist(
    (): Preferences => ({
      language: navigator.language.startsWith("ru") ? "ru" : "en",
      muted: false,
      pace: matchMedia("(prefers-reduced-motion: reduce)").matches ? "off" : "normal",
    }),
    { name: "soldatiki.preferences" },
  ),
);
