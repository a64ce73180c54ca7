import { useEffect, useState } from "react";
import { t } from "../shell/words.ts";
import type { Control } from "./control.ts";
import type { Game } from "./game.ts";
import type { Choose, Duel } from "./wire.gen.ts";

/** The piece that an action is against, and the one that it is done with, if any. */
function parties(action: Duel | Choose): [number, number | null] {
  if (action.type === "Duel") return [action.target, action.warrior];
  return action.source === null ? [action.piece, null] : [action.source, action.piece];
}

/** Picking one of a few things: a duel, or what a card is played on. Tap to pick, and again to do it. */
export function useChoosing({ options, view, act }: Game): (Control & { action: Duel | Choose }) | null {
  const [index, setIndex] = useState(0);
  useEffect(() => setIndex(0), [view]);
  const all = [...options.duels, ...options.choices];
  const action = all[index] ?? all[0];
  if (!action) return null;
  const [against, by] = parties(action);
  const ids = [...new Set(all.flatMap(parties))].filter((id) => id !== null);
  const confirm = () => void act(action);

  function tap(id: number | null) {
    if (id === against) return confirm();
    const fitting = all.filter((other) => id !== null && parties(other).includes(id));
    const best = fitting.find((other) =>
      parties(other).some((party) => party !== null && party !== id && [against, by].includes(party))
    );
    if (fitting[0]) setIndex(all.indexOf(best ?? fitting[0]));
  }

  const nothing = () => {};
  return {
    action,
    held: by,
    against,
    gestures: { grabbable: [], tappable: ids, tap, drag: nothing, drop: nothing, cancel: nothing },
    marks: { rings: ids.map((id) => ({ id, tone: id === against ? "aimed" : id === by ? "chosen" : "target" })) },
    next: () => setIndex((all.indexOf(action) + 1) % all.length),
    confirm,
    label: t(action.type === "Duel" ? "fight" : "choose"),
  };
}
