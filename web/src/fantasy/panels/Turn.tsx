import { useAnswer } from "../../shell/hooks.ts";
import { fractionValue, percent, t } from "../../shell/words.ts";
import type { Game } from "../game.ts";
import type { Choose, Duel, DuelOdds, Layout, Template } from "../wire.gen.ts";
import { CardFace } from "./Spectacle.tsx";

const PHASES = ["manoeuvre", "melee", "shooting", "magic"];
const TEMPLATES: Template["name"][] = ["line", "guard"];
const FEET =
  "M7 2c3 0 3 5 2 9H4C3 7 4 2 7 2zM4 13h5v2a2.5 2.5 0 0 1-5 0zM17 6c3 0 4 5 3 9h-5c-1-4-1-9 2-9zM15 17h5v2a2.5 2.5 0 0 1-5 0z";

function hint({ view, options, seat, briefing }: Game): string | null {
  if (seat === null || !view.to_act.includes(seat)) return null;
  if (options.returning !== null) return "place";
  if (options.guns.length) return briefing.armies[seat]!.aim_help === "target" ? "tap-target" : "pull";
  if (options.choices.length) return "choose";
  if (view.card) return "drag-ringed";
  return view.phase === "deployment"
    ? "deploy"
    : view.phase === "melee"
    ? "melee"
    : options.movable.length
    ? "drag"
    : null;
}

/** Where the turn stands, what is left to spend, and what to do next. */
export function Turn({ game, spending, duel }: { game: Game; spending: number; duel?: Duel | Choose }) {
  const { view, options, link } = game;
  const odds = useAnswer(() => (duel?.type === "Duel" ? link.preview<DuelOdds>(duel) : null), [duel]);
  const advice = hint(game);

  async function applyTemplate(name: Template["name"]) {
    const layout = await link.ask<Layout>({ type: "Template", name } satisfies Template);
    if (layout) await game.act(layout.action);
  }

  return (
    <section className="stack turn">
      {view.phase !== "deployment" && (
        <ol className="phases">
          {PHASES.map((phase) => <li key={phase} aria-current={phase === view.phase}>{t(`phase-${phase}`)}</li>)}
        </ol>
      )}
      {view.card && <CardFace game={game} card={view.card} />}
      {view.steps_left > 0 && (
        <div className="tokens" role="img" aria-label={t("rolled-manoeuvre", { count: view.steps_left })}>
          {Array.from(
            { length: view.steps_left },
            (_, step) => (
              <svg
                key={step}
                viewBox="0 0 24 24"
                className={step >= view.steps_left - spending ? "spending" : undefined}
              >
                <path d={FEET} />
              </svg>
            ),
          )}
        </div>
      )}
      {view.shots_left > 0 && (
        <div className="tokens" role="img" aria-label={t("rolled-shooting", { count: view.shots_left })}>
          {Array.from({ length: view.shots_left }, (_, shot) => <i key={shot} />)}
        </div>
      )}
      <p role="status">{advice && t(`hint-${advice}`)}</p>
      {odds && (
        <dl className="duel-odds">
          {(["defender", "attacker"] as const).flatMap((who) =>
            Object.entries(odds[who]).map(([fate, chance]) => (
              <div key={who + fate} className={who}>
                <dt>{percent(fractionValue(chance))}</dt>
                <dd>
                  {t(`chance-${who}-${fate}`)} <small>{chance}</small>
                </dd>
              </div>
            ))
          )}
        </dl>
      )}
      {advice === "deploy" && (
        <div className="segments" role="group" aria-label={t("templates")}>
          {TEMPLATES.map((name) => (
            <button type="button" key={name} onClick={() => applyTemplate(name)}>{t(`template-${name}`)}</button>
          ))}
        </div>
      )}
      {options.returning !== null && (
        <button type="button" onClick={() => game.act({ type: "Place", to: null })}>{t("place-for-me")}</button>
      )}
    </section>
  );
}
