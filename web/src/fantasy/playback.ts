import type { Animator } from "../shell/link.ts";
import { isHurried, tween } from "../shell/pacing.ts";
import { usePreferences } from "../shell/preferences.ts";
import { playSound, type Sound } from "./art/sounds.ts";
import type { Setting } from "./game.ts";
import { along, bearing, mix, type Toy } from "./view/scene.ts";
import type { Tabletop } from "./view/tabletop.ts";
import type { CardPlayed, Duelled, Event, Fell, Fired, Moved, Rolled } from "./wire.gen.ts";

export type Show = Rolled | Duelled | CardPlayed;

const STRIDE_MS = 150;
const LONGEST_FLIGHT_MS = 2200;
const SLOW_MOTION = 10; // a real shell crosses the table in a blink

/** Acts events out on the table. The view that follows them puts every toy right, so this may be cut short. */
export function animatorFor(
  { link, briefing }: Setting,
  table: Tabletop,
  show: (shown: Show | null) => void,
): Animator {
  const { scene } = table;
  const run = (ms: number, step: (progress: number) => void) =>
    tween(link, ms, (progress) => (step(progress), table.redraw()));
  const sound = (name: Sound) => link.skipping || usePreferences.getState().muted || playSound(name);

  async function display(shown: Show, ms: number) {
    show(shown);
    await tween(link, ms);
    show(null);
  }

  async function walk({ strides }: Moved) {
    for (const { piece, to, cost } of strides) {
      const toy = scene.toys.get(piece);
      if (!toy) continue;
      const from = toy.at;
      toy.facing = bearing(from, to);
      if (!isHurried(link)) sound("step");
      await run(STRIDE_MS * cost, (progress) => {
        const [x, y, z] = mix(from, to, progress);
        toy.at = [x, y, z + Math.sin(progress * Math.PI) * (from[2] === to[2] ? 9 : 70)];
      });
    }
  }

  const wobble = (toy: Toy) =>
    run(600, (progress) => (toy.tilt = 24 * (1 - progress) * Math.sin(progress * 5 * Math.PI)));

  async function topple(toy: Toy) {
    const from = toy.at;
    const [across, down] = [Math.cos(toy.tiltToward * Math.PI / 180), Math.sin(toy.tiltToward * Math.PI / 180)];
    await run(380, (progress) => {
      toy.tilt = 90 * progress ** 2;
      toy.at = [from[0] + across * 22 * progress, from[1] + down * 22 * progress, from[2] + 10 * progress];
    });
    sound("topple");
  }

  /** `fallen` start to fall at the moment that the shell strikes them. */
  async function fire({ gun, bearing: facing, setting, start, path }: Fired, fallen: Fell[]) {
    const shooter = scene.toys.get(gun);
    if (!shooter) return;
    const lobs = briefing.rules.guns[shooter.piece.kind]!.speed.some((speed, end, range) => speed !== range[1 - end]);
    Object.assign(shooter, { facing, elevation: lobs ? 0 : setting });
    const drawn = shooter.pull;
    await run(drawn ? 1 : 260, (progress) => (shooter.pull = drawn + (1 - drawn) * progress));
    shooter.pull = 0;
    sound(shooter.look as Sound);
    const slowed = Math.min(SLOW_MOTION, LONGEST_FLIGHT_MS / path.reduce((sum, { ms }) => sum + ms, 1));
    const reactions = new Map<number, Promise<void>>();
    let from = start;
    scene.trail = [start];
    for (const [index, leg] of path.entries()) {
      const ms = index === 0 && !lobs ? Math.min(leg.ms * SLOW_MOTION, 900) : leg.ms * slowed;
      await run(ms + 1, (progress) => scene.trail = [...scene.trail.slice(-24), along(from, leg, progress)]);
      const struck = leg.piece === null ? undefined : scene.toys.get(leg.piece);
      if (struck && !reactions.has(struck.piece.id)) {
        struck.tiltToward = bearing(from, leg.to);
        const dies = fallen.some(({ warrior, fate }) => warrior === leg.piece && fate === "killed");
        reactions.set(struck.piece.id, dies ? topple(struck) : wobble(struck));
      }
      if (struck || (index < 3 && !isHurried(link))) sound(struck ? "hit" : "bounce");
      from = leg.to;
    }
    await Promise.all(reactions.values());
    scene.trail = [];
  }

  async function duel(event: Duelled) {
    const [attacker, defender] = [scene.toys.get(event.warrior), scene.toys.get(event.target)];
    if (!attacker || !defender) return;
    const from = attacker.at;
    defender.tiltToward = attacker.facing = bearing(from, defender.at);
    attacker.tiltToward = defender.facing = attacker.facing + 180;
    sound("clash");
    await Promise.all([
      run(420, (progress) => (attacker.at = mix(from, defender.at, 0.45 * Math.sin(progress * Math.PI)))),
      display(event, 1400),
    ]);
  }

  /** A hand from above takes the figure off the table. */
  async function leave({ warrior, fate, cause }: Fell) {
    const toy = scene.toys.get(warrior);
    if (!toy) return;
    if (cause === "duel" || cause === "magic") await (fate === "killed" ? topple(toy) : wobble(toy));
    const [x, y, z] = toy.at;
    await run(420, (progress) => (toy.at = [x, y, z + 500 * progress ** 3]));
    scene.toys.delete(warrior);
  }

  async function play(event: Event, rest: Event[]) {
    switch (event.type) {
      case "Rolled":
        sound("dice");
        return await display(event, 750);
      case "CardPlayed":
        sound("card");
        return await display(event, 2600);
      case "Moved":
        return await walk(event);
      case "Fired":
        return await fire(
          event,
          rest.filter((later): later is Fell => later.type === "Fell" && later.cause === "shell"),
        );
      case "Duelled":
        return await duel(event);
      case "Fell":
        return await leave(event);
      case "GunTaken":
        return void sound("capture");
      case "Ended":
        return void sound("fanfare");
      case "Appeared": {
        const toy = scene.toys.get(event.piece);
        if (!toy) return;
        const from = toy.at;
        toy.tilt = 0;
        return await run(
          600,
          (progress) => (toy.at = along(from, { to: event.at, bulge: 220, ms: 0, piece: null }, progress)),
        );
      }
    }
  }

  return async (untyped, tell) => {
    const events = untyped as Event[];
    for (const [index, event] of events.entries()) {
      if (!isHurried(link)) tell(event);
      await play(event, events.slice(index + 1));
    }
  };
}
