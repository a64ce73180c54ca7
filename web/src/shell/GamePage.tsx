import { Suspense, useEffect, useState } from "react";
import { useStore } from "zustand";
import { GAMES } from "../games.ts";
import { Link } from "./link.ts";
import { type CommonView, rosterOf, seatToShow, TakeSeat } from "./seating.ts";
import { Badge } from "./widgets.tsx";
import { t } from "./words.ts";

export function GamePage({ id }: { id: string }) {
  const [link, setLink] = useState<Link | null>(null);
  useEffect(() => {
    const opened = new Link(id);
    setLink(opened);
    return () => opened.close();
  }, [id]);
  return link && <Seated link={link} />;
}

function Seated({ link }: { link: Link }) {
  const { table, standing, online, fatal, playing, unanswered } = useStore(link.store);
  // A seat chosen by hand is kept until the game waits for someone else.
  const [chosen, setChosen] = useState<{ seat: number; toAct: string } | null>(null);
  const view = standing?.view as CommonView | undefined;
  const toAct = String(view?.to_act);
  const wanted = chosen?.toAct === toAct ? chosen.seat : seatToShow(link);
  const [liftedFor, setLiftedFor] = useState<number | null>(null);
  const hasSecrets = standing?.curtain ?? false;
  const isCurtained = hasSecrets && liftedFor !== wanted;
  // Behind the curtain the page is a spectator's, so it holds nobody's secrets.
  const seat = isCurtained ? null : wanted;

  useEffect(() => void ((isCurtained || !hasSecrets) && setLiftedFor(null)), [hasSecrets, isCurtained]);
  useEffect(() => setChosen(null), [toAct]);
  useEffect(() => {
    if (standing && standing.seat !== seat && !playing && unanswered === 0) void link.sit(seat);
  }, [link, seat, standing, playing, unanswered]);

  if (fatal) {
    return (
      <main className="curtain">
        <h2>{t(`refusal-${fatal}`)}</h2>
        <a className="button primary large" href="#/">{t("home")}</a>
      </main>
    );
  }
  const waiting = <main className="curtain">{t("connecting")}</main>;
  if (!table || !standing || !view) return waiting;
  if (isCurtained && wanted !== null) {
    const { liveries, name } = rosterOf(table);
    return (
      <main className="curtain">
        <Badge livery={liveries[wanted]!} side={view.players[wanted]!.side} />
        <h2>{t("curtain-title", { name: name(wanted) })}</h2>
        <p>{t("curtain-text")}</p>
        <button type="button" className="primary large" disabled={unanswered > 0} onClick={() => setLiftedFor(wanted)}>
          {t("curtain-lift")}
        </button>
      </main>
    );
  }
  const { Table } = GAMES[table.game]!;
  return (
    <TakeSeat value={(seat) => setChosen({ seat, toAct })}>
      <Suspense fallback={waiting}>
        <Table link={link} />
      </Suspense>
      {!online && <div className="offline" role="status">{t("reconnecting")}</div>}
    </TakeSeat>
  );
}
