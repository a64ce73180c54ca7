import { percent, t } from "../../shell/words.ts";
import type { Game } from "../game.ts";
import type { Hex } from "../hexes.ts";
import { Portrait } from "./units.tsx";

/** The battles that can be started now, and the stunned enemies that can be finished off. */
export function Fights({ game, onChoose }: { game: Game; onChoose: (target: Hex) => void }) {
  const { fights, units } = game.options;
  const unit = (id: number) => game.view.units.find((other) => other.id === id)!;
  const portrait = (id: number) => <Portrait key={id} game={game} kind={unit(id).kind} seat={unit(id).seat} />;
  const helpless = [...new Set(units.flatMap(({ finish_off }) => finish_off))].filter((id) => unit(id).stunned);
  if (!fights.length && !helpless.length) return null;
  const owed = fights.filter((fight) => fight.owed).length;
  return (
    <section className="fights stack">
      <h3>{owed ? t("fights-owed", { count: owed }) : t("fights-open")}</h3>
      {helpless.map((id) => (
        <button type="button" key={id} onClick={() => onChoose(unit(id).at)}>
          {portrait(id)}
          <span className="grow">{game.kindName(unit(id).kind)}</span>
          <b>{t("order-finish")}</b>
        </button>
      ))}
      {fights.map(({ battle: { target, attackers }, kill_chance }) => (
        <button
          type="button"
          key={target}
          onClick={() => onChoose(unit(target).at)}
        >
          <span className="attackers">{attackers.map(portrait)}</span>→{portrait(target)}
          <span className="grow">{game.kindName(unit(target).kind)}</span>
          <b title={t("odds-kill")}>{percent(kill_chance)}</b>
        </button>
      ))}
    </section>
  );
}
