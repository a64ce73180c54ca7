import type { Draft, SettingsProps } from "../games.ts";
import { liveriesFor } from "../shell/liveries.ts";
import { ChoiceField, Field, NumberField, svgAddress } from "../shell/widgets.tsx";
import type { ScenarioCard } from "../shell/wire.gen.ts";
import { own, t } from "../shell/words.ts";
import { drawPortrait, SQUADS } from "./art/squads.ts";
import type { Army, RuleOptions, Ruleset, Scenario } from "./wire.gen.ts";

const SWITCHES = ["gun_respite", "friendly_fire", "hold_fire"] as const;

/** An army for each seat. The draft keeps changes by side and place, so that they survive adding a player. */
export function armiesOf(card: ScenarioCard, { settings }: Draft): { key: string; army: Army }[] {
  const { sides, armies } = card.scenario as Scenario;
  return settings.sides.flatMap((size, side) =>
    Array.from({ length: size }, (_, place) => {
      const first = sides.slice(0, side).reduce((sum, count) => sum + count, 0);
      const model = armies[first + Math.min(place, (sides[side] ?? 1) - 1)] ?? armies[0]!;
      const key = `army ${side} ${place}`;
      return { key, army: { ...model, ...settings[key] as Partial<Army> } };
    })
  );
}

export function Settings({ card, draft, onChange }: SettingsProps) {
  const rules = card.rules as Ruleset;
  const options = { ...rules.options, ...draft.options };
  const setOption = (change: Partial<RuleOptions>) => onChange({ ...draft, options: { ...draft.options, ...change } });
  const liveries = liveriesFor(draft.settings.sides);
  const words = (key: string) => ({ label: t(`setting-${key}`), word: (option: string) => t(`${key}-${option}`) });
  return (
    <>
      {armiesOf(card, draft).map(({ key, army }, seat) => {
        const livery = liveries[seat]!;
        const set = (change: Partial<Army>) =>
          onChange({ ...draft, settings: { ...draft.settings, [key]: { ...army, ...change } } });
        const others = Object.values(army.figures).reduce((sum, count) => sum + count, army.placed_figures.length);
        const toggled = (gun: string) =>
          army.guns.includes(gun) ? army.guns.filter((it) => it !== gun) : [...army.guns, gun];
        return (
          <details key={key} className="card army" open={seat === 0}>
            <summary>
              <img src={svgAddress(drawPortrait(army.squad, livery))} alt="" />
              {t(`colour-${livery.colour}`)}: {t(`squad-${army.squad}`)},{" "}
              {t("warriors", { count: army.warriors + others })}
            </summary>
            <ChoiceField {...words("squad")} value={army.squad} options={SQUADS} onChange={(squad) => set({ squad })} />
            <NumberField
              label={t("setting-warriors")}
              value={army.warriors}
              min={others ? 0 : 1}
              max={200}
              onChange={(warriors) => set({ warriors })}
            />
            <Field label={t("setting-guns")}>
              <div className="segments">
                {Object.entries(rules.guns).map(([gun, { name }]) => (
                  <button
                    type="button"
                    key={gun}
                    aria-pressed={army.guns.includes(gun)}
                    onClick={() => set({ guns: toggled(gun) })}
                  >
                    {own(name)}
                  </button>
                ))}
              </div>
            </Field>
            <NumberField
              label={t("setting-shell-count")}
              value={army.shells}
              min={0}
              max={500}
              onChange={(shells) => set({ shells })}
            />
            <ChoiceField
              {...words("aim")}
              value={army.aim_help}
              options={["none", "arc", "target"]}
              onChange={(aim_help) => set({ aim_help })}
            />
          </details>
        );
      })}
      <details className="card army">
        <summary>{t("house-rules")}</summary>
        {SWITCHES.map((name) => (
          <ChoiceField
            key={name}
            label={t(`setting-${name}`)}
            value={options[name] ? "yes" : "no"}
            options={["yes", "no"]}
            word={t}
            onChange={(answer) => setOption({ [name]: answer === "yes" })}
          />
        ))}
        <ChoiceField
          {...words("shells")}
          value={options.shells}
          options={["counted", "unlimited"]}
          onChange={(shells) => setOption({ shells })}
        />
        <ChoiceField
          {...words("sixes")}
          value={options.six_against_six}
          options={["attacker", "defender"]}
          onChange={(six_against_six) => setOption({ six_against_six })}
        />
        <NumberField
          label={t("setting-step")}
          hint={t("setting-step-hint")}
          value={options.step}
          min={20}
          max={200}
          onChange={(step) => setOption({ step })}
        />
        <NumberField
          label={t("setting-quiet")}
          value={options.quiet_rounds}
          min={1}
          max={2000}
          onChange={(quiet_rounds) => setOption({ quiet_rounds })}
        />
        <NumberField
          label={t("setting-max-rounds")}
          value={options.max_rounds}
          min={1}
          max={2000}
          onChange={(max_rounds) => setOption({ max_rounds })}
        />
      </details>
    </>
  );
}
