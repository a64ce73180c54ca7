import { useState } from "react";
import { useAdvice } from "../shell/Adviser.tsx";
import { GameMenu } from "../shell/GameMenu.tsx";
import { useKeys } from "../shell/hooks.ts";
import type { Link } from "../shell/link.ts";
import { RuleLink } from "../shell/RuleLink.tsx";
import { Ending, SidePanel, TopBar } from "../shell/TableFrame.tsx";
import { IconButton } from "../shell/widgets.tsx";
import { t } from "../shell/words.ts";
import { useAdvisedMarks } from "./advice.ts";
import { useAiming } from "./aiming.ts";
import { useChoosing } from "./choosing.ts";
import { type Game, useGame } from "./game.ts";
import { useMarching } from "./marching.ts";
import { Camps } from "./panels/Camps.tsx";
import { Dealings } from "./panels/Dealings.tsx";
import { Log } from "./panels/Log.tsx";
import { Turn } from "./panels/Turn.tsx";
import { Stage } from "./Stage.tsx";
import type { Tabletop } from "./view/tabletop.ts";
import type { Action } from "./wire.gen.ts";
import "./fantasy.css";

const WARNING_ROUNDS = 5;
const HELP = ["turn", "steps", "melee", "guns", "magic", "toy-keys"];

export default function Table({ link }: { link: Link }) {
  const game = useGame(link);
  const { view, options, seat, busy } = game;
  const [table, setTable] = useState<Tabletop | null>(null);
  const [marching, aiming, choosing] = [useMarching(game, table), useAiming(game, table), useChoosing(game)];
  const control = marching ?? aiming ?? choosing;
  const advice = useAdvice<Action>(link);
  const advised = useAdvisedMarks(game, advice.action);
  const live = busy ? null : control;

  const finish = () => void (options.can_finish && !busy && game.act({ type: "Finish" }));
  const undo = () => void link.undo();
  useKeys({ KeyE: finish, KeyZ: undo });

  const canResign = seat !== null && !view.outcome && view.players[seat]!.in_play;
  const menu = (
    <GameMenu link={link} onResign={canResign ? () => void game.act({ type: "Resign" }) : null}>
      <h3>{t("how-to-play")}</h3>
      {HELP.map((topic) => <p key={topic}>{t(`help-${topic}`)}</p>)}
    </GameMenu>
  );
  const controls = (
    <>
      {!view.outcome && <Turn game={game} spending={live?.spending ?? 0} duel={choosing?.action} />}
      <Dealings game={game} />
      <Camps game={game} />
    </>
  );
  const buttons = view.outcome
    ? (
      <Ending link={link}>
        <div className="stack reckoning">
          <p>
            {t(`ending-${view.outcome.reason}`)} {t("rounds-played", { count: view.round })}{" "}
            <RuleLink id={view.outcome.rule} />
          </p>
          <Camps game={game} />
        </div>
      </Ending>
    )
    : (
      <>
        {!control?.label && (
          <IconButton
            icon="undo"
            label={t("undo")}
            disabled={!game.canUndo || busy}
            onClick={undo}
          />
        )}
        {control?.label && (
          <IconButton
            icon="next"
            label={t("next-piece")}
            disabled={busy}
            onClick={control.nextTarget ?? control.next}
          />
        )}
        {(options.can_finish || !control?.label) && (
          <button
            type="button"
            className={control?.label ? undefined : "primary"}
            disabled={!options.can_finish || busy}
            onClick={finish}
          >
            {t(view.phase === "deployment" ? "ready" : control?.label ? "hold" : "done")}
          </button>
        )}
        {control?.label && (
          <button type="button" className="primary" disabled={!live?.confirm} onClick={live?.confirm}>
            {control.label}
          </button>
        )}
      </>
    );
  return (
    <main className="table" data-phase={view.phase} aria-busy={busy}>
      <TopBar link={link} menu={menu} stage={stage(game)} strength={(owner) => strength(game, owner)} />
      <Stage game={game} table={table} control={control} advised={advised} onReady={setTable} />
      <SidePanel advice={advice} controls={controls} finish={buttons} log={<Log game={game} />} />
    </main>
  );
}

function stage({ view }: Game): string {
  if (view.phase === "deployment" || view.phase === "over") return t(`phase-${view.phase}`);
  const round = t("round", { round: view.round });
  return view.rounds_left <= WARNING_ROUNDS ? `${round} · ${t("rounds-left", { count: view.rounds_left })}` : round;
}

function strength({ view }: Game, seat: number): number | null {
  const army = view.pieces.filter((piece) => piece.seat === seat && !piece.is_gun);
  return view.players[seat]!.in_play ? army.filter(({ status }) => status === "field").length / army.length : null;
}
