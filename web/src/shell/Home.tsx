import { useState } from "react";
import { GAMES } from "../games.ts";
import { call, useFetched } from "./api.ts";
import { Confirm, IconButton, LanguageChoice, svgAddress } from "./widgets.tsx";
import type { GameCard, ScenarioCard, Text } from "./wire.gen.ts";
import { language, own, t } from "./words.ts";

export interface Described {
  title: Text | string;
  about: Text | string;
  sides: number[];
}

export function Masthead() {
  return (
    <header className="masthead row spread">
      <a href="#/">
        <h1>{t("product")}</h1>
      </a>
      <LanguageChoice />
    </header>
  );
}

export function Home() {
  const [scenarios] = useFetched<ScenarioCard[]>("scenarios");
  return (
    <main className="page">
      <Masthead />
      <SavedGames />
      <div className="shelf">
        {Object.entries(GAMES).map(([game, client]) => (
          <section key={game} className="paper box-lid">
            <img src={svgAddress(client.cover())} alt="" />
            <div>
              <h2>{t(`${game}-name`)}</h2>
              <p>{t(`${game}-about`)}</p>
              <div className="scenarios">
                {scenarios?.filter((card) => card.game === game).map(({ name, scenario }) => (
                  <a key={name} className="scenario" href={`#/new/${name}`}>
                    <strong>{own((scenario as Described).title)}</strong>
                    {own((scenario as Described).about)}
                  </a>
                ))}
              </div>
            </div>
          </section>
        ))}
      </div>
      <footer>{t("unofficial")}</footer>
    </main>
  );
}

const FIRST_SHOWN = 3;

function SavedGames() {
  const [games, refresh] = useFetched<GameCard[]>("games");
  const [doomed, setDoomed] = useState<GameCard | null>(null);
  const [shown, setShown] = useState(FIRST_SHOWN);
  if (!games?.length) return null;
  const when = new Intl.DateTimeFormat(language(), { dateStyle: "medium", timeStyle: "short" });
  return (
    <section className="paper saved">
      <h2>{t("your-games")}</h2>
      {games.slice(0, shown).map((game) => (
        <div key={game.id} className="row">
          <div className="grow">
            <strong>{own(game.title)}</strong> · {t(`${game.game}-name`)}
            <small>
              {game.seats.map(({ name, bot }) => name || t(bot ? `bot-${bot}` : "person")).join(", ")} ·{" "}
              {game.progress.outcome ? t("finished") : t("progress", { round: game.progress.round })} ·{" "}
              {when.format(game.updated * 1000)}
            </small>
          </div>
          <a className={game.progress.outcome ? "button" : "button primary"} href={`#/game/${game.id}`}>
            {t(game.progress.outcome ? "look" : "resume")}
          </a>
          <IconButton icon="bin" label={t("delete-game")} onClick={() => setDoomed(game)} />
        </div>
      ))}
      {games.length > shown && (
        <button type="button" onClick={() => setShown(Infinity)}>{t("all-games", { count: games.length })}</button>
      )}
      {doomed && (
        <Confirm
          title={t("delete-game")}
          text={t("delete-game-warning", { title: own(doomed.title) })}
          onConfirm={() => void call("DELETE", `games/${doomed.id}`).then(refresh)}
          onClose={() => setDoomed(null)}
        />
      )}
    </section>
  );
}
