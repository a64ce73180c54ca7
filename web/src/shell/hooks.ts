import { useEffect, useEffectEvent, useState } from "react";
import { Link } from "./link.ts";

export function useLink(gameId: string): Link | null {
  const [link, setLink] = useState<Link | null>(null);
  useEffect(() => {
    const opened = new Link(gameId);
    setLink(opened);
    return () => opened.close();
  }, [gameId]);
  return link;
}

/** Shortcuts by physical key, so that they work on any layout. None fires while typing or in a dialog. */
export function useKeys(keys: Record<string, (event: KeyboardEvent) => void>) {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const target = event.target as HTMLElement;
    const code = event.code.replace("NumpadEnter", "Enter");
    const presses = ["Enter", "Space"].includes(code) && target.closest("button, a, summary, input");
    const scrolls = code.startsWith("Arrow") && target.closest(".log");
    const isBrowsers = event.altKey || ((event.ctrlKey || event.metaKey) && code !== "KeyZ");
    const types = target.closest("input:not([type=checkbox]), select, textarea, dialog");
    if (presses || scrolls || isBrowsers || types) return;
    if (keys[code]) event.preventDefault();
    keys[code]?.(event);
  });
  useEffect(() => {
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
}

/** The answer to `ask` for the present `inputs`; null while it is on its way, so a stale one is never shown. */
export function useAnswer<T>(ask: () => Promise<T | null> | null, inputs: unknown[]): T | null {
  const [known, setKnown] = useState<{ inputs: unknown[]; answer: T | null } | null>(null);
  useEffect(() => {
    let isWanted = true;
    void ask()?.then((answer) => isWanted && setKnown({ inputs, answer }));
    return () => void (isWanted = false);
  }, inputs);
  return known?.inputs.every((input, index) => input === inputs[index]) ? known.answer : null;
}

/** Like `useAnswer`, for inputs that change with every movement: one question at a time, the last answer kept. */
export function useRunningAnswer<Q, T>(question: Q | null, ask: (question: Q) => Promise<T | null>): T | null {
  const [known, setKnown] = useState<{ to: Q; answer: T | null } | null>(null);
  const [isAsking, setAsking] = useState(false);
  useEffect(() => {
    if (question === null) return setKnown(null);
    if (isAsking || known?.to === question) return;
    setAsking(true);
    void ask(question).then((answer) => (setKnown({ to: question, answer }), setAsking(false)));
  }, [question, isAsking, known]);
  return question === null ? null : known?.answer ?? null;
}
