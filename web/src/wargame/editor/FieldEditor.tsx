import { useState } from "react";
import { liveriesFor } from "../../shell/liveries.ts";
import { Choice } from "../../shell/widgets.tsx";
import { t } from "../../shell/words.ts";
import { ListChoice, SeatChoice, Sides, sidesOfSeats } from "../../workshop/Armies.tsx";
import { useEditing } from "../../workshop/editing.ts";
import { Palette } from "../../workshop/Palette.tsx";
import { FlawAt, Setting } from "../../workshop/Setting.tsx";
import { pictureOf } from "../figures.ts";
import { kindNameIn } from "../game.ts";
import type { Hex } from "../hexes.ts";
import type { Briefing, Scenario, View } from "../wire.gen.ts";
import { mustered, musterOf, MUSTERS, unitOn, withUnit, withUnitMoved, withZone } from "./changes.ts";
import { EditorBoard } from "./EditorBoard.tsx";
import { Troops } from "./Troops.tsx";

const TOOLS = ["place", "move", "erase", "zone"] as const;

export function FieldEditor() {
  const editing = useEditing();
  const { draft, table, shown } = editing;
  const { sides } = table as unknown as Scenario;
  const [briefing, view] = [shown?.briefing as Briefing | undefined, shown?.view as View];
  const [wish, setWish] = useState({ tool: "place" as typeof TOOLS[number], seat: 0, kind: "spearman" });
  const [marked, setMarked] = useState<Hex | null>(null);
  const choose = (change: Partial<typeof wish>) => (setWish({ ...wish, ...change }), setMarked(null));
  const muster = musterOf(table);
  const tool = muster === "placed" ? wish.tool : "zone";
  const seat = Math.min(wish.seat, sidesOfSeats(sides).length - 1);

  function tap(hex: Hex) {
    if (tool === "place") return draft.attempt((state) => withUnit(state, seat, wish.kind, hex));
    if (tool === "erase") return draft.attempt((state) => withUnitMoved(state, hex, null));
    if (!marked) return setMarked(tool === "zone" || unitOn(editing, hex) ? hex : null);
    const side = sidesOfSeats(sides)[seat]!;
    if (tool === "zone") draft.attempt((state) => withZone(state, side, marked, hex));
    else draft.attempt((state) => withUnitMoved(state, marked, hex));
    setMarked(null);
  }

  return (
    <div className="field-editor">
      <div className="stack toolbox">
        <SeatChoice sides={sides} seat={seat} onChange={(seat) => choose({ seat })} />
        {muster === "placed" && (
          <Choice
            label={t("tools")}
            value={tool}
            options={TOOLS}
            word={(it) => t(`tool-${it}`)}
            onChange={(tool) => choose({ tool })}
          />
        )}
        {briefing && tool === "place" && (
          <Palette
            label={t("key-units")}
            kinds={Object.keys(briefing.profiles).map((id) => ({
              id,
              name: kindNameIn(briefing, id),
              picture: pictureOf(briefing, id, liveriesFor(sides)[seat]!).address,
            }))}
            chosen={wish.kind}
            onChoose={(kind) => choose({ kind })}
          />
        )}
        <small role="note">{t(`tool-${tool}-hint`)}</small>
      </div>
      {briefing && <EditorBoard briefing={briefing} view={view} marked={marked} onTap={tap} />}
      <Terms seat={seat} />
    </div>
  );
}

function Terms({ seat }: { seat: number }) {
  const { draft, table, shown, bench } = useEditing();
  const { sides, zones } = table as unknown as Scenario;
  const muster = musterOf(table);
  const units = (shown?.view as View | undefined)?.units.filter((unit) => unit.seat === seat) ?? [];
  const points = units.reduce((sum, { kind }) => sum + (shown!.briefing as Briefing).profiles[kind]!.price, 0);
  return (
    <div className="stack terms">
      <Sides zonesFor={(count) => (count > zones.length ? [] : zones)} />
      <div className="card">
        <Choice
          label={t("key-armies")}
          value={muster}
          options={MUSTERS}
          word={(it) => t(`muster-${it}`)}
          onChange={(it) => it === muster || draft.edit(mustered(table, it, bench.troops))}
        />
        <small>{t(`muster-${muster}-hint`)}</small>
        {muster === "bought" && <Setting path={["budget"]} />}
        {muster === "bought" && sides.some((size) => size > 1) &&
          ["teams", "teams_by"].map((key) => <Setting key={key} path={[key]} />)}
        {zones.length
          ? (
            <button type="button" className="quiet" onClick={() => draft.edit({ ...table, zones: [] })}>
              {t("usual-zones")}
            </button>
          )
          : <Setting path={["depth"]} />}
        <FlawAt path={["zones"]} deep />
      </div>
      {muster !== "bought" && (
        <details className="card army" open={muster === "listed"}>
          <summary>
            {t(`colour-${liveriesFor(sides)[seat]!.colour}`)}
            {muster === "placed" && `: ${t("points", { count: points })}`}
          </summary>
          <ListChoice seat={seat} />
          {muster === "placed" && <Setting path={["armies", seat, "formation"]} />}
          <Troops path={["armies", seat]} />
        </details>
      )}
    </div>
  );
}
