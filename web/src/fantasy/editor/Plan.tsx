import { type MouseEvent, useState } from "react";
import { EMBLEMS, liveriesFor } from "../../shell/liveries.ts";
import { IconButton, svgAddress } from "../../shell/widgets.tsx";
import { t } from "../../shell/words.ts";
import { sidesOfSeats } from "../../workshop/Armies.tsx";
import { drawGunPortrait } from "../art/gunPortraits.ts";
import { GRASS, INK, MORTAR, STONE, WHITE } from "../art/palette.ts";
import { drawPortrait } from "../art/squads.ts";
import { forward, middleOf, type Point } from "../view/scene.ts";
import type { Area, Briefing, PieceView, Scenario, View } from "../wire.gen.ts";
import { footprint } from "./forts.ts";

const REACH_PX = 9;
const MOST_ZOOM = 4;

interface PlanProps {
  scenario: Scenario;
  briefing: Briefing;
  view: View;
  /** The first of two taps. */
  marked: Point | null;
  /** `reach` is how far a finger may miss, in millimetres. */
  onTap: (point: Point, reach: number) => void;
}

const box = ({ start, end }: Area) => ({
  x: Math.min(start[0], end[0]),
  y: Math.min(start[1], end[1]),
  width: Math.abs(end[0] - start[0]),
  height: Math.abs(end[1] - start[1]),
});

/** The table from above, to scale. Only taps change it, so a drag is free to scroll. */
export function Plan({ scenario, briefing, view, marked, onTap }: PlanProps) {
  const [zoom, setZoom] = useState(1);
  const { table: [length, width], sides, zones, buildings } = scenario;

  function tap({ currentTarget, clientX, clientY }: MouseEvent) {
    const frame = currentTarget.getBoundingClientRect();
    const scale = length / frame.width;
    onTap([(clientX - frame.x) * scale, (clientY - frame.y) * scale], REACH_PX * scale);
  }

  return (
    <div className="stage">
      <div className="plan" style={{ aspectRatio: length / width }}>
        <svg
          viewBox={`0 0 ${length} ${width}`}
          width={`${zoom * 100}%`}
          role="img"
          aria-label={t("toy-table")}
          onClick={tap}
        >
          <pattern id="squares" width="100" height="100" patternUnits="userSpaceOnUse">
            <path d="M0 0H100V100H0Z" fill={GRASS} stroke="#0002" strokeWidth="2" />
          </pattern>
          <rect width={length} height={width} fill="url(#squares)" />
          {zones.slice(0, sides.length).map((zone, side) => {
            const { main } = liveriesFor(sides)[sidesOfSeats(sides).indexOf(side)]!;
            return (
              <g key={side}>
                <rect {...box(zone)} fill="#ffffff48" stroke={main} strokeWidth="6" strokeDasharray="22 12" />
                <path
                  d={EMBLEMS[side]}
                  fill={`${main}70`}
                  transform={`translate(${middleOf(zone)}) scale(4) translate(-12 -12)`}
                />
              </g>
            );
          })}
          {buildings.map((building, index) => {
            const [area, isRuin] = [box(footprint(building, briefing.rules.sizes)), building.kind === "ruin"];
            return (
              <g key={index} className={building.kind}>
                <rect {...area} fill={isRuin ? MORTAR : STONE} stroke={INK} strokeWidth="2" />
                {!isRuin && <rect {...area} fill="none" stroke={INK} strokeWidth="7" strokeDasharray="12 10" />}
              </g>
            );
          })}
          {view.pieces.toSorted((a, b) => a.at[1] - b.at[1]).map((piece) => (
            <Toy key={piece.id} briefing={briefing} piece={piece} />
          ))}
          {marked && <circle cx={marked[0]} cy={marked[1]} r="22" fill="#ffe14d90" stroke={WHITE} strokeWidth="6" />}
        </svg>
      </div>
      <div className="row end zoom">
        <IconButton icon="minus" label={t("further")} disabled={zoom === 1} onClick={() => setZoom(zoom - 1)} />
        <IconButton icon="plus" label={t("closer")} disabled={zoom === MOST_ZOOM} onClick={() => setZoom(zoom + 1)} />
      </div>
    </div>
  );
}

function Toy({ briefing, piece: { kind, is_gun, seat, at } }: { briefing: Briefing; piece: PieceView }) {
  const { rules, armies, side_sizes } = briefing;
  const livery = liveriesFor(side_sizes)[seat!]!;
  const { width, height } = is_gun
    ? { width: rules.sizes.gun_width, height: rules.sizes.gun_width }
    : rules.figures[kind]!;
  const drawing = is_gun ? drawGunPortrait(rules.guns[kind]!.look, livery) : drawPortrait(armies[seat!]!.squad, livery);
  const facing = forward(briefing, sidesOfSeats(side_sizes)[seat!]!) ? -1 : 1;
  return (
    <g transform={`translate(${at[0]} ${at[1]}) scale(${facing} 1)`}>
      <circle r={width / 2} fill={livery.light} stroke={livery.dark} strokeWidth="3" />
      <image
        href={svgAddress(drawing)}
        x={-height / 2}
        y={is_gun ? -height * 0.6 : 8 - height}
        width={height}
        height={height}
      />
    </g>
  );
}
