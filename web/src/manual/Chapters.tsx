import { Fragment } from "react";
import { labelOf, valueInWords } from "../shell/ruleWords.ts";
import { svgAddress } from "../shell/widgets.tsx";
import type { Chapter, Chart, Rule } from "../shell/wire.gen.ts";
import { t } from "../shell/words.ts";

export function ChartTable({ chart: { title, head, rows } }: { chart: Chart }) {
  return (
    <div className="chart" role="region" aria-label={title} tabIndex={0}>
      <table>
        <caption>{title}</caption>
        <thead>
          <tr>{head.map((cell, column) => <th key={column} scope="col">{cell}</th>)}</tr>
        </thead>
        <tbody>
          {rows.map(([name, ...cells], row) => (
            <tr key={row}>
              <th scope="row">{name}</th>
              {cells.map((cell, column) => <td key={column}>{cell}</td>)}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export const Origin = ({ origin }: Pick<Rule, "origin">) => (
  <span className={`origin ${origin}`}>{t(`origin-${origin}`)}</span>
);

function RuleText({ rule: { id, origin, text, options, diagram }, isSought }: { rule: Rule; isSought: boolean }) {
  return (
    <article id={`rule-${id}`} className={isSought ? "sought" : undefined} tabIndex={-1}>
      <h4>
        {id} <Origin origin={origin} />
      </h4>
      <div>
        <p>
          {text.split("*").map((part, index) => <Fragment key={index}>{index % 2 ? <dfn>{part}</dfn> : part}
          </Fragment>)}
        </p>
        {Object.entries(options).map(([name, value]) => (
          <p key={name} className="agreed">
            {labelOf(["options", name])}: <b>{valueInWords(["options", name], value)}</b>
          </p>
        ))}
        {diagram && (
          <figure>
            <img src={svgAddress(diagram.svg)} alt={t("diagram-of", { id })} />
            <figcaption>{diagram.caption}</figcaption>
          </figure>
        )}
      </div>
    </article>
  );
}

export function Chapters({ chapters, sought }: { chapters: Chapter[]; sought: string }) {
  return chapters.map(({ title, rules, charts }, number) => (
    <section key={number}>
      <h3 id={`chapter-${number}`} tabIndex={-1}>{title}</h3>
      {rules.map((rule) => <RuleText key={rule.id} rule={rule} isSought={rule.id === sought} />)}
      {charts.map((chart, index) => <ChartTable key={index} chart={chart} />)}
    </section>
  ));
}
