import { useAnswer } from "../shell/hooks.ts";
import type { Game } from "./game.ts";
import { covers } from "./hexes.ts";
import type { Action, Moved, Paths } from "./wire.gen.ts";

/** A suggested action as the board shows it: who does it, to whom, and by what path. */
export function useAdvised({ link, view }: Game, action: Action | null) {
  const paths = useAnswer(() => (action?.type === "Move" ? link.preview<Paths>(action) : null), [action]);
  if (!action) return null;
  const actors = action.type === "Battle" ? action.attackers : "unit" in action ? [action.unit] : [];
  const aimedAt = action.type === "Fire"
    ? view.units.find((unit) => covers(unit, action.at))?.id
    : action.type === "Mount"
    ? action.chariot
    : "target" in action
    ? action.target
    : undefined;
  const units = view.units.filter(({ id }) => actors.some((actor) => actor === id));
  return { units, aimedAt, moves: paths?.moves ?? [] as Moved[] };
}
