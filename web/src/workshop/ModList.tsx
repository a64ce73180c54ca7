import { useState } from "react";
import { call, useFetched } from "../shell/api.ts";
import type { Described } from "../shell/Home.tsx";
import { notifyFailure } from "../shell/notices.ts";
import { causeOf, flawInWords } from "../shell/ruleWords.ts";
import { Confirm, IconButton } from "../shell/widgets.tsx";
import type { Created, Failure, Mod, ScenarioCard } from "../shell/wire.gen.ts";
import { own, t } from "../shell/words.ts";
import { BENCHES } from "./benches.ts";
import { titleOf } from "./forms.tsx";
import { Exports, Uses } from "./links.tsx";
import { gameOf, isList, type Table } from "./tables.ts";

function open(created?: Created | null) {
  if (created) location.hash = `#/workshop/${created.id}`;
}

const create = (table: Table, start?: string) => void call<Created>("POST", "mods", { start, table }).then(open);

export function ModList() {
  const [mods, refresh] = useFetched<Mod[]>("mods");
  const [cards] = useFetched<ScenarioCard[]>("scenarios");
  return (
    <>
      <section className="paper workshop saved">
        <h2>{t("workshop")}</h2>
        <p>{t("workshop-about")}</p>
        {mods?.map((mod) => <Row key={mod.id} mod={mod} onDeleted={refresh} />)}
        <Import />
      </section>
      <div className="shelf">
        {Object.entries(BENCHES).map(([game, { troops }]) => (
          <section key={game} className="paper workshop" aria-label={t(`${game}-name`)}>
            <h2>{t("new-mod", { game: t(`${game}-name`) })}</h2>
            <p>{t("start-from")}</p>
            <div className="segments">
              {cards?.filter(({ name }) =>
                name.startsWith(`${game}/`)
              ).map(({ name, scenario }) => {
                const title = own((scenario as Described).title);
                const fresh = { title: t("my-version", { title }), about: "" };
                return (
                  <button
                    type="button"
                    key={name}
                    onClick={() => create(fresh, name)}
                  >
                    {title}
                  </button>
                );
              })}
            </div>
            <button
              type="button"
              className="quiet"
              onClick={() =>
                create({ army: game, name: t("my-army"), ...troops })}
            >
              {t("new-list")}
            </button>
          </section>
        ))}
      </div>
    </>
  );
}

function Row({ mod: { id, table, flaw }, onDeleted }: { mod: Mod; onDeleted: () => void }) {
  const [isDoomed, setDoomed] = useState(false);
  const title = titleOf(table);
  const copy = () => create({ ...table, [isList(table) ? "name" : "title"]: t("copy-named", { title }) });
  return (
    <div className="row wrap">
      <a className="grow heading" href={`#/workshop/${id}`}>
        <strong>{title}</strong>
        <small>{t(`${gameOf(table)}-name`)} · {t(isList(table) ? "export-list" : "scenario")}</small>
        {flaw && <span className="flaw">{flawInWords(flaw)}</span>}
      </a>
      <IconButton icon="copy" label={t("duplicate")} onClick={copy} />
      <Exports id={id} table={table} />
      <IconButton icon="bin" label={t("remove")} onClick={() => setDoomed(true)} />
      {!isList(table) && (
        <div className="row">
          <Uses id={id} isSound={!flaw} />
        </div>
      )}
      {isDoomed && (
        <Confirm
          title={t("remove")}
          text={t("remove-mod-warning", { title })}
          onConfirm={() => void call("DELETE", `mods/${id}`).then(onDeleted)}
          onClose={() => setDoomed(false)}
        />
      )}
    </div>
  );
}

function Import() {
  const [refusal, setRefusal] = useState("");

  async function read(file: File) {
    // The key stands as in the file, where it has to be found.
    const refused = (failure: Failure) =>
      failure.flaw
        ? setRefusal([file.name, failure.flaw.key, causeOf(failure.flaw)].filter(Boolean).join(": "))
        : notifyFailure(failure);
    setRefusal("");
    open(await call<Created>("POST", `mod-files?name=${encodeURIComponent(file.name)}`, file, refused));
  }

  return (
    <>
      <label className="button import">
        {t("import-mod")}
        <input
          type="file"
          onChange={({ target }) => target.files?.[0] && read(target.files[0]).then(() => (target.value = ""))}
        />
      </label>
      {refusal && <p className="flaw" role="alert">{refusal}</p>}
    </>
  );
}
