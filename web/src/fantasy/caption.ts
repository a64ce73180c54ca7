import { t } from "../shell/words.ts";
import type { Control } from "./control.ts";
import { enemiesByDistance, type Game, mmApart } from "./game.ts";
import { gunName } from "./panels/Dealings.tsx";

/** What is in hand, what it is turned against, and how near an enemy it stands or would end up. */
export function controlInWords(game: Game, { held, against, end, spending }: Control) {
  const { pieces } = game.view;
  function name(id: number) {
    const { is_gun, seat } = pieces[id]!;
    const number = pieces.filter((other) => other.seat === seat && !other.is_gun && other.id <= id).length;
    const what = is_gun ? gunName(game, id) : t("warrior-number", { number });
    return seat === null ? what : `${what} (${game.name(seat)})`;
  }
  const spot = end ?? pieces[held ?? -1]?.at;
  const [enemy] = spot && against == null ? enemiesByDistance(game, spot) : [];
  return [
    held != null && name(held),
    against != null && t("caption-target", { name: name(against) }),
    Boolean(spending) && t("caption-steps", { count: spending! }),
    enemy &&
    t(end ? "caption-ends" : "caption-stands", { name: name(enemy.id), cm: Math.round(mmApart(enemy.at, spot!) / 10) }),
  ];
}
