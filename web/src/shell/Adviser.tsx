import { useEffect, useState } from "react";
import { useStore } from "zustand";
import { useAnswer, useKeys } from "./hooks.ts";
import type { Link } from "./link.ts";
import type { CommonView } from "./seating.ts";
import { IconButton } from "./widgets.tsx";
import type { Suggestion } from "./wire.gen.ts";
import { percent, t } from "./words.ts";

export interface Advice<Action = unknown> {
  link: Link;
  isOffered: boolean;
  isOpen: boolean;
  mayDelegate: boolean;
  toggle: () => void;
  suggestion: Suggestion | null;
  /** The suggested action, for the table to draw. */
  action: Action | null;
}

/** While it is open, it suggests the next move after each one, until the turn ends. */
export function useAdvice<Action>(link: Link, mayDelegate = true): Advice<Action> {
  const { standing, playing, unanswered } = useStore(link.store);
  const [isOpen, setOpen] = useState(false);
  const { seat, view } = standing! as { seat: number | null; view: CommonView };
  const isOffered = seat !== null && view.to_act.includes(seat);
  const isWanted = isOpen && isOffered && !playing && unanswered === 0;
  useEffect(() => setOpen(false), [isOffered, seat, view.round]);
  const suggestion = useAnswer(() => (isWanted ? link.answer<Suggestion>({ type: "Suggest" }) : null), [
    view,
    isWanted,
  ]);
  const toggle = () => setOpen(isOffered && !isOpen);
  useKeys({ KeyH: toggle });
  return { link, isOffered, isOpen, mayDelegate, toggle, suggestion, action: suggestion?.action as Action ?? null };
}

export function AdviceButton({ advice: { isOffered, isOpen, toggle } }: { advice: Advice }) {
  return <IconButton icon="bulb" label={t("suggest")} pressed={isOpen} disabled={!isOffered} onClick={toggle} />;
}

export function AdviceCard({ advice: { link, suggestion, mayDelegate, toggle } }: { advice: Advice }) {
  const { game } = link.store.getState().table!;
  const finishTurn = () => (toggle(), link.change({ type: "Delegate" }));
  return (
    <section className="card stack advice" aria-label={t("suggest")}>
      <p role="status">
        {suggestion ? t(`${game}-why-${suggestion.why}`, { chance: percent(suggestion.chance) }) : t("thinking")}
      </p>
      <div className="row fill">
        <button type="button" className="primary" disabled={!suggestion} onClick={() => link.act(suggestion!.action)}>
          {t("follow-advice")}
        </button>
        {mayDelegate && <button type="button" onClick={finishTurn}>{t("finish-for-me")}</button>}
      </div>
    </section>
  );
}
