import { useEffect, useState } from "react";
import { GAMES } from "../games.ts";
import { call, useFetched } from "./api.ts";
import { GameBox } from "./GameBox.tsx";
import { Confirm, IconButton, LanguageChoice } from "./widgets.tsx";
import type { Created, GameCard, ScenarioCard, Text } from "./wire.gen.ts";
import { botName, language, own, t } from "./words.ts";

export interface Described {
  title: Text | string;
  about: Text | string;
  sides: number[];
}

const ROOMS = ["workshop", "lab"];

export function Masthead() {
  return (
    <header className="masthead row spread wrap">
      <a href="#/">
        <h1>{t("product")}</h1>
      </a>
      <nav className="row">{ROOMS.map((room) => <a key={room} href={`#/${room}`}>{t(`to-${room}`)}</a>)}</nav>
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
      <div className="shelf">{Object.keys(GAMES).map((game) => <GameBox key={game} game={game} />)}</div>
      <div className="shelf">
        {Object.keys(GAMES).map((game) => (
          <section key={game} className="paper more-games">
            <h2>{t("set-up-a-game", { game: t(`${game}-name`) })}</h2>
            <small>{t("set-up-a-game-hint")}</small>
            <div className="scenarios">
              {scenarios?.filter((card) => card.game === game).map(({ name, scenario }) => (
                <a key={name} className="scenario" href={`#/new/${name}`}>
                  <strong>{own((scenario as Described).title) || t("untitled")}</strong>
                  {own((scenario as Described).about)}
                </a>
              ))}
            </div>
          </section>
        ))}
      </div>
      <div className="shelf">
        {ROOMS.map((room) => (
          <a key={room} className="scenario" href={`#/${room}`}>
            <strong>{t(`to-${room}`)}</strong>
            {t(`to-${room}-hint`)}
          </a>
        ))}
      </div>
      <ImportRecord />
      <footer>{t("unofficial")}</footer>
    </main>
  );
}

function ImportRecord() {
  async function open(file?: File) {
    const created = file && await call<Created>("POST", "records", file);
    if (created) location.hash = `#/game/${created.id}`;
  }
  return (
    <label className="button import">
      {t("import-record")}
      <input
        type="file"
        accept=".jsonl"
        onChange={({ target }) => open(target.files?.[0]).then(() => (target.value = ""))}
      />
    </label>
  );
}

const FIRST_SHOWN = 3;
const REFRESH_MS = 20_000;

function SavedGames() {
  const [games, refresh] = useFetched<GameCard[]>("games");
  const [doomed, setDoomed] = useState<GameCard | null>(null);
  const [shown, setShown] = useState(FIRST_SHOWN);
  useEffect(() => {
    const timer = setInterval(() => document.hidden || refresh(), REFRESH_MS);
    return () => clearInterval(timer);
  }, []);
  if (!games?.length) return null;
  const when = new Intl.DateTimeFormat(language(), { dateStyle: "medium", timeStyle: "short" });
  return (
    <section className="paper saved">
      <h2>{t("your-games")}</h2>
      {games.slice(0, shown).map((game) => (
        <div key={game.id} className="row">
          <div className="grow">
            <strong>{own(game.title)}</strong> · {t(`${game.game}-name`)}{" "}
            {game.your_turn ? <span className="rule">{t("your-turn")}</span> : game.waiting_for.length > 0 && (
              <i>
                {t("waiting-for", {
                  names: game.waiting_for.map((seat) => game.seats[seat]!.name || t("player", { number: seat + 1 }))
                    .join(", "),
                })}
              </i>
            )}
            <small>
              {game.seats.map(({ name, bot, invited }) =>
                name || (bot ? botName(bot) : t(invited ? "friend" : "person"))
              )
                .join(", ")} ·{" "}
              {game.outcome ? t("finished") : game.started ? t("progress", { round: game.round }) : t("gathering")} ·
              {" "}
              {when.format(game.updated * 1000)}
            </small>
          </div>
          <a className={game.your_turn ? "button primary" : "button"} href={`#/game/${game.id}`}>
            {t(game.outcome ? "look" : "resume")}
          </a>
          <IconButton icon="bin" disabled={!game.is_host} label={t("delete-game")} onClick={() => setDoomed(game)} />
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
