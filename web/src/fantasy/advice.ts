import { useAnswer } from "../shell/hooks.ts";
import { arcPoints } from "./aiming.ts";
import type { Game } from "./game.ts";
import type { Marks } from "./view/scene.ts";
import type { Action, Allowed, Arc, Route } from "./wire.gen.ts";

function piecesIn(action: Action): number[] {
  if (action.type === "Move") return action.steps.map(({ piece }) => piece);
  if (action.type === "Choose") return [action.piece];
  if ("warrior" in action) return [action.warrior];
  return "gun" in action && action.gun !== null ? [action.gun] : [];
}

/** A suggested action as the table shows it. */
export function useAdvisedMarks({ link }: Game, action: Action | null): Marks | null {
  const preview = useAnswer(() => (action ? link.preview<Route | Arc | Allowed>(action) : null), [action]);
  return action && {
    rings: [
      ...[...new Set(piecesIn(action))].map((id) => ({ id, tone: "chosen" as const })),
      ...("target" in action ? [{ id: action.target, tone: "aimed" as const }] : []),
    ],
    footprints: preview?.type === "Route" ? preview.strides : [],
    arc: preview?.type === "Arc" ? arcPoints(preview) : [],
    cursor: "to" in action ? action.to : null,
  };
}
