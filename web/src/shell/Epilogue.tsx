import { useStore } from "zustand";
import { useAnswer } from "./hooks.ts";
import type { Link } from "./link.ts";
import { type CommonView, rosterOf, seatsOfSide, sideName } from "./seating.ts";
import { Badge, Die } from "./widgets.tsx";
import type { Story } from "./wire.gen.ts";
import { language, t } from "./words.ts";

const [WIDTH, HEIGHT] = [500, 110];
const DASHES = ["", "9 5", "2 5", "12 4 2 4", "5 9", "16 6"];
const FACES = [1, 2, 3, 4, 5, 6];

/** For the end screen: each army's strength over time, each side's luck, and what is needed to check the dice. */
export function Epilogue({ link }: { link: Link }) {
  const { table, standing } = useStore(link.store);
  const story = useAnswer(() => link.answer<Story>({ type: "TellStory" }), []);
  const game = { ...rosterOf(table!), view: standing!.view as CommonView };
  const liveryOf = (side: number) => game.liveries[seatsOfSide(game.view, side)[0] ?? 0]!;
  const rounds = (story?.strength[0]?.length ?? 0) - 1;
  const decimal = new Intl.NumberFormat(language(), { maximumFractionDigits: 1 });
  return (
    <div className="stack epilogue">
      {story && rounds > 0 && (
        <>
          <h3>{t("strength-over-time")}</h3>
          <svg viewBox={`-36 -8 ${WIDTH + 44} ${HEIGHT + 26}`} role="img" aria-label={t("strength-over-time")}>
            <path d={`M0 0V${HEIGHT}H${WIDTH}`} stroke="#8a7757" />
            <text x="-5" y="4" textAnchor="end">100%</text>
            <text x="-5" y={HEIGHT} textAnchor="end">0</text>
            <text x={WIDTH} y={HEIGHT + 15} textAnchor="end">{t("round", { round: rounds })}</text>
            {story.strength.map((shares, side) => (
              <polyline
                key={side}
                points={shares.map((share, round) => `${round / rounds * WIDTH},${(1 - share) * HEIGHT}`).join(" ")}
                stroke={liveryOf(side).colour === "white" ? liveryOf(side).dark : liveryOf(side).main}
                strokeWidth="3"
                strokeDasharray={DASHES[side]}
              />
            ))}
          </svg>
          <table aria-label={t("luck")}>
            <thead>
              <tr>
                <th>{t("luck")}</th>
                {FACES.map((face) => (
                  <th key={face}>
                    <Die face={face} />
                  </th>
                ))}
                <th>{t("lost-to-dice")}</th>
                <th>{t("expected")}</th>
              </tr>
            </thead>
            <tbody>
              {story.luck.map(({ rolls, lost, expected }, side) => (
                <tr key={side}>
                  <th>
                    <Badge livery={liveryOf(side)} side={side} /> {sideName(game, side)}
                  </th>
                  {rolls.map((count, face) => <td key={face}>{count}</td>)}
                  <td>{lost}</td>
                  <td>{decimal.format(expected)}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </>
      )}
      {standing?.proof && (
        <details>
          <summary>{t("check-the-dice")}</summary>
          <small>{t("proof-hint")}</small>
          <code>
            soldatiki verify soldatiki.jsonl --commitment {table!.commitment} --digest {standing.proof.digest}
          </code>
          <small>{t("dice-key")}</small>
          <code>{standing.proof.key}</code>
        </details>
      )}
    </div>
  );
}
