import type { ReactNode } from "react";
import { t } from "../../shell/words.ts";
import type { Game } from "../game.ts";
import type { Manner } from "../orders.ts";
import type { UnitView } from "../wire.gen.ts";
import { Chips, Figures, Portrait, tally, traits } from "./units.tsx";

export function UnitCard({ game, unit, children }: { game: Game; unit: UnitView; children: ReactNode }) {
  const isMoving = game.view.to_act.includes(unit.seat);
  const states = [
    game.name(unit.seat),
    unit.stunned && t("state-stunned"),
    unit.engaged && t("state-engaged"),
    unit.reloading && t("state-reloading"),
    isMoving && unit.has_shot && t("state-has-shot"),
    isMoving && !unit.stunned &&
    t(unit.effort === "fought" ? "state-fought" : "state-moves", { count: unit.moves_left }),
  ];
  return (
    <section className="card unit-card">
      <div className="row">
        <Portrait game={game} kind={unit.kind} seat={unit.seat} />
        <div className="grow">
          <h3>{game.kindName(unit.kind)}</h3>
          <small>{states.filter(Boolean).join(" · ")}</small>
        </div>
        {children}
      </div>
      <Figures game={game} kind={unit.kind} />
      <small>{traits(game, unit.kind)}</small>
    </section>
  );
}

interface GroupCardProps {
  game: Game;
  units: UnitView[];
  manner: Manner;
  onChange: (manner: Manner) => void;
}

export function GroupCard({ game, units, manner, onChange }: GroupCardProps) {
  return (
    <section className="card">
      <h3>{t("selected", { count: units.length })}</h3>
      {(["keep_pace", "contact"] as const).map((way) => (
        <label key={way} className="row manner">
          <input type="checkbox" checked={manner[way]} onChange={() => onChange({ ...manner, [way]: !manner[way] })} />
          {t(`manner-${way}`)}
        </label>
      ))}
      <Chips game={game} seat={units[0]!.seat} counts={tally(units.map(({ kind }) => kind))} />
    </section>
  );
}
