import { liveryNamed } from "../../shell/liveries.ts";
import type { Path } from "../../shell/ruleWords.ts";
import { own, t } from "../../shell/words.ts";
import { type Entry, useEditing } from "../../workshop/editing.ts";
import { Counter } from "../../workshop/inputs.tsx";
import { FlawAt } from "../../workshop/Setting.tsx";
import { changed, valueAt } from "../../workshop/tables.ts";
import { type Likeness, pictureOf } from "../figures.ts";

export function unitPicture(id: string, unit: Entry): string {
  const likeness = { ...unit, unit_class: unit.class, parts: [] } as unknown as Likeness;
  return pictureOf({ profiles: { [id]: likeness } }, id, liveryNamed("red")).address;
}

/** An army's counts by kind. A kind that the rules have lost is still listed, so that it can be taken out. */
export function Troops({ path }: { path: Path }) {
  const { draft, table, rules } = useEditing();
  const units = new Map(Object.entries(rules.units as Record<string, Entry & { price: number }>));
  const counts = new Map(Object.entries(valueAt(table, [...path, "units"]) ?? {} as Record<string, number>));
  const points = [...counts].reduce((sum, [id, count]) => sum + count * (Number(units.get(id)?.price) || 0), 0);

  function set(id: string, count: number) {
    const kept = [...new Map(counts).set(id, count)].filter(([, it]) => it);
    draft.edit(changed(table, [...path, "units"], Object.fromEntries(kept)), `${path} ${id}`);
  }

  return (
    <div>
      <p>
        <b>{t("points", { count: points })}</b>
      </p>
      <FlawAt path={path} deep />
      {[...new Set([...units.keys(), ...counts.keys()])].map((id) => (
        <Counter
          key={id}
          label={own(units.get(id)?.name ?? id)}
          picture={units.has(id) ? unitPicture(id, units.get(id)!) : undefined}
          count={counts.get(id) ?? 0}
          onChange={(count) => set(id, count)}
        />
      ))}
    </div>
  );
}
