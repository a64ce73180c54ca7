import { liveryNamed } from "../shell/liveries.ts";
import { own, t } from "../shell/words.ts";
import { pictureOf } from "./figures.ts";
import { Figures, traits } from "./panels/units.tsx";
import type { Briefing } from "./wire.gen.ts";
import "./wargame.css";

/** A card for each kind of unit that can be bought. */
export default function Deck(props: { briefing: unknown }) {
  const briefing = props.briefing as Briefing;
  const kinds = { profile: (kind: string) => briefing.profiles[kind]! };
  return Object.entries(briefing.profiles).filter(([, { parts }]) => !parts.length).map(([kind, { name, price }]) => (
    <figure key={kind}>
      <img src={pictureOf(briefing, kind, liveryNamed("red")).address} alt="" />
      <figcaption>
        <h4>{own(name)}</h4>
        <b>{t("points", { count: price })}</b>
        <Figures game={kinds} kind={kind} />
        {traits(kinds, kind)}
      </figcaption>
    </figure>
  ));
}
