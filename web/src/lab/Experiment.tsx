import { call } from "../shell/api.ts";
import type { Created } from "../shell/wire.gen.ts";
import { ifEnglish, language, own, t } from "../shell/words.ts";
import type { ExperimentCard } from "./wire.gen.ts";

// On a phone the form fills the screen, and the experiment that it starts is below it.
const bringIntoSight = (bar: HTMLElement | null) => bar?.scrollIntoView({ block: "center" });

export function Experiment(
  { card, isBusy, onChanged }: { card: ExperimentCard; isBusy: boolean; onChanged: () => void },
) {
  const { state, played, expected } = card;
  const path = `experiments/${card.id}`;
  const file = (name: string) => `api/${path}/${name}?language=${language()}`;
  const order = (verb: string) => () => void call("POST", `${path}/${verb}`).then(onChanged);

  async function watch(number: number) {
    const created = await call<Created>("POST", `${path}/games/${number}`);
    if (created) location.hash = `#/replay/${created.id}`;
  }

  return (
    <section className="paper lab stack">
      <h3>{card.title ? own(card.title) : t(`lab-${card.wish.study}`)}</h3>
      {(state === "running" || state === "stopped") && (
        <div className="row wrap">
          <progress
            ref={bringIntoSight}
            className="grow"
            aria-label={t("lab-progress")}
            value={played}
            max={expected || 1}
          />
          <span>{expected ? t("lab-played", { played, expected }) : t("lab-starting")}</span>
          {state === "running"
            ? <button type="button" onClick={order("stop")}>{t("lab-stop")}</button>
            : <button type="button" disabled={isBusy} onClick={order("resume")}>{t("lab-resume")}</button>}
        </div>
      )}
      <div role="status">
        {state === "failed" && (
          <p>
            {t("lab-failed")} <small>{ifEnglish(card.fault)}</small>
          </p>
        )}
        {card.headlines.map((line) => <p key={line.en}>{own(line)}</p>)}
      </div>
      {state === "done" && (
        <>
          <div className="row wrap">
            <a className="button primary" href={file("report.html")} target="_blank">{t("lab-open-report")}</a>
            <a className="button" href={file("report.html")} download="report.html">{t("lab-save-report")}</a>
            <a className="button" href={file("tables.csv")} download="tables.csv">{t("lab-save-tables")}</a>
          </div>
          <h4>{t("lab-watch")}</h4>
          <div className="row wrap">
            {card.samples.map((about, number) => (
              <button type="button" key={number} onClick={() => watch(number)}>{own(about)}</button>
            ))}
          </div>
        </>
      )}
    </section>
  );
}
