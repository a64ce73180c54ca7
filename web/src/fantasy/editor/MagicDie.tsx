import { Die } from "../../shell/widgets.tsx";
import { own, t } from "../../shell/words.ts";
import { useEditing } from "../../workshop/editing.ts";
import { FlawAt, settingAt } from "../../workshop/Setting.tsx";
import type { Ruleset } from "../wire.gen.ts";

export function MagicDie() {
  const editing = useEditing();
  const { magic_die, cards } = editing.rules as unknown as Ruleset;
  const plain = new Set(Object.values((editing.blueprint.rules as Ruleset).magic_die));
  return (
    <div className="card narrow">
      <p>{t("magic-die-hint")}</p>
      {Object.entries(magic_die).map(([face, result]) => {
        const path = ["rules", "magic_die", face];
        return (
          <div key={face} className="setting">
            <div className="field">
              <h2>
                <Die face={Number(face)} />
              </h2>
              <select
                aria-label={t("magic-face", { face })}
                value={result}
                onChange={({ target }) => settingAt(editing, path).set(target.value)}
              >
                {!plain.has(result) && !cards[result] && <option>{result}</option>}
                {[...plain].map((it) => <option key={it} value={it}>{t(`word-${it}`)}</option>)}
                <optgroup label={t("key-cards")}>
                  {Object.entries(cards).map(([id, { name }]) => <option key={id} value={id}>{own(name)}</option>)}
                </optgroup>
              </select>
            </div>
            <FlawAt path={path} />
          </div>
        );
      })}
    </div>
  );
}
