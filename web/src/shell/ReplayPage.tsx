import { Suspense, useEffect, useState } from "react";
import { useStore } from "zustand";
import { GAMES } from "../games.ts";
import { call } from "./api.ts";
import { useLink } from "./hooks.ts";
import type { Link } from "./link.ts";
import { rosterOf } from "./seating.ts";
import { IconButton, Waiting } from "./widgets.tsx";
import type { Created, Fork } from "./wire.gen.ts";
import { t } from "./words.ts";

const BETWEEN_STEPS_MS = 60;

export function ReplayPage({ id }: { id: string }) {
  const link = useLink(id);
  return link && <Replay link={link} />;
}

function Replay({ link }: { link: Link }) {
  const { table, fatal, unanswered } = useStore(link.store);
  const [wanted, setWanted] = useState<Fork>({ step: 0, seat: null });
  const [shown, setShown] = useState<Fork | null>(null);
  const [isRunning, setRunning] = useState(false);
  const steps = table?.reel?.steps ?? 0;
  const goTo = (step: number) => setWanted({ ...wanted, step: Math.max(0, Math.min(step, steps)) });

  useEffect(() => {
    if (!table || unanswered > 0) return;
    if (shown !== wanted || !table.reel) {
      const seek = () => (setShown(wanted), link.change({ type: "Seek", ...wanted }));
      const timer = setTimeout(seek, shown ? BETWEEN_STEPS_MS : 0);
      return () => clearTimeout(timer);
    }
    if (isRunning) wanted.step < steps ? goTo(wanted.step + 1) : setRunning(false);
    return undefined;
  }, [table, unanswered, shown, wanted, isRunning]);

  async function playOn() {
    const created = await call<Created>("POST", `games/${link.gameId}/forks`, wanted);
    if (created) location.hash = `#/game/${created.id}`;
  }

  if (fatal || !table?.reel) return <Waiting fatal={fatal} />;
  const { Table } = GAMES[table.game]!;
  const { name } = rosterOf(table);
  return (
    <div className="replay">
      <Suspense fallback={<Waiting fatal={null} />}>
        <Table link={link} />
      </Suspense>
      <div className="reel row wrap">
        <IconButton icon="back" label={t("step-back")} onClick={() => goTo(wanted.step - 1)} />
        <IconButton
          icon={isRunning ? "pause" : "play"}
          label={t(isRunning ? "pause" : "play")}
          onClick={() => setRunning(!isRunning)}
        />
        <IconButton icon="forward" label={t("step-forward")} onClick={() => goTo(wanted.step + 1)} />
        <input
          className="grow"
          type="range"
          aria-label={t("timeline")}
          max={steps}
          value={wanted.step}
          onChange={({ target }) => (link.skip(), goTo(target.valueAsNumber))}
        />
        <output>{wanted.step}/{steps}</output>
        <select
          aria-label={t("seen-by")}
          onChange={({ target }) => setWanted({ ...wanted, seat: target.value ? Number(target.value) : null })}
        >
          <option value="">{t("spectator")}</option>
          {table.seats.map((_, seat) => <option key={seat} value={seat}>{name(seat)}</option>)}
        </select>
        <button type="button" className="primary" onClick={playOn}>{t("play-on")}</button>
      </div>
    </div>
  );
}
