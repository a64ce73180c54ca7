import { type ReactNode, use, useState } from "react";
import { useStore } from "zustand";
import type { Link } from "./link.ts";
import { type CommonView, isOnline, rosterOf, TakeSeat } from "./seating.ts";
import { type Advice, AdviceButton, AdviceCard } from "./Adviser.tsx";
import { Chat } from "./Chat.tsx";
import { Clock } from "./Banners.tsx";
import { Epilogue } from "./Epilogue.tsx";
import { Badge, Dialog, IconButton } from "./widgets.tsx";
import { t } from "./words.ts";

interface TopBarProps {
  link: Link;
  menu: ReactNode;
  /** The phase or round, in words. */
  stage: string;
  /** The share of a seat's army that is left, or null once it is out. */
  strength: (seat: number) => number | null;
}

export function TopBar({ link, menu, stage, strength }: TopBarProps) {
  const { table, standing } = useStore(link.store);
  const takeSeat = use(TakeSeat);
  if (!table || !standing) return null;
  const view = standing.view as CommonView;
  const { liveries, name } = rosterOf(table);
  const status = table.reel
    ? t("replay")
    : view.outcome
    ? verdict(link)
    : standing.seat !== null && view.to_act.includes(standing.seat)
    ? t(table.held.length > 1 ? "your-turn-named" : "your-turn", { name: name(standing.seat) })
    : t("waiting-for", { names: view.to_act.map(name).join(", ") });
  return (
    <header className="top-bar row">
      {menu}
      <div className="status" role="status">
        <strong>{status}</strong>
        <small>
          {stage}
          <Clock link={link} />
        </small>
      </div>
      {isOnline(table) && !table.reel && <Chat link={link} />}
      <div className="seats row">
        {liveries.map((livery, seat) => {
          const left = strength(seat);
          const className = `seat ${view.to_act.includes(seat) ? "acting" : ""} ${left === null ? "out" : ""}`;
          const face = (
            <>
              <Badge livery={livery} side={view.players[seat]!.side} />
              <div>
                <span>{name(seat)}</span>
                <div className="strength">
                  <div style={{ width: `${(left ?? 0) * 100}%`, background: livery.light }} />
                </div>
              </div>
            </>
          );
          const label = t("play-as", { name: name(seat) });
          return table.held.includes(seat) && seat !== standing.seat
            ? (
              <button
                type="button"
                key={seat}
                className={className}
                title={label}
                aria-label={label}
                onClick={() => takeSeat(seat)}
              >
                {face}
              </button>
            )
            : <div key={seat} className={className} title={name(seat)}>{face}</div>;
        })}
      </div>
    </header>
  );
}

function verdict(link: Link): string {
  const { table, standing } = link.store.getState();
  const { outcome, players } = standing!.view as CommonView;
  const [only, ...others] = table!.own;
  if (only === undefined || others.length > 0) {
    const names = outcome!.seats.map(rosterOf(table!).name).join(", ");
    return outcome!.side === null ? t("draw") : t("winners", { names });
  }
  if (outcome!.drawn.some((side) => side === players[only]!.side)) return t("draw");
  return t(outcome!.seats.includes(only) ? "victory" : "defeat");
}

interface SidePanelProps extends Record<"controls" | "finish" | "log", ReactNode> {
  advice: Advice;
}

/** On a phone the log and the controls take turns in one place. The log's many links come last for the Tab key. */
export function SidePanel({ controls, finish, log, advice }: SidePanelProps) {
  const [reading, setReading] = useState(false);
  return (
    <section className={reading && !advice.isOpen ? "side reading" : "side"}>
      <div className="controls stack" tabIndex={0}>{advice.isOpen && <AdviceCard advice={advice} />}{controls}</div>
      <div className="finish row">
        <IconButton
          icon="log"
          className="phone-only"
          label={t("log")}
          pressed={reading}
          onClick={() => setReading(!reading)}
        />
        {!advice.link.store.getState().standing?.proof && <AdviceButton advice={advice} />}
        {finish}
      </div>
      {log}
    </section>
  );
}

/** The end screen, and the button that brings it back. */
export function Ending({ link, children }: { link: Link; children: ReactNode }) {
  const { table } = useStore(link.store);
  const [open, setOpen] = useState(!table?.reel);
  async function rematch() {
    const id = await link.request<string>({ type: "Rematch" });
    if (id) location.hash = `#/game/${id}`;
  }
  return (
    <>
      <button type="button" className="primary" onClick={() => setOpen(true)}>{t("result")}</button>
      {open && (
        <Dialog title={verdict(link)} onClose={() => setOpen(false)}>
          {children}
          <Epilogue link={link} />
          <div className="row wrap fill">
            <button type="button" onClick={() => setOpen(false)}>{t("look-at-the-field")}</button>
            <a className="button" href={`api/games/${link.gameId}/record`}>{t("download-record")}</a>
            <a className="button" href={`#/replay/${link.gameId}`}>{t("watch-replay")}</a>
            <a className="button" href="#/">{t("play-again")}</a>
            {Boolean(table?.own.length) && (
              <button type="button" className="primary" onClick={rematch}>
                {t(table?.rematch ? "join-rematch" : "rematch")}
              </button>
            )}
          </div>
        </Dialog>
      )}
    </>
  );
}
