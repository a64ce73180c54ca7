import { Die } from "../../shell/widgets.tsx";
import { t } from "../../shell/words.ts";
import type { Setting } from "../game.ts";
import type { Roll } from "../playback.ts";
import { Portrait } from "./units.tsx";

/** The dice of one roll, with the sums or the numbers needed. */
export function RollSum({ roll }: { roll: Roll }) {
  if (roll.type === "Clashed") {
    return (
      <>
        {roll.attack} + <Die face={roll.attack_die} /> = <b>{roll.attack + roll.attack_die}</b> {t("against")}{" "}
        {roll.defence} + <Die face={roll.defence_die} /> = <b>{roll.defence + roll.defence_die}</b>
      </>
    );
  }
  return (
    <>
      <Die face={roll.hit_die} /> {t("to-hit", { most: roll.hit_on })}
      {roll.type === "Shot" && roll.save_die > 0 && (
        <>
          , <Die face={roll.save_die} /> {t("to-save", { most: roll.save_on })}
        </>
      )}
      {roll.type === "Fired" && roll.scatter_die > 0 && (
        <>
          , <Die face={roll.scatter_die} /> {t("to-scatter")}
        </>
      )}
    </>
  );
}

export function rollResult(roll: Roll): string {
  if (roll.type === "Clashed") return t(`harm-${roll.harm}`);
  return t(roll.type === "Shot" ? `shot-${roll.result}` : roll.scatter_die ? "ball-strayed" : "ball-hit");
}

export const rollName = (roll: Roll) => t(roll.type === "Clashed" ? `stage-${roll.stage}` : `stage-${roll.type}`);

export function DiceShow({ game, roll }: { game: Setting; roll: Roll }) {
  const actors = roll.type === "Clashed" ? roll.attackers : [roll.unit];
  const target = roll.type === "Clashed" ? roll.defender : roll.type === "Shot" ? roll.target : null;
  return (
    <div className="dice-show paper">
      <div className="row">
        {actors.map(({ id, kind, seat }) => <Portrait key={id} game={game} kind={kind} seat={seat} />)}
        <h3 className="grow">{rollName(roll)}: {rollResult(roll)}</h3>
        {target && <Portrait game={game} kind={target.kind} seat={target.seat} />}
      </div>
      <RollSum roll={roll} />
    </div>
  );
}
