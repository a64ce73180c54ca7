import { useState } from "react";
import { GAMES } from "../games.ts";
import { startQuickGame, startTutorial } from "./starting.ts";
import { svgAddress } from "./widgets.tsx";
import { t } from "./words.ts";

/** A game's lid, with the ways to start it at once. */
export function GameBox({ game }: { game: string }) {
  const [isStarting, setStarting] = useState(false);
  const starter = (key: string, start: () => Promise<boolean>, className?: string) => (
    <button
      type="button"
      className={className}
      disabled={isStarting}
      onClick={() => (setStarting(true), start().then(() => setStarting(false)))}
    >
      <strong>{t(key)}</strong>
      <small>{t(`${key}-hint`)}</small>
    </button>
  );
  return (
    <section className="paper box-lid" aria-label={t(`${game}-name`)}>
      <img src={svgAddress(GAMES[game]!.cover())} alt="" />
      <div>
        <header className="row spread">
          <h2>{t(`${game}-name`)}</h2>
          <a className="button quiet" href={`#/rules/${game}`}>{t("rules")}</a>
        </header>
        <p>{t(`${game}-about`)}</p>
        <div className="starters">
          {starter("learn", () => startTutorial(game), "primary")}
          {starter("quick-game", () => startQuickGame(game, "veteran"))}
          {starter("gentle-game", () => startQuickGame(game, "gentle"))}
        </div>
      </div>
    </section>
  );
}
