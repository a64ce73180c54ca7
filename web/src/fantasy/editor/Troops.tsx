import type { Path } from "../../shell/ruleWords.ts";
import { own } from "../../shell/words.ts";
import { type Entry, useEditing } from "../../workshop/editing.ts";
import { Counter } from "../../workshop/inputs.tsx";
import { FlawAt, Setting } from "../../workshop/Setting.tsx";
import { changed, valueAt } from "../../workshop/tables.ts";
import type { Army } from "../wire.gen.ts";

/** An army's counts by kind. A kind that the rules have lost is still listed, so that it can be taken out. */
export function Troops({ path }: { path: Path }) {
  const { draft, table, rules, bench } = useEditing();
  const { warriors = 0, figures = {}, guns = [] } = valueAt(table, path) as Partial<Army>;
  const set = (key: string, value: unknown, id: string) =>
    draft.edit(changed(table, [...path, key], value), `${path} ${key} ${id}`);

  function counters(
    section: string,
    held: string[],
    count: (id: string) => number,
    onChange: (id: string, count: number) => void,
  ) {
    const entries = new Map(Object.entries(rules[section] as Record<string, Entry>));
    return [...new Set([...entries.keys(), ...held])].map((id) => (
      <Counter
        key={id}
        label={own(entries.get(id)?.name ?? id)}
        picture={entries.has(id) ? bench.catalogues[section]!.picture(id, entries.get(id)!) : undefined}
        count={count(id)}
        onChange={(count) => onChange(id, count)}
      />
    ));
  }

  function setFigures(id: string, count: number) {
    if (id === "warrior") set("warriors", count, id);
    else set("figures", changed(figures, [id], count || undefined), id);
  }

  return (
    <div>
      <FlawAt path={path} />
      {counters("figures", Object.keys(figures), (id) => (id === "warrior" ? warriors : figures[id] ?? 0), setFigures)}
      {counters(
        "guns",
        guns,
        (id) => guns.filter((gun) => gun === id).length,
        (id, count) => set("guns", [...guns.filter((gun) => gun !== id), ...Array(count).fill(id)], id),
      )}
      {["shells", "squad", "aim_help"].map((key) => <Setting key={key} path={[...path, key]} />)}
    </div>
  );
}
