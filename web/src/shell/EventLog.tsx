import { memo, type ReactNode } from "react";
import { useStore } from "zustand";
import type { Link } from "./link.ts";
import { RuleLink } from "./RuleLink.tsx";
import { language, t } from "./words.ts";

const LINES_SHOWN = 150;
const LINES_SPOKEN = 20;

export interface Line {
  words: ReactNode;
  rule?: string | null;
  tone?: "heading" | "minor";
}

interface EventLogProps<Event> {
  link: Link;
  /** The line for a run of events that are told as one. */
  lineFor: (run: Event[]) => Line;
  joins?: (earlier: Event, later: Event) => boolean;
}

/** Newest first; the list is laid out from the bottom, so it stays scrolled to the latest line. */
export function EventLog<Event>({ link, lineFor, joins }: EventLogProps<Event>) {
  const log = useStore(link.store, (state) => state.log) as Event[];
  const told = useStore(link.store, (state) => state.told);
  // A run's number stays as the log moves on, and is negative for what happened before the page was opened.
  const runs: { number: number; run: Event[] }[] = [];
  for (let end = log.length, start = end - 1; end > 0 && runs.length < LINES_SHOWN; end = start--) {
    while (start > 0 && joins?.(log[start - 1]!, log[start]!)) start--;
    runs.push({ number: told - log.length + start, run: log.slice(start, end) });
  }
  const news = runs.slice(0, LINES_SPOKEN).filter(({ number, run }) => number + run.length > 0).reverse();
  const entries = (shown: typeof runs, isSpoken: boolean) =>
    shown.map(({ number, run }) => (
      <Entry
        key={number}
        last={run.at(-1)}
        language={language()}
        isSpoken={isSpoken}
        line={() => lineFor(run)}
      />
    ));
  return (
    <>
      <ol className="log" aria-label={t("log")} tabIndex={0}>{entries(runs, false)}</ol>
      <div className="unseen" role="log" aria-label={t("news")}>{entries(news, true)}</div>
    </>
  );
}

/** Worded once for each run and language, so that a long log does not slow every move. */
const Entry = memo(
  ({ line, isSpoken }: { last: unknown; language: string; isSpoken: boolean; line: () => Line }) => {
    const { words, rule, tone } = line();
    if (!words) return null;
    return isSpoken ? <p>{words}</p> : (
      <li className={tone}>
        <div>{words}</div>
        <RuleLink id={rule} isShort />
      </li>
    );
  },
  (before, now) => before.last === now.last && before.language === now.language,
);
