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
export function useKeys(keys: Record<string, () => void>) {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const target = event.target as HTMLElement;
    const pressesButton = ["Enter", "Space"].includes(event.code) && target.closest("button, a");
    const isBrowsers = event.altKey || ((event.ctrlKey || event.metaKey) && event.code !== "KeyZ");
    if (pressesButton || isBrowsers || target.closest("input, select, textarea, dialog")) return;
    if (keys[event.code]) event.preventDefault();
    keys[event.code]?.();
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
