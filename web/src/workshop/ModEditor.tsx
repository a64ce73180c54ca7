import { useEffect, useState } from "react";
import { useStore } from "zustand";
import { useFetched } from "../shell/api.ts";
import { useKeys } from "../shell/hooks.ts";
import { flawInWords, labelOf } from "../shell/ruleWords.ts";
import { Choice, IconButton } from "../shell/widgets.tsx";
import type { Blueprint, Mod, OpenMod } from "../shell/wire.gen.ts";
import { t } from "../shell/words.ts";
import { BENCHES } from "./benches.ts";
import { Catalogue } from "./Catalogue.tsx";
import { Draft } from "./draft.ts";
import { EditingContext, useEditing } from "./editing.ts";
import { About, ArmyList, Options, titleOf } from "./forms.tsx";
import { Exports, Uses } from "./links.tsx";
import { gameOf, isList, overlay, type Table } from "./tables.ts";

export function ModEditor({ id }: { id: string }) {
  const [opened] = useFetched<OpenMod>(`mods/${id}`);
  const [blueprints] = useFetched<Record<string, Blueprint>>("blueprints");
  return opened && blueprints && <Editor opened={opened} blueprint={blueprints[gameOf(opened.mod.table)]!} />;
}

function Editor({ opened, blueprint }: { opened: OpenMod; blueprint: Blueprint }) {
  const [draft] = useState(() => new Draft(opened));
  const [mods] = useFetched<Mod[]>("mods");
  const state = useStore(draft.store);
  const { table, saved, flaw, past, future, errands } = state;
  const game = gameOf(table);
  const isSaved = table === saved && !errands;
  const others = mods?.filter((mod) => mod.id !== draft.id && gameOf(mod.table) === game) ?? [];
  const rules = overlay(blueprint.rules, table.rules) as Table;

  useKeys({ KeyZ: () => draft.undo(), KeyY: () => draft.redo() });
  useEffect(() => {
    const warn = (event: Event) => isSaved || event.preventDefault();
    addEventListener("beforeunload", warn);
    return () => removeEventListener("beforeunload", warn);
  }, [isSaved]);

  return (
    <EditingContext value={{ ...state, draft, bench: BENCHES[game]!, blueprint, rules, others }}>
      <section className="paper workshop stack" aria-busy={errands > 0}>
        <header className="row wrap">
          <div className="grow heading">
            <h2>{titleOf(table)}</h2>
            <small>{t(`${game}-name`)} · {t(isSaved ? "saved" : errands ? "saving" : "not-saved")}</small>
          </div>
          {!isSaved && !errands && <button type="button" onClick={() => draft.save()}>{t("save-again")}</button>}
          <IconButton icon="undo" label={t("undo")} disabled={!past.length} onClick={() => draft.undo()} />
          <IconButton icon="redo" label={t("redo")} disabled={!future.length} onClick={() => draft.redo()} />
          <div className="row wrap" inert={!isSaved}>
            <Exports id={draft.id} table={table} />
            {!isList(table) && <Uses id={draft.id} isSound={!flaw} />}
          </div>
        </header>
        {isList(table) ? <ArmyList /> : <Tabs />}
        {flaw && <p className="flaw verdict" role="status">{flawInWords(flaw)}</p>}
      </section>
    </EditingContext>
  );
}

function Tabs() {
  const { bench } = useEditing();
  const [tab, setTab] = useState("field");
  const tabs = ["field", ...Object.keys(bench.catalogues), ...Object.keys(bench.forms), "options", "about"];
  const Form = { ...bench.forms, field: bench.Field, options: Options, about: About }[tab];
  return (
    <>
      <nav className="tabs">
        <Choice label={t("workshop")} value={tab} options={tabs} word={(it) => labelOf([it])} onChange={setTab} />
      </nav>
      {Form ? <Form /> : <Catalogue key={tab} section={tab} />}
    </>
  );
}
