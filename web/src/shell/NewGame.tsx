import { type SyntheticEvent, useState } from "react";
import { type Draft, GAMES } from "../games.ts";
import { call, useFetched } from "./api.ts";
import { type Described, Masthead } from "./Home.tsx";
import { liveriesFor } from "./liveries.ts";
import { Badge, ChoiceField, Field, IconButton } from "./widgets.tsx";
import type { Created, ScenarioCard, SeatPlan, Terms } from "./wire.gen.ts";
import { botName, duration, own, t } from "./words.ts";

const INVITED = "by link";
const CLOCKS = [0, 120, 600, 86_400, 3 * 86_400];

export function NewGame({ scenario }: { scenario: string }) {
  const [cards] = useFetched<ScenarioCard[]>("scenarios");
  const card = cards?.find(({ name }) => name === scenario) ?? cards?.[0];
  return (
    <main className="page">
      <Masthead />
      {cards && card && <Form key={card.name} card={card} others={cards.filter(({ game }) => game === card.game)} />}
    </main>
  );
}

function Form({ card, others }: { card: ScenarioCard; others: ScenarioCard[] }) {
  const { Settings, limits, settingsFor } = GAMES[card.game]!;
  const described = card.scenario as Described;
  const computer: SeatPlan = { name: "", bot: card.bots[0]!, invited: false };
  const [sides, setSides] = useState<SeatPlan[][]>(() =>
    described.sides.map((size, side) =>
      Array.from({ length: size }, (_, place) => (side + place === 0 ? { ...computer, bot: null } : computer))
    )
  );
  const [changes, setChanges] = useState<Draft>({ settings: { sides: [] }, options: {} });
  const [terms, setTerms] = useState<Terms>({ clock_seconds: 0, rewinds: "off" });
  const [starting, setStarting] = useState(false);
  const draft = { ...changes, settings: { ...changes.settings, sides: sides.map((side) => side.length) } };
  const hasPerson = sides.flat().some(({ bot }) => bot === null);

  async function start(event: SyntheticEvent) {
    event.preventDefault();
    setStarting(true);
    const settings = settingsFor?.(card, draft) ?? draft.settings;
    const created = await call<Created>("POST", "games", {
      scenario: card.name,
      seats: sides.flat(),
      ...draft,
      settings,
      terms,
    });
    setStarting(false);
    if (created) location.hash = `#/game/${created.id}`;
  }

  return (
    <form className="paper new-game" onSubmit={start}>
      <h2>{t("new-game")}: {t(`${card.game}-name`)}</h2>
      <nav className="segments" aria-label={t("scenario")}>
        {others.map(({ name, scenario }) => (
          <a key={name} className="button" aria-current={name === card.name} href={`#/new/${name}`}>
            {own((scenario as Described).title) || t("untitled")}
          </a>
        ))}
      </nav>
      <div className="row spread">
        <p>{own(described.about)}</p>
        <a className="button quiet" href={`#/rules/${card.name}`}>{t("rules")}</a>
      </div>
      <div className="columns">
        <Seats sides={sides} bots={card.bots} computer={computer} most={limits(card)} onChange={setSides} />
        <section>
          <h3>{t("terms")}</h3>
          <Settings card={card} draft={draft} onChange={setChanges} />
          <Field label={t("clock")} hint={t("clock-hint")}>
            <select
              aria-label={t("clock")}
              onChange={({ target }) => setTerms({ ...terms, clock_seconds: Number(target.value) })}
            >
              {CLOCKS.map((seconds) => (
                <option key={seconds} value={seconds}>{seconds ? duration(seconds) : t("no")}</option>
              ))}
            </select>
          </Field>
          <ChoiceField
            label={t("rewinds")}
            value={terms.rewinds}
            options={["off", "consent", "family"]}
            word={(way) => t(`rewinds-${way}`)}
            onChange={(rewinds) => setTerms({ ...terms, rewinds })}
          />
        </section>
      </div>
      <div className="row end start">
        {!hasPerson && <span>{t("needs-a-person")}</span>}
        <button type="submit" className="primary large" disabled={!hasPerson || starting}>{t("start")}</button>
      </div>
    </form>
  );
}

interface SeatsProps {
  sides: SeatPlan[][];
  bots: string[];
  computer: SeatPlan;
  most: { sides: number; players: number } | null;
  onChange: (sides: SeatPlan[][]) => void;
}

function Seats({ sides, bots, computer, most, onChange }: SeatsProps) {
  const liveries = liveriesFor(sides.map((side) => side.length));
  const hasRoom = most !== null && liveries.length < most.players;
  const change = (side: number, plans: SeatPlan[]) => onChange(sides.with(side, plans).filter(({ length }) => length));
  return (
    <section>
      <h3>{t("players")}</h3>
      {sides.map((plans, side) => (
        <fieldset key={side}>
          <legend>{t("side", { number: side + 1 })}</legend>
          {plans.map((plan, place) => {
            const livery = liveries[sides.slice(0, side).flat().length + place]!;
            const colour = t(`colour-${livery.colour}`);
            const edit = (edited: Partial<SeatPlan>) => change(side, plans.with(place, { ...plan, ...edited }));
            return (
              <div key={place} className="row">
                <Badge livery={livery} side={side} />
                <input
                  className="grow"
                  aria-label={t("name-of", { colour })}
                  placeholder={colour}
                  maxLength={40}
                  value={plan.name}
                  onChange={({ target }) => edit({ name: target.value })}
                />
                <select
                  aria-label={t("who-plays", { colour })}
                  value={plan.bot ?? (plan.invited ? INVITED : "")}
                  onChange={({ target }) =>
                    edit({ bot: bots.includes(target.value) ? target.value : null, invited: target.value === INVITED })}
                >
                  <option value="">{t("person")}</option>
                  <option value={INVITED}>{t("friend")}</option>
                  {bots.map((bot) => <option key={bot} value={bot}>{botName(bot)}</option>)}
                </select>
                {most && (plans.length > 1 || sides.length > 2) && (
                  <IconButton
                    icon="close"
                    label={t("remove-player")}
                    onClick={() => change(side, plans.toSpliced(place, 1))}
                  />
                )}
              </div>
            );
          })}
          {hasRoom && (
            <button type="button" className="quiet" onClick={() => change(side, [...plans, computer])}>
              {t("add-ally")}
            </button>
          )}
        </fieldset>
      ))}
      {hasRoom && sides.length < most.sides && (
        <button type="button" onClick={() => onChange([...sides, [computer]])}>{t("add-side")}</button>
      )}
      <small>{t("hot-seat-hint")}</small>
    </section>
  );
}
