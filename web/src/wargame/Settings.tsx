import type { SettingsProps } from "../games.ts";
import { ChoiceField, NumberField } from "../shell/widgets.tsx";
import { t } from "../shell/words.ts";
import type { RuleOptions, Scenario } from "./wire.gen.ts";

export function Settings({ card, draft, onChange }: SettingsProps) {
  const rules = card.rules as { options: RuleOptions; board: { rows: number } };
  const scenario = { ...card.scenario as Scenario, ...draft.settings };
  const options = { ...rules.options, ...draft.options };
  const set = (change: Partial<Scenario>) => onChange({ ...draft, settings: { ...draft.settings, ...change } });
  const setOption = (change: Partial<RuleOptions>) => onChange({ ...draft, options: { ...draft.options, ...change } });
  const isBought = scenario.armies.length === 0;
  const hasAllies = scenario.sides.some((size) => size > 1);
  const words = (key: string) => ({ label: t(`setting-${key}`), word: (option: string) => t(`${key}-${option}`) });
  const hinted = (key: string) => ({ label: t(`setting-${key}`), hint: t(`setting-${key}-hint`) });
  return (
    <>
      {isBought && (
        <>
          <NumberField
            {...hinted("budget")}
            value={scenario.budget}
            min={1}
            max={100_000}
            onChange={(budget) => set({ budget })}
          />
          {!scenario.zones.length && (
            <NumberField
              {...hinted("depth")}
              value={scenario.depth}
              min={2}
              max={Math.floor(rules.board.rows / 2) - 1}
              onChange={(depth) => set({ depth })}
            />
          )}
          <ChoiceField
            {...words("purchase")}
            value={options.purchase}
            options={["draft", "secret"]}
            onChange={(purchase) => setOption({ purchase })}
          />
        </>
      )}
      {isBought && hasAllies && (
        <>
          <ChoiceField
            {...words("teams")}
            value={scenario.teams}
            options={["before", "after"]}
            onChange={(teams) => set({ teams })}
          />
          <ChoiceField
            {...words("teams-by")}
            value={scenario.teams_by}
            options={["choice", "die"]}
            onChange={(teams_by) => set({ teams_by })}
          />
        </>
      )}
      {hasAllies && (
        <ChoiceField
          {...words("allies")}
          value={options.allies}
          options={["together", "in_turn"]}
          onChange={(allies) => setOption({ allies })}
        />
      )}
      <ChoiceField
        {...hinted("answer")}
        value={options.answer ? "yes" : "no"}
        options={["yes", "no"]}
        word={t}
        onChange={(answer) => setOption({ answer: answer === "yes" })}
      />
      <NumberField
        {...hinted("break")}
        value={Math.round(options.break_at * 100)}
        min={0}
        max={100}
        onChange={(share) => setOption({ break_at: share / 100 })}
      />
      <NumberField
        {...hinted("quiet")}
        value={options.quiet_rounds}
        min={1}
        max={1000}
        onChange={(quiet_rounds) => setOption({ quiet_rounds })}
      />
    </>
  );
}
