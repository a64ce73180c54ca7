import { labelOf } from "../shell/ruleWords.ts";
import { Field } from "../shell/widgets.tsx";
import type { Text } from "../shell/wire.gen.ts";
import { own, t } from "../shell/words.ts";
import { useEditing } from "./editing.ts";
import { Setting } from "./Setting.tsx";
import { isList, type Table } from "./tables.ts";

export const titleOf = (table: Table) => own((table.title ?? table.name ?? "") as Text | string) || t("untitled");

export function About() {
  return (
    <div className="card narrow">
      <Setting path={["title"]} />
      <Setting path={["about"]} />
    </div>
  );
}

/** Every section of the rules that has no tab of its own. */
export function Options() {
  const { rules, bench } = useEditing();
  const sections = Object.keys(rules).filter((key) => key !== "extends" && !bench.catalogues[key] && !bench.forms[key]);
  return (
    <div className="sections">
      {sections.map((section) => (
        <section key={section} className="card">
          <h3>{labelOf([section])}</h3>
          <Setting path={["rules", section]} />
        </section>
      ))}
    </div>
  );
}

export function ArmyList() {
  const { draft, table, bench, others } = useEditing();
  const mods = others.filter((mod) => !isList(mod.table) && !mod.flaw);
  const rules = JSON.stringify(table.rules ?? {});
  const choices = new Map([[rules, t("rules-of-list")]]);
  for (const mod of mods) choices.set(JSON.stringify(mod.table.rules ?? {}), titleOf(mod.table));
  choices.set("{}", t("rules-of-book"));
  return (
    <div className="card narrow">
      <Field label={t("list-name")}>
        <input
          aria-label={t("list-name")}
          maxLength={40}
          value={String(table.name ?? "")}
          onChange={({ target }) => draft.edit({ ...table, name: target.value }, "name")}
        />
      </Field>
      {choices.size > 1 && (
        <Field label={t("key-rules")}>
          <select
            aria-label={t("key-rules")}
            value={rules}
            onChange={({ target }) => draft.edit({ ...table, rules: JSON.parse(target.value) })}
          >
            {[...choices].map(([json, title]) => <option key={json} value={json}>{title}</option>)}
          </select>
        </Field>
      )}
      <bench.Troops path={[]} />
    </div>
  );
}
