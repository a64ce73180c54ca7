import { svgAddress } from "../shell/widgets.tsx";
import { own, t } from "../shell/words.ts";
import { drawCard } from "./art/cards.ts";
import type { Briefing } from "./wire.gen.ts";

/** Every card of the deck, with its copies, so that it can be cut out and shuffled. */
export default function Deck({ briefing }: { briefing: unknown }) {
  return Object.entries((briefing as Briefing).rules.cards).flatMap(([card, { name, effect, amount, copies }]) => {
    const picture = svgAddress(drawCard(card, effect));
    // A card with no copies may still be on the magic die.
    return Array.from(
      { length: Math.max(copies, 1) },
      (_, copy) => (
        <figure key={`${card} ${copy}`} className={copy ? "copy" : undefined}>
          <img src={picture} alt="" />
          <figcaption>
            <h4>{own(name)}</h4>
            {t(`effect-${effect}`, { count: amount })}
            <small>{t("copies-in-deck", { count: copies })}</small>
          </figcaption>
        </figure>
      ),
    );
  });
}
