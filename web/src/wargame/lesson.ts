/** The tutorial's steps, on the field of src/soldatiki/tutorials/wargame.toml. */
import type { Link } from "../shell/link.ts";
import { buttonFor, type Cue, middleOf, press, type Spot, type Step } from "../tutorial/lesson.ts";
import { latest } from "./game.ts";
import { hand } from "./hand.ts";
import { apart, centre, covers, type Hex, HEX_WIDTH, neighbour, type Point } from "./hexes.ts";
import type { Event, UnitView } from "./wire.gen.ts";

const [LEARNER, ENEMY] = [0, 1];
const [SWORDSMAN, HORSEMAN, ARCHER] = ["light_swordsman", "light_cavalry", "archer"];
const RIDE_TO: Hex = [7, 5];
const MARCH_TO: Hex = [4, 6];
const SOUTH_EAST = 1;

function onBoard({ x, y }: Point): Spot {
  return () => {
    const board = document.querySelector<HTMLElement>(".board");
    if (!board?.dataset.camera) return null;
    const [k, left, top] = board.dataset.camera.split(" ").map(Number);
    const box = board.getBoundingClientRect();
    return [box.x + left! + k! * x, box.y + top! + k! * y];
  };
}

function tap(hex: Hex, say: string): Cue {
  const at = onBoard(centre(hex));
  const pixel = at();
  const isInSight = pixel && document.elementFromPoint(pixel[0], pixel[1])?.matches(".board, dialog");
  return isInSight ? { say, at } : press("show-all", "show-armies");
}

const logOf = (link: Link) => link.store.getState().log as Event[];
const unitsOf = (link: Link, seat: number) => latest(link).view.units.filter((unit) => unit.seat === seat);
const optionsOf = (link: Link, { id }: UnitView) => latest(link).options.units.find(({ unit }) => unit === id);
const isHeld = ({ id }: UnitView) => hand.getState().selected.includes(id);
const isHeldAlone = (unit: UnitView) => isHeld(unit) && hand.getState().selected.length === 1;
const nearest = (units: UnitView[], { at }: UnitView) =>
  units.toSorted((a, b) => apart(centre(a.at), centre(at)) - apart(centre(b.at), centre(at)))[0];

/** The learner's units of one kind that can still move or fight. */
const ready = (link: Link, kind: string) =>
  unitsOf(link, LEARNER).filter((unit) => {
    const options = optionsOf(link, unit);
    return unit.kind === kind && (options?.can_move || options?.attack.length);
  });

const confirm = (say: string): Cue | null =>
  hand.getState().isConfirming ? { say, at: () => middleOf(document.querySelector(".order .primary")) } : null;

const endTurn = (say: string) => (buttonFor("resolve-all") ? press("resolve-all", "resolve") : press("end-turn", say));

/** Null once they are in hand. */
function gather(men: UnitView[]): Cue | null {
  if (men.every(isHeld)) return null;
  if (buttonFor("box-select")?.ariaPressed !== "true") return press("box-select", "box-button");
  const points = men.map(({ at }) => centre(at));
  const corner = (most: typeof Math.min, margin: number) =>
    onBoard({ x: most(...points.map(({ x }) => x)) + margin, y: most(...points.map(({ y }) => y)) + margin });
  return { say: "box-drag", at: corner(Math.min, -0.6 * HEX_WIDTH), to: corner(Math.max, 0.6 * HEX_WIDTH) };
}

function move(link: Link): Cue {
  const [horseman] = ready(link, HORSEMAN);
  if (!horseman) return endTurn("spent");
  return isHeld(horseman) ? tap(RIDE_TO, "ride") : tap(horseman.at, "take-horseman");
}

function march(link: Link): Cue {
  const men = ready(link, SWORDSMAN).filter(({ engaged }) => !engaged);
  if (men.length < 2) return endTurn("spent");
  let goal = MARCH_TO;
  while (latest(link).view.units.some((unit) => covers(unit, goal))) goal = neighbour(goal, SOUTH_EAST);
  return confirm("march") ?? gather(men) ?? tap(goal, "march-to");
}

