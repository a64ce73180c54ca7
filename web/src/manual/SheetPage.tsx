import { LanguageChoice } from "../shell/widgets.tsx";
import { t } from "../shell/words.ts";
import { Cards, useManual } from "./Book.tsx";
import { ChartTable } from "./Chapters.tsx";

/** Prices, tables and cards to print, for a game with real figures. */
export default function SheetPage({ subject }: { subject: string }) {
  const manual = useManual(subject);
  if (!manual) return null;
  return (
    <main className="sheet">
      <header className="row wrap">
        <h1 className="grow">{t(`${manual.game}-name`)}</h1>
        <nav className="row wrap">
          <a className="button" href={`#/rules/${subject}`}>{t("rules")}</a>
          <LanguageChoice />
          <button type="button" className="primary" onClick={() => print()}>{t("print")}</button>
        </nav>
      </header>
      <p>{t("sheet-about")}</p>
      <div className="charts">
        {manual.chapters.flatMap(({ charts }) => charts).map((chart, index) => (
          <ChartTable
            key={index}
            chart={chart}
          />
        ))}
      </div>
      <Cards manual={manual} />
    </main>
  );
}
