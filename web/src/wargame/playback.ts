import type { Animator } from "../shell/link.ts";
import { isHurried, tween } from "../shell/pacing.ts";
import type { Board } from "./board/board.ts";
import { arrow, cannonball, puff } from "./board/effects.ts";
import type { Effect, Piece } from "./board/scene.ts";
import type { Setting } from "./game.ts";
import { between, centre, type Point } from "./hexes.ts";
import type { Clashed, Event, Fired, Moved, Shot, Who } from "./wire.gen.ts";

export type Roll = Clashed | Shot | Fired;

const STEP_MS = 85;
const STAGGER_MS = 30;
const LONGEST_STAGGER_MS = 600;
const READING_MS = 750;

/** Acts events out on the board. The view that follows them puts every piece right, so this may be cut short. */
export function animatorFor({ link }: Setting, board: Board, showRoll: (roll: Roll | null) => void): Animator {
  const piece = (who: Who) => board.scene.pieces.get(who.id);
  const middle = ({ head, tail }: Piece) => between(head, tail);
  const run = (ms: number, step: (progress: number) => void) =>
    tween(link, ms, (progress) => (step(progress), board.redraw()));

  async function effect(ms: number, draw: (progress: number) => Effect) {
    let progress = 0;
    const shown: Effect = (context) => draw(progress)(context);
    board.scene.effects.add(shown);
    await run(ms, (now) => (progress = now));
    board.scene.effects.delete(shown);
  }

  function follow(point: Point) {
    if (!isHurried(link)) board.camera.keepInSight(point);
  }

  async function walk({ unit, path }: Moved) {
    const walker = piece(unit);
    if (!walker) return;
    const isLong = walker.head.x !== walker.tail.x;
    const points = [walker.tail, ...path.map(centre)];
    const steps = path.length - 1;
    await run(steps * STEP_MS, (progress) => {
      const step = Math.min(Math.floor(progress * steps), steps - 1);
      const share = progress * steps - step;
      walker.head = between(points[step + 1]!, points[step + 2]!, share);
      walker.tail = isLong ? between(points[step]!, points[step + 1]!, share) : walker.head;
      if (isLong) walker.facesLeft = points[step + 2]!.x < points[step + 1]!.x;
      walker.sway = { x: 0, y: -10 * Math.sin(share * Math.PI) };
    });
  }

  /** A run of moves is shown together, as an army's advance and not a queue. */
  async function march(moves: Moved[]) {
    const ends = moves.map(({ path }) => centre(path.at(-1)!));
    if (moves.some(({ contact }) => contact) && !ends.some((end) => board.camera.sees(end, 0))) follow(ends[0]!);
    const stagger = Math.min(STAGGER_MS, LONGEST_STAGGER_MS / moves.length);
    const walks = new Map<number, Promise<void>>();
    moves.forEach((move, order) => {
      const before = walks.get(move.unit.id) ?? tween(link, order * stagger + 1);
      walks.set(move.unit.id, before.then(() => walk(move)));
    });
    await Promise.all(walks.values());
  }

  async function lunge(attackers: Who[], target: Point) {
    follow(target);
    await run(260, (progress) => {
      for (const attacker of attackers.flatMap((who) => piece(who) ?? [])) {
        const from = middle(attacker);
        const reach = 0.35 * Math.sin(progress * Math.PI);
        attacker.sway = { x: (target.x - from.x) * reach, y: (target.y - from.y) * reach };
      }
    });
  }

  async function roll(event: Roll) {
    const [actor, victim] = event.type === "Clashed"
      ? [event.attackers[0]!, event.defender]
      : [event.unit, event.type === "Shot" ? event.target : null];
    const [from, target] = [piece(actor), victim && piece(victim)];
    const to = event.type === "Fired" ? centre(event.landed) : target && middle(target);
    if (!from || !to) return;
    follow(to);
    showRoll(event);
    if (event.type === "Clashed") await lunge(event.attackers, to);
    else if (event.type === "Shot") {
      const landing = event.result === "missed" ? { x: to.x + 48, y: to.y + 45 } : to;
      await effect(420, (progress) => arrow(middle(from), landing, progress));
    } else {
      await effect(650, (progress) => cannonball(middle(from), to, progress));
      void effect(600, (progress) => puff(to, progress, "#7b6446"));
    }
    await tween(link, READING_MS);
  }

  async function play(event: Event) {
    if (event.type === "Clashed" || event.type === "Shot" || event.type === "Fired") return await roll(event);
    const subject = (event.type === "Stunned" || event.type === "Killed" || event.type === "Rose") && piece(event.unit);
    if (!subject) return;
    if (event.type === "Rose") subject.fallen = 0;
    else if (event.type === "Stunned") await run(220, (progress) => (subject.fallen = progress));
    else {
      if (event.cause === "finished") await lunge(event.by, middle(subject));
      void effect(500, (progress) => puff(middle(subject), progress, "#e9dfc3"));
      await run(380, (progress) => {
        subject.fallen = Math.max(subject.fallen, Math.min(1, 2 * progress));
        subject.opacity = 1 - progress ** 2;
      });
      board.scene.pieces.delete(event.unit.id);
    }
  }

  return async (untyped, tell) => {
    const events = untyped as Event[];
    for (let next = 0; next < events.length;) {
      const end = events.findIndex((event, index) => index >= next && event.type !== "Moved");
      const moves = events.slice(next, end < 0 ? undefined : end) as Moved[];
      const shown = moves.length ? moves : [events[next]!];
      if (!isHurried(link)) shown.forEach(tell);
      await (moves.length ? march(moves) : play(events[next]!));
      next += shown.length;
    }
    showRoll(null);
  };
}
