import { Suspense, useEffect } from "react";
import { GAMES } from "../games.ts";
import { useFetched } from "../shell/api.ts";
import type { Manual } from "../shell/wire.gen.ts";
import { language, t } from "../shell/words.ts";
import { Chapters, Origin } from "./Chapters.tsx";
import "./manual.css";

const ORIGINS = ["book", "reading", "house"] as const;

/** `subject` is a game's name, a scenario's or mod's, or `game/` and the id of a match. */
export const useManual = (subject: string) => useFetched<Manual>(`manuals/${language()}/${subject}`)[0];

function goTo(id: string) {
  document.getElementById(id)?.focus({ preventScroll: true });
  document.getElementById(id)?.scrollIntoView();
}

export function Cards({ manual: { game, briefing } }: { manual: Manual }) {
  const Deck = GAMES[game]!.Deck;
  return (
    <section className="deck">
      <h3 id="cards" tabIndex={-1}>{t(`${game}-deck`)}</h3>
      <div>
        <Suspense>
          <Deck briefing={briefing} />
        </Suspense>
      </div>
    </section>
  );
}

export function Book({ manual, subject, sought = "" }: { manual: Manual; subject: string; sought?: string }) {
  useEffect(() => goTo(`rule-${sought}`), [sought]);
  return (
    <div className="book">
      <p>{manual.preface}</p>
      <nav className="segments" aria-label={t("contents")}>
        {manual.chapters.map(({ title }, number) => (
          <button
            type="button"
            key={number}
            onClick={() => goTo(`chapter-${number}`)}
          >
            {title}
          </button>
        ))}
        <button type="button" onClick={() => goTo("cards")}>{t(`${manual.game}-deck`)}</button>
        <a className="button primary" href={`#/sheet/${subject}`} target="_blank">{t("sheet")}</a>
      </nav>
      <ul className="origins">
        {ORIGINS.map((origin) => (
          <li key={origin}>
            <Origin origin={origin} /> {t(`origin-${origin}-hint`)}
          </li>
        ))}
      </ul>
      <Chapters chapters={manual.chapters} sought={sought} />
      <Cards manual={manual} />
      <p>{manual.afterword}</p>
    </div>
  );
}
