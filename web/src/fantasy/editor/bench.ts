import { liveryNamed } from "../../shell/liveries.ts";
import { svgAddress } from "../../shell/widgets.tsx";
import { t } from "../../shell/words.ts";
import type { Bench } from "../../workshop/editing.ts";
import { drawCard } from "../art/cards.ts";
import { drawPortrait } from "../art/squads.ts";
import { drawGunPortrait } from "../art/gunPortraits.ts";
import type { CardRules, GunRules } from "../wire.gen.ts";
import { MagicDie } from "./MagicDie.tsx";
import { TableEditor } from "./TableEditor.tsx";
import { Troops } from "./Troops.tsx";

const RED = liveryNamed("red");

export const bench: Bench = {
  catalogues: {
    figures: { picture: () => svgAddress(drawPortrait("falcon", RED)) },
    guns: { picture: (_, { look }) => svgAddress(drawGunPortrait(look as GunRules["look"], RED)) },
    cards: {
      picture: (id, { effect }) => svgAddress(drawCard(id, effect as CardRules["effect"])),
      caption: ({ effect, amount }) => t(`effect-${effect}`, { count: Number(amount) || 1 }),
    },
  },
  forms: { magic_die: MagicDie },
  troops: { warriors: 6, guns: ["cannon"], shells: 6 },
  Troops,
  Field: TableEditor,
};
