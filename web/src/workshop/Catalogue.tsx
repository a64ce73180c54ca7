import { type SyntheticEvent, useState } from "react";
import { Dialog, Field } from "../shell/widgets.tsx";
import { own, t } from "../shell/words.ts";
import { type Entry, useEditing } from "./editing.ts";
import { FlawAt, Setting } from "./Setting.tsx";
import { changed, valueAt } from "./tables.ts";

/** Faces of the magic die, which a card's id must not hide. */
const RESERVED = ["nothing", "sickness", "healing", "card"];

function freshId(name: string, taken: Record<string, Entry>): string {
  const stem = name.toLowerCase().match(/[\p{L}\d]+/gu)?.join("_").replace(/^(.{30}).*/u, "$1") ?? "new";
  let id = stem;
  for (let number = 2; id in taken || RESERVED.includes(id); number++) id = `${stem}_${number}`;
  return id;
}

/** Units, figures, guns or cards: all of them to choose from, and the form of the chosen one. */
export function Catalogue({ section }: { section: string }) {
  const { draft, table, rules, blueprint, bench, flaw } = useEditing();
  const entries = rules[section] as Record<string, Entry>;
  const [, flawedSection, flawedId] = flaw?.key.split(".") ?? [];
  const flawed = flawedSection === section ? flawedId : undefined;
  const [wanted, setWanted] = useState(flawed ?? "");
  const [isAdding, setAdding] = useState(false);
  const chosen = Object.hasOwn(entries, wanted) ? wanted : Object.keys(entries)[0]!;
  const { picture, caption } = bench.catalogues[section]!;
  const isNew = (id: string) => !valueAt(blueprint.rules, [section, id]);
  const isChanged = (id: string) => !!valueAt(table, ["rules", section, id]);
  const path = ["rules", section, chosen];

  function add(name: string, model: string) {
    const id = freshId(name, entries);
    draft.edit(changed(table, ["rules", section, id], { ...entries[model], name }));
    setWanted(id);
  }

  return (
    <div className="catalogue">
      <div className="entries">
        <button type="button" className="entry add" onClick={() => setAdding(true)}>{t(`add-${section}`)}</button>
        {Object.entries(entries).sort(([a], [b]) => Number(isNew(b)) - Number(isNew(a))).map(([id, entry]) => (
          <button
            type="button"
            key={id}
            className="entry"
            aria-pressed={id === chosen}
            onClick={() => setWanted(id)}
          >
            <img src={picture(id, entry)} alt="" />
            <b>{own(entry.name)}</b>
            {id === flawed
              ? <span className="rule">{t("has-flaw")}</span>
              : isChanged(id) && <small>{t(isNew(id) ? "is-new" : "is-changed")}</small>}
          </button>
        ))}
      </div>
      <section key={chosen} className="card" aria-label={own(entries[chosen]!.name)}>
        <header className="row">
          <img src={picture(chosen, entries[chosen]!)} alt="" />
          <div className="grow">
            <h3>{own(entries[chosen]!.name)}</h3>
            {caption?.(entries[chosen]!)}
            <small>
              {t("id-in-files")} <samp>{chosen}</samp>
            </small>
          </div>
          {isChanged(chosen) && (
            <button type="button" onClick={() => draft.edit(changed(table, path, undefined))}>
              {t(isNew(chosen) ? "remove" : "restore")}
            </button>
          )}
        </header>
        <FlawAt path={path} />
        <Setting path={path} />
      </section>
      {isAdding && (
        <NewEntry
          title={t(`add-${section}`)}
          models={entries}
          first={chosen}
          onAdd={add}
          onClose={() => setAdding(false)}
        />
      )}
    </div>
  );
}

interface NewEntryProps {
  title: string;
  models: Record<string, Entry>;
  first: string;
  onAdd: (name: string, model: string) => void;
  onClose: () => void;
}

function NewEntry({ title, models, first, onAdd, onClose }: NewEntryProps) {
  const [name, setName] = useState("");
  const [model, setModel] = useState(first);
  const submit = (event: SyntheticEvent) => (event.preventDefault(), onAdd(name.trim(), model), onClose());
  return (
    <Dialog title={title} onClose={onClose}>
      <form onSubmit={submit}>
        <Field label={t("key-name")}>
          <input
            aria-label={t("key-name")}
            maxLength={60}
            value={name}
            onChange={({ target }) => setName(target.value)}
          />
        </Field>
        <Field label={t("copy-of")}>
          <select aria-label={t("copy-of")} value={model} onChange={({ target }) => setModel(target.value)}>
            {Object.entries(models).map(([id, entry]) => <option key={id} value={id}>{own(entry.name)}</option>)}
          </select>
        </Field>
        <div className="row end">
          <button type="submit" className="primary" disabled={!name.trim()}>{t("create")}</button>
        </div>
      </form>
    </Dialog>
  );
}
