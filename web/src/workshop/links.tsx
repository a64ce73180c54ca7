import { useState } from "react";
import { Dialog, IconButton } from "../shell/widgets.tsx";
import { t } from "../shell/words.ts";
import { titleOf } from "./forms.tsx";
import { isList, type Table } from "./tables.ts";

export function Uses({ id, isSound }: { id: string; isSound: boolean }) {
  return (
    <>
      <a className="button" href={isSound ? `#/lab/mod/${id}` : undefined}>{t("measure-this")}</a>
      <a className="button primary" href={isSound ? `#/new/mod/${id}` : undefined}>{t("play-this")}</a>
    </>
  );
}

export function Exports({ id, table }: { id: string; table: Table }) {
  const [isOpen, setOpen] = useState(false);
  const name = titleOf(table);
  const files = isList(table)
    ? [["list", "file", name]]
    : [["scenario", "file", name], ["rules", "rules", t("rules-file-name", { name })]];
  return (
    <>
      <IconButton icon="download" label={t("export")} onClick={() => setOpen(true)} />
      {isOpen && (
        <Dialog title={t("export")} onClose={() => setOpen(false)}>
          <div className="stack">
            {files.map(([what, part, file]) => (
              <a key={what} className="scenario" href={`api/mods/${id}/${part}`} download={`${file}.toml`}>
                <strong>{t(`export-${what}`)}</strong>
                {t(`export-${what}-hint`)}
              </a>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}