/** Zones of control are drawn only while a unit is in hand. */
function showControl(link: Link): Cue {
  if (!hand.getState().selected.length) return tap(unitsOf(link, LEARNER)[0]!.at, "take-anyone");
  return { at: onBoard(centre(neighbour(unitsOf(link, ENEMY)[0]!.at, SOUTH_EAST))) };
}

/** If every unit that could finish off is about to attack, one must be left out. */
function keepOneBack(link: Link): Cue | null {
  const chips = [...document.querySelectorAll(".order .chip")];
  const hasSpare = ready(link, HORSEMAN).some(({ engaged }) => !engaged);
  if (hasSpare || !hand.getState().isConfirming || !chips.length) return null;
  return chips.every((chip) => chip.ariaPressed === "true") ? { say: "bench", at: () => middleOf(chips.at(-1)) } : null;
}

function attack(link: Link, say = "choose-enemy"): Cue {
  const men = ready(link, SWORDSMAN);
  const target = men[1] && nearest(unitsOf(link, ENEMY).filter(({ stunned }) => !stunned), men[1]);
  return confirm("read-odds") ?? (target ? gather(men) ?? tap(target.at, say) : endTurn("spent"));
}

function finishOff(link: Link): Cue {
  const fallen = unitsOf(link, ENEMY).find(({ stunned }) => stunned);
  if (!fallen) return keepOneBack(link) ?? attack(link, "attack-again");
  const canFinish = latest(link).options.units.some(({ finish_off }) => finish_off.length);
  const helper = [...ready(link, HORSEMAN), ...ready(link, SWORDSMAN)].find(({ engaged }) => !engaged);
  if (canFinish) {
    return confirm("finish") ?? { say: "finish", at: () => middleOf(document.querySelector(".fights button")) };
  }
  if (!helper) return endTurn("nobody-spare");
  return confirm("come-up") ?? (isHeldAlone(helper) ? tap(fallen.at, "tap-fallen") : tap(helper.at, "take-spare"));
}

function shoot(link: Link): Cue {
  const archer = unitsOf(link, LEARNER).find((unit) => unit.kind === ARCHER && optionsOf(link, unit)?.shoot.length);
  if (!archer) return endTurn("spent");
  const target = nearest(unitsOf(link, ENEMY), archer)!;
  return confirm("shoot") ?? (isHeldAlone(archer) ? tap(target.at, "choose-enemy") : tap(archer.at, "take-archer"));
}

const moves = (link: Link) =>
  logOf(link).flatMap((event) => (event.type === "Moved" && event.unit.seat === LEARNER ? [event.unit] : []));

export const STEPS: Step[] = [
  { name: "welcome", rule: "W35" },
  { name: "move", rule: "W12", cue: move, isDone: (link) => moves(link).length > 0 },
  {
    name: "group",
    rule: "W15",
    cue: march,
    isDone: (link) => new Set(moves(link).filter(({ kind }) => kind === SWORDSMAN).map(({ id }) => id)).size > 1,
  },
  {
    name: "control",
    rule: "W14",
    cue: showControl,
  },
  {
    name: "attack",
    rule: "W18",
    cue: attack,
    isDone: (link) =>
      logOf(link).some((it) => it.type === "Clashed" && it.defender.seat === ENEMY && it.attackers.length > 1),
  },
  {
    name: "finish",
    rule: "W24",
    cue: finishOff,
    isDone: (link) =>
      logOf(link).some((it) => it.type === "Killed" && it.cause === "finished" && it.unit.seat === ENEMY),
  },
  { name: "archery", rule: "W29", cue: shoot, isDone: (link) => logOf(link).some(({ type }) => type === "Shot") },
  {
    name: "turn",
    rule: "W15",
    cue: () => endTurn("end-turn"),
    isDone: (link, began) => latest(link).view.round > began.round,
  },
  { name: "more", rule: "W4", cue: () => ({ at: () => middleOf(buttonFor("suggest")) }) },
];
