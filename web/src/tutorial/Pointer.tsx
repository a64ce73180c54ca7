import type { Area } from "./lesson.ts";

const RING_PX = 46;
const MARGIN_PX = 4;

/** A ring round the thing to touch, and for a drag an arrow to where it ends. It lets every touch through. */
export function Pointer({ at: [x, y, width, height], to }: { at: Area; to?: Area | null }) {
  const [across, down] = [(width ?? RING_PX) + MARGIN_PX, (height ?? RING_PX) + MARGIN_PX];
  const ring = { x: x - across / 2, y: y - down / 2, width: across, height: down, rx: width ? 10 : RING_PX };
  return (
    <svg className="pointer" data-at={[x, y]} data-to={to} aria-hidden>
      <marker id="pointer-tip" viewBox="-6 -5 10 10" orient="auto" markerWidth="5" markerHeight="5">
        <path d="M3 0-5-4v8z" />
      </marker>
      {["shadow", "light"].map((tone) => (
        <g key={tone} className={tone}>
          <rect key={`${x} ${y}`} {...ring} />
          {to ? <path d={`M${x} ${y} ${to[0]} ${to[1]}`} /> : !width && <path d={`M${x - 52} ${y - 52}l25 25`} />}
        </g>
      ))}
    </svg>
  );
}
