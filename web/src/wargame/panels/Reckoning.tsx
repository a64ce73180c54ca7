import { percent, t } from "../../shell/words.ts";
import { RuleLink } from "../../shell/RuleLink.tsx";
import { seatsOfSide, sideName } from "../../shell/seating.ts";
import type { Game } from "../game.ts";
import { Chips, tally } from "./units.tsx";

/** Why the game ended, and what each side lost and has left. */
export function Reckoning({ game }: { game: Game }) {
  const { outcome, sides, units, round } = game.view;
  return (
    <div className="stack reckoning">
      <p>
        {t(`ending-${outcome!.reason}`)} {round > 0 && t("rounds-played", { count: round })}{" "}
        <RuleLink id={outcome!.rule} />
      </p>
      {sides.map(({ price, lost }, side) =>
        price > 0 && (
          <section key={side} className="card">
            <div className="row spread wrap">
              <h3>{sideName(game, side)}</h3>
              {t("losses", { lost, price, share: percent(lost / price) })}
            </div>
            {seatsOfSide(game.view, side).map((seat) => {
              const left = tally(units.filter((unit) => unit.seat === seat).map(({ kind }) => kind));
              return <Chips key={seat} game={game} seat={seat} counts={left} />;
            })}
          </section>
        )
      )}
    </div>
  );
}
