import { create } from "zustand";
import { flawInWords } from "./ruleWords.ts";
import type { Failure } from "./wire.gen.ts";
import { ifEnglish } from "./words.ts";

export interface Notice {
  key: string;
  rule?: string | null;
  detail?: string;
}

const SHOWN_MS = 6000;
let timer: ReturnType<typeof setTimeout> | undefined;

export const useNotice = create<{ notice: Notice | null }>(() => ({ notice: null }));
export const dismiss = () => useNotice.setState({ notice: null });

export function notify(notice: Notice) {
  useNotice.setState({ notice });
  clearTimeout(timer);
  timer = setTimeout(dismiss, SHOWN_MS);
}

export const notifyFailure = ({ code, detail, flaw }: Failure) =>
  notify({ key: `refusal-${code}`, detail: flaw ? flawInWords(flaw) : ifEnglish(detail) });
