import { lazy, Suspense, useEffect, useState } from "react";
import { useStore } from "zustand";
import { GAMES } from "../games.ts";
import { useTurnAlert } from "./alerts.ts";
import { Banners } from "./Banners.tsx";
import { useLink } from "./hooks.ts";
import type { Link } from "./link.ts";
import { Lobby } from "./Lobby.tsx";
import { type CommonView, rosterOf, seatToShow, TakeSeat } from "./seating.ts";
import { useTutorials } from "./starting.ts";
import { Badge, Waiting } from "./widgets.tsx";
import { t } from "./words.ts";

const Coach = lazy(() => import("../tutorial/Coach.tsx"));

export function GamePage({ id, token }: { id: string; token?: string }) {
  const link = useLink(id);
  useEffect(() => {
    if (!link || !token) return;
    // The browser now holds what the link grants, so the token can leave the address bar and its history.
    void link.change({ type: "Unlock", token }).then(() => location.replace(`#/game/${id}`));
  }, [link, token]);
  return link && <Seated link={link} />;
}

function Seated({ link }: { link: Link }) {
  const { table, standing, online, fatal, playing, unanswered } = useStore(link.store);
  useTurnAlert(link);
  const progress = useTutorials((tutorials) => tutorials[link.gameId]);
  // A seat chosen by hand is kept until the game waits for someone else.
  const [chosen, setChosen] = useState<{ seat: number; toAct: string } | null>(null);
  const view = standing?.view as CommonView | undefined;
  const toAct = String(view?.to_act);
  const wanted = chosen?.toAct === toAct && table?.held.includes(chosen.seat) ? chosen.seat : seatToShow(link);
  const [liftedFor, setLiftedFor] = useState<number | null>(null);
  const hasSecrets = standing?.curtain ?? false;
  const isCurtained = hasSecrets && liftedFor !== wanted;
  // Behind the curtain the page is a spectator's, so it holds nobody's secrets.
  const seat = isCurtained ? null : wanted;

  useEffect(() => void ((isCurtained || !hasSecrets) && setLiftedFor(null)), [hasSecrets, isCurtained]);
  useEffect(() => setChosen(null), [toAct]);
  useEffect(() => {
    if (standing && standing.seat !== seat && !playing && unanswered === 0) void link.sit(seat, standing.seat === null);
  }, [link, seat, standing, playing, unanswered]);

  if (fatal || !table || !standing || !view) return <Waiting fatal={fatal} />;
  if (!table.started) return <Lobby link={link} />;
  if (isCurtained && wanted !== null) {
    const { liveries, name } = rosterOf(table);
    return (
      <main className="curtain">
        <Badge livery={liveries[wanted]!} side={view.players[wanted]!.side} />
        <h2>{t("curtain-title", { name: name(wanted) })}</h2>
        <p>{t("curtain-text")}</p>
        <button
          type="button"
          className="primary large"
          disabled={unanswered > 0}
          ref={(button) => button?.focus()}
          onClick={() => setLiftedFor(wanted)}
        >
          {t("curtain-lift")}
        </button>
      </main>
    );
  }
  const { Table } = GAMES[table.game]!;
  return (
    <TakeSeat value={(seat) => setChosen({ seat, toAct })}>
      {progress && (
        <div className="coached">
          <Suspense>
            <Coach link={link} progress={progress} />
          </Suspense>
        </div>
      )}
      <Suspense fallback={<Waiting fatal={null} />}>
        <Table link={link} />
      </Suspense>
      <Banners link={link} />
      {!online && <div className="offline" role="status">{t("reconnecting")}</div>}
    </TakeSeat>
  );
}
