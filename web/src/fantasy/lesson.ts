/** The tutorial's steps, on the table of src/soldatiki/tutorials/fantasy.toml. */
import type { Link } from "../shell/link.ts";
import { buttonFor, type Cue, middleOf, press, type Spot, type Step } from "../tutorial/lesson.ts";
import { latest } from "./game.ts";
import type { Briefing, Event, PieceView } from "./wire.gen.ts";

type Place = PieceView["at"];
type Pixel = [number, number];

const LEARNER = 0;
const WAIST_MM = 24;
const PULL_PX = 80;

function onTable([x, y, z]: Place, height = 0): Spot {
  return () => {
    const table = document.querySelector<HTMLElement & { toScreen?: (spot: Place) => Pixel }>(".tabletop");
    if (!table?.toScreen) return null;
    const [box, [left, top]] = [table.getBoundingClientRect(), table.toScreen([x, y, z + height])];
    return [box.x + left, box.y + top];
  };
}

const bodyOf = ({ at }: PieceView) => onTable(at, WAIST_MM);
const apart = (a: PieceView, b: PieceView) => Math.hypot(a.at[0] - b.at[0], a.at[1] - b.at[1]);
const warriors = (link: Link, isOwn: boolean) =>
  latest(link).view.pieces.filter((it) => !it.is_gun && it.status === "field" && (it.seat === LEARNER) === isOwn);
const nearestFoe = (link: Link, piece: PieceView) =>
  warriors(link, false).toSorted((a, b) => apart(a, piece) - apart(b, piece))[0]!;

const hasDone = (matches: (event: Event) => boolean) => (link: Link) =>
  (link.store.getState().log as Event[]).some((event) => "seat" in event && event.seat === LEARNER && matches(event));

/** Whatever part of the turn this is, the way through it. */
function carryOn(link: Link): Cue {
  const { options, view } = latest(link);
  if (options.returning !== null) return press("place-for-me", "press-on");
  if (options.choices.length) return press("choose", "choose-victim");
  if (options.duels.length) return press("fight", "fight");
  if (!options.guns[0]) return press("done", "done");
  const target = nearestFoe(link, view.pieces[options.guns[0].gun]!);
  return buttonFor("fire") ? press("fire", "fire") : { say: "aim", at: bodyOf(target) };
}

/** In the manoeuvre, the warrior who is nearest to his goal walks up to it. */
function walkUp(link: Link, goalOf: (man: PieceView) => PieceView, say: string): Cue {
  const { options, view } = latest(link);
  const { rules } = link.store.getState().table!.briefing as Briefing;
  const gap = (man: PieceView) => apart(man, goalOf(man));
  const [man] = warriors(link, true).filter(({ id }) => options.movable.includes(id)).sort((a, b) => gap(a) - gap(b));
  if (view.phase !== "manoeuvre" || !man) return carryOn(link);
  const width = ({ is_gun, kind }: PieceView) => (is_gun ? rules.sizes.gun_width : rules.figures[kind]!.width);
  const isThere = gap(man) <= rules.options.step + (width(man) + width(goalOf(man))) / 2;
  return isThere ? carryOn(link) : { say, at: bodyOf(man), to: onTable(goalOf(man).at) };
}

const closeIn = (link: Link) => walkUp(link, (man) => nearestFoe(link, man), "drag-warrior");

/** A player who has strayed may have left the only cannon without a man, or lost it. */
function takeAim(link: Link): Cue {
  const gun = latest(link).view.pieces.find(({ is_gun }) => is_gun)!;
  return walkUp(link, () => gun, gun.seat === LEARNER ? "man-the-gun" : "gun-lost");
}

function pullBack(link: Link): Cue {
  const { options, view } = latest(link);
  if (!options.guns[0]) return carryOn(link);
  const gun = view.pieces[options.guns[0].gun]!;
  const [from, target] = [bodyOf(gun)(), bodyOf(nearestFoe(link, gun))()];
  if (!from || !target) return {};
  const scale = PULL_PX / Math.hypot(target[0] - from[0], target[1] - from[1]);
  const back = (axis: 0 | 1) => from[axis] - (target[axis] - from[axis]) * scale;
  return { say: "pull", at: () => from, to: () => [back(0), back(1)] };
}

export const STEPS: Step[] = [
  { name: "welcome", rule: "F7", cue: () => ({ at: () => middleOf(document.querySelector(".phases li")) }) },
  { name: "steps", rule: "F8", cue: closeIn, isDone: hasDone(({ type }) => type === "Moved") },
  { name: "melee", rule: "F15", cue: closeIn, isDone: hasDone(({ type }) => type === "Duelled") },
  { name: "losses", rule: "F36" },
  { name: "aim", rule: "F21", cue: takeAim, isDone: hasDone(({ type }) => type === "Fired") },
  {
    name: "pull",
    rule: "F23",
    cue: pullBack,
    isDone: hasDone((event) => event.type === "Rolled" && event.purpose === "magic"),
  },
  {
    name: "magic",
    rule: "F29",
    cue: carryOn,
    isDone: hasDone((event) => event.type === "Rolled" && event.purpose === "strike"),
  },
  { name: "more", rule: "F28", cue: () => ({ at: () => middleOf(buttonFor("suggest")) }) },
];
