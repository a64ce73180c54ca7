import { type SyntheticEvent, useState } from "react";
import { call } from "../shell/api.ts";
import type { Described } from "../shell/Home.tsx";
import { Choice, Field, NumberField } from "../shell/widgets.tsx";
import type { ScenarioCard, Text } from "../shell/wire.gen.ts";
import { botName, own, t } from "../shell/words.ts";
import type { NewExperiment } from "./wire.gen.ts";

type Study = NewExperiment["study"];

const STUDIES: Study[] = ["price", "matrix", "matchup", "tournament"];
const PRICING_BOTS = ["veteran", "daredevil"];

const unitsOf = (card: ScenarioCard) => (card.rules as { units?: Record<string, { name: Text | string }> }).units;
const sidesOf = (card: ScenarioCard) => (card.scenario as Described).sides.length;

function suits(study: Study, card: ScenarioCard): boolean {
  if (study === "price" || study === "matrix") return unitsOf(card) !== undefined;
  return study === "matchup" || sidesOf(card) === 2;
}

interface Props {
  scenarios: ScenarioCard[];
  wanted: string;
  isBusy: boolean;
  onStarted: () => void;
}

export function ExperimentForm({ scenarios, wanted, isBusy, onStarted }: Props) {
  const [name, setName] = useState(wanted || "wargame/classic");
  const [study, setStudy] = useState(() =>
    STUDIES.find((it) => scenarios.some((card) => card.name === name && suits(it, card))) ?? "price"
  );
  const [picked, setPicked] = useState<string[]>([]);
  const [resting, setResting] = useState(["general", "random"]);
  const [wantedUnit, setUnit] = useState("elephant");
  const [games, setGames] = useState(40);
  const [seed, setSeed] = useState(0);

  const offered = scenarios.filter((card) => suits(study, card));
  const card = offered.find((it) => it.name === name) ?? offered[0]!;
  const builtIn = card.bots.filter((bot) => !bot.includes(":"));
  const units = Object.entries(unitsOf(card) ?? {});
  const unit = (units.find(([id]) => id === wantedUnit) ?? units[0])?.[0] ?? "";
  const seats = Array.from(
    { length: study === "matchup" ? sidesOf(card) : study === "matrix" ? 1 : 0 },
    (_, seat) => builtIn.find((bot) => bot === picked[seat]) ?? builtIn[0]!,
  );
  const entrants = builtIn.filter((bot) => !resting.includes(bot));
  const bots = study === "price" ? PRICING_BOTS : study === "tournament" ? entrants : seats;

  async function start(event: SyntheticEvent) {
    event.preventDefault();
    await call("POST", "experiments", { study, scenario: card.name, bots, games, unit, seed } satisfies NewExperiment);
    onStarted();
  }

  const scenarioLabel = t(study === "price" || study === "matrix" ? "lab-rules-of" : "scenario");
  return (
    <form className="paper lab stack" onSubmit={start}>
      <h2>{t("to-lab")}</h2>
      <Choice
        label={t("lab-study")}
        value={study}
        options={STUDIES}
        word={(it) => t(`lab-${it}`)}
        onChange={setStudy}
      />
      <p>{t(`lab-${study}-about`)}</p>
      <div>
        <Select
          label={scenarioLabel}
          value={card.name}
          options={offered.map((it) => [
            it.name,
            `${own((it.scenario as Described).title) || t("untitled")} · ${t(`${it.game}-name`)}`,
          ])}
          onChange={setName}
        />
        {study === "price" && (
          <Select
            label={t("lab-unit")}
            value={unit}
            options={units.map(([id, { name }]) => [id, own(name)])}
            onChange={setUnit}
          />
        )}
        {seats.map((bot, seat) => (
          <Select
            key={seat}
            label={seats.length > 1 ? t("lab-bot-number", { number: seat + 1 }) : t("lab-bot")}
            value={bot}
            options={builtIn.map((it) => [it, botName(it)])}
            onChange={(chosen) => setPicked(seats.with(seat, chosen))}
          />
        ))}
        {study === "tournament" && builtIn.map((bot) => (
          <label key={bot} className="row">
            <input
              type="checkbox"
              checked={entrants.includes(bot)}
              onChange={({ target }) =>
                setResting(target.checked ? resting.filter((it) => it !== bot) : [...resting, bot])}
            />
            {botName(bot)}
          </label>
        ))}
        {study !== "price" && (
          <NumberField label={t("lab-games")} value={games} min={2} max={10_000} onChange={setGames} />
        )}
        <NumberField
          label={t("lab-seed")}
          hint={t("lab-seed-hint")}
          value={seed}
          min={0}
          max={1e9}
          onChange={setSeed}
        />
      </div>
      <div className="row end">
        <button
          type="submit"
          className="primary large"
          disabled={isBusy || (study === "tournament" && bots.length < 2)}
        >
          {t("lab-run")}
        </button>
      </div>
    </form>
  );
}

interface SelectProps {
  label: string;
  value: string;
  options: [value: string, words: string][];
  onChange: (value: string) => void;
}

function Select({ label, value, options, onChange }: SelectProps) {
  return (
    <Field label={label}>
      <select aria-label={label} value={value} onChange={({ target }) => onChange(target.value)}>
        {options.map(([option, words]) => <option key={option} value={option}>{words}</option>)}
      </select>
    </Field>
  );
}
