import { useEffect, useState } from "react";
import { useStore } from "zustand";
import { GAMES } from "../games.ts";
import { call } from "../shell/api.ts";
import type { Link } from "../shell/link.ts";
import { RuleLink } from "../shell/RuleLink.tsx";
import type { CommonView } from "../shell/seating.ts";
import { type Progress, startQuickGame, startTutorial, useTutorials } from "../shell/starting.ts";
import { IconButton } from "../shell/widgets.tsx";
import { t } from "../shell/words.ts";
import type { Area, Cue, Step } from "./lesson.ts";
import { Pointer } from "./Pointer.tsx";
import "./tutorial.css";

// The camera, the panel and the selection all move what is pointed at, and none of them tells the link.
const LOOK_MS = 120;

interface Shown {
  say?: string;
  at?: Area | null;
  to?: Area | null;
}

function cueNow(link: Link, step: Step): Cue {
  const { standing, playing, unanswered } = link.store.getState();
  if (!step.isDone) return playing ? {} : step.cue?.(link) ?? {};
  if (!(standing!.view as CommonView).to_act.includes(standing!.seat ?? -1)) return { say: "wait" };
  return playing || unanswered > 0 ? {} : step.cue!(link);
}

function useCue(link: Link, step: Step): Shown {
  const [shown, setShown] = useState<Shown>({});
  useEffect(() => {
    function look() {
      const { say, at, to } = cueNow(link, step);
      const now = { say, at: at?.(), to: to?.() };
      setShown((before) => (JSON.stringify(before) === JSON.stringify(now) ? before : now));
    }
    look();
    const timer = setInterval(look, LOOK_MS);
    return () => clearInterval(timer);
  }, [link, step]);
  return shown;
}

/** The tutorial's bar above the table. */
export default function Coach({ link, progress }: { link: Link; progress: Progress }) {
  const { table, standing, playing, unanswered } = useStore(link.store);
  const [steps, setSteps] = useState<Step[] | null>(null);
  const { game } = table!;
  useEffect(() => void GAMES[game]!.lesson().then(({ STEPS }) => setSteps(STEPS)), [game]);
  const { outcome, round } = standing!.view as CommonView;
  const step = outcome ? undefined : steps?.[progress.step];
  const goTo = (number: number) => useTutorials.setState({ [link.gameId]: { step: number, round } });
  const next = () => goTo(progress.step + 1);
  useEffect(() => void (!playing && unanswered === 0 && step?.isDone?.(link, progress) && next()));
  if (!steps) return null;
  return (
    <section className="coach" aria-label={t("tutorial")} data-step={step?.name ?? "end"}>
      {step
        ? (
          <Task
            {...{ link, game, step, next }}
            number={progress.step + 1}
            count={steps.length}
            skip={() => goTo(steps.length)}
          />
        )
        : <Farewell game={game} gameId={link.gameId} />}
    </section>
  );
}

interface TaskProps extends Record<"next" | "skip", () => void>, Record<"number" | "count", number> {
  link: Link;
  game: string;
  step: Step;
}

function Task({ link, game, step, number, count, next, skip }: TaskProps) {
  const { say, at, to } = useCue(link, step);
  const stem = `${game}-lesson-${step.name}`;
  return (
    <>
      <h2>
        <span>{number}/{count}</span> {t(stem)}
      </h2>
      <div className="words" aria-live="polite">
        {t(`${stem}-text`)} {say && <b>{t(`cue-${say}`)}</b>}
      </div>
      <div className="row">
        <RuleLink id={step.rule} isShort />
        <button type="button" className={step.isDone ? "quiet" : "primary"} onClick={next}>
          {t(step.isDone ? "skip-step" : "next-step")}
        </button>
        <IconButton icon="close" label={t("skip-tutorial")} onClick={skip} />
      </div>
      {at && <Pointer at={at} to={to} />}
    </>
  );
}

function Farewell({ game, gameId }: { game: string; gameId: string }) {
  const onClose = () => useTutorials.setState({ [gameId]: undefined });
  /** A tutorial that is left for another game would otherwise wait on the home page for ever. */
  async function leaveFor(started: Promise<boolean>) {
    if (await started) await call("DELETE", `games/${gameId}`).then(onClose);
  }
  return (
    <>
      <h2>{t("tutorial-over")}</h2>
      <div className="words">
        <p role="status">{t("tutorial-over-text")}</p>
        <div className="row">
          <button type="button" className="primary" onClick={() => leaveFor(startQuickGame(game, "veteran"))}>
            {t("quick-game")}
          </button>
          <button type="button" onClick={() => leaveFor(startQuickGame(game, "gentle"))}>{t("gentle-game")}</button>
        </div>
      </div>
      <div className="row">
        <IconButton icon="undo" label={t("tutorial-again")} onClick={() => leaveFor(startTutorial(game))} />
        <IconButton icon="close" label={t("play-on-alone")} onClick={onClose} />
      </div>
    </>
  );
}
