import { Die, svgAddress } from "../../shell/widgets.tsx";
import { own, t } from "../../shell/words.ts";
import { drawCard } from "../art/cards.ts";
import type { Setting } from "../game.ts";
import type { Show } from "../playback.ts";
import type { Duelled, Rolled } from "../wire.gen.ts";

export function CardFace({ game, card }: { game: Setting; card: string }) {
  const { name, effect, amount } = game.briefing.rules.cards[card]!;
  return (
    <figure className="magic-card">
      <img src={svgAddress(drawCard(card, effect))} alt="" />
      <figcaption>
        <h3>{own(name)}</h3>
        {t(`effect-${effect}`, { count: amount })}
      </figcaption>
    </figure>
  );
}

export function RollInWords({ game, roll }: { game: Setting; roll: Rolled }) {
  const face = game.briefing.rules.magic_die[roll.die] ?? "nothing";
  const meaning = roll.purpose !== "magic"
    ? t(`rolled-${roll.purpose}`, { count: roll.total })
    : t(face in game.briefing.rules.cards ? "magic-card" : `magic-${face}`);
  return (
    <>
      <Die face={roll.die} /> {meaning}
    </>
  );
}

export function DuelInWords({ duel }: { duel: Duelled }) {
  return (
    <>
      {duel.attacker_dice.map((face, index) => <Die key={index} face={face} />)}
      {duel.defender_die > 0 && (
        <>
          {t("against")} <Die face={duel.defender_die} />
        </>
      )} {t(`duel-${duel.result}`)}
    </>
  );
}

/** The die, duel or card of the moment, over the table. */
export function Spectacle({ game, shown }: { game: Setting; shown: Show }) {
  if (shown.type === "CardPlayed") {
    return (
      <div className="drawn">
        <CardFace game={game} card={shown.card} />
      </div>
    );
  }
  return (
    <div className="dice-show paper">
      <small>{game.name(shown.seat)}</small>
      <b>{shown.type === "Rolled" ? <RollInWords game={game} roll={shown} /> : <DuelInWords duel={shown} />}</b>
    </div>
  );
}
