import { useState } from "react";
import { liveriesFor } from "../../shell/liveries.ts";
import { Choice, Field, svgAddress } from "../../shell/widgets.tsx";
import { own, t } from "../../shell/words.ts";
import { ListChoice, SeatChoice, Sides, sidesOfSeats } from "../../workshop/Armies.tsx";
import { useEditing } from "../../workshop/editing.ts";
import { Palette } from "../../workshop/Palette.tsx";
import { Setting } from "../../workshop/Setting.tsx";
import { changed } from "../../workshop/tables.ts";
import { drawGunPortrait } from "../art/gunPortraits.ts";
import { drawPortrait } from "../art/squads.ts";
import type { Point } from "../view/scene.ts";
import type { Army, Briefing, Scenario, View } from "../wire.gen.ts";
import { formedUp, pieceAt, resized, siteOf, TOOLS, TWO_TAPS, type Wish, withToolUsed, zonesFor } from "./changes.ts";
import { Plan } from "./Plan.tsx";
import { Troops } from "./Troops.tsx";

const TABLES = ["1200 × 800", "1800 × 1200", "2400 × 1600", "3000 × 2000"];

export function TableEditor() {
  const editing = useEditing();
  const { draft, table, shown } = editing;
  const scenario = table as unknown as Scenario;
  const briefing = shown?.briefing as Briefing | undefined;
  const [wish, setWish] = useState<Omit<Wish, "side">>({ tool: "wall", seat: 0, piece: "placed_figures warrior" });
  const [marked, setMarked] = useState<Point | null>(null);
  const choose = (change: Partial<Wish>) => (setWish({ ...wish, ...change }), setMarked(null));
  const seat = Math.min(wish.seat, scenario.armies.length - 1);
  const { tool } = wish;

  function tap(point: Point, reach: number) {
    const isHeld = pieceAt(editing, point, reach) || siteOf(editing, reach).under(point);
    if (TWO_TAPS.includes(tool) && !marked) return setMarked(tool !== "move" || isHeld ? point : null);
    const side = sidesOfSeats(scenario.sides)[seat]!;
    draft.attempt((state) => withToolUsed(state, { ...wish, seat, side }, marked ?? point, point, reach));
    setMarked(null);
  }

  function pieces({ figures, guns }: Briefing["rules"]) {
    const [livery, squad] = [liveriesFor(scenario.sides)[seat]!, scenario.armies[seat]!.squad ?? "sheriffs"];
    return [
      ...Object.entries(figures).map(([id, it]) => [`placed_figures ${id}`, own(it.name), drawPortrait(squad, livery)]),
      ...Object.entries(guns).map(([id, it]) => [`placed_guns ${id}`, own(it.name), drawGunPortrait(it.look, livery)]),
    ].map(([id, name, drawing]) => ({ id: id!, name: name!, picture: svgAddress(drawing!) }));
  }

  return (
    <div className="field-editor">
      <div className="stack toolbox">
        <SeatChoice sides={scenario.sides} seat={seat} onChange={(seat) => choose({ seat })} />
        <Choice
          label={t("tools")}
          value={tool}
          options={TOOLS}
          word={(it) => t(`tool-${it}`)}
          onChange={(tool) => choose({ tool })}
        />
        {briefing && tool === "place" && (
          <Palette
            label={t("key-figures")}
            kinds={pieces(briefing.rules)}
            chosen={wish.piece}
            onChoose={(piece) => choose({ piece })}
          />
        )}
        <small role="note">{t(`tool-${tool}-hint`)}</small>
      </div>
      {briefing && (
        <Plan scenario={scenario} briefing={briefing} view={shown!.view as View} marked={marked} onTap={tap} />
      )}
      <Terms seat={seat} />
    </div>
  );
}

function Terms({ seat }: { seat: number }) {
  const { draft, table } = useEditing();
  const scenario = table as unknown as Scenario;
  const army: Partial<Army> = scenario.armies[seat]!;
  const placed = (army.placed_figures?.length ?? 0) + (army.placed_guns?.length ?? 0);
  const size = scenario.table.join(" × ");
  const resize = (chosen: string) =>
    draft.attempt(({ table }) => resized(table, chosen.split("×").map(Number) as Point));
  return (
    <div className="stack terms">
      <div className="card">
        <ListChoice seat={seat} />
        {placed > 0 && (
          <Field label={t("placed-pieces", { count: placed })}>
            <button type="button" onClick={() => draft.edit(changed(table, ["armies", seat], formedUp(army)))}>
              {t("form-up")}
            </button>
          </Field>
        )}
        <Troops path={["armies", seat]} />
      </div>
      <div className="card">
        <Field label={t("key-table")}>
          <select aria-label={t("key-table")} value={size} onChange={({ target }) => resize(target.value)}>
            {[...new Set([...TABLES, size])].map((it) => <option key={it}>{it}</option>)}
          </select>
        </Field>
        <Setting path={["placed"]} />
      </div>
      <Sides zonesFor={(count) => zonesFor(scenario, count)} />
    </div>
  );
}
