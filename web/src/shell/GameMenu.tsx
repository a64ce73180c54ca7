import { type ReactNode, useState } from "react";
import type { Link } from "./link.ts";
import { Together } from "./Together.tsx";
import { PACES, usePreferences } from "./preferences.ts";
import { openRules } from "./RuleLink.tsx";
import { ChoiceField, Confirm, Dialog, Field, IconButton, LanguageChoice } from "./widgets.tsx";
import { t } from "./words.ts";

/** `children` is the game's own help. */
export function GameMenu(
  { link, onResign, children }: { link: Link; onResign: (() => void) | null; children: ReactNode },
) {
  const [open, setOpen] = useState<"menu" | "resign" | null>(null);
  const pace = usePreferences((preferences) => preferences.pace);
  return (
    <>
      <IconButton icon="menu" label={t("menu")} onClick={() => setOpen("menu")} />
      {open === "menu" && (
        <Dialog title={t("menu")} onClose={() => setOpen(null)}>
          <div className="row wrap fill">
            <a className="button" href="#/">{t("leave")}</a>
            <button type="button" onClick={() => (setOpen(null), openRules())}>{t("rules")}</button>
            {onResign && !link.store.getState().table?.reel && (
              <button type="button" onClick={() => setOpen("resign")}>{t("resign")}</button>
            )}
          </div>
          <Together link={link} onDone={() => setOpen(null)} />
          <Field label={t("language")}>
            <LanguageChoice />
          </Field>
          <ChoiceField
            label={t("animation")}
            value={pace}
            options={Object.keys(PACES) as (keyof typeof PACES)[]}
            word={(option) => t(`pace-${option}`)}
            onChange={(option) => usePreferences.setState({ pace: option })}
          />
          {children}
        </Dialog>
      )}
      {open === "resign" && onResign && (
        <Confirm
          title={t("resign")}
          text={t("resign-warning")}
          onConfirm={onResign}
          onClose={() => setOpen(null)}
        />
      )}
    </>
  );
}
